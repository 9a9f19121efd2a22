"""What a roster's cells say, as people write them: numbers, ticks, powers and props."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cinecore.basics.words import MAX_NAME, MAX_TEXT, fold, listed, one_line, shortened, signed
from cinecore.files import Fault
from cinecore.games.studio13.rules.character import Power

_STAT = r"(?:action|crime|horror|romance|sci[ -]?fi|science fiction)"
_AMOUNT = r"[+−–-]? ?\d{1,9}"
_BONUS = rf"(?:{_AMOUNT}(?:,? ?(?:to |on |in )?{_STAT})?|{_STAT}(?:[,:]? ?{_AMOUNT})?|no bonus)"
_QUOTED = r'"(?:[^"\n]|"")+"'  # keeps a name whole, whatever it holds
# "Stunts (+2 Action)", "Stunts: Action +2", "Stunts +2 Action", or just "Stunts".
_POWER = re.compile(
    rf"(.+?)(?: ?[(\[] ?({_BONUS}) ?[)\]]|(?::| [-–]) ({_BONUS})|(?: |(?=\+))((?=[+−–-]){_BONUS}))?\.?", re.I
)
_PROP = re.compile(r"(.+?)(?: ?\((out|lost|damaged)\))?", re.I)
_NOTHING = re.compile(r"[-–—/?0]*|(?:none|n/?a|nil|no|nope|nothing|no (?:powers?|flaws?|props?))(?: yet)?\.?", re.I)
_TICKS = {"x": True, "✓": True, "✔": True, "☑": True, "npc": True, "dead": True}
_TICKS |= {"pc": False, "player": False, "alive": False, "-": False, "☐": False}


def tick(cell: object) -> object:
    """Read a spreadsheet's ways of saying yes and no."""
    return _TICKS.get(cell.lower(), cell) if isinstance(cell, str) else cell


def whole(cell: object) -> object:
    """Read a whole number as a spreadsheet shows it: "1,500", "1 500", "2,00" or "2E+00"."""
    if not isinstance(cell, str) or may_be_thousands(cell):
        return cell
    cell = fold(cell)
    if re.fullmatch(r"[1-9]\d{0,2}([,.' ]\d{3})+(\.00?)?", cell):
        return re.sub(r"\.00?$|\D", "", cell)
    if re.fullmatch(r"\d+,00?|\d(\.\d+)?E\+\d\d", cell, re.I):
        return float(cell.replace(",", "."))
    return cell


def may_be_thousands(cell: object) -> bool:
    """Say whether a cell is like "2.000", which is read as two, and in some countries means two thousand."""
    return bool(re.fullmatch(r"[1-9]\d{0,2}\.000", str(cell)))


class ReadPower(NamedTuple):
    """A power or a flaw, with whatever is doubtful about the way that it was read."""

    power: Power
    doubt: str = ""


def read_powers(sign: int, written: object) -> list[ReadPower]:
    """Read a list of powers, or one cell of them. With a `sign` of -1 they are flaws."""
    if len(str(written)) > MAX_TEXT:
        raise Fault(f"the powers or flaws are longer than {MAX_TEXT:,} characters")
    entries = written if isinstance(written, list | tuple) else [written]
    items = [item for entry in entries for item in _items(_power_as_text(entry), ";|")]
    return [_power(text, sign) for item in items for text in _cut_at_commas(item) if not _NOTHING.fullmatch(text)]


def write_powers(powers: Iterable[Power]) -> list[str]:
    """Write each power so that it reads back the same."""
    written = []
    for power in powers:
        text = str(power).replace("−", "-")[len(power.name) :]
        unclear = re.search(r'^"|[;|+−–]|,(?! [a-z])|[\d)\]:].*,|-\s?\d| [-–] |:', power.name)
        written.append((_in_quotes(power.name) if unclear else power.name) + text)
    return written


def read_props(written: object) -> list[object]:
    """Read a list of props, or one cell of them, such as "Sword; Hat (lost)"."""
    props: list[object] = []
    for entry in written if isinstance(written, list | tuple) else [written]:
        if not isinstance(entry, str):
            props.append(entry)
            continue
        for item in _items(entry, ";"):
            found = _PROP.fullmatch(item)
            if found and not _NOTHING.fullmatch(item):
                props.append({"name": _unquoted(found[1]), "fate": (found[2] or "out").lower()})
    return props


