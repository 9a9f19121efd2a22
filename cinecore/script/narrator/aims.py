"""What someone is trying to do, as it was typed, made to follow "tries to". In doubt it is left to be quoted.

Words in the first person are not changed, since they are the player's to say.
"""

import re
from collections.abc import Iterable
from typing import Literal, NamedTuple

from cinecore.basics.words import mid_sentence, one_line, without_stop
from cinecore.script.people import Person

# Words that are nearly always verbs at the start of a phrase, whatever follows.
_VERBS = """
    accuse acquire activate admit agree annoy apologise apologize appease argue arrive ask assemble avenge avoid awaken
    bamboozle banish be become befriend beg begin behave believe betray borrow breathe bring build bury buy carry cause
    choke choose collect conceal confess confront confuse conjure convince create deceive decide decipher decode defend
    defuse deliver deny destroy detect disable disarm discover dismantle distract drown earn eat eavesdrop elude enter
    evade examine explain explore expose extinguish fetch find finish flatter flee follow forgive frighten gather get
    give grab handcuff hear identify ignore impersonate impress improvise infiltrate inspect interrogate intimidate
    investigate invite join keep learn listen locate lose make meet navigate negotiate notice obey obtain outrun
    outsmart outwit overhear overpower persuade pray prepare pretend prevent protect prove provoke put reassure rebuild
    recall recognise recognize recover recruit remain remember remove restart restore retrieve reveal revive rob save
    seduce see seize sell send settle shake sing smuggle solve soothe speak steal steer strangle summon survive swallow
    take teach tell think threaten throttle translate undo unlock unmask untie uncover understand wake warn win write
"""
# Verbs that may also be nouns, and that can go straight to a preposition: "swing into the boat".
_MOVING = """
    appeal bargain blend bluff break charge climb come crawl creep cut dance dive dock dodge drive duck escape fall
    fight fly go hang hide hold hurry jump land last lean leap leave lie look march move pass pay peek plead pose reach
    reason return ride roll run rush sail search shoot sit slide slip sneak sprint squeeze stand stay step swim swing
    talk wait wade walk watch wriggle
"""
# Verbs that are as often nouns, and so count only before an object: "light the fuse", but not "light in the window".
_BOTH = """
    aim ambush answer arrest attack bandage bar barricade beat bend bite block blow board bribe burn call calm capture
    cast catch challenge change charm chase cheat check claim clean clear close comfort cook copy count cover crack
    crash cross cure dazzle defeat dig disguise divert do drag draw drink drop dump empty end face fake feed fill fire
    fix flood fool force forge free guard guess hack haul heal help hijack hit hunt jam kick kidnap kill kiss knock
    lasso launch lay lead let lift light load lock lower lure mend name open outfox patch pick pilot pin place plant
    play plug poison pour press pull punch push question quiet raise rally ram read release repair replace rescue rig
    ring sabotage scale scare seal serve set shove show shut signal silence sink smash snatch spot spring stab stall
    start stop strike study surprise swap switch tackle tail tame tear test throw tie tip tow trace track trade trap
    treat trick trip turn unload use wash wear work wreck wrestle
"""
_BEFORE_AN_OBJECT = """
    a all an another any both each every everybody everyone everything her herself him himself his it its itself some
    somebody someone something that the their them themselves these this those what where whether who whose why how one
    two three away back down off out up open
"""
_BEFORE_A_WAY = """
    aboard across after along around at before behind below between by for from in inside into on onto outside over past
    round through to together towards under until with without calm quiet silent still alive hidden home free unseen
"""
_OBJECTS, _WAYS = set(_BEFORE_AN_OBJECT.split()), set(_BEFORE_A_WAY.split())
_KINDS = {
    verb: kind for kind, verbs in (("verb", _VERBS), ("moving", _MOVING), ("both", _BOTH)) for verb in verbs.split()
}
_NOUN_ENDING = re.compile(r"\w{3}(ics|ness|[st]ion|ity|sty|ship|[ae]nce|[ae]ry|ment|craft|ology|ism)$")
_MAY_BE_A_SENTENCE = re.compile(r"\b(is|are|were|have|can|will|never)\b|[^s']s\b(?! (at|of|in|on|for|from) )")
_NO_NOUN = ("i", "we", "he", "she", "it", "they", "you", "is", "can", "will", "never", "always", "not")
_SUBJECT = r"i|we|he|she|they"
_TRYING = (
    r"(?:(?:try|tries|trying|tried|wants?|attempts?|attempting|going|needs?|has|have) (?:to|and) |to |will |must )"
)
_FIRST_PERSON = re.compile(r"(^i|\bI)(['’]| [a-z])|\b(me|[Mm]y|myself|[Ww]e|us|[Oo]ur|ourselves)\b")
_OWN_WORDS = re.compile(r"\b(I|me|my|myself|we|us|our|ourselves|you|your|yourself)\b|[?!:;“”\"]|\. ")


