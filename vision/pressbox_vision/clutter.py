"""Weeds out what was found but is no die, or is the same die again."""

import math

from pressbox_vision.dice import SeenDie
from pressbox_vision.finder import Spot
from pressbox_vision.patches import NO_DIE
from pressbox_vision.pose import Candidate
from pressbox_vision.study import SETTLED


def distinct(candidates: list[Candidate], least: float = 0.5) -> list[Candidate]:
    """Drop what is no die, a second box on one die, a face taken for a small die, and the tray."""

    def belief(candidate: Candidate) -> float:
        return float(1 - candidate.shapes[NO_DIE])

    def covers(kept: Spot, spot: Spot) -> bool:
        return kept.distance(spot) < 0.45 * math.sqrt(max(kept.width * kept.height, spot.width * spot.height))

    kept: list[Candidate] = []
    likely = [candidate for candidate in candidates if belief(candidate) > least]
    # A tray or a cluster of dice looks like a die with pips, but pips do not look like dice.
    plain = [c.spot for c in likely if belief(c) > 0.99 and c.spot.score > 0.85]

    def holds_dice(spot: Spot) -> bool:
        inside = [die.size for die in plain if 1.6 * die.size < spot.size and covers(spot, die)]
        return len(inside) > 1 or any(4 * size < spot.size for size in inside)

    likely = [candidate for candidate in likely if not holds_dice(candidate.spot)]
    for candidate in sorted(likely, key=lambda c: -(belief(c) ** 2) * math.sqrt(c.spot.score * c.spot.size)):
        if not any(covers(other.spot, candidate.spot) for other in kept):
            kept.append(candidate)
    return kept


def of_one_size(dice: list[SeenDie]) -> list[SeenDie]:
    """A thing far larger or smaller than all the surest dice is not worth a question."""
    sure = [die for die in dice if die.sure]
    surest = [die for die in sure if die.confidence > SETTLED] or sure
    sizes = [Spot.of(die.box).size for die in surest]
    if not sizes:
        return dice
    return [die for die in dice if min(sizes) / 2.2 < Spot.of(die.box).size < max(sizes) * 2.2]
