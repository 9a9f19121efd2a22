"""What holds in every game, after every kind of move.

Bots play, and people break in with the moves that bots seldom or never make. The test fails if any kind of move is left
unplayed. A game needs only a tests/games/<game>/contract.py, with these hooks:

- `TABLES` lists the settings of the tables to play at, such as one with real cards.
- `CHANGES` gives the values to try for each setting that is worth changing in play.
- `candidates(state, rng)` yields the moves that people might make now. They need not be legal. Between games they are
  all that is played. A Question is answered from its options.
- `steer(state, rng)` gives a legal move to play in the bots' place, or None. It can lead the game to a rare position.
- `invariants(state)` asserts what holds of any State, and `check_change(before, move, after)` what only some moves may
  bring about.
- `reshuffle(state, viewer, rng)` changes all that the viewer cannot know. For the Director, that is what their screen
  covers until they ask.
- `screens(view)` lists the Director's screens.
"""

from importlib import import_module
from unittest.mock import patch

import pytest

import cinecore
from cinecore.basics.chance import Random
from cinecore.core.catalogue import NAMES, find_game
from cinecore.core.moves import COMMON_MOVES, ChangeSettings, Cheer, Jot, Mark, Note, PhoneLine, Rename, Say, ShortName
from cinecore.core.simulation import bot_names
from cinecore.media.film.drawing import draw
from cinecore.storage.working_copy import WorkingCopy
from tests.boards import Screen, guest
from tests.film.stage import film_of
from tests.support import seeming, state_of

MOST_TABLES = 12  # beyond the game's `TABLES`, they are played only while some kind of move has not been
FEWEST_MOVES = 80  # at each table, so that a short game is followed by another
MOST_TRIES = 2000  # at each table. A game that has not ended by then is stuck
BREAKING_IN = 0.25  # how often people move in the bots' place, when they have nothing new to play


def hooks(game):
    return import_module(f"tests.games.{game.replace('-', '_')}.contract")


def reshuffled(name, table, viewer, rng):
    state = WorkingCopy(state_of(table)).copy
    hooks(name).reshuffle(state, viewer, rng)
    return state


def snapshot(table):
    """The State, and the lines as they are stored: parsing them all after every move would take minutes."""
    lines = table.save.file.run("SELECT data FROM lines WHERE NOT undone ORDER BY position")
    return state_of(table).model_dump(), lines


def common_candidates(table, rng):
    name, number = rng.choice(table.players), table.revision
    yield Say(by=name, text="I was never there.", aside=rng.choice(["", "whispering", "ooc"]))
    yield PhoneLine(by=name, text=rng.choice(["(aside) Trust me.", "((Who has the crisps?))", "Fine. // I am lying"]))
    yield Jot(text=rng.choice([f"{name}: After you.", "The lights go out.", "A stranger: Good evening."]))
    yield Note(text="The cook is in on it.")
    yield Mark()
    yield Cheer(by=name)
    yield PhoneLine(by=name, speaker=rng.choice(table.players), text="I never said that.")
    yield ShortName(name=state_of(table).identify(name).cue, short=f"Short {number}")
    yield Rename(name=name, to=f"Alias {number}")
    setting, values = rng.choice(list(hooks(table.game).CHANGES.items()))
    yield ChangeSettings(changes={setting: rng.choice(values)})


