"""The shape of each chart in charts/."""

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.strat_o_matic.rules import cards
from pressbox_rules.games.strat_o_matic.rules.owner_entries import chart_form, chart_name
from pressbox_rules.games.strat_o_matic.rules.rating_forms import RANGES, words
from pressbox_rules.games.strat_o_matic.rules.weather import PARKS
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.charts import ChartForm

D20_ROWS = tuple(map(str, range(1, 21)))
PAIR_ROWS = tuple(map(str, cards.ROWS))
FIELDING_RATINGS = tuple("12345")
BY_RATING = {rating: f"rating {rating}" for rating in FIELDING_RATINGS}
BY_COLUMN = {column: f"column {column}" for column in "123456"}
ERRORS = {"one-base error": 1, "two-base error": 2, "three-base error": 3}
SHAKEN, REST_OF_GAME = "shaken up", "rest of the game"


def x_chart(position: Position) -> str:
    return f"x-{position.short.lower()}"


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
_BUNTS = words("batter out", "lead runner out", "popout", "double play", "strikeout", "single")
_LAYOFFS = words(SHAKEN, REST_OF_GAME, "1 more game", *(f"{games} more games" for games in range(2, 16)))
_PARK_COLUMNS = ("home run left", "home run right", "single left", "single right")
_PARK_RANGES = Vocabulary(RANGES.common, (Word("0"), *RANGES.rare))

CHART_FORMS = {
    **{x_chart(position): _x_form(position) for position in FIELD},
    "stealing": ChartForm(("second", "third", "home"), cards.STEALING, RANGES),
    "bunting": ChartForm(("sacrifice", "squeeze"), PAIR_ROWS, _BUNTS),
    "injuries": ChartForm(("layoff",), D20_ROWS, _LAYOFFS),
    "ballparks": ChartForm(_PARK_COLUMNS, tuple(PARKS), _PARK_RANGES, in_the_box=False),
    "average-card": _WHOLE_CARD,
    "out-of-role-card": _WHOLE_CARD,
    "fielder-check": ChartForm(FIELDING_RATINGS, D20_ROWS, words("A", "B", "C"), headings=BY_RATING),
    "outfielder-assignment": ChartForm(("fielder",), D20_ROWS, words("LF", "CF", "RF")),
    **{chart_name(position): chart_form(position) for position in FIELD if position is not Position.PITCHER},
}