class Aim(NamedTuple):
    """What someone is trying to do, ready for a sentence. Its `form` says which wordings fit, if it has any."""

    form: Literal["", "to", "quoted", "said"]
    words: str

    @property
    def speech(self) -> str:
        """Its words, if they are the player's to say."""
        return self.words if self.form == "said" else ""


def aim_of(typed: str, *who: Person) -> Aim:
    """Give an aim as a speech by whoever has it, or as words to follow "to", or else as a quotation."""
    if not typed:
        return Aim("", "")
    if who and (speech := as_speech(_with_its_start(one_line(typed)))):
        return Aim("said", speech)
    return _as_told(typed, who)


def _with_its_start(words: str) -> str:
    """Words in the first person that go on from a field's "I try to…" would, without it, be an order to someone."""
    verb, _, after = words.partition(" ")
    goes_on = verb.lower() in _KINDS and after.partition(" ")[0] in _OBJECTS | _WAYS | {"my", "myself", "our"}
    if goes_on and _FIRST_PERSON.search(words) and not words.endswith(("!", "?")):
        return f"I try to {verb.lower()} {after}"
    return words


def _as_told(typed: str, who: Iterable[Person]) -> Aim:
    names = [name for person in who for name in (person.cue, person.called, person.name, *person.cue.split())]
    if infinitive := as_infinitive(typed, names):
        return Aim("to", infinitive)
    return Aim("quoted", quoted(typed))


def as_speech(typed: str) -> str:
    """Give words that are in the first person as a line of dialogue, and for any others nothing."""
    words = one_line(typed)
    if not _FIRST_PERSON.search(words):
        return ""
    return words[0].upper() + words[1:] + ("." if words[-1].isalnum() else "")


def trying(typed: str, *who: Person) -> str:
    """Give an aim as words to follow the name of whoever has it, on a screen."""
    form, words = _as_told(typed, who)
    return f"tries to {words}" if form == "to" else f"tries {words}"


def after_a_colon(typed: str) -> str:
    """Give any phrase as it can follow a colon. Its first word may be a name, so only an article loses its capital."""
    return re.sub(r"^(The|An?|It|There|They)\b", lambda word: word[0].lower(), without_stop(typed))


def after_a_name(description: str) -> str:
    """Give a description to go on from its owner's name, as in "Barrymore, the butler", if that is plainly right."""
    first_clause = re.split(r"[,.;:!?]| (?:who|with|in|of) ", description)[0]
    is_a_thing = re.fullmatch(r"(An?|The) [a-z-]+( [a-z-]+)?", first_clause) and _names_a_thing(first_clause.lower())
    is_a_sentence = re.search(r"[a-z]ed$| (has|had|was|did|does)$", first_clause) or " of " in description[:40]
    told = description + ("." if description[-1:].isalnum() else "")
    return f", {told[0].lower()}{told[1:]}" if is_a_thing and not is_a_sentence else told


