"""Where each kind of result leaves an inning, found by playing it under the rules."""

from collections import defaultdict
from functools import cache
from itertools import product

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.state import Runner, State, start
from pressbox_rules.baseball.teams import SLOTS, Lineup, Player, Position, Setup, Spot, Team
from pressbox_rules.games.strat_o_matic.rules import results
from pressbox_rules.games.strat_o_matic.rules.card_odds import Odds
from pressbox_rules.games.strat_o_matic.rules.cell_text import read_cell
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.table import Table

BASES = tuple(map("".join, product("-1", "-2", "-3")))
Ending = tuple[float, str, int, int]  # its chance, the bases, the outs and the runs in

# A result that turns on a runner's try, or on who fields it, is taken as an even mix of plain ones.
_MIXES = {
    "SINGLE": ("SINGLE*", "SINGLE*", "SINGLE**"),
    "DOUBLE": ("DOUBLE**", "DOUBLE**", "DOUBLE***"),
    "flyball B?": ("flyball B", "flyball C"),
    **{
        f"groundball {letter}": (f"groundball (ss) {letter}", f"groundball (3b) {letter}")
        for letter in ("A", "B", "A++", "B++")
    },
}


@cache
def endings(kind: str, bases: str, outs: int, infield_in: bool = False) -> tuple[Ending, ...]:
    state, table = situation(bases, outs), Table(Recorded(), ({}, {}), {})
    texts, found = _MIXES.get(kind, (kind,)), defaultdict[tuple[str, int, int], float](float)
    for text in texts:
        if text in ERRORS:
            play = running.reach_on_error(state, ERRORS[text])
        else:
            play = results.play_for(state, table, read_cell(text)[0][1], infield_in)
        found[after(state, play)] += 1 / len(texts)
    return tuple((chance, *end) for end, chance in found.items())


def after(state: State, play: Play) -> tuple[str, int, int]:
    """The bases, the outs and the runs in, for a play on which no run beats a third out."""
    held, outs = running.standing(state, play).values(), state.outs + play.outs
    left = "".join(str(base) if base in held else "-" for base in (1, 2, 3))
    return (left, outs, play.runs) if outs < 3 else ("---", 3, 0)


def runs_an_inning(odds: Odds) -> float:
    """For a lineup of batters who all have these odds, with no steals or bunts."""
    to_come = {("---", 3): 0.0}
    for outs in (2, 1, 0):
        sure, onward = dict.fromkeys(BASES, 0.0), {bases: defaultdict[str, float](float) for bases in BASES}
        for bases, (kind, share) in product(BASES, odds.items()):
            for chance, left, out, runs in endings(kind, bases, outs) if share else ():
                sure[bases] += share * chance * (runs + (to_come[left, out] if out > outs else 0))
                if out == outs:
                    onward[bases][left] += share * chance
        runs_from = sure
        for _ in range(10):  # batters in a row who make no out
            runs_from = {
                bases: sure[bases] + sum([chance * runs_from[left] for left, chance in ways.items()])
                for bases, ways in onward.items()
            }
        to_come |= {(bases, outs): runs for bases, runs in runs_from.items()}
    return to_come["---", 0]


@cache
def situation(bases: str, outs: int) -> State:
    """Those bases and outs, in a game of no one's."""
    order = (Spot("", Position.DESIGNATED_HITTER),) * SLOTS
    nobody = Team("", "", (Player("", ""),), Lineup(order, ""))
    runners = tuple(None if base == "-" else Runner("", int(base)) for base in bases)
    return start(Setup((nobody, nobody))).but(outs=outs, runners=runners)
