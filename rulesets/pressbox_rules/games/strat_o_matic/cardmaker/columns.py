"""Laying one side's odds out in three columns of eleven cells, the way that printed cards have them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.strat_o_matic.cardmaker.styles import Style
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, WAYS, Columns, Odds
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, Result, X, spell_range
from pressbox_rules.games.strat_o_matic.rules.fatigue import WEAK_ROW

FACES = 20  # of the die that splits a cell
P, C, FIRST, SECOND, THIRD, SHORT, LEFT, CENTRE, RIGHT = FIELD
# Who has each kind of out from a right-handed batter, each named about as often as he does.
FIELDERS = {
    "groundball": (SHORT, SHORT, SHORT, SHORT, THIRD, THIRD, THIRD, SECOND, SECOND, FIRST, P),
    "flyball": (LEFT, LEFT, LEFT, CENTRE, CENTRE, CENTRE, RIGHT, RIGHT),
    "popout": (SHORT, THIRD, SECOND, FIRST),
    "lineout": (SHORT, SHORT, THIRD, SECOND, FIRST),
    "foulout": (C, C, THIRD, FIRST),
}
OTHER_WAY = {SHORT: SECOND, SECOND: SHORT, THIRD: FIRST, FIRST: THIRD, LEFT: RIGHT, RIGHT: LEFT}
MOST_WAYS = max(WAYS.values())  # in one cell
# Hits gather in the middle of one column: a cell in the next ranks with one of this many ways fewer.
NEXT_COLUMN = 2.5
KEPT_FOR_HITS = 8  # cells


class Cell(NamedTuple):
    column: int
    row: int
    ways: int


@dataclass
class Part:
    """Some faces of the d20 in one cell. `weight` is those faces times the cell's ways."""

    word: str
    faces: int
    weight: int


def lay_out(odds: Rates, style: Style, columns: Columns, bats: str, chance: Random) -> dict[str, str]:
    """`odds` has the chance of each result once the white die has picked this side, X chances apart."""
    side, ways = _Side(columns, bats, chance), odds.scaled(ALL_WAYS)
    if columns == cards.PITCHING:
        side.x_chances()
    else:
        side.row_twelve()
    # Free passes take whole cells, as on printed cards. The singles make up what that rounding loses.
    passes = side.free_passes("HBP", round(ways.hit_by_pitch))
    passes += side.free_passes("WALK", round(ways.walk + ways.hit_by_pitch) - passes)
    singles = ways.single + ways.walk + ways.hit_by_pitch - passes
    side.hits({"HOMERUN": ways.home_run, "TRIPLE": ways.triple, "DOUBLE": ways.double, "SINGLE": singles})
    side.strikeouts(round(ways.strikeout))
    return side.texts(style)


