"""The PDF in alphabets other than English."""

import io

import pytest
import typst
from pypdf import PdfReader

from cinecore.script.export import Script
from cinecore.script.formats.wrapping import wrap
from cinecore.script.lines import Line


def test_a_vietnamese_letter_comes_whole_from_a_font_that_has_it(monkeypatch):
    monkeypatch.setattr("cinecore.script.paper.typeset._fonts", lambda: typst.Fonts(include_system_fonts=False))
    pdf, runs = Script(title="T", lines=[Line(kind="action", text="Tiếng Việt")]).export("pdf"), {}

    def note(text, cm, tm, font, size):
        if text.strip():
            runs[text.strip()] = font["/BaseFont"]

    PdfReader(io.BytesIO(pdf)).pages[1].extract_text(visitor_text=note)
    assert list(runs) == ["Ti", "ế", "ng Việt"]
    assert "Libertinus" in runs["ế"]


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("一二三四五，六", ["一二三四", "五，六"]),
        ("一二三四。」五", ["一二三", "四。」五"]),
        ("一二三四「五」", ["一二三四", "「五」"]),
        ("，" * 7, ["，" * 5, "，" * 2]),
    ],
)
def test_a_chinese_row_neither_starts_with_a_comma_nor_ends_with_an_opening_quote(text, rows):
    assert wrap(text, 9) == rows
