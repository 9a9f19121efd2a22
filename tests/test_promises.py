"""What has been released keeps working. Lines are only ever added to public.txt, and its saves are never replaced."""

import inspect
import json
import shutil
from hashlib import sha256
from importlib import import_module

import pytest
from pydantic import BaseModel

import cinecore
from app import COMMON, GAMES, UNLISTED
from cinecore.basics.chance import Random
from cinecore.cli import main
from cinecore.core.boom import Boom
from cinecore.core.catalogue import NAMES, find_game, kinds_of_file
from cinecore.core.editing import Editor
from cinecore.core.filming import film_of
from cinecore.files import Source
from cinecore.files.check import understand
from cinecore.script.export import FORMATS
from tests.support import DATA, state_of, within

MODULES = ["cinecore", "cinecore.lab", *(f"cinecore.games.{name.replace('-', '_')}" for name in NAMES)]


def described(name, thing):
    """A line for each field, method and argument. An argument's line holds its place, and whether it is needed."""
    yield name
    if isinstance(thing, type) and issubclass(thing, BaseModel):
        yield from (f"{name}.{key}{' (required)' * field.is_required()}" for key, field in thing.model_fields.items())
    elif isinstance(thing, type):
        ours = [base for base in thing.__mro__ if base.__module__.startswith("cinecore")]
        for member in {*(name for base in ours for name in vars(base)), *getattr(thing, "__dataclass_fields__", ())}:
            if not member.startswith("_"):
                yield from described(f"{name}.{member}", getattr(thing, member, None))
    elif inspect.isfunction(thing):
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            where = f" at {place}" * (argument.kind is argument.POSITIONAL_OR_KEYWORD)
            needed = argument.default is argument.empty and argument.kind is not argument.VAR_KEYWORD
            yield f"{name}({argument.name}{where}){' (required)' * needed}"


def public():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from described(f"{module.__name__}.{name}", getattr(module, name))
    yield from described("table.editor", Editor)
    for name in NAMES:
        view = cinecore.new(name, ["Ana", "Bo", "Cy", "Di"]).view()
        yield from (f"{name} view.{field}" for field, _ in view)
        yield from (f"{name} view.players[].{field}" for field, _ in view.players[0])
        yield from (f"{name} {key}=" for key in (*find_game(name).settings.model_fields, *find_game(name).options))
    for name, command in main.commands.items():
        yield from (f"cinecore {name} {flag}" for option in command.params for flag in option.opts)
    yield from (f"format {format}" for format in FORMATS)
    pages = [*COMMON, *UNLISTED, *(page for _, pages in GAMES.values() for page in pages)]
    yield from (f"page /{page.replace('_', '-')}" for page in pages)


def test_the_public_names_and_flags_are_the_pinned_ones():
    pinned, now = set((DATA / "public.txt").read_text(encoding="utf-8").splitlines()), set(public())
    assert sorted(pinned - now) == [], "These were promised."
    assert sorted(now - pinned) == [], "Pin these if they are meant to last, and otherwise make them private."


@pytest.mark.parametrize("path", sorted((DATA / "format-1").glob("*.yaml")), ids=lambda path: path.name)
def test_yaml_of_format_1_reads_as_it_did(path):
    expected = json.loads(path.with_suffix(".json").read_bytes())
    assert within(expected, understand(Source.at(path), kinds_of_file).content.model_dump(mode="json"))


@pytest.mark.parametrize("name", NAMES)
def test_a_save_of_format_2_reads_as_it_did_and_plays_on(name, tmp_path):
    """Beside each lies a .read.json, with what the release that wrote it read in it."""
    expected = json.loads((DATA / "format-2" / f"{name}.read.json").read_bytes())
    with cinecore.open(shutil.copy(DATA / "format-2" / f"{name}.cinecore", tmp_path)) as table:
        assert within(expected["read"], read_in(table))
        assert expected["read"]["pictures"] and expected["read"]["recordings"]
        assert film_of(table, "directors").wardrobe.photos
        rng = Random(1)
        for _ in range(5):
            table.play(find_game(name).bot(table.view, rng))
        undone = []
        while table.next_undo:
            undone.append(table.undo())
        assert undone[-len(expected["undo"]) :] == expected["undo"]


def read_in(table):
    script, looks = table.script("directors", totals=True), table.save.media.looks()
    pictures = [table.save.picture(name, None) for name in sorted(table.save.looks().photos() - {""})]
    recordings = [Boom(table.save).sound_of(line.id, None) for line in script if line.clip]
    return {
        "state": state_of(table).model_dump(mode="json"),
        "lines": [line.model_dump(mode="json", exclude_defaults=True) for line in script],
        "notes": [note.text for note in table.save.notes()],
        "looks": looks,
        "pictures": [sha256(picture.data).hexdigest() for picture in pictures],
        "recordings": [sha256(sound.data).hexdigest() for sound in recordings],
    }
