"""The three faces that touch the top face of a d8 or a d20, and what they say about it."""

import itertools
import math

import numpy as np

from pressbox_vision.dice import VALUES, Floats
from pressbox_vision.patches import Face, foreshortening, rotation

FOLD = {"d8": math.acos(1 / 3), "d20": math.acos(math.sqrt(5) / 3)}  # radians between touching faces' normals
STEEPEST = 79  # degrees from the lens; a steeper face is a smear

# What a numeral may pass for when it has lost some paint.
WORN_LOOKS = {6: (5,), 7: (1,), 8: (3, 6, 9), 9: (3,), 16: (15,), 17: (11,), 18: (13, 16, 19), 19: (13,)}
WORN = 0.01  # the chance that it has, when the net puts wear at even odds
WEAR_BELIEVED = (0.05, 30)  # the net's odds count only between these
_PASSES_FOR = np.array(
    [[look in WORN_LOOKS.get(value, ()) for look in VALUES["d20"]] for value in VALUES["d20"]]
)
LOOKALIKE = _PASSES_FOR | _PASSES_FOR.T
# The faces that touch 1 to 10 on most makers' d20. Opposite faces add up to 21, which gives the rest.
_LOW_RINGS = (
    (7, 13, 19), (12, 18, 20), (16, 17, 19), (11, 14, 18), (13, 15, 18),
    (9, 14, 16), (1, 15, 17), (10, 16, 20), (6, 11, 19), (8, 12, 17),
)  # fmt: skip
USUAL_RINGS = (*_LOW_RINGS, *(tuple(21 - value for value in ring) for ring in reversed(_LOW_RINGS)))
_ORDERS = np.array([list(itertools.permutations(ring)) for ring in USUAL_RINGS]) - 1
MISREAD = 0.03  # the share of side faces that are plainly read, but wrongly


def beside(top: Face, shape: str, side: int) -> Face | None:
    """The face across one edge of `top`, turned to stand on that edge. None if it is too steep to read."""
    outward = foreshortening(top.nx, top.ny) @ rotation(top.turn + side * math.tau / 3)[:, 1]
    normal = np.array([top.nx, top.ny])
    cos, sin = math.cos(FOLD[shape]), math.sin(FOLD[shape])
    facing = math.sqrt(max(1 - normal @ normal, 0.02))
    if facing * cos - sin * (normal @ outward) / facing < math.cos(math.radians(STEEPEST)):
        return None
    downhill = outward * cos - normal * sin
    nx, ny = (normal * cos + outward * sin).tolist()
    x, y = ((top.x, top.y) + (outward + downhill) * top.radius).tolist()
    across, down = np.linalg.solve(foreshortening(nx, ny), downhill).tolist()
    return Face(x, y, top.radius, math.atan2(across, -down), nx, ny)


def with_wear(chances: Floats, wear: float) -> Floats:
    """The chance of each value from 1 up, allowing that the numeral may be a worn other."""
    count, share = len(chances), WORN * np.clip(wear, *WEAR_BELIEVED)
    allowed: Floats = chances + share * _PASSES_FOR[:count, :count] @ chances
    return allowed


def weighed(faces: Floats, wear: float) -> Floats:
    """The chance of each value on top. `faces` is the top and its sides x turn x value.

    A d20 is as likely as not to have the usual layout, so sides that do not fit it count for nothing.
    """
    top, sides = faces[0].sum(axis=0), faces[1:].sum(axis=1)
    count, unread = len(top), 1 - top.sum()
    fits = np.ones(count)
    if count == len(USUAL_RINGS):
        sides = sides * (1 - MISREAD)
        odds = count * sides + 1 - sides.sum(axis=1, keepdims=True)
        fits += odds[range(3), _ORDERS].prod(axis=2).mean(axis=1)
    chances: Floats = with_wear(top, wear) * fits
    # The sides settle a doubt between numerals, but never name a face that shows none.
    return chances / float(chances.sum() + unread * fits.mean())
