"""What the computer manager knows: the scout's reports on the open cards, and how much is at stake."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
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


class Spare(NamedTuple):
    """A man on the bench or in the bullpen."""

    player: Player
    report: Report

    @property
    def runs_saved(self) -> float:
        return self.report.pitching or 0.0


def leverage(state: State) -> float:
    """How much the next batter matters. 1 is usual."""
    return wins_a_run(stakes(state), state.bases, state.outs) / USUAL_WINS_A_RUN


def innings_left(state: State) -> int:
    """After this one. It is negative in extra innings."""
    return state.setup.innings - state.inning


def runs_behind(state: State) -> int:
    """Of the team at bat."""
    return state.defence.runs - state.offence.runs


class Scouting:
    """It serves one set of charts, which the reports that it keeps were made with."""

    def __init__(self, ruleset: Ruleset, charts: Mapping[str, Chart] | None = None) -> None:
        self.ruleset = ruleset

        @remembered
        def report(card: Card, player: Player) -> Report:
            return ruleset.scout.report(player, card, charts or ruleset.charts)

        self._report = report

    def new_game(self) -> None:
        """It keeps nothing of a game."""

    def report(self, table: Table, side: Side, player: Player) -> Report:
        return self._report(table.card(side, player), player)

    def spares(self, state: State, table: Table, side: Side) -> list[Spare]:
        """The bench without its pitchers, best batter first."""
        bench = [Spare(one, self.report(table, side, one)) for one in state.bench(side) if not one.is_pitcher]
        return sorted(bench, key=lambda spare: -spare.report.batting)

    def relievers(self, state: State, table: Table, side: Side) -> list[Spare]:
        """Best first. Starters are kept back while anyone else is left."""
        pitchers = [one for one in state.bench(side) if one.is_pitcher]
        free = [one for one in pitchers if one.id not in state.team(side).rotation] or pitchers
        arms = [Spare(one, self.report(table, side, one)) for one in free]
        return sorted(arms, key=lambda arm: -arm.runs_saved)

    def first_allowed(
        self, state: State, table: Table, side: Side, spares: Iterable[Spare], slot: int, position: Position
    ) -> Substitution | None:
        for spare in spares:
            change = Substitution(side, spare.player.id, slot, position)
            if not self.ruleset.objection(state, table, change):
                return change
        return None
