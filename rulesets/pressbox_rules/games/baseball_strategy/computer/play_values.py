"""What a play is worth to the team at bat, in runs. With stakes, it is their worth in chance of winning."""

from collections.abc import Mapping
from functools import lru_cache

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import REMEMBERED_PLAYS, Play
from pressbox_rules.computer import worth
from pressbox_rules.computer.worth import Stakes
from pressbox_rules.games.baseball_strategy.rules.charts import D6, LONG_BELT, belt_row
from pressbox_rules.games.baseball_strategy.rules.outcomes import plays_for, situation
from pressbox_rules.table.charts import Chart

# With the bases empty a walk is as good as a single, and all outs are alike, so many mixes would tie.
# A dash of what the result does with men on picks the same one every time.
TIE_BREAK = 0.01
LEAST_WINS_A_RUN = 1e-4


@lru_cache(REMEMBERED_PLAYS)
def left_by(play: Play, bases: str, outs: int) -> tuple[str, int, int]:
    """The bases, the outs and the runs."""
    state = situation(bases, outs)
    play = plays.settle(state, play)
    ends = running.standing(state, play).values() if outs + play.outs < 3 else ()
    return "".join(str(base) if base in ends else "-" for base in (1, 2, 3)), outs + play.outs, play.runs


def _play_worth(play: Play, bases: str, outs: int, at: Stakes | None) -> float:
    left, made, runs = left_by(play, bases, outs)
    if at is None:
        return runs + worth.runs_to_come(left, made) - worth.runs_to_come(bases, outs)
    wins = worth.worth(at, left, made, runs) - worth.worth(at, bases, outs)
    return wins / max(worth.wins_a_run(at, bases, outs), LEAST_WINS_A_RUN)


@lru_cache(4096)
def wording_worth(wording: str, bases: str, outs: int, at: Stakes | None = None) -> float:
    """Where the defence has a choice, it makes the best."""
    here, men_on = (
        min(_play_worth(play, *where) for play in plays_for(wording, situation(*where[:2])).values())
        for where in ((bases, outs, at), ("1-3", 1, None))
    )
    return here + TIE_BREAK * men_on


@lru_cache(4096)
def steal_worth(
    runners: tuple[int, ...], safe: bool, bases: str, outs: int, at: Stakes | None = None
) -> float:
    return _play_worth(running.steal(runners, None if safe else runners[0]), bases, outs, at)


def wordings(
    charts: Mapping[str, Chart], result: str, quality: Mapping[str, str], park: str, power: int
) -> tuple[str, ...]:
    """What an Offense chart result comes to, one for each face of the die where one is rolled."""
    if result == LONG_BELT:
        return tuple(charts["long-belt"].cell(park, belt_row(face + power)).text for face in D6.faces)
    defense = charts["defense"]

    def wording(row: str) -> str:
        return defense.cell(quality[defense.cell("section", row).text], row).text

    return (wording("1 to the outfield"), *[wording("1")] * 5) if result == "1" else (wording(result),)


@lru_cache(4096)
def mean_worth(equally_likely: tuple[str, ...], bases: str, outs: int, at: Stakes | None = None) -> float:
    return sum([wording_worth(wording, bases, outs, at) for wording in equally_likely]) / len(equally_likely)