def as_a_thing(typed: str) -> str:
    """Give any phrase as it can follow "race for": bare if it plainly names a thing, and otherwise quoted."""
    phrase = without_stop(typed)
    is_plain = re.fullmatch(r"[A-Za-z][a-z'’ -]*", phrase)
    return mid_sentence(phrase) if is_plain and _names_a_thing(phrase.lower()) else quoted(phrase)


def as_infinitive(aim: str, names: Iterable[str] = ()) -> str | None:
    """Give "pick the lock" for "Picks the lock" or "I try to pick the lock", or None if that is not plainly right.

    `names` are those by which the one who tries may have been named as the subject.
    """
    subjects = "|".join([_SUBJECT, *(re.escape(name) for name in names if name)])
    lead_in = re.match(rf"(?:(?:{subjects})(?:['’](?:ll|m|s|re)| am| is| are)? )?({_TRYING})?", one_line(aim), re.I)
    assert lead_in
    rest = one_line(aim)[lead_in.end() :].rstrip(".")
    if _OWN_WORDS.search(rest):
        return None
    adverb, (verb, _, after) = "", rest.partition(" ")
    if verb.endswith("ly") and verb.lower() not in _KINDS:
        adverb, (verb, _, after) = verb, after.partition(" ")
    base = next((form for form in _bases(verb.lower()) if form in _KINDS), None)
    if base is None and re.sub("^(un|re|out|over)", "", verb.lower()) in _KINDS and after.startswith("the "):
        return f"{verb.lower()} {after}"
    if verb.isupper():
        return None
    if base is None:
        return rest if _is_a_rare_verb(verb, after, after_to=lead_in[0].lower().endswith("to ")) else None
    bent = base != verb.lower()
    if bent and re.search(r"\b(and|then|or|but)\b|,", rest):  # a second verb would have to be changed too
        return None
    # Its place shows that it is a verb: after "to", or after a subject.
    if lead_in[0] or _is_a_verb_before(after, _KINDS[base], bent=bent):
        return " ".join(part for part in (adverb.lower(), base, after) if part)
    return None


def quoted(words: str) -> str:
    """Give someone's own words in quotation marks, in which any phrase can stand."""
    bare = re.sub(r'^[“"](.*)[”"]$', r"\1", without_stop(words))
    return f"“{bare}”"


def _names_a_thing(phrase: str) -> bool:
    first, *rest = phrase.split()
    if first in ("a", "an", "the"):
        return bool(rest) and not _MAY_BE_A_SENTENCE.search(phrase)
    may_be_a_verb = first.endswith("s") or first in _NO_NOUN or any(form in _KINDS for form in _bases(first))
    return bool(_NOUN_ENDING.search(phrase)) and (not rest or (len(rest) == 1 and not may_be_a_verb))


def _bases(verb: str) -> list[str]:
    """Give what a verb's plain form might be."""
    forms = [verb, re.sub("ie[sd]$", "y", verb), verb.removesuffix("s"), verb.removesuffix("es")]
    stem = re.sub("(ing|ed)$", "", verb)
    if stem != verb:
        forms += [stem, f"{stem}e", re.sub(r"(.)\1$", r"\1", stem)]
    return forms


def _is_a_verb_before(after: str, kind: str, *, bent: bool) -> bool:
    following = after.partition(" ")[0]
    if following in ("of", "is", "are", "was", "were", "has", "have", "will", "can"):
        return False
    if following in _OBJECTS or following[:1].isupper():
        return True
    if kind == "verb" and not bent:
        return True
    return kind != "both" and (following in _WAYS or not following)


def _is_a_rare_verb(word: str, after: str, *, after_to: bool) -> bool:
    """Say whether a word that we do not know is one by its place, as in "vault the bar" or "to defenestrate"."""
    not_a_verb = word in _OBJECTS | _WAYS or re.fullmatch(r"\w+(ing|ed|[^s]s|ly)|maybe|just|only|not|near|and|if", word)
    if not_a_verb or not re.fullmatch("[a-z]{3,}", word) or re.search(r"\b(is|are|was|were|has|have)\b", after):
        return False
    return after_to or after.startswith(("the ", "his ", "her ", "their "))
