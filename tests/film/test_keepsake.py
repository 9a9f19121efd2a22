"""The keepsake, and offering it to the phones."""

from io import BytesIO

import pytest
from click.testing import CliRunner
from PIL import Image

from cinecore.app.common import premiere
from cinecore.app.server.rooms import room_of
from cinecore.cli import main
from cinecore.core.catalogue import NAMES
from cinecore.core.keepsakes import keepsake_of, swap
from cinecore.games.hidden_roles import Confide
from cinecore.media.film.keepsake import keepsake_png
from cinecore.script.screenplay import CutOptions
from tests.boards import Screen, guest
from tests.film.stage import film_of, played, two_hander
from tests.film.test_premiere import copy_of
from tests.games.hidden_roles.stage import dealt
from tests.script.nights import the_marrow_job
from tests.test_contract import hooks


def size_of(png):
    return Image.open(BytesIO(png)).size


def words_on(keepsake):
    return [line.text for lines in (keepsake.lines, *keepsake.set_ups.values()) for line in lines] + [keepsake.ending]


@pytest.mark.parametrize("game", NAMES)
def test_every_ending_gives_it_in_one_click(game):
    table = copy_of(played(game))
    screens = [Screen(table, page) for page in hooks(game).screens(table.view())]
    width, height = size_of(next(screen for screen in screens if screen.buttons("Keepsake")).download("Keepsake"))
    assert (width, height > 2 * width) == (1080, True)


def test_it_has_five_lines_a_reply_with_its_question_and_the_last_word():
    keepsake = keepsake_of(the_marrow_job(), CutOptions())
    asked = {line.text: [one.text for one in keepsake.set_ups[line.id]] for line in keepsake.lines}
    assert len(keepsake.lines) == 5
    assert asked["Middlemarch. It was just getting good."] == [
        "Forty-one pounds, Stanley. I read to it.",
        "What did you read?",
    ]
    assert keepsake.ending.startswith("That evening Edith puts it back")


def test_it_names_the_winner():
    table = played("cineplexity")
    [winner] = [honour.person.name for honour in keepsake_of(table, CutOptions()).honours if honour.is_a_win]
    assert keepsake_of(table, CutOptions()).ending.startswith(winner)


@pytest.mark.parametrize("game", ["hidden-roles", "cinemania"])
def test_only_the_directors_cut_can_have_a_secret_even_by_a_swap(game):
    table = copy_of(played(game))
    secret = next(line for line in film_of(table, "directors").script if line.secret and line.kind == "action")
    for cut in ("theatrical", "directors"):
        swap(table, keepsake_of(table, CutOptions(cut)).lines[0], secret)
        assert (secret.text in words_on(keepsake_of(table, CutOptions(cut)))) == (cut == "directors")


def test_an_aside_is_on_it_only_if_it_is_pinned_and_the_narrator_only_makes_up_three_lines():
    table = copy_of(played("hidden-roles"))
    table.play(Confide(by="Cy", text="I trust nobody at this table."))
    keepsake = keepsake_of(table, CutOptions("directors"))
    assert not any(line.secret for line in keepsake.lines)
    assert len(keepsake.lines) == 3
    aside = next(line for line in table.script("directors") if line.text == "I trust nobody at this table.")
    table.editor.pin(aside.id, "in")
    assert aside.text in words_on(keepsake_of(table, CutOptions("directors")))


def test_a_note_is_never_on_it_and_any_words_stay_words():
    table = two_hander(("Cy", '#panic("no") *$x$* <b>@a</b> \\ שלום 😀'), ("Ana", "x" * 900))
    table.note("The cook is in on it.")
    keepsake = keepsake_of(table, CutOptions("directors"))
    assert not any("cook" in words for words in words_on(keepsake))
    assert any("#panic" in words for words in words_on(keepsake))
    assert size_of(keepsake_png(keepsake))[0] == 1080


def test_a_game_that_has_only_just_begun_has_one_too(tmp_path):
    dealt(path=tmp_path / "night.cinecore").close()
    result = CliRunner().invoke(main, ["export", str(tmp_path / "night.cinecore"), "--format", "keepsake"])
    assert size_of(result.stdout_bytes)[0] == 1080


def test_the_director_swaps_a_line():
    table = copy_of(the_marrow_job())
    screen = Screen(table, premiere.draw)
    before = screen.download("Download the keepsake")
    screen.press("Swap a line")
    menu = next(one for one in screen.board if one.tag == "select" and "Middlemarch" in "".join(one.filled_as))
    other = [option.text for option in menu if option.tag == "option"][1]
    screen.fill(menu.attributes["data-input"], other)
    rows = [one.text for one in screen.board.styled("clip")]
    assert (other in rows, any("Middlemarch" in row for row in rows)) == (True, False)
    after = screen.download("Download the keepsake")
    assert after != before
    assert Screen(table, premiere.draw).download("Download the keepsake") == after  # in another tab
    table.editor.undo()
    assert screen.download("Download the keepsake") == before


def test_the_phones_have_it_only_while_it_is_offered():
    table = two_hander()
    laptop, phone = Screen(table, premiere.draw), guest(table, "Ana")
    assert "Save the keepsake" not in phone.board.text
    laptop.press("Offer it to the phones")
    assert phone.is_stale()
    assert "Save the keepsake" in phone.board.text
    assert room_of(table).offer.script.startswith(b"%PDF")
    laptop.press("Take it off the phones")
    assert "Save the keepsake" not in phone.board.text


def test_a_directors_cut_is_not_offered_during_a_game():
    table = dealt()
    laptop = Screen(table, premiere.draw)
    laptop.press("Cut: Director's Cut")
    laptop.connection.answer(laptop.click(laptop.button("Offer it to the phones").attributes["data-press"]))
    assert "gives its secrets away" in str(laptop.connection.tab.notice)
    assert room_of(table).on_offer(table) is None


def test_undoing_the_ending_takes_it_off_the_phones():
    table = played.__wrapped__("hidden-roles")
    Screen(table, premiere.draw).press("Offer it to the phones")
    assert room_of(table).on_offer(table)
    table.undo()
    assert room_of(table).on_offer(table) is None
