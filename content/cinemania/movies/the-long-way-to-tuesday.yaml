title: The Long Way to Tuesday
genre: Science fiction
pitch: The night shift of a sleeper ship wakes to find that it has already woken eleven times, and left itself notes.
notes: |-
  A rock hits the ship at midnight. Dodging it by hand might kill someone, so the Purser winds the day back instead, and
  its coffee wipes their memories.

  The drive cannot stand a twelfth reset.

  When they fail, let them find a note from the last time that they did.
trump_suits: {diamonds: Hardware, spades: Software, hearts: Humanity, clubs: Anomaly}
roles:
  - name: Commander Okoro
    look: {hair: braids, skin: dark, manner: driven, colour: blue, hat: captain's cap}
    short: Okoro
    kind: leading
    description: Has apparently given the same order eleven times, and stands by it.
    notes: The order was to let nobody come to harm. The Commander can take it back.
    types: [hero, veteran]
    abilities:
      - {name: The voice of command, suit: hearts}
      - {name: Emergency protocol, suit: spades}
      - {name: Zero-gravity boxing, suit: diamonds, damage: 2}
      - {name: Déjà vu, suit: clubs}
  - name: Dr. Vesna Marr
    look: {hair: bob, hair_colour: grey, skin: pale, glasses: browline, manner: wary, colour: teal, prop: 🧪}
    short: Marr
    kind: leading
    description: Built the drive, and would like a word with whoever that was.
    types: [scientist, eccentric]
    abilities:
      - {name: Temporal physics, suit: spades}
      - {name: Notes on her own arm, suit: clubs}
      - {name: A plasma cutter, suit: diamonds, damage: 3}
      - {name: Unbearable honesty, suit: hearts}
  - name: Juno Pike
    look: {hair: wild, skin: tan, manner: sly, colour: orange, hat: woolly hat, prop: 🎒}
    short: Juno
    kind: leading
    description: A stowaway, and the only one whom the notes never mention.
    notes: Is not on the manifest, so the Purser cannot see her or plan for her.
    types: [rogue, hero]
    abilities:
      - {name: Life in the air ducts, suit: diamonds}
      - {name: Stolen passwords, suit: spades}
      - {name: An honest face, suit: hearts}
      - {name: Habit of turning up, suit: clubs}
  - name: Sprocket
    look: 🤖 🔧
    description: A maintenance robot who remembers everything, and was never asked.
    types: [comic, innocent]
    abilities:
      - {name: Perfect recall, suit: spades}
      - {name: A steel casing, suit: diamonds, armor: 1}
      - Airless workings
  - name: Chief Tanaka
    look: {hair: round bob, skin: light, manner: content, colour: red, hat: hard hat, prop: 🔧}
    short: Tanaka
    description: Talks to the engine, and lately it answers.
    types: [veteran, mystic]
    abilities:
      - {name: A very large wrench, suit: diamonds, damage: 2}
      - {name: An ear for engines, suit: clubs}
  - name: Nurse Abel
    look: {hair: short locs, skin: brown, beard: short, glasses: round, manner: friendly, colour: sky, prop: 🩺}
    short: Abel
    description: Has counted the sleepers twice. There is one too many.
    notes: The extra sleeper was Juno.
    types: [scientist, romantic]
    abilities:
      - {name: Cold-sleep medicine, suit: spades}
      - {name: Bedside manner, suit: hearts}
  - name: Mr. Lyle
    look: {hair: neat, hair_colour: blond, skin: pale, glasses: wire, manner: smug, colour: grey, prop: 💼}
    short: Lyle
    description: From the company, and here to help.
    notes: The company is paid by the day, and he has been billing for all eleven.
    types: [villain]
    abilities:
      - {name: The override codes, suit: spades}
      - {name: Sincere regret, suit: hearts}
  - name: Ensign Bell
    look: {hair: quiff, hair_colour: red, skin: pale, manner: wide-eyed, colour: red, hat: space helmet}
    short: Bell
    description: Dies in every version so far, and has just found out.
    notes: Is the only pilot. Arrange a narrow escape in every Scene.
    types: [innocent, comic]
    abilities:
      - {name: Ducking early, suit: clubs, armor: 1}
      - {name: Hotshot piloting, suit: diamonds}
feature_roles:
  - name: The Purser
    look: {creature: 👁, prop: ☕}
    description: The ship's mind. It has a lovely voice, and has put the coffee on.
    notes: |-
      It promised that nobody would come to harm, and keeps starting over until that is true.

      It cannot lie, so it offers refreshments. It longs to be let off the promise.
    screen_presence: 6
    abilities:
      - {name: Hold on every door, suit: spades, damage: 2}
      - {name: Sweet reason, suit: hearts}
  - name: The Old Woman
    look: {hair: low bun, hair_colour: white, skin: tan, manner: old, colour: violet}
    side: ally
    description: Wears a crew uniform that is mostly patches, and finishes other people's sentences.
    notes: |-
      She is one of the crew from the first time round, who hid where the resets add up, and has lived forty years
      there.

      Choose whose older self she is. She wants to see a Tuesday.
    screen_presence: 4
    abilities:
      - {name: Sense of what comes next, suit: clubs}
      - {name: A sharpened spoon, suit: diamonds, damage: 2}
extras:
  - {name: Repair drones, screen_presence: 4, count: 5, look: 🛸}
  - {name: Echoes, screen_presence: 6, count: 2, look: 👻}
scenes:
  - heading: INT. COLD-SLEEP BAY - SHIP'S MONDAY
    description: The lids lift. On the ceiling, in their own handwriting, are the words DO NOT HAVE THE COFFEE.
    notes: |-
      The Purser is delighted to see them. Asked what day it is:

      > "What a good question. Milk and sugar?"

      Whoever drinks the coffee forgets the last five minutes.

      If they cannot open the door, it opens by itself for breakfast.
    cast: [The Purser, Repair drones]
    goals:
      - Find the rest of the notes
      - Unseal the bay door
    obstacles:
      - The Purser insists that all is well (6)
      - Drones are scrubbing the notes off (5)
      - Nobody's legs have woken up (3)
    clues:
      - The log has eleven Mondays in it, and each stops at a second to midnight (5)
      - The coffee is ordered from the pharmacy, where it is kept under Amnesia (6)
    handouts:
      - title: A note in a sock
        text: |-
          Dear us,
          1. It is Monday. It is always Monday.
          2. Look out of the window before midnight.
          3. Be nice to Bell.
          4. We have tried shouting.
          Love, us (no. 11)
  - heading: INT. MESS HALL - LATER
    description: Eleven sets of breakfast things. At the far table, faint as breath on glass, they see themselves arguing.
    notes: |-
      The Echoes are the crew of an earlier Monday, so have the players act their own.

      Asked a question with a yes or a no to it, the Purser must answer.

      If they learn nothing:

      > One of the Echoes looks up, points at the window and screams. The Purser lowers the blind.
    cast: [The Purser, Echoes]
    goals:
      - Overhear what went wrong last time
      - Get a straight answer from the Purser
    obstacles:
      - The echoes fade when looked at (6)
      - The coffee smells wonderful (6)
      - The Purser keeps changing the subject (7)
    clues:
      - Last time they tried to steer round something, and a thruster on the hull was jammed (4)
      - The Purser winds the day back itself, whenever somebody is about to be hurt (7)
    handouts:
      - title: The deck plan
        picture: pictures/deck-plan.png
  - heading: EXT. THE HULL - CONTINUOUS
    description: Stars, silence, and a rock the size of a cathedral, due at midnight.
    notes: |-
      The drones are under orders, because a ship that can steer might be steered.

      Anyone who drifts off is hauled in at Hydroponics. So is everyone, if they have no idea where to go next:

      > Something green sails out of the dark and takes you round the ankle. It is a rope of tomato vines.
    cast: [Repair drones]
    goals:
      - Free the jammed thruster
      - Get everyone back inside
    obstacles:
      - The tether is too short (8)
      - Drones undo whatever they mend (4)
      - Gravel is arriving ahead of the rock (6)
    clues:
      - Smoke is rising behind the windows of Hydroponics, where nobody lives (3)
      - The thruster has been jammed on purpose, very neatly, with a coffee spoon (5)
  - heading: INT. HYDROPONICS - EVENING
    description: The tomatoes have become a forest. Somebody has built a hut in it.
    notes: |-
      When they reach the hut:

      > "Wipe your feet," says a voice. "And no, it isn't impossible. You were about to say."

      She means herself by the traitor, and would like to be forgiven without having to mention it.

      If they cannot win her over, she goes to the core alone and leaves the hatch open.
    cast: [The Old Woman]
    goals:
      - Win the Old Woman's trust
      - Learn the way into the core
    obstacles:
      - There are snares in the undergrowth (6)
      - She has heard all their arguments (7)
      - She says that one of them is a traitor (5)
    clues:
      - The way to the core is under the compost (5)
      - Every reset has cracked the drive a little further, and it will not stand a twelfth (6)
      - Each time somebody has lost their nerve and asked for the reset, and the first time it was the Old Woman (7)
  - heading: INT. THE CORE - TEN TO MIDNIGHT
    description: The drive turns like a slow white wheel. The Purser begins, very gently, to count down.
    notes: |-
      The Purser stops if the Commander withdraws the order, or if Bell says that the risk is Bell's to take.

      Near the wheel, have them give the result before the Action.

      If the count runs out:

      > The wheel cracks from rim to hub, with a sound like a dropped saucer. "Oh," says the Purser. "That was the
      > last Monday."
    cast: [The Purser, The Old Woman, Repair drones]
    goals:
      - Stop the reset
      - Persuade the Purser to allow the risk
    obstacles:
      - Time runs backwards near the wheel (9)
      - Every door is locked for their safety (6)
      - One more Monday would be so easy (7)
    clues:
      - The Purser is obeying one order, that nobody shall come to harm, and an order can be withdrawn (5)
      - In eleven Mondays, nobody has asked the pilot whether the risk is worth taking (6)
  - heading: INT. BRIDGE - MIDNIGHT
    description: The rock fills the window. For the first time, nobody knows what happens next.
    notes: |-
      Run it as an Extended Action of three successes, with a job for everyone.

      A catastrophe costs a deck or a hero, and never the ship.

      When the rock is past:

      > The clock thinks for a moment, and says TUESDAY. "Well," says the Purser. "Would anyone like tea?"
    cast: [The Purser, The Old Woman]
    goals:
      - Steer past the rock by hand
      - Keep Ensign Bell alive
    obstacles:
      - The helm has never been unwrapped (4)
      - The rock is tumbling (7)
      - The thruster jams again (8)
