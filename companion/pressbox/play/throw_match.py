"""Fitting one throw into the places of a roll."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.devices.events import READABLE_KINDS, Sighting, Thrown
from pressbox.play import dice_colours
from pressbox.play.dice_colours import Known, Told, WhichDie
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Roll, check_faces

FAINT = 0.2  # below this confidence, a sighting is likelier a screw head than a die


@dataclass(frozen=True)
class Placed:
    """`places` are those that the throw was for. Any of them with no die is missing."""

    places: Sequence[int]
    dice: dict[int, Sighting]
    unmoved: int = 0  # how many others were read that only show what is in already


def readable_places(roll: Roll) -> list[int]:
    return [place for place, kind in enumerate(roll.kinds) if kind in READABLE_KINDS]


def completes(roll: Roll, faces: Sequence[int | None], waiting: Thrown, more: Thrown) -> bool:
    """Whether the roll has room for both throws' dice. A d6 may be the binary die."""
    room = Counter(_shape(kind) for kind, face in zip(roll.kinds, faces, strict=True) if face is None)
    shapes = Counter(_shape(die.kind) for die in _without_clutter(waiting.dice + more.dice, roll.kinds))
    return None not in shapes and all(shapes[shape] <= room[shape] for shape in room)


def _shape(kind: str | None) -> str | None:
    return "d6" if kind == "binary" else kind


def place_throw(
    roll: Roll, faces: Sequence[int | None], thrown: Thrown, known: Known, told: Told
) -> Placed | WhichDie:
    """`faces` are those already in. Refuses a throw that does not fit."""
    missing, readable = [at for at, face in enumerate(faces) if face is None], readable_places(roll)
    asked = [place for place in missing if place in readable]
    dice = _without_clutter(thrown.dice, roll.kinds)
    if all(die.kind is None for die in dice):
        # Bare numbers can stand for dice of any kind, so their count says which dice they are.
        ways = (list(range(len(faces))), missing, asked)
        places = next((way for way in ways if len(way) == len(dice)), missing)
        placed: dict[int, Sighting] | WhichDie = _in_order(roll, places, dice)
    elif not asked:
        raise RulesError(f"The {thrown.source} cannot read a {roll.kinds[missing[0]]}. Enter what it shows.")
    else:
        # If all or nearly all have moved, the roll was thrown again. One or two extra were only knocked.
        count = sum(die.kind in roll.kinds for die in dice)
        whole = count >= len(readable) or (count == len(readable) - 1 and count > len(asked) + 1)
        places, dice = (readable, dice) if whole else (asked, _without_knocked(roll, faces, dice))
        placed = _by_kind(roll, places, dice, known, told)
    if isinstance(placed, WhichDie):
        return placed
    if not placed:
        found = _counted([die.kind or "numbers" for die in dice]) or "no dice"
        wanted = _counted([roll.kinds[at] for at in missing])
        raise RulesError(f"The {thrown.source} found {found}, but this roll takes {wanted}.")
    for place, die in placed.items():
        if die.sure:
            roll.dice[place].check(die.value)
    left_out = thrown.dice
    for die in placed.values():
        left_out = tuple(dice_colours.without(left_out, die))
    kept = [(roll.kinds[at], face) for at, face in enumerate(faces) if at not in places]
    return Placed(places, placed, sum(die.sure and (die.kind, die.value) in kept for die in left_out))


def _counted(kinds: Sequence[str]) -> str:
    return ", ".join(f"{times} {kind}" for kind, times in Counter(kinds).items())


def _surplus(dice: Sequence[Sighting], kind: str | None, kinds: Sequence[str]) -> bool:
    return sum(die.kind == kind for die in dice) > sum(one == kind for one in kinds)


def _without_clutter(dice: Sequence[Sighting], kinds: Sequence[str]) -> Sequence[Sighting]:
    for die in sorted(dice, key=lambda die: die.confidence):
        if die.confidence < FAINT and not die.cocked and _surplus(dice, die.kind, kinds):
            dice = dice_colours.without(dice, die)
    return dice


def _without_knocked(roll: Roll, faces: Sequence[int | None], dice: Sequence[Sighting]) -> Sequence[Sighting]:
    """Leave out the dice that are in already. If one was knocked to another face, its first stands."""
    wanted = [kind for kind, face in zip(roll.kinds, faces, strict=True) if face is None]
    held = [(kind, face) for kind, face in zip(roll.kinds, faces, strict=True) if face is not None]
    for die in dice:
        could_be_binary = die.kind == "d6" and "binary" in wanted and len(dice) == 1
        if (die.kind, die.value) in held and _surplus(dice, die.kind, wanted) and not could_be_binary:
            held.remove((die.kind or "", die.value))
            dice = dice_colours.without(dice, die)
    cubes = ["d6"] if "binary" in wanted and not any(die.kind == "binary" for die in dice) else []
    return [die for die in dice if die.kind in wanted + cubes]


def _in_order(roll: Roll, places: Sequence[int], dice: Sequence[Sighting]) -> dict[int, Sighting]:
    if len(dice) != len(places):
        return {}
    check_faces([roll.dice[place] for place in places], [die.value for die in dice])
    return dict(zip(places, dice, strict=True))


def _by_kind(
    roll: Roll, places: Sequence[int], dice: Sequence[Sighting], known: Known, told: Told
) -> dict[int, Sighting] | WhichDie:
    kinds = [roll.kinds[place] for place in places]
    if "binary" in kinds:
        found = dice_colours.find_binary(dice, kinds.count("d6"), known, told)
        if isinstance(found, WhichDie):
            return found
        dice = found
    if any(_surplus(dice, kind, kinds) for kind in kinds):
        return {}
    placed: dict[int, Sighting] = {}
    for kind in dict.fromkeys(kinds):
        its_places = [place for place in places if roll.kinds[place] == kind]
        shared = dice_colours.share_out(
            roll, its_places, [die for die in dice if die.kind == kind], known, told
        )
        if isinstance(shared, WhichDie):
            return shared
        placed |= shared
    return placed
