"""The offer of one line at the end of a fight or of a story. The narrator draws no conclusion of its own."""

from functools import partial

from cinecore.app.board.board import Board
from cinecore.app.board.boom import THE_DIRECTOR
from cinecore.app.server.clicks import Click

_SKIPPED = "skipped the last word"


def last_word(board: Board) -> None:
    """Draw the question, with a line to type in and a key for the boom mic, until it is answered or passed by."""

    def write(click: Click) -> None:
        board.table.jot(click.value, *click.answers, last_word=True)

    question = board.table.save.open_question()
    board.lasting("the last word", question, [_SKIPPED])
    if not question or board.choices.get(_SKIPPED):
        return
    with board.box("last-word", "The last word"):
        board.text(question, "strong grow")
        board.button("Skip", partial(board.choices.update, {_SKIPPED: True}), name="Skip the last word", style="tiny")
        board.ask(question, write, hint="One line, in your own words")
        board.last_word_key(THE_DIRECTOR)
