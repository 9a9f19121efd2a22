advantages:
  - {name: Fencing Master, description: +2 against rivals., applies_to: totals, amount: 2, against: rivals}
flaws:
  - {name: Mumbles, description: Must be asked to say it again., applies_to: scenes}
superstar:
  - {name: Entourage, description: Hits are lighter., applies_to: wounds, amount: -1}
