"""The ratings that a card may have, what each can say, and what is assumed when it says nothing."""

from collections.abc import Iterable
from functools import cache

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules.lead_text import TWO_DICE, read_lead
from pressbox_rules.table.asks import Vocabulary, Word

UNSTATED = "not on the card"
STEALING = ("AAA", "AA", "A", "B", "C", "D", "E")
HANDS = ("L", "R")
AGAINST = {"L": "vs left", "R": "vs right"}  # by the opponent's hand
NORMAL, WEAK = "N", "W"  # power
ARMS, HOLDS, ERROR_RATINGS, HITTING_CARDS = range(-6, 6), range(-6, 10), range(100), range(1, 9)
GOOD_LEAD, NO_LEAD, PICKED_OFF = "good lead", "no lead", "out"
STAR, NO_STAR = "star", "no star"


class Typed(Vocabulary, frozen=True):
    """The words are what one tap can say. `parse` takes more."""

    def has(self, text: str) -> bool:
        try:
            return self.parse(text) == text
        except RulesError:
            return False


class _Leads(Typed, frozen=True):
    def parse(self, text: str) -> str:
        return UNSTATED if text.strip().casefold() == UNSTATED else str(read_lead(text))


def words(*texts: str) -> Vocabulary:
    return Vocabulary(tuple(map(Word, texts)))


def signed(number: int) -> str:
    return f"{number:+d}" if number else "0"


@cache
def fielding_key(position: Position) -> str:
    return f"fielding {position.short.lower()}"


@cache
def range_key(position: Position) -> str:
    """Only where the advanced side's range is not the basic side's fielding."""
    return f"range {position.short.lower()}"


@cache
def errors_key(position: Position) -> str:
    return f"errors {position.short.lower()}"


@cache
def power_key(hand: str) -> str:
    return f"power {AGAINST[hand]}"


def _ranges(tops: Iterable[int]) -> tuple[Word, ...]:
    return tuple(Word(f"1-{top}", aliases=(str(top),)) for top in tops)


def _rating(texts: Iterable[object], rare: Iterable[object] = ()) -> Vocabulary:
    return Vocabulary(words(*map(str, texts), UNSTATED).common, words(*map(str, rare)).common)


def _signed_rating(numbers: range) -> Vocabulary:
    said = (Word(signed(number), aliases=(str(number), f"{number:+d}")) for number in numbers)
    return Vocabulary((*said, Word(UNSTATED)))


_E_NUMBERS = tuple(Word(str(number), aliases=(f"e{number}",)) for number in ERROR_RATINGS)
_ERRORS = Vocabulary((*_E_NUMBERS[:18], Word(UNSTATED)), _E_NUMBERS[18:])
_D20_CHECK = _rating(range(14), range(14, 21))
_SAFE_NUMBERS = Vocabulary(words(*map(str, range(2, 21))).common, words("0", "1").common)
RANGES = Vocabulary(_ranges(range(6, 20)), _ranges((1, 2, 3, 4, 5, 20)))

BASIC = {
    "running": Vocabulary((*RANGES.common, Word(UNSTATED)), RANGES.rare),
    "stealing": _rating(STEALING),
    **{fielding_key(position): _rating(range(1, 6)) for position in FIELD},
    "wild pitch": _D20_CHECK,
    "balk": _D20_CHECK,
    "pow": _rating(range(1, 10)),
}
ADVANCED = {
    **{power_key(hand): _rating((NORMAL, WEAK)) for hand in HANDS},
    "lead": _Leads((Word(UNSTATED),)),
    "bunting": _rating("ABCDE"),
    "hit and run": _rating("ABCDE"),
    **{range_key(position): _rating(range(1, 6)) for position in FIELD},
    **{errors_key(position): _ERRORS for position in FIELD},
    "outfield arm": _signed_rating(ARMS),
    "catcher arm": _signed_rating(ARMS),
    "passed ball": _D20_CHECK,
    "hold": _signed_rating(HOLDS),
    "relief pow": _rating(range(1, 10)),
    "hitting card": _rating(HITTING_CARDS),
}
# What is read off a printed card in play: a lead in pieces, and a hand that the team does not give.
READ_OUT = {
    "lead star": _rating((STAR, NO_STAR)),
    **{f"lead on {total}": words(GOOD_LEAD, NO_LEAD, PICKED_OFF) for total in TWO_DICE},
    "lead safe with": _SAFE_NUMBERS,
    "lead safe without": _SAFE_NUMBERS,
    "bats": Vocabulary(
        (Word("Left", aliases=("L",)), Word("Right", aliases=("R",)), Word("Switch", aliases=("S", "both")))
    ),
    "throws": Vocabulary((Word("Left", aliases=("L",)), Word("Right", aliases=("R",)))),
}

BASIC_AVERAGES = {
    "running": "1-12",
    "stealing": "C",
    **{fielding_key(position): "3" for position in FIELD},
    "wild pitch": "5",
    "balk": "2",
}
USUAL_ERRORS = dict(zip(FIELD, (16, 12, 11, 17, 23, 26, 8, 7, 8), strict=True))  # near a team's in 1983
ADVANCED_AVERAGES = {
    "bunting": "C",
    "hit and run": "C",
    **{errors_key(position): str(errors) for position, errors in USUAL_ERRORS.items()},
    "outfield arm": "0",
    "catcher arm": "0",
    "passed ball": "3",
    "hold": "0",
}
AVERAGES = BASIC_AVERAGES | ADVANCED_AVERAGES
# For a player who has no card: where there is no average, the rules are told not to ask.
UNNAMED = dict.fromkeys(ADVANCED, UNSTATED) | AVERAGES