class Night:
    """The play at one table, with the contract checked at every move."""

    def __init__(self, table, rng, played_elsewhere):
        self.table, self.rng, self.played_elsewhere = table, rng, played_elsewhere
        self.game, self.hooks = find_game(table.game), hooks(table.game)
        self.played = []
        self.refusals = self.bots_checked = 0
        self.now = snapshot(table)

    @property
    def kinds(self):
        return {type(move) for move in self.played}

    def play_to_an_ending(self):
        for _ in range(MOST_TRIES):
            state, kinds = state_of(self.table), self.kinds
            proposed = [*self.hooks.candidates(state, self.rng), *common_candidates(self.table, self.rng)]
            legal = [move for move in proposed if not self.table.why_not(move)]
            novel = [move for move in legal if type(move) not in kinds]
            if state.ending and not novel and len(self.played) >= FEWEST_MOVES:
                return
            # Moves that were legal once, and moves that someone has only thought of.
            for move in [*self.rng.sample(self.played, min(3, len(self.played))), self.rng.choice(proposed)]:
                self.check_refusal(move)
            assert snapshot(self.table) == self.now
            self.play(self.rng.choice(novel) if novel else self.usual_move(legal))
        pytest.fail(f"The game has not ended. Its last moves were {self.played[-5:]}.")

    def usual_move(self, legal):
        state = state_of(self.table)
        if not state.ending and self.rng.random() > BREAKING_IN:
            move = self.hooks.steer(state, self.rng) or self.game.bot(self.table.view, self.rng)
            reason = self.table.why_not(move)
            assert not reason, f"The bots are stuck at {move!r}: {reason}"
            return move
        # A typed line is always legal, and would crowd the game's own moves out.
        return self.rng.choice([move for move in legal if not move.script_only] or legal)

    def check_refusal(self, move):
        if reason := self.table.why_not(move):
            self.refusals += 1
            with pytest.raises(cinecore.Refused) as refusal:
                self.table.play(move)
            assert str(refusal.value) == reason

    def play(self, move):
        before, revision = state_of(self.table), self.table.revision
        unaware = self.all_that_others_are_sent() if move.unnoticed else None
        try:
            self.table.play(move)
        except cinecore.Refused as refusal:
            assert (snapshot(self.table), self.table.revision) == (self.now, revision)
            if isinstance(refusal, cinecore.Question):
                self.play(move.answered(self.rng.choice(refusal.options)))
            else:  # such as for a card that is on the table already
                assert move.answers, f"{move!r} passed its check, and was then refused: {refusal}"
            return
        if move.unnoticed:
            assert self.all_that_others_are_sent() == unaware
            assert self.table.latest_lines(cinecore.DIRECTOR, 1)[0].text == move.text
        if isinstance(move, Cheer):
            assert guest(self.table).board.styled("applause")
        is_new = type(move) not in self.kinds
        self.played.append(move)
        self.hooks.invariants(state_of(self.table))
        self.hooks.check_change(before, move, state_of(self.table))
        self.check_the_save(move)
        self.check_the_views()
        self.check_the_bots()
        if is_new:
            self.check_the_boards(all_of_them=type(move) not in self.played_elsewhere)

    def all_that_others_are_sent(self):
        """What every screen gets, and what wakes it, with the Director's secrets covered, and the table's script."""
        table = self.table
        screens = [guest(table), *(guest(table, name) for name in table.players)]
        screens += [Screen(table, page) for page in self.hooks.screens(table.view())]
        frames = [screen.connection.drawing() | {"connection": "", "now": 0} for screen in screens]
        return frames, [screen.connection.version() for screen in screens], table.script().export("json")

    def check_the_save(self, move):
        table, (state_before, _) = self.table, self.now
        self.now, state = snapshot(table), state_of(table)
        if not move.script_only:
            table.undo()
        assert state_of(table).model_dump() == state_before
        if not move.script_only:
            table.redo()
        assert snapshot(table) == self.now
        with cinecore.open(table.path) as again:
            assert state_of(again) == state

    def check_the_views(self):
        table = self.table
        for viewer in (None, self.rng.choice(table.players)):
            other = reshuffled(table.game, table, viewer, self.rng)
            assert self.game.view(other, viewer).model_dump() == table.view(viewer).model_dump()

    def check_the_bots(self):
        """A bot makes the same choice whatever the cards are that it cannot see."""
        if move := self.table.save.next_bot_move():
            assert not self.table.why_not(move)
            self.bots_checked += 1
            with seeming(self.table, reshuffled(self.table.game, self.table, move.by, self.rng)):
                assert self.table.save.next_bot_move() == move

    def check_the_boards(self, *, all_of_them):
        table = self.table
        screens = [(None, guest(table))]
        if all_of_them:
            player = self.rng.choice(table.players)
            screens += [(player, guest(table, player))]
            screens += [(cinecore.DIRECTOR, Screen(table, page)) for page in self.hooks.screens(table.view())]
        for viewer, screen in screens:
            drawn = screen.connection.drawing()["nodes"]
            with seeming(table, reshuffled(table.game, table, viewer, self.rng)):
                assert screen.connection.drawing()["nodes"] == drawn

    def check_the_film(self):
        film = film_of(self.table, "directors", bloopers=True)
        pictures = [draw(still, film.wardrobe) for shot in film.shots for still in shot.stills]
        assert pictures
        assert all("<svg" in picture for picture in pictures)


def play_a_night(name, seed, path, played_elsewhere):
    """Give the kinds of move that were played, among them those that opened the table."""
    tables = hooks(name).TABLES
    names = bot_names(find_game(name).usual_players + seed % 3)
    with patch.object(cinecore.Table, "play", autospec=True, side_effect=cinecore.Table.play) as play:
        table = cinecore.new(name, names, path=path, seed=seed, **tables[seed % len(tables)])
    opening = {type(call.args[1]) for call in play.call_args_list}
    with table:
        hooks(name).invariants(state_of(table))
        night = Night(table, Random(seed), played_elsewhere)
        night.play_to_an_ending()
        night.check_the_film()
    assert night.refusals
    assert night.bots_checked or not tables[seed % len(tables)].get("bots")
    return opening | night.kinds


@pytest.mark.parametrize("name", NAMES)
def test_contract(name, tmp_path):
    kinds, played = {*find_game(name).moves, *COMMON_MOVES}, set()
    for seed in range(MOST_TABLES):
        if seed >= len(hooks(name).TABLES) and played >= kinds:
            break
        played |= play_a_night(name, seed, tmp_path / f"{seed}.cinecore", played)
    unplayed = sorted(kind.__name__ for kind in kinds - played)
    assert not unplayed, f"Never played: {', '.join(unplayed)}. Propose them in the game's `candidates`."
