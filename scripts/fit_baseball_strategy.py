#!/usr/bin/env python3
"""Fit Baseball Strategy's house Offense chart, or report on the one in the package.

    fit_baseball_strategy.py             what the chart gives when both sides play it best
    fit_baseball_strategy.py --fit       search for a chart, and write it into the package
    fit_baseball_strategy.py --games N   play the sample teams, the computer pitching and swinging

A chart is judged by solving it as a zero-sum game in runs, for each batting band against each grade of
pitcher, with the bases empty and with men on. docs/baseball-strategy.md has the targets and the results.
"""

import argparse
import random
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.games import find_ruleset
from pressbox_rules.games.baseball_strategy import charts, worth
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.charts import read_chart
from pressbox_rules.table.table import Table
from pressbox_rules.table.team_file import sample_clubs
from pressbox_rules.table.turns import take_turn

FOLDER = Path(charts.__file__).parent / "charts"
AVERAGE_DEFENCE = dict.fromkeys(charts.UNITS, charts.AVERAGE)
SWINGS = np.array([4, 7, 10, 12])  # open to each batting band
POWERS = (2, 1, 0, 0)  # of a typical hitter in each
# How often each base-out state came up in 2023 (Retrosheet), with 0, 1 and 2 out.
EMPTY = {"---": (40885, 29671, 23816)}
MEN_ON = {
    "1--": (9863, 12031, 12181),
    "-2-": (2983, 4898, 6228),
    "--3": (405, 1445, 2404),
    "12-": (2371, 4171, 5038),
    "1-3": (830, 1864, 2621),
    "-23": (618, 1419, 1748),
    "123": (652, 1388, 1858),
}
CONTEXT_SHARES = np.array([0.55, 0.45])

AVERAGES = np.array([0.180, 0.230, 0.275, 0.320])[:, None] + np.array([-0.025, 0, 0.020])  # by band, grade
LONG_BELTS = np.array([0.035, 0.055, 0.075, 0.095])
# Each result's share of all plate appearances, after 1983's league rates, and how near it should come.
SHARES = {1: (0.017, 0.008), 2: (0.15, 0.02), 4: (0.1, 0.03), 5: (0.08, 0.01), 8: (0.11, 0.03)}
SHARES |= {6: (0.14, 0.03), 9: (0.012, 0.008), 10: (0.18, 0.03)}
BAND_SHARES = np.array([0.1, 0.3, 0.4, 0.2])
EDGES = (-0.09, -0.04, 0, 0.04)  # roughly what each band adds in runs: a passed ball leaves him at bat

FROM_THE_BOOK = {(3, 1): 6, (3, 4): 7}  # swing 4 against B and against E
# The pitchout is no result where the book says so. Otherwise it is mostly a ball, now and then chased.
PITCHOUTS = dict.fromkeys((3, 4, 5, 7, 11, 12), charts.NO_RESULT) | {1: 5, 2: 9, 6: 5, 8: 9, 9: 2, 10: 5}


def result_tables():
    """Each result's worth in runs, by context and band, and its chance of being a hit."""
    known = {
        name: read_chart(FOLDER / f"{name}.yaml", charts.CHART_FORMS[name])
        for name in ("defense", "long-belt")
    }
    worths, hits = np.zeros((2, 4, 11)), np.zeros(11)
    for (context, counts), band, result in product(enumerate((EMPTY, MEN_ON)), range(4), range(1, 11)):
        said = worth.wordings(known, str(result), AVERAGE_DEFENCE, "average", POWERS[band])
        values = [worth.mean_worth(said, bases, outs) for bases in counts for outs in range(3)]
        worths[context, band, result] = np.average(values, weights=np.ravel(list(counts.values())))
        hits[result] = np.mean(
            [wording.startswith(("Single", "Double,", "Triple", "Home")) for wording in said]
        )
    worths[:, :, 9] += EDGES
    hits[7] = 1
    return worths, hits


def solve_many(payoffs, rows, columns):
    """zero_sum.solve for a stack of games at once, each with its own rows and columns in play."""
    count, height, width = payoffs.shape
    tableau = np.zeros((count, height + 1, width + 1))
    tableau[:, :-1, :-1] = (payoffs + 2) * rows[:, :, None]
    tableau[:, :-1, -1] = 1
    tableau[:, -1, :-1] = -1.0 * columns
    free = np.tile(np.arange(width), (count, 1))
    basic = np.tile(np.arange(width, width + height), (count, 1))
    for _ in range(40):
        games = np.flatnonzero(tableau[:, -1, :-1].min(axis=1) < -1e-9)
        if not len(games):
            break
        part, each = tableau[games], np.arange(len(games))
        column = part[:, -1, :-1].argmin(axis=1)
        factors = part[each, :, column]
        usable = factors[:, :-1] > 1e-9
        row = np.where(usable, part[:, :-1, -1] / np.where(usable, factors[:, :-1], 1), np.inf).argmin(axis=1)
        part[each, :, column] = 0
        part[each, row, column] = 1
        scaled = part[each, row] / factors[each, row][:, None]
        part -= factors[:, :, None] * scaled[:, None, :]
        part[each, row] = scaled
        tableau[games] = part
        free[games, column], basic[games, row] = basic[games, row], free[games, column]
    total = tableau[:, -1, -1:]
    duals, primals = np.zeros((2, count, width + height))
    np.put_along_axis(duals, free, tableau[:, -1, :-1] / total, axis=1)
    np.put_along_axis(primals, basic, tableau[:, :-1, -1] / total, axis=1)
    return 1 / total[:, 0] - 2, duals[:, width:], primals[:, :width]


