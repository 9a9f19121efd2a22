"""Files as people really save them."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cinecore
from cinecore.app.board.tab import MAX_CLICKS_A_SECOND, Tab
from cinecore.app.server.clicks import Click, Control
from cinecore.basics.errors import BadFile
from cinecore.basics.words import MAX_NAME, fold, one_line
from cinecore.core.catalogue import kinds_of_file
from cinecore.files import Source, build, dump, yaml_file
from cinecore.files.check import understand
from cinecore.games.cinemania import Movie
from cinecore.games.cinemania.screens.library import MOVIES
from cinecore.games.cinemania.screens.preparing.drafts import MovieDraft
from tests.support import NOSFERATU

CLEAN = """\
title: "Café: the Movie"
scene_healing: 1
roles:
  - name: Zoë
    types: ["spy, retired", villain]
    abilities:
      - {name: Pistol, suit: diamonds}
"""
SPELLINGS = {
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-32": CLEAN.encode("utf-32"),
    "UTF-8 with a mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "tabs": CLEAN.replace("  ", "\t").encode(),
    "curly quotes": re.sub(r'"(.*?)"', r"“\1”", CLEAN).encode(),
    "non-breaking spaces": CLEAN.replace(" ", "\xa0").encode(),
    "keys in any case": CLEAN.replace("scene_healing", "Scene Healing").replace("name", "NAME").encode(),
    "numbers in quotes": CLEAN.replace("1", "'1'").encode(),
    "decomposed accents": CLEAN.replace("ë", "e\u0308").encode(),
    "a Markdown fence": f"```yaml\n{CLEAN}```\n".encode(),
    "document marks": f"---\n{CLEAN}...\n---\n".encode(),
}


def read(text):
    return understand(Source.of("movie.yml", text if isinstance(text, bytes) else text.encode()), kinds_of_file).content


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_it_reads_like_a_clean_file(spelling):
    movie = read(SPELLINGS[spelling])
    assert movie.model_dump() == read(CLEAN).model_dump()
    assert (movie.title, movie.roles[0].types) == ("Café: the Movie", ["spy, retired", "villain"])


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("", "1: the file is empty"),
        ("title: X\nroles:\n  - name: Agent #7", "3: text holding a # needs quotes"),
        ("title: X\nTitle: Y", '2: "Title" appears twice'),
        ("title: X\n---\ntitle: Y", "3: a second document"),
        ("title: X\nroles:\n  -\n  - kind: leading", '4: "name" is missing'),
        ("title: X\nextras:\n  - name: Rats\n    count: 0", '4: "count" must be at least 1'),
        ("title: X\nroles:\n  - name: A\n    kind: boss", "4: \"kind\" must be 'leading' or 'supporting'"),
        ("title: !!python/object/apply:os.getcwd []", "1: text that starts with ! needs quotes"),
        ('title: X\npitch: "open\ngenre: Y', "2: a quote is opened and never closed"),
        (CLEAN.encode("utf-16-be"), "1: this is not readable text; save the file as UTF-8"),
        ("flaws:\n  - {name: Shy, amount: -1}", '2: an amount needs "applies_to"'),
        ("title: " + "x" * 121, '1: "title" is longer than 120'),
        ("title: " + "[" * 100_000, "1: lists and keys are nested more than 20 deep"),
        ("#" * 10_000_001, "1: the file is larger than 10 MB"),
        (
            "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "14: the file holds",
        ),
    ],
    ids=range(15),
)
def test_what_is_unclear_or_too_much_is_refused_with_its_line(text, fault):
    with pytest.raises(BadFile, match=re.escape(f"movie.yml:{fault}")):
        read(text)


@given(st.text(st.characters(codec="utf-8", categories=["L", "N", "P", "S"]) | st.sampled_from(" \n#")))
def test_unicode_is_never_taken_for_anything_else(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-32"):
        source = Source.of("any.txt", text.encode(encoding))
        assert (source.text, source.doubts) == (text, ())


TRAPS = [
    "null",
    "~",
    "No",
    "007",
    ": ",
    " #7",
    "- ",
    "“",
    "”",
    "‘",
    "’",
    "'",
    '"',
    "\t",
    "\n",
    "\u202f",
    "\u200b",
    "\\",
    "&a",
    "*a",
    ", ",
    "• ",
    "1. ",
    " #B",
    "a few words that will fill up a line ",
    "x" * 70 + " ",
]
texts = st.lists(st.sampled_from(TRAPS) | st.text(max_size=4), max_size=6).map("".join)
names = texts.filter(lambda text: 0 < len(one_line(text)) <= MAX_NAME)


def some(row, key="name"):
    return st.lists(st.fixed_dictionaries(row), max_size=3, unique_by=lambda made: fold(one_line(made[key])))


abilities = some({"name": names, "suit": st.sampled_from([None, "clubs"]), "damage": st.none() | st.integers(1, 9)})
forms = st.fixed_dictionaries(
    {
        "title": names,
        "pitch": texts,
        "trump_suits": st.fixed_dictionaries({"hearts": names}),
        "roles": some(
            {"name": names, "description": texts, "types": st.lists(names, max_size=2), "abilities": abilities}
        ),
        "scenes": some({"heading": names, "goals": st.lists(texts, max_size=2)}, "heading"),
    }
)


@given(forms)
def test_whatever_the_form_saves_loads_back_equal(form):
    movie = build(Movie, form)
    reading = yaml_file.read(Movie, Source.of("movie.yaml", dump(movie).encode()))
    assert (reading.content.model_dump(), reading.doubts) == (movie.model_dump(), ())


WORDS = [
    "title: ",
    "roles:",
    "name: ",
    "abilities: ",
    "suit: ",
    "trump_suits: ",
    "<<: ",
    "\n",
    "\n  ",
    *"[]{},?!|>%@",
    *TRAPS,
]


@given(st.binary(max_size=40) | st.lists(st.sampled_from(WORDS), max_size=25).map("".join))
def test_no_text_crashes_the_reader(text):
    try:
        assert read(text).model_dump_json()
    except BadFile as fault:
        assert re.match(r"movie\.yml:\d+: \S", str(fault))


def test_a_movie_made_in_python_is_as_lenient_and_as_plain():
    movie = Movie(title="X", trump_suits={"♦": "Muscle"}, roles=[{"name": "A", "abilities": [{"Fists": "muscle"}]}])
    assert movie.roles[0].abilities[0].suit == "diamonds"
    with pytest.raises(cinecore.CinecoreError, match='did you mean "roles"'):
        Movie(title="X", rols=[])


def test_a_file_changed_by_hand_is_not_overwritten_by_the_form():
    movie = Movie.load(NOSFERATU)
    path = MOVIES.add(movie.title, movie)
    MovieDraft.of(path, movie).data["genre"] = "Comedy"
    path.write_text("title: By hand", encoding="utf-8")
    draft = MovieDraft.of(path, Movie.load(path))
    with pytest.raises(cinecore.Refused, match="changed since you began"):
        draft.save()
    assert Movie.load(path).title == "By hand"
    draft.save(overwrite=True)
    assert Movie.load(path).genre == "Comedy"


def test_the_limits_of_a_table():
    with pytest.raises(cinecore.Refused, match="at most 500"):
        cinecore.new("cinemania", [f"Player {n}" for n in range(100_000)])
    with pytest.raises(cinecore.Refused, match="longer than 10,000"):
        cinecore.new("cinemania", ["Ana"]).say("Ana", "x" * 10_001)


def test_a_phone_cannot_flood_the_table(monkeypatch):
    monkeypatch.setattr("cinecore.app.board.tab.time.monotonic", lambda: 1.0)
    heard = []
    tab, table = Tab(limited=True), cinecore.new("studio13")
    drawing = tab.drew({"Buzz": Control(heard.append)}).number
    on_screen = {"connection": tab.name, "drawing": drawing, "seen": 0, "stamp": table.save.header.stamp}
    for number in (*range(1, 50), 49):
        tab.receive(Click(sender="a", number=number, control="Buzz", **on_screen), table, "Ana")
    assert (len(heard), tab.notice) == (MAX_CLICKS_A_SECOND, "That is too fast; try again.")


def test_a_new_movies_first_title_names_its_file():
    movie = Movie(title="Untitled")
    draft = MovieDraft.of(MOVIES.add(movie.title, movie), movie)
    draft.data["title"] = "Moon Heist"
    assert [draft.save()] == list(MOVIES.own.iterdir()) == [MOVIES.own / "moon-heist.yaml"]
