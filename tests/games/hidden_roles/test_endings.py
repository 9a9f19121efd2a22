import pytest

import cinecore
from cinecore.games.hidden_roles import (
    Act,
    Block,
    Concede,
    CorrectCard,
    Deal,
    NoBlock,
    NoChallenge,
    Reveal,
    Show,
    StayOut,
    Unmask,
)
from tests.games.hidden_roles.stage import (
    CAST,
    act,
    challenge,
    dealt,
    declare,
    each_way,
    let_be,
    seat,
    smite,
    told,
    with_real_cards,
)
from tests.support import figures_in, refused, rigged

ROLES = {name: cards[0] for name, cards in CAST.items()}


@each_way()
@pytest.mark.parametrize(
    ("by", "targets", "ending", "winners"),
    [
        ("Ana", ["Cy", "Bo", "Di", "Ed"], "happy end", "Ana and Cy win"),
        ("Ed", ["Bo", "Cy", "Di", "Ana"], "reversal end", "Ed wins"),
        ("Ed", ["Bo", "Ana"], "bad end", "Bo and Di win"),
    ],
)
def test_the_three_endings(rules, by, targets, ending, winners):
    table = dealt(**rules)
    smite(table, by, *targets[:-1])
    assert table.view().ending is None
    smite(table, by, targets[-1])
    assert table.view().ending == ending
    assert winners in told(table, "directors") and winners not in told(table)
    refused(table, Act(by=by, action="income"), "The game is over")


@pytest.mark.parametrize(("rules", "ending"), [({"bad_end": "at once"}, "bad end"), ({}, None)])
def test_by_default_villains_who_are_all_out_do_not_win(rules, ending):
    table = dealt(**rules)
    smite(table, "Ed", "Bo", "Di", "Ana")
    assert table.view().ending == ending


@pytest.mark.parametrize(
    ("moves", "ending"),
    [
        ([("Ed", "smite", "Cy")], "reversal end"),
        ([("Cy", "smite", "Ed")], "happy end"),
        ([("Ed", "revive", "Bo")], "bad end"),
        ([("Cy", "revive", "Ana"), ("Cy", "smite", "Ed")], "happy end"),
    ],
)
def test_play_that_goes_on_without_the_leading_actor(moves, ending):
    table = dealt()
    smite(table, "Ed", "Bo", "Di", "Ana")
    for move in moves:
        act(table, *move, coins=15)
    assert table.view().ending == ending


@pytest.mark.parametrize(("rule", "role"), [("revealed", "Villain"), ("hidden", None)])
def test_the_role_of_a_player_who_is_out(rule, role):
    table = dealt(role_when_out=rule)
    opening = told(table)  # which says what Villains want
    smite(table, "Ana", "Bo")
    assert table.view().player("Bo").role == role
    assert ("Villain" in told(table).removeprefix(opening)) == bool(role)


def test_real_cards_refuse_a_fourth_copy():
    table = cinecore.new("hidden-roles", list(CAST), real_cards=True)
    thieves = dict.fromkeys(CAST, "Thief") | {"Ana": "Singer"}
    refused(table, Deal(lead="Ana", shown_ids=thieves), "a fourth Thief")
    table.play(Deal(lead="Ana", shown_ids=thieves | {"Bo": "Killer"}))
    declare(table, "Ana", "steal", "Bo")
    with pytest.raises(cinecore.Refused, match="a fourth Thief"):
        challenge(table, "Bo", Show)


def test_real_cards_ask_whether_the_killer_hit_and_who_it_was():
    table = with_real_cards()
    declare(table, "Cy", "kill", "Bo", "Thief", coins=5)
    table.play(NoChallenge())
    refused(table, NoBlock(), "Is Bo's hidden ID the Thief?")
    table.play(NoBlock().answered("yes"))
    refused(table, StayOut(by="Bo"), "What was Bo's Role?")
    table.play(StayOut(by="Bo").answered("villain"))
    assert (seat(table, "Bo").out, seat(table, "Bo").role) == (True, "Villain")


def test_real_cards_ask_whether_the_game_is_over_only_when_it_could_be():
    table = with_real_cards(role_when_out="hidden")
    smite(table, "Ana", "Bo", "Cy")
    declare(table, "Ana", "smite", "Di", coins=15)
    with pytest.raises(cinecore.Question, match="Is the game over") as asked:
        let_be(table)
    assert asked.value.options == ["No, play on", "Yes: the Happy end"]
    let_be(table, "No, play on")
    smite(table, "Ana", "Ed")
    assert table.view().ending == "happy end"


