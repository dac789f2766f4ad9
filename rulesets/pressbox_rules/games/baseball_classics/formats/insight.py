"""What Baseball Classics shows beside the play."""

from collections.abc import Mapping

from pressbox_rules.baseball.narration import in_innings
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.baseball_classics.rules import cards, fatigue, notes
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, GLOVES, GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.insight import (
    ROLE,
    Arm,
    Insight,
    Lit,
    Rating,
    at_position,
    graded,
    lit_at,
    outs_from_now,
)
from pressbox_rules.table.parts.layout import Cells, Column
from pressbox_rules.table.table import Table

SPEEDS = {GREEN: "fast", YELLOW: "good", BLUE: "fair", RED: "slow"}
HANDS = {GREEN: "great", YELLOW: "good", BLUE: "fair", RED: "poor"}
ROLES = dict(zip(cards.ROLE_NAMES, ("starter", "either", "either", "relief"), strict=True))


def _rating(heading: str, colour: str | None, words: Mapping[str, str] = HANDS) -> Rating:
    """In the field's words, on the card's colour."""
    return graded(heading, colour, [GREEN], [RED])._replace(
        text=words.get(colour or "", ""), tone=colour or ""
    )


def _glove(player: Player, card: Card, position: Position) -> str | None:
    """A house card lists all that its player can do, so anywhere else he is red."""
    return at_position(player, card, GLOVES, position) or (RED if card.origin is Origin.HOUSE else None)


class ClassicsInsight(Insight):
    result_charts = ("pitchers-vs-left", "pitchers-vs-right", "stand-ins", "bunting", "stealing")

    def batter(self, player: Player, card: Card, position: Position) -> tuple[Rating, ...]:
        return (
            _rating("Bunt", card.cells.get("bunt")),
            _rating("Steal", card.cells.get("steal")),
            _rating("Run", card.cells.get("run"), SPEEDS),
            _rating("Field", _glove(player, card, position)),
        )

    def pitcher(self, player: Player, card: Card) -> tuple[Rating, ...]:
        ipg = fatigue.printed_ipg(card.cells)
        return (
            Rating(ROLE, ROLES.get(card.cells.get("role", ""), "")),
            Rating("Innings", in_innings(ipg) if ipg else ""),
            _rating("Field", _glove(player, card, Position.PITCHER)),
        )

    def fielder(self, player: Player, card: Card, position: Position) -> str:
        return HANDS.get(_glove(player, card, position) or "", "")

    def runner(self, player: Player, card: Card) -> str:
        return SPEEDS.get(card.cells.get("run", ""), "")

    def arm(self, state: State, table: Table) -> Arm:
        if FATIGUE not in table.rules or (ipg := fatigue.known_ipg(state, table)) is None:
            return Arm(None)
        stint = table.stint(state)
        if (stage := fatigue.stage(stint, ipg)) != fatigue.FRESH:
            return Arm(0.0, stage)
        grace = fatigue.OUTS_PAST_IPG[fatigue.TIRING]
        left = fatigue.outs_allowed(stint, ipg) + grace - stint.outs
        return Arm(min(left / (ipg + grace), 1.0), f"tires {outs_from_now(state, left)}")

    def reminders(self, state: State, table: Table) -> list[str]:
        return list(notes.most_pressing_first(state, table, innings=False))

    def column(self, player: Player, card: Card, key: str) -> Lit:
        face, _ = key.split()
        entries = Cells(card, cards.CELL_FORMS).entries({f"{face} {row}": row for row in cards.ROWS})
        return lit_at(Column(player.name, entries), card, key)


INSIGHT = ClassicsInsight()
