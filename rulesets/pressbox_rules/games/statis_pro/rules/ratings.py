"""Players' ratings, asked for only when a play turns on them."""

from collections.abc import Callable, Hashable

from pressbox_rules.baseball.running import fielder
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.card_lookup import bats_as_pitcher
from pressbox_rules.games.statis_pro.rules.cards import NOT_LISTED, Scale
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.table import Table

WORST_E = 10
WORST_CD, WORST_CATCHER, WORST_ARM = (Cell(grade, Origin.HOUSE) for grade in ("CD1", "TC", "T2"))


class Rating:
    """One player's grade on one scale. `otherwise` stands where his card is known to have none.

    `known` is the grade, or None while the player would have to be asked for it.
    """

    def __init__(
        self, table: Table, side: Side, player: Player, scale: Scale, otherwise: Cell | None = None
    ) -> None:
        self.table, self.side, self.player, self.scale = table, side, player, scale
        self._otherwise = otherwise
        self.known = table.card(side, player).cells.get(scale.key, otherwise.text if otherwise else None)

    @property
    def assumed(self) -> str:
        """His grade if it is known, or else an average one."""
        return self.known or AVERAGE_RATINGS[self.scale.key]

    @property
    def possible(self) -> list[str]:
        """His grade if it is known, or else every grade."""
        return [self.known] if self.known else [word.text for word in self.scale.grades.words]

    def ask(self) -> str:
        """The grade, asked for if need be, but not given as a reason."""
        if self.known is None:
            self.known = self._cell().text
        return self.known

    def read(self, called: str = "") -> str:
        """The grade, asked for if need be, and given as a reason under its own name or the one `called`."""
        if self.table.explaining:
            self.table.cite(called or f"{self.player.surname}'s {self.scale.name}", self._cell())
        return self.known or self.ask()

    def _cell(self) -> Cell:
        scale = self.scale
        if self._otherwise:
            return self.table.card(self.side, self.player).cell(scale.key) or self._otherwise
        question = f"What is {self.player.surname}'s {scale.name}?"
        return self.table.read(self.side, self.player, scale.key, scale.grades, question)

    def read_if_it_matters(self, verdict: Callable[[str], Hashable]) -> str | None:
        """None when the grade is unknown and every grade would come to the same."""
        if self.known is None and len(set(map(verdict, self.possible))) == 1:
            return None
        return self.read()


def assumed(card: Card, scale: Scale) -> str:
    """For advice, which asks nothing: a grade that is not known counts as average."""
    return card.cells.get(scale.key) or AVERAGE_RATINGS[scale.key]


def of_runner(state: State, table: Table, base: int, scale: Scale) -> Rating:
    return Rating(table, state.batting, state.player_on(base), scale)


def of_batter(state: State, table: Table, scale: Scale) -> Rating:
    return Rating(table, state.batting, state.batter, scale)


def of_pitcher(state: State, table: Table, scale: Scale) -> Rating:
    return Rating(table, state.fielding, state.pitcher, scale)


def pitcher_is_up(state: State, table: Table) -> bool:
    return bats_as_pitcher(table.card(state.batting, state.batter), state.batter)


def runners_name(state: State, table: Table, base: int) -> str:
    """For a play's note. A replay names no one, so that its plays repeat and are quicker to score."""
    return state.player_on(base).surname if table.explaining else "The runner"


def throws_left(state: State, table: Table) -> bool:
    return (state.pitcher.throws or of_pitcher(state, table, cards.THROWS).read()).startswith("L")


def clutch(state: State, table: Table, position: Position) -> Rating:
    return _of_fielder(state, table, position, cards.CLUTCH[position], WORST_CD)


def arm(state: State, table: Table, position: Position) -> Rating:
    if position is Position.CATCHER:
        return _of_fielder(state, table, position, cards.CATCHER_ARM, WORST_CATCHER)
    return _of_fielder(state, table, position, cards.OUTFIELD_ARM, WORST_ARM)


def error_number(state: State, table: Table, position: Position) -> int:
    """Errors, step 1: a `+1` adds to the E at his first position, and a position not listed is E10."""
    rating = _of_fielder(state, table, position, cards.ERRORS[position], Cell(NOT_LISTED, Origin.RULEBOOK))
    grade = rating.read()
    number = e_number(rating.player, table.card(rating.side, rating.player), grade)
    if not grade.startswith("E"):
        table.why.append(f"Out of position, {rating.player.surname} is E{number} (rulebook)")
    return number


def e_number(player: Player, card: Card, grade: str) -> int:
    """A grade is as in `E3`, `+1` or `Not listed`."""
    if grade.startswith("E"):
        return int(grade[1:])
    # A save does not keep the order of a card's cells, so that serves only if his first position has no E.
    his = [cards.ERRORS[position].key for position in player.positions if position in cards.ERRORS]
    keys = his[:1] + [key for key in card.cells if key.startswith("e ")]
    rated = [card.cells[key] for key in keys if card.cells.get(key, "").startswith("E")]
    if grade == NOT_LISTED or not rated:
        return WORST_E
    return min(e_number(player, card, rated[0]) + int(grade), WORST_E)


def _of_fielder(state: State, table: Table, position: Position, scale: Scale, unlisted: Cell) -> Rating:
    player = fielder(state, position)
    stranger = _is_out_of_position(table.card(state.fielding, player), player, position)
    return Rating(table, state.fielding, player, scale, unlisted if stranger else None)


def _is_out_of_position(card: Card, player: Player, position: Position) -> bool:
    """Cells read out one at a time say nothing of the rest, but a fielding line given whole does."""
    if (grade := card.cells.get(cards.ERRORS[position].key)) is not None:
        return grade == NOT_LISTED
    whole = any(scale.key in card.cells and scale.key not in card.owned for scale in cards.ERRORS.values())
    return whole and position not in player.positions
