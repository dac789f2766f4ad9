"""What Strat-O-Matic shows beside the play."""

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.games.strat_o_matic.formats.layout import BANNERS, result_entry
from pressbox_rules.games.strat_o_matic.rules import at_bat, cards, fatigue, ratings
from pressbox_rules.games.strat_o_matic.rules.chart_forms import x_chart
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.insight import (
    Arm,
    Insight,
    Lit,
    Rating,
    at_position,
    graded,
    lit_at,
    outs_from_now,
)
from pressbox_rules.table.parts.layout import Column
from pressbox_rules.table.table import Table

FIELDING_KEYS = {position: cards.fielding_key(position) for position in FIELD}
FAST_RUNNING = [f"1-{top}" for top in range(FAST - 1, 21)]
SLOW_RUNNING = [f"1-{top}" for top in range(1, SLOW + 1)]


def _fielding(player: Player, card: Card, position: Position) -> str:
    rating = at_position(player, card, FIELDING_KEYS, position)
    return rating if rating and rating != cards.UNSTATED else ""


def _field(player: Player, card: Card, position: Position) -> Rating:
    return graded("Field", _fielding(player, card, position), ["1", "2"], ["4", "5"])


class StratInsight(Insight):
    result_charts = ("out-of-role-card", *map(x_chart, FIELD))

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        return (
            graded("Steal", ratings.stated(card, "stealing"), ["AAA", "AA", "A"], ["D", "E"]),
            graded("Run", ratings.stated(card, "running"), FAST_RUNNING, SLOW_RUNNING),
            _field(player, card, position),
        )

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        return Rating("POW", ratings.stated(card, "pow")), _field(player, card, Position.PITCHER)

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        return _fielding(player, card, position)

    def runner(self, player: Player, card: Card) -> str:
        return ratings.stated(card, "running")

    def arm(self, state: State, table: Table) -> Arm:
        if fatigue.known_tired(state, table):
            return Arm(0.0, "tired")
        if (point := fatigue.known_pow(state, table)) is None:
            return Arm(None)
        outs = max(table.stint(state).outs, 0)
        safe_outs, most_outs = 3 * (point - 1), 3 * (point - 1 + fatigue.INNINGS_PAST_POW)
        words = (
            f"can tire {outs_from_now(state, safe_outs - outs)}" if outs < safe_outs else "a rally tires him"
        )
        return Arm(max(1 - outs / most_outs, 0.0), words)

    def reminders(self, state: State, table: Table) -> list[str]:
        skies, moods = at_bat.skies_and_moods(state)
        return moods + skies

    def column(self, player: Player, card: Card, key: str) -> Lit:
        hand, column, _ = cards.place_of(key)
        entries = tuple(result_entry(card, column, row, hand) for row in cards.ROWS)
        name = f"{player.surname} {BANNERS[hand]}" if hand else player.name
        return lit_at(Column(f"{name}, column {column}", entries), card, key)


INSIGHT = StratInsight()
