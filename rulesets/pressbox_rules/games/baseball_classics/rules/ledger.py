"""What the game's facts add up to. Read from them, so that the umpire's entries count as well."""

from collections.abc import Sequence
from functools import lru_cache

from msgspec import Struct

from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Adjustment, Event, Fact, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import PITCHER, Position, Setup
from pressbox_rules.table.table import Table

CATCHER, NO_PLAY, HIT_BY_PITCH = Position.CATCHER, Event.NO_PLAY, Event.HIT_BY_PITCH


class Stint(Struct):
    """A fielder's time at his position. `slips` are a pitcher's hit batters and the errors behind him."""

    player: str
    started: bool = True
    outs: int = 0
    slips: int = 0
    ipg: int | None = None  # a pitcher's, once the fatigue rule has found it


class Ledger:
    """It lasts as long as its table, whose history can only grow, so each fact is read once."""

    def __init__(self, setup: Setup, table: Table) -> None:
        self.table, self.read = table, 0
        self.half = self.outs = 0
        self.fielding = int(not setup.home_bats_first)
        self.begun = [False, False]  # by side, as are the stints: whether it has been in the field
        self.pitchers = [Stint(team.lineup.pitcher) for team in setup.teams]
        self.catchers = [
            Stint(next((spot.player for spot in team.lineup.order if spot.position is CATCHER), ""))
            for team in setup.teams
        ]
        self.hit_in: list[int] = []  # the half-innings in which a batter was hit
        self.benches_warned = False

    def catch_up(self) -> None:
        history = self.table.history
        while self.read < len(history):
            fact, side, outs = history[self.read], self.fielding, 0
            if isinstance(fact, Play):
                outs, slips, played = _work(fact)
                if slips:
                    self._slip(fact, slips)
                if played:
                    self.begun[side] = True
            elif isinstance(fact, Substitution):
                self._change(fact)
            elif isinstance(fact, Adjustment) and (outs := fact.outs - self.outs):
                self.begun[side] = True
            if outs:
                self.pitchers[side].outs += outs
                self.catchers[side].outs += outs
                self.outs += outs
                if self.outs == 3:
                    self.half, self.outs, self.fielding = self.half + 1, 0, 1 - side
            self.read += 1

    def looks_deliberate(self) -> bool:
        """Page 41: a batter hit now comes straight after a home run, or answers one of the other team's."""
        if any((self.half - old) % 2 and self.half // 2 - old // 2 <= 1 for old in self.hit_in):
            return True
        for fact in reversed(self.table.history[: self.read]):
            if isinstance(fact, Play) and fact.event in PLATE_APPEARANCES:
                return fact.event is Event.HOME_RUN
        return False

    def _slip(self, play: Play, slips: int) -> None:
        self.pitchers[self.fielding].slips += slips
        if play.event is HIT_BY_PITCH:
            self.benches_warned |= self.looks_deliberate()
            self.hit_in.append(self.half)

    def _change(self, change: Substitution) -> None:
        if change.position in (PITCHER, CATCHER):
            stints = self.pitchers if change.position is PITCHER else self.catchers
            if stints[change.side].player != change.player:
                stints[change.side] = Stint(change.player, not self.begun[change.side])


@lru_cache(1 << 11)
def _work(play: Play) -> tuple[int, int, bool]:
    """Its outs, its slips, and whether it was a play at all."""
    played = play.event is not NO_PLAY
    return play.outs, played * (len(play.misplays) + (play.event is HIT_BY_PITCH)), played


_latest: list[Ledger | None] = [None]


def of(state: State, table: Table) -> Ledger:
    ledger = _latest[0]
    if ledger is None or ledger.table is not table:
        ledger = _latest[0] = Ledger(state.setup, table)
    ledger.catch_up()
    return ledger


def stint(state: State, table: Table) -> Stint:
    """The pitcher's."""
    return of(state, table).pitchers[state.fielding]


def under_way(history: Sequence[Fact]) -> bool:
    return any(isinstance(fact, Play) and fact.event is not NO_PLAY for fact in history)
