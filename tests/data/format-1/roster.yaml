characters:
  - name: Buck Halloran
    player: Bo
    action: 4
    crime: 2
    horror: 1
    romance: 3
    scifi: 1
    powers: [Stunt falls (+2 Action)]
    flaws: [Stage fright (-1 Romance)]
