"""What a line of a dice key can say ("Dice roll code"), and how to read one that a player typed."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto

from msgspec import Struct

from pressbox_rules.baseball.facts import Ball
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Vocabulary, Word


class Kind(Enum):
    OUT = auto()
    POSSIBLE_HIT = auto()
    GUARANTEED_HIT = auto()
    STRIKEOUT = auto()
    WALK = auto()
    HIT_BY_PITCH = auto()
    SACRIFICE_OR_WALK = auto()


class Action(Struct, frozen=True, cache_hash=True):
    kind: Kind
    ball: Ball | None = None
    fielder: Position = Position.UNKNOWN
    bases: int = 0  # the batter's, on a hit
    advance: int = 0  # RA1 or RA2
    double_play: bool = False
    foul: bool = False


FIELDERS = dict(zip(("P", "C", "1ST", "2ND", "3RD", "SS", "LF", "CF", "RF"), range(1, 10), strict=True))
INFIELD, OUTFIELD = "1ST 2ND 3RD SS", "LF CF RF"
HITS = {"SINGLE": (1, 0), "SINGLE; RA2": (1, 2), "DOUBLE": (2, 0), "TRIPLE": (3, 0)}  # bases, advance


def _to(code: str, fielders: str) -> Iterator[tuple[str, Position]]:
    """The code alone, for a player who would rather not hunt for the fielder, then with each one."""
    yield code, Position.UNKNOWN
    for name in fielders.split():
        yield f"{code} {name}", Position(FIELDERS[name])


def _outs() -> Iterator[tuple[str, Action]]:
    for code, ball, fielders in (
        ("FLY", Ball.FLY, OUTFIELD),
        ("GB", Ball.GROUND, f"{INFIELD} P C"),
        ("LD", Ball.LINE, f"{INFIELD} P {OUTFIELD}"),
        ("POP", Ball.POP, f"{INFIELD} P C"),
        ("POP FOUL", Ball.POP, "1ST 3RD C LF RF"),
        ("INFIELD FLY", Ball.POP, ""),
    ):
        foul = code == "POP FOUL"
        for place, fielder in _to(code, fielders):
            yield f"OUT; {place}", Action(Kind.OUT, ball, fielder, foul=foul)
            yield f"OUT; {place}; RA1", Action(Kind.OUT, ball, fielder, advance=1, foul=foul)
            if ball in (Ball.GROUND, Ball.LINE) and fielder < Position.LEFT_FIELD:
                yield f"OUT; {place}; DP", Action(Kind.OUT, ball, fielder, double_play=True)


def _possible_hits() -> Iterator[tuple[str, Action]]:
    """The pitcher and the catcher have no numbered spaces, so no possible hit goes to them."""
    for code, ball, fielders in (
        ("FLY", Ball.FLY, OUTFIELD),
        ("GB", Ball.GROUND, INFIELD),
        ("LD", Ball.LINE, f"{INFIELD} {OUTFIELD}"),
    ):
        for place, fielder in _to(code, fielders):
            for hit, (bases, advance) in HITS.items():
                yield f"{place}; {hit}", Action(Kind.POSSIBLE_HIT, ball, fielder, bases, advance)


ACTIONS: Mapping[str, Action] = {
    "STRIKEOUT": Action(Kind.STRIKEOUT),
    "WALK": Action(Kind.WALK),
    "HOME RUN": Action(Kind.GUARANTEED_HIT, bases=4),
    "GB TH INF SINGLE": Action(Kind.GUARANTEED_HIT, Ball.GROUND, bases=1),
    "TEX LEAGUE SINGLE": Action(Kind.GUARANTEED_HIT, Ball.POP, bases=1),
    "SAC FLY OR WALK": Action(Kind.SACRIFICE_OR_WALK, Ball.FLY),
    "SAC BUNT OR WALK": Action(Kind.SACRIFICE_OR_WALK, Ball.GROUND),
    "HBP": Action(Kind.HIT_BY_PITCH),
    "GB TH INF SINGLE; RA2": Action(Kind.GUARANTEED_HIT, Ball.GROUND, bases=1, advance=2),
    "TEX LEAGUE SINGLE; RA2": Action(Kind.GUARANTEED_HIT, Ball.POP, bases=1, advance=2),
    **dict(_outs()),
    **dict(_possible_hits()),
}

# No rule turns on which fielder it is, so leaving him out fits nearly every printed line in one tap.
COMMON = (
    *("OUT; FLY", "OUT; FLY; RA1", "OUT; LD", "OUT; POP"),
    *("OUT; GB", "OUT; GB; RA1", "OUT; GB; DP", "STRIKEOUT"),
    *("GB; SINGLE", "FLY; SINGLE", "FLY; SINGLE; RA2", "FLY; DOUBLE"),
    *("FLY; TRIPLE", "GB TH INF SINGLE", "HOME RUN", "WALK"),
)
TONES = {Kind.OUT: "red", Kind.STRIKEOUT: "red", Kind.POSSIBLE_HIT: "blue", Kind.GUARANTEED_HIT: "green"}
SPELLINGS = {
    r"GROUND ?BALL": "GB",
    r"LINE ?DRIVE": "LD",
    r"FLY ?BALL": "FLY",
    r"POP ?UP": "POP",
    r"THROUGH( THE)? INFIELD": "TH INF",
    r"TEXAS": "TEX",
    r"SACRIFICE": "SAC",
    r"DOUBLE PLAY": "DP",
    r"HIT BY( A)? PITCH": "HBP",
    r"HR": "HOME RUN",
    r"^(K|SO)$": "STRIKEOUT",
    r"BB": "WALK",
    r"1B": "1ST",
    r"2B": "2ND",
    r"3B": "3RD",
}


def _letters(text: str) -> str:
    """The cards themselves punctuate one line in two ways, so only letters and digits count."""
    return re.sub(r"[\W_]", "", text)


BY_LETTERS = {_letters(text): text for text in ACTIONS}


class KeyLines(Vocabulary, frozen=True):
    def parse(self, text: str) -> str:
        if text in ACTIONS:
            return text
        words = re.sub(r"[\W_]+", " ", text.upper()).strip()
        for spelling, code in SPELLINGS.items():
            words = re.sub(rf"\b{spelling}\b", code, words)
        if line := BY_LETTERS.get(_letters(words)):
            return line
        raise RulesError(
            f"{text[:40]!r} is not a line of a dice key, such as "
            "'OUT; GB 3RD; DP', 'FLY LF; SINGLE; RA2' or 'WALK'."
        )


def _word(text: str) -> Word:
    return Word(text, TONES.get(ACTIONS[text].kind, "yellow"))


# The lines with no fielder come first, as they are the ones that a player may need.
_RARE = sorted((text for text in ACTIONS if text not in COMMON), key=lambda text: bool(ACTIONS[text].fielder))
KEY_LINES = KeyLines(tuple(map(_word, COMMON)), tuple(map(_word, _RARE)))
