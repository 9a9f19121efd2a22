characters:
  - name: Dolores Vane
    action: 1
    crime: 3
    horror: 2
    romance: 5
    scifi: 1
    powers: [Smouldering close-up (+2 Romance), Old grudges (+1 Crime)]
    flaws: [Silent-era vanity (-1)]
    row: support
  - name: Buck Halloran
    action: 4
    crime: 2
    horror: 1
    romance: 3
    scifi: 1
    powers: [Stunt falls (+2 Action), Trick riding (+1 Action)]
    flaws: [Stage fright (-1 Romance)]
    row: melee
  - name: Mina Okafor
    action: 2
    crime: 2
    horror: 5
    romance: 2
    scifi: 1
    powers: [Perfect scream (+2 Horror)]
    flaws: [Fatal curiosity (-1 Horror)]
    row: range
  - name: Tommy Two-Takes
    action: 2
    crime: 4
    horror: 1
    romance: 3
    scifi: 2
    powers: [Light fingers (+1 Crime), Fast talk (+1)]
    flaws: [Gambling debts (-1 Crime)]
    row: melee
  - name: Zora Quill
    action: 1
    crime: 2
    horror: 2
    romance: 2
    scifi: 5
    powers: [Technobabble (+2 SciFi), Tinfoil engineering (+1 SciFi)]
    flaws: [Thick spectacles (-1 Action)]
    row: support
  - name: Kenji Marlowe
    action: 3
    crime: 4
    horror: 2
    romance: 2
    scifi: 1
    powers: [Hard-boiled voice-over (+1 Crime)]
    flaws: [A soft heart (-2 Romance)]
    row: range
  - name: Peaches Lafitte
    action: 4
    crime: 1
    horror: 2
    romance: 4
    scifi: 1
    powers: [Tap dancing (+1 Action), Cheerful menace (+1 Romance)]
    flaws: [Honest face (-2 Crime)]
    row: melee
  - name: Igor Pemberton
    action: 3
    crime: 1
    horror: 4
    romance: 1
    scifi: 3
    powers: [Rubber-suit stamina (+1 Action), Lurking (+1 Horror)]
    flaws: [Typecasting (-1 Romance)]
    row: range
  - name: The Producer
    npc: true
    action: 2
    crime: 4
    horror: 3
    romance: 3
    scifi: 2
    powers: [Small print (+2 Crime)]
    flaws: [Fear of overtime (-1)]
    determination: 7
  - name: Nurse Nightshade
    npc: true
    action: 2
    crime: 3
    horror: 4
    romance: 3
    scifi: 2
    powers: [Bedside manner (+1 Horror)]
    flaws: [Sunlight (-2)]
  - name: Robot X-13
    npc: true
    action: 4
    crime: 1
    horror: 2
    romance: 1
    scifi: 4
    powers: [Death ray (+1 SciFi)]
    flaws: [Stairs (-2 Action)]
    determination: 6
  - name: The Understudy
    npc: true
    action: 3
    crime: 3
    horror: 3
    romance: 3
    scifi: 3
    powers: [Everyone's lines (+1)]
    flaws: [Envy (-1 Romance)]
    determination: 4
