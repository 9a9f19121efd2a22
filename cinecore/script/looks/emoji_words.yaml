# Our own words for the emoji that stories need most. The first word is the name, and a hyphen in it is a space.
# A search also goes through every emoji's Unicode name, but only a creature's words here are looked for in a name.
# The first 23 of each list are shown before anything is searched for.
creatures:
  🐺: wolf hound werewolf coyote jackal
  🐕: dog puppy mutt terrier mastiff
  🐈: cat kitten
  🦁: lion lioness
  🐻: bear grizzly
  🐎: horse pony stallion mare mule steed
  🐀: rat mouse mice vermin
  🐍: snake serpent eel cobra viper python adder
  🦅: eagle hawk falcon vulture
  🦈: shark
  🐙: octopus kraken squid tentacle
  🕷: spider tarantula
  🦇: bat
  🐉: dragon wyrm drake wyvern
  🦖: dinosaur rex raptor
  👻: ghost phantom spectre specter spirit wraith poltergeist
  💀: skull skeleton reaper lich
  👹: ogre demon troll orc monster beast fiend brute
  🤖: robot android droid automaton bot computer drone cyborg
  👽: alien martian
  🚗: car automobile
  🚂: locomotive train
  🛸: flying-saucer ufo
  👺: goblin imp kobold
  😈: devil
  🧟: zombie ghoul undead mummy
  🧛: vampire dracula nosferatu
  🧜: mermaid merfolk siren
  🧚: fairy sprite pixie
  🧞: genie djinn
  🤡: clown jester
  🥷: ninja
  🗿: statue golem idol gargoyle
  🎃: pumpkin scarecrow
  ⛄: snowman
  👾: invader blob slime
  🦄: unicorn
  🐅: tiger
  🐆: leopard panther jaguar cheetah cougar
  🦊: fox vixen
  🐗: boar
  🐖: pig hog
  🐂: bull ox oxen cattle steer stampede herd minotaur
  🐄: cow
  🐐: goat
  🐑: sheep lamb
  🦌: deer stag elk
  🐇: rabbit hare bunny
  🐿: squirrel chipmunk
  🐒: monkey chimp
  🦍: gorilla ape yeti
  🐘: elephant mammoth
  🐪: camel
  🐊: crocodile alligator
  🦎: lizard
  🐸: frog toad
  🐢: turtle tortoise
  🦢: swan goose geese
  🦆: duck
  🐓: rooster chicken hen
  🦉: owl
  🦜: parrot
  🐧: penguin
  🕊: dove gull seagull pigeon
  🐦‍⬛: crow raven rook
  🐦: bird
  🐋: whale leviathan
  🐬: dolphin
  🐟: fish piranha
  🦀: crab
  🦂: scorpion
  🐝: bee wasp hornet swarm
  🐜: ant insect
  🐛: caterpillar worm bug
  🚓: police-car
  🚚: truck lorry
  🏍: motorcycle motorbike biker
  ⛵: boat ship yacht
  🚁: helicopter chopper
  ✈: aeroplane airplane plane jet
  🚀: rocket spaceship starship
props:
  🔍: magnifying-glass lens detective clue
  🔫: pistol gun revolver blaster
  🗡: dagger sword knife blade cutlass
  🏹: bow arrow archer
  🛡: shield
  🪓: axe
  🪄: wand magic
  🔮: crystal-ball orb
  📖: book bible diary
  🗺: map chart
  🕯: candle
  🔦: torch flashlight
  🗝: key
  💰: money-bag loot gold
  💎: gem diamond jewel
  💼: briefcase
  🩺: stethoscope doctor
  🧪: test-tube potion poison
  🔧: spanner wrench mechanic
  🍳: frying-pan cook
  🍷: wine drink
  🌹: rose flower
  📷: camera
  ⚔: swords duel sabre rapier
  🔪: kitchen-knife
  🧨: dynamite explosive
  💣: bomb
  ⭐: star badge sheriff
  🏮: lantern lamp
  🦯: cane stick
  🪢: rope lasso knot
  ⚓: anchor sailor
  🔭: telescope spyglass
  🃏: playing-card gambler
  🎻: violin fiddle
  🪕: banjo lute
  💻: laptop hacker
  🖋: pen writer
  📜: scroll letter
  ⛓: chains convict prisoner
  🦋: butterfly moth
  🌊: wave sea flood tide
  🔥: fire flames
  🌪: tornado storm
  🌳: tree
