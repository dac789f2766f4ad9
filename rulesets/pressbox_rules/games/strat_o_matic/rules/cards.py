"""What a Strat-O-Matic card can say: three columns of results, and its ratings."""

from collections.abc import Iterable, Mapping
from functools import cache

from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules.cell_text import (
    MOST_OUTS,
    WHOLE,
    Result,
    X,
    read_cell,
    spell_cell,
)
from pressbox_rules.table.asks import Vocabulary, Word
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
        if text.strip().casefold() == SPLIT and self.common[0].text == SPLIT:
            return SPLIT
        return spell_cell(read_cell(text))


def _word(text: str) -> Word:
    if text == SPLIT:
        return Word(text, "brown")
    result = read_cell(text)[0][1]
    tones = {X: "orange", "WALK": "yellow", "HBP": "yellow", "strikeout": "blue"}
    return Word(text, tones.get(result.word, "red" if result.is_out else "green"))


def _taps(*common: str, others: Iterable[str] = ()) -> Printed:
    rare = (text for text in (*others, *PLAIN) if text not in common)
    return Printed(tuple(map(_word, common)), tuple(map(_word, rare)))


HITS = ("SINGLE", "SINGLE*", "SINGLE**", "DOUBLE", "DOUBLE**", "DOUBLE***", "TRIPLE", "HOMERUN")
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
X_WAYS = {Position(at): ways for at, ways in {6: 7, 4: 6, 5: 3, 2: 3, 8: 3, 3: 2, 7: 2, 9: 2, 1: 2}.items()}
X_CHANCES = tuple(str(Result(X, position)) for position in X_WAYS)
_ON_BOTH = ("WALK", "strikeout", "groundball B", "flyball B", "flyball C", "popout")

_BATTERS = _taps(
    SPLIT, *HITS[:3], "DOUBLE**", "HOMERUN", "groundball A", "groundball A++", "lineout", *_ON_BOTH
)
BATTERS_RESULTS = Printed(_BATTERS.common, (*_BATTERS.rare, *map(_word, INJURIES)))
PITCHERS_RESULTS = _taps(
    SPLIT, "SINGLE*", "SINGLE**", "groundball C", *_ON_BOTH, *X_CHANCES[:5], others=X_CHANCES
)
SPLIT_RESULTS = _taps(*HITS, "lineout", "flyball A", "flyball B", "flyball C")


def words(*texts: str) -> Vocabulary:
    return Vocabulary(tuple(map(Word, texts)))


def _ranges(tops: Iterable[int]) -> tuple[Word, ...]:
    return tuple(Word(f"1-{top}", aliases=(str(top),)) for top in tops)


def _rating(texts: Iterable[object], rare: Iterable[object] = ()) -> Vocabulary:
    return Vocabulary(words(*map(str, texts), UNSTATED).common, words(*map(str, rare)).common)


RANGES = Vocabulary(_ranges(range(6, 20)), _ranges((1, 2, 3, 4, 5, 20)))
STEALING = ("AAA", "AA", "A", "B", "C", "D", "E")
INFIELDERS = words(*(position.short.lower() for position in FIELD[:6]))


@cache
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


def cell_key(column: int, row: int) -> str:
    return f"column {column} {row}"


KEYS = {
    columns: frozenset(cell_key(column, row) for column in columns for row in ROWS)
    for columns in (BATTING, PITCHING)
}
CELL_FORMS: dict[str, Vocabulary] = dict(RATINGS)
for _column in (*BATTING, *PITCHING):
    for _key in (cell_key(_column, row) for row in ROWS):
        CELL_FORMS[_key] = BATTERS_RESULTS if _column in BATTING else PITCHERS_RESULTS
        CELL_FORMS[f"{_key} fielder"] = INFIELDERS
        CELL_FORMS |= {f"{_key} on {number}": SPLIT_RESULTS for number in WHOLE}


def is_whole(card: Card) -> bool:
    """It came with all 33 results, so what it lacks it does not have. One learned in play is never whole."""
    return any(keys <= card.cells.keys() and not keys <= card.owned for keys in KEYS.values())


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card, with the ratings that are assumed when none is stated."""
    chart = charts["average-card"]
    columns = PITCHING if player.is_pitcher else BATTING
    cells = {
        cell_key(column, row): chart.cell(str(column), str(row)).text for column in columns for row in ROWS
    }
    return Card(cells | AVERAGE_RATINGS, Origin.HOUSE)
