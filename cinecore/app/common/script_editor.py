"""Editing the script on the Script page."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import streamlit as st

from cinecore.app.common.script_room import own_key
from cinecore.app.widgets.basics import one_page_of, plain, plain_errors, tab_notes
from cinecore.basics.words import fold, joined
from cinecore.core.editing import Editor, Numbered
from cinecore.script.export import Script
from cinecore.script.lines import Line, Pin
from cinecore.script.parts import Part
from cinecore.script.private_notes import search
from cinecore.script.title_page import LONGEST_LOGLINE

LINES_A_PAGE = 25
KINDS = {"action": "Action or dialogue", "heading": "Scene heading", "transition": "Transition", "credit": "Credit"}

PINS: dict[Pin | None, str] = {"in": "pinned in", "out": "pinned out"}


def undo_button(editor: Editor) -> None:
    """Draw the button that takes the last edit back."""
    last = editor.next_undo
    if st.button(plain(f"Undo: {last}" if last else "Undo"), disabled=not last, key="undo edit"):
        _do(editor.undo)


def edit(editor: Editor, cut: str, part: Part) -> None:
    """List a cut's lines, with a search. The one that is clicked opens for editing."""
    lines = [each for each in editor.lines(cut) if part.holds(each.line)]
    wanted = fold(
        st.text_input("Search the script", type="search", placeholder="Words or a speaker", key=own_key("search"))
    )
    found = [at for at, (_, line) in enumerate(lines) if wanted in fold(line.on_one_row)]
    shown = one_page_of(found, LINES_A_PAGE, key=own_key(f"page of {wanted}"))
    if not lines:
        _insert(editor, 0)
    elif not found:
        st.caption("No line has that in it.")
    with st.container(gap="xxsmall", key="script-lines"):
        for at in shown:
            number, line = lines[at]
            is_open = st.session_state.get(own_key("open line")) == number
            choice = {own_key("open line"): None if is_open else number}
            st.button(_label(line), key=f"line {number}", type="tertiary", on_click=_keep, args=(choice,))
            if is_open:
                with st.container(border=True):
                    _line_form(editor, lines, at)


def _keep(choice: dict[str, Any]) -> None:
    st.session_state.update(choice)


def _label(line: Line) -> str:
    words = plain(" ".join(line.on_one_row[:240].split()))
    if line.kind == "heading":
        words = f"**{words}**"
    elif line.kind == "mark":
        words = f"🎬 {words}"
    if line.struck:
        return f"~~{words}~~ (struck)"
    states = joined(", ", "secret" if line.secret else "", "banter" if line.banter else "", PINS.get(line.pin))
    return f"{words} *({states})*" if states else words


def _fields(line: Line, bound: Callable[[str], dict[str, Any]] = lambda field: {}) -> dict[str, Any]:
    words: dict[str, Any] = {}
    if line.kind in ("action", "dialogue", "mark"):
        speaker, aside = st.columns(2)
        nobody = "Nobody: it is action"
        words["speaker"] = speaker.text_input("Speaker", line.speaker, placeholder=nobody, **bound("speaker"))
        words["aside"] = aside.text_input(
            "How it is said", line.aside, placeholder="whispering, O.S., V.O.", **bound("aside")
        )
    words["text"] = st.text_area("Words", "" if line.kind == "mark" else line.text, height=68, **bound("text"))
    return words


def _reword(editor: Editor, number: int, line: Line) -> None:
    """Not a form: a field is kept as soon as it is left, so that a click on another line loses nothing."""
    key = own_key(f"line {number} after {tab_notes().get('script edits')}")

    def keep() -> None:
        now = {field: st.session_state[f"{key} {field}"] for field in fields}
        with plain_errors():
            if now["text"] or line.kind != "mark":
                editor.reword(number, **now)

    fields = _fields(line, lambda field: {"key": f"{key} {field}", "on_change": keep})


def _line_form(editor: Editor, lines: list[Numbered], at: int) -> None:
    number, line = lines[at]

    # A line moves within its own Movie or game, and goes to another only with "Move to a Scene".
    first = at == 0 or lines[at - 1].line.reel != line.reel
    last = at == len(lines) - 1 or lines[at + 1].line.reel != line.reel
    _reword(editor, number, line)
    with st.container(horizontal=True, gap="xsmall"):
        st.button("Done", type="primary", on_click=_keep, args=({own_key("open line"): None},))
        if st.button("Move up", disabled=first):
            _do(lambda: editor.move_before(number, lines[at - 1].number))
        if st.button("Move down", disabled=last):
            _do(lambda: editor.move(number, lines[at + 1].number))
        with st.popover("Move to a Scene"), st.form(own_key(f"move {number}"), border=False):
            headings = [each for each in lines if each.line.kind == "heading"]
            # Numbered, since a menu cannot tell two equal headings apart.
            scenes = {each.number: f"{place}. {each.line.text}" for place, each in enumerate(headings, 1)}
            scene = st.selectbox("To the top of", list(scenes), format_func=scenes.__getitem__)
            if st.form_submit_button("Move", disabled=not scenes):
                _do(lambda: editor.move(number, scene))
        if st.button("Restore" if line.struck else "Strike"):
            _do(lambda: editor.strike(number, struck=not line.struck))
        if line.kind != "mark":
            _pins(editor, line)
            _audiences(editor, line)
        with st.popover("Insert after"):
            _insert(editor, number)
        with st.popover("Start a Scene here"), st.form(own_key(f"split {number}"), border=False):
            heading = st.text_input("Heading", placeholder="INT. CELLAR - NIGHT")
            if st.form_submit_button("Split the Scene"):
                _do(lambda: editor.insert_before(number, heading, kind="heading"))


