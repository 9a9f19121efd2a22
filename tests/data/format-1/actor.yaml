name: Ana
screen_presence: 4
star_power: 8
bank: 5
advantages: [Hot Agent]
flaws: [{name: Typecasting, type: hero}]
films:
  - {title: Dry Thunder, role: Button, paid: 3, rating: very well, experience: 5, awards: [Best Actor]}
