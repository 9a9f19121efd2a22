import pytest
from hypothesis import given
from hypothesis import strategies as st
from screenplain.types import Action, Dialog, Slug

from cinecore.basics.words import one_line, tidy
from cinecore.script.export import Script
from cinecore.script.lines import Line
from tests.support import read_fountain, speeches, words_of

TRAPS = "* ** _ __ /* */ [[ ]] ! # . > < @ = === ~ ( ) ^ \\ INT. EXT TO: Title: a B 7 é 中文 😀"
pieces = st.sampled_from([*TRAPS.split(), " ", "\n", "\n\n"]) | st.characters(exclude_categories=["C", "Z"])
texts = st.lists(pieces, min_size=1, max_size=8).map("".join).map(tidy).filter(bool)
names = texts.map(one_line).filter(lambda name: name.replace("^", "").strip())


def fountain(*lines, title="Test"):
    return Script(title=title, cast=["Ana as Ellen"], lines=lines).export("fountain").decode()


def rows(text):
    return [row.strip() for row in text.split("\n")]


@given(st.lists(st.tuples(names, names | st.just(""), texts), min_size=1, max_size=4))
def test_any_speech_comes_back_from_the_same_speaker(said):
    text = fountain(*(Line(kind="dialogue", speaker=name, aside=aside, text=words) for name, aside, words in said))
    expected = [(name.upper().replace("^", "").strip(), rows(words)) for name, _, words in said]
    assert [(name, rows(words)) for name, words in speeches(text)] == expected


@given(st.lists(texts, min_size=1, max_size=4))
def test_any_action_comes_back_as_action(actions):
    read = list(read_fountain(fountain(*(Line(kind="action", text=text) for text in actions))))
    assert all(isinstance(part, Action) and not part.centered for part in read)
    assert [[words_of(row) for row in part.lines] for part in read] == list(map(rows, actions))


@given(names, names)
def test_any_heading_is_a_heading_and_any_title_a_title(heading, title):
    read = read_fountain(
        fountain(Line(kind="heading", text=heading), Line(kind="dialogue", speaker="A", text="b"), title=title)
    )
    assert [type(part) for part in read] == [Slug, Dialog]
    assert words_of(next(iter(read)).line).endswith(heading.upper())
    assert [words_of(row) for row in read.get_rich_attribute("Title")] == [title]


def test_even_one_underscore_has_its_hair_space():
    text = fountain(Line(kind="dialogue", speaker="Moth_Man", text="Call me moth_"), Line(kind="action", text="An a_b"))
    assert text.count("_") == text.count("_\u200a") == 3


@pytest.mark.parametrize("words", ["...well.", "!!!", "#1 fan", "> 3", "@home", "= 4"])
def test_a_speech_that_no_parser_misreads_has_no_joiner(words):
    assert fountain(Line(kind="dialogue", speaker="Ana", text=words)).endswith(f"@ANA\n{words}\n")


@pytest.mark.parametrize("words", ["~ish", "(or not)"])
def test_a_speech_is_not_taken_for_a_lyric_or_a_parenthetical(words):
    assert fountain(Line(kind="dialogue", speaker="Ana", text=words)).endswith(f"@ANA\n\u2060{words}\n")


@pytest.mark.parametrize(
    ("heading", "written"),
    [
        ("église", ".ÉGLISE"),
        ("Нат. поле", ".НАТ. ПОЛЕ"),
        ("בית", ".בית"),
        ("教堂", "INT. 教堂"),
        ("Key of C#", ".KEY OF C#"),
    ],
)
def test_a_heading_is_forced_in_any_alphabet_but_cjk(heading, written):
    assert fountain(Line(kind="heading", text=heading)).endswith(f"\n\n{written}\n")


def test_action_is_not_taken_for_a_transition_in_the_middle_of_a_row():
    assert fountain(Line(kind="action", text="It says GO TO: jail")).endswith("\nIt says GO TO\u2060: jail\n")
