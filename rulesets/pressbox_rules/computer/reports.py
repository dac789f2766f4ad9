"""What the computer manager sees: the open cards, and how long each pitcher has worked."""

from collections.abc import Iterable

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.computer.worth import stakes, wins_a_run
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import Report
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table

MOST_REPORTS = 4000
USUAL_WINS_A_RUN = 0.1
Spare = tuple[Player, Report]


def leverage(state: State) -> float:
    """How much the next batter matters. 1 is usual."""
    return wins_a_run(stakes(state), state.bases, state.outs) / USUAL_WINS_A_RUN


def innings_left(state: State) -> int:
    """After this one."""
    return state.setup.innings - state.inning


class View:
    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset, self.scout = ruleset, ruleset.scout
        self._reports: dict[
            tuple[str, int], tuple[Card, Report]
        ] = {}  # holding the card keeps its id its own
        self.new_game()

    def new_game(self) -> None:
        self._today: tuple[dict[str, Report], ...] = ({}, {})
        self._spares: dict[tuple[Side, frozenset[str]], list[Spare]] = {}
        self._relievers: dict[tuple[Side, frozenset[str]], list[Spare]] = {}

    def report(self, table: Table, side: Side, player: Player) -> Report:
        if (report := self._today[side].get(player.id)) is None:
            card = table.card(side, player)
            if (key := (player.id, id(card))) not in self._reports:
                if len(self._reports) >= MOST_REPORTS:
                    self._reports.clear()
                self._reports[key] = card, self.scout.report(player, card, table.charts)
            report = self._today[side][player.id] = self._reports[key][1]
        return report

    def spares(self, state: State, table: Table, side: Side) -> list[Spare]:
        """The bench without its pitchers, best batter first."""
        key = side, state.dugouts[side].used
        if key not in self._spares:
            spares = [(one, self.report(table, side, one)) for one in state.bench(side) if not one.is_pitcher]
            self._spares[key] = sorted(spares, key=lambda spare: -spare[1].batting)
        return self._spares[key]

    def relievers(self, state: State, table: Table, side: Side) -> list[Spare]:
        """Best first. Starters are kept back while anyone else is left."""
        key = side, state.dugouts[side].used
        if key not in self._relievers:
            pitchers, rotation = (
                [one for one in state.bench(side) if one.is_pitcher],
                state.team(side).rotation,
            )
            free = [one for one in pitchers if one.id not in rotation] or pitchers
            arms = [(one, self.report(table, side, one)) for one in free]
            self._relievers[key] = sorted(arms, key=lambda arm: -(arm[1].pitching or 0))
        return self._relievers[key]

    def first_allowed(
        self, state: State, table: Table, side: Side, players: Iterable[Player], slot: int, position: Position
    ) -> Substitution | None:
        for player in players:
            change = Substitution(side, player.id, slot, position)
            if not self.ruleset.objection(state, table, change):
                return change
        return None
