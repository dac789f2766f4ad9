"""Dice written as words: the whole of the plain dialect, and the tail of a framed roll."""

import re
from collections.abc import Sequence

from pressbox_hardware.tower.events import TowerDie

FACES = {"binary": range(2), "d6": range(1, 7), "d8": range(1, 9), "d20": range(1, 21)}
MAX_DICE = 12

_NUMBER = re.compile(r"[0-9]{1,2}")
_NAMED = re.compile(rf"({'|'.join(FACES)})(?::([a-z][a-z_-]{{0,15}}))?=([0-9]{{1,2}})(\??)")
_GAP = re.compile(r"[ \t]*,[ \t]*|[ \t]+")


def parse_dice(text: str) -> tuple[TowerDie, ...] | None:
    """The dice in `1 3 2 2`, `1,3,2,2` or `d6:blue=2 binary=1`. None unless the whole text is dice."""
    words = _GAP.split(text.strip(" \t\r").lower())
    if len(words) > MAX_DICE:
        return None
    if all(_NUMBER.fullmatch(word) for word in words):
        return tuple(TowerDie(int(word)) for word in words)
    named = [match for word in words if (match := _NAMED.fullmatch(word))]
    if len(named) < len(words):
        return None
    return tuple(TowerDie(int(die[3]), die[1], die[2], sure=not die[4]) for die in named)


def write_dice(dice: Sequence[TowerDie]) -> str:
    return " ".join(_write_die(die) for die in dice)


def fits(dice: Sequence[TowerDie], kinds: Sequence[str]) -> bool:
    """Whether these are exactly the dice asked for, each showing a face that it has."""
    if len(dice) != len(kinds):
        return False
    seen = [die.kind or kind for die, kind in zip(dice, kinds, strict=True)]
    possible = all(die.value in FACES.get(kind, ()) for die, kind in zip(dice, seen, strict=True))
    return possible and sorted(seen) == sorted(kinds)


def _write_die(die: TowerDie) -> str:
    if die.kind is None:
        return str(die.value)
    return f"{die.kind}{f':{die.colour}' if die.colour else ''}={die.value}{'' if die.sure else '?'}"
