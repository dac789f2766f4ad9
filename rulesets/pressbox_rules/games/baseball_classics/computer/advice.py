"""How often the computer makes each open call, and what it picks. Margins are in runs."""

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul, sub

from pressbox_rules.baseball.facts import BATTER, FIRST, THIRD, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.baseball_classics.computer import outlook, prospects
from pressbox_rules.games.baseball_classics.computer.outlook import Bases, Spot, Tactics
from pressbox_rules.games.baseball_classics.rules import ratings
from pressbox_rules.games.baseball_classics.rules.card_odds import NAMES
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.options import (
    CONTACT_PLAY,
    EXTRA_BASES,
    INFIELD_IN,
    PLAY_ACTION,
    TEAM_FIELDING,
)
from pressbox_rules.games.baseball_classics.rules.orders import IN_MOTION, Orders, Plan
from pressbox_rules.games.baseball_classics.rules.ratings import Colours
from pressbox_rules.games.baseball_classics.rules.under_way import so_far
from pressbox_rules.table.table import Table

# How often a play that breaks even is tried, and the loss at which it never is. A colour is all that a
# card says of a man's habits, and a manager who always ran on a fair bet would be no one's idea of baseball.
STEALS = {GREEN: 0.21, YELLOW: 0.14, BLUE: 0.14, RED: 0.0}
STEAL_MARGIN = 0.13
BUNTS, BUNT_MARGIN = 0.8, 0.22
HIT_AND_RUNS, WORTH_A_HIT_AND_RUN = 0.14, 0.05
THROWS_OVER = 0.3
WORTH_SENDING = 0.01
WORTH_PLAYING_IN = 0.011  # in chance of winning, so only for a run that matters
ROUT = 5
CATCHER = Position.CATCHER
STARRED = NAMES.index("Groundout*")
MOST_KEPT = 1 << 14


def keenness(gain: float, now: Spot, margin: float) -> float:
    """1 at no gain, 0 at a loss of `margin` runs, and at most 1.5."""
    return max(0.0, min(1 + gain / outlook.a_run(now) / margin, 1.5))


def steal_worth(state: State, table: Table, now: Spot, group: Bases, slowed: bool | None = None) -> float:
    """The defence throws where it does best."""
    return min(
        [outlook.steal(now, group, base, prospects.stealing(state, table, base, slowed)) for base in group]
    )


def best_steal(state: State, table: Table, groups: Sequence[Bases], slowed: bool | None = None) -> int:
    now = outlook.spot(state)
    worths = [steal_worth(state, table, now, group, slowed) for group in groups]
    return worths.index(max(worths))


def throw_at(state: State, table: Table, group: Bases, slowed: bool) -> int:
    now = outlook.spot(state)
    worths = [
        outlook.steal(now, group, base, prospects.stealing(state, table, base, slowed)) for base in group
    ]
    return worths.index(min(worths))


def steal_habit(state: State, table: Table, now: Spot, group: Bases) -> float:
    """Third and home are tried for far less often than second."""
    if abs(now.at[1]) >= ROUT:
        return 0.0
    return STEALS[prospects.colour(state, table, group[-1], "steal")] * (1 if group[-1] == FIRST else 0.25)


def steal(state: State, table: Table, now: Spot, colours: Colours, groups: Sequence[Bases]) -> float:
    """It is asked with most runners on base, so it is kept by all that it depends on."""
    if abs(now.at[1]) >= ROUT:
        return 0.0
    key = table.rules, now, colours, ratings.known_glove(state, table, CATCHER)
    kept = prospects.reader(table.charts).steals
    if (often := kept.get(key)) is None:
        if len(kept) >= MOST_KEPT:
            kept.clear()
        worth, group = max([(steal_worth(state, table, now, group), group) for group in groups])
        gain = worth - outlook.worth(now)
        often = kept[key] = steal_habit(state, table, now, group) * keenness(gain, now, STEAL_MARGIN)
    return often


def best_bunt(state: State, table: Table, kinds: Sequence[Plan]) -> int:
    now = outlook.spot(state)
    worths = [prospects.bunt(state, table, now, kind) for kind in kinds]
    return worths.index(max(worths))


def would_bunt(state: State, table: Table, now: Spot, strikes: int) -> bool:
    if strikes > 1 or abs(now.at[1]) >= ROUT:
        return False
    return state.batter.is_pitcher or (not now.outs and ratings.known(state, table, BATTER, "bunt") == GREEN)


def bunt(state: State, table: Table, now: Spot, kinds: Sequence[Plan], strikes: int) -> float:
    if not would_bunt(state, table, now, strikes):
        return 0.0
    worth = max([prospects.bunt(state, table, now, kind) for kind in kinds])
    gain = worth - prospects.swing(now, Tactics(), prospects.matchup(state, table))
    return BUNTS * keenness(gain, now, BUNT_MARGIN) * (0.15 if THIRD in now.bases else 1)


def hit_and_run(state: State, table: Table, now: Spot, colours: Colours) -> float:
    """Never with a red lead runner, whom any strikeout would double up."""
    if colours[0] == RED or not (gains := _gains_in_motion(now, EXTRA_BASES in table.rules)):
        return 0.0
    batter, pitcher = prospects.matchup(state, table)
    gain: float = (sum(map(mul, gains, batter)) + sum(map(mul, gains, pitcher))) / 2
    return HIT_AND_RUNS * max(0.0, min(gain / WORTH_A_HIT_AND_RUN, 1.0))


