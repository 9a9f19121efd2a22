title: The Marzipan Job
genre: Heist comedy
pitch: The stolen diamond is safely hidden in a cake. The cake has just been delivered to the police commissioner's wedding.
scene_healing: 1
trump_suits: {diamonds: Fingers, spades: Plans, hearts: Cheek, clubs: Dumb luck}
roles:
  - name: Vivian Slate
    kind: leading
    description: A mastermind with a plan for everything except her colleagues.
    types: [rogue, hero]
    abilities:
      - {name: Plan B, suit: spades}
      - {name: A clipboard and a firm walk, suit: hearts}
      - {name: Light fingers, suit: diamonds}
      - {name: Perfect timing, suit: clubs}
  - name: Bruno Tartt
    kind: leading
    description: An honest baker, who would just like his cake stand back.
    types: [innocent, romantic]
    abilities:
      - {name: Sugar craft, suit: diamonds}
      - {name: A rolling pin, suit: diamonds, damage: 2}
      - {name: Obvious innocence, suit: hearts}
      - {name: Falling the right way, suit: clubs, armor: 1}
  - name: The Contessa
    kind: leading
    description: Born Maureen. Has been engaged to three of the guests.
    types: [rogue, romantic]
    abilities:
      - {name: Eleven accents, suit: hearts}
      - {name: The tango, suit: diamonds}
      - {name: A jeweller's eye, suit: spades}
      - {name: A well-timed faint, suit: clubs}
  - name: Gearbox
    description: The getaway driver, currently double-parked.
    types: [hero, comic]
    abilities:
      - {name: Way with anything on wheels, suit: diamonds}
      - {name: Luck with green lights, suit: clubs}
  - name: Grandad
    description: The finest ear for a safe in Europe, when the hearing aid is on.
    types: [veteran, eccentric]
    abilities:
      - {name: Safecracking, suit: spades}
      - {name: Seeming confused, suit: hearts}
  - name: Tiny
    description: The muscle. Cries at weddings.
    types: [comic, villain]
    abilities:
      - {name: Heavy lifting, suit: diamonds, damage: 2}
      - {name: Looming, suit: hearts, armor: 1}
  - name: Pixel
    description: A hacker, outdoors for the first time since March.
    types: [scientist]
    abilities:
      - {name: The hotel's network, suit: spades}
      - {name: Guessing passwords, suit: clubs}
  - name: Madame Zora
    description: A fake psychic, alarmed to have been right all week.
    types: [mystic, eccentric]
    abilities:
      - {name: Cold reading, suit: spades}
      - {name: A genuine premonition, suit: clubs}
feature_roles:
  - name: Commissioner Bloom
    description: The bride. She has promised not to arrest anyone today.
    screen_presence: 5
    abilities:
      - {name: A memory for faces, suit: spades}
      - {name: A thrown bouquet, suit: diamonds, damage: 2}
  - name: Anton
    description: The wedding planner. Nothing will go wrong, because he will not allow it.
    screen_presence: 4
    abilities:
      - {name: The seating plan, suit: spades}
      - {name: Withering scorn, suit: hearts}
extras:
  - {name: Off-duty detectives, screen_presence: 5, count: 4}
  - {name: Flower girls, screen_presence: 7, count: 2}
  - {name: Swans, screen_presence: 4, count: 3}
scenes:
  - heading: INT. TARTT'S BAKERY - MORNING
    description: The gang stares at a clean circle on a floury table. Outside, a van pulls away.
    goals: [Find out where the cake went, Put together some disguises]
    obstacles: [The order book is in icing (4), A constable wants his usual doughnut (5)]
  - heading: EXT. GRAND HOTEL, GATES - DAY
    description: Two hundred police officers in their best hats are queuing to get in.
    goals: [Get on the guest list, Smuggle in a spare cake]
    obstacles: [Anton, The sniffer dog loves marzipan (7)]
  - heading: INT. HOTEL KITCHEN - DAY
    description: Steam, knives and shouting. In the cold room stand three identical cakes.
    goals: [Work out which cake it is, Cause a diversion]
    obstacles: [The chef takes them for the temps (6), The cold room locks from outside (8)]
  - heading: INT. BALLROOM - EVENING
    description: The cake is wheeled under a spotlight. The best man is missing, and someone will have to give his speech.
    goals: [Keep the speeches going, Swap the top tier]
    obstacles: [The bride is sure she knows that face, The flower girls saw everything and have a price]
  - heading: EXT. HOTEL LAKE - NIGHT
    description: Fireworks. A dessert trolley is rolling down the lawn towards the water, gathering speed.
    goals: [Catch the trolley, Escape by pedal boat]
    obstacles: [The swans, The conga line of detectives (8)]
  - heading: INT. TARTT'S BAKERY - DAWN
    description: One battered slice on a plate. There is a knock at the door, and a shadow in a veil.
    goals: [Strike a deal with the Commissioner]
    obstacles: [She has the diamond and a job that needs doing]
