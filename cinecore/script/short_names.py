"""Working out what someone is called after their entrance."""

from collections.abc import Collection

from cinecore.basics.words import fold

# These go with the name that follows: Sir Henry.
_BEFORE_A_FIRST_NAME = {"sir", "dame", "king", "queen", "prince", "princess", "don", "dona", "saint", "st"}
# And these with the last: Mrs Hudson.
_BEFORE_A_SURNAME = {
    *("mr", "mrs", "ms", "miss", "mister", "madam", "madame", "mme", "monsieur", "herr", "frau", "senor", "senora"),
    *("lord", "lady", "father", "mother", "sister", "brother", "aunt", "auntie", "uncle", "granny", "widow"),
}
_STARTS_AN_EPITHET = {"the", "of", "from"}  # Gerald the lion
_NO_NAME = {"the", "a", "an", "jr", "sr", "one", "two", "three"}


def short_name(name: str, others: Collection[str] = ()) -> str:
    """Give "Lestrade" for "Inspector Lestrade". In doubt, or if it could mean one of `others`, it is left whole."""
    theirs = [_bare_words(other) for other in others]
    for short in _candidates(name.split()):
        if not any(set(_bare_words(short)) <= set(words) for words in theirs):
            return short
    return name


def _candidates(words: list[str]) -> list[str]:
    bare = _bare_words(" ".join(words))
    if len(words) < 2 or bare[0] in _NO_NAME or not all(word.replace("-", "").isalpha() for word in bare):
        return []
    if epithets := [place for place, word in enumerate(bare) if word in _STARTS_AN_EPITHET]:
        is_a_name = epithets[0] == 1 and bare[0] not in _BEFORE_A_FIRST_NAME | _BEFORE_A_SURNAME
        return words[:1] if is_a_name and words[0].istitle() and bare[1] == "the" else []
    if bare[0] in _BEFORE_A_FIRST_NAME:
        return [" ".join(words[:2])]
    if not (words[0][0].isupper() and words[-1].istitle() and len(bare[-1]) > 2) or bare[-1] in _NO_NAME:
        return []
    if bare[0] in _BEFORE_A_SURNAME:
        return [f"{words[0]} {words[-1]}"]
    return [words[-1], *([words[-2]] if words[-2].istitle() and not words[-2].endswith(".") else [])]


def _bare_words(name: str) -> list[str]:
    return [word.rstrip(".") for word in fold(name).split()]
