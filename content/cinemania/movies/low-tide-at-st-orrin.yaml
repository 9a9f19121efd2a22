title: Low Tide at St. Orrin
genre: Ghost story
pitch: Once a century the sea draws back from a drowned village. Tonight its church bell is ringing, and a child has gone to see why.
notes: |-
  A century ago Lord Carrow opened the sluice to spare his own fields, and drowned the village.

  The Bellringer must ring until someone comes to say that he was heard, or takes the rope, as the boy Kit has.

  A failure costs time, so move the tide nearer and go on.
trump_suits: {diamonds: Body, spades: Lore, hearts: Courage, clubs: The Deep}
roles:
  - name: Morwen Hale
    look: {hair: long, skin: light, manner: driven, colour: yellow, hat: woolly hat, prop: 🛟}
    short: Morwen
    kind: leading
    description: Coxswain of the lifeboat, and mother of the missing boy.
    types: [hero, veteran]
    abilities:
      - {name: A boathook, suit: diamonds, damage: 2}
      - {name: The tide tables by heart, suit: spades}
      - {name: A mother's stubbornness, suit: hearts}
      - {name: Salt in the blood, suit: clubs}
  - name: Edmund Frayne
    look: {hair: side parting, skin: pale, beard: pencil, glasses: round, manner: smug, colour: olive, hat: fedora, prop: 📚}
    short: Frayne
    kind: leading
    description: Has written three books proving that there are no ghosts.
    notes: He has dreamed of the bell tower since he was six. Tell him what is round each corner.
    types: [scientist, romantic]
    abilities:
      - {name: Parish records, suit: spades}
      - {name: A rational explanation, suit: hearts, armor: 1}
      - {name: A magnesium flash, suit: diamonds, damage: 2}
      - {name: Unmentioned dreams, suit: clubs}
  - name: Sister Agnes
    look: {hair: hijab, skin: light, glasses: wire, manner: content, colour: grey, prop: 📿}
    short: Agnes
    kind: leading
    description: Came for the sea air, and packed a great deal of holy water.
    types: [mystic, hero]
    abilities:
      - {name: The rite for the dead, suit: clubs, damage: 3}
      - {name: Church Latin, suit: spades}
      - {name: Unshakeable calm, suit: hearts}
      - {name: Sensible shoes, suit: diamonds}
  - name: Old Jory
    look: {hair: balding, hair_colour: white, skin: light, beard: coloured, manner: old, colour: blue, hat: captain's cap, prop: 🎣}
    short: Jory
    description: Warned everyone, and is enjoying it less than he expected.
    types: [eccentric, veteran]
    abilities:
      - {name: The old songs, suit: clubs}
      - {name: Knots, suit: diamonds}
  - name: Constable Pym
    look: {hair: neat, hair_colour: red, skin: pale, beard: coloured moustache, manner: wide-eyed, colour: sky, hat: police cap, prop: 🔦}
    short: Pym
    description: Has brought a whistle.
    types: [comic, innocent]
    abilities:
      - {name: A truncheon, suit: diamonds, damage: 2}
      - {name: Sense of duty, suit: hearts}
  - name: Lady Carrow
    look: {hair: low bun, hair_colour: white, skin: pale, manner: smug, colour: violet, hat: sun hat, prop: 🗝}
    description: Her family held the sluice keys on the night of the flood.
    notes: Knows what her great-grandfather did. An apology from her is worth more than any rite.
    types: [villain]
    abilities:
      - {name: Family secrets, suit: spades}
      - {name: The habit of being obeyed, suit: hearts}
  - name: Tamsin
    look: {hair: bob, hair_colour: auburn, skin: light, manner: weary, colour: teal, prop: 🕯}
    description: The boy's sister. She dared him.
    types: [innocent, mystic]
    abilities:
      - {name: Quick feet, suit: diamonds}
      - {name: Hearing the drowned, suit: clubs}
  - name: Dabs Mulligan
    look: {hair: tousled, skin: tan, beard: chin, glasses: eyepatch, manner: sly, colour: orange, hat: flat cap, prop: 💰}
    short: Dabs
    description: A salvage man, here purely out of concern, with a sack.
    types: [rogue, comic]
    abilities:
      - {name: A crowbar, suit: diamonds, damage: 2}
      - {name: A nose for silver, suit: spades}
feature_roles:
  - name: The Bellringer
    look: {hair: wisps, hair_colour: white, skin: ghostly, beard: long, manner: weary, colour: grey, prop: 🔔}
    description: A tall man in a wet coat, with rope burns on both hands.
    notes: |-
      He rang the warning and nobody came. He means the boy no harm, and is only very tired.

      He lets go for the truth spoken aloud, or for a volunteer.
    screen_presence: 6
    abilities:
      - {name: The great bell, suit: clubs, damage: 2}
      - {name: A hundred years of grief, suit: hearts}
      - {name: Drowned flesh, armor: 1}
  - name: The Landlady
    look: {hair: bun, hair_colour: white, skin: ghostly, manner: content, colour: green, prop: 🍺}
    description: Still keeps the inn, and hates to see a guest leave.
    notes: |-
      Does not know that she is dead, and changes the subject.

      She wants a full house, and whoever eats her food must stay.

      She will trade any secret for news of the living.
    screen_presence: 4
    abilities:
      - {name: A warm welcome, suit: hearts}
      - {name: Cold hands, suit: diamonds, damage: 2}
extras:
  - name: Drowned parishioners
    screen_presence: 4
    count: 5
    look: {hair: long, skin: ghostly, manner: weary, colour: teal, prop: 🕯}
  - {name: Conger eels, screen_presence: 3, count: 3, look: 🐍}
  - {name: Returning sea, screen_presence: 9, look: {creature: 🌊}}
scenes:
  - heading: EXT. HARBOUR WALL - DUSK
    description: The sea has gone out and kept going. A line of small footprints leads across the mud, towards a bell.
    notes: |-
      The locals are more ashamed than afraid, and talk best one at a time.

      If nobody gets them talking, show the old chart:

      > Somebody pushes a folded paper into your pocket. "Be back by dawn," says a voice, and a door is bolted.
    cast: []
    goals:
      - Work out how long the tide will stay out
      - Get the locals to tell the truth
    obstacles:
      - Nobody will say the village's name (6)
      - The lanterns will not stay lit (4)
      - The ladder ends ten feet short (5)
    clues:
      - The tide stays out for as long as the bell rings, and it has never rung past dawn (4)
      - On the night of the flood, the locals' grandparents heard the bell and stayed in bed (6)
    handouts:
      - title: The old chart
        picture: pictures/st-orrin-chart.png
  - heading: EXT. THE SEA BED - NIGHT
    description: Fog, weed, and the ribs of ships. Other footprints have joined the boy's.
    notes: |-
      The boy is in no danger from his company, who are the congregation.

      Ask each player whose voice is calling them.

      Anyone who strays or fails reaches the inn first. When the others catch up:

      > There is a lit window in the fog. Your friend is on the other side of it, already sitting down, with a napkin.
    cast: [Conger eels]
    goals:
      - Follow the trail through the fog
      - Cross the sinking sand
    obstacles:
      - The sand swallows whoever stands still (6)
      - Something is moving in the pools (3)
      - Voices call each of them by name (7)
    clues:
      - The other prints are of Sunday boots, two by two, walking the boy to church (4)
      - The old sea wall has not a stone out of place, but its sluice gate stands wide open (6)
  - heading: INT. THE MERMAID INN - NIGHT
    description: A fire burns green in the grate. The tables are laid, and there is a room ready for each of them.
    notes: |-
      As they come in:

      > "You're wet through," says the Landlady, and a small crab leaves her sleeve. "You'll have the pie."

      Whoever eats begins to drip, and will stop on the way home.

      If they learn nothing, the regulars drink to Lord Carrow's bad health, and stamp on the cellar hatch.

      The cellar leads to the crypt, for those who cannot reach the door.
    cast: [The Landlady, Drowned parishioners]
    goals:
      - Learn who opened the sluice
      - Leave without eating anything
    obstacles:
      - It would be rude to refuse the pie (6)
      - The door is further off at each look (7)
      - The regulars want a song (4)
    clues:
      - Lord Carrow went by with the sluice keys that night, and has hardly left the crypt since (5)
      - A pint has stood a hundred years for the Bellringer, who cannot come until somebody answers him (6)
  - heading: INT. CARROW CRYPT - NIGHT
    description: Barnacled coffins, all open but one. Water has begun to trickle down the steps.
    notes: |-
      Lord Carrow has locked himself in with the keys, and opens up for family or a crowbar.

      If they open the lid:

      > A small, damp gentleman is lying on a bunch of keys, pretending to be dead. He is, but it does not convince.

      The parishioners attack only those who defend him.

      If the barnacles or the lock beat them, he mutters the confession through the lid.
    cast: [Drowned parishioners]
    goals:
      - Read the confession on the lid
      - Get the sluice keys
    obstacles:
      - Barnacles have grown over the words (5)
      - The last coffin is locked from inside (8)
      - The parishioners are coming to evensong (4)
    clues:
      - The words on the last coffin were cut by its occupant, who seems to have taken years over them (4)
      - The parishioners come here every evensong, to see whether his lordship has anything to say (5)
    handouts:
      - title: The confession
        text: |-
          It was the village or my barley.
          I heard the bell, and so did all the coast.
          He rang it very well.
          Somebody ought to tell him.

          Carrow, who is not at home
  - heading: INT. BELL TOWER - BEFORE DAWN
    description: The boy is hauling on the rope, fast asleep. Behind him, someone is putting on a coat to leave.
    notes: |-
      When he notices them:

      > He stops with one arm in his coat. "I rang all night," he says. "Did anybody hear?"

      The confession, the keys or a Carrow's apology will free him, and force only annoys him.

      If all else fails, someone must take the rope, which is a fine moment for a Dying Soliloquy.
    cast: [The Bellringer]
    goals:
      - Get the boy off the rope
      - Give the Bellringer his answer
    obstacles:
      - The stairs are rotten (6)
      - The boy will not wake (7)
      - The bell drowns every word (5)
    clues:
      - The rope will let go of one pair of hands only for another, or when the ringing is done (5)
      - The Bellringer believes that the village drowned because he did not ring loudly enough (6)
  - heading: EXT. THE SEA BED - DAWN
    description: Silence. Then, along the whole horizon, a thin white line.
    notes: |-
      Whoever ate at the inn, or has most to be sorry for, stops walking.

      If the Bellringer was freed, forgive one failed Action:

      > Behind you, with nobody on the rope, the bell rings once. The sea stops, like a dog that has been called.

      Those whom it catches wash up at the wall, unless they would rather not.
    cast: [Returning sea]
    goals:
      - Outrun the tide
      - Bring everyone home
    obstacles:
      - It is a mile to the wall (7)
      - One of them has stopped walking (6)
      - The last yards must be swum (9)
