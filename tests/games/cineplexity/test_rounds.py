import pytest

import cinecore
from cinecore import ChangeSettings
from cinecore.games.cineplexity import (
    Buzz,
    CallItANight,
    Card,
    ChangeDecision,
    ClearBuzzers,
    Deck,
    Direct,
    Discard,
    Join,
    Leave,
    NextCard,
    Override,
    Point,
    Return,
    Start,
    ThirdCard,
    UseDecks,
    points_to_win,
    warning,
)
from cinecore.games.cineplexity.rules.cards import sentence
from tests.support import refused, state_of

PROPS = Deck(name="Props", props=[f"prop {n}" for n in range(40)])


def game(*moves, names=("Ana", "Bo", "Cy", "Di"), **settings):
    table = cinecore.new("cineplexity", names, seed=1, **settings)
    for move in moves:
        table.play(move)
    return table


def points(table):
    return [player.points for player in table.view().players]


def score(table, title=""):
    view = table.view()
    table.play(Point(to=state_of(table).next_to(view.director), title=title))


def test_the_target_falls_as_the_table_grows():
    assert [points_to_win(players) for players in range(3, 13)] == [10, 10, 9, 8, 7, 6, 6, 6, 6, 6]
    assert (game().view().target, game(target=3).view().target) == (10, 3)


@pytest.mark.parametrize(("names", "words"), [(["Ana", "Bo"], "at least 3"), (["Ana", "Bo", "ána"], "already someone")])
def test_a_game_needs_three_different_players(names, words):
    with pytest.raises(cinecore.Refused, match=words):
        game(names=names)


def test_the_director_cannot_score():
    refused(game(), Point(to="Ana"), "Ana directs this round, and cannot score")


def test_the_cards_are_read_as_one_sentence():
    cards = [Card("setting", "at sea"), Card("characters", "lies"), Card("theme", "greed")]
    assert sentence(cards[:2]) == "A movie set at sea, with a character who lies."
    assert sentence([Card("critiques", "drags"), cards[0]]) == "A movie that drags, set at sea."
    assert sentence([cards[0], Card("critiques", "drags")]) == "A movie set at sea, one that drags."
    assert sentence(cards) == "Any two of these: a movie set at sea; with a character who lies; about greed."


def test_the_winner_takes_the_older_card_and_the_next_player_directs():
    table = game()
    a, b = table.view().table
    table.play(Point(to="Cy"))
    view = table.view()
    assert (view.player("Cy").cards, view.table[0], view.director, points(table)) == ([a], b, "Bo", [0, 0, 1, 0])
    assert view.table[1] not in (a, b)


def test_after_a_third_card_one_is_won_one_discarded_and_the_third_stays():
    table = game(ThirdCard())
    a, b, c = table.view().table
    refused(table, ThirdCard(), "no fourth card")
    table.play(Point(to="Cy"))
    assert (table.view().player("Cy").cards, state_of(table).discards, table.view().table[0]) == ([a], [b], c)


def test_a_table_still_stuck_discards_all_three_and_keeps_its_director():
    refused(game(), Discard(), "third card comes first")
    table = game(Point(to="Cy", title="Jaws"), ThirdCard())
    three = table.view().table
    table.play(Discard())
    view = table.view()
    assert (state_of(table).discards, len(view.table), view.director, view.last_title) == (three, 2, "Bo", "Jaws")


def test_an_empty_deck_is_rebuilt_from_the_discards():
    table = game(Point(to="Cy"), *[ThirdCard(), Discard()] * 20, decks=PROPS)
    assert sorted(state_of(table).cards) == sorted(PROPS.cards)
    assert len(table.view().player("Cy").cards) == 1


def test_a_marathon_outlasts_its_deck_and_loses_no_title():
    table = game(decks=PROPS, target=1000)
    for n in range(70):
        score(table, f"ListedFilm {n}")
    table.play(CallItANight())
    credits = "\n".join(line.text for line in table.script() if line.kind == "credit").splitlines()
    assert (sum(points(table)), len(table.view().watch_list)) == (70, 10)
    assert [row for row in credits if row.startswith("ListedFilm")] == [f"ListedFilm {n}" for n in range(70)]


def test_the_first_to_the_target_wins_and_the_script_leads_with_the_watch_list():
    table = game(Point(to="Di", title="Jaws"), Point(to="Ana", title="Up"), Point(to="Di", title="jaws"), target=2)
    assert (table.view().ending, [player.name for player in table.view().leaders]) == ("target reached", ["Di"])
    assert table.script().lines[0].text == "THE WATCH LIST\nJaws\nUp"
    refused(table, Point(to="Bo"), "game is over")
    refused(table, ChangeDecision(to="Bo"), "undo")


def test_a_rematch_is_a_new_reel_with_all_the_cards():
    refused(game(), Start(), "not over yet")
    table = game(Point(to="Di", title="Jaws"), Start(), target=1)
    view = table.view()
    assert (view.reel, view.director, view.deck, view.last_title, points(table)) == (2, "Bo", 313, "", [0] * 4)
    assert "Jaws" not in str(table.script(reel=2))
    table.play(Point(to="Di", title="Up"))
    assert table.script(reel=2).lines[0].text == "THE WATCH LIST\nJaws\nUp"