def test_real_roles_are_taken_at_the_end_for_the_directors_cut():
    table = with_real_cards()
    declare(table, "Bo", "stock")
    table.play(Block(by="Ed"))
    challenge(table, "Bo", Concede)
    act(table, "Bo", "business")
    refused(table, Reveal(roles=ROLES), "when the game is over")
    smite(table, "Bo", "Ana")
    theatrical = told(table)
    refused(table, Reveal(roles={"Bo": "Villain"}), "Cy's Role is missing")
    refused(table, Reveal(roles=ROLES | {"Cy": "Villain"}), "1 Supporting Actor, 2 Villains")
    refused(table, Reveal(roles=ROLES, hidden_ids={"Ana": "Singer", "Bo": "Singer"}), "a fourth Singer")
    table.play(Reveal(roles=ROLES, hidden_ids={"Bo": "Thief"}))
    assert "Ed was the Reversal" in told(table, "directors") and "Best liar: Bo" in told(table, "directors")
    lies = [
        (figures_in(line)["who"], figures_in(line)["caught"]) for line in table.script("directors") if figures_in(line)
    ]
    assert lies == [("Bo", False)]  # Ed conceded, and nobody has said what Ed held
    assert told(table) == theatrical


def test_real_roles_must_fit_a_happy_end():
    table = with_real_cards(role_when_out="hidden")
    smite(table, "Ana", "Bo", "Di")
    declare(table, "Ana", "smite", "Ed", coins=15)
    let_be(table, "Yes: the Happy end")
    refused(table, Reveal(roles=ROLES | {"Cy": "Villain", "Bo": "Supporting Actor"}), "the game would not be over")
    table.play(Reveal(roles=ROLES))
    assert "Ana and Cy win" in told(table, "directors")


def test_real_roles_must_fit_a_bad_end():
    table = with_real_cards(role_when_out="hidden")
    smite(table, "Bo", "Cy", "Di")
    declare(table, "Bo", "smite", "Ed", coins=15)
    let_be(table, "No, play on")
    declare(table, "Bo", "smite", "Ana", coins=15)
    let_be(table, "Yes: the Bad end")
    refused(table, Reveal(roles=ROLES | {"Bo": "Reversal", "Ed": "Villain"}), "it would be the Reversal end")
    assert table.why_not(Reveal(roles=ROLES)) is None


def test_settings_changed_after_the_end_do_not_block_the_reveal():
    table = with_real_cards(bad_end="at once")
    for name in ("Bo", "Di"):
        declare(table, "Ed", "smite", name, coins=15)
        let_be(table, "Villain")
    smite(table, "Ed", "Ana")
    table.play(cinecore.ChangeSettings(changes={"bad_end": "with a villain in"}))
    table.play(Reveal(roles=ROLES))
    assert "Bo and Di win" in told(table, "directors")


def test_with_real_cards_a_lie_is_marked_where_it_was_told_once_its_card_is_known():
    table = with_real_cards()
    act(table, "Bo", "business")
    table.say("Cy", "Hm.")
    declare(table, "Bo", "steal", "Ana")
    challenge(table, "Cy", Show)
    lines = table.script("directors").lines
    [lie] = [at for at, line in enumerate(lines) if figures_in(line)]
    assert figures_in(lines[lie]) == {"who": "Bo", "bluff": True, "caught": False}
    assert lines[lie + 2].text == "Hm."  # after the payout
    table.undo()
    assert not any(figures_in(line) for line in table.script("directors"))


@pytest.mark.parametrize(("held", "lies"), [("Thief", [True]), ("Businessman", [])])
def test_with_real_cards_a_concession_is_judged_only_once_its_card_is_known(held, lies):
    table = with_real_cards()
    declare(table, "Bo", "business")
    challenge(table, "Cy", Concede)
    table.say("Cy", "Hm.")
    assert told(table, "directors") == told(table)
    smite(table, "Bo", "Ana")
    table.play(Reveal(roles=ROLES, hidden_ids={"Bo": held}))
    lines = table.script("directors").lines
    assert [figures_in(line)["caught"] for line in lines if figures_in(line)] == lies
    verdict = lines[[line.text for line in lines].index("Hm.") - 1]
    assert verdict.secret and held in verdict.text


def test_the_cards_can_be_turned_up_for_everyone_only_after_the_end():
    table = dealt()
    refused(table, Unmask(), "when the game is over")
    smite(table, "Bo", "Ana")
    assert table.view().player("Ed").role is None
    table.play(Unmask())
    assert [(player.role, player.shown_id, player.hidden_id) for player in table.view().players] == list(CAST.values())


def test_a_real_card_that_was_entered_wrongly_can_be_corrected():
    refused(dealt(), CorrectCard(name="Bo", shown_id="Thief"), "the app deals")
    table = with_real_cards()
    table.play(CorrectCard(name="Bo", shown_id="Singer"))
    assert seat(table, "Bo").shown_id == "Singer"
    refused(table, CorrectCard(name="Ed", shown_id="Singer"), "a fourth Singer")


def test_the_sharpest_challenger_is_not_the_one_who_challenged_everything():
    table = dealt()
    with rigged(table) as state:
        state.player("Cy").challenges_won, state.player("Cy").challenges_lost = 4, 8
        state.player("Di").challenges_won = 2
    smite(table, "Bo", "Ana")
    assert "Sharpest challenger: Di, who won 2 challenges and lost none" in told(table)