class _Side:
    """One side of a card while it is filled in. `free` has the empty cells, the best for a hit first."""

    def __init__(self, columns: Columns, bats: str, chance: Random) -> None:
        self.bats, self.chance = bats, chance
        self.fixed: dict[Cell, str] = {}
        self.parts: dict[Cell, list[Part]] = {}
        order = chance.sample(columns, len(columns))
        self.free = [Cell(column, row, ways) for column in order for row, ways in WAYS.items()]
        # A tired pitcher loses the outs in his weak row, so two of its cells are the last to be taken.
        weak_columns = order[1:] if columns == cards.PITCHING else []
        self.weak = [cell for cell in self.free if cell.row == WEAK_ROW and cell.column in weak_columns]
        self.free.sort(
            key=lambda cell: (cell in self.weak, NEXT_COLUMN * order.index(cell.column) - cell.ways)
        )

    def x_chances(self) -> None:
        for position, ways in cards.X_WAYS.items():
            for size in (MOST_WAYS, ways - MOST_WAYS) if ways > MOST_WAYS else (ways,):
                self._fix([cell for cell in self.free if cell.ways == size], _text(X, position))

    def row_twelve(self) -> None:
        injury = f"{_text('flyball B', self._fielder('flyball'))} plus injury"
        self._fix([cell for cell in self.free if cell.row == 12], injury)
        self._fix([cell for cell in self.free if cell.row == 12], _text(MOST_OUTS, self._fielder("lineout")))

    def free_passes(self, word: str, ways: int) -> int:
        """Gives how many of the ways it placed."""
        best, rest = self.free[:KEPT_FOR_HITS], self.free[KEPT_FOR_HITS:]
        return self._fill(word, ways, [cell for cell in rest if cell not in self.weak] + best)

    def hits(self, owed: dict[str, float]) -> None:
        """A hit that cannot fill its last cell shares it with a lesser hit, or failing that with an out."""
        for word in list(owed):
            ways = owed.pop(word)
            while self.free and ways >= self.free[0].ways:
                ways -= self.free[0].ways
                self._put(self.free[0], word)
            if split := self._split(ways):
                cell, faces = split
                rest = cell.ways * (FACES - faces) / FACES
                if lesser := next((hit for hit in owed if owed[hit] >= rest), None):
                    owed[lesser] -= rest
                    self._put(cell, word, faces, lesser)
                else:
                    self._put(cell, word, faces, "lineout" if word == "SINGLE" else "flyball B")

    def strikeouts(self, ways: int) -> None:
        ways -= self._fill("strikeout", ways, sorted(self.free, key=lambda cell: -cell.ways))
        if split := self._split(ways):
            cell, faces = split
            self._put(cell, "strikeout", faces, "popout")

    def texts(self, style: Style) -> dict[str, str]:
        """The finished cells. Those still empty are outs in play."""
        for cell in list(self.free):
            self._put(cell, "out")
        for word, mix in (("SINGLE", style.singles), ("DOUBLE", style.doubles), ("out", style.outs)):
            self._divide([part for parts in self.parts.values() for part in parts if part.word == word], mix)
        texts = self.fixed | {cell: self._spell(parts) for cell, parts in self.parts.items()}
        return {cards.cell_key(cell.column, cell.row): texts[cell] for cell in sorted(texts)}

    def _fix(self, cells: Sequence[Cell], text: str) -> None:
        cell = self.chance.choice(cells)
        self.free.remove(cell)
        self.fixed[cell] = text

    def _put(self, cell: Cell, word: str, faces: int = FACES, otherwise: str = "") -> None:
        self.free.remove(cell)
        self.parts[cell] = [Part(word, faces, faces * cell.ways)]
        if rest := FACES - faces:
            self.parts[cell].append(Part(otherwise, rest, rest * cell.ways))

    def _fill(self, word: str, ways: int, cells: Sequence[Cell]) -> int:
        """Put the word in each of the cells that the ways left can fill. Gives how many ways that took."""
        taken = 0
        for cell in cells:
            if taken + cell.ways <= ways:
                taken += cell.ways
                self._put(cell, word)
        return taken

    def _split(self, ways: float) -> tuple[Cell, int] | None:
        """The smallest cell that holds the ways, and the faces that they take in it."""
        roomy = [cell for cell in self.free if cell.ways >= ways]
        if not roomy:
            return None
        smallest = min(roomy, key=lambda cell: (cell in self.weak, cell.ways))
        faces = round(FACES * ways / smallest.ways)
        return (smallest, faces) if faces > 0 else None

    def _divide(self, parts: list[Part], mix: Odds) -> None:
        """Give the parts kinds, in about the mix's shares.

        The parts are laid end to end beside the kinds, and each takes the kind opposite a random point on it.
        """
        self.chance.shuffle(parts)
        kinds, ends = list(mix), list(accumulate(mix.values()))
        scale, laid = ends[-1] / max(sum(part.weight for part in parts), 1), 0
        for part in parts:
            point = (laid + self.chance.random() * part.weight) * scale
            part.word = kinds[bisect_left(ends[:-1], point)]
            laid += part.weight

    def _fielder(self, word: str) -> Position:
        fielders = FIELDERS.get(word.partition(" ")[0])
        if fielders is None:
            return Position.UNKNOWN
        fielder = self.chance.choice(fielders)
        pulls_right = self.bats == "L" or (self.bats != "R" and self.chance.random() < 0.5)
        return OTHER_WAY.get(fielder, fielder) if pulls_right else fielder

    def _spell(self, parts: list[Part]) -> str:
        texts = [_text(part.word, self._fielder(part.word)) for part in parts]
        if len(parts) == 1:
            return texts[0]
        low, high = range(1, parts[0].faces + 1), range(parts[0].faces + 1, FACES + 1)
        return f"{texts[0]} {spell_range(low)} {texts[1]} {spell_range(high)}"


@cache
def _text(kind: str, fielder: Position) -> str:
    return str(Result(kind.removesuffix("++"), fielder, kind.endswith("++")))
