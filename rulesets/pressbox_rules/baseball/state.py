"""The state of a game at one moment. `advance.apply` makes the next one."""

from collections.abc import Container, Iterable
from functools import cache
from typing import Any, Final

from msgspec import Struct

from pressbox_rules.baseball.teams import (
    PINCH_HITTER,
    PITCHER,
    SIDES,
    Player,
    Position,
    Setup,
    Side,
    Spot,
    Team,
)

NO_RUNNERS = (None, None, None)


def bases_text(occupied: Container[int]) -> str:
    """As in `1-3`."""
    return "".join(str(base) if base in occupied else "-" for base in (1, 2, 3))


@cache
def occupied_bases(bases: str) -> tuple[int, ...]:
    """The bases with a runner, lead runner first."""
    return tuple(int(base) for base in reversed(bases) if base != "-")


# The text and the occupied bases, by whether there is a man on first, on second and on third.
_BASES = [
    [[(one + two + three, occupied_bases(one + two + three)) for three in "-3"] for two in "-2"]
    for one in "-1"
]


class Runner(Struct, frozen=True):
    player: str
    slot: int


class Dugout(Struct, frozen=True):
    """One team's part of the state."""

    order: tuple[Spot, ...]
    pitcher: str
    used: frozenset[str]
    covers: tuple[Position, ...]  # each slot's last fielding position, which a pinch hitter inherits
    due_up: int = 1
    line: tuple[int, ...] = ()  # runs in each half-inning begun
    hits: int = 0
    errors: int = 0
    runs: int = 0  # the sum of the line
    pinch_men: bool = False  # the order has a pinch hitter or runner

    def slot_of(self, player: str) -> int:
        """0 for a player who is not in the order."""
        for slot, spot in enumerate(self.order, 1):
            if spot.player == player:
                return slot
        return 0

    def at(self, position: Position) -> str | None:
        if position is PITCHER:
            return self.pitcher
        if position in self.covers and (spot := self.order[self.covers.index(position)]).position is position:
            return spot.player  # the usual case, found without a loop
        for spot in self.order:
            if spot.position is position:
                return spot.player
        return None


class State:
    """A third out starts the next half at once, so `outs` is 3 only in a finished game.

    It never changes, so what the rules ask most is worked out once. `bases` is as in `1-3`, and
    `occupied` has the bases with a runner, lead runner first.
    """

    _GIVEN = ("setup", "dugouts", "inning", "bottom", "outs", "runners", "over", "plays", "marks")
    __slots__ = (
        *_GIVEN,
        "batting",
        "fielding",
        "offence",
        "defence",
        "batter",
        "pitcher",
        "bases",
        "occupied",
    )

    def __init__(
        self,
        setup: Setup,
        dugouts: tuple[Dugout, Dugout],
        inning: int,
        bottom: bool,
        outs: int,
        runners: tuple[Runner | None, ...],
        over: bool,
        plays: int,
        marks: dict[str, str],
    ) -> None:
        self.setup: Final = setup
        self.dugouts: Final = dugouts
        self.inning: Final = inning
        self.bottom: Final = bottom
        self.outs: Final = outs
        self.runners: Final = runners
        self.over: Final = over
        self.plays: Final = plays
        self.marks: Final = marks
        if bottom == setup.home_bats_first:
            (batting, fielding), (offence, defence), (batters, fielders) = SIDES, dugouts, setup.teams
        else:
            (fielding, batting), (defence, offence), (fielders, batters) = SIDES, dugouts, setup.teams
        self.batting: Final = batting
        self.fielding: Final = fielding
        self.offence: Final = offence
        self.defence: Final = defence
        self.batter: Final = batters.by_id[offence.order[offence.due_up - 1].player]
        self.pitcher: Final = fielders.by_id[defence.pitcher]
        first, second, third = runners
        bases, occupied = _BASES[first is not None][second is not None][third is not None]
        self.bases: Final = bases
        self.occupied: Final = occupied

    def _given(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._GIVEN}

    def but(self, **changes: Any) -> "State":
        return State(**self._given() | changes)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and self._given() == other._given()

    def __repr__(self) -> str:
        return f"<State {self.half} {self.inning}, {self.outs} out, {self.bases}, {self.score}>"

    @property
    def score(self) -> tuple[int, int]:
        return self.dugouts[0].runs, self.dugouts[1].runs

    @property
    def half(self) -> str:
        return "bottom" if self.bottom else "top"

    @property
    def runs_to_win(self) -> int | None:
        """How many runs would end the game here, where any number would."""
        if not self.bottom or self.inning < self.setup.innings:
            return None
        return self.defence.runs - self.offence.runs + 1

    def team(self, side: Side) -> Team:
        return self.setup.teams[side]

    def player_on(self, base: int) -> Player:
        """The runner on a base, or the batter for base 0."""
        if not base:
            return self.batter
        runner = self.runners[base - 1]
        assert runner, f"base {base} is empty"
        return self.setup.teams[self.batting].by_id[runner.player]

    def outs_made(self, side: Side) -> int:
        """By that side's batters, in the whole game."""
        innings_begun = len(self.dugouts[side].line)
        return 3 * (innings_begun - 1) + self.outs if side is self.batting else 3 * innings_begun

    def is_forced(self, base: int) -> bool:
        return "-" not in self.bases[:base]

    def bench(self, side: Side) -> tuple[Player, ...]:
        """Those who may still come in."""
        used = self.dugouts[side].used
        return tuple(player for player in self.team(side).players if player.id not in used)


def has_pinch_men(order: Iterable[Spot]) -> bool:
    return any(spot.position >= PINCH_HITTER for spot in order)


def start(setup: Setup) -> State:
    """The state before the first pitch."""

    def dugout(side: Side) -> Dugout:
        team = setup.teams[side]
        lineup = team.lineup
        used = frozenset(
            [team.player(one).id for one in (lineup.pitcher, *(spot.player for spot in lineup.order))]
        )
        return Dugout(
            order=lineup.order,
            pitcher=lineup.pitcher,
            used=used,
            covers=tuple(spot.position for spot in lineup.order),
            pinch_men=has_pinch_men(lineup.order),
            line=(0,) if (side is Side.HOME) == setup.home_bats_first else (),
        )

    return State(setup, (dugout(Side.AWAY), dugout(Side.HOME)), 1, False, 0, NO_RUNNERS, False, 0, {})