def test_no_title_is_ever_refused():
    titles = ["Jaws", "Jaws", "Jaws 2", "A television show"]
    table = game()
    for title in titles:
        score(table, title)
    assert sum(points(table)) == len(titles)


def test_a_changed_decision_moves_the_point_the_card_and_the_title():
    table = game(Point(to="Cy", title="Jaws"))
    card, lying = table.view().player("Cy").cards, table.view().table
    refused(table, ChangeDecision(to="Ana"), "cannot score")
    table.play(ChangeDecision(to="Bo", title="Up"))
    view = table.view()
    assert (points(table), view.player("Bo").cards, view.player("Cy").cards) == ([0, 1, 0, 0], card, [])
    assert (view.watch_list, view.last_title, view.table) == (["Up"], "Up", lying)


def test_a_point_taken_back_reopens_its_round():
    table = game(Point(to="Cy", title="Jaws"), ThirdCard())
    before = table.view()
    table.play(Point(to="Di", title="Up"))
    table.play(ChangeDecision())
    assert table.view() == before


def test_a_decision_is_final_once_the_next_round_begins():
    refused(game(Point(to="Cy"), ThirdCard()), ChangeDecision(to="Di"), "no point that can still be changed")
    table = game(Point(to="Cy"), pause=True)
    assert len(table.view().table) == 1
    refused(table, Point(to="Di"), "Bo has yet to turn up")
    table.play(ChangeDecision(to="Di"))
    table.play(NextCard())
    refused(table, ChangeDecision(to="Cy"), "no point that can still be changed")


def test_keeping_score_only_deals_no_cards():
    table = game(Point(to="Cy"), score_only=True)
    assert (table.view().table, table.view().director, points(table)) == ([], "Bo", [0, 0, 1, 0])
    refused(table, ThirdCard(), "only keeping score")
    table.play(ChangeSettings(changes={"score_only": False}))
    assert len(table.view().table) == 2


def test_categories_left_out_never_come_up():
    table = game(target=50)
    others = ["Actor", "characters", "critiques", "genre", "production", "props", "scenes"]
    table.play(ChangeSettings(changes={"leave_out": others}))
    for _ in range(30):
        assert {card.category for card in table.view().table} <= {"setting", "theme"}
        score(table)
    refused(table, ChangeSettings(changes={"leave_out": [*others, "theme"]}), "leaves 35 cards; this game needs 39")


def test_the_cards_on_the_table_are_of_different_categories():
    table = game(target=50)
    for _ in range(30):
        table.play(ThirdCard())
        assert len({card.category for card in table.view().table}) == 3
        score(table)


def test_decks_can_change_in_the_middle_of_a_game():
    table = game(Point(to="Cy"), UseDecks(decks=(PROPS, PROPS)))
    assert (table.view().deck, points(table)) == (38, [0, 0, 1, 0])
    refused(table, UseDecks(decks=(Deck(props=["a", "b", "c"]),)), "leaves 3 cards")


def test_the_target_follows_the_players_until_the_first_point():
    assert game(Join(name="Ed")).view().target == 9
    assert game(Point(to="Cy"), Join(name="Ed")).view().target == 10


def test_someone_who_has_left_keeps_their_points_and_is_skipped():
    table = game(Point(to="Bo"), Leave(name="Bo"))
    assert (table.view().director, points(table)) == ("Cy", [0, 1, 0, 0])
    refused(table, Point(to="Bo"), "has left")
    refused(table, Leave(name="Cy"), "at least 3")
    table.play(Return(name="Bo"))
    table.play(Point(to="Bo"))
    assert points(table) == [0, 2, 0, 0]


def test_overrides_are_logged_and_can_end_the_game():
    table = game(Direct(name="Di"), Override(name="Ana", points=10))
    log = [entry.line.text for entry in table.script().log]
    assert {"Override: Di directs", "Override: Ana's points set to 10"} <= set(log)
    assert table.view().ending
    assert game(Point(to="Cy"), ChangeSettings(changes={"target": 1})).view().ending


def test_buzzers_list_who_came_first_and_never_hold_up_the_director():
    table = game()
    seen = table.revision
    for name in ("Di", "Bo"):
        table.play(Buzz(by=name, turn=0), seat=name, seen=seen)
    assert table.view().buzzes == ["Di", "Bo"]
    refused(table, Buzz(by="Di"), "buzzed already")
    refused(table, Buzz(by="Ana"), "cannot score")
    table.play(ClearBuzzers())
    table.play(Buzz(by="Di"))
    table.play(Point(to="Di"), seen=seen)
    assert table.view().buzzes == []
    refused(table, Buzz(by="Cy", turn=0), "round is over")


def test_only_the_rounds_director_judges_from_a_phone():
    table = game()
    assert table.why_not(Point(by="Ana", to="Bo"), seat="Ana") is None
    assert table.why_not(Point(by="Bo", to="Bo"), seat="Bo") == "Ana directs this round."
    assert table.why_not(Point(to="Bo"), seat="Bo") == "Only the Director can do that."


def test_a_title_may_score_again_once_another_point_has_come_between():
    table, warned = game(), []
    for title in ("Jaws", "Up", "Jaws", "Jaws", "", "Jaws"):
        warned.append(bool(warning(title, after=table.view().last_title)))
        score(table, title)
    assert warned == [False, False, False, True, False, False]
