"""The state of a game at one moment. `advance.apply` makes the next one."""

from msgspec import Struct

from pressbox_rules.baseball.teams import Player, Position, Setup, Side, Spot, Team

SIDES = tuple(Side)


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

    @property
    def runs(self) -> int:
        return sum(self.line)

    def slot_of(self, player: str) -> int:
        """0 for a player who is not in the order."""
        return next((slot for slot, spot in enumerate(self.order, 1) if spot.player == player), 0)

    def at(self, position: Position) -> str | None:
        if position is Position.PITCHER:
            return self.pitcher
        return next((spot.player for spot in self.order if spot.position is position), None)


class State(Struct, frozen=True):
    """A third out starts the next half at once, so `outs` is 3 only in a finished game."""

    setup: Setup
    dugouts: tuple[Dugout, Dugout]
    inning: int = 1
    bottom: bool = False
    outs: int = 0
    runners: tuple[Runner | None, ...] = (None, None, None)
    over: bool = False
    plays: int = 0
    marks: dict[str, str] = {}

    @property
    def batting(self) -> Side:
        return SIDES[self.bottom != self.setup.home_bats_first]

    @property
    def fielding(self) -> Side:
        return SIDES[self.bottom == self.setup.home_bats_first]

    @property
    def offence(self) -> Dugout:
        return self.dugouts[self.bottom != self.setup.home_bats_first]

    @property
    def defence(self) -> Dugout:
        return self.dugouts[self.bottom == self.setup.home_bats_first]

    @property
    def batter(self) -> Player:
        offence = self.offence
        return self.team(self.batting).player(offence.order[offence.due_up - 1].player)

    @property
    def pitcher(self) -> Player:
        return self.team(self.fielding).player(self.defence.pitcher)

    @property
    def score(self) -> tuple[int, int]:
        return self.dugouts[0].runs, self.dugouts[1].runs

    @property
    def half(self) -> str:
        return "bottom" if self.bottom else "top"

    @property
    def bases(self) -> str:
        """As in `1-3`."""
        return "".join(str(base) if runner else "-" for base, runner in enumerate(self.runners, 1))

    @property
    def occupied(self) -> tuple[int, ...]:
        """The bases with a runner, lead runner first."""
        return tuple(base for base in (3, 2, 1) if self.runners[base - 1])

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
        return self.team(self.batting).player(runner.player)

    def is_forced(self, base: int) -> bool:
        return all(self.runners[:base])

    def bench(self, side: Side) -> tuple[Player, ...]:
        """Those who may still come in."""
        return tuple(player for player in self.team(side).players if player.id not in self.dugouts[side].used)


def start(setup: Setup) -> State:
    """The state before the first pitch."""

    def dugout(side: Side) -> Dugout:
        lineup = setup.teams[side].lineup
        return Dugout(
            order=lineup.order,
            pitcher=lineup.pitcher,
            used=frozenset({lineup.pitcher, *(spot.player for spot in lineup.order)}),
            covers=tuple(spot.position for spot in lineup.order),
            line=(0,) if (side is Side.HOME) == setup.home_bats_first else (),
        )

    return State(setup, (dugout(Side.AWAY), dugout(Side.HOME)))
