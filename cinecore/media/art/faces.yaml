# Faces that suit the people in our Movies, the sample cast and the demos. The choices are in faces.py.
faces:
  Marshal Ada Crowe: {hair: bun, hair_colour: grey, skin: light, manner: driven, colour: orange}
  Silas Penny: {hair: pompadour, skin: pale, beard: handlebar, manner: sly, colour: teal}
  Luz Ortega: {hair: long curls, skin: tan, manner: serious, colour: rose}
  Deacon Moss: {hair: wisps, hair_colour: grey, skin: dark, beard: full, manner: weary, colour: blue}
  Button: {hair: bob, hair_colour: red, skin: pale, manner: wide-eyed, colour: yellow}
  Doc Hallam: {hair: balding, hair_colour: white, skin: light, beard: coloured moustache, glasses: owlish, manner: old, colour: olive}
  Wade Garrity: {hair: quiff, hair_colour: blond, skin: light, manner: wary, colour: violet}
  Widow Finch: {hair: messy bun, skin: brown, manner: smug, colour: red}
  Colonel Garrity: {hair: neat, hair_colour: white, skin: pale, beard: coloured, manner: grim, colour: grey}
  Mister Sunday: {hair: hat, skin: pale, beard: horseshoe, manner: serious, colour: grey}
  Ranch hands: {hair: hat, skin: tan, beard: short, manner: grim, colour: olive}
  Thirsty townsfolk: {hair: curls, hair_colour: brown, skin: light, manner: weary, colour: yellow}
  Stampede: {hair: beast, hair_colour: brown, skin: brown, manner: grim, colour: red}
  Morwen Hale: {hair: beanie, skin: light, manner: driven, colour: yellow}
  Edmund Frayne: {hair: side parting, skin: pale, beard: pencil, glasses: round, manner: smug, colour: olive}
  Sister Agnes: {hair: hijab, skin: light, glasses: wire, manner: content, colour: grey}
  Old Jory: {hair: balding, hair_colour: white, skin: light, beard: coloured, manner: old, colour: blue}
  Constable Pym: {hair: neat, hair_colour: red, skin: pale, beard: coloured moustache, manner: wide-eyed, colour: sky}
  Lady Carrow: {hair: low bun, hair_colour: white, skin: pale, manner: smug, colour: violet}
  Tamsin: {hair: bob, hair_colour: auburn, skin: light, manner: weary, colour: teal}
  Dabs Mulligan: {hair: tousled, skin: tan, beard: chin, glasses: eyepatch, manner: sly, colour: orange}
  The Bellringer: {hair: wisps, hair_colour: white, skin: ghostly, beard: long, manner: weary, colour: grey}
  The Landlady: {hair: bun, hair_colour: white, skin: ghostly, manner: content, colour: green}
  Drowned parishioners: {hair: long, skin: ghostly, manner: weary, colour: teal}
  Conger eels: {hair: bald, skin: green, manner: fanged, colour: green}
  Returning sea: {hair: curls, hair_colour: white, skin: ghostly, manner: grim, colour: blue}
  Commander Okoro: {hair: braids, skin: dark, manner: driven, colour: blue}
  Dr. Vesna Marr: {hair: bob, hair_colour: grey, skin: pale, glasses: browline, manner: wary, colour: teal}
  Juno Pike: {hair: wild, skin: tan, manner: sly, colour: orange}
  Sprocket: {hair: spikes, hair_colour: grey, skin: steel, manner: one-eyed, colour: yellow}
  Chief Tanaka: {hair: headband, skin: light, manner: content, colour: red}
  Nurse Abel: {hair: short locs, skin: brown, beard: short, glasses: round, manner: friendly, colour: sky}
  Mr. Lyle: {hair: neat, hair_colour: blond, skin: pale, glasses: wire, manner: smug, colour: grey}
  Ensign Bell: {hair: quiff, hair_colour: red, skin: pale, manner: wide-eyed, colour: red}
  The Purser: {hair: bald, hair_colour: white, skin: steel, manner: content, colour: sky}
  The Old Woman: {hair: low bun, hair_colour: white, skin: tan, manner: old, colour: violet}
  Repair drones: {hair: bald, hair_colour: grey, skin: steel, manner: one-eyed, colour: orange}
  Echoes: {hair: crop, skin: ghostly, manner: wide-eyed, colour: violet}
  Vivian Slate: {hair: sharp bob, skin: pale, manner: driven, colour: red}
  Bruno Tartt: {hair: balding, hair_colour: auburn, skin: light, beard: handlebar, manner: content, colour: sky}
  The Contessa: {hair: curls, hair_colour: blond, skin: light, glasses: big shades, manner: smug, colour: violet}
  Gearbox: {hair: mohawk, hair_colour: red, skin: brown, manner: sly, colour: orange}
  Grandad: {hair: balding, hair_colour: white, skin: dark, beard: coloured moustache, glasses: owlish, manner: old, colour: olive}
  Tiny: {hair: bald, skin: tan, beard: full, manner: sweet, colour: pink}
  Pixel: {hair: puffs, skin: brown, glasses: white, manner: weary, colour: teal}
  Madame Zora: {hair: turban, skin: tan, manner: wide-eyed, colour: rose}
  Commissioner Bloom: {hair: afro, skin: dark, manner: wary, colour: pink}
  Anton: {hair: swept, skin: pale, beard: pencil, glasses: browline, manner: grim, colour: grey}
  Off-duty detectives: {hair: hat, skin: light, beard: moustache, glasses: shades, manner: serious, colour: blue}
  Flower girls: {hair: bun, hair_colour: blond, skin: pale, manner: sweet, colour: pink}
  Swans: {hair: beast, hair_colour: white, skin: steel, manner: fanged, colour: grey}
  Dolores Vane: {hair: sharp bob, skin: pale, manner: smug, colour: violet}
  Buck Halloran: {hair: quiff, hair_colour: blond, skin: light, manner: driven, colour: orange}
  Mina Okafor: {hair: braids, hair_colour: auburn, skin: dark, manner: friendly, colour: teal}
  Tommy Two-Takes: {hair: pompadour, skin: light, beard: pencil, manner: sly, colour: blue}
  Zora Quill: {hair: long curls, skin: brown, glasses: round, manner: wary, colour: rose}
  Kenji Marlowe: {hair: hat, skin: light, manner: serious, colour: olive}
  Peaches Lafitte: {hair: curls, hair_colour: pink, skin: tan, manner: sweet, colour: pink}
  Igor Pemberton: {hair: wisps, hair_colour: grey, skin: pale, beard: chin, manner: wide-eyed, colour: green}
  The Producer: {hair: balding, hair_colour: grey, skin: light, beard: moustache, glasses: shades, manner: grim, colour: grey}
  Nurse Nightshade: {hair: long fringe, skin: ghostly, manner: sly, colour: red}
  Robot X-13: {hair: spikes, hair_colour: grey, skin: steel, manner: one-eyed, colour: sky}
  The Understudy: {hair: tousled, skin: tan, manner: wary, colour: yellow}
  Ana: {hair: bob, hair_colour: brown, skin: light, manner: content, colour: orange}
  Bo: {hair: crop, skin: brown, beard: goatee, manner: friendly, colour: teal}
  Cy: {hair: puffs, skin: pale, manner: sly, colour: rose}
  Di: {hair: twists, skin: dark, manner: driven, colour: blue}
  Ed: {hair: neat, hair_colour: blond, skin: light, beard: short, manner: serious, colour: olive}
  Flo: {hair: long curls, skin: tan, glasses: round, manner: sweet, colour: violet}
