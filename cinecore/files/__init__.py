"""The base of every model, and users' files in and out: read as people type them, with errors that name the line."""

from cinecore.files.models import Content, Fault, Frozen, Model, Several, Whole, build, choice, distinct
from cinecore.files.source import Source
from cinecore.files.yaml_file import dump, load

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
