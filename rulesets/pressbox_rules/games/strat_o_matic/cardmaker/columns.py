"""Laying one side's odds out in three columns of eleven cells, the way that printed cards have them."""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.card_odds import ALL_WAYS, WAYS, Columns
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, Result, X, spell_range
from pressbox_rules.games.strat_o_matic.rules.fatigue import WEAK_ROW

Mix = Mapping[str, float]  # shares, by kind of result
Spot = tuple[int, int]  # column and row
FACES = 20
P, C, FIRST, SECOND, THIRD, SHORT, LEFT, CENTRE, RIGHT = map(Position, range(1, 10))
# Who has each kind of out from a right-handed batter, each named about as often as he does.
FIELDERS = {
    "groundball": (SHORT, SHORT, SHORT, SHORT, THIRD, THIRD, THIRD, SECOND, SECOND, FIRST, P),
    "flyball": (LEFT, LEFT, LEFT, CENTRE, CENTRE, CENTRE, RIGHT, RIGHT),
    "popout": (SHORT, THIRD, SECOND, FIRST),
    "lineout": (SHORT, SHORT, THIRD, SECOND, FIRST),
    "foulout": (C, C, THIRD, FIRST),
}
OTHER_WAY = {SHORT: SECOND, SECOND: SHORT, THIRD: FIRST, FIRST: THIRD, LEFT: RIGHT, RIGHT: LEFT}
X_ROWS = {2: (3, 11), 3: (4, 10), 6: (7,), 1: (2, 12)}  # by their ways


class Style(NamedTuple):
    """How his singles, doubles and outs in play divide."""

    singles: Mix
    doubles: Mix
    outs: Mix


def lay_out(side: Rates, style: Style, columns: Columns, bats: str, chance: Random) -> dict[str, str]:
    """`side` has the chance of each result once the white die has picked this side, X chances apart."""
    sheet = _Sheet(columns, bats, chance)
    if columns == cards.PITCHING:
        sheet.x_chances()
    else:
        sheet.row_twelve()
    # Passes take whole cells, as on printed cards. The singles make up what that rounding loses.
    hit_by_pitch = sheet.whole_cells("HBP", round(side.hit_by_pitch * ALL_WAYS))
    walks = sheet.whole_cells("WALK", round((side.walk + side.hit_by_pitch) * ALL_WAYS) - hit_by_pitch)
    singles = (side.single + side.walk + side.hit_by_pitch) * ALL_WAYS - walks - hit_by_pitch
    hits = {"HOMERUN": side.home_run, "TRIPLE": side.triple, "DOUBLE": side.double}
    sheet.hits({word: share * ALL_WAYS for word, share in hits.items()} | {"SINGLE": singles})
    sheet.strikeouts(side.strikeout * ALL_WAYS)
    return sheet.texts(style)


class _Part:
    """Some faces of the d20 in one cell."""

    def __init__(self, word: str, faces: int, ways: int) -> None:
        self.word, self.faces, self.weight = word, faces, faces * ways


