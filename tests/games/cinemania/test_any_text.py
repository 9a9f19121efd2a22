"""Whatever is typed into a Movie, it plays."""

import pytest

import cinecore
from cinecore.basics.chance import Random
from cinecore.basics.words import one_line
from cinecore.core.catalogue import find_game
from cinecore.games.cinemania import (
    Act,
    Cast,
    EndMovie,
    Movie,
    NextScene,
    Oppose,
    PlayFaceDown,
    RevealClue,
    StartShooting,
)
from cinecore.games.cinemania.rules.bots.shooting import Banter
from cinecore.games.cinemania.rules.goals import MeetGoal, TellGoal, TellObstacle
from cinecore.games.cinemania.rules.handouts import ShowHandout
from cinecore.games.cinemania.rules.telling import Tell
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen, guest
from tests.games.cinemania.stage import on_set
from tests.support import refused

AWKWARD = [
    *(".", "...", "... (7)", ". .", "…", "?", "(7)", "-", "''", '""', "“.”", "()", "*", "#", "\\", "\\1", "0", "%s"),
    *("{", "}", "{who}", "{obstacles}", "[[", "//", "<b>", "The", "the ", "A", "I", "to", "try to .", "ly", "un"),
    *("ß", "İ", "\u0301", "\u200b", "🎬", "家。", "שלום", "w" * 110, "Ana", "The Director", "", " ", "\n", "\x01"),
]


def movie_of(text):
    """A Movie that has what `text` gives in every field. Names must differ, so some have a mark added."""

    def name(mark=""):
        return one_line(text())[:110] + mark or "x"

    def part(mark):
        words = {key: text() for key in ("short", "description", "notes")}
        return {"name": name(mark), **words, "abilities": [{"name": name(), "suit": "spades"}]}

    def scene(cast):
        words = {key: text() for key in ("description", "notes")}
        lists = {key: [text()] for key in ("goals", "obstacles", "clues")}
        return {"heading": name(), **words, **lists, "cast": cast, "handouts": [{"title": text(), "text": name()}]}

    feature = part("")
    return Movie(
        title=name(),
        **{key: text() for key in ("genre", "pitch", "notes")},
        trump_suits={"hearts": name()},
        roles=[part(".,") | {"types": [name()]}, part(",,")],
        feature_roles=[feature],
        extras=[{"name": name(), "count": 2, "notes": text()}],
        scenes=[scene([feature["name"]]), scene(None)],
    )


def play_through(movie):
    table = cinecore.new("cinemania", ["Ana", "Bo"], seed=1, movie=movie, real_cards=True)
    for name, role in zip(table.players, movie.roles, strict=True):
        table.play(Cast(name=name, role=role.name, chips=1))
    table.play(StartShooting())
    view = table.view(cinecore.DIRECTOR)
    scene, rival = view.scene, view.features[0].name
    goal, obstacle, clue = ("".join(lines) for lines in (scene.goals, scene.obstacles, scene.clues))
    tried = {"by": "Ana", "ability": movie.roles[0].abilities[0].name, "doing": goal, "obstacle": obstacle}
    for move in (
        Act(card="9C", clue=clue, **tried),
        *(TellGoal(goal=one) for one in scene.goals),
        Oppose(rival=rival, clue=clue, **tried),
        PlayFaceDown(by="Ana", card="9C"),
        PlayFaceDown(by=rival, card="2C"),
        *(TellObstacle(obstacle=one) for one in scene.obstacles),
        Act(card="2C", extra=movie.extras[0].name, **tried),
        Act(by="Bo", card="9C", obstacle=obstacle),
        *(MeetGoal(goal=one) for one in scene.goals),
        *(RevealClue(clue=one, to=to) for one in scene.clues for to in ("Bo", "")),
        ShowHandout(handout=scene.handouts[0]),
        *([Tell(words=scene.notes)] if scene.notes else []),
    ):
        table.play(move)
    for screen in (Screen(table, draw), guest(table), guest(table, "Bo")):
        screen.nodes()
    table.play(NextScene())
    table.play(EndMovie())
    return str(table.script("directors"))


@pytest.mark.parametrize("text", AWKWARD, ids=lambda text: ascii(text[:12]))
def test_any_text_in_every_field_plays(text):
    assert "THE END" in play_through(movie_of(lambda: text))


@pytest.mark.parametrize("seed", range(8))
def test_any_mixture_of_texts_plays_by_hand_and_with_bots(seed):
    rng = Random(seed)
    movie = movie_of(lambda: rng.choice(["", " "]).join(rng.sample(AWKWARD, rng.randint(1, 3))))
    assert "THE END" in play_through(movie)
    table = cinecore.new("cinemania", ["Ana", "Bo"], seed=seed, movie=movie)
    while table.view().phase != "wrap":
        table.play(find_game("cinemania").bot(table.view, rng))


@pytest.mark.parametrize("obstacle", [".", "...", "... (7)"])
def test_an_obstacle_of_dots_is_told_as_it_was_typed(obstacle):
    movie = Movie(title="T", roles=["A", "B", "C"], scenes=[{"heading": "INT. HALL", "obstacles": [obstacle]}])
    table = cinecore.new("cinemania", ["Ana"], seed=1, movie=movie)
    table.play(Cast(name="Ana", role="A", chips=1))
    table.play(StartShooting())
    table.play(TellObstacle(obstacle=obstacle))
    assert table.script().lines[-1].event.obstacle == obstacle.removesuffix(" (7)")


def test_a_bots_remark_needs_a_mood_that_has_lines_and_someone_to_make_it():
    table = on_set()
    refused(table, Banter(by="Ana", mood="cross"), 'no lines for the mood "cross"; it can be pleased, worried')
    assert "Nobody" in table.why_not(Banter(by="Nobody", mood="pleased"))
    table.play(Banter(by="Ana", mood="pleased"))
