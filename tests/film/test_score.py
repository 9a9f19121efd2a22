"""The score, which no test can listen to."""

from itertools import pairwise, product

import numpy
import pytest

from cinecore.media.sound.effects import RATE
from cinecore.media.sound.score import BEATS, Cue, last_chord, pitch_class, samples_of_cue, the_score, tones_of
from tests.film.stage import film_of, played
from tests.script.nights import the_marrow_job

CUES = [Cue(*pair) for pair in product(the_score().pieces, the_score().genres)]
SCALES = {"major": {0, 2, 4, 5, 7, 9, 11}, "minor": {0, 2, 3, 5, 7, 8, 10, 11}}  # the minor with its leading note


@pytest.mark.parametrize("mood", the_score().pieces)
def test_every_bar_is_full_and_every_piece_ends_at_home(mood):
    piece = the_score().pieces[mood]
    for bar in piece.bars:
        notes = bar.partition(": ")[2].split(", ")
        assert sum(float(note.partition(" ")[2] or 1) for note in notes) == BEATS, bar
    assert len(piece.left_hand.split()) == 2 * BEATS
    assert pitch_class(piece.bars[-1]) == pitch_class(piece.key)


@pytest.mark.parametrize("cue", CUES, ids="-".join)
def test_every_cue_is_in_its_key_and_in_reach_and_loops_without_clipping_or_a_click(cue):
    key, shift = the_score().pieces[cue.mood].key, the_score().genres[cue.genre].shift
    pitches = [tone.pitch for tone in tones_of(cue)]
    assert {(pitch - shift - pitch_class(key)) % 12 for pitch in pitches} <= SCALES[key.split()[1]]
    assert 33 <= min(pitches) < max(pitches) <= 96
    sound = samples_of_cue(cue)
    assert max(numpy.abs(sound).max(), numpy.abs(last_chord(cue)).max()) < 0.6
    assert abs(sound[0] - sound[-1]) <= numpy.abs(numpy.diff(sound)).max()
    tenths = sound[: len(sound) // (RATE // 10) * (RATE // 10)].reshape(-1, RATE // 10)
    assert (numpy.sqrt((tenths**2).mean(axis=1)) < 0.003).mean() < 0.1


def test_a_genre_colours_a_piece():
    assert list(tones_of(Cue("calm", "horror"))) != list(tones_of(Cue("calm", "comedy")))
    assert {shot.music.genre for shot in film_of(the_marrow_job()).shots} == {"comedy"}


def test_the_music_changes_only_with_a_scene_or_a_turn_and_a_death_is_sad():
    shots = film_of(played("hidden-roles")).shots
    changes = [place for place, (one, two) in enumerate(pairwise(shots), 1) if one.music != two.music]
    assert len(changes) > 2
    for place in changes:
        since = next(before for before in [*reversed(changes), 0] if before < place)
        is_a_turn = shots[place].frame.effect or shots[place].frame.picture.grave
        assert is_a_turn or shots[place].scene != shots[since].scene or shots[since].frame.effect
    assert {shot.music.mood for shot in shots if shot.frame.picture.grave} == {"sad"}
