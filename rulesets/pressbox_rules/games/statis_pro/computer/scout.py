"""What the computer manager sees in a Statis-Pro card."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.statis_pro.computer import card_worth, tactics
from pressbox_rules.games.statis_pro.computer.card_worth import BATTERS_CARD, PITCHERS_CARD
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.cards import NOT_LISTED, ON_HIS_CARD
from pressbox_rules.games.statis_pro.rules.errors import TESTED
from pressbox_rules.games.statis_pro.rules.extra_bases import ExtraBase
from pressbox_rules.games.statis_pro.rules.fatigue import assumed_pb
from pressbox_rules.games.statis_pro.rules.ratings import assumed, e_number
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, Report, Scout, Try
from pressbox_rules.table.table import Table

SPEEDS = {"A": 0.8, "B": 0.4, "C": 0.0, "D": -0.4, "E": -0.8}
POINTS_AN_OUT = 0.85  # of SR or RR: the runners, the runs and a third of the inning's end
POINTS_PAST_HIS_LIMIT = 2  # that he is left in for
# Runs a game: a point of E to a fielder who had every error check, and a grade of CD.
AN_E, A_CD = 0.19, 0.01
AVERAGE_GRADE = 3  # of both E and CD
CALLS = {
    "steal": tactics.how_often_to_steal,
    "hit-and-run": tactics.how_often_to_hit_and_run,
    "bunt": tactics.how_often_to_bunt,
}


class StatisProScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        cells = AVERAGE_RATINGS | card.cells
        kept = ON_HIS_CARD[cells["pb"]]
        allowed = kept * card_worth.pitchers_runs(card) + (1 - kept) * BATTERS_CARD
        pitches = "pb" in card.cells or Position.PITCHER in player.positions
        left, right = (cells.get(hand.key, cards.NO_SPLIT) for hand in (cards.VS_LEFT, cards.VS_RIGHT))
        return Report(
            batting=card_worth.runs_at_bat(player, card, AVERAGE_RATINGS["pb"], PITCHERS_CARD),
            pitching=AVERAGE_RUNS - allowed if pitches else None,
            starting_outs=_lasts(cells["sr"], cells["ip start"]),
            relief_outs=_lasts(cells["rr"], cells["ip relief"]),
            speed=SPEEDS[cells["obr"]],
            fielding={at: _saves(player, card, cells, at) for at in FIELD if _is_rated(player, card, at)},
            batting_split=card_worth.split_runs(left) - card_worth.split_runs(right),
        )

    def weariness(self, state: State, table: Table) -> float:
        card = table.card(state.fielding, state.pitcher)
        fresh, tired = assumed(card, cards.PB), assumed_pb(state, table)
        if tired == fresh:
            return 0.0
        lost = ON_HIS_CARD[fresh] - ON_HIS_CARD[tired]
        return max(lost * (BATTERS_CARD - card_worth.pitchers_runs(card)), 0.0)

    def attempt(self, state: State, table: Table, call: Call) -> Try:
        return tactics.steal(state, table) if call.name == "steal" else tactics.bunt(state, table)

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        return [CALLS[call.name](state, table) if call.name in CALLS else 0.0 for call in offered]

    def choice(self, state: State, table: Table, topic: ExtraBase) -> int:
        return 1 if tactics.sends_the_runner(state, topic) else 0


def _lasts(endurance: str, innings: str) -> int:
    return max(round(min(3 * float(innings), (int(endurance) + POINTS_PAST_HIS_LIMIT) / POINTS_AN_OUT)), 1)


def _is_rated(player: Player, card: Card, position: Position) -> bool:
    grade = card.cells.get(cards.ERRORS[position].key)
    return position in player.positions if grade is None else grade != NOT_LISTED


def _saves(player: Player, card: Card, cells: dict[str, str], position: Position) -> float:
    errors = e_number(player, card, cells[cards.ERRORS[position].key])
    clutch = int(cells[cards.CLUTCH[position].key].removeprefix("CD"))
    return AN_E * TESTED[position] * (AVERAGE_GRADE - errors) + A_CD * (clutch - AVERAGE_GRADE)


SCOUT = StatisProScout()
