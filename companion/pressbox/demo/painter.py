"""Painting a felt tray and its dice as a camera overhead would see them: lit, rounded and with shadows.

In a pose, x is to the right, y is up the picture and z is towards the lens.
"""

import cv2
import numpy as np

from pressbox.demo.solids import REACH, TILE, Solid, solid_of
from pressbox_vision.dice import Floats, Picture

WIDTH, HEIGHT = 480, 360
WALL = 14  # pixels
RADII = {"binary": 44, "d6": 44, "d8": 42, "d20": 44}  # pixels to a corner
ROUNDING = {"binary": 0.13, "d6": 0.13, "d8": 0.05, "d20": 0.035}  # of the edges, as a share of that
# Blue first, as a camera gives them.
FELT, RIM = (72, 66, 62), (84, 77, 72)
PLASTICS = {
    "white": (232, 238, 240),
    "green": (70, 150, 30),
    "blue": (205, 95, 35),
    "red": (45, 40, 200),
    "yellow": (45, 205, 235),
    "purple": (175, 60, 115),
}
PALE_PLASTICS, DARK_PAINT, PALE_PAINT = ("white", "yellow"), (28, 26, 26), (240, 242, 242)
LIGHT = np.array([-0.4, 0.45, 0.8], np.float32)
GLINT = np.array([-0.42, 0.47, 0.777], np.float32)  # a surface that faces this way reflects a lamp
AMBIENT, DIRECT, GLOSS = 0.4, 0.7, 70
SHADOW, SHADOW_SHIFT, SHADOW_BLUR = 0.5, 5, 11
MARGIN = SHADOW_SHIFT + SHADOW_BLUR // 2  # round a die, for its shadow
EDGE_ON = 0.02  # a face that looks towards the lens by less than this is not seen
SUBPIXEL_BITS = 4


def empty_tray() -> Picture:
    floor = np.zeros((HEIGHT, WIDTH), np.float32)
    floor[WALL:-WALL, WALL:-WALL] = 1
    light = 0.3 + 0.7 * cv2.blur(floor, (WALL, WALL))  # the rim's shadow
    fibers = np.random.default_rng(0).normal(1, 0.025, floor.shape)
    felt = (light * fibers)[..., None] * FELT
    return np.where(floor[..., None], felt, RIM).astype(np.uint8)


def paint_die(picture: Picture, kind: str, colour: str, pose: Floats, x: float, y: float) -> None:
    """`pose` turns the solid to how it lies. Whatever is beyond the picture's edge is left out."""
    solid, radius, rounding = solid_of(kind), RADII[kind], ROUNDING[kind]
    reach = radius + MARGIN
    left, top = max(round(x) - reach, 0), max(round(y) - reach, 0)
    area = picture[top : max(round(y) + reach, 0), left : max(round(x) + reach, 0)]
    if not area.size:
        return
    cover = _outline(area, solid.corners @ pose.T * radius, radius * rounding, x - left, y - top)
    shadow = cv2.blur(np.roll(cover, (SHADOW_SHIFT, SHADOW_SHIFT), (0, 1)), (SHADOW_BLUR, SHADOW_BLUR))
    painted = area * (1 - SHADOW * shadow)[..., None]
    rows, columns = np.nonzero(cover)
    if len(rows):
        points = np.array([columns + left - x, y - top - rows], np.float32) / radius
        colours = _surface(solid, (solid.axes @ pose.T).astype(np.float32), points, rounding, colour)
        painted[rows, columns] += cover[rows, columns, None] * (colours - painted[rows, columns])
    area[:] = painted.clip(0, 255)


def _outline(area: Picture, corners: Floats, rounding: float, x: float, y: float) -> Floats:
    """How much of each pixel the die covers. A smaller die, gone round with a thick pen, is a rounded one."""
    shrunk = corners * (1 - 1.7 * rounding / np.linalg.norm(corners[0]))
    pixels = np.column_stack([x + shrunk[:, 0], y - shrunk[:, 1]])
    hull = cv2.convexHull((pixels * 2**SUBPIXEL_BITS).astype(np.int32))
    mask = np.zeros(area.shape[:2], np.uint8)
    cv2.fillConvexPoly(mask, hull, (255,), cv2.LINE_AA, SUBPIXEL_BITS)
    cv2.polylines(mask, [hull], True, (255,), round(2 * rounding) - 1, cv2.LINE_AA, SUBPIXEL_BITS)
    return mask / np.float32(255)


def _surface(solid: Solid, axes: Floats, points: Floats, rounding: float, colour: str) -> Floats:
    """The colour of the die below each point of the picture."""
    normals = axes[:, 2]
    seen = np.flatnonzero(normals[:, 2] > EDGE_ON)
    heights = (solid.depth - normals[seen, :2] @ points) / normals[seen, 2:]
    faces, places = seen[heights.argmin(axis=0)], np.vstack([points, heights.min(axis=0)])
    # Near an edge the surface leans towards the next face too, which makes the edge look round.
    nearness = np.exp(np.clip((normals @ places - solid.depth) / (rounding * 0.4), -20, 0))
    facing = normals.T @ nearness
    facing /= np.linalg.norm(facing, axis=0)
    across, up = np.einsum("pij,jp->ip", axes[faces, :2], places) / (solid.face_radius * REACH)
    columns = (np.clip((1 + across) / 2, 0.02, 0.98) + faces) * TILE - 0.5
    rows = (1 - up) / 2 * TILE - 0.5
    marks = cv2.remap(solid.marks, columns[None].astype(np.float32), rows[None], cv2.INTER_LINEAR).T
    plastic = np.array(PLASTICS[colour], np.float32)
    paint = np.array(DARK_PAINT if colour in PALE_PLASTICS else PALE_PAINT, np.float32)
    light = AMBIENT + DIRECT * np.maximum(LIGHT @ facing, 0)
    shine = GLOSS * np.maximum(GLINT @ facing, 0.5) ** 40
    colours: Floats = (plastic + marks / np.float32(255) * (paint - plastic)) * light[:, None]
    colours += shine[:, None]
    return colours
