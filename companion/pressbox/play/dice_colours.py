"""Which die is which: telling the odd d6 from the pair, or tens from ones, by colour."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pressbox.devices.events import Sighting
from pressbox.storage.settings import Colour
from pressbox_rules.table.asks import Die, Roll

STAND_IN = "d6 that stands in for the binary die"
ALIKE = 14  # colour gaps below this are one colour
SAME_DIE = 25  # and below this may be one die in another light
CLEARER = 10  # how much nearer a remembered colour one die must be than the next
UNLIKE = 100  # the gap between two colours that are known only by their different names

Known = Mapping[str, Colour]
Told = Mapping[str, Sighting | None]  # the player's answers about this throw; None is "none of these"


@dataclass(frozen=True)
class WhichDie:
    """Only the player can say which of these is the die called `name`."""

    name: str
    candidates: tuple[Sighting, ...]
    may_be_none: bool

    def words(self, roll: Roll) -> str:
        """What a player calls that die."""
        return next((die.words for die in roll.dice if die.name == self.name), STAND_IN.replace("d6", "die"))


def gap(one: Colour, other: Colour) -> float:
    """Lightness counts for half, as it changes with the light."""
    if one.lab and other.lab:
        return math.dist((one.lab[0] / 2, *one.lab[1:]), (other.lab[0] / 2, *other.lab[1:]))
    return 0 if one.name == other.name else UNLIKE


def without(dice: Sequence[Sighting], die: Sighting | None) -> list[Sighting]:
    return [other for other in dice if other is not die]


def find_binary(
    dice: Sequence[Sighting], d6_wanted: int, known: Known, told: Told
) -> list[Sighting] | WhichDie:
    """The throw, with one d6 turned into the binary die if it really is that die or stands in for it."""
    cubes = [die for die in dice if die.kind == "d6"]
    if any(die.kind == "binary" for die in dice) or not cubes:
        return list(dice)
    one_too_many = len(cubes) == d6_wanted + 1
    matches = [die for die in cubes if STAND_IN in known and gap(die.colour, known[STAND_IN]) < SAME_DIE]
    ones = [die for die in cubes if die.numerals and die.value == 1]
    unsure = [die for die in cubes if not die.sure]
    if STAND_IN in told:
        cube, standing_in = told[STAND_IN], True
    elif len(ones) == 1 and (one_too_many or sum(die.numerals for die in cubes) == 1):
        # A binary die's 1 looks like any numeral 1, but not beside pips, nor with one cube too many.
        cube, standing_in = ones[0], ones[0] in matches
        if matches and not standing_in and all(die.numerals for die in cubes):
            return WhichDie(STAND_IN, tuple(cubes), may_be_none=True)
    elif len(matches) == 1:
        cube, standing_in = matches[0], True
    elif one_too_many and len(unsure) == 1:
        cube, standing_in = unsure[0], False  # which is how a worn binary die looks
    else:
        return WhichDie(STAND_IN, tuple(cubes), may_be_none=True) if one_too_many else list(dice)
    if cube is None:
        return list(dice)
    # Odd counts as 1 and even as 0. A tap on a stand-in does not give its face, so the camera learns nothing.
    binary = replace(
        cube, kind="binary", value=cube.value % 2, guesses=(), learn=None if standing_in else cube.learn
    )
    return [binary if die is cube else die for die in dice]


def share_out(
    roll: Roll, places: Sequence[int], dice: Sequence[Sighting], known: Known, told: Told
) -> dict[int, Sighting] | WhichDie:
    """Put dice of one kind in the open `places` of that kind. There are no more dice than places."""
    wanted = [roll.dice[place] for place in places]
    if len(set(wanted)) < 2 or not dice:
        return dict(zip(places, dice, strict=False))
    lone = min(wanted, key=wanted.count)
    place, partial = places[wanted.index(lone)], len(dice) < len(places)
    parts = [index for index, part in enumerate(roll.parts) for _ in part]
    if lone.name in told:
        die = told[lone.name]
    elif found := _by_sight(lone, dice, partial) or _as_remembered(lone, set(wanted) - {lone}, dice, known):
        die = found
    elif partial and all(_has_role(one, set(wanted) - {lone}, known) for one in dice):
        die = None
    elif len({parts[other] for other in places}) == 1 or (not partial and _spread(dice) < ALIKE):
        die = dice[0]
    else:
        return WhichDie(lone.name, tuple(dice), partial)
    rest = share_out(roll, [other for other in places if other != place], without(dice, die), known, told)
    return rest if isinstance(rest, WhichDie) or die is None else rest | {place: die}


def _spread(dice: Sequence[Sighting]) -> float:
    return max(gap(one.colour, other.colour) for one in dice for other in dice)


def _by_sight(lone: Die, dice: Sequence[Sighting], partial: bool) -> Sighting | None:
    """The only die with the colour that the role is named for, or one that plainly differs from the rest."""
    named = [die for die in dice if die.colour.name == lone.role]
    if named or partial or len(dice) <= 2:  # of two dice, neither is the odd one out
        return named[0] if len(named) == 1 else None
    for die in dice:
        rest = without(dice, die)
        if min(gap(die.colour, other.colour) for other in rest) > max(ALIKE, 2 * _spread(rest)):
            return die
    return None


def _as_remembered(lone: Die, others: set[Die], dice: Sequence[Sighting], known: Known) -> Sighting | None:
    if lone.name not in known:
        return None
    best, *rest = sorted(dice, key=lambda die: gap(die.colour, known[lone.name]))
    rivals = [gap(die.colour, known[lone.name]) for die in rest]
    rivals += [gap(best.colour, known[other.name]) for other in others if other.name in known]
    distance = gap(best.colour, known[lone.name])
    return best if distance < SAME_DIE and all(rival - distance > CLEARER for rival in rivals) else None


def _has_role(die: Sighting, roles: set[Die], known: Known) -> bool:
    return any(role.name in known and gap(die.colour, known[role.name]) < ALIKE for role in roles)
