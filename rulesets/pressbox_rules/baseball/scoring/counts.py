"""What one play adds to the lines of a box score, whoever made it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.facts import HIT_BASES, REMEMBERED_PLAYS, DoublePlay, Event, Move, Play
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.teams import Position

Counts = tuple[tuple[str, int], ...]  # a line's fields, with what is added to each


class Credit(NamedTuple):
    """One play's counts. Those that few plays have are kept together, in `rare`."""

    at_bat: bool
    outs: int
    batter: Counts
    faced: Counts  # for the pitcher who is charged with the batter
    fielders: tuple[tuple[Position, int, int], ...]  # with putouts and assists
    rare: "Rare | None"
    retired_by_batter: tuple[Move, ...]
    flawless: bool  # it can make no run unearned


class Rare(NamedTuple):
    on_mound: Counts
    runners: tuple[tuple[int, Counts], ...]  # by the base each began on
    fielders: tuple[tuple[Position, Counts], ...]
    defence: Counts  # for the team


def add(line: object, counts: Counts) -> None:
    for name, count in counts:
        setattr(line, name, getattr(line, name) + count)


def _counts(**counts: int) -> Counts:
    return tuple((name, int(count)) for name, count in counts.items() if count)


@lru_cache(REMEMBERED_PLAYS)
def credit(play: Play) -> Credit:
    event = play.event
    both = _counts(
        hits=event in HIT_BASES,
        home_runs=event is Event.HOME_RUN,
        strikeouts=event is Event.STRIKEOUT,
        walks=event in credits.WALKS,
        intentional_walks=event is Event.INTENTIONAL_WALK,
    )
    fielded, two = event in credits.FIELDED, credits.double_play(play)
    batter = _counts(
        rbi=sum(move.rbi and move.scores for move in play.moves),
        doubles=event is Event.DOUBLE,
        triples=event is Event.TRIPLE,
        hit_by_pitch=event is Event.HIT_BY_PITCH,
        sacrifice_hits=fielded and play.sacrifice and play.bunt,
        sacrifice_flies=fielded and play.sacrifice and not play.bunt,
        double_plays=fielded and not play.sacrifice and two is DoublePlay.GROUNDED,
    )
    runners = (
        (move.start, _counts(stolen_bases=ran is Event.STOLEN_BASE, caught_stealing=ran in credits.CAUGHT))
        for move in play.moves
        if (ran := credits.running_event(play, move))
    )
    turned = _counts(
        double_plays=0 < play.outs < 3 and two is not DoublePlay.NONE, triple_plays=play.outs == 3
    )
    dropped_third = event is Event.STRIKEOUT and not any(map(credits.out_at_first, play.moves))
    handled = [(move, credits.handlers(play, move)) for move in play.moves]
    others = [(error.position, _counts(errors=1)) for error in play.misplays]
    if credits.has(play, Event.PASSED_BALL):
        others.append((Position.CATCHER, _counts(passed_balls=1)))
    took_part = {position for move, fielders in handled if move.out for position in fielders}
    others += [(position, turned) for position in took_part if turned]
    on_mound = _counts(wild_pitches=credits.has(play, Event.WILD_PITCH), balks=event is Event.BALK)
    rare = Rare(on_mound, tuple(runners), tuple(others), turned)
    return Credit(
        credits.is_at_bat(play),
        play.outs,
        both + batter,
        both + _counts(hit_batters=event is Event.HIT_BY_PITCH),
        _putouts_and_assists(handled),
        rare if any(rare) else None,
        tuple(credits.retired_by_batter(play)),
        not (play.misplays or credits.has(play, Event.PASSED_BALL) or dropped_third),
    )


def _putouts_and_assists(
    handled: list[tuple[Move, tuple[Position, ...]]],
) -> tuple[tuple[Position, int, int], ...]:
    """Rules 9.09 and 9.10. A fielder gets one assist for each out, however often he threw."""
    putouts = Counter(
        fielders[-1] if fielders else Position.UNKNOWN for move, fielders in handled if move.out
    )
    assists = Counter(
        one for move, fielders in handled for one in set(fielders[:-1] if move.out else fielders)
    )
    return tuple((position, putouts[position], assists[position]) for position in putouts | assists)
