"""What the computer manager sees in a Strat-O-Matic card, and its answers when the rules consult it."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.computer.worth import rough_stakes, stakes
from pressbox_rules.games.strat_o_matic.computer.tactics import Grades, tactics_for
from pressbox_rules.games.strat_o_matic.rules import bunts, card_odds, cards, fatigue, ratings, steals
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, AVERAGE_FIELDER, WAYS, Columns
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE, read_cell
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.games.strat_o_matic.rules.results import BASES_BY_HIT
from pressbox_rules.table.asks import Call
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.scout import FREE_TO_STEAL, NO_TRY, RUNS, Report, Scout, Try
from pressbox_rules.table.table import Table

_RUNS_BY_BASES = {1: RUNS["single"], 2: RUNS["double"], 3: RUNS["triple"], 4: RUNS["home_run"]}
RUNS_BY_KIND = {
    **{kind: _RUNS_BY_BASES[BASES_BY_HIT[kind.rstrip("*")]] for kind in cards.HITS},
    **{kind: _RUNS_BY_BASES[bases] for kind, bases in ERRORS.items()},
    **dict.fromkeys(("WALK", "HBP"), RUNS["walk"]),
}
BATTERS_A_GAME = 38
AVERAGE_RUNNING, RUNNING_SPREAD = 12, 5  # a runner this far from the average is as fast, or as slow, as any
OUTS_IN_AN_UNREAD_CELL = 2 / 3
LONGEST_RELIEF = 3  # a POW above this is a starter's
# By POW. A man who averages eight innings finishes most games, so he has more in him than that.
STARTING_OUTS = {1: 12, 2: 12, 3: 12, 4: 13, 5: 15, 6: 18, 7: 22, 8: 27, 9: 32}


class StratScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        pitches = player.is_pitcher or not cards.KEYS[cards.PITCHING].isdisjoint(card.cells)
        running = ratings.top_of(ratings.stated(card, "running") or cards.AVERAGE_RATINGS["running"])
        point = ratings.stated(card, "pow")
        fielding = {position: ratings.stated(card, cards.fielding_key(position)) for position in FIELD}
        return Report(
            batting=_above_average(player, card, cards.BATTING, charts),
            pitching=-_above_average(player, card, cards.PITCHING, charts) if pitches else None,
            starting_outs=STARTING_OUTS[int(point or fatigue.STARTERS_POW)],
            relief_outs=3 * min(int(point or fatigue.RELIEVERS_POW), LONGEST_RELIEF),
            speed=max(-1, min((running - AVERAGE_RUNNING) / RUNNING_SPREAD, 1)),
            fielding={at: _runs_saved(charts, at, int(rating)) for at, rating in fielding.items() if rating},
        )

    def weariness(self, state: State, table: Table) -> float:
        if not fatigue.seems_tired(state, table):
            return 0.0
        cells, outs = table.card(state.fielding, state.pitcher).cells, 0.0
        for column in cards.PITCHING:
            text = cells.get(cards.cell_key(column, fatigue.WEAK_ROW), cards.SPLIT)
            if text == cards.SPLIT:
                outs += OUTS_IN_AN_UNREAD_CELL
            else:
                outs += sum(len(span) for span, result in read_cell(text) if result.is_out) / len(WHOLE)
        return outs * WAYS[fatigue.WEAK_ROW] / (2 * ALL_WAYS) * RUNS["single"]

    def attempt(self, state: State, table: Table, call: Call) -> Try:
        tactics = tactics_for(table.charts)
        if call.name == "bunt":
            return tactics.bunt_odds("bunting", bunts.kinds(state)[0])
        if not (base := FREE_TO_STEAL.get(state.bases)):
            return NO_TRY
        return tactics.steal_odds(
            base, ratings.guess(table, state.batting, state.player_on(base), "stealing")
        )

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        if not state.occupied:
            return super().calls(state, table, offered)
        tactics, at, names = tactics_for(table.charts), rough_stakes(state), [call.name for call in offered]
        shares = {}
        if "steal" in names:
            shares["steal"] = float(
                tactics.best_steal(at, state.bases, state.outs, _grades(state, table)).pays
            )
        if "bunt" in names:
            infield_in = THIRD in state.occupied and "infield-in" not in names  # it has been called already
            shares["bunt"] = tactics.bunt_share(state, table, at, infield_in)
        if "infield-in" in names and state.outs < 2:
            shares["infield-in"] = tactics.infield_in_share(state, table, at)
        return [shares.get(name, 0.0) for name in names]

    def choice(self, state: State, table: Table, topic: steals.Throw | str) -> int:
        tactics, bases, outs = tactics_for(table.charts), state.bases, state.outs
        if isinstance(topic, steals.Throw):
            steal = tactics.best_throw(stakes(state), bases, outs, _grades(state, table), topic.going)
            return topic.going.index(steal.thrown_for)
        if topic == steals.WHO_GOES:
            steal = tactics.best_steal(rough_stakes(state), bases, outs, _grades(state, table))
            return steals.groups(state).index(steal.going)
        kind, _ = tactics.best_bunt(rough_stakes(state), bases, outs)
        return bunts.kinds(state).index(kind)


def _grades(state: State, table: Table) -> Grades:
    runners = map(state.player_on, state.occupied)
    return tuple(ratings.guess(table, state.batting, runner, "stealing") for runner in runners)


def _runs(odds: Mapping[str, float]) -> float:
    return sum(chance * RUNS_BY_KIND[kind] for kind, chance in odds.items() if kind in RUNS_BY_KIND)


def _above_average(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> float:
    """In runs a plate appearance, of which his card settles half."""
    return (_runs(card_odds.of_card(player, card, columns, charts)) - _usual_runs(charts, columns)) / 2


@remembered
def _usual_runs(charts: Mapping[str, Chart], columns: Columns) -> float:
    return _runs(card_odds.of_chart("average-card", columns, charts))


@remembered
def _runs_saved(charts: Mapping[str, Chart], position: Position, rating: int) -> float:
    """In a game, against an average fielder."""
    usual = _runs(card_odds.of_x_chance(position, AVERAGE_FIELDER, charts))
    own = _runs(card_odds.of_x_chance(position, rating, charts))
    return (usual - own) * cards.X_WAYS[position] / (2 * ALL_WAYS) * BATTERS_A_GAME


SCOUT: Scout = StratScout()
