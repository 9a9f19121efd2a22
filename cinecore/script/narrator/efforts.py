"""The one sentence in which the narrator tells of a try, in any game."""

from cinecore.script.narrator.aims import Aim
from cinecore.script.narrator.telling import Key


def effort(aim: Aim, does: str, outcome: str) -> tuple[str, dict[str, object]]:
    """Give the key and the words for a try. `does` and `outcome` are keys, such as "tries" and "and_fails"."""
    words: dict[str, object] = {"does": Key(does), "outcome": Key(outcome), "doing": aim.words}
    if does == "tries" and aim.form != "to":
        succeeds = outcome == "and_succeeds"
        plain = {"": "succeeds" if succeeds else "fails", "said": "it_works" if succeeds else "it_fails"}
        return plain.get(aim.form, "tries_quoted"), words
    return f"effort_{aim.form}" if aim.form in ("to", "quoted") else "effort", words
