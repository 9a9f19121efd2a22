"""What can happen in Cineplexity."""

from cinecore.basics.words import counted, joined
from cinecore.script.events import Ending, Event, Heading, Honour, Title, Weight
from cinecore.script.narrator import Beat, Memory, Telling
from cinecore.script.picture import Figure, Picture, Prop, Words, award, close_up, in_a_mood


class Sequel(Title):
    """A game gets its title. The narrator makes one up for a rematch."""

    telling = Telling("sequel", kind="title")
    number: int = 0


class Later(Heading):
    """A scene begins. The narrator makes one up when the table has been round twice."""

    telling = Telling("later", kind="heading")


class Opening(Event, what="opening", weight=Weight.NOTABLE):
    """`who` sit down to play, and `whom` is the first director."""

    target: int

    telling = Telling("opening", "stakes")

    def picture(self) -> Picture:
        return Picture("group", in_a_mood(self.who, "determined"), [Words(f"First to {self.target}")])


class NewTarget(Event, what="new_target", weight=Weight.NOTABLE):
    """It now takes another number of points to win."""

    target: int


class CardsRead(Event, what="cards"):
    """`who` reads all the cards on the table. If the app only keeps the score, it does not know them."""

    cards: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()

    def picture(self) -> Picture:
        badges: list[Words | Prop] = [Prop("badge", category) for category in self.categories]
        asked = Words("Name a movie", "kicker"), Words(" + ".join(self.categories))
        return Picture("close", in_a_mood(self.who), [*asked, badges])


class Called(Event, what="call"):
    """`who` calls a title."""

    title: str

    def picture(self) -> Picture:
        return close_up(self.who[0], headline=f"{self.title}!")


class Scored(Event, what="point"):
    """`who` takes the point of a round that `whom` has directed."""

    points: int
    best_rival: int
    title: str = ""
    remark: str = ""  # the key that says what it means for the game

    def tell(self, memory: Memory) -> Telling:
        key = "point" if self.title else "untitled_point"
        return Telling(key, self.remark, beat=Beat("score", self.who[0]), answers=True)

    def picture(self) -> Picture:
        rows = [
            Words(joined(" ", self.who[0].name, "calls" if self.title else ""), "strapline", gold=True),
            Words(f"“{self.title}”" if self.title else "A point!"),
            Words(counted(self.points, "point"), "strapline"),
        ]
        is_match_point = self.remark == "match_point"
        if is_match_point:
            rows.append(Words("Match point", gold=True, at=2, sound="sting"))
        scorer = in_a_mood(self.who, "delighted")
        return Picture("close", scorer, rows, sound="fanfare", seconds=4.5 if is_match_point else 3)


class Stuck(Event, what="stuck"):
    """Nobody can think of a movie, so `who` adds a third card."""

    telling = Telling("stuck", answers=True)

    def picture(self) -> Picture:
        return close_up(self.who[0], "worried", "Stuck")


class Discarded(Event, what="discard", weight=Weight.SLIGHT):
    """`who` gives up on three cards."""

    telling = Telling("discard", answers=True)


class NoPoint(Event, what="no_point", weight=Weight.NOTABLE):
    """`who` takes a point back from `whom`."""

    telling = Telling("no_point", answers=True)

    def picture(self) -> Picture:
        return close_up(self.whom[0], "shocked", "No point", f"{self.whom[0].name} gives it back", "thud")


class PointMoved(Event, what="point_moves", weight=Weight.NOTABLE):
    """A point goes from `whom` to `who`."""

    telling = Telling("point_moves", answers=True)

    def picture(self) -> Picture:
        return close_up(self.who[0], "delighted", f"{self.who[0].name} has the point", "After all", "fanfare")


class Standings(Event, what="standings"):
    """`who` are ahead."""

    points: int

    def tell(self, memory: Memory) -> Telling:
        ahead = "one_ahead" if len(self.who) == 1 else "several_ahead"
        return Telling(ahead, words={"points": counted(self.points, "point")})


class CalledANight(Event, what="called_a_night"):
    """The table stops short of the target."""


class Won(Ending):
    """`who` win, and `whom` come second."""

    points: int
    second: int

    def tell(self, memory: Memory) -> Telling:
        win, runner_up = "win" if len(self.who) == 1 else "shared_win", "runner_up" if self.whom else ""
        words = {"points": counted(self.points, "point"), "behind": counted(self.points - self.second, "point")}
        return Telling(win, runner_up, words=words, answers=True)

    def picture(self) -> Picture:
        return award(self.who, "The winners" if self.who[1:] else "The winner", counted(self.points, "point"))


class Scores(Event, what="scores"):
    """The credit that gives everyone's points."""

    points: tuple[int, ...]  # in the order of `who`

    def picture(self) -> Picture:
        figures = [
            Figure(person, "delighted" if own == max(self.points) else "", plaque=Words(counted(own, "point")))
            for person, own in zip(self.who, self.points, strict=True)
        ]
        return Picture("group", figures, [Words("The scores")])

    def honours(self) -> list[Honour]:
        best = max(self.points)
        return [Honour(one, is_a_win=True) for one, own in zip(self.who, self.points, strict=True) if own == best]


class WatchList(Event, what="watch_list"):
    """The credit that lists the titles which have won a point."""

    in_the_story = "is the point"
    titles: tuple[str, ...]
