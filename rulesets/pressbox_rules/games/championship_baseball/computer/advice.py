"""The computer's baserunning, by the chance of winning that each try stands to gain or lose."""

from functools import lru_cache

from pressbox_rules.baseball.facts import HOME
from pressbox_rules.computer.worth import Stakes, worth
from pressbox_rules.games.championship_baseball.rules.attempts import STEAL, STRETCH, TAG_UP

# The dice would have the fastest men run every time, as no real ones did. So these are how often a try
# is made when its odds are `CLEAR_EDGE` better than break-even, and one that gains `TOO_GOOD` always is.
KEENNESS = {STEAL: 0.45, STRETCH: 0.04}
CLEAR_EDGE, TOO_GOOD = 0.05, 0.03
LONG_ODDS = {STEAL: 0.5, STRETCH: 0.5, TAG_UP: 0.0}  # a try no likelier than this is never made


@lru_cache(8192)
def keenness(how: str, safe: float, at: Stakes, bases: str, outs: int, runs: int, base: int) -> float:
    """How often to send the runner now on `base`. `runs` are already in on this play."""
    if safe <= LONG_ODDS[how]:
        return 0.0
    left = bases.replace(str(base), "-")
    stay, out = worth(at, bases, outs, runs), worth(at, left, outs + 1, runs)
    if base + 1 == HOME:
        made = worth(at, left, outs, runs + 1)
    else:
        made = worth(at, f"{left[:base]}{base + 1}{left[base + 1 :]}", outs, runs)
    gain = safe * made + (1 - safe) * out - stay
    if gain <= 0 or made <= out:
        return 0.0
    if gain >= TOO_GOOD or how == TAG_UP:
        return 1.0
    return KEENNESS[how] * min(gain / (made - out) / CLEAR_EDGE, 1)
