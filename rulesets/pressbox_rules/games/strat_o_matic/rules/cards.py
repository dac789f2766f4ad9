"""What a Strat-O-Matic card can say: three columns of results, and its ratings."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules import cell_text
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, WHOLE, Result, X
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.charts import Chart

BATTING, PITCHING = (1, 2, 3), (4, 5, 6)
ROWS = range(2, 13)
SPLIT = "split"  # a cell with d20 ranges that have not been read out
UNSTATED = "not on the card"


class Printed(Vocabulary, frozen=True):
    """The words are what one tap can say. Typed, a cell may be anything that a card prints."""

    def has(self, text: str) -> bool:
        try:
            return self.parse(text) == text
        except RulesError:
            return False

    def parse(self, text: str) -> str:
        may_be_split = self.common[0].text == SPLIT
        if may_be_split and text.strip().casefold() == SPLIT:
            return SPLIT
        return cell_text.spell_cell(cell_text.read_cell(text))


def _word(text: str) -> Word:
    if text == SPLIT:
        return Word(text, "brown")
    result = cell_text.read_result(text)
    tones = {X: "orange", "WALK": "yellow", "HBP": "yellow", "strikeout": "blue"}
    return Word(text, tones.get(result.word, "red" if result.is_out else "green"))


def _taps(*common: str, others: Iterable[str] = ()) -> Printed:
    rare = (text for text in (*others, *PLAIN) if text not in common)
    return Printed(tuple(map(_word, common)), tuple(map(_word, rare)))


SINGLES = ("SINGLE", "SINGLE*", "SINGLE**")
HITS = (*SINGLES, "DOUBLE", "DOUBLE**", "DOUBLE***", "TRIPLE", "HOMERUN")
GROUNDERS = ("groundball A", "groundball B", "groundball C")
FLIES = ("flyball A", "flyball B", "flyball B?", "flyball C")
PLAIN = (
    *HITS,
    *GROUNDERS,
    "groundball A++",
    "groundball B++",
    *FLIES,
    *("WALK", "HBP", "strikeout", "popout", "lineout", "foulout", MOST_OUTS),
)
INJURIES = tuple(
    f"{text} plus injury" for text in (*GROUNDERS, *FLIES, "popout", "lineout", "foulout", MOST_OUTS, "HBP")
)
# Each fielder's X chances, in the 108 ways of a pitcher's card.
_X_WAYS = {"ss": 7, "2b": 6, "3b": 3, "c": 3, "cf": 3, "1b": 2, "lf": 2, "rf": 2, "p": 2}
X_WAYS = {Position.named(short): ways for short, ways in _X_WAYS.items()}
X_CHANCES = tuple(str(Result(X, position)) for position in X_WAYS)
_GROUNDBALL_XS, _CATCHERS_X, _FLYBALL_X = X_CHANCES[:3], X_CHANCES[3], X_CHANCES[4]


def _keypad(first: str, beside_double: tuple[str, str], more_grounders: Iterable[str]) -> tuple[str, ...]:
    """The keys in rows of five. A result has the same place whichever kind of cell is being read."""
    return (
        *(first, *SINGLES, "HOMERUN"),
        *("WALK", "strikeout", "DOUBLE**", *beside_double),
        *(*GROUNDERS, *more_grounders, "popout"),
        *("flyball A", "flyball B", "flyball C", "lineout"),
    )


_BATTERS = _taps(*_keypad(SPLIT, ("DOUBLE", "TRIPLE"), ["groundball A++"]))
BATTERS_RESULTS = Printed(_BATTERS.common, (*_BATTERS.rare, *map(_word, INJURIES)))
PITCHERS_RESULTS = _taps(*_keypad(SPLIT, (_CATCHERS_X, _FLYBALL_X), _GROUNDBALL_XS), others=X_CHANCES)
SPLIT_RESULTS = _taps(*_keypad("DOUBLE***", ("DOUBLE", "TRIPLE"), ["groundball A++"]))


def words(*texts: str) -> Vocabulary:
    return Vocabulary(tuple(map(Word, texts)))


def _ranges(tops: Iterable[int]) -> tuple[Word, ...]:
    return tuple(Word(f"1-{top}", aliases=(str(top),)) for top in tops)


def _rating(texts: Iterable[object], rare: Iterable[object] = ()) -> Vocabulary:
    return Vocabulary(words(*map(str, texts), UNSTATED).common, words(*map(str, rare)).common)


RANGES = Vocabulary(_ranges(range(6, 20)), _ranges((1, 2, 3, 4, 5, 20)))
STEALING = ("AAA", "AA", "A", "B", "C", "D", "E")
INFIELDERS = words("p", "c", "1b", "2b", "3b", "ss")


def fielding_key(position: Position) -> str:
    return f"fielding {position.short.lower()}"


RATINGS = {
    "running": Vocabulary((*RANGES.common, Word(UNSTATED)), RANGES.rare),
    "stealing": _rating(STEALING),
    **{fielding_key(position): _rating(range(1, 6)) for position in FIELD},
    "wild pitch": _rating(range(14), range(14, 21)),
    "balk": _rating(range(14), range(14, 21)),
    "pow": _rating(range(1, 10)),
}
AVERAGE_RATINGS = {
    "running": "1-12",
    "stealing": "C",
    **{fielding_key(position): "3" for position in FIELD},
    "wild pitch": "5",
    "balk": "2",
}


@cache
def cell_key(column: int, row: int) -> str:
    return f"column {column} {row}"


KEYS = {
    columns: frozenset(cell_key(column, row) for column in columns for row in ROWS)
    for columns in (BATTING, PITCHING)
}


def _cell_forms() -> dict[str, Vocabulary]:
    """A printed cell may be learned in pieces: its fielder, or what one face of the d20 gives."""
    forms = dict(RATINGS)
    for column, row in product((*BATTING, *PITCHING), ROWS):
        key = cell_key(column, row)
        forms[key] = BATTERS_RESULTS if column in BATTING else PITCHERS_RESULTS
        forms[f"{key} fielder"] = INFIELDERS
        forms |= {f"{key} on {number}": SPLIT_RESULTS for number in WHOLE}
    return forms


CELL_FORMS = _cell_forms()


def is_whole(card: Card) -> bool:
    """It came with all 33 results, so what it lacks it does not have. One learned in play is never whole."""
    return any(keys <= card.cells.keys() and not keys <= card.owned for keys in KEYS.values())


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card, with the ratings that are assumed when none is stated."""
    columns = PITCHING if player.is_pitcher else BATTING
    return Card(from_chart(charts["average-card"], columns).cells | AVERAGE_RATINGS, Origin.HOUSE)


@remembered
def from_chart(chart: Chart, columns: tuple[int, ...]) -> Card:
    """One side of a chart that is laid out as a card."""
    places = product(columns, ROWS)
    return Card({cell_key(column, row): chart.cell(str(column), str(row)).text for column, row in places})
