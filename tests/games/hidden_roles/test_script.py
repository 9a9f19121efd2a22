import re
from collections import Counter
from itertools import pairwise

import pytest

from cinecore.basics.chance import Random
from cinecore.basics.errors import Refused
from cinecore.core.moves import Say
from cinecore.core.simulation import bot_names, played_by_bots, rehearse
from cinecore.core.take import Take
from cinecore.games.hidden_roles import GAME, Act, Concede, EndSong, Leave, NewScene, Show
from tests.games.hidden_roles.contract import invariants, reshuffle
from tests.games.hidden_roles.stage import (
    CAST,
    OTHER_WAYS,
    act,
    challenge,
    dealt,
    declare,
    each_way,
    let_be,
    smite,
    told,
)
from tests.support import figures_in, rigged


def headings(table):
    return [line.text for line in table.script() if line.kind == "heading"]


def play_round(table):
    for name in CAST:
        table.play(Act(by=name, action="income"))


def test_a_quiet_scene_lasts_three_rounds_until_the_host_breaks_one():
    table = dealt()
    opening = len(headings(table))
    for scenes in (0, 0, 0, 1, 1, 1, 2):
        play_round(table)
        assert len(headings(table)) == len(set(headings(table))) == opening + scenes
    table.play(NewScene(heading="INT. LIFT - DAWN"))
    for _ in range(4):
        play_round(table)
    assert headings(table)[opening + 2 :] == ["INT. LIFT - DAWN"]


def test_a_death_ends_a_scene_with_its_round_but_no_heading_parts_a_line_from_its_answer():
    table = dealt()
    opening = headings(table)
    smite(table, "Ana", "Bo")
    for name in ("Cy", "Di", "Ed"):
        table.play(Act(by=name, action="income"))
    table.play(Say(by="Cy", text="Your move, Ana."))
    table.play(Act(by="Ana", action="income"))
    assert headings(table) == opening
    table.play(Act(by="Cy", action="income"))
    assert len(headings(table)) == len(opening) + 1


def since(opening, table, cut="theatrical"):
    return told(table, cut).removeprefix(opening).strip().splitlines()


def test_a_quiet_round_is_two_sentences():
    table = dealt()
    opening = told(table)
    play_round(table)
    [paragraph] = since(opening, table)
    assert paragraph.count(".") == 2
    assert "Bo, Cy, Di and Ed" in paragraph


def test_bare_facts_say_who_tried_what_and_what_came_of_it():
    table = dealt(narrator="bare facts")
    opening = told(table)
    declare(table, "Bo", "business", coins=0)
    challenge(table, "Cy", Concede)
    let_be(table)
    act(table, "Cy", "sing")
    table.play(EndSong(by="Cy"))
    smite(table, "Di", "Ana")
    assert since(opening, table)[:7] == [
        "Bo claims to be a Businessman, and proposes a deal. Cy demands proof. Bo shows no proof, and owes a fine.",
        "Bo has no money for the fine, and is struck down for it.",
        "Bo is dead, and was a Villain.",
        "Cy claims to be a Singer, and offers a song. Cy sings, and is paid.",
        "Di pays a fortune to have Ana killed. Ana is struck down.",
        "Ana is dead.",
        "Ana, the Leading Actor, is gone. That is all that the Villains needed, and they win. That leaves Cy, Di and "
        "Ed alive. None of them says which side they were on.",
    ]


def test_someone_who_leaves_is_not_called_dead():
    table = dealt(narrator="bare facts")
    opening = told(table)
    table.play(Leave(name="Bo"))
    assert since(opening, table) == ["Bo leaves, and is out of the story. Bo was a Villain."]


def test_with_the_narrator_off_there_is_no_action_but_the_credits_say_who_won():
    script = played_by_bots(GAME, bot_names(5), 1, {"narrator": "off"}).script()
    assert {line.kind for line in script} == {"transition", "heading", "credit"}
    assert any(re.match(r"THE END\nA \w+ end", line.text) for line in script)


