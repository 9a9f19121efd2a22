"""What the table would hear if the Director told it a block of the notes."""

from cinecore.basics.errors import Refused
from cinecore.files.markdown import Block
from cinecore.games.cinemania.movies.notes import labels, phrases
from cinecore.games.cinemania.movies.notes.marks import AIMS
from cinecore.games.cinemania.movies.shorthand import read_rated


def words_to_tell(block: Block) -> str:
    """Give a block's words without its label, its comments, its difficulty or any secret that is labelled within it."""
    if block.shape in ("heading", "property") or block.words.endswith(":"):
        return ""
    if block.shape == "code":
        return labels.without_secrets(block.text.strip())
    label = labels.label_of(block)
    if label is None:
        return labels.without_secrets(block.words)
    if label.kind == "aloud":
        return labels.without_directions(label.value)
    if label.kind not in AIMS:
        return labels.without_secrets(label.value)
    try:
        return read_rated(phrases.read_aim(label.value, label.meaning)[0]).words
    except Refused:
        return ""
