"""Watches a tray and reports each throw once, when its dice have come to rest."""

import math
from collections import deque
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np

from pressbox_vision import motion, patches
from pressbox_vision.colour import colour_gap
from pressbox_vision.dice import Picture, SeenDie, Throw, check_picture
from pressbox_vision.finder import Spot
from pressbox_vision.level import Sample
from pressbox_vision.markers import SeenCard, on_a_card
from pressbox_vision.memory import Memory
from pressbox_vision.reader import Reader
from pressbox_vision.shown import CardsInView
from pressbox_vision.study import place_of
from pressbox_vision.verdict import agreed

# Seconds without movement:
FIRST_LOOK = 0.06  # the dice are read
QUICK = 0.125  # and reported, if a second look leaves them all sure
STILL = 0.29  # or else are read afresh, and reported as they are
PATIENCE = 1.5  # with a hand lying in view
SPINNING = 4.0  # the longest that a die spins on the spot
SCENERY = 10.0  # after which whatever lies there is no hand
NUDGE = 1.2  # how far a die can be pushed, in its own widths, and still be resting
NUDGE_TURN = 22  # and in degrees
FILM = 120  # small frames kept of one spell of movement


def _snapshot(picture: Picture, spot: Spot, degrees: float = 0, reach: float = 0.36) -> Picture:
    """The middle of a die, without its shading."""
    portrait, left, top, scale = patches.portrait(picture, spot.x, spot.y, spot.size)
    axes = patches.rotation(math.radians(degrees)) * (patches.PORTRAIT_DIE * reach)
    middle = patches.cut(portrait, (spot.x - left) / scale, (spot.y - top) / scale, axes, round(reach * 66))
    grey = cv2.cvtColor(middle, cv2.COLOR_BGR2GRAY).astype(np.float32)
    return cv2.GaussianBlur(grey, (0, 0), 0.8) - cv2.GaussianBlur(grey, (0, 0), 4)


@dataclass
class Known:
    """A die that has been seen at rest."""

    die: SeenDie
    spot: Spot
    snapshot: Picture
    floor: motion.Floor

    def likeness(self, picture: Picture, spot: Spot, degrees: float = 0) -> float:
        wider = _snapshot(picture, self.spot._replace(x=spot.x, y=spot.y), degrees, 0.42)
        return float(cv2.matchTemplate(wider, self.snapshot, cv2.TM_CCOEFF_NORMED).max())


class Look(NamedTuple):
    seconds: float
    picture: Picture
    dice: list[SeenDie]


