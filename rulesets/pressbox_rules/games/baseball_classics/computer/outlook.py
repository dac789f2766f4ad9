"""What each result, steal, bunt and try for a base is worth to the team at bat, as its chance of winning.

Errors are left out, and a runner who might take an extra base is an average one.
"""

from functools import cache, lru_cache

from msgspec import Struct

from pressbox_rules.baseball.facts import FIRST, HOME, SECOND, THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.computer import worth as expectancy
from pressbox_rules.computer.worth import Stakes

USUALLY_SAFE = 0.75
EARLY = tuple((10, lead) for lead in (-5, -3, -3, -3, 0, 0, 0, 3, 3, 3, 5))  # by the lead, from -5
Bases = tuple[int, ...]  # lead runner first


class Spot(Struct, frozen=True, cache_hash=True):
    """`runs` are those already in on this play."""

    at: Stakes
    bases: Bases
    outs: int
    runs: int = 0


class Tactics(Struct, frozen=True):
    in_motion: bool = False
    contact: bool = True
    infield_in: bool = False
    showdown: bool = False
    extra_bases: bool = True


def spot(state: State) -> Spot:
    """Early innings are alike, and so are routs, which lets far more advice be used again."""
    halves, lead = expectancy.stakes(state)
    lead = 5 if lead > 5 else -5 if lead < -5 else lead
    return _spots((halves, lead) if halves < 6 else EARLY[lead + 5], state.occupied, state.outs)


_spots = cache(Spot)  # one object for each, which the other caches then know without comparing


@cache
def _text(bases: Bases) -> str:
    return "".join([str(base) if base in bases else "-" for base in (FIRST, SECOND, THIRD)])


@lru_cache(1 << 13)
def worth(now: Spot) -> float:
    return expectancy.worth(now.at, _text(now.bases), min(now.outs, 3), now.runs)


@lru_cache(1 << 12)
def a_run(now: Spot) -> float:
    """The yardstick for a margin."""
    return max(expectancy.wins_a_run(now.at, _text(now.bases), now.outs), 0.002)


def moved(now: Spot, going: Bases = (), by: int = 1, out: Bases = (), batter: int | None = None) -> Spot:
    """After runners go, or are out. `batter` is the base that he reaches, or 0 if he is out."""
    bases, outs, runs = _moved(now.bases, going, by, out, batter)
    outs += now.outs
    return Spot(now.at, bases, outs, now.runs + runs * (outs < 3))


@cache
def _moved(bases: Bases, going: Bases, by: int, out: Bases, batter: int | None) -> tuple[Bases, int, int]:
    ends = [base + by * (base in going) for base in bases if base not in out] + ([batter] if batter else [])
    left = tuple(end for end in ends if end < HOME)
    return left, len(out) + (batter == 0), len(ends) - len(left)


def forced(now: Spot) -> Bases:
    return tuple([base for behind, base in enumerate(now.bases[::-1], 1) if base == behind])[::-1]


@lru_cache(1 << 13)
def _ends(now: Spot, going: Bases, base: int) -> tuple[Spot, Spot]:
    """If the runner from `base`, who is one of those going, is safe, and if he is out."""
    return moved(now, going), moved(now, going, out=(base,))


@lru_cache(1 << 13)
def race(now: Spot, base: int, safe: float, following: tuple[float, ...] = ()) -> float:
    """The runner on `base` tries for the next. `following` is, by outs, the chance of those behind him."""
    made, caught = _ends(now, (base,), base)
    return safe * _then(made, base, following) + (1 - safe) * _then(caught, base, following)


@lru_cache(1 << 13)
def _then(after: Spot, lead: int, following: tuple[float, ...]) -> float:
    free = [one for one in after.bases if one < lead and one + 1 not in after.bases] if following else ()
    if not free or after.outs > 2:
        return worth(after)
    return max(worth(after), race(after, free[0], following[after.outs], following))


def steal(now: Spot, group: Bases, base: int, safe: float) -> float:
    """With the throw made for the runner from `base`."""
    made, caught = _ends(now, group, base)
    return safe * worth(made) + (1 - safe) * worth(caught)


def _groundout(now: Spot) -> float:
    """The force-out table, from which the defence picks."""
    bases = now.bases
    ends = [moved(now, bases, out=(base,), batter=FIRST) for base in forced(now)]
    if bases != (FIRST,):
        ends.append(moved(now, forced(now), batter=0))
    return min(map(worth, ends))


def _double_play(now: Spot) -> float:
    if FIRST not in now.bases:
        return _groundout(now)
    turned = (worth(moved(now, now.bases, out=(base,), batter=0)) for base in forced(now))
    return min(_groundout(now), *turned)


@lru_cache(1 << 12)
def grounders(now: Spot, tactics: Tactics) -> tuple[float, float, float]:
    """Groundout, Groundout* and Double Play."""
    starred = worth(moved(now, now.bases, batter=0))
    plain, double = (starred, starred) if tactics.in_motion else (_groundout(now), _double_play(now))
    if THIRD in now.bases and now.outs < 2:
        cut_down = worth(moved(now, now.bases, out=(THIRD,), batter=FIRST))
        if tactics.showdown:
            if tactics.infield_in or tactics.contact:
                plain = cut_down if tactics.infield_in else starred
            double = double if FIRST in now.bases else plain
        elif not (tactics.contact or tactics.in_motion or THIRD in forced(now)):
            starred = worth(moved(now, forced(now), batter=0))
        elif tactics.infield_in:
            starred = cut_down
    return plain, starred, double


def _or_one_more(after: Spot, may: bool) -> float:
    return max(worth(after), race(after, after.bases[0], USUALLY_SAFE)) if may else worth(after)


@lru_cache(1 << 13)
def results(now: Spot, tactics: Tactics) -> tuple[float, ...]:
    """Each plain result's worth, in the order of `card_odds.NAMES`."""
    bases, catch = now.bases, moved(now, batter=0)
    hits = []
    for length in range(1, 5):
        head_start = tactics.in_motion and length == 1
        after = moved(now, bases, length + head_start, batter=length)
        hits.append(_or_one_more(after, tactics.extra_bases and not head_start and len(after.bases) > 1))
    plain, starred, double = grounders(now, tactics)
    if tactics.showdown and tactics.infield_in:
        starred = hits[0]
    held = strikeout = deep = worth(catch)
    if bases and now.outs < 2:
        if tactics.in_motion:
            strikeout = steal(catch, bases, bases[0], (0.65, 0.5, 0.1)[bases[0] - 1])
        deep = worth(moved(catch, (THIRD,))) if THIRD in bases else _or_one_more(catch, SECOND in bases)
    deeper = worth(moved(now, (THIRD, SECOND), batter=0))
    doubled_off = worth(moved(now, out=bases[::-1][: 2 - now.outs], batter=0))
    walk, liner = worth(moved(now, forced(now), batter=FIRST)), doubled_off if tactics.in_motion else held
    return (*hits, walk, strikeout, plain, starred, held, deep, deeper, held, liner, double, doubled_off)


def bunt(now: Spot, good: float, groundout: float, popout: float, double_play: float) -> float:
    """Once it is fair: a foul costs nothing until the third."""
    ends = (
        good * worth(moved(now, now.bases, batter=0)),
        groundout * _groundout(now),
        popout * worth(moved(now, batter=0)),
        double_play * worth(moved(now, out=now.bases[:1], batter=0)),
    )
    return sum(ends) / ((good + groundout + popout + double_play) or 1)
