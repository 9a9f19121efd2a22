"""What can happen in Hidden Roles, with the usual weight of each and the details that it carries."""

from cinecore.script.events import Weight

EVENTS = {
    "stakes": Weight.NOTABLE,  # doubt_kills. It says what the sides want, and what a challenge costs
    "claim": Weight.ORDINARY,  # identity; to: act, block or come back; action; guess; last_coin
    "believed": Weight.SLIGHT,  # identity. It is only in the log, and only with real cards
    "challenge": Weight.NOTABLE,  # identity
    "answer": Weight.NOTABLE,  # identity; to; forfeit: fine, debt or life. It succeeds if the card is shown
    # The actions, as they come off
    "income": Weight.SLIGHT,  # coins
    "stock": Weight.SLIGHT,  # coins, contested. It has no outcome while someone is blocking it
    "business": Weight.SLIGHT,  # coins
    "song_starts": Weight.SLIGHT,  # only in the log
    "sing": Weight.ORDINARY,  # coins, song. One that is named is notable
    "steal": Weight.ORDINARY,  # coins
    "peek": Weight.SLIGHT,
    "investigate": Weight.ORDINARY,
    "kill": Weight.NOTABLE,  # guess
    "smite": Weight.DECISIVE,
    "revive": Weight.DECISIVE,
    "block": Weight.ORDINARY,  # action, identity; shown, if it needed no claim
    "too_late": Weight.SLIGHT,  # action
    # Out, and back
    "cannot_pay": Weight.NOTABLE,
    "fatal_doubt": Weight.NOTABLE,
    "out": Weight.DECISIVE,  # role, if it is face up; known, if it was before; left, if they left the table
    "goes_on": Weight.NOTABLE,  # the Leading Actor is out, and the game is not over
    "back": Weight.DECISIVE,
    "card_replaced": Weight.SLIGHT,
    "sharpest_challenger": Weight.ORDINARY,  # won, lost
    # Only in the Director's Cut
    "dealt": Weight.NOTABLE,  # role, identity
    "new_id": Weight.SLIGHT,  # identity, same
    "lie": Weight.NOTABLE,  # identity, truth. It succeeds if it is believed
    "truth": Weight.ORDINARY,  # identity. It fails if it is conceded all the same
    "own_side": Weight.NOTABLE,  # who has struck down a teammate
    "sees_deck": Weight.SLIGHT,  # first, second
    "sees_role": Weight.NOTABLE,  # role
    "unmasked": Weight.DECISIVE,  # roles and identities, in the order of `who`
    "winners": Weight.DECISIVE,
    "best_liar": Weight.ORDINARY,  # lies
}
