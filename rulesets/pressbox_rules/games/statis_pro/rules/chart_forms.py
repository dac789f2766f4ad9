"""The shape of each chart in charts/, and the parks."""

from collections.abc import Callable

from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.dice import NO_RANGE, NUMBERS
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.charts import ChartForm

NEUTRAL = "Neutral"
PARKS = {
    NEUTRAL: "Neutral park",
    "ARI": "Arizona",
    "ATL": "Atlanta",
    "Balt": "Baltimore",
    "Bost": "Boston",
    "CHC": "Chicago Cubs",
    "CWS": "Chicago White Sox",
    "CIN": "Cincinnati",
    "Cle": "Cleveland",
    "Col": "Colorado",
    "Det": "Detroit",
    "Hou": "Houston",
    "KC": "Kansas City",
    "LAA": "Los Angeles Angels",
    "LAD": "Los Angeles Dodgers",
    "Mia": "Miami",
    "MIL": "Milwaukee",
    "Min": "Minnesota",
    "NYM": "New York Mets",
    "NYY": "New York Yankees",
    "Oak": "Oakland",
    "Phil": "Philadelphia",
    "PIT": "Pittsburgh",
    "SD": "San Diego",
    "SF": "San Francisco",
    "Sea": "Seattle",
    "STL": "St. Louis",
    "TB": "Tampa Bay",
    "Tex": "Texas",
    "Tor": "Toronto",
    "Wash": "Washington",
}
EARLIER_NAMES = {"California": "LAA", "Anaheim": "LAA", "Florida": "Mia", "New York Highlanders": "NYY"}


def home_park(host: TeamSeason) -> dict[str, str]:
    """House: the book names its parks by city, so any year's team of that city plays in it."""
    names = {name: code for code, name in PARKS.items()} | EARLIER_NAMES
    return {"park": next((code for name, code in names.items() if name in host.team.name), NEUTRAL)}


def _texts(vocabulary: Vocabulary) -> tuple[str, ...]:
    return tuple(word.text for word in vocabulary.words)


def _by_number(spell: Callable[[int], str]) -> Vocabulary:
    """A word for each of the 64 numbers. Ranges mostly end on a 4 or an 8, so those come first."""
    words = {number: Word(spell(number), aliases=(str(number),)) for number in NUMBERS}
    common = tuple(word for number, word in words.items() if number % 10 in (4, 8))
    return Vocabulary(common, (*(word for word in words.values() if word not in common), Word(NO_RANGE)))


FROM_11 = _by_number("11-{}".format)
UP_TO_88 = _by_number("{}-88".format)
ENDS_AT = _by_number("to {}".format)

INFIELD = "123456?"  # a ? is the fielder that the first d6 names
COMMON_OUTS = ("G3", "G4", "G5", "G6", "Gx?", "G?A", "L?", "F2", "F?", "F7", "F8", "F9", "FD7", "FD8", "FD9")
ALL_OUTS = (
    *(form.format(fielder) for form in ("G{}", "Gx{}", "G{}A") for fielder in INFIELD),
    *(f"{ball}{fielder}" for ball in "LF" for fielder in "123456789?"),
)
OUTS = Vocabulary(
    tuple(map(Word, COMMON_OUTS)), tuple(Word(code) for code in ALL_OUTS if code not in COMMON_OUTS)
)
OUT_COLUMNS = ("RP", "RN", "LP", "LN", "P")
OUT_ROWS = tuple(map(str, range(1, 18)))
# The printed Out chart has a column for each of these. Where its cell is BY_BATTER, Pressbox's chart is read.
SITUATIONS = {
    "---": "bases empty",
    "1--": "1st",
    "-2-": "2nd",
    "--3": "3rd",
    "12-": "1st and 2nd",
    "1-3": "1st and 3rd",
    "-23": "2nd and 3rd",
    "123": "bases loaded",
}
BY_BATTER = "by batter"
TRIPS = ("LF 1st to 3rd", "CF 1st to 3rd", "RF 1st to 3rd", "2nd to home", "1st to home")
CLUTCH_ROWS = tuple(
    f"{position.short} {grade}"
    for position in FIELD
    if position is not Position.CATCHER
    for grade in _texts(cards.CLUTCH_GRADES)
)
SACRIFICE, FOULED_OFF, LEAD_RUNNER_OUT = "sacrifice", "strikeout", "lead runner out"

CHART_FORMS = {
    "out": ChartForm(OUT_COLUMNS, OUT_ROWS, OUTS, in_the_box=False),
    "out-by-bases": ChartForm(
        tuple(SITUATIONS.values()), OUT_ROWS, Vocabulary(OUTS.common, (*OUTS.rare, Word(BY_BATTER)))
    ),
    "deep": ChartForm(("home run",), tuple(PARKS), FROM_11),
    "catcher": ChartForm(("foul out", "passed ball", "infield single"), _texts(cards.CLUTCH_GRADES), ENDS_AT),
    "clutch-defence": ChartForm(("two out", "one out", "single"), CLUTCH_ROWS, ENDS_AT),
    "extra-bases": ChartForm(
        _texts(cards.OUTFIELD_ARM.grades),
        tuple(f"{trip} {grade}" for trip in TRIPS for grade in _texts(cards.OBR.grades)),
        FROM_11,
    ),
    "throws": ChartForm(
        ("out",), _texts(cards.OUTFIELD_ARM.grades) + _texts(cards.CATCHER_ARM.grades), UP_TO_88
    ),
    # The publisher prints nothing where these two have house cells, so there is nothing to ask for.
    "steals": ChartForm(("safe",), _texts(cards.STL.grades), FROM_11, in_the_box=False),
    "bunts": ChartForm(
        _texts(cards.SAC.grades),
        tuple("123456"),
        Vocabulary((Word(SACRIFICE), Word(FOULED_OFF), Word(LEAD_RUNNER_OUT))),
        in_the_box=False,
    ),
}