class Watcher:
    """Feed it every frame, from one thread. `kinds` may be set from any thread, at any time."""

    def __init__(self, reader: Reader, kinds: Collection[str] | None = None) -> None:
        self.reader, self.kinds = reader, kinds
        self._memory = Memory()
        self.reset()

    def reset(self) -> None:
        """Start again: whatever is in the next frame was not thrown. What is known of the dice is kept."""
        self._look: Look | None = None
        self._known: list[Known] = []
        self._film: deque[Picture] = deque(maxlen=FILM)
        self._earlier: deque[Sample] = deque(maxlen=8)
        self._cards = CardsInView()
        self._previous: Picture | None = None
        self._due: float | None = None  # the seconds of stillness after which to read

    @property
    def in_view(self) -> list[SeenDie]:
        """The dice as they last lay still."""
        return [known.die for known in self._known]

    @property
    def at_rest(self) -> bool:
        """Whether nothing moves, no hand is in view and no reading is due."""
        return self._previous is not None and self._due is None

    def read_throw(self, picture: Picture, cards: Sequence[SeenCard] | None = None) -> list[SeenDie]:
        """In place of `feed`, where each picture is of a new throw at rest."""
        dice = self.reader.read(picture, self.kinds, (), cards, self._memory)
        self._memory.learn(dice)
        return dice

    def take_shown(self) -> list[SeenCard]:
        """The marked cards that have come into view since this was last asked."""
        shown = list(self._cards.shown)
        self._cards.shown.clear()
        return shown

    def feed(self, picture: Picture, seconds: float) -> Throw | None:
        check_picture(picture)
        small = motion.small_copy(picture)
        previous, self._previous = self._previous, picture
        if previous is None or previous.shape != picture.shape:
            self._stillness, self._due, self._look = motion.Stillness(small, seconds), None, None
            self._empty = self._rested = small
            self._scale = small.shape[1] / picture.shape[1]
            dice = self._read(picture, self._cards.look(picture, seconds, True))
            self._known = [self._know(die, picture, small) for die in dice]
            self.take_shown()
            return None
        if self._stillness.broken_by(small, seconds):
            self._due = FIRST_LOOK
            self._film.append(small)
            self._cards.glance(picture, seconds)
        if self._due is None or seconds - self._stillness.since < self._due:
            return None
        if seconds - self._stillness.since < STILL:
            return self._hurry(picture, previous, small, seconds)
        return self._settle(picture, previous, small, seconds)

    def _read(self, picture: Picture, cards: Sequence[SeenCard] | None = None) -> list[SeenDie]:
        return self.reader.read(picture, self.kinds, self._earlier, cards, self._memory)

    def _hurry(self, picture: Picture, previous: Picture, small: Picture, seconds: float) -> Throw | None:
        """Reports a throw early if there is no doubt about it."""
        self._due = STILL
        if motion.hands(small, self._empty).any():
            return None
        if self._look is None or not self._stillness.since <= self._look.seconds <= seconds:
            self._look = Look(seconds, picture, self._read(picture))
        if seconds - self._stillness.since < QUICK:
            self._due = QUICK
            return None
        seen, other = self._look.dice, previous if self._look.seconds == seconds else picture
        if any(self._spins(die, self._look.picture, other, small) for die in seen):
            return None
        thrown, resting, hidden = self._sort(seen, picture, small)
        thrown = self._confirm(thrown, resting, other)
        if not thrown or not all(die.sure for die in thrown):
            return None
        cards = self._cards.look(picture, seconds, True)
        self._empty, self._due = small, None
        thrown = [die for die in thrown if not on_a_card(die.box, cards)]  # one whose marker is covered
        return self._report(thrown, resting, hidden, picture, small)

    def _settle(self, picture: Picture, previous: Picture, small: Picture, seconds: float) -> Throw | None:
        still, hands = seconds - self._stillness.since, motion.hands(small, self._empty)
        cards = self._cards.look(picture, seconds, still >= SCENERY or not hands.any())
        if still >= SCENERY or not hands.any():
            self._empty, self._due = small, None
            hands[:] = 0
        elif still < PATIENCE:
            self._due = PATIENCE
            return None
        else:
            self._due = SCENERY
        seen = [die for die in self._read(picture, cards) if not self._in_hand(die, hands)]
        if still < SPINNING and any(self._spins(die, picture, previous, small) for die in seen):
            self._due = still + STILL
            return None
        self._film.append(small)
        thrown, resting, hidden = self._sort(seen, picture, small)
        return self._report(self._confirm(thrown, resting, previous), resting, hidden, picture, small)

    def _report(
        self,
        thrown: list[SeenDie],
        resting: list[SeenDie],
        hidden: list[Known],
        picture: Picture,
        small: Picture,
    ) -> Throw | None:
        self._memory.learn(thrown)
        self._known = hidden + [self._know(die, picture, small) for die in thrown + resting]
        self._film.clear()
        self._rested, self._look = small, None
        self._earlier.extend(_sample(die, picture, 0.3) for die in thrown if die.confidence > 0.5)
        return Throw(tuple(thrown), tuple(resting), picture) if thrown else None

    def _in_hand(self, die: SeenDie, hands: Picture) -> bool:
        covered = motion.window(hands * 255, Spot.of(die.box), self._scale, 0.8).mean() / 255
        return bool(covered > (0.43 if die.sure else 0.12))

    def _spins(self, die: SeenDie, picture: Picture, previous: Picture, small: Picture) -> bool:
        """A die spinning on the spot hardly shows in the small copy."""
        return (
            die.confidence > 0.1
            and self._know(die, picture, small).likeness(previous, Spot.of(die.box)) < 0.7
        )

    def _know(self, die: SeenDie, picture: Picture, small: Picture) -> Known:
        spot = Spot.of(die.box)
        return Known(die, spot, _snapshot(picture, spot), motion.Floor(small, spot, self._scale))

    def _sort(
        self, seen: list[SeenDie], picture: Picture, small: Picture
    ) -> tuple[list[SeenDie], list[SeenDie], list[Known]]:
        """Into thrown and resting; and the known dice that are out of sight but not known to have gone."""
        spots = [Spot.of(die.box) for die in seen]
        pairs = [
            (old.spot.distance(spot), i, k)
            for i, spot in enumerate(spots)
            for k, old in enumerate(self._known)
        ]
        stayed: dict[int, int] = {}
        for _, i, k in sorted(pairs):
            if (
                i not in stayed
                and k not in stayed.values()
                and self._stayed(self._known[k], seen[i], picture)
            ):
                stayed[i] = k
        # A die that the reader missed last time has not been thrown either.
        new = [i not in stayed and self._changed(spot, small) for i, spot in enumerate(spots)]
        hidden = [
            old
            for k, old in enumerate(self._known)
            if k not in stayed.values()
            and not any(old.floor.bare(frame, old.spot) for frame in self._film)
            and all(old.spot.distance(spot) > 0.7 * old.spot.size for spot in spots)
        ]
        thrown = [die for die, is_new in zip(seen, new, strict=True) if is_new]
        return thrown, [die for die, is_new in zip(seen, new, strict=True) if not is_new], hidden[-20:]

    def _stayed(self, old: Known, die: SeenDie, picture: Picture) -> bool:
        spot = Spot.of(die.box)
        gap = old.spot.distance(spot) / old.spot.size
        if gap > NUDGE:
            return False
        if gap < 0.1 and old.likeness(picture, old.spot) > 0.93:
            return True  # no throw lands just as the last one lay
        another_face = old.die.sure and die.sure and old.die.value != die.value
        if another_face or colour_gap(old.die.lab, die.lab) > 30:
            return False
        # A pushed die is always somewhere on its way; a lifted one leaves the whole way bare.
        way = [old.spot, spot._replace(x=(spot.x + old.spot.x) / 2, y=(spot.y + old.spot.y) / 2), spot]
        if any(all(old.floor.bare(frame, step) for step in way) for frame in self._film):
            return False
        fits = {turn: old.likeness(picture, spot, turn) for turn in range(-45, 46, 9)}
        slight = max(fit for turn, fit in fits.items() if abs(turn) <= NUDGE_TURN)
        return slight > max(0.6, max(fits.values()) - 0.03)

    def _changed(self, spot: Spot, small: Picture) -> bool:
        now, before = (
            motion.window(motion.texture(s), spot, self._scale, 0.6) for s in (small, self._rested)
        )
        if float(cv2.matchTemplate(now, before, cv2.TM_CCOEFF_NORMED)[0, 0]) < 0.9:
            return True
        floor = motion.Floor(small, spot, self._scale)
        return any(floor.bare(frame, spot) for frame in self._film)

    def _confirm(self, thrown: list[SeenDie], resting: list[SeenDie], other: Picture) -> list[SeenDie]:
        """Looks at the thrown dice again, in another frame."""
        level = [*self._earlier, *(_sample(die, other, 1) for die in resting if die.sure)]
        boxes = [die.box for die in thrown]
        confirmed = list(map(agreed, thrown, self.reader.read_boxes(other, boxes, self.kinds, level)))
        if all(die.sure for die in confirmed):
            return confirmed
        # Weighing in the layouts takes as long again, so it is done only when needed.
        return list(
            map(agreed, thrown, self.reader.read_boxes(other, boxes, self.kinds, level, self._memory))
        )


def _sample(die: SeenDie, picture: Picture, weight: float) -> Sample:
    return Sample(place_of(Spot.of(die.box), picture), die.tilt, weight)
