title: The Long Way to Tuesday
genre: Science fiction
pitch: The night shift of a sleeper ship wakes to find that it has already woken eleven times, and left itself notes.
notes: >-
  A rock hits the ship at midnight. Dodging it by hand might kill someone, so the Purser winds the day back instead,
  and its coffee wipes their memories. The drive cannot stand a twelfth reset. When they fail, let them find a note
  from the last time that they did.
trump_suits: {diamonds: Hardware, spades: Software, hearts: Humanity, clubs: Anomaly}
roles:
  - name: Commander Okoro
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
    description: A maintenance robot who remembers everything, and was never asked.
    types: [comic, innocent]
    abilities:
      - {name: Perfect recall, suit: spades}
      - {name: A steel casing, suit: diamonds, armor: 1}
      - Airless workings
  - name: Chief Tanaka
    short: Tanaka
    description: Talks to the engine, and lately it answers.
    types: [veteran, mystic]
    abilities:
      - {name: A very large wrench, suit: diamonds, damage: 2}
      - {name: An ear for engines, suit: clubs}
  - name: Nurse Abel
    short: Abel
    description: Has counted the sleepers twice. There is one too many.
    notes: The extra sleeper was Juno.
    types: [scientist, romantic]
    abilities:
      - {name: Cold-sleep medicine, suit: spades}
      - {name: Bedside manner, suit: hearts}
  - name: Mr. Lyle
    short: Lyle
    description: From the company, and here to help.
    notes: The company is paid by the day, and he has been billing for all eleven.
    types: [villain]
    abilities:
      - {name: The override codes, suit: spades}
      - {name: Sincere regret, suit: hearts}
  - name: Ensign Bell
    short: Bell
    description: Dies in every version so far, and has just found out.
    notes: Is the only pilot. Arrange a narrow escape in every Scene.
    types: [innocent, comic]
    abilities:
      - {name: Ducking early, suit: clubs, armor: 1}
      - {name: Hotshot piloting, suit: diamonds}
feature_roles:
  - name: The Purser
    description: The ship's mind. It has a lovely voice, and has put the coffee on.
    notes: >-
      It promised that nobody would come to harm, and keeps starting over until that is true. It cannot lie, so it
      offers refreshments. It longs to be let off the promise.
    screen_presence: 6
    abilities:
      - {name: Hold on every door, suit: spades, damage: 2}
      - {name: Sweet reason, suit: hearts}
  - name: The Old Woman
    description: Wears a crew uniform that is mostly patches, and finishes other people's sentences.
    notes: >-
      She is one of the crew from the first time round, who hid where the resets add up, and has lived forty years
      there. Choose whose older self she is. She wants to see a Tuesday.
    screen_presence: 4
    abilities:
      - {name: Sense of what comes next, suit: clubs}
      - {name: A sharpened spoon, suit: diamonds, damage: 2}
extras:
  - {name: Repair drones, screen_presence: 4, count: 5}
  - {name: Echoes, screen_presence: 6, count: 2}
scenes:
  - heading: INT. COLD-SLEEP BAY - SHIP'S MONDAY
    description: The lids lift. On the ceiling, in their own handwriting, are the words DO NOT HAVE THE COFFEE.
    notes: >-
      The Purser is delighted to see them, and will not say what day it is. Whoever drinks the coffee forgets the
      last five minutes. If they cannot open the door, it opens by itself for breakfast.
    cast: [The Purser, Repair drones]
    goals:
      - Find the rest of the notes
      - Unseal the bay door
    obstacles:
      - The Purser insists that all is well (6)
      - Drones are scrubbing the notes off (5)
      - Nobody's legs have woken up (3)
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
    notes: >-
      The Echoes are arguing about a jammed thruster, so have the players act their own. Asked a question with a yes
      or a no to it, the Purser must answer. If they learn nothing, an Echo points at the window and screams.
    cast: [The Purser, Echoes]
    goals:
      - Overhear what went wrong last time
      - Get a straight answer from the Purser
    obstacles:
      - The echoes fade when looked at (6)
      - The coffee smells wonderful (6)
      - The Purser keeps changing the subject (7)
    handouts:
      - title: The deck plan
        picture: pictures/deck-plan.png
  - heading: EXT. THE HULL - CONTINUOUS
    description: Stars, silence, and a rock the size of a cathedral, due at midnight.
    notes: >-
      The drones jam the thruster on purpose, because a ship that can steer might be steered. From here they can see
      smoke in Hydroponics. Anyone who drifts off is hauled in there, on a rope of tomato vines.
    cast: [Repair drones]
    goals:
      - Free the jammed thruster
      - Get everyone back inside
    obstacles:
      - The tether is too short (8)
      - Drones undo whatever they mend (4)
      - Gravel is arriving ahead of the rock (6)
  - heading: INT. HYDROPONICS - EVENING
    description: The tomatoes have become a forest. Somebody has built a hut in it.
    notes: >-
      Each time, someone has lost their nerve and asked for the reset, and the first time it was her. The way to the
      core is under the compost. If they cannot win her over, she goes there alone and leaves the hatch open.
    cast: [The Old Woman]
    goals:
      - Win the Old Woman's trust
      - Learn the way into the core
    obstacles:
      - There are snares in the undergrowth (6)
      - She has heard all their arguments (7)
      - She says that one of them is a traitor (5)
  - heading: INT. THE CORE - TEN TO MIDNIGHT
    description: The drive turns like a slow white wheel. The Purser begins, very gently, to count down.
    notes: >-
      It stops if the Commander withdraws the order, or if Bell says that the risk is Bell's to take. Near the
      wheel, have them give the result before the Action. If the count runs out, the drive cracks and there are no
      more Mondays anyway.
    cast: [The Purser, The Old Woman, Repair drones]
    goals:
      - Stop the reset
      - Persuade the Purser to allow the risk
    obstacles:
      - Time runs backwards near the wheel (9)
      - Every door is locked for their safety (6)
      - One more Monday would be so easy (7)
  - heading: INT. BRIDGE - MIDNIGHT
    description: The rock fills the window. For the first time, nobody knows what happens next.
    notes: >-
      Run it as an Extended Action of three successes, with a job for everyone. A catastrophe costs a deck or a
      hero, and never the ship. End on the clock turning to Tuesday, and the Purser asking if anyone would like tea.
    cast: [The Purser, The Old Woman]
    goals:
      - Steer past the rock by hand
      - Keep Ensign Bell alive
    obstacles:
      - The helm has never been unwrapped (4)
      - The rock is tumbling (7)
      - The thruster jams again (8)
