"""What the import rules cannot see: names in strings, loose modules, and methods that nothing describes."""

import inspect
import re
from importlib import import_module
from pkgutil import walk_packages

import pytest

from cinecore.core.catalogue import GAMES_FOLDER, NAMES, find_game
from cinecore.files.paths import app_folder
from cinecore.script.events import Event

PACKAGE = GAMES_FOLDER.parent
# `cinecore.lab` is a promised name, and an upgrade describes what an old release wrote without importing any game.
EXCEPTIONS = {PACKAGE / "lab.py", *(PACKAGE / "storage" / "journal").glob("format_*.py")}


def shared_files():
    files = [app_folder() / "app.py", *(app_folder() / "pages" / "common").glob("*.py")]
    files += [path for kind in ("py", "js", "css", "typ") for path in PACKAGE.rglob(f"*.{kind}")]
    return [path for path in files if GAMES_FOLDER not in path.parents and path not in EXCEPTIONS]


@pytest.mark.parametrize("name", NAMES)
def test_nothing_outside_a_games_folder_names_it_or_looks_for_one_of_its_events(name):
    game = find_game(name)
    its_name = re.sub(r"\W+|(?<=[a-z])(?=\d)", ".?", name)
    own = [
        what
        for what, kind in game.events.items()
        if kind.__base__.kind() != what and kind.__module__ != Event.__module__
    ]
    pattern = re.compile(rf"(?i:{its_name})|\.what\b.*\"({'|'.join(own)})\"")
    assert pattern.search(game.title) and pattern.search(f'event.what == "{own[0]}"')
    assert [path.name for path in shared_files() if pattern.search(path.read_text(encoding="utf-8"))] == []


def test_at_most_four_modules_lie_loose():
    assert len(list(PACKAGE.glob("*.py"))) <= 4


def test_a_public_method_has_a_docstring_or_overrides_one_that_has():
    """Ruff cannot tell an override, so it leaves these two folders to this test."""
    found = [one.name for part in ("core", "games") for one in walk_packages([PACKAGE / part], f"cinecore.{part}.")]
    bare = [
        f"{kind.__name__}.{name}"
        for module in map(import_module, found)
        for kind in vars(module).values()
        if isinstance(kind, type) and kind.__module__ == module.__name__ and not kind.__name__.startswith("_")
        for name, member in vars(kind).items()
        if not name.startswith("_") and (inspect.isfunction(member) or isinstance(member, property))
        if name not in getattr(kind, "__dataclass_fields__", ()) and not inspect.getdoc(getattr(kind, name))
    ]
    assert (len(found) > 100, bare) == (True, [])
