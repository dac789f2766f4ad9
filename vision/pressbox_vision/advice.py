"""Plain advice on setting up the camera."""

import statistics
from collections.abc import Sequence

import cv2
import numpy as np

from pressbox_vision.dice import Picture, SeenDie, View, check_picture
from pressbox_vision.finder import Spot
from pressbox_vision.patches import portrait, shrink

SMALLEST_DIE = 48  # pixels
SMALLEST_SHARE = 0.03  # of the frame's longer side
SOFT = 0.2
UNLIT = 20  # an empty tray's level, of 255
STEEPEST = {"top": 22, "oblique": 50}  # degrees

# Each says something that any player can do. The app offers a button beside those that it can help with.
DARK = "It is too dark. Add a lamp beside the tray."
WASHED_OUT = "The picture is washed out. Dim the lamp, or move it farther away."
GLARE = "There is glare. Move the lamp to one side, or soften it with paper."
NO_DICE = "No dice are in view. Put some in the tray."
SMALL = "The dice look small. Move the camera closer, or mark a smaller tray area."
LARGE = "The dice look very large. Move the camera back so that a whole throw fits."
BLURRED = "The dice are out of focus. Wipe the lens, or move the camera farther away."
FROM_THE_SIDE = "The dice are seen from the side. If you can, mount the camera straight overhead."
TOO_LOW = "The camera is too low. Raise it so that it looks down on the dice."


def advise(picture: Picture, dice: Sequence[SeenDie], view: View = "top") -> list[str]:
    """The most pressing first; none if all is well."""
    check_picture(picture)
    grey = cv2.cvtColor(shrink(picture, 160, 120), cv2.COLOR_BGR2GRAY)
    faces = [_middle(picture, die) for die in dice]
    advice = []
    # A black tray is fine, so long as the dice on it are lit.
    if max(float(np.percentile(part, 98)) for part in (grey, *faces)) < 70:
        advice.append(DARK)
    elif np.mean(grey > 250) > 0.4:
        advice.append(WASHED_OUT)
    elif _glare(grey, faces, dice):
        advice.append(GLARE)
    if not dice:
        # A camera may keep an empty tray dim, to leave room for pale dice.
        return [NO_DICE] if advice == [DARK] and np.median(grey) > UNLIT else [*advice, NO_DICE]

    size = statistics.median(Spot.of(die.box).size for die in dice)
    if size < max(SMALLEST_DIE, SMALLEST_SHARE * max(picture.shape)):
        advice.append(SMALL)
    elif size > 0.4 * min(picture.shape[:2]):
        advice.append(LARGE)
    elif are_soft(picture, dice):
        advice.append(BLURRED)
    if statistics.median(float(np.hypot(*die.tilt)) for die in dice) > STEEPEST[view]:
        advice.append(FROM_THE_SIDE if view == "top" else TOO_LOW)
    return advice


def are_soft(picture: Picture, dice: Sequence[SeenDie]) -> bool:
    return bool(dice) and statistics.median(_sharpness(_middle(picture, die)) for die in dice) < SOFT


def _middle(picture: Picture, die: SeenDie) -> Picture:
    spot = Spot.of(die.box)
    return cv2.cvtColor(portrait(picture, spot.x, spot.y, spot.size)[0][28:-28, 28:-28], cv2.COLOR_BGR2GRAY)


def _glare(grey: Picture, faces: Sequence[Picture], dice: Sequence[SeenDie]) -> bool:
    """A burnt-out patch on the table, or over a die that could not be read."""
    table = cv2.erode((grey > 250).astype(np.uint8), np.ones((9, 9), np.uint8))
    burnt = (not die.sure and np.mean(face > 245) > 0.3 for face, die in zip(faces, dice, strict=True))
    return bool(table.mean() > 0.01) or any(burnt)


def _sharpness(face: Picture) -> float:
    """The steepest edges' rise in one pixel, as a share of the whole contrast."""
    smooth = cv2.GaussianBlur(face.astype(np.float32), (0, 0), 0.7)
    low, high = np.percentile(smooth, (1, 99))
    return float(np.percentile(np.hypot(*np.gradient(smooth)), 98) / (high - low + 1))
