"""What a roster card says (How to Read the Batter's Card), and asking for what Pressbox does not know."""

import re
from collections.abc import Mapping
from functools import cache

from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Player, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games.baseball_strategy.rules.chart_forms import FAST, GRADES, words
from pressbox_rules.games.baseball_strategy.rules.options import LEFT_RIGHT
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.cards import Card, Cell, CellForm, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table

ACE, FIRST_LINE, SECOND_LINE = GRADES
STARTER, RELIEVER, BOTH = "Starter", "Reliever", "Both"
SLOW, INFIELDER, OUTFIELDER = "Slow", "Infielder", "Outfielder"
UNRESTED = "unrested"  # a cell that a league adds for one game, and no card prints
PITCHERS_POWER = 3
PLATOON_POINTS = 25  # gained against the other hand, and lost against his own
SUPERSTAR_AVERAGE = 350
SWINGS_UP_TO = {200: 4, 250: 7, 300: 10, 1000: 12}  # by the highest average in each band
SPLITS = {"L": "vs left", "R": "vs right"}

# A band is all that a play needs of an average, so that is what one tap gives.
BANDS = Vocabulary(words((".200 or less", ".201 to .250", ".251 to .300", ".301 to .349", ".350 or more")))
POWERS = Vocabulary(tuple(Word(f"{n:+}" if n else "0", aliases=(str(n),)) for n in range(-3, 4)))
SPEEDS = Vocabulary((Word(SLOW, "red"), *words(FAST, "green")))
# 0 comes last so that, typed in the terminal, each other rating is its own option number.
FIELDING, THROWING = Vocabulary(words("12340")), Vocabulary(words("1230"))
POSITIONS = Vocabulary(words((*(position.short for position in FIELD), INFIELDER, OUTFIELDER)))
HANDS = Vocabulary((Word("Left", aliases=("L",)), Word("Right", aliases=("R",))))
GRADE_WORDS = Vocabulary(
    (Word(ACE), Word(FIRST_LINE, aliases=("first line",)), Word(SECOND_LINE, aliases=("second line",)))
)
ROLES = Vocabulary(words((STARTER, RELIEVER, BOTH)))
YES_OR_NO = Vocabulary(words(("No", "Yes")))


class Average:
    """A batting average, or just its band."""

    def parse(self, text: str) -> str:
        if figures := re.fullmatch(r"0?\.([0-9]{1,3})|([0-9]{3})", text):
            return f".{figures[1] or figures[2]:0<3}"
        if re.fullmatch(r"1\.0{1,3}", text):
            return "1.000"
        try:
            return BANDS.parse(text)
        except RulesError:
            raise RulesError(f"{text[:40]!r} is not a batting average such as .283.") from None


