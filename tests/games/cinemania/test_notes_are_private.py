"""Whatever the notes are, no word is lost, and none that is unmarked reaches the table."""

import re
from random import Random

import pytest

import cinecore
from cinecore import DIRECTOR
from cinecore.games.cinemania import Act, Cast, EndMovie, Movie, NextScene, Role, StartExtended, StartShooting, Tell
from cinecore.games.cinemania.movies.notes import Document
from cinecore.games.cinemania.movies.notes.marks import Marks
from cinecore.games.cinemania.rules.entrances import Enter
from cinecore.games.cinemania.rules.goals import MeetGoal
from cinecore.script.export import FORMATS
from tests.boards import guest
from tests.games.cinemania.notes import public, reading

# Each {o} becomes a word that may be open to the table, and each {s} a word that must not be.
STRUCTURE = [
    *("## Roles", "PCs:", "## NPCs", "**Extras**", "## Scenes", "Goals:", "Clues", "Handouts:", "Secrets:", "---"),
    *("### {o} (leading)", "- **{o}** (5) - is really {s}. {o} (spades)", "- {o} x3, and all are {s}", "- {o} ♦"),
    *("## Scene 2: {o} ({s})", "INT. {o} - DAY", "### {o}", "Pitch: {o}.", "Read aloud:\n> {o}.", "Description: {o}."),
    *("> [!read-aloud]\n> {o}. %%{s}%%", "{{{{descriptive\n{o}.\n}}}}", "Read aloud: {o} (GM: {s})."),
]
SECRETS = [
    *("It is all the work of {s}.", "\n> They will find {s}.", "> [!note] {s}\n> It is {s}.", "**The truth:** {s}"),
    *("Goal: find {s}", "Obstacles - the {s} (4), a {s}", "Clue: it is {s} (by {s}) diff 6", "Handout: {s}: {s}."),
    *("| a | b |\n|---|---|\n| {s} | {s} |", "```\nRead aloud: {s}\n```", "%%\n## Scene 9: {s}\n%%", "Secret: {s}"),
    *("{{{{note\n{s}\n}}}}", "Summary: it was {s}.", "It is [this](http://{s}.org), and ![{s}]({s}.png), or *{s}*."),
]


def notes(seed):
    chance, words = Random(seed), iter(range(10_000))
    forms = [chance.choice(chance.choice([STRUCTURE, SECRETS])) for _ in range(30)]
    text = "# A title\n" + "".join(form.format(o="{o}", s="{s}") + chance.choice(["\n", "\n\n"]) for form in forms)
    return re.sub("{([os])}", lambda kind: f"{'Open' if kind[1] == 'o' else 'Secret'}{next(words)}z", text)


def words_in(text, kind="(?:open|secret)"):
    return set(re.findall(rf"{kind}\d+z", text.lower()))


def all_that_the_table_gets(table):
    script = table.script(bloopers=True, totals=True)
    seen = [script.export(format).decode() for format in FORMATS if format != "pdf"]
    for viewer in (None, "Ana"):
        seen += [str(guest(table, viewer).nodes()), table.view(viewer).model_dump_json()]
    return "\n".join([*seen, str(table.next_undo)])


def played_through(movie):
    """Try every goal, obstacle and clue, well and badly, but tell none. Give all that the table got on the way."""
    movie = movie.model_copy(update={"roles": [*movie.roles, Role(name="A stand-in")]})
    table = cinecore.new("cinemania", ["Ana"], movie=movie, real_cards=True, seed=1)
    seen = [all_that_the_table_gets(table)]
    table.play(Cast(name="Ana", role=movie.roles[0].name))
    table.play(StartShooting())
    while True:
        view = table.view(DIRECTOR)
        moves = [Enter(name=name) for name in view.desk.absent]
        for goal in view.scene.goals:
            moves += [Act(by="Ana", doing=goal, card="2S"), StartExtended(by="Ana", goal=goal), MeetGoal(goal=goal)]
        moves += [Act(by="Ana", obstacle=obstacle, card="9S") for obstacle in view.scene.obstacles]
        moves += [Act(by="Ana", clue=clue, card=card) for clue in view.scene.clues for card in ("2S", "9S")]
        for move in moves:
            if not table.why_not(move):
                table.play(move)
        table.play(Tell(words="Secret0000z, by a slip."))
        table.undo()
        seen.append(all_that_the_table_gets(table))
        if not view.scenes_left:
            table.play(EndMovie())
            return "\n".join([*seen, all_that_the_table_gets(table)])
        table.play(NextScene())


def test_no_word_is_lost_and_none_that_is_unmarked_is_public():
    for seed in range(300):
        text = notes(seed)
        movie = reading(text).content
        assert words_in(movie.model_dump_json()) == words_in(text), text
        assert words_in(public(movie), "secret") == set(), text


@pytest.mark.parametrize("seed", range(12))
def test_a_phone_the_big_screen_and_the_theatrical_cut_get_only_what_the_preview_shows(seed):
    movie = reading(notes(seed)).content
    seen = words_in(played_through(movie))
    assert seen and seen <= words_in(public(movie), "open")


def test_a_leak_would_be_noticed():
    movie = Movie(title="X", scenes=[{"heading": "A", "description": "Secret1z", "notes": "Secret2z"}])
    assert words_in(played_through(movie)) == {"secret1z"}


def test_any_marks_lose_no_word_and_any_movie_laid_out_as_notes_is_itself():
    kinds = ["pitch", "aloud", "scene", "role", "feature_role", "extras", "ability", "goal", "clue", "handout", "note"]
    for seed in range(100):
        chance, text = Random(seed), notes(seed)
        switches = {name: chance.random() < 0.5 for name in ("quotations", "first_sentences", "first_paragraphs")}
        blocks = {chance.randrange(25): chance.choice([*kinds, "title"]) for _ in range(4)}
        movie = reading(text, blocks=blocks, level=chance.choice([0, 2, 3]), **switches).content
        assert words_in(movie.model_dump_json()) == words_in(text), (text, blocks, switches)
        laid_out = Document.of_movie("a.yaml", movie)
        assert laid_out.read(Marks()).reading.content == movie
        blocks = {chance.randrange(len(laid_out.shape.blocks)): chance.choice(kinds) for _ in range(4)}
        assert words_in(laid_out.read(Marks(blocks=blocks)).reading.content.model_dump_json()) == words_in(text)