@lru_cache(1 << 12)
def _gains_in_motion(now: Spot, extra_bases: bool) -> tuple[float, ...]:
    """For each result, or nothing where the play is never put on."""
    if now.outs == 2 or FIRST not in now.bases or THIRD in now.bases or abs(now.at[1]) >= ROUT:
        return ()
    going, staying = (outlook.results(now, Tactics(one, extra_bases=extra_bases)) for one in (True, False))
    return tuple(gain / outlook.a_run(now) for gain in map(sub, going, staying))


def hole(state: State, table: Table, now: Spot) -> float:
    """What the batter gains when the infield is out of place. A bracket would have stood half the time."""
    return chance * _a_hole(now) if (chance := prospects.holes(state, table)) else 0.0


@lru_cache(1 << 12)
def _a_hole(now: Spot) -> float:
    worths = outlook.results(now, Tactics())
    return worths[0] - (worths[-1] + outlook.worth(now)) / 2


@lru_cache(1 << 11)
def _starred(now: Spot, in_motion: bool) -> tuple[float, ...]:
    """A Groundout* with the runner on third holding, going, and going with the infield in."""
    ways = (Tactics(in_motion, contact=False), Tactics(in_motion), Tactics(in_motion, infield_in=True))
    return tuple(outlook.grounders(now, tactics)[1] for tactics in ways)


def _on_contact(state: State, table: Table, now: Spot, in_motion: bool = False) -> tuple[float, float]:
    """What he gains by going, with the infield back and in. Only a Groundout* or a hole tells."""
    batter, pitcher = prospects.matchup(state, table)
    chance, (holding, back, drawn_in) = (batter[STARRED] + pitcher[STARRED]) / 2, _starred(now, in_motion)
    return chance * (back - holding), chance * (drawn_in - holding) + hole(state, table, now)


def contact(state: State, table: Table, now: Spot, orders: Orders) -> float:
    """The call is open, so the defence is expected to answer it as the computer would."""
    back, drawn_in = _on_contact(state, table, now)
    answered = orders.infield_in or (INFIELD_IN in table.rules and back - drawn_in > WORTH_PLAYING_IN)
    return float((drawn_in if answered else back) > 0)


def infield_in(state: State, table: Table, now: Spot, orders: Orders) -> float:
    in_motion = orders.plan is IN_MOTION
    if not (orders.contact or in_motion or len(now.bases) == 3 or CONTACT_PLAY not in table.rules):
        return 0.0
    back, drawn_in = _on_contact(state, table, now, in_motion)
    return float(back - drawn_in > WORTH_PLAYING_IN)


@cache
def threat(bases: Bases, colours: Colours) -> int:
    """The base of a green or yellow runner who has a base to steal, or 0."""
    for base, colour in zip(bases[::-1], colours[::-1], strict=True):
        if base != THIRD and base + 1 not in bases:
            return base if (colour or YELLOW) in (GREEN, YELLOW) else 0
    return 0


@lru_cache(1 << 12)
def pickoff_gain(now: Spot, base: int, errors: bool) -> float:
    """To the batting team, of one throw: three alike get him, and about as many are thrown away."""
    wild = 0.023 * errors
    out, up = outlook.moved(now, out=(base,)), outlook.moved(now, now.bases)
    return (outlook.worth(out) - outlook.worth(now)) / 36 + wild * (outlook.worth(up) - outlook.worth(now))


def hold(state: State, table: Table, now: Spot, colours: Colours) -> float:
    """For holding a runner, or without the simulator for throwing over."""
    if abs(now.at[1]) >= ROUT or not (base := threat(now.bases, colours)):
        return 0.0
    throws, often = 1.0, THROWS_OVER
    if PLAY_ACTION in table.rules:
        rating = colours[now.bases.index(base)] or YELLOW
        throws, often = prospects.simulator(table.charts["play-action"], rating, "pickoff"), 1.0
    return often * (
        throws * pickoff_gain(now, base, TEAM_FIELDING in table.rules) + hole(state, table, now) < 0
    )


def _under_way(state: State, play: Play, start: int) -> tuple[Spot, int]:
    places, bases, outs, runs = so_far(state, play)
    return Spot(outlook.spot(state).at, bases, state.outs + outs, runs), places[start]


def _safe(state: State, table: Table, now: Spot, start: int, rating: str | None) -> float:
    return prospects.running(table, rating or prospects.colour(state, table, start, "run"))[now.outs]


def sends(state: State, table: Table, play: Play, start: int, rating: str | None) -> int:
    now, base = _under_way(state, play, start)
    if now.outs > 2:
        return 0
    gain = outlook.race(now, base, _safe(state, table, now, start, rating)) - outlook.worth(now)
    return int(gain > WORTH_SENDING * outlook.a_run(now))


def concedes(state: State, table: Table, play: Play, start: int, rating: str | None) -> int:
    """Whether the throw would give up more, to the runners behind him, than it might save."""
    now, base = _under_way(state, play, start)
    following = prospects.running(table, GREEN)
    thrown = outlook.race(now, base, _safe(state, table, now, start, rating), following)
    return int(outlook.worth(outlook.moved(now, (base,))) < thrown)
