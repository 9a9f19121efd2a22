title: Mystery
genre: Mystery
pitch: Lord Amberley has been found dead in a locked room. It is the first time that he has not interrupted.
trump_suits: {diamonds: Footwork, spades: Deduction, hearts: Tact, clubs: Hunch}
roles:
  - name: Inspector Lovage
    look: fedora 🔍
    short: Lovage
    kind: leading
    description: Has just one more question, and has had since breakfast.
    types: [hero, veteran]
    abilities:
      - {name: Notices the ash, suit: spades}
      - {name: Timetables, suit: spades}
      - {name: An awkward silence, suit: hearts}
      - {name: A nagging feeling, suit: clubs}
  - name: Bunny Fanshawe
    look: 👒 🍸
    short: Bunny
    kind: leading
    description: Has been a guest at eleven murders, and is still asked everywhere.
    types: [comic, romantic]
    abilities:
      - {name: Knows everyone's aunt, suit: hearts}
      - {name: Seems a perfect fool, suit: hearts}
      - {name: A good backhand, suit: diamonds, damage: 2}
      - {name: Blurts out the answer, suit: clubs}
  - name: Scoop Delaney
    look: flat cap 📷
    short: Scoop
    description: Has filed the story, and now needs it to happen.
    types: [rogue]
    abilities:
      - {name: A foot in the door, suit: diamonds}
      - {name: Reads upside down, suit: spades}
      - {name: Off the record, suit: hearts}
  - name: Dr. Marrow
    look: bowler 🩺
    short: Marrow
    description: Prefers patients who have finished.
    types: [scientist, eccentric]
    abilities:
      - {name: Time of death, suit: spades}
      - {name: Rare poisons, suit: spades}
      - {name: A strong stomach, suit: diamonds}
  - name: Cousin Evelyn
    look: beret 💎
    short: Evelyn
    description: Inherits everything, and wishes that people would stop mentioning it.
    types: [villain, romantic]
    abilities:
      - {name: A beautiful alibi, suit: hearts}
      - {name: A pearl-handled pistol, suit: diamonds, damage: 2}
extras:
  - {name: House guests, screen_presence: 5, count: 4, look: 🥂}
  - {name: Servants, screen_presence: 4, count: 3, look: 🫖}
scenes:
  - heading: INT. THE STUDY - NIGHT
    description: The door was bolted, the clock has stopped, and there are two glasses on the desk.
    notes: Choose the killer now, or take the players' second-best theory.
    cast: [Servants]
    goals: [Find how the killer left, Find what is missing]
    obstacles: [The maid has tidied (6), Everyone wants to help (4)]
  - heading: INT. THE CONSERVATORY - DAY
    description: Four guests were each alone in here at midnight.
    cast: [House guests]
    goals: [Break an alibi, Get a look at the new will]
    obstacles: [They are all lying about something else (6), A flowerpot falls from a height (5)]
  - heading: INT. THE DRAWING ROOM - EVENING
    description: Everyone has been asked to sit down. One of them has chosen the chair by the window.
    cast: [House guests, Servants]
    goals: [Name the killer, Get a confession]
    obstacles: [There is no actual proof (8), The lights go out (6)]
