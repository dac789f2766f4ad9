"""What the computer manager sees in a Strat-O-Matic card, and its answers when the rules consult it."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.facts import FIRST, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.computer.worth import rough_stakes, stakes
from pressbox_rules.games.strat_o_matic.computer.tactics import Chances, tactics_for
from pressbox_rules.games.strat_o_matic.rules import (
    bunts,
    card_odds,
    cards,
    fatigue,
    grids,
    ratings,
    steal_odds,
    steals,
)
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, AVERAGE_FIELDER, WAYS, Columns
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, read_marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import WHOLE
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.games.strat_o_matic.rules.dice import D20_SIDES, on_a_d20
from pressbox_rules.games.strat_o_matic.rules.results import BASES_BY_HIT
from pressbox_rules.games.strat_o_matic.rules.switches import ADVANCED_SIDE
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
ADVISED_CALLS = frozenset(("steal", "bunt", "hit-and-run", "infield-in"))
BATTERS_A_GAME = 38
MORE_STEALS = 1.14  # trailing runners and rare plays add to those that are called
AVERAGE_RUNNING, RUNNING_SPREAD = 12, 5  # a runner this far from the average is as fast, or as slow, as any
OUTS_IN_AN_UNREAD_CELL = 2 / 3
LEFT_HANDED = {cards.BATTING: 0.28, cards.PITCHING: 0.4}  # the share of his opponents
LONGEST_RELIEF = 3  # a POW above this is a starter's
# By POW. A man who averages eight innings finishes most games, so he has more in him than that.
STARTING_OUTS = {1: 12, 2: 12, 3: 12, 4: 13, 5: 15, 6: 18, 7: 22, 8: 27, 9: 32}


class StratScout(Scout):
    def report(self, player: Player, card: Card, charts: Mapping[str, Chart]) -> Report:
        pitches = player.is_pitcher or not cards.lacks(card, cards.PITCHING)
        running = ratings.top_of(ratings.stated(card, "running") or cards.AVERAGE_RATINGS["running"])
        point = ratings.stated(card, "pow")
        fielding = {position: ratings.stated(card, cards.fielding_key(position)) for position in FIELD}
        batting, batting_split = _worth(player, card, cards.BATTING, charts)
        allowed, allowed_split = _worth(player, card, cards.PITCHING, charts) if pitches else (0.0, 0.0)
        return Report(
            batting=batting,
            batting_split=batting_split,
            pitching=-allowed if pitches else None,
            pitching_split=-allowed_split,
            starting_outs=STARTING_OUTS[int(point or fatigue.STARTERS_POW)],
            relief_outs=3 * min(int(point or fatigue.RELIEVERS_POW), LONGEST_RELIEF),
            speed=max(-1, min((running - AVERAGE_RUNNING) / RUNNING_SPREAD, 1)),
            fielding={at: _runs_saved(charts, at, int(rating)) for at, rating in fielding.items() if rating},
        )

    def hands_matter(self, rules: frozenset[str]) -> bool:
        return ADVANCED_SIDE in rules

    def weariness(self, state: State, table: Table) -> float:
        if not fatigue.seems_tired(state, table):
            return 0.0
        card = table.card(state.fielding, state.pitcher)
        hand = grids.hand_for(card, cards.PITCHING, state, table)
        return _ways_lost_to_tiring(card, hand) / (2 * ALL_WAYS) * RUNS["single"]

    def attempt(self, state: State, table: Table, call: Call) -> Try:
        if call.name == "bunt":
            return tactics_for(table.charts).bunt_odds(bunts.chart_name(state, table), bunts.kinds(state)[0])
        base = FREE_TO_STEAL.get(state.bases)
        return _steal(state, table, base) if base and call.label != steals.ANYWAY else NO_TRY

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        names = [call.name for call in offered]
        if ADVISED_CALLS.isdisjoint(names):
            return [0.0] * len(names)
        tactics, at, shares = tactics_for(table.charts), rough_stakes(state), {}
        if "steal" in names and offered[names.index("steal")].label != steals.ANYWAY:
            shares["steal"] = float(
                tactics.best_steal(at, state.bases, state.outs, _chances(state, table)).pays
            )
        if "bunt" in names:
            infield_in = THIRD in state.occupied and "infield-in" not in names  # it has been called already
            shares["bunt"] = tactics.bunt_share(state, table, at, infield_in)
        # Only beside a person: in a replay, the cards already hold what the real men did on the play.
        if "hit-and-run" in names and state.bases == "1--" and table.solo:
            faces = steal_odds.safe_faces(state, table, FIRST, good_lead=False)
            faces += steal_odds.battery_faces(state, table, FIRST)
            shares["hit-and-run"] = tactics.hit_and_run_share(state, table, at, on_a_d20(faces))
        if "infield-in" in names and state.outs < 2:
            shares["infield-in"] = tactics.infield_in_share(state, table, at)
        return [shares.get(name, 0.0) for name in names]

    def choice(self, state: State, table: Table, topic: steals.Throw | str) -> int:
        tactics, bases, outs = tactics_for(table.charts), state.bases, state.outs
        if isinstance(topic, steals.Throw):
            steal = tactics.best_throw(stakes(state), bases, outs, _chances(state, table), topic.going)
            return topic.going.index(steal.thrown_for)
        if topic == steals.WHO_GOES:
            steal = tactics.best_steal(rough_stakes(state), bases, outs, _chances(state, table))
            return steals.groups(state).index(steal.going)
        kind, _ = tactics.best_bunt(rough_stakes(state), bases, outs, bunts.chart_name(state, table))
        return bunts.kinds(state).index(kind)


def _chances(state: State, table: Table) -> Chances:
    """Each runner's of being safe, if a call to steal comes to anything."""
    return tuple(
        min(max(odds.success + odds.edge, 0), 1)
        for odds in (_steal(state, table, base) for base in state.occupied)
    )