# Each cell that a card may have, with its words and the question for it. No play needs the role.
QUESTIONS = {
    "average": (BANDS, "What is {}'s batting average?"),
    "vs left": (BANDS, "What is {}'s average against left-handers?"),
    "vs right": (BANDS, "What is {}'s average against right-handers?"),
    "power": (POWERS, "What is {}'s power rating?"),
    "speed": (SPEEDS, "What is {}'s speed?"),
    "fielding": (FIELDING, "What is {}'s fielding rating?"),
    "throwing": (THROWING, "What is {}'s throwing rating?"),
    "position": (POSITIONS, "Which position is on {}'s card?"),
    "grade": (GRADE_WORDS, "What grade of pitcher is {}?"),
    "role": (ROLES, "Is {} a starter, a reliever or both?"),
    "throws": (HANDS, "Which hand does {} throw with?"),
    "superstar": (YES_OR_NO, "Is {} a superstar pitcher?"),
}
CELL_FORMS: dict[str, CellForm] = {
    key: Average() if vocabulary is BANDS else vocabulary for key, (vocabulary, _) in QUESTIONS.items()
}
AVERAGE_RATINGS = {
    "average": ".260",
    "power": "0",
    "speed": "F1",
    "fielding": "2",
    "throwing": "2",
    "grade": FIRST_LINE,
    "superstar": "No",
}
BUILT_IN = {
    name: Card(cells, Origin.RULEBOOK)
    for name, cells in {
        "player-3": {"vs left": ".264", "vs right": ".314", "bats": "L"},
        "player-5": {"average": ".283"},
        "player-7": {"average": ".234", "power": "+1", "speed": "F2", "bats": "L"},
        "player-8": {"speed": "F3"},
        "player-9": {"average": ".306"},
        "player-16": {"average": ".191"},
        "ace": {"grade": ACE},
        "first-line": {"grade": FIRST_LINE},
        "second-line": {"grade": SECOND_LINE},
    }.items()
}
# The book gives F2 only as an example of a speed, beside the picture of his card.
BUILT_IN["player-7"] = Card(BUILT_IN["player-7"].cells, Origin.RULEBOOK, house=frozenset({"speed"}))


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average player. Nine of them make an average infield, outfield and catcher."""
    if player.is_pitcher:
        cells = {"average": ".150", "speed": SLOW, "fielding": "0", "role": BOTH, "throws": "Right"}
    else:
        sure_handed = player.positions and player.positions[0].short in ("2B", "SS", "CF", "RF")
        cells = {"fielding": "3" if sure_handed else "2", "grade": SECOND_LINE, "throws": "Right"}
    return Card(AVERAGE_RATINGS | cells, Origin.HOUSE)


def read(table: Table, side: Side, player: Player, key: str) -> Cell:
    if cell := table.card(side, player).cell(key):
        return cell
    vocabulary, question = QUESTIONS[key]
    return table.read(side, player, key, vocabulary, question.format(player.surname))


def cited(table: Table, side: Side, player: Player, key: str) -> str:
    return table.cite(f"{player.surname}'s {key}", read(table, side, player, key))


def known(table: Table, side: Side, player: Player, key: str) -> str | None:
    return table.card(side, player).cells.get(key)


def points(average: str) -> int:
    """.283 is 283. A band counts as its first figure."""
    return round(1000 * float(average.split()[0]))


@cache
def most_swings(average: str) -> int:
    """He may call swings 1 to this one (paragraph 5)."""
    return next(most for top, most in SWINGS_UP_TO.items() if points(average) <= top)


@cache
def is_superstar(average: str) -> bool:
    return points(average) >= SUPERSTAR_AVERAGE


def swings(state: State, table: Table) -> int:
    key, cell = _average(state, table)
    most = most_swings(cell.text)
    if table.explaining:
        table.why.append(f"{state.batter.surname}, {key} {cell.text}: swings 1-{most} ({cell.origin})")
    return most


def _average(state: State, table: Table) -> tuple[str, Cell]:
    """Hitting vs Pitching: the key and the cell of the average that counts against this pitcher."""
    side, batter, pitcher = state.batting, state.batter, state.pitcher
    if LEFT_RIGHT not in table.rules or batter.is_pitcher:
        return "average", read(table, side, batter, "average")
    throws = pitcher.throws or read(table, state.fielding, pitcher, "throws").text[0]
    if split := known_split(batter, table.card(side, batter), throws):
        return split
    key = SPLITS.get(throws, "vs right")
    return key, read(table, side, batter, key)


def known_split(batter: Player, card: Card, throws: str) -> tuple[str, Cell] | None:
    """With no split on the card, Using Big League Players says how to make one from an exact average."""
    key = SPLITS.get(throws, "vs right")
    if cell := card.cell(key):
        return key, cell
    overall = card.cell("average")
    if not overall or BANDS.has(overall.text):
        return None
    if not batter.bats:
        return "average", overall
    shifted = points(overall.text) + (-PLATOON_POINTS if batter.bats == throws else PLATOON_POINTS)
    return key, Cell(f".{min(max(shifted, 0), 999):03}", Origin.HOUSE)


def grade(table: Table, side: Side, pitcher: Player) -> str:
    return known_grade(table, side, pitcher) or read(table, side, pitcher, "grade").text


def known_grade(table: Table, side: Side, pitcher: Player) -> str | None:
    """House: a fielder pressed into pitching is second line."""
    return table.card(side, pitcher).cells.get("grade", None if pitcher.is_pitcher else SECOND_LINE)


def is_sore(table: Table, side: Side, pitcher: Player) -> bool:
    """Sore Arms: he has not had his rest."""
    return UNRESTED in table.card(side, pitcher).cells


def speed_number(speed: str) -> int:
    """Base Stealing by Slow Runners gives them -1."""
    return -1 if speed == SLOW else FAST.index(speed)
