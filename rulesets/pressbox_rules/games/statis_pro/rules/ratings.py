"""Players' ratings, asked for only when a play turns on them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.cards import NOT_LISTED, Scale
from pressbox_rules.games.statis_pro.rules.fielding import OUTFIELD
from pressbox_rules.table.cards import Card, Cell, Origin
from pressbox_rules.table.table import Table

Verdict = TypeVar("Verdict")
WORST_E = 10
WORST_CD, WORST_CATCHER, WORST_ARM = (Cell(grade, Origin.HOUSE) for grade in ("CD1", "TC", "T2"))


@dataclass(slots=True)
class Rating:
    """One player's grade on one scale. `otherwise` stands where his card is known to have none."""

    table: Table
    side: Side
    player: Player
    scale: Scale
    otherwise: Cell | None = None

    @property
    def cell(self) -> Cell | None:
        return self.table.card(self.side, self.player).cell(self.scale.key) or self.otherwise

    @property
    def known(self) -> str | None:
        """The grade, unless the player would have to be asked."""
        grade = self.table.card(self.side, self.player).cells.get(self.scale.key)
        return self.otherwise.text if grade is None and self.otherwise else grade

    @property
    def possible(self) -> list[str]:
        """His grade if it is known, or else every grade."""
        known = self.known
        return [known] if known else [word.text for word in self.scale.grades.words]

    def ask(self) -> Cell:
        """The grade, uncited."""
        scale = self.scale
        return self.cell or self.table.read(
            self.side, self.player, scale.key, scale.grades, f"What is {self.player.surname}'s {scale.name}?"
        )

    def read(self) -> str:
        if not self.table.explaining and (grade := self.known):
            return grade
        return self.table.cite(f"{self.player.surname}'s {self.scale.name}", self.ask())

    def read_if_it_matters(self, verdict: Callable[[str], Verdict]) -> str | None:
        """None when the grade is unknown and every grade would come to the same."""
        if self.known is None and len(set(map(verdict, self.possible))) == 1:
            return None
        return self.read()


def of_runner(state: State, table: Table, base: int, scale: Scale) -> Rating:
    return Rating(table, state.batting, state.player_on(base), scale)


def of_batter(state: State, table: Table, scale: Scale) -> Rating:
    return Rating(table, state.batting, state.batter, scale)


def of_pitcher(state: State, table: Table, scale: Scale) -> Rating:
    return Rating(table, state.fielding, state.pitcher, scale)


def runners_name(state: State, table: Table, base: int) -> str:
    """For a play's note. A replay names no one, as a play that has come up before is far quicker to score."""
    return state.player_on(base).surname if table.explaining else "The runner"


def throws_left(state: State, table: Table) -> bool:
    return (state.pitcher.throws or of_pitcher(state, table, cards.THROWS).read()).startswith("L")


def fielder(state: State, position: Position) -> Player:
    player = state.defence.at(position)
    assert player, f"no one is at {position.words}"
    return state.team(state.fielding).player(player)


def clutch(state: State, table: Table, position: Position) -> Rating:
    return _of_fielder(state, table, position, cards.CLUTCH[position], WORST_CD)


def arm(state: State, table: Table, position: Position) -> Rating:
    if position is Position.CATCHER:
        return _of_fielder(state, table, position, cards.CATCHER_ARM, WORST_CATCHER)
    return _of_fielder(state, table, position, cards.OUTFIELD_ARM, WORST_ARM)


def known_arm(state: State, table: Table, position: Position) -> str | None:
    """As `arm(...).known`, but quicker."""
    scale = cards.OUTFIELD_ARM if position in OUTFIELD else cards.CATCHER_ARM
    return _on_his_card(state, table, position, scale) or arm(state, table, position).known


def _on_his_card(state: State, table: Table, position: Position, scale: Scale) -> str:
    card = table.cards[state.fielding].get(state.defence.at(position) or "")
    return card.cells.get(scale.key, "") if card else ""


def error_number(state: State, table: Table, position: Position) -> int:
    """Errors, step 1: a `+1` adds to the E at his first position, and a position not listed is E10."""
    grade = _on_his_card(state, table, position, cards.ERRORS[position])
    if grade.startswith("E") and not table.explaining:
        return int(grade[1:])
    rating = _of_fielder(state, table, position, cards.ERRORS[position], Cell(NOT_LISTED, Origin.RULEBOOK))
    grade = rating.read()
    number = e_number(table.card(rating.side, rating.player), grade)
    if not grade.startswith("E"):
        table.why.append(f"Out of position, {rating.player.surname} is E{number} (rulebook)")
    return number


def e_number(card: Card, grade: str) -> int:
    if grade.startswith("E"):
        return int(grade[1:])
    first = next((text for key, text in card.cells.items() if key[:2] == "e " and text[0] == "E"), None)
    return WORST_E if grade == NOT_LISTED or not first else min(int(first[1:]) + int(grade), WORST_E)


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
