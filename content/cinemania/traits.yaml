# House rules: the game's own lists are lost, and only Typecasting is known by name.
advantages:
  - {name: Hot Agent, description: You win Roles more easily. Every bid counts as 1 chip more., applies_to: bids, amount: 1}
  - {name: Matinee Idol, description: Bids for a Leading Role are worth 2 more., applies_to: bids, amount: 2, role_kind: leading}
  - {name: Scene Stealer, description: +1 to totals in a Supporting Role., applies_to: totals, amount: 1, role_kind: supporting}
  - {name: Personal Trainer, description: +1 to totals with a Diamonds Ability., applies_to: totals, amount: 1, suit: diamonds}
  - {name: Does the Research, description: +1 to totals with a Spades Ability., applies_to: totals, amount: 1, suit: spades}
  - {name: Cries on Cue, description: +1 to totals with a Hearts Ability., applies_to: totals, amount: 1, suit: hearts}
  - {name: Lucky Socks, description: +1 to totals with a Clubs Ability., applies_to: totals, amount: 1, suit: clubs}
  - {name: Upstager, description: +1 to totals against Actors and Feature Roles., applies_to: totals, amount: 1, against: rivals}
  - {name: Circus Childhood, description: +2 to totals in a Stunt., applies_to: stunts, amount: 2}
  - {name: Stage Combat, description: You hit harder. Your hits deal 1 more wound., applies_to: damage, amount: 1}
  - {name: Only a Flesh Wound, description: "You are hard to hurt. A hit deals you 1 wound less, but at least 1.", applies_to: wounds, amount: -1}
  - {name: Lunches with the Writer, description: Script Rewrites cost 1 less., applies_to: rewrites, amount: -1}
  - {name: Critics' Darling, description: 1 more chip of Experience for every Movie., applies_to: experience, amount: 1}
  - {name: Good Side, description: "Once a Scene, may claim a close-up and a line of their own.", applies_to: scenes}
flaws:
  - {name: Typecasting, description: Bids for a Role of another type are worth 2 less., applies_to: bids, amount: -2, typecast: true}
  - {name: Box Office Poison, description: Every bid is worth 1 less., applies_to: bids, amount: -1}
  - {name: Forgettable Face, description: Bids for a Leading Role are worth 2 less., applies_to: bids, amount: -2, role_kind: leading}
  - {name: Diva, description: −1 to totals in a Supporting Role., applies_to: totals, amount: -1, role_kind: supporting}
  - {name: Two Left Feet, description: −1 to totals with a Diamonds Ability., applies_to: totals, amount: -1, suit: diamonds}
  - {name: Never Learns the Lines, description: −1 to totals with a Spades Ability., applies_to: totals, amount: -1, suit: spades}
  - {name: Wooden, description: −1 to totals with a Hearts Ability., applies_to: totals, amount: -1, suit: hearts}
  - {name: Lost in a Crowd, description: −1 to totals against Extras., applies_to: totals, amount: -1, against: extras}
  - {name: No Head for Heights, description: −2 to totals in a Stunt., applies_to: stunts, amount: -2}
  - {name: Pulls Punches, description: "Hits deal 1 less, though never under 1.", applies_to: damage, amount: -1}
  - {name: Glass Jaw, description: Hits taken are 1 heavier., applies_to: wounds, amount: 1}
  - {name: Feuds with the Writer, description: Script Rewrites cost 1 more., applies_to: rewrites, amount: 1}
  - {name: Tabloid Fodder, description: 1 chip less of Experience for every Movie., applies_to: experience, amount: -1}
  - {name: Catchphrase, description: Must work the same line into every Scene., applies_to: scenes}
  - {name: Not the Face, description: Must spend the first turn of a fight getting behind something., applies_to: fights}
superstar:
  - {name: Name Above the Title, description: Every bid is worth 2 more., applies_to: bids, amount: 2}
  - {name: Script Approval, description: Script Rewrites cost 1 less., applies_to: rewrites, amount: -1}
  - {name: Own Trailer, description: "Once a Movie, may choose where a Scene is set.", applies_to: scenes}
