"""A camera that looks down on drawn dice as they tumble into a tray."""

import math
import queue
import threading
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, count
from random import Random
from typing import NamedTuple

import cv2
import numpy as np

from pressbox.demo.painter import HEIGHT, WALL, WIDTH, empty_tray, paint_die
from pressbox.demo.solids import solid_of
from pressbox_hardware.camera import Camera, Frame, Picture
from pressbox_vision.dice import Floats

RATE, UNWATCHED_RATE = 15, 2  # frames a second
BARE_SECONDS, TUMBLE_SECONDS, STILL_SECONDS = 0.25, 0.9, 2.0
LENS_HEIGHT = 1100  # in the tray's pixels
CLEAR_OF_WALL = 52  # pixels to the middle of a die at rest
APART, LEVEL = 90, 12  # pixels between two dice's middles: in any direction, and down the picture
MOST_DICE = 5  # that the tray has room for
OUT_OF_SIGHT = -70
SPINS = (7.0, 11.0)  # radians that a die turns on its way
SWERVE = 30  # pixels


class DrawnDie(NamedTuple):
    kind: str
    colour: str
    value: int


class Spot(NamedTuple):
    y: float
    x: float


@dataclass(frozen=True)
class Flight:
    """One die's way from beyond the left wall to where it lies."""

    die: DrawnDie
    spot: Spot
    turn: float  # of the top face at rest, in radians
    spin: tuple[float, float, float]  # its axis, as long as the angle turned
    swerve: float

    def paint(self, picture: Picture, done: float) -> None:
        """`done` is the share of the time that has gone. The die slows as it goes."""
        left, solid = (1 - done) ** 2, solid_of(self.die.kind)
        x = self.spot.x + (OUT_OF_SIGHT - self.spot.x) * left
        y = self.spot.y + self.swerve * math.sin(left * math.tau)
        # Away from the middle, the lens sees a little of the die's near side.
        slant = _turning((HEIGHT / 2 - y) / LENS_HEIGHT, (WIDTH / 2 - x) / LENS_HEIGHT, 0).T
        lying = _turning(0, 0, self.turn) @ solid.axes[solid.values.index(self.die.value)]
        pose = slant @ _turning(*(part * left for part in self.spin)) @ lying
        paint_die(picture, self.die.kind, self.die.colour, pose, x, y)


def _turning(x: float, y: float, z: float) -> Floats:
    return cv2.Rodrigues(np.array([x, y, z], float))[0]


def flights(dice: Sequence[DrawnDie], chance: Random) -> list[Flight]:
    """Dice that look alike count from the top of the picture down, so they land in that order."""
    spots = _scattered(len(dice), chance)
    for look in {(die.kind, die.colour) for die in dice}:
        places = [place for place, die in enumerate(dice) if (die.kind, die.colour) == look]
        for place, spot in zip(places, sorted(spots[place] for place in places), strict=True):
            spots[place] = spot

    def flight(die: DrawnDie, spot: Spot) -> Flight:
        spin = (chance.uniform(-3, 3), -chance.uniform(*SPINS), chance.uniform(-3, 3))
        return Flight(die, spot, chance.uniform(0, math.tau), spin, chance.uniform(-SWERVE, SWERVE))

    return [flight(die, spot) for die, spot in zip(dice, spots, strict=True)]


def _scattered(dice: int, chance: Random) -> list[Spot]:
    """Anywhere in the tray, but with no two touching or level with each other."""
    edge = WALL + CLEAR_OF_WALL
    while True:
        spots = [
            Spot(chance.uniform(edge, HEIGHT - edge), chance.uniform(edge, WIDTH - edge)) for _ in range(dice)
        ]
        pairs = combinations(spots, 2)
        if all(math.dist(one, other) > APART and abs(one.y - other.y) > LEVEL for one, other in pairs):
            return spots


class DrawnTray(Camera):
    """If it is `watched`, its frames come in real time. Otherwise there are fewer, as fast as they are taken.

    `picture` is the latest frame.
    """

    live = True

    def __init__(self, watched: bool) -> None:
        self._watched, self._rate = watched, RATE if watched else UNWATCHED_RATE
        self.picture = self._empty = empty_tray()
        self._throws: queue.SimpleQueue[Sequence[Flight]] = queue.SimpleQueue()
        self._closed, self.finished = threading.Event(), threading.Event()
        self._indexes = count()

    def throw(self, thrown: Sequence[Flight]) -> None:
        """`finished` is set once every frame of the throw has been looked at."""
        self.finished.clear()
        self._throws.put(thrown)

    def frames(self) -> Iterator[Frame]:
        yield self._frame(self._empty)
        while thrown := self._throws.get():
            due = time.monotonic()
            for picture in self._film(thrown):
                due += 1 / self._rate
                if self._closed.wait(due - time.monotonic() if self._watched else 0):
                    return
                yield self._frame(picture)
            self.finished.set()

    def _frame(self, picture: Picture) -> Frame:
        self.picture, index = picture, next(self._indexes)
        return Frame(picture, index / self._rate, index)

    def _film(self, thrown: Sequence[Flight]) -> Iterator[Picture]:
        picture, steps = self._empty, round(TUMBLE_SECONDS * self._rate)
        yield from [picture] * math.ceil(BARE_SECONDS * self._rate)
        for step in range(1, steps + 1):
            picture = self._empty.copy()
            for flight in thrown:
                flight.paint(picture, step / steps)
            yield picture
        yield from [picture] * round(STILL_SECONDS * self._rate)

    def close(self) -> None:
        self._closed.set()
        self._throws.put(())
