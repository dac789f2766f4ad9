"""Laying one side's odds out in three columns of eleven cells, the way that printed cards have them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import accumulate, permutations
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.strat_o_matic.cardmaker.styles import Style
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, WAYS, Columns, Odds
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DIAMOND, DOT, OMEGA, TRIANGLE
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, POWER_HOMER, Result, X, spell_range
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
TRIANGLE_WAYS, DOTTED_WAYS = 3, 8
ORDERS = {columns: tuple(permutations(columns)) for columns in (cards.BATTING, cards.PITCHING)}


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


def lay_out(
    odds: Rates, style: Style, columns: Columns, bats: str, chance: Random, hand: str = cards.BASIC
) -> dict[str, str]:
    """`odds` has the chance of each result once the white die has picked this side, X chances apart.

    A grid for a `hand` gets the advanced side's marks, which leave its odds as they are in an average park.
    """
    side, ways = _Side(columns, bats, chance, hand), odds.scaled(ALL_WAYS)
    if columns == cards.PITCHING:
        side.x_chances()
    else:
        side.row_twelve()
    # Free passes take whole cells, as on printed cards. The singles make up what that rounding loses.
    passes = side.free_passes("HBP", round(ways.hit_by_pitch))
    passes += side.free_passes("WALK", round(ways.walk + ways.hit_by_pitch) - passes)
    singles, homers = ways.single + ways.walk + ways.hit_by_pitch - passes, ways.home_run
    homer = POWER_HOMER if hand and columns == cards.PITCHING else "HOMERUN"
    if hand:
        homers -= side.for_the_park(round(min(homers, MOST_WAYS)), homer, "flyball B", DIAMOND)
        singles -= side.for_the_park(round(min(singles, TRIANGLE_WAYS)), "SINGLE*", "lineout", TRIANGLE)
    side.hits({homer: homers, "TRIPLE": ways.triple, "DOUBLE": ways.double, "SINGLE": singles})
    side.strikeouts(round(ways.strikeout))
    return side.texts(style)


class _Side:
    """One side of a card while it is filled in. `free` has the empty cells, the best for a hit first."""

    def __init__(self, columns: Columns, bats: str, chance: Random, hand: str) -> None:
        self.columns, self.bats, self.chance, self.hand = columns, bats, chance, hand
        self.fixed: dict[Cell, str] = {}
        self.parts: dict[Cell, list[Part]] = {}
        free, self.weak = _ranked(chance.choice(ORDERS[columns]))
        self.free = list(free)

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

    def for_the_park(self, ways: int, hit: str, out: str, mark: str) -> float:
        """A cell of that many ways that is half a hit, as in an average park. Gives the ways of the hit."""
        cells = [cell for cell in self.free if cell.ways == ways and cell not in self.weak]
        if not cells:
            return 0
        self._fix(cells, f"{hit} 1-10 {_text(out, self._fielder(out))} 11-20 [{mark}]")
        return ways / 2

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
        self.parts |= {cell: [Part("out", FACES, FACES * cell.ways)] for cell in self.free}
        parts = [part for its in self.parts.values() for part in its]
        marks = self._marks() if self.hand else {}
        for word, mix in (("SINGLE", style.singles), ("DOUBLE", style.doubles), ("out", style.outs)):
            self._divide([part for part in parts if part.word == word], mix)
        texts = self.fixed | {cell: self._spell(parts) for cell, parts in self.parts.items()}
        texts |= {cell: f"{texts[cell]} [{mark}]" for cell, mark in marks.items()}
        return dict(
            zip(cards.GRIDS[self.columns, self.hand], map(texts.__getitem__, sorted(texts)), strict=True)
        )

    def _marks(self) -> dict[Cell, str]:
        """A pitcher's dots; or for a batter, an omega on a single and on an out that is just as likely."""
        whole = {cell: parts[0].word for cell, parts in self.parts.items() if len(parts) == 1}
        outs = [cell for cell, word in whole.items() if word in ("out", "strikeout")]
        if self.columns == cards.BATTING:
            pairs = ((cell, out) for cell in whole if whole[cell] == "SINGLE" for out in outs)
            return dict.fromkeys(next((pair for pair in pairs if pair[0].ways == pair[1].ways), ()), OMEGA)
        dots, left = {}, DOTTED_WAYS
        for cell in sorted(outs, key=lambda cell: whole[cell] == "strikeout"):
            if cell.ways <= left:
                dots[cell], left = DOT, left - cell.ways
        return dots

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
        parts.sort(key=lambda part: self.chance.random())
        kinds, ends = list(mix), list(accumulate(mix.values()))
        scale, laid = ends[-1] / max(sum(part.weight for part in parts), 1), 0
        for part in parts:
            point = (laid + self.chance.random() * part.weight) * scale
            part.word = kinds[bisect_left(ends[:-1], point)]
            laid += part.weight

    def _fielder(self, word: str) -> Position:
        fielders = _fielders(word, self.bats, bool(self.hand))
        return fielders[int(self.chance.random() * len(fielders))]

    def _spell(self, parts: list[Part]) -> str:
        if len(parts) == 1:
            return _text(parts[0].word, self._fielder(parts[0].word))
        texts = [_text(part.word, self._fielder(part.word)) for part in parts]
        low, high = range(1, parts[0].faces + 1), range(parts[0].faces + 1, FACES + 1)
        return f"{texts[0]} {spell_range(low)} {texts[1]} {spell_range(high)}"


@cache
def _ranked(order: Columns) -> tuple[tuple[Cell, ...], frozenset[Cell]]:
    """The cells, the best for a hit first, and the weak ones among them.

    A tired pitcher loses the outs in his weak row, so two of its cells are the last to be taken.
    """
    cells = [Cell(column, row, ways) for column in order for row, ways in WAYS.items()]
    weak_columns = order[1:] if order[0] in cards.PITCHING else ()
    weak = frozenset(cell for cell in cells if cell.row == WEAK_ROW and cell.column in weak_columns)
    cells.sort(key=lambda cell: (cell in weak, NEXT_COLUMN * order.index(cell.column) - cell.ways))
    return tuple(cells), weak


@cache
def _fielders(word: str, bats: str, advanced: bool) -> tuple[Position, ...]:
    """Those who may have a result. On the advanced side a hit with no stars names one, for his arm."""
    kind = "flyball" if advanced and word in ("SINGLE", "DOUBLE") else word.partition(" ")[0]
    as_right = FIELDERS.get(kind, (Position.UNKNOWN,))
    as_left = tuple(OTHER_WAY.get(fielder, fielder) for fielder in as_right)
    return {"R": as_right, "L": as_left}.get(bats, as_right + as_left)


@cache
def _text(kind: str, fielder: Position) -> str:
    return str(Result(kind.removesuffix("++"), fielder, kind.endswith("++")))