def _steal(state: State, table: Table, base: int) -> Try:
    """With no good lead he stays."""
    goes, picked_off = steal_odds.lead_chances(state, table, base)
    safe = on_a_d20(steal_odds.safe_faces(state, table, base))
    edge = steal_odds.battery_faces(state, table, base) / D20_SIDES
    return Try(base, MORE_STEALS * goes * safe, MORE_STEALS * (goes * (1 - safe) + picked_off), edge)


def _runs(odds: Mapping[str, float]) -> float:
    return sum(chance * RUNS_BY_KIND[kind] for kind, chance in odds.items() if kind in RUNS_BY_KIND)


def _worth(player: Player, card: Card, columns: Columns, charts: Mapping[str, Chart]) -> tuple[float, float]:
    """The runs a plate appearance above average, and how many more come against the left hand than the right.

    His card settles half of each plate appearance.
    """
    usual = _usual_runs(charts, columns, "average-card")
    if not grids.has_advanced(card, columns):
        return (_runs(card_odds.of_card(player, card, columns, charts)) - usual) / 2, 0.0
    left, right = (_runs(card_odds.of_card(player, card, columns, charts, hand)) for hand in cards.HANDS)
    mixed = LEFT_HANDED[columns] * left + (1 - LEFT_HANDED[columns]) * right
    return (mixed - usual) / 2, (left - right) / 2 + _other_cards_split(player, columns, charts)


def _other_cards_split(player: Player, columns: Columns, charts: Mapping[str, Chart]) -> float:
    """What an average opponent's card adds against the left hand, less what it adds against the right."""
    hand = player.bats if columns == cards.BATTING else player.throws
    if hand not in cards.HANDS:
        return 0.0
    others = cards.PITCHING if columns == cards.BATTING else cards.BATTING
    edge = (
        _usual_runs(charts, others, "average-other-hand") - _usual_runs(charts, others, "average-same-hand")
    ) / 2
    return edge if hand == "R" else -edge


@remembered
def _ways_lost_to_tiring(card: Card, hand: str) -> float:
    """Those of the outs that a tired pitcher loses."""
    ways = 0.0
    for key in cards.GRIDS[cards.PITCHING, hand]:
        (_, _, row), text = cards.place_of(key), card.cells.get(key, cards.SPLIT)
        if text == cards.SPLIT:  # an unread card is taken to lose what the basic side does
            ways += OUTS_IN_AN_UNREAD_CELL * WAYS[row] if row == fatigue.WEAK_ROW else 0
        elif DOT in read_marked(text).marks if hand else row == fatigue.WEAK_ROW:
            faces = sum(len(span) for span, result in read_marked(text).split if result.is_out)
            ways += WAYS[row] * faces / len(WHOLE)
    return ways


@remembered
def _usual_runs(charts: Mapping[str, Chart], columns: Columns, chart: str) -> float:
    return _runs(card_odds.of_chart(chart, columns, charts))


@remembered
def _runs_saved(charts: Mapping[str, Chart], position: Position, rating: int) -> float:
    """In a game, against an average fielder."""
    usual = _runs(card_odds.of_x_chance(position, AVERAGE_FIELDER, charts))
    own = _runs(card_odds.of_x_chance(position, rating, charts))
    return (usual - own) * cards.X_WAYS[position] / (2 * ALL_WAYS) * BATTERS_A_GAME


SCOUT: Scout = StratScout()
