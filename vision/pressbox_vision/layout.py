"""Where each numeral lies on one d8 or d20, pieced together from its throws.

A throw shows the top face and three more, each with its numeral's turn. Throws that share faces fit together
like a jigsaw. A face is then known by its place, whatever it looks like, and since each value is on the die
once, a chipped 8 that looks like the 3 is found out.
"""

from collections.abc import Sequence

import numpy as np

from pressbox_vision.dice import Floats
from pressbox_vision.sides import LOOKALIKE, weighed, with_wear

MOST_DICE = 2  # of one kind and colour
SEEDS = 8  # the jigsaw starts from the clearest of this many latest throws
CERTAIN, LIKELY = 0.995, 0.8  # that a throw belongs in one place
STRANGER = 0.05  # the odds that a throw is of a die not yet met
TWIN = 0.02  # the weight of a numeral's being on the die twice
FLICKER = 0.03  # and of its looking worn on one throw and whole on another
FAINT = 0.02  # of a sighting; less than this leaves a face unknown
FEWEST_PAIRS = 3  # of opposite faces, to tell that a die's add up
# A layout overrules a reading only if it fits this share of the throws, and the reading allowed this chance.
ONE_DIE, PLAUSIBLE = 0.85, 0.002
SLIPS = np.array([0.0002, 0.003, 0.003, 0.003])  # that the top, and each side, looks like anything at all
WEIGHTS = np.array([1, 0.15, 0.15, 0.15])  # of a reading from above, and from each side
LEAST = 0.0002  # no reading rules a value out


def _triangles(faces: int) -> list[tuple[int, int, int]]:
    """The corners of each face, all in the same sense. Corners -1 and -2 are the poles."""
    if faces == 8:
        return [face for i in range(4) for face in ((-1, i, (i + 1) % 4), (-2, (i + 1) % 4, i))]
    triangles = []
    for a in range(5):
        b = (a + 1) % 5
        triangles += [(-1, a, b), (b, a, a + 5), (a + 5, b + 5, b), (-2, b + 5, a + 5)]
    return triangles


def _views(faces: int) -> Floats:
    """A stance is a face and one of its edges, numbered 3 * face + edge.

    For each stance of the top face, this gives those of the top and its sides in each of their turns.
    """
    edges = [(corners[i], corners[(i + 1) % 3]) for corners in _triangles(faces) for i in range(3)]

    def turns(stance: int) -> list[int]:
        return [stance - stance % 3 + (stance + turn) % 3 for turn in range(3)]

    def across(stance: int) -> int:
        return edges.index(edges[stance][::-1])

    return np.array(
        [[turns(top), *(turns(across(turn)) for turn in turns(top))] for top in range(len(edges))]
    )


