"""What Baseball Classics' cards can say."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from pressbox_rules.baseball.narration import in_innings
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.cards import Card, CellForm, Origin
from pressbox_rules.table.charts import Chart

ROWS = tuple(str(total) for total in range(3, 19))

PLAIN = (
    Word("Single", "green", ("1B",)),
    Word("Double", "green", ("2B",)),
    Word("Triple", "green", ("3B",)),
    Word("Home Run", "green", ("HR",)),
    Word("Walk", "yellow", ("BB", "W")),
    Word("Strikeout", "blue", ("K", "SO")),
    Word("Groundout", "red", ("GO",)),
    Word("Groundout*", "red", ("GO*",)),
    Word("Flyout", "red"),
    Word("(Flyout)", "red"),
    Word("Flyout*", "red"),
    Word("Popout", "red"),
    Word("Lineout", "red"),
    Word("Double Play", "red", ("DP",)),
    Word("Triple Play", "red", ("TP",)),
)
# Page 17 lists these eight after "such as", so any result may be bracketed; they are shown first.
OFTEN_BRACKETED = ("Single", "Double", "Triple", "Home Run", "Walk", "Strikeout", "Double Play", "(Flyout)")
BRACKETED = tuple(
    Word(f"[{word.text}]", word.tone, tuple(f"[{alias}]" for alias in word.aliases))
    for word in sorted(PLAIN, key=lambda word: word.text not in OFTEN_BRACKETED)
)
RESULTS = Vocabulary(PLAIN, BRACKETED, "[Bracketed]")


def is_bracketed(result: str) -> bool:
    return result.startswith("[")


def finds_a_hole(result: str) -> bool:
    """Whether this result on a pitcher's card is a single when the infield is out of place."""
    return is_bracketed(result) or result == "Triple Play"


GREEN, YELLOW, BLUE, RED = COLOURS = ("green", "yellow", "blue", "red")
LOWERED = {GREEN: YELLOW, YELLOW: BLUE, BLUE: RED, RED: RED}
RATINGS = Vocabulary(tuple(Word(colour, colour) for colour in COLOURS))
HANDS = Vocabulary((Word("Left", "red", ("L",)), Word("Right", "green", ("R",))))
PITCHER_CARDS = tuple(f"pitcher-{number}{version}" for number in "1234" for version in "ab")
BATTING_CARDS = Vocabulary(tuple(Word(name) for name in PITCHER_CARDS))
ROLE_NAMES = ("starter", "starting-relief", "relief-starting", "reliever")
STARTER, MOSTLY_STARTER, MOSTLY_RELIEVER, RELIEVER = ROLE_NAMES
GLOVES = {position: f"field {position.short.lower()}" for position in FIELD}


def _innings_word(outs: int) -> Word:
    """The book writes 7 2/3 as 7.66 too, and a box score as 7.2."""
    decimals = (("0",), ("1", "33"), ("2", "66", "67"))[outs % 3]
    return Word(f"{in_innings(outs)} IP", "", (in_innings(outs), *(f"{outs // 3}.{n}" for n in decimals)))


_IPG = tuple(_innings_word(outs) for outs in range(1, 46))
IPG_OUTS = {word.text: outs for outs, word in enumerate(_IPG, 1)}
# Shown first are 5 2/3 to 10 1/3 innings for a starter, and up to 5 for a reliever.
STARTERS_IPG = Vocabulary(_IPG[16:31], _IPG[:16] + _IPG[31:])
RELIEVERS_IPG = Vocabulary(_IPG[:15], _IPG[15:])


@dataclass(frozen=True)
class Statistic:
    pattern: str
    example: str

    def parse(self, text: str) -> str:
        if not re.fullmatch(self.pattern, text):
            raise RulesError(f"{text[:40]!r} is not a number like {self.example}.")
        return text


CELL_FORMS: dict[str, CellForm] = {
    **{f"{face} {row}": RESULTS for face in ("bat", "pitch") for row in ROWS},
    **dict.fromkeys(("bunt", "steal", "run", *GLOVES.values()), RATINGS),
    "throws": HANDS,
    "batting card": BATTING_CARDS,
    "role": Vocabulary(tuple(Word(name) for name in ROLE_NAMES)),
    "ipg": STARTERS_IPG,
    "innings": Statistic(r"[0-9]{1,4}(\.[012])?", "200 or 200.2"),
    "walks": Statistic("[0-9]{1,4}", "50"),
    "games": Statistic("[1-9][0-9]{0,3}", "30"),
}
AVERAGE = dict.fromkeys(("bunt", "steal", "run", *GLOVES.values()), YELLOW) | {"ipg": "7 IP"}
USUAL_BATTING_CARD = "pitcher-2a"  # page 10
BUILT_IN = {name: Card({"batting card": name}, Origin.RULEBOOK) for name in PITCHER_CARDS}


def stand_in(player: Player, charts: Mapping[str, Chart]) -> Card:
    """An average card."""
    face, column = ("pitch", "pitcher") if player.is_pitcher else ("bat", "batter")
    cells = {f"{face} {row}": charts["stand-ins"].cell(column, row).text for row in ROWS}
    if player.is_pitcher:
        own = {"batting card": USUAL_BATTING_CARD, "steal": RED}
    else:
        own = {"ipg": "1 IP", GLOVES[Position.PITCHER]: RED}
    return Card(cells | AVERAGE | own | {"throws": "Right"}, Origin.HOUSE)
