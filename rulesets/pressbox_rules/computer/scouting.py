"""What the computer manager knows: the scout's reports on the open cards, and how much is at stake."""

from collections.abc import Callable, Iterable, Mapping
from enum import IntEnum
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
LAST_TWO, LAST_THREE, LAST_FOUR = 1, 2, 3  # innings of a game: the most that `innings_left` is in them
SAVE_LEAD = 3  # runs: a lead up to this is worth guarding in the last inning
# How much of a report's split applies. Its overall figures are for the usual mix, in which 28% of pitchers
# throw left-handed and 40% of batters bat that way. A switch hitter takes the side opposite the pitcher.
LEFTY = {"L": 0.72, "R": -0.28, "": 0.0}
FROM_THE_LEFT = {
    (bats, throws): share
    for throws in LEFTY
    for bats, share in {"L": 0.6, "R": -0.4, "S": -0.4 if throws == "L" else 0.6}.items()
}
DUE_UP = 3  # the batters that a new pitcher is chosen for
WHIMS = 1009  # how many different values a whim may take


class Spare(NamedTuple):
    """A man on the bench or in the bullpen."""

    player: Player
    report: Report

    @property
    def runs_saved(self) -> float:
        return self.report.pitching or 0.0


class Whim(IntEnum):
    """Each kind of decision has its own draw."""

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


class Scouting:
    """Call `new_game` before each game, and again whenever cards are read out or plays undone."""

    def __init__(self, ruleset: Ruleset) -> None:
        self.ruleset = ruleset
        self._report = remembered(self._scout_card)
        self.new_game(ruleset.charts)

    def new_game(self, charts: Mapping[str, Chart]) -> None:
        self._charts = charts
        self._reports: tuple[dict[str, Report], ...] = ({}, {})  # by side
        self._benches: dict[Side, tuple[list[Spare], list[Spare]]] = {}  # as first looked at
        # Each is by the side and the players that it has used, which change only with a substitution.
        self._spares: dict[tuple[Side, frozenset[str]], list[Spare]] = {}
        self._relievers: dict[tuple[Side, frozenset[str]], list[Spare]] = {}

    def _scout_card(self, card: Card, player: Player) -> Report:
        return self.ruleset.scout.report(player, card, self._charts)

    def report(self, table: Table, side: Side, player: Player) -> Report:
        known = self._reports[side]
        if (report := known.get(player.id)) is None:
            report = known[player.id] = self._report(table.card(side, player), player)
        return report

    def _throws(self, table: Table, side: Side, pitcher: Player) -> str:
        hand = pitcher.throws or table.card(side, pitcher).cells.get("throws", "")[:1]
        return hand if hand in LEFTY else ""

    def against_the_pitcher(self, state: State, table: Table) -> Callable[[Spare], float]:
        """A batter's runs a plate appearance against the man on the mound, allowing for their hands."""
        if not self.ruleset.scout.hands_matter(table.rules):
            return lambda bat: bat.report.batting
        split = self.report(table, state.fielding, state.pitcher).pitching_split
        throws = self._throws(table, state.fielding, state.pitcher)
        return lambda bat: (
            bat.report.batting
            + bat.report.batting_split * LEFTY[throws]
            - split * FROM_THE_LEFT.get((bat.player.bats, throws), 0)
        )

    def against_those_due(self, state: State, table: Table) -> Callable[[Spare], float]:
        """The runs a batter that a pitcher's hand saves him against the next few."""
        if not self.ruleset.scout.hands_matter(table.rules):
            return lambda arm: 0.0
        side, offence = state.batting, state.offence
        spots, by_id = (offence.order * 2)[offence.due_up - 1 :][:DUE_UP], state.team(side).by_id
        batters = [by_id[spot.player] for spot in spots]
        split = sum([self.report(table, side, one).batting_split for one in batters]) / DUE_UP
        sides = {
            throws: sum([FROM_THE_LEFT.get((one.bats, throws), 0) for one in batters]) / DUE_UP
            for throws in LEFTY
        }

        def edge(arm: Spare) -> float:
            throws = self._throws(table, state.fielding, arm.player)
            return arm.report.pitching_split * sides[throws] - split * LEFTY[throws]

        return edge

    def pitchers_edge(self, state: State, table: Table) -> float:
        """The same for the man on the mound, against this batter."""
        if not self.ruleset.scout.hands_matter(table.rules):
            return 0.0
        throws = self._throws(table, state.fielding, state.pitcher)
        own = self.report(table, state.fielding, state.pitcher).pitching_split
        theirs = self.report(table, state.batting, state.batter).batting_split
        return own * FROM_THE_LEFT.get((state.batter.bats, throws), 0) - theirs * LEFTY[throws]

    def _bench(self, state: State, table: Table, side: Side) -> tuple[list[Spare], list[Spare]]:
        """Its batters and its pitchers, each with the best first. Some may have been used since."""
        if side not in self._benches:
            bench = [Spare(one, self.report(table, side, one)) for one in state.bench(side)]
            batters = sorted(
                (one for one in bench if not one.player.is_pitcher), key=lambda one: -one.report.batting
            )
            arms = sorted((one for one in bench if one.player.is_pitcher), key=lambda one: -one.runs_saved)
            self._benches[side] = batters, arms
        return self._benches[side]

    def spares(self, state: State, table: Table, side: Side) -> list[Spare]:
        """The bench without its pitchers, best batter first."""
        used = state.dugouts[side].used
        if (side, used) not in self._spares:
            batters, _ = self._bench(state, table, side)
            self._spares[side, used] = [one for one in batters if one.player.id not in used]
        return self._spares[side, used]

    def relievers(self, state: State, table: Table, side: Side) -> list[Spare]:
        """Best first. Starters are kept back while anyone else is left."""
        used = state.dugouts[side].used
        if (side, used) not in self._relievers:
            arms = [one for one in self._bench(state, table, side)[1] if one.player.id not in used]
            rotation = state.team(side).rotation
            self._relievers[side, used] = [one for one in arms if one.player.id not in rotation] or arms
        return self._relievers[side, used]

    def first_allowed(
        self, state: State, table: Table, side: Side, spares: Iterable[Spare], slot: int, position: Position
    ) -> Substitution | None:
        for spare in spares:
            change = Substitution(side, spare.player.id, slot, position)
            if not self.ruleset.objection(state, table, change):
                return change
        return None
