"""What a Strat-O-Matic card can say: three columns on the basic side, and twice three on the advanced."""

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import product

from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.games.strat_o_matic.rules import cell_text, rating_forms
from pressbox_rules.games.strat_o_matic.rules.cell_marks import DOT, OMEGA, PARK_MARKS, SIGNS, read_marked
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, POWER_HOMER, WHOLE, Result, X
from pressbox_rules.games.strat_o_matic.rules.rating_forms import AGAINST as AGAINST
from pressbox_rules.games.strat_o_matic.rules.rating_forms import HANDS as HANDS
from pressbox_rules.games.strat_o_matic.rules.rating_forms import STEALING as STEALING
from pressbox_rules.games.strat_o_matic.rules.rating_forms import UNSTATED as UNSTATED
from pressbox_rules.games.strat_o_matic.rules.rating_forms import Typed, words
from pressbox_rules.games.strat_o_matic.rules.rating_forms import fielding_key as fielding_key
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.charts import Chart

Columns = tuple[int, ...]
BATTING: Columns = (1, 2, 3)
PITCHING: Columns = (4, 5, 6)
ROWS = range(2, 13)
BASIC = ""  # in place of a hand, for the grid on the basic side
SPLIT = "split"  # a cell with d20 ranges that have not been read out


class Printed(Typed, frozen=True):
    """Typed, a cell may be anything that a card prints."""

    def parse(self, text: str) -> str:
        may_be_split = self.common[0].text == SPLIT
        if may_be_split and text.strip().casefold() == SPLIT:
            return SPLIT
        return cell_text.spell_cell(cell_text.read_cell(text))


class WithMarks(Typed, frozen=True):
    def parse(self, text: str) -> str:
        return SPLIT if text.strip().casefold() == SPLIT else str(read_marked(text))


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
_MARKS = tuple(Word(f"[{mark}]", "brown", (SIGNS[mark],)) for mark in PARK_MARKS)
_MARKS_AND_MORE = f"{''.join(SIGNS[mark] for mark in PARK_MARKS)} More"


def _with_power(words: tuple[Word, ...]) -> tuple[Word, ...]:
    """A pitcher's advanced side prints N-HR, so that takes the home run's key."""
    return tuple(_word(POWER_HOMER) if word.text == "HOMERUN" else word for word in words)


_PLAIN_HOMER = _word("HOMERUN")
ADVANCED_BATTERS = WithMarks(BATTERS_RESULTS.common, (*_MARKS, *BATTERS_RESULTS.rare), _MARKS_AND_MORE)
_UNMARKED = Printed(_with_power(PITCHERS_RESULTS.common), (_PLAIN_HOMER, *PITCHERS_RESULTS.rare))
ADVANCED_PITCHERS = WithMarks(_UNMARKED.common, (*_MARKS, *_UNMARKED.rare), _MARKS_AND_MORE)
_PITCHERS_SPLITS = Printed(_with_power(SPLIT_RESULTS.common), (_PLAIN_HOMER, *SPLIT_RESULTS.rare))
INFIELDERS, OUTFIELDERS = words("p", "c", "1b", "2b", "3b", "ss"), words("lf", "cf", "rf", UNSTATED)
_FIELDERS, _YES_OR_NO = Vocabulary(INFIELDERS.common + OUTFIELDERS.common), words("no", "yes")

RATINGS = rating_forms.BASIC | rating_forms.ADVANCED
AVERAGE_RATINGS = rating_forms.AVERAGES


@cache
def cell_key(column: int, row: int, hand: str = BASIC) -> str:
    """`hand` is the opponent's."""
    return f"{AGAINST[hand]} column {column} {row}" if hand else f"column {column} {row}"


_PLACES = {
    cell_key(column, row, hand): (hand, column, row)
    for hand, column, row in product((BASIC, *HANDS), (*BATTING, *PITCHING), ROWS)
}
GRIDS = {
    (columns, hand): tuple(cell_key(column, row, hand) for column, row in product(columns, ROWS))
    for hand, columns in product((BASIC, *HANDS), (BATTING, PITCHING))
}
_BASIC = {columns: GRIDS[columns, BASIC] for columns in (BATTING, PITCHING)}
_ADVANCED = {columns: GRIDS[columns, "L"] + GRIDS[columns, "R"] for columns in (BATTING, PITCHING)}
WHOLES = (*_BASIC.values(), *_ADVANCED.values())  # the results that come together
KEYS = {columns: frozenset(keys) for columns, keys in _BASIC.items()}
BOTH_GRIDS = {columns: frozenset(keys) for columns, keys in _ADVANCED.items()}


def place_of(key: str) -> tuple[str, int, int]:
    """The hand, column and row of a result's cell."""
    return _PLACES[key]


def _cell_forms() -> dict[str, Vocabulary]:
    """A printed cell may be learned in pieces: its fielder, a mark, or what one face of the d20 gives."""
    forms = dict(RATINGS)
    for key, (hand, column, _) in _PLACES.items():
        splits = SPLIT_RESULTS
        if not hand:
            forms[key] = BATTERS_RESULTS if column in BATTING else PITCHERS_RESULTS
        elif column in BATTING:
            forms |= {key: ADVANCED_BATTERS, f"{key} unmarked": BATTERS_RESULTS, f"{key} {OMEGA}": _YES_OR_NO}
        else:
            forms |= {key: ADVANCED_PITCHERS, f"{key} unmarked": _UNMARKED, f"{key} {DOT}": _YES_OR_NO}
            splits = _PITCHERS_SPLITS
        forms[f"{key} fielder"] = _FIELDERS if hand else INFIELDERS
        forms |= {f"{key} on {number}": splits for number in WHOLE}
    return forms | rating_forms.READ_OUT


CELL_FORMS = _cell_forms()


@remembered
def is_whole(card: Card) -> bool:
    """It came with a whole side, so what it lacks it does not have. One learned in play is never whole."""
    sides = (*KEYS.values(), *BOTH_GRIDS.values())
    return any(keys <= card.cells.keys() and not keys <= card.owned for keys in sides)


@remembered
def lacks(card: Card, columns: Columns) -> bool:
    """Whether none of these columns' cells is known, on either side."""
    return KEYS[columns].isdisjoint(card.cells) and BOTH_GRIDS[columns].isdisjoint(card.cells)


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card, with the ratings that are assumed when none is stated."""
    columns = PITCHING if player.is_pitcher else BATTING
    own = (player.throws if player.is_pitcher else player.bats) or "R"
    cells = dict(from_chart(charts["average-card"], columns, BASIC).cells)
    for hand in HANDS:
        name = "average-card" if own == "S" else "average-same-hand" if hand == own else "average-other-hand"
        cells |= from_chart(charts[name], columns, hand).cells
    return Card(cells | AVERAGE_RATINGS | assumed_hands(player), Origin.HOUSE)


def assumed_hands(player: Player) -> dict[str, str]:
    """A card of Pressbox's own is made for a right-hander if his hand is not known, and no one is asked."""
    return {key: "Right" for key, hand in (("bats", player.bats), ("throws", player.throws)) if not hand}


@remembered
def from_chart(chart: Chart, columns: Columns, hand: str) -> Card:
    """One grid, from a chart that is laid out as a card."""
    places = product(columns, ROWS)
    return Card(
        {cell_key(column, row, hand): chart.cell(str(column), str(row)).text for column, row in places}
    )