class Solved:
    """A stack of charts at equilibrium. Arrays run by chart, band and grade."""

    def __init__(self, grids, worths, hits):
        shape = (len(grids), 2, 4, 3)
        payoffs = np.moveaxis(worths[:, :, grids], 2, 0)[:, :, :, None]
        rows = (np.arange(12) < SWINGS[:, None])[:, None, :]
        columns = np.arange(6) >= np.arange(3)[:, None]
        value, swings, pitches = solve_many(
            np.broadcast_to(payoffs, (*shape, 12, 6)).reshape(-1, 12, 6),
            np.broadcast_to(rows, (*shape, 12)).reshape(-1, 12),
            np.broadcast_to(columns, (*shape, 6)).reshape(-1, 6),
        )
        swings, pitches = swings.reshape(*shape, 12), pitches.reshape(*shape, 6)
        met = np.einsum("c,ncbgs,ncbgp->nbgsp", CONTEXT_SHARES, swings, pitches)
        self.value = np.einsum("c,ncbg->nbg", CONTEXT_SHARES, value.reshape(shape))
        self.swings, self.pitches = met.sum(axis=4), met.sum(axis=3)
        shares = met.reshape(-1, 12, 72) @ np.eye(11)[grids.reshape(-1, 72)]
        self.shares = shares.reshape(-1, 4, 3, 11)
        at_bats = np.maximum(1 - self.shares[..., 5] - self.shares[..., 9], 0.01)
        self.average = self.shares @ hits / at_bats


def misfit(grids, worths, hits):
    solved = Solved(grids, worths, hits)

    def total(errors):
        return (errors**2).reshape(len(grids), -1).sum(axis=1)

    def short_of(least, found, scale):
        return total(np.maximum(least - found, 0) / scale)

    by_band = solved.shares.mean(axis=2)
    overall = np.einsum("b,nbr->nr", BAND_SHARES, by_band)
    cost = total((solved.average - AVERAGES) / 0.012) + total(
        (solved.average - AVERAGES).mean(axis=2) / 0.007
    )
    cost += total((by_band[..., 7] - LONG_BELTS) / 0.015) + total((solved.shares[..., 5] - 0.08) / 0.04)
    cost += sum(total((overall[:, result] - share) / near) for result, (share, near) in SHARES.items())
    # Better pitchers allow less, and better hitters get more, in runs and in average.
    cost += short_of(0.012, np.diff(solved.value, axis=2), 0.005)
    cost += short_of(0.015, np.diff(solved.value, axis=1), 0.007)
    cost += short_of(0.008, np.diff(solved.average, axis=2), 0.005)
    # No swing or pitch is useless.
    cost += short_of(0.1, solved.swings.max(axis=(1, 2)), 0.02)
    cost += short_of(0.06, solved.pitches[:, :, 0].mean(axis=1), 0.02)
    cost += short_of(0.06, solved.pitches[:, :, 2, 2:], 0.04)
    # Even the weakest hitter can punish any pitch, and a pitcher down to E and F can get anyone out.
    on_base = np.isin(grids, (3, 5, 7))
    cost += 20 * (~on_base[:, :4].any(axis=1)).sum(axis=1)
    cost += 20 * (grids[:, :, 4:] % 2).all(axis=2).sum(axis=1)
    # As the book says: 10s under C, and more hits, long belts and long flies in the higher swings.
    cost += short_of(2, (grids[:, :, 2] == 10).sum(axis=1), 0.3)
    for results in ((3, 7), (7,), (10,)):
        per_swing = np.isin(grids, results).sum(axis=2)
        cost += short_of(2, per_swing[:, 6:].sum(axis=1) - per_swing[:, :6].sum(axis=1), 0.5)
    return cost


