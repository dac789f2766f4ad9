"""What the computer manager knows: the scout's reports on the open cards, and how much is at stake."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
from typing import NamedTuple

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import SLOTS, Player, Position, Side
from pressbox_rules.computer.worth import stakes, wins_a_run
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import Report
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table

USUAL_WINS_A_RUN = 0.1
TIGHT, EASY = 1.5, 0.5  # leverage
SAVE_LEAD = 3  # runs: a lead up to this is worth guarding in the last inning
LEFT_HANDED_ARMS, LEFT_HANDED_BATS = 0.28, 0.4  # the usual shares, which a report's overall figures are for
WHIMS = 1009


class Spare(NamedTuple):
    """A man on the bench or in the bullpen."""

    player: Player
    report: Report

    @property
    def runs_saved(self) -> float:
        return self.report.pitching or 0.0


class Whim(IntEnum):
    RELIEVE, ARM, SWITCH, HIT, RUN = range(5)


def whim(state: State, kind: Whim) -> float:
    """From 0 to 1, as if by chance, but the same at one point of a game, so that undo changes nothing."""
    away, home = state.dugouts
    return hash((kind, state.plays, away.hits, home.hits, away.runs, home.runs, away.due_up)) % WHIMS / WHIMS


def leverage(state: State) -> float:
    """How much the next batter matters. 1 is usual."""
    return wins_a_run(stakes(state), state.bases, state.outs) / USUAL_WINS_A_RUN


def innings_left(state: State) -> int:
    """After this one. It is negative in extra innings."""
    return state.setup.innings - state.inning


def runs_behind(state: State) -> int:
    """Of the team at bat."""
    return state.defence.runs - state.offence.runs


def lead(state: State, side: Side) -> int:
    return state.dugouts[side].runs - state.dugouts[side.other].runs


def _batting_edge(batter: Report, throws: str) -> float:
    return batter.batting_split * ((throws == "L") - LEFT_HANDED_ARMS) if throws else 0.0


def _pitching_edge(pitcher: Report, throws: str, bats: str) -> float:
    from_the_left = bats == "L" or (bats == "S" and throws != "L")
    return pitcher.pitching_split * (from_the_left - LEFT_HANDED_BATS) if bats else 0.0


class Scouting:
    """Call `new_game` before each game, and again whenever cards are read out or plays undone."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._report = remembered(self._scout_card)
        self.new_game(ruleset.charts)

    def new_game(self, charts: Mapping[str, Chart]) -> None:
        self._charts = charts
        # Each is by the side and the players that it has used, which change only with a substitution.
        self._spares: dict[tuple[Side, frozenset[str]], list[Spare]] = {}
        self._relievers: dict[tuple[Side, frozenset[str]], list[Spare]] = {}

    def _scout_card(self, card: Card, player: Player) -> Report:
        return self.ruleset.scout.report(player, card, self._charts)

    def report(self, table: Table, side: Side, player: Player) -> Report:
        return self._report(table.card(side, player), player)

    def _throws(self, table: Table, side: Side, pitcher: Player) -> str:
        return pitcher.throws or table.card(side, pitcher).cells.get("throws", "")[:1]

    def against_the_pitcher(self, state: State, table: Table) -> Callable[[Spare], float]:
        """A batter's runs a plate appearance against the man on the mound, allowing for their hands."""
        if not self.ruleset.scout.hands_matter(table.rules):
            return lambda bat: bat.report.batting
        arm = self.report(table, state.fielding, state.pitcher)
        throws = self._throws(table, state.fielding, state.pitcher)
        return lambda bat: (
            bat.report.batting
            + _batting_edge(bat.report, throws)
            - _pitching_edge(arm, throws, bat.player.bats)
        )

    def against_those_due(self, state: State, table: Table, count: int = 3) -> Callable[[Spare], float]:
        """The runs a batter that a pitcher's hand saves him against the next few."""
        if not self.ruleset.scout.hands_matter(table.rules):
            return lambda arm: 0.0
        side, offence = state.batting, state.offence
        spots = (offence.order[(offence.due_up - 1 + n) % SLOTS] for n in range(count))
        batters = [state.team(side).by_id[spot.player] for spot in spots]
        due = [(one.bats, self.report(table, side, one)) for one in batters]

        def edge(arm: Spare) -> float:
            throws, saved = self._throws(table, state.fielding, arm.player), 0.0
            for bats, report in due:
                saved += _pitching_edge(arm.report, throws, bats) - _batting_edge(report, throws)
            return saved / count

        return edge

    def pitchers_edge(self, state: State, table: Table) -> float:
        """The same for the man on the mound, against this batter."""
        arm = Spare(state.pitcher, self.report(table, state.fielding, state.pitcher))
        return self.against_those_due(state, table, 1)(arm)

    def spares(self, state: State, table: Table, side: Side) -> list[Spare]:
        """The bench without its pitchers, best batter first."""
        key = side, state.dugouts[side].used
        if key not in self._spares:
            batters = [one for one in state.bench(side) if not one.is_pitcher]
            spares = [Spare(one, self.report(table, side, one)) for one in batters]
            self._spares[key] = sorted(spares, key=lambda spare: -spare.report.batting)
        return self._spares[key]

    def relievers(self, state: State, table: Table, side: Side) -> list[Spare]:
        """Best first. Starters are kept back while anyone else is left."""
        key = side, state.dugouts[side].used
        if key not in self._relievers:
            pitchers = [one for one in state.bench(side) if one.is_pitcher]
            free = [one for one in pitchers if one.id not in state.team(side).rotation] or pitchers
            arms = [Spare(one, self.report(table, side, one)) for one in free]
            self._relievers[key] = sorted(arms, key=lambda arm: -arm.runs_saved)
        return self._relievers[key]

    def first_allowed(
        self, state: State, table: Table, side: Side, spares: Iterable[Spare], slot: int, position: Position
    ) -> Substitution | None:
        for spare in spares:
            change = Substitution(side, spare.player.id, slot, position)
            if not self.ruleset.objection(state, table, change):
                return change
        return None
