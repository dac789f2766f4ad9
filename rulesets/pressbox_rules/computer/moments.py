"""When to steal, bunt or walk a batter, for a manager who is going to do it so often.

Real games tell at which bases and outs each call is made. The chance of winning tells at which inning and
score it does most good.
"""

from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from math import exp

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import FIRST, SECOND, Play
from pressbox_rules.baseball.state import State, occupied_bases
from pressbox_rules.computer.outcomes import sample_state
from pressbox_rules.computer.worth import EARLY, ROUT, Stakes, ending, gain, rough_stakes

Counts = Mapping[str, tuple[int, int, int]]  # by the bases, with none, one and two out
Moment = tuple[Stakes, str, int]  # with the bases and the outs

# Every count here is from the 594 real games of docs/figures.md, which had this many plate appearances.
ALL_TURNS = 44907
TURNS: Counts = {
    "1--": (2613, 2943, 2993),
    "-2-": (671, 1281, 1545),
    "--3": (144, 397, 629),
    "12-": (659, 1112, 1421),
    "1-3": (245, 495, 621),
    "-23": (155, 372, 443),
}
BY_HALVES_LEFT = {0: 1474, 1: 2761, 2: 2632, 3: 2485, 4: 2544, 5: 2447, 6: 2574, EARLY: 27990}
BY_MARGIN = (11849, 5421, 3847, 2608, 1640)  # in a tie, and for a team one to four runs ahead or behind

TIED_EARLY = Stakes(EARLY, 0)
SPREAD = 0.04  # the gain, in runs, that makes a call e times as likely
KEENEST = 5.0  # times as likely as in an early tie
USUALLY_SAFE = 0.7
LAST_TWO_INNINGS = 3  # half-innings to come
SCALES = tuple(2.0**power for power in range(-2, 10))  # times as often as in those games
REMEMBERED_RATES = 4096


class Moments:
    """Shares out one kind of call. `merit` is what it gains its side at a moment, in runs."""

    def __init__(self, made: Counts, merit: Callable[[Stakes, str, int], float]) -> None:
        self.made, self._merit = made, merit
        self._scale = lru_cache(REMEMBERED_RATES)(self._scale_for)

    def share(self, state: State, rate: float) -> float:
        """How often to call it now, so as to call it at that rate a plate appearance in the long run."""
        keenness = self._keenness.get((rough_stakes(state), state.bases, state.outs))
        return min(self._scale(rate) * keenness, 1.0) if keenness else 0.0

    @cached_property
    def _keenness(self) -> dict[Moment, float]:
        """It leaves out routs, and the moments at which no one makes the call."""
        found = {}
        for bases, counts in self.made.items():
            for outs in (outs for outs, count in enumerate(counts) if count):
                usual, often = self._merit(TIED_EARLY, bases, outs), counts[outs] / TURNS[bases][outs]
                for at in _close_games():
                    if not _needs_more_runners(at, bases):
                        keener = exp((self._merit(at, bases, outs) - usual) / SPREAD)
                        found[at, bases, outs] = often * min(keener, KEENEST)
        return found

    @cached_property
    def _rates(self) -> list[float]:
        """The calls a plate appearance at each of SCALES. They level off, as no call is more than certain."""
        moments = [(_how_common(*moment), keenness) for moment, keenness in self._keenness.items()]
        return [sum(common * min(scale * keen, 1) for common, keen in moments) for scale in SCALES]

    def _scale_for(self, rate: float) -> float:
        last_scale = last_rate = 0.0
        for scale, reached in zip(SCALES, self._rates, strict=True):
            if rate < reached:
                return last_scale + (scale - last_scale) * (rate - last_rate) / (reached - last_rate)
            last_scale, last_rate = scale, reached
        return last_scale


def _close_games() -> list[Stakes]:
    """The team that bats last never leads in the last half-inning."""
    leads = range(1 - ROUT, ROUT)
    return [Stakes(halves, lead) for halves in BY_HALVES_LEFT for lead in leads if halves or lead <= 0]


def _needs_more_runners(at: Stakes, bases: str) -> bool:
    """It is late, and the men on base could not tie the game."""
    return at.halves <= LAST_TWO_INNINGS and -at.lead > len(occupied_bases(bases))


def _how_common(at: Stakes, bases: str, outs: int) -> float:
    return TURNS[bases][outs] * BY_HALVES_LEFT[at.halves] * BY_MARGIN[abs(at.lead)] / ALL_TURNS**3


def _gain(at: Stakes, bases: str, outs: int, play: Play) -> float:
    return gain(at, bases, outs, ending(play, bases, outs))


def _of_a_steal(at: Stakes, bases: str, outs: int) -> float:
    base = SECOND if SECOND in occupied_bases(bases) else FIRST
    safe, caught = (_gain(at, bases, outs, running.steal([base], out)) for out in (None, base))
    return USUALLY_SAFE * safe + (1 - USUALLY_SAFE) * caught


def _of_a_bunt(at: Stakes, bases: str, outs: int) -> float:
    return _gain(at, bases, outs, running.sacrifice_bunt(occupied_bases(bases)))


def _of_a_walk(at: Stakes, bases: str, outs: int) -> float:
    return -_gain(at, bases, outs, plays.free_pass(sample_state(bases, outs)))


STEALS = Moments(
    {"1--": (152, 199, 238), "1-3": (7, 17, 42), "-2-": (9, 17, 16), "12-": (3, 24, 16)}, _of_a_steal
)
BUNTS = Moments(
    {"1--": (138, 7, 0), "-2-": (40, 0, 0), "12-": (50, 0, 0), "1-3": (0, 4, 0), "--3": (0, 2, 0)}, _of_a_bunt
)
PITCHERS_BUNTS = Moments(
    {"1--": (45, 50, 0), "-2-": (8, 0, 0), "12-": (7, 14, 0), "1-3": (3, 2, 0)}, _of_a_bunt
)
WALKS = Moments({"-2-": (7, 35, 68), "--3": (1, 11, 25), "-23": (10, 49, 42), "1-3": (1, 6, 4)}, _of_a_walk)
