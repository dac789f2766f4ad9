"""What one play adds to the lines of a box score, whoever made it."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from pressbox_rules.baseball.facts import (
    HIT_BASES,
    PLATE_APPEARANCES,
    REMEMBERED_PLAYS,
    DoublePlay,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.teams import Position

Counts = tuple[tuple[str, int], ...]  # a line's fields, with what is added to each


class Credit(NamedTuple):
    batter: Counts
    faced: Counts  # for the pitcher who is charged with the batter
    on_mound: Counts
    runners: tuple[tuple[int, Counts], ...]  # by the base each began on
    fielders: tuple[tuple[Position, Counts], ...]
    defence: Counts  # for the team
    retired_by_batter: tuple[Move, ...]
    flawless: bool  # it can make no run unearned


def add(line: object, counts: Counts) -> None:
    for name, count in counts:
        setattr(line, name, getattr(line, name) + count)


def _counts(**counts: int) -> Counts:
    return tuple((name, int(count)) for name, count in counts.items() if count)


@lru_cache(REMEMBERED_PLAYS)
def credit(play: Play) -> Credit:
    event, batted = play.event, play.event in PLATE_APPEARANCES
    both = _counts(
        hits=event in HIT_BASES,
        home_runs=event is Event.HOME_RUN,
        strikeouts=event is Event.STRIKEOUT,
        walks=event in credits.WALKS,
        intentional_walks=event is Event.INTENTIONAL_WALK,
    )
    fielded, two = event in credits.FIELDED, credits.double_play(play)
    batter = _counts(
        at_bats=credits.is_at_bat(play),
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
    return Credit(
        both + batter,
        both + _counts(batters_faced=batted, hit_batters=event is Event.HIT_BY_PITCH),
        _counts(outs=play.outs, wild_pitches=credits.has(play, Event.WILD_PITCH), balks=event is Event.BALK),
        tuple(runners),
        _fielders(play, turned),
        turned,
        tuple(credits.retired_by_batter(play)),
        not (play.misplays or credits.has(play, Event.PASSED_BALL) or dropped_third),
    )


def _fielders(play: Play, turned: Counts) -> tuple[tuple[Position, Counts], ...]:
    """Rules 9.09 to 9.13. A fielder gets one assist for each out, however often he threw."""
    counts: list[tuple[Position, str]] = []
    took_part: set[Position] = set()
    for move in play.moves:
        fielders = credits.handlers(play, move)
        if move.out:
            counts.append((fielders[-1] if fielders else Position.UNKNOWN, "putouts"))
            took_part.update(fielders)
        counts += [(position, "assists") for position in set(fielders[:-1] if move.out else fielders)]
    counts += [(error.position, "errors") for error in play.misplays]
    counts += [(Position.CATCHER, "passed_balls")] * credits.has(play, Event.PASSED_BALL)
    counts += [(position, name) for position in took_part for name, _ in turned]
    return tuple((position, ((name, count),)) for (position, name), count in Counter(counts).items())
