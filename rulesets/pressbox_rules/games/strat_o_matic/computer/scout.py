"""What the computer manager sees in a Strat-O-Matic card."""

from collections.abc import Mapping

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards, fatigue, ratings
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, AVERAGE_FIELDER, WAYS, Columns
from pressbox_rules.games.strat_o_matic.rules.cell_text import read_cell
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.games.strat_o_matic.rules.results import HITS
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import RUNS, Report, Scout
from pressbox_rules.table.table import Table

_BY_BASES = dict(enumerate((RUNS[hit] for hit in ("single", "double", "triple", "home_run")), 1))
WORTH = {
    **{kind: _BY_BASES[HITS[kind.rstrip("*")]] for kind in cards.HITS},
    **{kind: _BY_BASES[bases] for kind, bases in ERRORS.items()},
    **dict.fromkeys(("WALK", "HBP"), RUNS["walk"]),
}
BATTERS_A_GAME = 38
LONGEST_RELIEF = 3  # a POW above this is a starter's
# By POW. A man who averages eight innings finishes most games, so he has more in him than that.
STARTING_OUTS = {1: 12, 2: 12, 3: 12, 4: 13, 5: 15, 6: 18, 7: 22, 8: 27, 9: 32}


class StratScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        def stated(key: str, usual: str) -> int:
            text = card.cells.get(key, cards.UNSTATED)
            return ratings.top_of(usual if text == cards.UNSTATED else text)

        pitches = player.is_pitcher or not cards.KEYS[cards.PITCHING].isdisjoint(card.cells)
        starting, relief = stated("pow", fatigue.STARTERS_POW), stated("pow", fatigue.RELIEVERS_POW)
        fielding = {}
        for position in FIELD:
            if card.cells.get(key := cards.fielding_key(position), cards.UNSTATED) != cards.UNSTATED:
                usual, own = (
                    _runs(card_odds.of_x_chance(position, rating, charts))
                    for rating in (AVERAGE_FIELDER, int(card.cells[key]))
                )
                fielding[position] = (usual - own) * cards.X_WAYS[position] / (2 * ALL_WAYS) * BATTERS_A_GAME
        return Report(
            batting=_above_average(player, card, cards.BATTING, charts),
            pitching=-_above_average(player, card, cards.PITCHING, charts) if pitches else None,
            starting_outs=STARTING_OUTS[starting],
            relief_outs=3 * min(relief, LONGEST_RELIEF),
            speed=max(-1, min((stated("running", cards.AVERAGE_RATINGS["running"]) - 12) / 5, 1)),
            fielding=fielding,
        )

    def weariness(self, state: State, table: Table) -> float:
        if not fatigue.seems_tired(state, table):
            return 0.0
        cells, outs = table.card(state.fielding, state.pitcher).cells, 0.0
        for column in cards.PITCHING:
            text = cells.get(cards.cell_key(column, fatigue.WEAK_ROW), cards.SPLIT)
            parts = () if text == cards.SPLIT else read_cell(text)
            outs += sum(len(span) for span, result in parts if result.is_out) / 20 if parts else 2 / 3
        return outs * WAYS[fatigue.WEAK_ROW] / (2 * ALL_WAYS) * RUNS["single"]


def _runs(odds: Mapping[str, float]) -> float:
    return sum([chance * WORTH[kind] for kind, chance in odds.items() if kind in WORTH])


def _above_average(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> float:
    """Runs a plate appearance, of which his card settles half."""
    usual = card_odds.of_chart("average-card", columns, charts)
    return (_runs(card_odds.of_card(player, card, columns, charts)) - _runs(usual)) / 2


SCOUT: Scout = StratScout()
