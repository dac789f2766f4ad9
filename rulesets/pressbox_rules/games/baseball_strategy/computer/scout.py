"""What a roster card is worth, from the value of the guessing game that it leads to."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player
from pressbox_rules.games.baseball_strategy.computer import prospects
from pressbox_rules.games.baseball_strategy.computer.equilibrium import Matchup, Solver, solver
from pressbox_rules.games.baseball_strategy.rules import cards, defence, pitchers
from pressbox_rules.games.baseball_strategy.rules.options import LOSING_PITCHES
from pressbox_rules.games.baseball_strategy.rules.outing import tally
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import Report, Scout
from pressbox_rules.table.table import Table

SITUATIONS = {("---", 0): 0.55, ("1--", 1): 0.3, ("-2-", 2): 0.15}
HANDS = {"L": 0.3, "R": 0.7}
USUAL_PITCHES = {pitchers.BY_GRADE[cards.FIRST_LINE]: 0.4, pitchers.BY_GRADE[cards.SECOND_LINE]: 0.6}
USUAL_SWINGS = {7: 0.4, 10: 0.45, 12: 0.15}
# No one tires inside nine innings, so these only keep a staff's work in its usual shares.
STARTING_OUTS = {cards.ACE: 27, cards.FIRST_LINE: 25, cards.SECOND_LINE: 20}
RELIEF_OUTS = {cards.ACE: 5, cards.FIRST_LINE: 5, cards.SECOND_LINE: 6}
SPEEDS = {cards.SLOW: -0.5, "F0": 0.0, "F1": 0.3, "F2": 0.65, "F3": 1.0}
RUNS_A_FIELDING_POINT = 0.07  # in a game, as it may lift or sink his section of the defence


class CardScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        board, cells = solver(charts), cards.AVERAGE_RATINGS | card.cells
        grade, usual = cells["grade"], _usual(board)
        batting = sum(
            share * often * _value(board, prospects.batter_against(player, card, throws, pitches))
            for throws, share in HANDS.items()
            for pitches, often in USUAL_PITCHES.items()
        )
        pitching = None
        if player.is_pitcher or "grade" in card.cells:
            pitching = usual - _allowed(board, pitchers.BY_GRADE[grade], cells["superstar"] == "Yes")
        own = defence.own_positions(player, card)
        above = int(card.cells.get("fielding", "0" if player.is_pitcher else "2")) - 2
        fielding = {
            position: RUNS_A_FIELDING_POINT * (above - (defence.penalty(own, position) if own else 0))
            for position in FIELD[1:]
        }
        return Report(
            batting - usual,
            pitching,
            STARTING_OUTS[grade],
            RELIEF_OUTS[grade],
            SPEEDS[cells["speed"]],
            fielding,
        )

    def weariness(self, state: State, table: Table) -> float:
        so_far = tally(state, table).outing(state.fielding)
        if not (so_far.in_trouble or state.inning > 9) or LOSING_PITCHES not in table.rules:
            return 0.0
        if not (lost := pitchers.pitches_lost(state, so_far)):
            return 0.0
        grade = cards.known_grade(table, state.fielding, state.pitcher) or cards.FIRST_LINE
        board, whole = solver(table.charts), pitchers.whole_range(state, table, so_far, grade)
        return max(_allowed(board, pitchers.less(whole, lost)) - _allowed(board, whole), 0.0)


@lru_cache(1024)
def _value(board: Solver, met: Matchup) -> float:
    return sum(
        share * board.swinging(replace(met, bases=bases, outs=outs)).value
        for (bases, outs), share in SITUATIONS.items()
    )


@lru_cache(64)
def _allowed(board: Solver, pitches: str, star: bool = False) -> float:
    return sum(
        share * _value(board, Matchup(most, pitches, star_pitcher=star))
        for most, share in USUAL_SWINGS.items()
    )


def _usual(board: Solver) -> float:
    return sum(share * _allowed(board, pitches) for pitches, share in USUAL_PITCHES.items())


SCOUT = CardScout()
