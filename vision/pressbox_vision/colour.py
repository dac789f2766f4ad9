"""The colour of a die's body, and a plain name for it."""

import colorsys
import math

import cv2
import numpy as np

from pressbox_vision.dice import Picture

Lab = tuple[float, float, float]

SAME_DIE = 22  # the colour gap within which two sightings may be one die
_GRID = np.mgrid[-0.27:0.27:13j, -0.27:0.27:13j].reshape(2, -1)
_INSIDE = _GRID[:, np.hypot(*_GRID) < 0.29] + 0.5  # of a portrait: clear of the table for every shape
_HUES = (
    (14, "red"),
    (40, "orange"),
    (70, "yellow"),
    (172, "green"),
    (255, "blue"),
    (305, "purple"),
    (338, "pink"),
)


def body_colour(portrait: Picture) -> Lab:
    """The commonest colour, not the mean: pips, numerals and glare are all in the minority."""
    rows, columns = (_INSIDE * len(portrait)).astype(int)
    pixels = cv2.cvtColor(portrait[rows, columns][None].astype(np.float32) / 255, cv2.COLOR_BGR2Lab)[0]
    shaded = pixels * np.array([0.7, 1, 1], np.float32)  # faces differ in lightness more than in hue
    norms = np.square(shaded).sum(axis=1)
    near = np.exp((2 * shaded @ shaded.T - norms - norms[:, None]) / (2 * 13**2))
    weights = near[near.sum(axis=1).argmax()]
    lightness, a, b = (weights @ pixels / weights.sum()).tolist()
    return round(lightness, 1), round(a, 1), round(b, 1)


def colour_gap(one: Lab, other: Lab) -> float:
    """Lightness counts for half, as it changes with the light."""
    return math.hypot((one[0] - other[0]) / 2, one[1] - other[1], one[2] - other[2])


def colour_name(lab: Lab) -> str:
    lightness, chroma = lab[0], float(np.hypot(lab[1], lab[2]))
    if chroma < 8 + lightness * 0.14:
        return "black" if lightness < 32 else "grey" if lightness < 60 else "white"
    red, green, blue = cv2.cvtColor(np.array([[lab]], np.float32), cv2.COLOR_Lab2RGB)[0, 0].tolist()
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    name = next((name for limit, name in _HUES if hue * 360 < limit), "red")
    if name == "red" and saturation < 0.45 and value > 0.65:
        return "pink"
    return "brown" if name == "orange" and value < 0.5 else name
