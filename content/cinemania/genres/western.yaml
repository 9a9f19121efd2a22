title: Western
genre: Western
pitch: The railroad is coming through Little Hope on Friday, by way of the church, the school and anyone still in them.
trump_suits: {diamonds: Iron, spades: Horse sense, hearts: Sand, clubs: Grace}
roles:
  - name: Sheriff Jesse Tull
    look: 🤠 ⭐
    short: Tull
    kind: leading
    description: Got the badge by being out of the room during the vote.
    types: [hero, veteran]
    abilities:
      - {name: A steady six-gun, suit: diamonds, damage: 2}
      - {name: Reads sign, suit: spades}
      - {name: Faces down a mob, suit: hearts}
      - {name: A tin star over the heart, suit: clubs, armor: 1}
  - name: The Stranger
    look: 🤠 🔫
    short: Stranger
    kind: leading
    description: Is only passing through, and has been for some years.
    types: [mystic, rogue]
    abilities:
      - {name: Quick on the draw, suit: diamonds, damage: 3}
      - {name: Counts the shots, suit: spades}
      - {name: Says nothing, suit: hearts}
      - {name: Hard to hang, suit: clubs}
  - name: Lucky Dupree
    look: bowler 🃏
    short: Lucky
    description: Has never been caught cheating by anyone sober.
    types: [rogue, romantic]
    abilities:
      - {name: Dealing from the bottom, suit: spades}
      - {name: Riverboat manners, suit: hearts}
      - {name: Out of the window, suit: diamonds}
  - name: Dusty Pickett
    look: 👒 ⛏
    short: Dusty
    description: Has been six feet from gold since 1849.
    types: [eccentric, comic]
    abilities:
      - {name: Old dynamite, suit: spades, damage: 3}
      - {name: A wise mule, suit: clubs}
  - name: Judge Harlan Pell
    look: 🎩 ⚖
    short: Pell
    description: Is the best that money can buy, and the railroad is behind with its payments.
    types: [villain, veteran]
    abilities:
      - {name: The small print, suit: spades}
      - {name: Contempt of court, suit: hearts}
extras:
  - {name: Hired guns, screen_presence: 4, count: 4, look: 🤠 🔫}
  - {name: Townsfolk, screen_presence: 5, count: 6, look: 👒}
scenes:
  - heading: INT. THE SALOON - DAY
    description: The piano stops. A man in a clean hat is buying the town, a table at a time.
    cast: [Hired guns, Townsfolk]
    goals: [Stop the sale, Find out who has signed]
    obstacles: [It is a good price (6), His friends are by the door (4)]
  - heading: EXT. THE CANYON - DUSK
    description: The true survey is in the mail car, and the mail car is doing thirty miles an hour.
    notes: The survey shows that the line could go round. There is silver under the church.
    cast: [Hired guns]
    goals: [Board the train, Get the survey]
    obstacles: [The jump (7), The safe is guarded (5)]
  - heading: EXT. MAIN STREET - NOON
    description: The shutters close. The undertaker is walking about with a piece of string.
    cast: [Hired guns, Townsfolk]
    goals: [Hold the street, Bring the town out to help]
    obstacles: [They have a man on the roof (7), Everyone has a family to think of (6)]
