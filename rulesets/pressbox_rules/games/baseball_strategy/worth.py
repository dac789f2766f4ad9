"""What a play is worth to the team at bat: its runs, and those still to be expected in the inning."""

from collections.abc import Mapping
from functools import cache
from statistics import fmean

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring.chances import fitted_model
from pressbox_rules.baseball.state import Runner, State, start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.games.baseball_strategy.charts import D6, LONG_BELT, belt_row
from pressbox_rules.games.baseball_strategy.outcomes import plays_for
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.team_file import unnamed_club

# With the bases empty a walk is as good as a single, and all outs are alike, so many mixes would tie.
# A dash of what the result does with men on picks the same one every time.
TIE_BREAK = 0.01


@cache
def situation(bases: str, outs: int) -> State:
    team = unnamed_club("Anyone").team
    runners = tuple(None if base == "-" else Runner("b1", 1) for base in bases)
    return replace(start(Setup((team, team))), outs=outs, runners=runners)


@cache
def expected_runs(bases: str, outs: int) -> float:
    chances = fitted_model().runs[f"{outs} {bases}"] if outs < 3 else ()
    return sum(runs * chance for runs, chance in enumerate(chances))


def play_worth(state: State, play: Play) -> float:
    """The change in expected runs, with those that score."""
    play = plays.settle(state, play)
    ends = running.standing(state, play).values()
    bases = "".join(str(base) if base in ends else "-" for base in (1, 2, 3))
    return play.runs + expected_runs(bases, state.outs + play.outs) - expected_runs(state.bases, state.outs)


@cache
def wording_worth(wording: str, bases: str, outs: int) -> float:
    """Where the defence has a choice, it makes the best."""
    here, men_on = (
        min(play_worth(state, play) for play in plays_for(wording, state).values())
        for state in (situation(bases, outs), situation("1-3", 1))
    )
    return here + TIE_BREAK * men_on


@cache
def steal_worth(runners: tuple[int, ...], safe: bool, bases: str, outs: int) -> float:
    return play_worth(situation(bases, outs), running.steal(runners, None if safe else runners[0]))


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


@cache
def mean_worth(equally_likely: tuple[str, ...], bases: str, outs: int) -> float:
    return fmean([wording_worth(wording, bases, outs) for wording in equally_likely])
