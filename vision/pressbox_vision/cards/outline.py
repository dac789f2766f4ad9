"""Finds printed paper that lies on a darker floor, and flattens it."""

from dataclasses import dataclass

import cv2
import numpy as np

from pressbox_vision.dice import Box, Floats, Picture

SEARCHED_SIDE = 640  # pixels
LEAST_AREA = 0.015  # of the picture
LEAST_FILL = 0.8  # of the rectangle round it
FEWEST_MARKS = 25  # of ink. A heap of dice has fewer.
INK_DEPTH = 0.12  # of the paper's brightness
MARGIN = 0.03  # round the corners, since a curled card's edges bulge
MOST_OUTLINES = 24


@dataclass(frozen=True, eq=False)
class Outline:
    corners: Floats  # clockwise, from any of them
    edge: Floats  # the whole way round

    def covers(self, box: Box) -> bool:
        """Whether the middle of the box is on the paper."""
        x, y, width, height = box
        return cv2.pointPolygonTest(self.edge, (x + width / 2, y + height / 2), False) >= 0

    def flattening(self) -> tuple[Floats, tuple[int, int]]:
        """The warp that squares it up, and the size that it then has."""
        sides = np.linalg.norm(self.corners - np.roll(self.corners, -1, axis=0), axis=1)
        size = np.array([max(sides[0], sides[2]), max(sides[1], sides[3])])
        square = (np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) + MARGIN) * size
        width, height = (size * (1 + 2 * MARGIN)).astype(int).tolist()
        return cv2.getPerspectiveTransform(self.corners, square.astype(np.float32)), (width, height)


def find_outlines(picture: Picture) -> list[Outline]:
    """Largest first. It needs no model, and is quick enough for every frame."""
    scale = min(1.0, SEARCHED_SIDE / max(picture.shape[:2]))
    grey = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY)
    grey = cv2.resize(grey, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    paper = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8))
    ink = (grey < paper * (1 - INK_DEPTH)).astype(np.uint8)
    _, bright = cv2.threshold(paper, 0, 1, cv2.THRESH_OTSU)
    shapes, _ = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    outlines = []
    for shape in sorted(shapes, key=cv2.contourArea, reverse=True)[:MOST_OUTLINES]:
        hull, area = cv2.convexHull(shape), cv2.contourArea(shape)
        is_floor = cv2.boundingRect(hull)[2:] == grey.shape[::-1]
        if area < LEAST_AREA * grey.size or area < LEAST_FILL * np.prod(cv2.minAreaRect(hull)[1]) or is_floor:
            continue
        inside = cv2.fillConvexPoly(np.zeros_like(ink), hull, 1)
        if cv2.connectedComponents(cv2.bitwise_and(ink, inside))[0] > FEWEST_MARKS:
            corners, edge = ((points.reshape(-1, 2) + 0.5) / scale for points in (_corners(hull), hull))
            outlines.append(Outline(corners.astype(np.float32), edge.astype(np.float32)))
    return outlines


def _corners(hull: Floats) -> Floats:
    corners: Floats = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True)
    if len(corners) != 4 or cv2.contourArea(corners) < 0.96 * cv2.contourArea(hull):  # rounded, or cut off
        corners = cv2.boxPoints(cv2.minAreaRect(hull))
    return corners if cv2.contourArea(corners, oriented=True) > 0 else corners[::-1]
