"""Fitting one throw into the places of a roll."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.devices.events import Sighting, Thrown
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


def place_throw(
    roll: Roll, faces: Sequence[int | None], thrown: Thrown, known: Known, told: Told
) -> Placed | WhichDie:
    """`faces` are those already in. Refuses a throw that does not fit."""
    missing, everything = [at for at, face in enumerate(faces) if face is None], range(len(faces))
    dice = _without_clutter(thrown.dice, roll.kinds)
    numbered = all(die.kind is None for die in dice)
    count = sum(die.kind in (None, *roll.kinds) for die in dice)
    # All or nearly all of them are the whole roll thrown again. One or two more were only knocked.
    whole = count >= len(faces) or (count == len(faces) - 1 and count > len(missing) + 1 and not numbered)
    places = everything if whole else missing
    if not (whole or numbered):
        dice = _without_knocked(roll, faces, dice)
    placed = _in_order(roll, places, dice) if numbered else _by_kind(roll, places, dice, known, told)
    if isinstance(placed, WhichDie):
        return placed
    if not placed:
        found = _counted([die.kind or "numbers" for die in dice]) or "no dice"
        wanted = _counted([roll.kinds[at] for at in missing])
        raise RulesError(f"The {thrown.source} found {found}, but this roll takes {wanted}.")
    for place, die in placed.items():
        if die.sure:
            roll.dice[place].check(die.value)
    return Placed(places, placed)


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
    """Less the dice that are in already. If one was knocked to another face, its first stands."""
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
