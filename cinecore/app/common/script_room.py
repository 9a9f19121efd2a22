"""The Script page: which script, its downloads, and the jobs that can be done on it."""

from collections.abc import Callable
from functools import partial

from cinecore.app.board import Board
from cinecore.app.board.open_line import keep_open_line
from cinecore.app.common import script_editor, script_reader
from cinecore.app.common.printouts import choose_paper, download_pdf, font_warning_sign, printout_cards
from cinecore.app.common.recordings import recordings
from cinecore.app.common.save_banner import summary_of
from cinecore.app.screens import screens
from cinecore.script.export import Script
from cinecore.script.parts import Part
from cinecore.script.screenplay import CUTS, LENGTHS, CutOptions, file_stem

OTHER_FORMATS = {
    "fountain": "Fountain",
    "fdx": "Final Draft",
    "md": "Markdown",
    "txt": "Text",
    "csv": "Log as CSV",
    "json": "Log as JSON",
}
JOBS = ("Read", "Edit", "Marks", "Recordings", "Notes", "Title and credits", "Print-outs")
_CUTS_HAVE = {"theatrical": "What the table saw.", "directors": "With every secret."}


def draw(board: Board) -> None:
    """Draw the whole page."""
    with board.box("script-room"):
        with board.box("panel", "Which script"):
            first = board.box("column")
            options = _choose(board)
            paper = choose_paper(board)
            newest = partial(_newest, board, options)
            with first:
                download_pdf(board, "Download the PDF", partial(_pdf, newest, paper), "primary large")
                font_warning_sign(board)
            with board.box("row", "Other formats"):
                for extension, name in OTHER_FORMATS.items():
                    board.download(name, partial(_export, newest, extension), style="tiny")
        with board.box("script"):
            with board.box("row"):
                job = board.pills("Job", JOBS, style="tabs grow")
                script_editor.undo_button(board)
            _job(board, job, options, paper)
        board.image(summary_of(board.table).poster, "", "one-sheet")


def _job(board: Board, job: str, options: CutOptions, paper: str) -> None:
    part = Part(options.reel, options.night)
    if job == "Read":
        script_reader.read(board, _script(board, options))
    elif job == "Edit":
        script_editor.edit(board, options.cut, part)
    elif job == "Marks":
        script_editor.marks(board, options.cut)
    elif job == "Recordings":
        recordings(board, options.cut, partial(_newest, board, options))
    elif job == "Notes":
        script_editor.notes(board)
    elif job == "Title and credits":
        script_editor.title_page(board, _script(board, options), part)
    else:
        printout_cards(board, screens(board.table.game).printouts, paper)


def _choose(board: Board) -> CutOptions:
    cut = board.pills("Cut", CUTS)
    board.text(_CUTS_HAVE[cut], "small soft")
    length = board.pills("Length", LENGTHS)
    board.text("Highlights are about a quarter, and the trailer is about a page.", "small soft")
    part = _choose_part(board, cut)
    with board.box("row"):
        totals, bloopers = board.toggle("Totals and chips"), board.toggle("Blooper reel")
        banter = board.toggle("Table banter", True)
    return CutOptions(cut, length, part.reel, part.night, totals, bloopers, banter)


def _choose_part(board: Board, cut: str) -> Part:
    save = board.table.save
    parts = board.remembered("parts", save.header.stamp, lambda _: save.parts())
    if len(parts) == 1:
        return Part()
    usual = Part()
    if cut == "directors" and not save.has_ended and any(line.secret for line in script_editor.lines_of(board, cut)):
        usual = Part(reel=save.last_finished)  # reading out the last game must not give away the one just dealt
    # A part is remembered as itself, since a new title changes its name.
    wanted = board.choices.get("chosen part", usual)
    if (name := board.choices.pop("Part", None)) in parts:
        wanted = board.choices["chosen part"] = parts[name]
    return parts[board.select("Part", list(parts), next((name for name in parts if parts[name] == wanted), None))]


def _script(board: Board, options: CutOptions) -> Script:
    save = board.table.save
    return board.remembered("script", (save.edition, options), lambda _: save.script(options))


def _newest(board: Board, options: CutOptions) -> Script:
    """Give the script for a download, with whatever was still being typed."""
    keep_open_line(board)
    return _script(board, options)


def _export(newest: Callable[[], Script], extension: str) -> tuple[bytes, str]:
    script = newest()
    return script.export(extension), f"{file_stem(script)}.{extension}"


def _pdf(newest: Callable[[], Script], paper: str) -> tuple[bytes, str, str]:
    script = newest()
    return script.export("pdf", paper=paper), file_stem(script), str(script)
