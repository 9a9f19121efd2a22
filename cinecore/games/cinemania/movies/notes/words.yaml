# The words that have a meaning in a Director's notes. Case, accents, numbers and punctuation do not matter.

# The whole of a heading, a bold line or a bare line.
sections:
  role: [roles, player roles, player characters, pcs, pregens, pregenerated characters, pre generated characters]
  leading: [leading roles]
  supporting: [supporting roles]
  # These are Roles only if one of them has a Trump Suit, since the table sees a Role at once.
  perhaps_role: [characters, cast, heroes, players, party]
  feature_role: [feature roles, non player characters, director s characters, dramatis personae]
  extras: [extras, crowds, mooks, minions]
  scene: [scene list, storyboard, potential scenes, possible scenes, planned scenes, key scenes]

# One word of a short heading, as in "Important NPCs".
section_words:
  feature_role: [npcs, npc, villains, antagonists, suspects]
  scene: [scenes]

# With a number or a colon after it, one of these starts a Scene's heading.
scene_words: [scene, scène, scena, escena, cena, szene]
# And one of these shows that a heading is one of a series, and so is fit to be shown if it is taken for a Scene.
part_words: [act, part, chapter, episode, encounter, room, area, location, event, day, phase, stage, beat]

# Before a colon. Those with a list after them may also stand alone on a line.
labels:
  title: [title]
  pitch: [pitch]
  description: [description]
  aloud: [read aloud, readaloud, boxed text]
  goal: [goal, goals, objective, objectives]
  obstacle: [obstacle, obstacles, complication, complications]
  clue: [clue, clues]
  handout: [handout, handouts]
  ability: [ability, abilities]
  picture: [picture]
  genre: [genre]
  trump_suits: [suits, trump suits, suit chart]
  scene_healing: [healing, scene healing]
  short: [short, short name]
  kind: [kind]
  types: [type, types]
  screen_presence: [screen presence]
  count: [count]
  side: [side]
  cast: [cast]

# What a quotation calls itself if it is for the players' ears.
aloud_boxes: [read aloud, readaloud, descriptive]

# Text to read aloud that follows a line which starts so is for later in the Scene.
conditions: ["if", should, once, after, only, unless, "on a"]

# These start a secret even in the middle of a line, as in "Polite. Secret: it killed the crew".
secrets: [note, notes, nb, secret, secrets, secretly, spoiler, spoilers, twist, truth, hidden, private, gm, dm,
          director, todo]

# A heading that ends in one of these is about the story, and is no person and no Scene unless it says so.
background: [introduction, overview, summary, synopsis, background, backgrounds, backstory, premise, plot, hook, hooks,
             motivation, motivations, motives, relationships, rumours, rumors, lore, history, timeline, appendix, map,
             maps, stats, statblock, treasure, loot, rewards, items, monsters, tactics, rules, credits, license, licence,
             contents, recap, todo, prep, references, links, checklist, notes, secrets, truth, twist]
