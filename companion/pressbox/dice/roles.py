"""Which die is which: telling the odd d6 from the pair, or tens from ones, by colour."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from pressbox.dice.source import Sighting
from pressbox.settings import Colour
from pressbox_rules.table.asks import Die, Roll

STAND_IN = "d6 that stands in for the binary die"
ALIKE = 14  # colour gaps below this are one colour
SAME_DIE = 25  # and below this may be one die in another light
CLEARER = 10  # how much better one sharing-out of roles must fit than the next
FAINT = 0.2

Known = Mapping[str, Colour]


@dataclass(frozen=True)
class WhichDie:
    """Only the player can say which of these is the die called `name`."""

    name: str
    candidates: tuple[Sighting, ...]


def gap(one: Colour, other: Colour) -> float:
    """Lightness counts for half, as it changes with the light."""
    if one.lab and other.lab:
        return math.dist((one.lab[0] / 2, *one.lab[1:]), (other.lab[0] / 2, *other.lab[1:]))
    return 0 if one.name == other.name else 100


def without_clutter(dice: Sequence[Sighting], kinds: Sequence[str]) -> list[Sighting]:
    """Something that barely looks like a die, such as a tray's corner, does not count as one too many."""
    kept = list(dice)
    for die in sorted(dice, key=lambda die: die.confidence):
        too_many = sum(other.kind == die.kind for other in kept) > kinds.count(die.kind or "")
        if too_many and die.confidence < FAINT and not die.cocked:
            kept = [other for other in kept if other is not die]
    return kept


def find_binary(
    dice: Sequence[Sighting], d6_wanted: int, known: Known, told: Mapping[str, Sighting]
) -> list[Sighting] | WhichDie:
    """The throw, with the d6 that is really the binary die, or that stands in for it, made one."""
    cubes = [die for die in dice if die.kind == "d6"]
    if any(die.kind == "binary" for die in dice) or not cubes:
        return list(dice)
    # A binary die's 1 looks like any numeral 1, but not beside pips, nor with one cube too many.
    ones = [die for die in cubes if die.numerals and die.value == 1]
    alone = sum(die.numerals for die in cubes) == 1
    if len(ones) == 1 and (alone or len(cubes) > d6_wanted) and STAND_IN not in known:
        return [replace(die, kind="binary", guesses=(1, 0)) if die is ones[0] else die for die in dice]
    matches = [die for die in cubes if STAND_IN in known and gap(die.colour, known[STAND_IN]) < SAME_DIE]
    chosen = told.get(STAND_IN) or (matches[0] if len(matches) == 1 else None)
    unsure = [die for die in cubes if not die.sure]
    if chosen is None and len(cubes) == d6_wanted + 1 and len(unsure) == 1:
        # The one cube too many could not be read, which is how a worn binary die looks.
        return [
            replace(die, kind="binary", value=die.value % 2, guesses=()) if die is unsure[0] else die
            for die in dice
        ]
    if chosen is None:
        return WhichDie(STAND_IN, tuple(cubes)) if len(cubes) == d6_wanted + 1 else list(dice)
    # Odd counts as 1 and even as 0. A tap on that would not say which face it was, so nothing is learned.
    binary = replace(chosen, kind="binary", value=chosen.value % 2, guesses=(), learn=None)
    return [binary if die is chosen else die for die in dice]


def share_out(
    roll: Roll, places: Sequence[int], dice: Sequence[Sighting], known: Known, told: Mapping[str, Sighting]
) -> dict[int, Sighting] | WhichDie:
    """Put dice of one kind in the open `places` of that kind. There are no more dice than places."""
    wanted = {place: roll.dice[place] for place in places}
    for name, die in told.items():
        place = next((place for place in places if wanted[place].name == name), None)
        if place is not None and any(die is one for one in dice):
            others = [other for other in places if other != place]
            rest = share_out(roll, others, [one for one in dice if one is not die], known, told)
            return rest if isinstance(rest, WhichDie) else rest | {place: die}
    in_order = dict(zip(places, dice, strict=False))
    if len(set(wanted.values())) < 2 or not dice:
        return in_order
    if found := _as_remembered(wanted, dice, known) or _by_sight(wanted, dice):
        return found
    parts = [index for index, part in enumerate(roll.parts) for _ in part]
    alike = len(dice) == len(places) and all(gap(a.colour, b.colour) < ALIKE for a in dice for b in dice)
    if len({parts[place] for place in places}) == 1 or alike:
        return in_order
    rarest = min(wanted.values(), key=list(wanted.values()).count)
    return WhichDie(rarest.name, tuple(dice))


def _as_remembered(wanted: Mapping[int, Die], dice: Sequence[Sighting], known: Known) -> dict[int, Sighting]:
    if any(die.name not in known for die in wanted.values()):
        return {}
    fits: dict[tuple[Die, ...], tuple[float, float, tuple[int, ...]]] = {}
    for places in permutations(wanted, len(dice)):
        gaps = [gap(die.colour, known[wanted[place].name]) for place, die in zip(places, dice, strict=True)]
        fits.setdefault(tuple(wanted[place] for place in places), (sum(gaps), max(gaps), places))
    best, second = sorted(fits.values())[:2]
    return (
        dict(zip(best[2], dice, strict=True)) if best[1] < SAME_DIE and second[0] - best[0] > CLEARER else {}
    )


def _by_sight(wanted: Mapping[int, Die], dice: Sequence[Sighting]) -> dict[int, Sighting]:
    """One die has a role to itself and plainly differs from the rest, which match."""
    counts = Counter(wanted.values())
    lone = [place for place, die in wanted.items() if counts[die] == 1]
    if len(dice) != len(wanted) or len(counts) != 2 or not lone:
        return {}
    for die in dice:
        rest = [other for other in dice if other is not die]
        spread = max(gap(a.colour, b.colour) for a in rest for b in rest)
        stands_out = len(rest) > 1 and min(gap(die.colour, other.colour) for other in rest) > max(
            ALIKE, 2 * spread
        )
        role = wanted[lone[0]].role
        named = die.colour.name == role and all(other.colour.name != role for other in rest)
        if named or (stands_out and all(other.colour.name != role for other in rest)):
            others = (place for place in wanted if place != lone[0])
            return {lone[0]: die} | dict(zip(others, rest, strict=True))
    return {}
