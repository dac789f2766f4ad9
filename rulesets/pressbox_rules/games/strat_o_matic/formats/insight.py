"""What Strat-O-Matic shows beside the play."""

from dataclasses import dataclass

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Player, Position
from pressbox_rules.games.strat_o_matic.formats.layout import BANNERS, result_entry
from pressbox_rules.games.strat_o_matic.rules import at_bat, cards, fatigue, ratings, switches
from pressbox_rules.games.strat_o_matic.rules.chart_forms import (
    OUT_OF_ROLE,
    hitting_chart,
    range_chart,
    x_chart,
)
from pressbox_rules.games.strat_o_matic.rules.rare.entries import FAST, SLOW
from pressbox_rules.games.strat_o_matic.rules.rating_forms import HITTING_CARDS, errors_key, range_key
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
ARM_KEYS = dict.fromkeys(OUTFIELD, "outfield arm") | {Position.CATCHER: "catcher arm"}
GOOD_HOLDS, POOR_HOLDS = [str(hold) for hold in range(-6, -1)], [f"+{hold}" for hold in range(3, 10)]
LEAST_LEFT = 0.1  # on the advanced side, innings alone never tire him
FAST_RUNNING = [f"1-{top}" for top in range(FAST - 1, 21)]
SLOW_RUNNING = [f"1-{top}" for top in range(1, SLOW + 1)]


def _fielding(player: Player, card: Card, position: Position) -> str:
    rating = at_position(player, card, FIELDING_KEYS, position)
    return rating if rating and rating != cards.UNSTATED else ""


@dataclass(frozen=True)
class StratInsight(Insight):
    """A rating of the advanced side is shown only under the rule that uses it."""

    rules: frozenset[str] = frozenset()
    result_charts = (
        OUT_OF_ROLE,
        *map(x_chart, FIELD),
        *map(range_chart, FIELD),
        *map(hitting_chart, HITTING_CARDS),
    )

    def under(self, rules: frozenset[str]) -> Insight:
        return StratInsight(rules)

    def _stated(self, card: Card, key: str, rule: str) -> str:
        return ratings.stated(card, key) if rule in self.rules else ""

    def _range(self, player: Player, card: Card, position: Position) -> str:
        has_own = self._stated(card, range_key(position), switches.RANGE_AND_ERRORS)
        return has_own or _fielding(player, card, position)

    def _field(self, player: Player, card: Card, position: Position) -> Rating:
        return graded("Field", self._range(player, card, position), ["1", "2"], ["4", "5"])

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        bunt = graded("Bunt", ratings.stated(card, "bunting"), ["A"], ["D", "E"])
        return (
            graded("Steal", ratings.stated(card, "stealing"), ["AAA", "AA", "A"], ["D", "E"]),
            graded("Run", ratings.stated(card, "running"), FAST_RUNNING, SLOW_RUNNING),
            self._field(player, card, position),
            *([bunt] if switches.BUNT_GRADES in self.rules else []),
        )

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        hold = graded("Hold", ratings.stated(card, "hold"), GOOD_HOLDS, POOR_HOLDS)
        return (
            Rating("POW", ratings.stated(card, "pow")),
            self._field(player, card, Position.PITCHER),
            *([hold] if switches.ARMS in self.rules else []),
        )

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        """There is room for his arm, as in `2(-3)`, or else his errors, as in `2 e8`."""
        glove = self._range(player, card, position)
        errors = self._stated(card, errors_key(position), switches.RANGE_AND_ERRORS)
        arm = self._stated(card, ARM_KEYS.get(position, ""), switches.ARMS)
        if glove and arm:
            return f"{glove}({arm})"
        return f"{glove} e{errors}" if glove and errors else glove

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
        least = LEAST_LEFT if switches.ADVANCED_SIDE in table.rules else 0.0
        return Arm(max(1 - outs / most_outs, least), words)

    def reminders(self, state: State, table: Table) -> list[str]:
        skies, moods = at_bat.skies_and_moods(state)
        return moods + skies

    def column(self, player: Player, card: Card, key: str) -> Lit:
        hand, column, _ = cards.place_of(key)
        entries = tuple(result_entry(card, column, row, hand) for row in cards.ROWS)
        name = f"{player.surname} {BANNERS[hand]}" if hand else player.name
        return lit_at(Column(f"{name}, column {column}", entries), card, key)


INSIGHT = StratInsight()
