title: The Marzipan Job
genre: Heist comedy
pitch: The stolen diamond is safely hidden in a cake. The cake has just been delivered to the police commissioner's wedding.
notes: |-
  The Commissioner ordered that cake on purpose. The diamond was stolen from her mother by the Mayor, and she wants a
  gang good enough to rob him of the rest.

  Nobody is arrested before dawn, so a failure only earns someone a worse job at the wedding.
scene_healing: 1
trump_suits: {diamonds: Fingers, spades: Plans, hearts: Cheek, clubs: Dumb luck}
roles:
  - name: Vivian Slate
    look: {hair: sharp bob, skin: pale, manner: driven, colour: red, hat: beret, prop: 🗺}
    short: Vivian
    kind: leading
    description: A mastermind with a plan for everything except her colleagues.
    types: [rogue, hero]
    abilities:
      - {name: Plan B, suit: spades}
      - {name: A clipboard and a firm walk, suit: hearts}
      - {name: Light fingers, suit: diamonds}
      - {name: Perfect timing, suit: clubs}
  - name: Bruno Tartt
    look: {hair: balding, hair_colour: auburn, skin: light, beard: handlebar, manner: content, colour: sky, hat: chef's hat, prop: 🎂}
    short: Bruno
    kind: leading
    description: An honest baker, who would just like his cake stand back.
    notes: Signs every cake underneath, and can tell his own by the smell.
    types: [innocent, romantic]
    abilities:
      - {name: Sugar craft, suit: diamonds}
      - {name: A rolling pin, suit: diamonds, damage: 2}
      - {name: Obvious innocence, suit: hearts}
      - {name: Falling the right way, suit: clubs, armor: 1}
  - name: The Contessa
    look: {hair: curls, hair_colour: blond, skin: light, glasses: big shades, manner: smug, colour: violet, hat: sun hat, prop: 🥂}
    kind: leading
    description: Born Maureen. Has been engaged to three of the guests.
    notes: Produce a former fiancé whenever things are going well.
    types: [rogue, romantic]
    abilities:
      - {name: Eleven accents, suit: hearts}
      - {name: The tango, suit: diamonds}
      - {name: A jeweller's eye, suit: spades}
      - {name: A well-timed faint, suit: clubs}
  - name: Gearbox
    look: {hair: mohawk, hair_colour: red, skin: brown, manner: sly, colour: orange, hat: cap, prop: 🔑}
    description: The getaway driver, currently double-parked.
    types: [hero, comic]
    abilities:
      - {name: Way with anything on wheels, suit: diamonds}
      - {name: Luck with green lights, suit: clubs}
  - name: Grandad
    look: {hair: balding, hair_colour: white, skin: dark, beard: coloured moustache, glasses: owlish, manner: old, colour: olive, hat: flat cap, prop: 🩺}
    description: The finest ear for a safe in Europe, when the hearing aid is on.
    types: [veteran, eccentric]
    abilities:
      - {name: Safecracking, suit: spades}
      - {name: Seeming confused, suit: hearts}
  - name: Tiny
    look: {hair: bald, skin: tan, beard: full, manner: sweet, colour: pink, hat: bowler, prop: 💐}
    description: The muscle. Cries at weddings.
    types: [comic, villain]
    abilities:
      - {name: Heavy lifting, suit: diamonds, damage: 2}
      - {name: Looming, suit: hearts, armor: 1}
  - name: Pixel
    look: {hair: puffs, skin: brown, glasses: white, manner: weary, colour: teal, prop: 💻}
    description: A hacker, outdoors for the first time since March.
    types: [scientist]
    abilities:
      - {name: The hotel's network, suit: spades}
      - {name: Guessing passwords, suit: clubs}
  - name: Madame Zora
    look: {hair: long curls, skin: tan, manner: wide-eyed, colour: rose, prop: 🔮}
    short: Zora
    description: A fake psychic, alarmed to have been right all week.
    notes: Whatever she predicts, make it happen within a Scene.
    types: [mystic, eccentric]
    abilities:
      - {name: Cold reading, suit: spades}
      - {name: A genuine premonition, suit: clubs}
feature_roles:
  - name: Commissioner Bloom
    look: {hair: afro, skin: dark, manner: wary, colour: pink, prop: 💐}
    short: Bloom
    description: The bride. She has promised not to arrest anyone today.
    notes: |-
      Knows who they all are, and is treating the day as their interview.

      She lets them get as far as the lake, having taken the diamond out at noon.
    screen_presence: 5
    abilities:
      - {name: A memory for faces, suit: spades}
      - {name: A thrown bouquet, suit: diamonds, damage: 2}
  - name: Anton
    look: {hair: swept, skin: pale, beard: pencil, glasses: browline, manner: grim, colour: grey, prop: 📋}
    description: The wedding planner. Nothing will go wrong, because he will not allow it.
    notes: |-
      Wants one perfect wedding, and is four waiters and a best man short.

      He will overlook any crime that keeps to the timetable.
    screen_presence: 4
    abilities:
      - {name: The seating plan, suit: spades}
      - {name: Withering scorn, suit: hearts}
extras:
  - {name: Off-duty detectives, screen_presence: 5, count: 4, look: fedora 🥂}
  - {name: Flower girls, screen_presence: 7, count: 2, look: 👒 🌼}
  - {name: Swans, screen_presence: 4, count: 3, look: 🦢}
scenes:
  - heading: INT. TARTT'S BAKERY - MORNING
    description: The gang stares at a clean circle on a floury table. Outside, a van pulls away.
    notes: |-
      Let them blame each other for a minute, and then send in the constable.

      If they cannot trace the cake, show the invitation:

      > "Can't stop," says the constable. "The chief's getting married, and her cake has just gone by." He leaves a
      > stiff white card on the counter, under some jam.
    cast: []
    goals:
      - Find out where the cake went
      - Put together some disguises
    obstacles:
      - The shop is filling with customers (4)
      - A constable wants his usual doughnut (5)
      - The only spare clothes are aprons (6)
    clues:
      - The order book, which is written in icing, has the cake down for the Grand Hotel (4)
      - The order was changed by telephone last night, by a woman who did not need to give her name (6)
    handouts:
      - title: The invitation
        text: |-
          Commissioner Iris Bloom and Mr. Colin Webb
          require your presence at their wedding.
          The Grand Hotel, at two o'clock.
          Anything that you say may be used in the speeches.
  - heading: EXT. GRAND HOTEL, GATES - DAY
    description: Two hundred police officers in their best hats are queuing to get in.
    notes: |-
      They are expected, so getting in under their own names is the one plan that cannot fail. The dog can be bought.

      To anyone who is turned away:

      > Anton looks you up and down. "You are not a guest. You are a waiter, and you are late."
    cast: [Anton, Off-duty detectives]
    goals:
      - Get on the guest list
      - Smuggle in a spare cake
    obstacles:
      - Anton knows every guest by sight (7)
      - The sniffer dog loves marzipan (7)
      - Everyone here has arrested one of them (5)
    clues:
      - The gang's real names are already on the list, at table 13, correctly spelt (5)
      - The detectives have orders from the bride to recognise nobody until dawn (7)
    handouts:
      - title: The seating plan
        picture: pictures/seating-plan.png
  - heading: INT. HOTEL KITCHEN - DAY
    description: Steam, knives and shouting. In the cold room stand three identical cakes.
    notes: |-
      The diamond has already gone, but let them hope. If they cannot choose a cake, the chef complains that the middle
      one has been got at.

      Whoever is locked in the cold room is wheeled out later as the ice sculpture.

      If they look under the table:

      > A flower girl looks back, and writes something down. "Carry on," she says. "Pretend I'm not here."
    cast: [Anton, Flower girls]
    goals:
      - Work out which cake it is
      - Cause a diversion
    obstacles:
      - The chef takes them for the temps (6)
      - The cold room locks from outside (8)
      - Anton counts the cakes every minute (5)
    clues:
      - The gang's cake is the middle one, with Tartt signed on the bottom (4)
      - One cake has a neat hole in the back, iced over by an amateur (6)
      - Somebody in a long white dress asked to be alone with the cakes at noon (7)
  - heading: INT. BALLROOM - EVENING
    description: The cake is wheeled under a spotlight. The best man is missing, and someone will have to give his speech.
    notes: |-
      Have a player give the speech, and let the others act only while it lasts.

      When the flower girls name their price:

      > "Fifty each, and a go in the getaway car."

      Swapped or not, the tier that they want ends up on a trolley by the open French windows.
    cast: [Commissioner Bloom, Anton, Off-duty detectives, Flower girls]
    goals:
      - Keep the speeches going
      - Swap the top tier
    obstacles:
      - The bride is sure she knows that face (7)
      - The flower girls have a price (7)
      - Nobody knows the groom's name (4)
    clues:
      - The bride is marking something out of ten on her napkin (5)
      - In an old photograph on the top table, the bride's mother is wearing the diamond (6)
      - The Mayor's fortune dates from the week that he valued a widow's jewels (7)
  - heading: EXT. HOTEL LAKE - NIGHT
    description: Fireworks. A dessert trolley is rolling down the lawn towards the water, gathering speed.
    notes: |-
      Play it as a chase at walking pace, with a Stunt for whoever rides the trolley.

      They get away with one slice, which has something hard in it.

      If they sink:

      > A swan comes ashore with the last slice, sets it down just out of reach, and waits to hear your offer.
    cast: [Swans, Off-duty detectives]
    goals:
      - Catch the trolley
      - Escape by pedal boat
    obstacles:
      - The conga line of detectives (8)
      - The swans hold the jetty (4)
      - The pedal boat only turns left (6)
  - heading: INT. TARTT'S BAKERY - DAWN
    description: One battered slice on a plate. There is a knock at the door, and a shadow in a veil.
    notes: |-
      If they break open the slice, show the card:

      > The hard thing is a sugar lump, with a card folded round it.

      When they let her in:

      > She puts the diamond on the table. "My mother's. The Mayor has the rest in his safe. Empty it, and I have a
      > pardon for each of you."

      If they refuse, she gives them until the end of the honeymoon.
    cast: [Commissioner Bloom]
    goals:
      - Strike a deal with the Commissioner
      - Get Bruno his cake stand back
    obstacles:
      - She has all their fingerprints, in icing (7)
      - She never makes a second offer (8)
      - Somebody is about to confess (4)
    handouts:
      - title: The card in the slice
        text: |-
          Six out of ten.
          Put the kettle on.
          I. B.
