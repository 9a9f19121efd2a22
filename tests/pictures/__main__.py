"""Retake the pictures in docs/: `python -m tests.pictures`, or only some with first_night, own_notes or reference."""

import sys
from importlib import import_module

for part in sys.argv[1:] or ("first_night", "own_notes", "reference"):
    import_module(f"tests.pictures.{part}").main()
