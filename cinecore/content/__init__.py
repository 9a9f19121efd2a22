"""The base of every model, and users' files in and out: read as people type them, with errors that name the line."""

from cinecore.content.files import dump, load
from cinecore.content.models import Content, Fault, Frozen, Model, Several, Whole, build, choice, distinct
from cinecore.content.source import Source

__all__ = [
    "Content",
    "Fault",
    "Frozen",
    "Model",
    "Several",
    "Source",
    "Whole",
    "build",
    "choice",
    "distinct",
    "dump",
    "load",
]
