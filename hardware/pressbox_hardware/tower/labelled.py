"""What home-built towers print: dice with labels, and a throw that comes one die a line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox_hardware.tower.dice import FACES, MAX_DICE, parse_dice
from pressbox_hardware.tower.events import LateRoll, TowerDie, TowerEvent, TowerRoll

BURST_MS = 300  # lines this close together are one throw
PATIENCE_MS = 10_000  # for the next die, from a tower that takes them one at a time

_WORD = r"(?:you|the|dice|die|rolled|roll|result|value|face|number|shows|is|an|a)"
_LABELLED = re.compile(rf"(?P<label>{_WORD}(?: {_WORD}){{0,3}}) ?(?P<mark>[:=]?) ?(?P<dice>[0-9][0-9, ]*)")
_NUMBERED = re.compile(r"(?:dice|die) ?#?([0-9]{1,2}) ?[:=] ?([0-9]{1,2})(?![0-9])[ ,;|]*")
_OF_A_KIND = re.compile(rf"({'|'.join(FACES)}) ?[:=] ?([0-9]{{1,2}})(?![0-9])[ ,;|]*")
_TOTAL = re.compile(r"(.*?)[ ,;|(]+(?:total|sum) ?[:=]? ?([0-9]{1,3})\)?")


@dataclass(frozen=True)
class Piece:
    """The dice on one line."""

    dice: tuple[TowerDie, ...]
    labelled: bool = False
    first: int | None = None  # the number that the line gives its first die, as in "Dice 2: 5"


def parse_line(text: str) -> Piece | None:
    """None unless the whole line is dice, and its labels leave no doubt of that."""
    if dice := parse_dice(text):
        return Piece(dice)
    text = re.sub(r"[ \t]+", " ", text.lower()).strip(" \r").removesuffix("!").removesuffix(".")
    total = _TOTAL.fullmatch(text)
    piece = _labelled(total[1] if total else text)
    if piece is None or len(piece.dice) > MAX_DICE or (total and int(total[2]) != _sum(piece.dice)):
        return None
    return piece


def _labelled(text: str) -> Piece | None:
    if pairs := _only(_NUMBERED, text):
        numbers, first = [int(number) for number, _ in pairs], int(pairs[0][0])
        in_order = numbers == list(range(first, first + len(pairs)))
        return Piece(tuple(TowerDie(int(value)) for _, value in pairs), True, first) if in_order else None
    if pairs := _only(_OF_A_KIND, text):
        return Piece(tuple(TowerDie(int(value), kind) for kind, value in pairs), True)
    # With no colon, "Roll 3" and "Dice 2" are as likely a count or a heading.
    found = _LABELLED.fullmatch(text)
    if found and (found["mark"] or re.search(r"\b(rolled|shows|is)\b", found["label"])):
        dice = parse_dice(found["dice"])
        return Piece(dice, True) if dice else None
    return None


def _only(pattern: re.Pattern[str], text: str) -> list[tuple[str, str]]:
    """Every match, if there is nothing else in the text."""
    return [] if pattern.sub("", text) else pattern.findall(text)


def _sum(dice: Sequence[TowerDie]) -> int:
    return sum(die.value for die in dice)


class Gatherer:
    """Joins lines into throws. What makes no whole throw is given all the same, so the player is told."""

    def __init__(self) -> None:
        self._dice: tuple[TowerDie, ...] = ()
        self._ask = 0  # the question that they came during
        self._quiet_ms = 0
        self._total: int | None = None  # which the next line may repeat, as "Result: 8" after a 3 and a 5

    def wait(self, elapsed_ms: int, ask: int, kinds: Sequence[str]) -> list[TowerEvent]:
        """A throw that has enough dice is given once the burst is over, in case it has too many."""
        self._quiet_ms += elapsed_ms
        asked, self._ask = self._ask, ask
        if asked != ask:
            return self._give(LateRoll)
        may_go_on = len(self._dice) < len(kinds) and all(
            die.value in FACES.get(kind, [die.value]) for die, kind in zip(self._dice, kinds, strict=False)
        )
        return self._give(TowerRoll) if self._quiet_ms >= (PATIENCE_MS if may_go_on else BURST_MS) else []

    def add(self, piece: Piece, kinds: Sequence[str]) -> list[TowerEvent] | None:
        """None if the line is of no use."""
        lone = len(piece.dice) == 1 and piece.dice[0].kind is None
        could_be_total = lone and piece.labelled and piece.first is None and self._quiet_ms < BURST_MS
        if could_be_total and piece.dice[0].value == self._total:
            return None
        if piece.first not in (None, 1, len(self._dice) + 1):
            return None
        is_part = piece.first is not None or (lone and (piece.labelled or len(kinds) > 1))
        events = self._give(TowerRoll) if piece.first == 1 or not is_part else []
        self._dice, self._quiet_ms = self._dice + piece.dice, 0
        is_listed = len(self._dice) > 1 and (piece.first is not None or not lone)
        self._total = _sum(self._dice) if is_listed else None
        if not is_part or len(self._dice) > MAX_DICE:
            events += self._give(TowerRoll)
        return events

    def _give(self, event: type[TowerRoll] | type[LateRoll]) -> list[TowerEvent]:
        dice, self._dice = self._dice, ()
        return [event(dice)] if dice else []