def test_only_the_directors_cut_knows_of_a_blow_against_a_teammate():
    table = dealt()
    smite(table, "Bo", "Cy", "Di")
    [line] = [line for line in table.script("directors") if line.event and line.event.what == "own_side"]
    assert line.secret
    assert line.event.whom[0].name == "Di"


@each_way()
def test_the_directors_cut_marks_each_lie_once_and_names_the_best(rules):
    table = dealt(**rules)
    act(table, "Bo", "business")
    act(table, "Ana", "business")
    declare(table, "Di", "business")
    challenge(table, "Cy", Concede)
    declare(table, "Ana", "business")
    challenge(table, "Cy", Concede)
    smite(table, "Bo", "Ana")
    lies = [line for line in table.script("directors") if figures_in(line)]
    assert [figures_in(line) for line in lies] == [
        {"who": "Bo", "bluff": True, "caught": False},
        {"who": "Di", "bluff": True, "caught": True},
    ]
    assert all(line.secret for line in lies)
    assert "Best liar: Bo" in told(table, "directors") and "Best liar" not in told(table)
    assert "Sharpest challenger: Cy, who won 2 challenges and lost none" in told(table)


def test_the_table_cannot_tell_a_failed_showing_from_an_honest_concession():
    seen = []
    for hidden_id, answer in (("Thief", Show), ("Thief", Concede), ("Businessman", Concede)):
        table = dealt()
        with rigged(table) as state:
            state.hands["Bo"].hidden_id = hidden_id
        declare(table, "Bo", "business")
        challenge(table, "Cy", answer)
        seen.append((table.view().model_dump(), [entry.line for entry in table.script().log], table.next_undo))
    assert seen[0] == seen[1] == seen[2]


@each_way()
def test_secrets_change_no_refusal_label_pause_or_public_line(rules):
    """Each move of a game is also made with the secrets reshuffled. Only a card or Role turned up may differ."""
    rng, names = Random(1), bot_names(6)
    state, moves = rehearse(GAME, names, 4, rules)
    before, played, compared = state.model_copy(deep=True), [], 0
    for move in moves:
        other = before.model_copy(deep=True)
        reshuffle(other, None, rng)
        played.append(move)
        tried = [move, *rng.sample(played, min(5, len(played)))]
        assert [outcome(each, before)[:1] for each in tried] == [outcome(each, other)[:1] for each in tried]
        fallen = any(was.out != now.out for was, now in zip(before.players, state.players, strict=True))
        if not (isinstance(move, Show) or before.turn.action == "kill" or before.turn.fallen or fallen):
            assert outcome(move, before, play=True) == outcome(move, other, play=True)
            compared += 1
        before = state.model_copy(deep=True)
    assert compared > len(played) / 2


def outcome(move, state, play=False):
    try:
        move.check(state)
    except Refused as refusal:
        return [str(refusal)]
    if not play:
        return [move.named_in(state)]
    after = state.model_copy(deep=True)
    take = Take(GAME.name, 4, after)
    move.apply(after, take)
    return [move.named_in(state), GAME.view(after, None).model_dump(), [line for line in take.lines if not line.secret]]


@pytest.mark.parametrize("players", range(4, 9))
def test_whole_scripts_repeat_no_line_twice_running(players):
    rules = dict(list(OTHER_WAYS.items())[players - 2 :])
    lines = [line.text for line in played_by_bots(GAME, bot_names(players), players, rules).script("directors")]
    assert all(first != second for first, second in pairwise(lines))
    assert not any("None" in line or "{" in line for line in lines)


@pytest.mark.slow
def test_a_thousand_games_all_end_and_keep_their_eighteen_cards():
    endings, rng = Counter(), Random(1)
    for seed in range(1000):
        rules = {key: value for key, value in OTHER_WAYS.items() if rng.random() < 0.3}
        state, moves = rehearse(GAME, bot_names(4 + seed % 5), seed, rules)
        for move in moves:
            if isinstance(move, Act | Show) and seed % 10 == 0:
                invariants(state)
            assert len(state.deck) + 2 * len(state.hands) == 18
        invariants(state)
        endings[state.ending] += 1
    assert set(endings) == {"happy end", "bad end", "reversal end"}
