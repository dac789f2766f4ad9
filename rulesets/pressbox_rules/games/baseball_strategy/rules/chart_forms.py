"""The shapes of the board's charts, and reading them."""

from collections.abc import Iterable

from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules.wordings import CHOICES, ON_BASE, OUTS, PASSED_BALLS
from pressbox_rules.table.asks import Die, Vocabulary, Word
from pressbox_rules.table.cards import Cell, Origin
from pressbox_rules.table.charts import ChartForm
from pressbox_rules.table.table import Table

D6 = Die("d6")
PITCHES = "ABCDEF"  # best first
PITCHOUT = "G"
SWINGS = tuple(str(swing) for swing in range(1, 13))
SWING_ROWS = tuple(f"swing {swing}" for swing in SWINGS)
STEAL_COLUMNS = {1: "13", 2: "14", 3: "15"}  # by the base that the runner leaves
DOUBLE_STEAL, HIT_AND_RUN = "16", "17"
HARD_HIT, LONG_BELT, PASSED_BALL, NO_RESULT = "1", "7", "9", "No result"  # results on the Offense chart
SAFE, OUT, AS_LEAD_RUNNER = "Safe", "Out", "As the lead runner"
INFIELD, OUTFIELD, CATCHER = UNITS = ("infield", "outfield", "catcher")
POOR, AVERAGE, EXCELLENT = QUALITIES = ("poor", "average", "excellent")
PARKS = {"average": "Average park", "small": "Small park", "large": "Large park"}
GRADES = ("Ace", "1st line", "2nd line")
FAST = ("F0", "F1", "F2", "F3")
GAIN_COLUMNS = ("7th and 8th", "9th")
DEFENSE_ROWS = ("1", "1 to the outfield", "2", "3", "4", "5", "6", "8", "9", "10")
BELT_ROWS = ("0 or less", *"123456", "7 or more")  # by the die plus the batter's power


def words(texts: Iterable[object], tone: str = "") -> tuple[Word, ...]:
    return tuple(Word(str(text), tone) for text in texts)


def _defense_words() -> Vocabulary:
    every = (*words(ON_BASE, "green"), *words((*CHOICES, *OUTS), "red"), *words(PASSED_BALLS, "yellow"))
    rare = {"Double", "Double, runners score", "Triple", "Home run", "Hit by pitch", "Two-base error"}
    rare |= {"Strikeout, 1st to 2nd", "Lineout", "Lineout, double play", "Flyout, 2nd and 3rd tag"}
    rare |= {"Groundout", "Advance, but not home", "Lead runner out", "Double play, or 3rd-out strikeout"}
    return Vocabulary(
        tuple(word for word in every if word.text not in rare),
        tuple(word for word in every if word.text in rare),
    )


RESULTS = Vocabulary(
    (*(Word(str(number), "green" if number % 2 else "red") for number in range(1, 11)), Word(NO_RESULT))
)
CALLS = Vocabulary((Word(SAFE, "green"), Word(OUT, "red")))
SINGLES = words((wording for wording in ON_BASE if wording.startswith("Single")), "green")
BATTED_OUTS = words((wording for wording in OUTS if "strikeout" not in wording.lower()), "red")
RUNNING_PLAYS = Vocabulary((*CALLS.common, *SINGLES, *BATTED_OUTS))
BELTS = Vocabulary(words(("Single", "Double", "Double, runners score", "Triple", "Home run"), "green"))
PITCH_HEADINGS = {pitch: f"pitch {pitch}" for pitch in (*PITCHES, PITCHOUT)}
STEAL_HEADINGS = {
    **{column: f"{column} ({BASE_NAMES[base + 1]})" for base, column in STEAL_COLUMNS.items()},
    DOUBLE_STEAL: f"{DOUBLE_STEAL} (double steal)",
    HIT_AND_RUN: f"{HIT_AND_RUN} (hit and run)",
}

CHART_FORMS = {
    "offense": ChartForm((*PITCHES, PITCHOUT), SWING_ROWS, RESULTS, headings=PITCH_HEADINGS),
    "defense": ChartForm(
        ("section", *QUALITIES), DEFENSE_ROWS, _defense_words(), {"section": Vocabulary(words(UNITS))}
    ),
    "defense-values": ChartForm(
        ("lowest average", "lowest excellent"), UNITS, Vocabulary(words(range(1, 17)))
    ),
    "long-belt": ChartForm(tuple(PARKS), BELT_ROWS, BELTS, headings={size: f"{size} park" for size in PARKS}),
    "steal": ChartForm(
        (*STEAL_COLUMNS.values(), DOUBLE_STEAL, HIT_AND_RUN),
        tuple(PITCH_HEADINGS.values()),
        CALLS,
        {DOUBLE_STEAL: Vocabulary((*CALLS.common, Word(AS_LEAD_RUNNER))), HIT_AND_RUN: RUNNING_PLAYS},
        headings=STEAL_HEADINGS,
    ),
    "extra-base": ChartForm(FAST, tuple("123456"), CALLS),
    "gains": ChartForm(GAIN_COLUMNS, GRADES, Vocabulary(words(("A", "B", NO_RESULT)))),
}


def park(state: State) -> str:
    code = state.setup.info.get("park", "")
    return code if code in PARKS else AVERAGE


def uncited(table: Table, chart: str, column: str, row: str) -> Cell:
    """A cell that goes among the play's reasons only if the player has to be asked for it."""
    return table.peek(chart, column, row) or Cell(table.look_up(chart, column, row), Origin.OWNER)


def or_less(face: int) -> str:
    """The faces of the die up to that one, in words."""
    return f"{min(face, max(D6.faces))} or less" if face > 1 else "1"
