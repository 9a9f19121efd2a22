"""How the narrator tells of Hidden Roles' events. A turn's claim, challenge, answer and outcome make one paragraph."""

from typing import Any

from cinecore.games.hidden_roles.cards import with_article, wording_of
from cinecore.script.events import Event, text_of
from cinecore.script.narrator import Beat, Key, Memory, Telling, Voice

LIES_WORTH_A_REMARK = {3: "third_lie?", 6: "sixth_lie?"}


def _role(event: Event) -> tuple[str, dict[str, object]]:
    """Give the word for an event's Role in a key, and its words for a sentence."""
    role: Any = event.details["role"]
    return wording_of(role), {"role": with_article(role), "lead": event.whom}


# The opening


def _stakes(event: Event, memory: Memory) -> Telling:
    terms = "deadly_terms" if event.details["doubt_kills"] else "terms"
    return Telling(f"sides {terms}", {"lead": event.whom})


def _entrance(event: Event, memory: Memory) -> Telling:
    keys = f"enter_{text_of(event, 'identity').lower()}"
    if "role" in event.details:
        return Telling(f"{keys} lead", {"lead": event.who})
    # The star has a paragraph alone, and the others share the next.
    return Telling(keys, runs_on=memory.note("entrances") > 1)


# Claims and challenges


def _claim(event: Event, memory: Memory) -> Telling:
    beat = Beat("claim", event.who[0], at=text_of(event, "identity"), all_in="last_coin" in event.details)
    words = {"claims": Key("claims_again")} if memory.count("claimed", beat.who, beat.at) else {}
    match event.details["to"]:
        case "act":
            return Telling(text_of(event, "action"), words, beat)
        case "block":
            return Telling(f"block_{text_of(event, 'action')}", words, beat, runs_on=True)
    return Telling("comeback", beat=beat, answers=True)


def _answer(event: Event, memory: Memory) -> Telling:
    shown, forfeit = event.outcome == "success", text_of(event, "forfeit")
    beat = Beat("answer", event.who[0], event.whom[0], shown)
    if shown:
        keys = "shows" if forfeit == "life" else "shows wrong"
    else:
        keys = f"concedes fails_to_{text_of(event, 'to').replace(' ', '_')}"
    words = {"pays_fine": Key("owes_fine")} if forfeit == "debt" else {}
    return Telling(keys, words, beat, runs_on=True)


def _card_replaced(event: Event, memory: Memory) -> Telling:
    """The custom is explained once. After that it is bookkeeping."""
    if memory.note("cards replaced") == 1:
        return Telling("cover_blown", runs_on=True)
    return Telling("card_replaced", kind="log")


def _block(event: Event, memory: Memory) -> Telling:
    who, action = event.who[0], text_of(event, "action")
    # A shown ID needs no claim, so nothing has yet said what gives them the right.
    blocker = Key("known_to_be") if "shown" in event.details else who
    beat = None if action == "stock" else Beat("blow", event.whom[0], who, success=False)
    return Telling(f"blocked_{action}", {"blocker": blocker}, beat, runs_on=True)


# The actions


def _stock(event: Event, memory: Memory) -> Telling:
    if event.outcome is None:
        return Telling("stock")
    if "contested" in event.details:
        return Telling("stock_pays", runs_on=True)
    return Telling("stock stock_pays", in_passing="small_change")


def _sing(event: Event, memory: Memory) -> Telling:
    """Somebody really sang, so no wording says what, or how well."""
    paid = event.outcome == "success"
    if "song" in event.details:
        return Telling("song_named applause" if paid else "song_named dries", runs_on=True)
    return Telling("song_paid" if paid else "song dries", runs_on=True)


def _blow(event: Event) -> Beat:
    return Beat("blow", event.who[0], event.whom[0], event.outcome == "success")


def _steal(event: Event, memory: Memory) -> Telling:
    if event.outcome == "success":
        return Telling("stolen", beat=_blow(event), runs_on=True)
    return Telling("nothing_to_steal", runs_on=True)


def _kill(event: Event, memory: Memory) -> Telling:
    if event.outcome == "success":
        return Telling("hit hush?", beat=_blow(event), answers=True)
    return Telling("miss stray_shot?", beat=_blow(event), runs_on=True)