def anneal(seed, steps, chains=48):
    """Each chain changes a cell or two at a time. Now and then the worst restart from the best."""
    chance, (worths, hits), each = np.random.default_rng(seed), result_tables(), np.arange(chains)
    likely = np.array([0, 1, 2, 3, 2, 2, 2, 2, 2, 0.5, 2])

    def changed(grids):
        grids = grids.copy()
        swing, other_swing = chance.integers(12, size=(2, chains))
        pitch, other_pitch = chance.integers(6, size=(2, chains))
        move = chance.integers(4, size=chains)
        # One new cell, or a swap within its row, within its column or with any other.
        other_swing = np.where(move < 2, swing, other_swing)
        other_pitch = np.where(move % 2, other_pitch, pitch)
        fresh = chance.choice(11, size=chains, p=likely / likely.sum())
        taken = np.where(move == 0, fresh, grids[each, other_swing, other_pitch])
        grids[each, other_swing, other_pitch] = grids[each, swing, pitch]
        grids[each, swing, pitch] = taken
        for (row, column), result in FROM_THE_BOOK.items():
            grids[:, row, column] = result
        return grids

    grids = changed(chance.choice((2, 3, 4, 6, 8, 10), size=(chains, 12, 6)))
    costs = misfit(grids, worths, hits)
    for step, heat in enumerate(np.geomspace(25, 0.5, steps), 1):
        tried = changed(grids)
        theirs = misfit(tried, worths, hits)
        kept = theirs < costs + heat * chance.exponential(size=chains)
        grids[kept], costs[kept] = tried[kept], theirs[kept]
        if step % 250 == 0:
            ranked, few = costs.argsort(), chains // 8
            grids[ranked[-few:]], costs[ranked[-few:]] = grids[ranked[:few]], costs[ranked[:few]]
    print(f"misfit {costs.min():.1f}")
    return grids[costs.argmin()]


def write(grid, command):
    no_results = [f"[G, swing {swing}]" for swing, cell in PITCHOUTS.items() if cell == charts.NO_RESULT]
    lines = [
        f"# Swing against pitch. Written by scripts/{command}",
        "version: 1",
        "title: Offense chart",
        "columns: [A, B, C, D, E, F, G]",
        "rulebook: [[B, swing 4], [E, swing 4],",
        f"           {', '.join(no_results)}]",
        "rows:",
        *(
            f"  swing {swing}: [{', '.join(map(str, row))}, {PITCHOUTS[swing]}]"
            for swing, row in enumerate(grid, 1)
        ),
    ]
    (FOLDER / "offense.yaml").write_text("\n".join(lines) + "\n")


def report():
    chart = read_chart(FOLDER / "offense.yaml", charts.CHART_FORMS["offense"])
    grid = [[int(chart.cell(pitch, row).text) for pitch in charts.PITCHES] for row in chart.form.rows]
    solved = Solved(np.array([grid]), *result_tables())
    print("swings  pitcher   average  walks  long belts  runs added")
    for (band, swings), (grade, name) in product(enumerate(SWINGS), enumerate(charts.GRADES)):
        at = 0, band, grade
        walks, belts = solved.shares[at][[5, 7]]
        average, runs = solved.average[at], solved.value[at]
        print(f"1-{swings:<5} {name:9} {average:7.3f} {walks:6.3f} {belts:11.3f} {runs:+11.3f}")
    print("most use of each swing:", solved.swings.max(axis=(0, 1, 2)).round(2))
    print("most use of each pitch:", solved.pitches.max(axis=(0, 1, 2)).round(2))


class Chance:
    """Throws the dice and makes the draws. At a manager's question it takes the first option."""

    def __init__(self, seed):
        self.random = random.Random(seed)

    def call(self, offered):
        return None

    def answer(self, question):
        if isinstance(question, Roll):
            return question.by_faces([self.random.choice(die.faces) for die in question.dice])
        weights = question.weights or (1,)
        return question.pick(self.random.choices(range(len(weights)), weights)[0])


def play(games, seed):
    """Basic rules in an average park, four starters in turn, each going the distance."""
    ruleset, chance, counts = find_ruleset("baseball-strategy"), Chance(seed), Counter()
    rules = frozenset(option.id for option in ruleset.options if option.id.startswith("computer"))
    clubs = sample_clubs(ruleset)
    for game in range(games):
        teams = []
        for club in clubs:
            starters = [
                name for name, card in club.cards.items() if card.cells.get("role") in ("Starter", "Both")
            ]
            lineup = lineups.with_player(club.team.lineup, 0, starters[game % 4])
            teams.append(replace(club.team, lineup=lineup))
        state, history = start(Setup(tuple(teams), info=ruleset.park(None))), []
        while not state.over:
            table = Table(chance, tuple(club.cards for club in clubs), ruleset.charts, rules, history)
            history += (facts := take_turn(ruleset, state, table))
            state = fold(state, facts)
        counts.update(fact.event for fact in history if isinstance(fact, Play))
        counts.update(runs=sum(state.score), flies=sum(getattr(fact, "sacrifice", 0) for fact in history))
    appearances = sum(counts[event] for event in PLATE_APPEARANCES)
    at_bats = appearances - counts[Event.WALK] - counts["flies"]
    print(f"average {sum(counts[event] for event in HIT_BASES) / at_bats:.3f}")
    print(f"runs a team-game {counts['runs'] / games / 2:.2f}")
    for event in filter(counts.get, Event):
        print(f"{event.value} {counts[event] / appearances:.3f} a plate appearance")


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--fit", action="store_true")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.fit:
        command = f"{Path(__file__).name} --fit --steps {arguments.steps} --seed {arguments.seed}"
        write(anneal(arguments.seed, arguments.steps), command)
    if arguments.games:
        play(arguments.games, arguments.seed)
    else:
        report()


if __name__ == "__main__":
    main()
