"""The rules whose very words depend on the settings, for the Rules page and the price list."""

from cinecore.games.hidden_roles.rules.settings import Settings


def sentences(settings: Settings) -> dict[str, str]:
    """Give each of those rules as a table plays it, with the names of settings in braces."""
    # Nobody is forced to do what they cannot pay for.
    forcing = "{must_smite_at}" if settings.forces_smite(settings.must_smite_at) else "{smite_cost}"
    said = {
        "reversal": "keep the Leading Actor in until every Villain is out.",
        "stock": "Stock adds {stock} to your coins, but a Businessman can block it.",
        "forced smite": f"If you start your turn with {forcing} or more coins, you must Smite someone.",
        "conceding": "A claimant who concedes pays a penalty of {penalty}, or all their coins if they have fewer.",
        "wrong challenger": "A challenger who was wrong {wrong_challenger} the same penalty.",
        "no coins": "Whoever owes a penalty and has no coins is out.",
        "known id": "To replace a card, put it under the deck and take the top card.",
        "comeback": "before anything else happens, you may use the Doctor's passive to come straight back with your "
        "coins. If you claim it falsely and are caught, you stay out.",
    }
    if settings.bad_end == "at once":
        said["reversal"] = "keep the Leading Actor in until everyone else is out."
    if settings.wrong_challenger == "out":
        said["wrong challenger"] = "A challenger who was wrong is {wrong_challenger}."
    if settings.known_id == "kept":
        said["known id"] = "Its owner plays on with a card that everyone knows."
    if not settings.passives:
        said["stock"] = "Stock adds {stock} to your coins, and without passives nobody can block it."
        said["comeback"] = "this table has no Doctor's passive. You cannot come straight back."
    elif not settings.hidden_passives:
        said["comeback"] = (
            "before anything else happens, you may come straight back with your coins if your shown ID is the Doctor."
        )
    return said
