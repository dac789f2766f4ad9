"""What the computer manager sees in a Statis-Pro card."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.statis_pro.computer import tactics
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.card_lookup import skips_pb
from pressbox_rules.games.statis_pro.rules.cards import NOT_LISTED, ON_HIS_CARD
from pressbox_rules.games.statis_pro.rules.digest import digest
from pressbox_rules.games.statis_pro.rules.errors import TESTED
from pressbox_rules.games.statis_pro.rules.matchup import matchup
from pressbox_rules.games.statis_pro.rules.ratings import e_number
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, Report, Scout
from pressbox_rules.table.table import Table

SPEEDS = {"A": 0.8, "B": 0.4, "C": 0.0, "D": -0.4, "E": -0.8}
POINTS_AN_OUT = 0.85  # of SR or RR: the runners, the runs and a third of the inning's end
# Runs a game: a point of E to a fielder who had every error check, and a grade of CD.
AN_E, A_CD = 0.19, 0.01


class StatisProScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        cells = AVERAGE_RATINGS | card.cells
        kept = ON_HIS_CARD[cells["pb"]]
        allowed = kept * tactics.pitchers_runs(digest(card)) + (1 - kept) * tactics.BATTERS_CARD
        pitches = "pb" in card.cells or Position.PITCHER in player.positions
        return Report(
            batting=tactics.runs_at_bat(digest(card), skips_pb(card, player)),
            pitching=AVERAGE_RUNS - allowed if pitches else None,
            starting_outs=_lasts(cells["sr"], cells["ip start"]),
            relief_outs=_lasts(cells["rr"], cells["ip relief"]),
            speed=SPEEDS[cells["obr"]],
            fielding={at: _saves(card, cells, at) for at in FIELD if _is_rated(player, card, at)},
        )

    def weariness(self, state: State, table: Table) -> float:
        met = matchup(state, table)
        if met.pb == met.pitcher.pb:
            return 0.0
        lost = ON_HIS_CARD[met.pitcher.pb] - ON_HIS_CARD[met.pb]
        return max(lost * (tactics.BATTERS_CARD - tactics.pitchers_runs(met.pitcher)), 0.0)


def _lasts(endurance: str, innings: str) -> int:
    return max(round(min(3 * float(innings), (int(endurance) + 2) / POINTS_AN_OUT)), 1)


def _is_rated(player: Player, card: Card, position: Position) -> bool:
    grade = card.cells.get(cards.ERRORS[position].key)
    return position in player.positions if grade is None else grade != NOT_LISTED


def _saves(card: Card, cells: dict[str, str], position: Position) -> float:
    errors = e_number(card, cells[cards.ERRORS[position].key])
    return AN_E * TESTED[position] * (3 - errors) + A_CD * (int(cells[cards.CLUTCH[position].key][2:]) - 3)


SCOUT = StatisProScout()
