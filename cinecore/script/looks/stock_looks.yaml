# Studio 13's sample cast, and the bots who play the demos. The choices are in choices.py.
faces:
  Dolores Vane: {hair: sharp bob, skin: pale, manner: smug}
  Buck Halloran: {hair: quiff, hair_colour: blond, skin: light, manner: driven}
  Mina Okafor: {hair: braids, hair_colour: auburn, skin: dark, manner: friendly}
  Tommy Two-Takes: {hair: pompadour, skin: light, beard: pencil, manner: sly}
  Zora Quill: {hair: long curls, skin: brown, glasses: round, manner: wary}
  Kenji Marlowe: {hair: side parting, hat: fedora, skin: light, manner: serious}
  Peaches Lafitte: {hair: curls, hair_colour: pink, skin: tan, manner: sweet}
  Igor Pemberton: {hair: wisps, hair_colour: grey, skin: pale, beard: chin, manner: wide-eyed}
  The Producer: {hair: balding, hair_colour: grey, skin: light, beard: moustache, glasses: shades, manner: grim}
  Nurse Nightshade: {hair: long fringe, hat: nurse's cap, skin: ghostly, manner: sly}
  Robot X-13: {creature: 🤖}
  The Understudy: {hair: tousled, skin: tan, manner: wary}
  Ana: {hair: bob, hair_colour: brown, skin: light, manner: content}
  Bo: {hair: crop, skin: brown, beard: goatee, manner: friendly}
  Cy: {hair: puffs, skin: pale, manner: sly}
  Di: {hair: twists, skin: dark, manner: driven}
  Ed: {hair: neat, hair_colour: blond, skin: light, beard: short, manner: serious}
  Flo: {hair: long curls, skin: tan, glasses: round, manner: sweet}
  Gus: {hair: balding, hair_colour: grey, skin: tan, beard: coloured moustache, glasses: wire}
  Hal: {hair: short locs, skin: dark, beard: chin, manner: content}
  Ivy: {hair: hijab, skin: brown, manner: sweet}
  Jo: {hair: quiff, hair_colour: red, skin: pale, manner: driven}