# Out, and back


def _out(event: Event, memory: Memory) -> Telling:
    turned_up = "role" in event.details and "known" not in event.details
    if "left" in event.details:
        return Telling("left_as", _role(event)[1], runs_on=True) if turned_up else Telling("is_out", kind="log")
    beat = Beat("fall", event.who[0])
    if turned_up:
        role, words = _role(event)
        return Telling(f"was_{role}", words, beat, answers=True)
    return Telling("stays_dead" if "known" in event.details else "was_unknown", beat=beat, answers=True)


def _back(event: Event, memory: Memory) -> Telling:
    return Telling("back", beat=Beat("return", event.who[0]), answers=True)


def _revive(event: Event, memory: Memory) -> Telling:
    return Telling("revived", beat=Beat("rescue", event.who[0], event.whom[0]), runs_on=True)


def _ending(event: Event, memory: Memory) -> Telling:
    ending, lead = text_of(event, "ending").removesuffix(" end"), event.whom[0]
    if ending == "happy" and lead not in event.who:
        keys = "lead_avenged"
    else:
        keys = f"{ending}_verdict"
        if ending != "reversal" and any(person != lead for person in event.who):
            keys += " survivors sides_untold" if ending == "bad" else " survivors"
        keys += f" {ending}_end?"
    return Telling(keys, {"lead": lead}, answers=True)


def _credit(event: Event, memory: Memory) -> Telling:
    return Telling("the_end", {"result": Key(text_of(event, "ending").replace(" end", "_credit"))}, kind="credit")


# Only in the Director's Cut


def _dealt(event: Event, memory: Memory) -> Telling:
    role, words = _role(event)
    return Telling(f"is_{role} holds", words, answers=True)


def _lie(event: Event, memory: Memory) -> Telling:
    if event.outcome == "failure":
        return Telling("lie_caught" if "truth" in event.details else "lie_conceded", answers=True)
    remark = LIES_WORTH_A_REMARK.get(memory.note("lies believed", event.who[0]), "")
    return Telling(f"lie {remark}", answers=True)


def _truth(event: Event, memory: Memory) -> Telling:
    return Telling("truth_doubted" if event.outcome == "success" else "truth_conceded", answers=True)


VOICE: Voice = {
    "title": lambda event, memory: Telling("title", kind="title"),
    "heading": lambda event, memory: Telling(text_of(event, "shot") or "scene", kind="heading"),
    "entrance": _entrance,
    "stakes": _stakes,
    "claim": _claim,
    "challenge": lambda event, memory: Telling("challenge", runs_on=True),
    "answer": _answer,
    "card_replaced": _card_replaced,
    "block": _block,
    "income": lambda event, memory: Telling("income_pays", in_passing="small_change"),
    "stock": _stock,
    "business": lambda event, memory: Telling("business_pays", runs_on=True),
    "sing": _sing,
    "steal": _steal,
    "peek": lambda event, memory: Telling("peek_done", runs_on=True),
    "investigate": lambda event, memory: Telling("investigate_done", runs_on=True),
    "kill": _kill,
    "smite": lambda event, memory: Telling("smite hush?", beat=_blow(event)),
    "revive": _revive,
    "too_late": lambda event, memory: Telling("too_late", answers=True),
    **dict.fromkeys(("cannot_pay", "fatal_doubt"), lambda event, memory: Telling(event.what, answers=True)),
    "exit": lambda event, memory: Telling("leaves"),
    "out": _out,
    "goes_on": lambda event, memory: Telling("goes_on", runs_on=True),
    "back": _back,
    "ending": _ending,
    "credit": _credit,
    "dealt": _dealt,
    "new_id": lambda event, memory: Telling("same_id" if "same" in event.details else "new_id", runs_on=True),
    "lie": _lie,
    "truth": _truth,
    "own_side": lambda event, memory: Telling("own_side", answers=True),
    "sees_deck": lambda event, memory: Telling("sees_deck", answers=True),
    "sees_role": lambda event, memory: Telling("sees_role", _role(event)[1], answers=True),
}