class _Sheet:
    def __init__(self, columns: Columns, bats: str, chance: Random) -> None:
        self.columns, self.bats, self.chance = columns, bats, chance
        self.fixed: dict[Spot, str] = {}
        self.parts: dict[Spot, list[_Part]] = {}
        # Hits gather in the middle of one column. Two cells of the weak row are the last to be taken.
        order = chance.sample(columns, 3)
        weak = [(column, WEAK_ROW) for column in order[1:] if columns == cards.PITCHING]
        spots = [(column, row) for column in order for row in WAYS]
        self.free = sorted(spots, key=lambda at: (at in weak, 2.5 * order.index(at[0]) - WAYS[at[1]]))
        self.weak = weak

    def fix(self, rows: Sequence[int], text: str) -> None:
        spot = self.chance.choice([at for at in self.free if at[1] in rows])
        self.free.remove(spot)
        self.fixed[spot] = text

    def x_chances(self) -> None:
        for position, ways in cards.X_WAYS.items():
            for cell in (6, ways - 6) if ways > 6 else (ways,):
                self.fix(X_ROWS[cell], _text(X, position))

    def row_twelve(self) -> None:
        self.fix((12,), f"{_text('flyball B', self._fielder('flyball'))} plus injury")
        self.fix((12,), _text(MOST_OUTS, self._fielder("lineout")))

    def put(self, spot: Spot, *parts: tuple[str, int]) -> None:
        self.free.remove(spot)
        self.parts[spot] = [_Part(word, faces, WAYS[spot[1]]) for word, faces in parts if faces]

    def whole_cells(self, word: str, ways: float, spots: Sequence[Spot] = ()) -> int:
        """As many of the ways as whole cells can hold. Gives how many that was."""
        taken = 0
        for spot in spots or [at for at in self.free[8:] if at not in self.weak] + self.free[:8]:
            if taken + WAYS[spot[1]] <= ways:
                taken += WAYS[spot[1]]
                self.put(spot, (word, FACES))
        return taken

    def split(self, ways: float) -> tuple[Spot, int] | None:
        """The smallest cell that holds the ways, and the faces that they take in it."""
        roomy = [at for at in self.free if WAYS[at[1]] >= ways]
        if not roomy:
            return None
        spot = min(roomy, key=lambda at: (at in self.weak, WAYS[at[1]]))
        faces = round(FACES * ways / WAYS[spot[1]])
        return (spot, faces) if faces > 0 else None

    def hits(self, owed: dict[str, float]) -> None:
        """A hit that cannot fill its last cell shares it with a lesser hit, or failing that with an out."""
        for word in list(owed):
            ways = owed.pop(word)
            while self.free and ways >= WAYS[(spot := self.free[0])[1]]:
                self.put(spot, (word, FACES))
                ways -= WAYS[spot[1]]
            if found := self.split(ways):
                spot, faces = found
                rest = WAYS[spot[1]] * (FACES - faces) / FACES
                other = next((one for one in owed if owed[one] >= rest), "")
                self.put(
                    spot,
                    (word, faces),
                    (other or ("lineout" if word == "SINGLE" else "flyball B"), FACES - faces),
                )
                if other:
                    owed[other] -= rest

    def strikeouts(self, ways: float) -> None:
        spots = sorted(self.free, key=lambda at: -WAYS[at[1]])
        left = round(ways) - self.whole_cells("strikeout", round(ways), spots)
        if left and (found := self.split(left)):
            self.put(found[0], ("strikeout", found[1]), ("popout", FACES - found[1]))

    def texts(self, style: Style) -> dict[str, str]:
        for spot in list(self.free):
            self.put(spot, ("out", FACES))
        for word, mix in (("SINGLE", style.singles), ("DOUBLE", style.doubles), ("out", style.outs)):
            self._divide([part for parts in self.parts.values() for part in parts if part.word == word], mix)
        texts = self.fixed | {spot: self._spell(parts) for spot, parts in self.parts.items()}
        return {_key(column, row): texts[column, row] for column in self.columns for row in WAYS}

    def _divide(self, parts: list[_Part], mix: Mix) -> None:
        """The parts are laid end to end along the mix, and each takes the kind at a random point of its."""
        self.chance.shuffle(parts)
        kinds, scale = list(mix), sum(mix.values()) / max(sum(part.weight for part in parts), 1)
        index, reached, laid = 0, mix[kinds[0]], 0
        for part in parts:
            point = (laid + self.chance.random() * part.weight) * scale
            while reached < point and index + 1 < len(kinds):
                index += 1
                reached += mix[kinds[index]]
            part.word, laid = kinds[index], laid + part.weight

    def _fielder(self, word: str) -> Position:
        if (fielders := FIELDERS.get(word.partition(" ")[0])) is None:
            return Position.UNKNOWN
        fielder = self.chance.choice(fielders)
        pulls_right = self.bats == "L" or (self.bats != "R" and self.chance.random() < 0.5)
        return OTHER_WAY.get(fielder, fielder) if pulls_right else fielder

    def _spell(self, parts: list[_Part]) -> str:
        texts = [_text(part.word, self._fielder(part.word)) for part in parts]
        if len(parts) == 1:
            return texts[0]
        second = parts[0].faces + 1
        return (
            f"{texts[0]} {spell_range(range(1, second))} {texts[1]} {spell_range(range(second, FACES + 1))}"
        )


_key = cache(cards.cell_key)


@cache
def _text(kind: str, fielder: Position) -> str:
    return str(Result(kind.removesuffix("++"), fielder, kind.endswith("++")))
