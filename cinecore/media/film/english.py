"""English as it is read aloud, where a voice would get it wrong as it is written."""

import re

_CURRENCIES = {"$": "dollar", "£": "pound", "€": "euro", "₹": "rupee", "¥": "yen"}
_SCALES = {"k": "thousand", "m": "million", "bn": "billion"}
_MONEY = re.compile(
    r"([$£€₹¥]) ?(\d+(?:,\d{3})*)(?:\.(\d+))?(?:(k|m|bn)\b| (thousand|million|billion|trillion)\b)?", re.I
)
_ORDINALS = (
    "First Second Third Fourth Fifth Sixth Seventh Eighth Ninth Tenth Eleventh Twelfth Thirteenth Fourteenth Fifteenth "
    "Sixteenth Seventeenth Eighteenth Nineteenth"
)
_UNITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
_NUMERALS = {"X" * (number // 10) + _UNITS[number % 10]: number for number in range(1, 40)}
_NUMERAL = re.compile(rf"\b(?:([A-Z][\w']*) )?({'|'.join(_NUMERALS)})\b(?!['’](?!s\b)|-)")
_RULER = re.compile(
    r"\b(?:king|queen|pope|emperor|empress|tsar|czar|pharaoh|prince|duke) \w+$"
    r"|\b(?:henry|edward|george|richard|charles|james|william|elizabeth|louis|napoleon|ramses)$",
    re.I,
)
_COUNTED = ("act", "scene", "part", "chapter", "episode", "book", "war")
_RANKS = {"A": "ace", "J": "jack", "Q": "queen", "K": "king"}
_SUITS = dict(zip("♠♥♦♣♤♡♢♧", ("spades", "hearts", "diamonds", "clubs") * 2, strict=True))
_CARD = re.compile(rf"(?:\b(10|[2-9AJQK]))?([{''.join(_SUITS)}])\ufe0f?")
_NOISES = re.compile(r"\b(?:s+h+|[bg]r{2,}|z{3,}|m{3,})\b[.,!…]*", re.I)  # each would be spelled out
# The voices spell most initials by themselves, but take these for words.
_INITIALS = re.compile(r"\b(?:SOS|ID|IOU|ETA|AI|POV|EMP)\b")


def as_read_aloud(text: str) -> str:
    """Write out sums of money, Roman numerals, playing cards and initials, and leave out noises such as "Shh"."""
    text = _NUMERAL.sub(_numeral, _CARD.sub(_card, _MONEY.sub(_money, text)))
    return _INITIALS.sub(lambda initials: ".".join(initials[0]), _NOISES.sub("", text))


def _money(found: re.Match[str]) -> str:
    sign, whole, fraction, short, scale = found.groups()
    scale = _SCALES[short.lower()] if short else scale
    unit = _CURRENCIES[sign]
    units = unit if unit == "yen" else f"{unit}s"
    if scale or (fraction and len(fraction) != 2):
        return " ".join(filter(None, (f"{whole}.{fraction}" if fraction else whole, scale, units)))
    change = f" {int(fraction)}" if fraction and int(fraction) else ""
    return f"{whole} {unit if whole == '1' else units}{change}"


def _numeral(found: re.Match[str]) -> str:
    """One letter is more often a word or an initial, as in "Then I left" and "Malcolm X"."""
    name, numeral = found.groups("")
    number, ordinals = _NUMERALS[numeral], _ORDINALS.split()
    is_pronoun = numeral == "I" and re.match(r" \w", found.string[found.end() :])
    if _RULER.search(found.string[: found.end(1)] if name else "") and not is_pronoun:
        return f"{name} the {ordinals[number - 1] if number <= len(ordinals) else number}"
    if (len(numeral) > 1 and numeral != "XXX" and name) or (name.lower() in _COUNTED and not is_pronoun):
        return f"{name} {number}"
    return found[0]


def _card(found: re.Match[str]) -> str:
    rank, suit = found.groups()
    return f"{_RANKS.get(rank, rank)} of {_SUITS[suit]}" if rank else f" {_SUITS[suit]}"
