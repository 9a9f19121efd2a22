title: Low Tide at St. Orrin
genre: Ghost story
pitch: Once a century the sea draws back from a drowned village. Tonight its church bell is ringing, and a child has gone to see why.
trump_suits: {diamonds: Body, spades: Lore, hearts: Courage, clubs: The Deep}
roles:
  - name: Morwen Hale
    kind: leading
    description: Coxswain of the lifeboat, and mother of the missing boy.
    types: [hero, veteran]
    abilities:
      - {name: A boathook, suit: diamonds, damage: 2}
      - {name: The tide tables by heart, suit: spades}
      - {name: A mother's stubbornness, suit: hearts}
      - {name: Salt in the blood, suit: clubs}
  - name: Edmund Frayne
    kind: leading
    description: Has written three books proving that there are no ghosts.
    types: [scientist, romantic]
    abilities:
      - {name: Parish records, suit: spades}
      - {name: A rational explanation, suit: hearts, armor: 1}
      - {name: A magnesium flash, suit: diamonds, damage: 2}
      - {name: Unmentioned dreams, suit: clubs}
  - name: Sister Agnes
    kind: leading
    description: Came for the sea air, and packed a great deal of holy water.
    types: [mystic, hero]
    abilities:
      - {name: The rite for the dead, suit: clubs, damage: 3}
      - {name: Church Latin, suit: spades}
      - {name: Unshakeable calm, suit: hearts}
      - {name: Sensible shoes, suit: diamonds}
  - name: Old Jory
    description: Warned everyone, and is enjoying it less than he expected.
    types: [eccentric, veteran]
    abilities:
      - {name: The old songs, suit: clubs}
      - {name: Knots, suit: diamonds}
  - name: Constable Pym
    description: Has brought a whistle.
    types: [comic, innocent]
    abilities:
      - {name: A truncheon, suit: diamonds, damage: 2}
      - {name: Sense of duty, suit: hearts}
  - name: Lady Carrow
    description: Her family held the sluice keys on the night of the flood.
    types: [villain]
    abilities:
      - {name: Family secrets, suit: spades}
      - {name: The habit of being obeyed, suit: hearts}
  - name: Tamsin
    description: The boy's sister. She dared him.
    types: [innocent, mystic]
    abilities:
      - {name: Quick feet, suit: diamonds}
      - {name: Hearing the drowned, suit: clubs}
  - name: Dabs Mulligan
    description: A salvage man, here purely out of concern, with a sack.
    types: [rogue, comic]
    abilities:
      - {name: A crowbar, suit: diamonds, damage: 2}
      - {name: A nose for silver, suit: spades}
feature_roles:
  - name: The Bellringer
    description: He rang the warning and nobody came. He needs someone to take the rope.
    screen_presence: 6
    abilities:
      - {name: The great bell, suit: clubs, damage: 2}
      - {name: A hundred years of grief, suit: hearts}
      - {name: Drowned flesh, armor: 1}
  - name: The Landlady
    description: Still keeps the inn, and hates to see a guest leave.
    screen_presence: 4
    abilities:
      - {name: A warm welcome, suit: hearts}
      - {name: Cold hands, suit: diamonds, damage: 2}
extras:
  - {name: Drowned parishioners, screen_presence: 4, count: 5}
  - {name: Conger eels, screen_presence: 3, count: 3}
  - {name: Returning sea, screen_presence: 9}
scenes:
  - heading: EXT. HARBOUR WALL - DUSK
    description: The sea has gone out and kept going. A line of small footprints leads across the mud, towards a bell.
    goals: [Work out how long the tide will stay out, Get the locals to tell the truth]
    obstacles: [Nobody will say the village's name (6), The lanterns will not stay lit (4)]
  - heading: EXT. THE SEA BED - NIGHT
    description: Fog, weed, and the ribs of ships. Other footprints have joined the boy's.
    goals: [Follow the trail through the fog, Cross the sinking sand]
    obstacles: [Eels in the pools, Voices call each of them by name (7)]
  - heading: INT. THE MERMAID INN - NIGHT
    description: A fire burns green in the grate. The tables are laid, and there is a room ready for each of them.
    goals: [Learn who opened the sluice, Leave without eating anything]
    obstacles: [The Landlady, The door is further away each time they look (7)]
  - heading: INT. CARROW CRYPT - NIGHT
    description: Barnacled coffins, all open but one. Water has begun to trickle down the steps.
    goals: [Find the sluice keys, Read the confession on the lid]
    obstacles: [The last coffin is locked from inside (8), The parishioners are coming to evensong]
  - heading: INT. BELL TOWER - BEFORE DAWN
    description: The boy is hauling on the rope, fast asleep. Behind him, someone is putting on a coat to leave.
    goals: [Get the boy off the rope, Give the Bellringer his answer]
    obstacles: [The Bellringer, The stairs are rotten (6), If the bell stops the sea comes back]
  - heading: EXT. THE SEA BED - DAWN
    description: Silence. Then, along the whole horizon, a thin white line.
    goals: [Outrun the tide, Leave nobody behind]
    obstacles: [The returning sea, It is a mile to the wall and one of them has stopped]
