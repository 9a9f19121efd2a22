"""What a failure, a fight, a death or a contest leaves behind for the rest of the Scene and the Movie."""

import pytest

import cinecore
from cinecore.games.cinemania import (
    Act,
    AskRewrite,
    Attack,
    AttackExtra,
    Deadlock,
    Defend,
    EndFight,
    Extra,
    GrantRewrite,
    Movie,
    NextScene,
    Oppose,
    Pass,
    PlayFaceDown,
    Scene,
    StartFight,
    Stunt,
)
from cinecore.games.cinemania.screens.on_set.whole_set import draw
from tests.boards import Screen
from tests.games.cinemania.stage import actor, give, on_set
from tests.support import NOSFERATU, refused

RATS, ORLOK = "Plague rats", "Count Orlok"
DOOR, KEY = "The Count bars the door (7)", "The key is in the coffin (6)"


@pytest.fixture
def table():
    scenes = [Scene(heading="INT. CRYPT", obstacles=[DOOR], clues=[KEY]), Scene(heading="EXT. YARD")]
    changes = {"extras": [Extra(name=RATS, count=4)], "scenes": scenes}
    return on_set(movie=Movie.load(NOSFERATU).model_copy(update=changes))


def play(table, *moves):
    for move in moves:
        table.play(move)


def retake(table, name):
    play(table, AskRewrite(by=name, change="retake"), GrantRewrite())
    screen = Screen(table, draw)
    screen.press(f"{name}: no Ability")
    return screen


def chosen(screen, *names):
    screen.press("More terms")
    return [screen.board.labelled(name).attributes["data-value"] for name in names]


def test_the_retake_of_a_failed_attack_is_an_attack_even_in_the_extras_go(table):
    play(table, StartFight(extras={RATS: 2}), Pass(), Pass(), AttackExtra(by="Cy", extra=RATS, card="AS"))
    retake(table, "Cy").press("Cy plays 9♠")
    assert (table.view().fight.extras, table.view().up) == ({RATS: 1}, RATS)


def test_extras_whom_a_retake_routs_in_their_go_leave_no_attack_counted(table):
    play(table, StartFight(extras={RATS: 2}), Pass(), Pass(), AttackExtra(by="Cy", extra=RATS, card="AS"))
    table.play(Defend(by="Bo", extra=RATS, card="9S"))
    retake(table, "Cy").press("Cy plays 9♠")
    assert (table.view().up, table.view().fight.attacks) == ("Ana", 0)


def test_the_retake_of_a_failed_defence_is_a_defence_even_in_ones_own_go(table):
    play(table, StartFight(extras={RATS: 1}), *[Pass()] * 3, Defend(by="Ana", extra=RATS, card="AS", damage=2))
    assert chosen(retake(table, "Ana"), "Against", "As", "Damage") == [f"extra:{RATS}", "Defence", "2"]


def test_the_retake_of_a_stunt_is_as_hard_as_the_stunt_was(table):
    table.play(Stunt(by="Ana", card="AS", difficulty=9, double=True))
    assert chosen(retake(table, "Ana"), "As", "Difficulty") == ["Stunt Double", "9"]


def test_the_retake_of_a_lost_attack_is_on_the_same_rival_under_any_name(table):
    play(table, Attack(by="Ana", rival="Cy"), PlayFaceDown(by="Ana", card="2C"), PlayFaceDown(by="Cy", card="9C"))
    table.play(cinecore.Rename(name="Cy", to="Cyd"))
    assert chosen(retake(table, "Ana"), "Against", "As") == ["rival:Cyd", "Attack"]


def crowd(table):
    return Screen(table, draw).board.styled("crowd")[0].text


def test_downed_extras_stay_down_for_the_scene(table):
    play(table, StartFight(extras={RATS: 3}), AttackExtra(by="Ana", extra=RATS, card="9S"), EndFight())
    assert "×3" in crowd(table)
    table.play(AttackExtra(by="Ana", extra=RATS, card="9S"))
    screen = Screen(table, draw)
    screen.press("Panel: Fight", "Start the fight")
    assert table.view().fight.extras == {RATS: 2}
    table.play(NextScene())
    assert "×4" in crowd(table)


def test_extras_who_are_all_down_neither_attack_nor_are_attacked(table):
    play(table, *[AttackExtra(by="Ana", extra=RATS, card="9S")] * 4)
    assert "all down" in crowd(table)
    for move in (AttackExtra, Defend):
        refused(table, move(by="Bo", extra=RATS, card="9S"), "No Plague rats are left standing")
    play(table, StartFight(extras={RATS: 2}), EndFight())  # the Director sends in more
    assert "×2" in crowd(table)


def test_a_rewrite_thins_only_the_extras_who_are_still_up(table):
    play(table, *[AttackExtra(by="Ana", extra=RATS, card="9S")] * 2, AskRewrite(by="Ana", change="extras", what=RATS))
    refused(table, GrantRewrite(written_out=2), "The last of")
    table.play(GrantRewrite())
    assert "×" not in crowd(table)
    table.play(NextScene())
    assert "×3" in crowd(table)


def test_the_dead_get_no_seat_in_a_scene_without_a_cast(table):
    give(table, ORLOK, red=2 * actor(table, ORLOK).screen_presence)
    table.play(NextScene())
    assert ORLOK not in [seat.attributes["aria-label"] for seat in Screen(table, draw).board.styled("seat")]
    assert ORLOK not in [feature.name for feature in table.view().features]


@pytest.mark.parametrize(
    ("by", "rival", "winner", "ticked"),
    [
        ("Ana", ORLOK, "Ana", True),
        ("Ana", ORLOK, ORLOK, False),
        (ORLOK, "Ana", "Ana", True),
        ("Ana", "Bo", "Bo", False),
    ],
)
def test_an_obstacle_is_overcome_in_a_contest_and_the_table_hears_nothing_of_it(table, by, rival, winner, ticked):
    screen = Screen(table, draw)
    screen.press("Against: The Count bars the door", f"{by}: no Ability", "More terms")
    screen.fill("Against", actor(table, rival).cue)
    screen.press("Start the contest")
    assert "bars the door" not in table.view("Ana").model_dump_json()
    play(table, *(PlayFaceDown(by=name, card="9C" if name == winner else "2C") for name in (by, rival)))
    assert ("✓" in screen.button("Against: The Count bars the door").text) == ticked
    assert "bars the door" not in table.script().export("json").decode()


def test_a_clue_is_found_in_a_contest(table):
    refused(table, Oppose(by="Ana", rival=ORLOK, clue="Another"), "no such clue")
    table.play(Oppose(by="Ana", rival=ORLOK, clue=KEY))
    play(table, PlayFaceDown(by="Ana", card="9C"), PlayFaceDown(by=ORLOK, card="2C"))
    assert [(find.clue, find.by) for find in table.view(cinecore.DIRECTOR).finds_to_reveal] == [(KEY, "Ana")]


def test_a_deadlock_leaves_nothing_at_stake_in_the_next_contest(table):
    play(table, Oppose(by="Ana", rival=ORLOK, obstacle=DOOR), Deadlock(), Oppose(by="Ana", rival=ORLOK))
    play(table, PlayFaceDown(by="Ana", card="9C"), PlayFaceDown(by=ORLOK, card="2C"), Act(by="Bo", card="9C"))
    assert table.view(cinecore.DIRECTOR).desk.overcome == []
