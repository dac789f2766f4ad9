"""What a Statis-Pro card can say. docs/games/statis-pro.md lists the cells."""

import re
from dataclasses import dataclass
from functools import cached_property

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, RangeForm, chance_of_total, span
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.cards import CellForm


@dataclass(frozen=True, eq=False)
class Face:
    """A list of results in the order that every card prints them.

    A card holds it as ranges (`bat hr`: `27-35`), or number by number as it is read out (`bat 27`: `HR`).
    """

    key: str
    name: str
    results: Vocabulary

    @cached_property
    def range_keys(self) -> dict[str, str]:
        return {f"{self.key} {word.text.casefold()}": word.text for word in self.results.words}

    @cached_property
    def number_keys(self) -> dict[str, int]:
        return {f"{self.key} {number}": number for number in NUMBERS}


@dataclass(frozen=True)
class Scale:
    """One rating: its cell, what a question calls it, and its grades."""

    key: str
    name: str
    grades: Vocabulary


def _words(*texts: str) -> Vocabulary:
    return Vocabulary(tuple(Word(text) for text in texts))


def _grades(prefix: str, *grades: object) -> Vocabulary:
    """As in `CD4`, which may be typed as `4`."""
    return Vocabulary(tuple(Word(f"{prefix}{grade}", aliases=(str(grade),)) for grade in grades))


# A plain 1B or 2B names no field, as on a pitcher's batting line.
SINGLES = (*(Word(text, "green") for text in ("1Bf", "1B7", "1B8", "1B9")), Word("1B", "green", ("Single",)))
STRIKEOUT, WALK = Word("K", "blue", ("Strikeout", "SO")), Word("W", "yellow", ("Walk", "BB"))
OUT = Word("Out", "red")
BATTING = Face(
    "bat",
    "card",
    Vocabulary(
        (
            *SINGLES,
            *(Word(text, "green") for text in ("2B7", "2B8", "2B9")),
            Word("2B", "green", ("Double",)),
            Word("3B8", "green", ("3B", "Triple")),
            Word("HR", "green", ("Home Run",)),
            Word("Deep", "green"),
            STRIKEOUT,
            WALK,
            Word("HBP", "yellow", ("HPB", "Hit by pitch")),
            OUT,
        )
    ),
)
PITCHING = Face(
    "pitch",
    "pitching card",
    Vocabulary(
        (
            *SINGLES,
            Word("BK", "yellow", ("Balk",)),
            STRIKEOUT,
            WALK,
            Word("WP", "yellow", ("Wild pitch",)),
            Word("CD-C", "yellow", ("C-CD", "CD")),
            OUT,
        )
    ),
)
CLUTCH_BATTING = Face(
    "bd",
    "BD line",
    Vocabulary(
        (
            Word("2B", "green", ("BD-2B", "Double")),
            Word("3B", "green", ("BD-3B", "Triple")),
            Word("HR", "green", ("BD-HR", "Home Run")),
            Word("Foul", "red", ("Nothing", "None")),
        )
    ),
)
FACES = (BATTING, PITCHING, CLUTCH_BATTING)
IN_WORDS = {
    **{
        f"{bases}B{number}": f"{hit}{field}"
        for bases, hit in enumerate(("Single", "Double", "Triple"), 1)
        for number, field in (("", ""), ("7", " to left"), ("8", " to center"), ("9", " to right"))
    },
    **{"1Bf": "Infield single", "HR": "Home run", "Deep": "Deep drive", "K": "Strikeout", "W": "Walk"},
    **{"HBP": "Hit by pitch", "BK": "Possible balk", "WP": "Wild pitch", "CD-C": "Catcher's play"},
}

