"""A play that runners may yet add to. The same few come up again and again, so they are kept."""

from typing import NamedTuple

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import State

MOST_KEPT = 1 << 11


class SoFar(NamedTuple):
    places: dict[int, int]  # where each runner still on base has got to, by where he began; lead first
    bases: tuple[int, ...]
    outs: int
    runs: int


_kept: dict[tuple[Play, str], SoFar] = {}


def so_far(state: State, play: Play) -> SoFar:
    if (found := _kept.get((play, state.bases))) is None:
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        places = running.standing(state, play)
        found = _kept[play, state.bases] = SoFar(places, tuple(places.values()), play.outs, play.runs)
    return found