def _pins(editor: Editor, line: Line) -> None:
    if line.pin:
        if st.button("Unpin"):
            _do(lambda: editor.pin(line.id, None))
        return
    if st.button("Pin in", help="The highlights and the trailer will have it."):
        _do(lambda: editor.pin(line.id, "in"))
    if st.button("Pin out", help="Only the full script will have it."):
        _do(lambda: editor.pin(line.id, "out"))


def _audiences(editor: Editor, line: Line) -> None:
    if line.kind in ("action", "dialogue") and st.button("Not banter" if line.banter else "Banter"):
        _do(lambda: editor.make_banter(line.id, banter=not line.banter))
    if not line.typed:
        return
    if st.button("Make it a note", help="It leaves the script and the log, and is kept for you alone."):
        _do(lambda: editor.make_note(line.id))
    if st.button("Make it public" if line.secret else "Make it a secret", help="A secret is in the Director's Cut."):
        _do(lambda: editor.make_secret(line.id, secret=not line.secret))


def _insert(editor: Editor, after: int) -> None:
    with st.form(own_key(f"insert {after} {editor.next_undo}"), border=False):
        kind: Any = st.selectbox("Kind", list(KINDS), format_func=KINDS.__getitem__)
        words = _fields(Line(kind="action", text=""))
        if st.form_submit_button("Insert", type="primary"):
            _do(lambda: editor.insert(after, kind=kind, **words))


def marks(editor: Editor, cut: str) -> None:
    """List the marked moments, each with a form to write it in."""
    lines = [each for each in editor.lines(cut) if not each.line.struck]
    places = [at for at, each in enumerate(lines) if each.line.kind == "mark"]
    if not places:
        st.info("No marks are waiting. During play, press M when something was good, and write it up here.")
    for at in places[:LINES_A_PAGE]:
        with st.container(border=True):
            _mark(editor, lines[at], [line for _, line in lines[:at] if line.kind != "mark"])


def _mark(editor: Editor, mark: Numbered, earlier: list[Line]) -> None:
    scene = next((line.text for line in reversed(earlier) if line.kind == "heading"), "The opening")
    st.markdown(f"**{plain(scene)}**")
    st.text("\n".join(line.on_one_row for line in earlier[-3:] if line.kind != "heading"))
    with st.form(own_key(f"mark {mark.number}"), border=False):
        words = _fields(mark.line)
        if st.form_submit_button("Write it in", type="primary"):
            _do(lambda: editor.reword(mark.number, **words))
    if st.button("Forget it", key=f"forget {mark.number}", type="tertiary"):
        _do(lambda: editor.strike(mark.number))


def notes(editor: Editor) -> None:
    """List the Director's notes, newest first, with a search. Each is kept as soon as it is left."""

    def keep(number: int, key: str) -> None:
        with plain_errors():
            editor.reword(number, st.session_state[key])

    kept = [note for _, note in editor.notes()][::-1]
    if not kept:
        st.info("There are no notes yet. During play, type // and a few words. They are in no script or export.")
        return
    wanted = st.text_input("Search the notes", type="search", key=own_key("search the notes"))
    found = search(kept, wanted)
    if not found:
        st.caption("No note has those words.")
    for note in one_page_of(found, LINES_A_PAGE, key=own_key(f"page of notes {wanted}")):
        with st.container(horizontal=True, vertical_alignment="bottom"):
            key, label = own_key(f"note {note.id} {note.text}"), plain(note.about or f"Night {note.night}")
            st.text_area(label, note.text, height="content", key=key, on_change=keep, args=(note.id, key))
            if st.button("Strike", key=f"strike {note.id}"):
                _do(partial(editor.strike, note.id))


def title_page(editor: Editor, script: Script, part: Part) -> None:
    """Draw the form for the title, the logline, the Director and a closing credit."""
    # A new form after each edit, so that a credit which has been added is not sent again.
    shown = (part, script.title, script.logline, script.director, tab_notes().get("script edits"))
    with st.form(own_key(f"title {shown}"), border=False):
        title = st.text_input("Title", script.title)
        logline = st.text_area("Logline", script.logline, height=68, max_chars=LONGEST_LOGLINE)
        director = st.text_input("Directed by", script.director)
        credit = st.text_area("Add to the closing credits", placeholder="Snacks by Di", height=68)
        if st.form_submit_button("Save", type="primary"):
            _do(lambda: _keep_title_page(editor, script, part, _TitlePage(title, logline, director, credit)))


class _TitlePage(NamedTuple):
    title: str
    logline: str
    director: str
    credit: str


def _keep_title_page(editor: Editor, script: Script, part: Part, typed: _TitlePage) -> None:
    lines = [line for _, line in editor.lines("directors") if part.holds(line)]
    reels = {line.reel for line in lines}
    reel = part.reel or (min(reels) if len(reels) == 1 else None)
    if typed.title != script.title:
        editor.set_title(typed.title, reel)
    if typed.logline != script.logline:
        editor.set_logline(typed.logline, reel)
    if typed.director != script.director:
        editor.set_director(typed.director)
    if typed.credit.strip():
        lines.sort(key=lambda line: (line.reel, line.night))
        editor.insert(lines[-1].id if lines else 0, typed.credit, kind="credit")


def _do(edit: Callable[[], object]) -> None:
    notes = tab_notes()
    with plain_errors():
        edit()
        notes["script edits"] = notes.get("script edits", 0) + 1  # the open line is read again
        st.rerun()
