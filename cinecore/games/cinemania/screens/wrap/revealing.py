"""At the wrap: ticking the notes and the unfound clues that the Director's Cut is to reveal."""

from functools import partial
from itertools import groupby

from cinecore.app.board import Board
from cinecore.basics.words import counted, shortened
from cinecore.games.cinemania.rules.view import View
from cinecore.games.cinemania.truths import reveal, revealed, untold

OPEN = "choosing what to reveal"
ON_A_PAGE = 30


def truths(board: Board[View]) -> None:
    """Draw the offer, and once it is taken up, a tick box for each note and clue. The table may see this screen."""
    save = board.table.save
    offered = board.remembered("untold", (save.typed_notes(), save.header.settled), lambda _: untold(save))
    if not offered:
        return
    board.tab.peeks.add(OPEN)
    board.lasting("the truths", board.view.reel, [OPEN])
    with board.box("panel truths", "The truth behind the story"):
        with board.box("row"):
            board.text("The truth behind the story", "strong")
            is_open = board.toggle("Choose what the Director's Cut reveals", name=OPEN, style="toggle tiny")
        if not is_open:
            return
        ticked = revealed(save)
        board.text(f"{counted(len(ticked), 'secret')} revealed. Each appears in its Scene.", "small soft")
        page = board.one_page_of(untold(save), ON_A_PAGE, "Page of secrets")
        for about, its_own in groupby(page, key=lambda truth: truth.about):
            board.text(about, "label")
            for truth in its_own:
                words = f"Untold clue: {truth.words}" if truth.is_a_clue else truth.words
                is_ticked = truth.source in ticked and not ticked[truth.source].struck
                flip = partial(reveal, save, truth, shown=not is_ticked)
                board.button(words, flip, name=f"Reveal: {shortened(words, 60)}", style="toggle", pressed=is_ticked)