PB_LADDER = ("2-9", "2-8", "2-7", "4-7", "2-6", "2-5", "2-4", "2-3", "2-2")
# The chance that the PB roll stays on the pitcher's card. None is past the foot of the ladder.
ON_HIS_CARD: dict[str | None, float] = {None: 0.0, **{pb: chance_of_total(span(pb)) for pb in PB_LADDER}}
NO_SPLIT, NOT_LISTED, PITCHER_AT_BAT = "--", "Not listed", "P"
LOW_SPLITS, HIGH_SPLITS = span("11-14"), span("85-88")  # the numbers that a batter's Cht can change
SPLITS = _words(NO_SPLIT, *map(str, LOW_SPLITS), *map(str, HIGH_SPLITS))
HANDS = Vocabulary((Word("Left", aliases=("L",)), Word("Right", aliases=("R",))))
# Counted from 1, so that a typed number is also its option's number.
ENDURANCE = Vocabulary(
    _words(*map(str, range(1, 17))).common, _words(*map(str, range(17, 31)), "0").common, "17 up, or 0"
)
WHOLE_INNINGS = _words(*map(str, range(1, 10)))
ERROR_GRADES = Vocabulary((*_grades("E", *range(11)).common, Word(NOT_LISTED)))
CLUTCH_GRADES = _grades("CD", *range(1, 6))

PB = Scale("pb", "PB", _words(*PB_LADDER))
SR = Scale("sr", "SR", ENDURANCE)
RR = Scale("rr", "RR", ENDURANCE)
INNINGS_A_START = Scale("ip start", "innings a start, rounded up", WHOLE_INNINGS)
INNINGS_IN_RELIEF = Scale("ip relief", "innings in relief, rounded up", WHOLE_INNINGS)
THROWS = Scale("throws", "throwing hand", HANDS)
FACES_PB = Scale("faces pb", "PB roll at bat", _words("No", "Yes"))
CHT = Scale("cht", "Cht", _words("RP", "RN", "SP", "SN", "LP", "LN", PITCHER_AT_BAT))
VS_LEFT = Scale("vs left", "Cht number left of the /", SPLITS)
VS_RIGHT = Scale("vs right", "Cht number right of the /", SPLITS)
OBR = Scale("obr", "OBR", _words(*"ABCDE"))
STL = Scale("stl", "STL", _words("AA", *"ABCDE"))
SAC = Scale("sac", "Sac", _words("AA", "BB", "CC", "DD"))
HIT_AND_RUN = Scale("hit and run", "hit-and-run rating", _grades("HR ", 0, 1, 2))
OUTFIELD_ARM = Scale("outfield arm", "outfield arm", _grades("T", 2, 3, 4, 5))
CATCHER_ARM = Scale("catcher arm", "arm at C", _grades("T", *"ABC"))
ERRORS: dict[Position, Scale] = {
    position: Scale(f"e {position.short.casefold()}", f"E at {position.short}", ERROR_GRADES)
    for position in FIELD
}
CLUTCH: dict[Position, Scale] = {
    position: Scale(f"cd {position.short.casefold()}", f"CD at {position.short}", CLUTCH_GRADES)
    for position in FIELD
}


class ErrorForm:
    """An E rating, or what is added to the one at his first position: `+1`."""

    def parse(self, text: str) -> str:
        return text if re.fullmatch(r"\+[0-9]", text) else ERROR_GRADES.parse(text)


class InningsForm:
    def parse(self, text: str) -> str:
        if not re.fullmatch(r"[0-9](\.[0-9]{1,2})?", text) or not float(text):
            raise RulesError(f"{text[:40]!r} is not an average number of innings, such as 4.9.")
        return text


_PLAIN_SCALES = (PB, SR, RR, THROWS, FACES_PB, CHT, VS_LEFT, VS_RIGHT, OBR, STL, SAC, HIT_AND_RUN)
CELL_FORMS: dict[str, CellForm] = {
    **{key: RangeForm() for face in FACES for key in face.range_keys},
    **{key: face.results for face in FACES for key in face.number_keys},
    **{scale.key: scale.grades for scale in (*_PLAIN_SCALES, OUTFIELD_ARM, CATCHER_ARM, *CLUTCH.values())},
    **{scale.key: ErrorForm() for scale in ERRORS.values()},
    **{scale.key: InningsForm() for scale in (INNINGS_A_START, INNINGS_IN_RELIEF)},
}
