"""Final Draft's XML."""

import re
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from cinecore.script.elements import elements
from cinecore.script.screenplay import Screenplay

ROWS_ABOVE_THE_TITLE = 16

_TYPES = {"heading": "Scene Heading", "transition": "Transition", "dialogue": "Dialogue"}
_SECRET = {"Style": "Bold", "Background": "#FBFBEDEDC8C8"}
_FORBIDDEN = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write(script: Screenplay) -> str:
    """Write a screenplay as Final Draft's XML."""
    root = Element("FinalDraft", DocumentType="Script", Template="No", Version="1")
    content = SubElement(root, "Content")
    for line in elements(script):
        if line.kind == "dialogue":
            _paragraph(content, line.cue, Type="Character")
        if line.aside:
            _paragraph(content, f"({line.aside})", Type="Parenthetical")
        centred = {"Alignment": "Center"} if line.kind == "credit" else {}
        words = _paragraph(content, line.text, Type=_TYPES.get(line.kind, "Action"), **centred)
        if line.label:
            words.attrib |= _SECRET
    page = SubElement(SubElement(root, "TitlePage"), "Content")
    logline = [script.logline, ""] if script.logline else []
    for text in (*[""] * ROWS_ABOVE_THE_TITLE, script.title.upper(), "", *logline, *script.billing, "", *script.cast):
        _paragraph(page, text, Alignment="Center")
    indent(root)
    return f'<?xml version="1.0" encoding="UTF-8" standalone="no" ?>\n{tostring(root, "unicode")}\n'


def _paragraph(parent: Element, text: str, **attributes: str) -> Element:
    words = SubElement(SubElement(parent, "Paragraph", attributes), "Text")
    words.text = _FORBIDDEN.sub("", text)
    return words