def _opposites(views: Floats) -> Floats:
    """For each face, the one that a short, dawdling walk is least likely to reach."""
    steps = 9 * np.eye(len(views) // 3)
    steps[views[:, 0, 0] // 3, views[:, 1, 0] // 3] = 1
    farthest: Floats = np.linalg.matrix_power(steps, 5).argmin(axis=1)
    return farthest


VIEWS = {faces: _views(faces) for faces in (8, 20)}
OPPOSITES = {faces: _opposites(views) for faces, views in VIEWS.items()}


def _unclaimed(others: Floats) -> Floats:
    """How free each value is, given the other faces' chances and that no two faces share one."""
    free = np.ones_like(others)
    for _ in range(3):  # belief propagation
        wishes = others * free
        claims = others / (wishes.sum(axis=1, keepdims=True) - wishes + 1e-12)
        free = 1 / (1 + claims.sum(axis=0) - claims)
    left: Floats = 1 / (1 + claims.sum(axis=0))
    return left


def _logs(chances: Floats) -> Floats:
    """What was not read could be any value."""
    unread = (1 - chances.sum(axis=-1, keepdims=True)).clip(0)
    logs: Floats = np.log(chances + unread / chances.shape[-1] + LEAST)
    return logs


class Sighting:
    """One throw of a die. `faces` is the chances of the top and its three sides x turn x value.

    `wear` is the odds for each of the four that its numeral is what is left of another.
    """

    def __init__(self, faces: Floats, wear: Floats) -> None:
        self.faces = faces
        self.chances = weighed(faces, wear[0])  # of the top's value, from this throw alone
        values = faces.sum(axis=1)
        self.weights = WEIGHTS * np.maximum(values.sum(axis=1), (1, 0, 0, 0))
        self.logs = _logs(np.array([self.chances, *map(with_wear, values[1:], wear[1:])]))
        self.clarity = float(values.max(axis=1).sum())


class Layout:
    """Of the die that one of the latest throws shows. `loose` are the throws that did not fit."""

    def __init__(self, sightings: Sequence[Sighting]) -> None:
        self._count = count = sightings[0].faces.shape[-1]
        self._views = VIEWS[count]
        self._looks = np.zeros((3 * count, count))  # how often each stance has shown each numeral upright
        self._logs, self._weights = np.zeros((count, count)), np.zeros(count)  # summed for each face
        self.loose = list(sightings)
        seed = max(sightings[-SEEDS:], key=lambda sighting: sighting.clarity)
        placed = {self.loose.index(seed): 0}
        while placed:
            for index in sorted(placed, reverse=True):
                self._add(self.loose.pop(index), placed[index])
            placed = self._next_pieces() if self.loose else {}
        self.size = len(sightings) - len(self.loose)

    def odds(self, sightings: Sequence[Sighting]) -> Floats:
        """For each throw and each stance of its top face: how much likelier that is than any other die."""
        count = self._count
        seen = self._looks.reshape(count, -1).sum(axis=1).repeat(3)[:, None]
        unseen = (1 - self._looks.sum(axis=0)).clip(TWIN)
        looks = self._looks + FLICKER * self._looks @ LOOKALIKE[:count, :count]
        expected = (looks + FAINT * unseen / unseen.sum() / 3) / (seen + FAINT)
        faces = np.array([sighting.faces for sighting in sightings]).reshape(len(sightings), 4, -1)
        faces = faces.transpose(1, 0, 2) * (1 - SLIPS)[:, None, None]
        matches = faces @ expected[self._views].reshape(3 * count, 4, -1).transpose(1, 2, 0)
        odds: Floats = (3 * count * matches + 1 - faces.sum(axis=2, keepdims=True)).prod(axis=0)
        odds /= 3 * count
        return odds

    def value_of(self, face: int, sighting: Sighting) -> Floats:
        """The chance of each value, if this face is on top."""
        logs, weights = self._logs.copy(), self._weights.copy()
        logs[face] += sighting.logs[0]
        weights[face] += 1
        # Readings of one face share their faults, so they are averaged and not multiplied.
        known = weights > FAINT
        faces = np.exp(logs / np.maximum(weights, FAINT)[:, None])
        chances: Floats = faces[face] * _unclaimed(faces[known & (np.arange(self._count) != face)])
        if self._adds_up(faces, known):
            chances *= faces[OPPOSITES[self._count][face], ::-1]
        return chances / float(chances.sum())

    def _adds_up(self, faces: Floats, known: Floats) -> bool:
        """Whether opposite faces add up to 9 or 21 too often for chance, as they do on many dice."""
        opposites, values = OPPOSITES[self._count], faces.argmax(axis=1) + 1
        sums = (values + values[opposites])[known & known[opposites]]
        fits = int((sums == self._count + 1).sum())
        return fits >= max(2 * FEWEST_PAIRS, len(sums) - 2)

    def _add(self, sighting: Sighting, stance: int) -> None:
        view = self._views[stance]
        self._looks[view] += sighting.faces
        self._logs[view[:, 0] // 3] += sighting.logs * sighting.weights[:, None]
        self._weights[view[:, 0] // 3] += sighting.weights

    def _next_pieces(self) -> dict[int, int]:
        """The stance of every throw whose place is certain, or failing that of the likeliest."""
        odds = self.odds(self.loose)
        best = odds.max(axis=1) / (odds.sum(axis=1) + STRANGER)
        chosen = np.flatnonzero(best > CERTAIN).tolist() or [best.argmax()]
        return {int(index): int(odds[index].argmax()) for index in chosen if best[index] > LIKELY}


def chances_by_layout(earlier: Sequence[Sighting], sighting: Sighting) -> Floats:
    """The chance of each value on top, given earlier throws of dice of the same kind and colour.

    Layouts are made afresh each time, so that an early wrong guess does not last. A throw that fits none of
    them keeps its own chances.
    """
    layouts: list[Layout] = []
    loose = earlier
    while loose and len(layouts) < MOST_DICE:
        layouts.append(Layout(loose))
        loose = layouts[-1].loose
    stranger = STRANGER + len(loose) / (len(earlier) + 1)
    chances, whole = stranger * sighting.chances, stranger
    for layout in layouts:
        odds = layout.odds([sighting]).reshape(-1, 3).sum(axis=1) * layout.size / len(earlier)
        for face in np.flatnonzero(odds > max(odds.sum(), stranger) / 100).tolist():
            chances += odds[face] * layout.value_of(face, sighting)
            whole += odds[face]
    chances /= whole
    best = chances.argmax()
    one_die = any(layout.size > ONE_DIE * len(earlier) for layout in layouts)
    if best != sighting.chances.argmax() and not (one_die and sighting.logs[0, best] > np.log(PLAUSIBLE)):
        return (chances + sighting.chances) / 2  # a question: the jigsaw may hold pieces of two dice
    return chances