def write_prop(name: str, fate: str) -> str:
    """Write a prop so that it reads back the same."""
    if re.search('^"|[;,]|[)]$', name) or _NOTHING.fullmatch(name):
        name = _in_quotes(name)
    return name if fate == "out" else f"{name} ({fate})"


def _items(text: str, separators: str) -> list[str]:
    found = re.findall(rf"\s*((?:{_QUOTED})?[^{separators}\n]*)", text)
    return [one_line(item) for item in found if item.strip()]


def _in_quotes(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def _unquoted(name: str) -> str:
    return name[1:-1].replace('""', '"') if re.fullmatch(_QUOTED, name) else name


def _cut_at_commas(item: str) -> Iterator[str]:
    """A comma after a bonus ends a power. One before a bonus is part of the name. With no bonus, it parts names."""
    waiting: list[str] = []
    for piece in re.findall(rf"(?:\s*{_QUOTED})?(?:\([^()]*\)|[^,])*", item):
        if piece.strip():
            waiting.append(piece)
            if _name_and_bonus(piece.strip())[1]:
                yield ",".join(waiting).strip()
                waiting = []
    yield from map(str.strip, waiting)


def _name_and_bonus(text: str) -> tuple[str, str]:
    found = _POWER.fullmatch(text)
    assert found
    bonus = found[2] or found[3] or found[4]
    return (found[1], re.sub("[−–]", "-", bonus)) if bonus else (text, "")


def _power(text: str, sign: int) -> ReadPower:
    what, example = ("power", "Stunts (+2 Action)") if sign > 0 else ("flaw", "Vain (-1 Romance)")
    typed, bonus = _name_and_bonus(text)
    name = one_line(_unquoted(typed))
    if not 0 < len(name) <= MAX_NAME or (name == typed and re.search(r"(?<![^ (])[+−–-] ?\d", name)):
        raise Fault(f'cannot read the {what} "{shortened(text, 60)}"; write it like "{example}"')
    amount, stat = re.search(r"([+-]?) ?(\d+)", bonus.lower().replace("no bonus", "0")), re.search(_STAT, bonus, re.I)
    sizes, does = (("0", "1", "2"), "add") if sign > 0 else (("1", "2"), "take away")
    if amount and (amount[2] not in sizes or amount[1] == ("-" if sign > 0 else "+")):
        raise Fault(f'the {what} "{name}" must {does} {listed(sizes, "or")}, not {amount[0]}')
    which: Any = stat and ("scifi" if stat[0].lower().startswith("sci") else stat[0].lower())
    if amount:
        power = Power(name=name, amount=sign * int(amount[2]), stat=which)
    else:
        power = Power(name=name, amount=sign if stat or sign < 0 else 0, stat=which)
        cause = f'the {what} "{name}" has no number, and counts as {signed(power.amount)}'
        return ReadPower(power, f'{cause}; write it like "{write_powers([power])[0]}" or "{example}"')
    if name == typed and re.search(r", ?[A-Z]", name):
        return ReadPower(power, f'"{name}" is read as one {what}; part two with a semicolon, or put one in quotes')
    if not stat and not text.endswith(")") and re.search(rf"\b{_STAT}\)?$", name, re.I):
        return ReadPower(power, f'the {what} "{name}" is read as applying to any stat; for one, write "{example}"')
    return ReadPower(power)


def _power_as_text(power: object) -> str:
    if isinstance(power, Power):
        return write_powers([power])[0]
    if not isinstance(power, dict):
        return str(power)
    keys = {fold(key): value for key, value in power.items() if value not in (None, "")}
    if "name" in keys and set(keys) <= {"name", "amount", "bonus", "stat"}:
        bonus = " ".join(str(keys[key]) for key in ("amount" if "amount" in keys else "bonus", "stat") if key in keys)
        return _in_quotes(one_line(str(keys["name"]))) + (f" ({bonus})" if bonus else "")
    return "; ".join(f"{name} ({bonus})" for name, bonus in power.items())  # "Stunts: +2 Action", unquoted
