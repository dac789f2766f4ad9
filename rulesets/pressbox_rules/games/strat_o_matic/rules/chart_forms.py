"""The shape of each chart in charts/."""

from dataclasses import replace
from functools import cache

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.owner_entries import chart_form, chart_name
from pressbox_rules.games.strat_o_matic.rules.rating_forms import HITTING_CARDS, RANGES, words
from pressbox_rules.games.strat_o_matic.rules.weather import PARKS
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.charts import ChartForm

D20_ROWS = tuple(map(str, range(1, 21)))
PAIR_ROWS = tuple(map(str, cards.ROWS))
FIELDING_RATINGS = tuple("12345")
BY_RATING = {rating: f"rating {rating}" for rating in FIELDING_RATINGS}
BY_COLUMN = {column: f"column {column}" for column in "123456"}
ERRORS = {"one-base error": 1, "two-base error": 2, "three-base error": 3}
ERROR_ROWS = (*range(1, 21), *range(22, 51, 2), *range(53, 69, 3), 72, 76, 80, 88, 96)  # e numbers
ERROR_COLUMNS = tuple(map(str, range(3, 19)))  # totals of three dice
NO_ERROR, ERROR_BY_CODE = "OK", dict(zip(("E1", "E2", "E3"), ERRORS, strict=True))  # an error chart's cells
GRADES = tuple("ABCD")
OUT_OF_ROLE = "out-of-role-card"
SHAKEN, REST_OF_GAME = "shaken up", "rest of the game"


def x_chart(position: Position) -> str:
    return f"x-{position.short.lower()}"


def range_chart(position: Position) -> str:
    return f"range-{position.short.lower()}"


def errors_chart(position: Position) -> str:
    return f"errors-{position.short.lower()}"


def bunting_chart(grade: str) -> str:
    """An E, which some cards print, is a D."""
    return f"bunting-{min(grade, GRADES[-1]).lower()}"


def hitting_chart(number: int) -> str:
    return f"hitting-card-{number}"


@cache
def error_row(errors: int) -> str:
    """The nearest that the charts have."""
    return f"e{min(ERROR_ROWS, key=lambda row: abs(row - errors))}"


def _tone(text: str) -> str:
    if text in cards.HITS:
        return "green"
    return "red" if text in cards.PLAIN else "yellow"


def _x_form(position: Position) -> ChartForm:
    results: tuple[str, ...]
    if position is Position.CATCHER:
        results = ("popout", "foulout", *cards.GROUNDERS, "passed ball", "wild pitch", "SINGLE*")
    elif position >= Position.LEFT_FIELD:
        results = (*cards.FLIES, *cards.HITS)
    else:
        results = (*cards.GROUNDERS, "lineout", "popout", *cards.SINGLES, "DOUBLE", "DOUBLE**")
    said = Vocabulary(tuple(Word(text, _tone(text)) for text in (*results, *ERRORS)))
    return ChartForm(FIELDING_RATINGS, D20_ROWS, said, headings=BY_RATING)


_WHOLE_CARD = ChartForm(
    tuple(BY_COLUMN), PAIR_ROWS, cards.SPLIT_RESULTS, in_the_box=False, headings=BY_COLUMN
)
_WITH_MARKS = replace(
    _WHOLE_CARD, vocabulary=cards.WithMarks(cards.SPLIT_RESULTS.common, cards.SPLIT_RESULTS.rare)
)
_HITTING_CARD = ChartForm(tuple("123"), PAIR_ROWS, cards.BATTERS_RESULTS, headings=BY_COLUMN)
_ERRORS_FORM = ChartForm(
    ERROR_COLUMNS,
    tuple(map(error_row, ERROR_ROWS)),
    words(NO_ERROR, *ERROR_BY_CODE),
    headings={total: f"total {total}" for total in ERROR_COLUMNS},
    nothing=NO_ERROR,
)
_HITS_AND_RUNS = words("single", "batter out", "miss", "popout", "strikeout", "double play")
_BUNTS = words("batter out", "lead runner out", "popout", "double play", "strikeout", "single")
_LAYOFFS = words(SHAKEN, REST_OF_GAME, "1 more game", *(f"{games} more games" for games in range(2, 16)))
_PARK_COLUMNS = ("home run left", "home run right", "single left", "single right")
_PARK_RANGES = Vocabulary(RANGES.common, (Word("0"), *RANGES.rare))

CHART_FORMS = {
    **{x_chart(position): _x_form(position) for position in FIELD},
    "stealing": ChartForm(("second", "third", "home"), cards.STEALING, RANGES),
    "bunting": ChartForm(("sacrifice", "squeeze"), PAIR_ROWS, _BUNTS),
    **{range_chart(position): _x_form(position) for position in FIELD},
    **{errors_chart(position): _ERRORS_FORM for position in FIELD},
    **{bunting_chart(grade): ChartForm(("sacrifice", "squeeze"), PAIR_ROWS, _BUNTS) for grade in GRADES},
    "hit-and-run": ChartForm(GRADES, PAIR_ROWS, _HITS_AND_RUNS),
    **{hitting_chart(number): _HITTING_CARD for number in HITTING_CARDS},
    "injuries": ChartForm(("layoff",), D20_ROWS, _LAYOFFS),
    "ballparks": ChartForm(_PARK_COLUMNS, tuple(PARKS), _PARK_RANGES, in_the_box=False),
    "average-card": _WHOLE_CARD,
    "average-same-hand": _WITH_MARKS,
    "average-other-hand": _WITH_MARKS,
    OUT_OF_ROLE: _WHOLE_CARD,
    "fielder-check": ChartForm(FIELDING_RATINGS, D20_ROWS, words("A", "B", "C"), headings=BY_RATING),
    "outfielder-assignment": ChartForm(("fielder",), D20_ROWS, words("LF", "CF", "RF")),
    **{chart_name(position): chart_form(position) for position in FIELD if position is not Position.PITCHER},
}
