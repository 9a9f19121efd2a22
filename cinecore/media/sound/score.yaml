# The film's score, for one piano. Each piece has eight bars, and goes round until the mood changes.
#
# A bar is its chord, a colon, and its tune. A note is its name and octave, and then its length in beats if that is not
# one. A dash is a rest. A left hand has a step for each half beat: 1, 3 and 5 are the chord's notes low down, 8 is the
# octave, X is the whole chord, and a dash strikes nothing.
pieces:
  calm:
    key: F major
    tempo: 92
    left_hand: 1 5 8 5 X - 5 -
    bars:
      - "F: A4 1.5, Bb4 0.5, C5, F5"
      - "Dm: E5, D5, A4 2"
      - "Bb: Bb4 1.5, C5 0.5, D5, G5"
      - "C7: E5 1.5, D5 0.5, C5 2"
      - "F: C5, F5, A5 1.5, G5 0.5"
      - "Bb: F5, D5, Bb4, D5"
      - "C7: C5 1.5, Bb4 0.5, G4, E4"
      - "F: F4 3, -"
  merry:
    key: C major
    tempo: 132
    left_hand: 1 - X - 5 - X -
    bars:
      - "C: G4 0.5, C5 0.5, E5 0.5, G5, E5 0.5, G5"
      - "C: A5 0.5, G5 0.5, E5, C5, -"
      - "G7: B4 0.5, D5 0.5, F5 0.5, G5, F5 0.5, D5"
      - "C: E5 0.5, D5 0.5, C5, G4, -"
      - "F: A4 0.5, C5 0.5, F5 0.5, A5, G5 0.5, F5"
      - "C: E5 0.5, G5 0.5, C6, G5, E5"
      - "G7: F5 0.5, E5 0.5, D5 0.5, B4, G4 0.5, B4"
      - "C: C5, G4, C5, -"
  uneasy:
    key: D minor
    tempo: 84
    left_hand: 1 - 5 - X - 5 -
    bars:
      - "Dm: A4 0.5, - 0.5, D5 0.5, - 0.5, F5 1.5, E5 0.5"
      - "Gm: D5 0.5, - 0.5, Bb4 0.5, - 0.5, G4 2"
      - "A7: A4 0.5, - 0.5, C#5 0.5, - 0.5, E5 1.5, F5 0.5"
      - "Dm: D5 2, A4, -"
      - "Bb: F5 0.5, - 0.5, D5 0.5, - 0.5, Bb4 1.5, D5 0.5"
      - "Gm: G5 0.5, - 0.5, D5 0.5, - 0.5, Bb4 2"
      - "A7: A4, G4, E4, C#5"
      - "Dm: D5 3, -"
  danger:
    key: A minor
    tempo: 152
    left_hand: 1 X 5 X 1 X 5 X
    bars:
      - "Am: A4 0.5, B4 0.5, C5 0.5, D5 0.5, E5, A5"
      - "E7: G#5 0.5, E5 0.5, D5 0.5, B4 0.5, E5 2"
      - "Am: C5 0.5, D5 0.5, E5 0.5, F5 0.5, E5, C6"
      - "Dm: A5 0.5, F5 0.5, E5 0.5, D5 0.5, F5 2"
      - "F: F5 0.5, G5 0.5, A5 0.5, F5 0.5, C5, A5"
      - "Dm: D5 0.5, E5 0.5, F5 0.5, D5 0.5, A4, F5"
      - "E7: E5 0.5, F5 0.5, E5 0.5, D5 0.5, B4, G#4"
      - "Am: A4, E5, A4, -"
  sad:
    key: E minor
    tempo: 66
    left_hand: 1 - 5 - 8 - 5 -
    bars:
      - "Em: B4 2, G5 1.5, F#5 0.5"
      - "Am: E5 2, C5, A4"
      - "B7: B4 1.5, C5 0.5, B4, D#5"
      - "Em: E5 3, -"
      - "C: G5 2, E5 1.5, D5 0.5"
      - "Am: C5 2, A4, C5"
      - "B7: B4, A4, F#4, D#4"
      - "Em: E4 3, -"
  triumph:
    key: G major
    tempo: 116
    left_hand: 1 - X X 5 - X -
    bars:
      - "G: D5 0.75, D5 0.25, G5, B5 1.5, A5 0.5"
      - "C: G5, E5, G5 2"
      - "D7: D5 0.75, D5 0.25, F#5, A5 1.5, G5 0.5"
      - "G: B5, G5, D5 2"
      - "C: E5 0.75, E5 0.25, G5, C6 1.5, B5 0.5"
      - "G: B5, G5, D5, G5"
      - "D7: A5 1.5, G5 0.5, F#5, D5"
      - "G: G5 3, -"

# How the pianist plays each kind of movie: the piece that a Scene opens with, the semitones up or down, the pace, and a
# left hand in the place of the calm and merry pieces' own. The first is for a movie of no known kind.
genres:
  any: {opens: merry, pace: 0.9}
  comedy: {opens: merry, shift: 2, pace: 1.08}
  western: {opens: calm, shift: -3, pace: 1.1, left_hand: 1 - X X 5 - X X}
  horror: {opens: uneasy, shift: -4, pace: 0.88}
  crime: {opens: uneasy, shift: -1, pace: 1.15, left_hand: 1 - 3 - 5 - 8 -}
  space: {opens: calm, shift: 4, pace: 0.9, left_hand: 1 5 8 5 1 5 8 5}
  sea: {opens: merry, shift: -2, pace: 0.85, left_hand: 1 - 5 8 X - 8 5}
  fantasy: {opens: calm, shift: 1, left_hand: 1 3 5 8 5 3 5 8}
