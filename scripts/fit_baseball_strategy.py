#!/usr/bin/env python3
"""Fit Baseball Strategy's house Offense chart, or report on the one in the package.

    fit_baseball_strategy.py             what the chart gives when both sides play it best
    fit_baseball_strategy.py --fit       search for a chart, and write it into the package
    fit_baseball_strategy.py --games N   play the sample teams, the computer managing both

A chart is judged by solving it as a zero-sum game in runs, for each batting band against each grade of
pitcher in ten situations, and by what that comes to with the cards of every third real season.
docs/games/baseball-strategy.md has the targets and the results.
"""

import argparse
from collections import Counter
from itertools import product
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from pressbox.teams import majors
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.computer.worth import runs_to_come
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games.baseball_strategy import RULESET
from pressbox_rules.games.baseball_strategy.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_strategy.computer import boards, equilibrium
from pressbox_rules.games.baseball_strategy.computer.plans import LIKE_POWER
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms, defence
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.charts import read_chart, with_owners_cells
from pressbox_rules.table.table import Table

OFFENSE_CHART = RULESET.folder / "charts" / "offense.yaml"
ROWS, COLUMNS = len(chart_forms.SWINGS), len(chart_forms.PITCHES)  # a grid is the chart without its pitchouts
RESULTS = 11  # arrays are indexed by the chart's results, 1 to 10, and leave 0 unused
SINGLE, WALK, LONG_BELT, DOUBLE_PLAY, PASSED_BALL, FLY = 3, 5, 7, 8, 9, 10
SWINGS = np.array([*cards.SWINGS_UP_TO.values()])  # open to each batting band
POWERS = range(-3, 4)
AVERAGE = chart_forms.QUALITIES.index(chart_forms.AVERAGE)
# How often each base-out state came up in 2023 (Retrosheet), with 0, 1 and 2 out.
STATES = {
    "---": (40885, 29671, 23816),
    "1--": (9863, 12031, 12181),
    "-2-": (2983, 4898, 6228),
    "--3": (405, 1445, 2404),
    "12-": (2371, 4171, 5038),
    "1-3": (830, 1864, 2621),
    "-23": (618, 1419, 1748),
    "123": (652, 1388, 1858),
}
GUESSED_POWERS = sorted(set(LIKE_POWER.values()))
KINDS = EMPTY, DOUBLE_PLAY_ON, NO_FORCE, TWO_OUT, TWO_OUT_IN_SCORING_POSITION = range(5)
CONTEXTS = tuple(product(KINDS, GUESSED_POWERS))  # each with a power that the computer guesses against
SITUATION_SHARES = np.array([0.55, 0.195, 0.075, 0.07, 0.11])
CONTEXT_SHARES = np.repeat(SITUATION_SHARES, 2) / 2

# By band and grade. A real batter's average has his league's pitching in it already, so grades add little.
AVERAGES = np.array([0.175, 0.225, 0.270, 0.320])[:, None] + np.array([-0.010, 0, 0.008])
LONG_BELTS = np.array([0.04, 0.06, 0.075, 0.09])
# Each result's share of all plate appearances, after 1983's league rates, and how near it should come.
SHARES = {1: (0.012, 0.006), 2: (0.15, 0.02), 4: (0.1, 0.04), 5: (0.08, 0.01), 8: (0.11, 0.03)}
SHARES |= {6: (0.14, 0.04), 9: (0.012, 0.008), 10: (0.18, 0.04)}
BAND_SHARES, GRADE_SHARES = np.array([0.1, 0.3, 0.4, 0.2]), np.array([0.1, 0.3, 0.6])
FITTED_YEARS = range(1901, 2026, 3)
# What the advanced rules, the steals and the bench add, measured by replays. A league of sluggers gains more.
ADDED_AVERAGE, ADDED_BY_SLUGGERS, ADDED_RUNS = 1.006, 0.04, 1.075
GOALS = (0.05, 0.12)  # the errors allowed in a season's batting average and in its runs
INNINGS_A_GAME, SECOND_OUTS = 8.95, 0.19  # the second is the share of result 8 that makes two outs
SHIFT, MOST_PIVOTS = 2, 39  # the shift makes every payoff positive
RESTART_EVERY = 250  # steps

FROM_THE_BOOK = {(3, 1): 6, (3, 4): 7}  # swing 4 against B and against E
# The pitchout is no result where the book says so. Otherwise it is mostly a ball, now and then chased.
PITCHOUTS = dict.fromkeys((3, 4, 5, 7, 11, 12), chart_forms.NO_RESULT) | {1: 5, 2: 9, 6: 5, 8: 9, 9: 2, 10: 5}


def kind_of(bases, outs):
    if bases == "---":
        return EMPTY
    if outs < 2:
        return DOUBLE_PLAY_ON if "1" in bases else NO_FORCE
    return TWO_OUT if bases == "1--" else TWO_OUT_IN_SCORING_POSITION


def board_with(infield, outfield):
    """The computer takes any defence as average, so the average column is given these qualities' cells."""
    chart = RULESET.charts["defense"]
    quality = {
        chart_forms.INFIELD: infield,
        chart_forms.OUTFIELD: outfield,
        chart_forms.CATCHER: chart_forms.AVERAGE,
    }
    cells = {
        ("defense", chart_forms.AVERAGE, row): chart.cell(quality[chart.cell("section", row).text], row).text
        for row in chart_forms.DEFENSE_ROWS
    }
    return boards.board_of(with_owners_cells(RULESET.charts, cells))


def result_worths(board, power, bases, outs):
    payoffs = equilibrium.result_payoffs(board, "average", power, bases, outs)
    return [0, *(payoffs[str(result)].runs for result in range(1, RESULTS))]


def result_tables():
    """By infield and outfield: each result's worth in runs by power and kind, and its chance of a hit."""
    worths, hits = np.zeros((3, 3, len(POWERS), len(KINDS), RESULTS)), np.zeros((3, 3, RESULTS))
    for infield, outfield in product(range(3), repeat=2):
        board = board_with(chart_forms.QUALITIES[infield], chart_forms.QUALITIES[outfield])
        for (at, power), kind in product(enumerate(POWERS), KINDS):
            states = [(bases, outs) for bases in STATES for outs in range(3) if kind_of(bases, outs) == kind]
            found = [result_worths(board, power, *state) for state in states]
            counts = [STATES[bases][outs] for bases, outs in states]
            worths[infield, outfield, at, kind] = np.average(found, axis=0, weights=counts)
        for result in range(1, RESULTS):
            plays = boards.result_plays(board, "average", 0, "---", 0)[str(result)]
            hits[infield, outfield, result] = sum(plays[play] for play in plays if play.event in HIT_BASES)
    return worths, hits


class Seasons:
    """Real seasons as their cards have them: who bats against whom, and before what defence.

    The letters of the axes are y year, s kind of situation, l guessed power, w power, b batting band,
    g grade, h pitching hand, i infield, o outfield and r result.
    """

    def __init__(self, years):
        worths, hits = result_tables()
        self.years, self.usual_hits = years, hits[AVERAGE, AVERAGE]
        self.payoffs = np.float32(
            [worths[AVERAGE, AVERAGE, POWERS.index(power), kind] for kind, power in CONTEXTS]
        )
        batters, grades, defences, self.real = map(np.array, zip(*map(self._count, years), strict=True))
        # With the bases empty the computer guesses as if no one were out.
        for at, power in enumerate(GUESSED_POWERS):
            self.payoffs[at] = result_worths(boards.board_of(RULESET.charts), power, "---", 0)
        alike = np.array([[LIKE_POWER[power] == like for power in POWERS] for like in GUESSED_POWERS])
        met = np.einsum("s,lw,ybw,yg->yslbgw", SITUATION_SHARES, alike, batters, grades)
        worths = np.einsum("yslbgw,ywsr->yslbgr", met, np.einsum("yio,iowsr->ywsr", defences, worths))
        self.met, self.worths = met.sum(axis=-1).reshape(len(years), -1), worths.reshape(len(years), -1)
        self.added = ADDED_AVERAGE + ADDED_BY_SLUGGERS * batters.sum(axis=1) @ alike[0]
        self.hits = np.einsum("yio,ior->yr", defences, hits)

    @staticmethod
    def _count(year):
        """The shares of batters, pitchers' grades and defences, and the real batting average and runs."""
        batters, grades, defences = np.zeros((2, 4, len(POWERS))), np.zeros((2, 3)), np.zeros((3, 3))
        hits = at_bats = runs = games = 0
        for season in map(majors.load_team, majors.team_ids(year)):
            hand = MAKER.cards(season, RULESET.charts)
            state, table = start(Setup((season.team,) * 2)), Table(Recorded(), (hand, hand), RULESET.charts)
            units = (defence.known_quality(state, table, unit) for unit in chart_forms.UNITS[:2])
            defences[tuple(map(chart_forms.QUALITIES.index, units))] += 1
            games += season.games
            for record in season.records:
                cells, line = hand[record.player.id].cells, record.batting
                hits, at_bats, runs = hits + line.hits, at_bats + line.at_bats, runs + line.runs
                for side, key in enumerate(cards.SPLITS.values()):
                    band = list(SWINGS).index(cards.most_swings(cells.get(key, cells["average"])))
                    batters[side, band, POWERS.index(int(cells["power"]))] += line.plate_appearances
                if record.pitching:
                    grade = chart_forms.GRADES.index(cells.get("grade", cards.SECOND_LINE))
                    grades[int(record.player.throws != "L"), grade] += record.pitching.batters
        shares = (np.einsum("h,hbw->bw", grades.sum(axis=1), batters), grades.sum(axis=0), defences)
        return *(one / one.sum() for one in shares), (hits / at_bats, runs / games)

    def errors(self, solved):
        """In batting average and in runs, as shares of the real ones, by chart and season.

        An inning's runs are those expected at its start, with what each batter adds.
        """
        shares = self.met @ solved.by_context.reshape(len(solved.shares), -1, RESULTS)
        average = (shares * self.hits).sum(axis=2) / (1 - shares[..., WALK] - shares[..., PASSED_BALL])
        outs = shares[..., 2::2].sum(axis=2) + SECOND_OUTS * shares[..., DOUBLE_PLAY]  # even results
        added = solved.by_context.reshape(len(shares), -1) @ self.worths.T
        runs = INNINGS_A_GAME * (runs_to_come("---", 0) + 3 * added / outs)
        return self.added * average / self.real[:, 0] - 1, ADDED_RUNS * runs / self.real[:, 1] - 1


def solve_many(payoffs, rows, columns):
    """zero_sum.solve for a stack of games at once, each with its own rows and columns in play."""
    count, height, width = payoffs.shape
    tableau = np.zeros((height + 1, width + 1, count), np.float32)  # games last, which numpy does fastest
    tableau[:-1, :-1] = ((payoffs + SHIFT) * rows[:, :, None]).transpose(1, 2, 0)
    tableau[:-1, -1] = 1
    tableau[-1, :-1] = -1.0 * columns.T
    free = np.tile(np.arange(width), (count, 1))
    basic = np.tile(np.arange(width, width + height), (count, 1))
    costs, values = np.zeros((count, width + 1)), np.zeros((count, height))
    games = np.arange(count)
    for pivots in range(MOST_PIVOTS + 1):
        going = (tableau[-1, :-1].min(axis=0) < -1e-5) & (pivots < MOST_PIVOTS)
        if not going.all():
            costs[games[~going]], values[games[~going]] = tableau[-1].T[~going], tableau[:-1, -1].T[~going]
            games, tableau = games[going], tableau.compress(going, axis=2)
        if not len(games):
            break
        each, column = np.arange(len(games)), tableau[-1, :-1].argmin(axis=0)
        factors = np.ascontiguousarray(tableau[:, column, each])
        row = (factors[:-1] / (np.maximum(tableau[:-1, -1], 0) + 1e-6)).argmax(axis=0)
        tableau[:, column, each] = 0
        tableau[row, column, each] = 1
        scaled = np.ascontiguousarray(tableau[row, :, each].T) / factors[row, each]
        tableau -= factors[:, None] * scaled
        tableau[row, :, each] = scaled.T
        free[games, column], basic[games, row] = basic[games, row], free[games, column]
    total = costs[:, -1:]
    duals, primals = np.zeros((2, count, width + height))
    np.put_along_axis(duals, free, costs[:, :-1] / total, axis=1)
    np.put_along_axis(primals, basic, values / total, axis=1)
    return 1 / total[:, 0] - SHIFT, duals[:, width:], primals[:, :width]


class Solved:
    """A stack of charts at equilibrium. Arrays run by chart, band and grade."""

    def __init__(self, grids, seasons):
        shape = (len(grids), len(CONTEXTS), 4, 3)
        payoffs = np.moveaxis(seasons.payoffs[:, grids], 1, 0)[:, :, None, None]
        rows = (np.arange(ROWS) < SWINGS[:, None])[:, None, :]
        columns = np.arange(COLUMNS) >= np.arange(3)[:, None]
        value, swings, pitches = solve_many(
            np.broadcast_to(payoffs, (*shape, ROWS, COLUMNS)).reshape(-1, ROWS, COLUMNS),
            np.broadcast_to(rows, (*shape, ROWS)).reshape(-1, ROWS),
            np.broadcast_to(columns, (*shape, COLUMNS)).reshape(-1, COLUMNS),
        )
        swings, pitches = swings.reshape(*shape, ROWS), pitches.reshape(*shape, COLUMNS)
        met = (swings[..., None] * pitches[..., None, :]).reshape(len(grids), -1, ROWS * COLUMNS)
        self.by_context = (met @ np.eye(RESULTS)[grids.reshape(-1, ROWS * COLUMNS)]).reshape(*shape, RESULTS)
        self.value, self.swings, self.pitches, self.shares = (
            np.einsum("c,nc...->n...", CONTEXT_SHARES, one)
            for one in (value.reshape(shape), swings, pitches, self.by_context)
        )
        at_bats = np.maximum(1 - self.shares[..., WALK] - self.shares[..., PASSED_BALL], 0.01)
        self.average = self.shares @ seasons.usual_hits / at_bats


def misfit(grids, seasons):
    """For each chart, a sum of squared errors. Each error is divided by how much of it may be borne."""
    solved = Solved(grids, seasons)

    def total(errors):
        return (errors**2).reshape(len(grids), -1).sum(axis=1)

    def short_of(least, found, scale):
        return total(np.maximum(least - found, 0) / scale)

    by_band = np.einsum("g,nbgr->nbr", GRADE_SHARES, solved.shares)
    overall = np.einsum("b,nbr->nr", BAND_SHARES, by_band)
    cost = total((solved.average - AVERAGES) / 0.018) + total((solved.average - AVERAGES).mean(axis=2) / 0.01)
    for errors, goal in zip(seasons.errors(solved), GOALS, strict=True):
        cost += 3 * total(errors / goal) + 12 * short_of(-0.65, -abs(errors) / goal, 1)
    cost += total((by_band[..., LONG_BELT] - LONG_BELTS) / 0.015) + total(
        (solved.shares[..., WALK] - 0.08) / 0.04
    )
    cost += sum(total((overall[:, result] - share) / near) for result, (share, near) in SHARES.items())
    # Better pitchers allow less, and better hitters get more, in runs and in average.
    cost += short_of(0.012, np.diff(solved.value, axis=2), 0.005)
    cost += short_of(0.015, np.diff(solved.value, axis=1), 0.007)
    cost += short_of(0.002, np.diff(solved.average, axis=2), 0.005)
    # No swing or pitch is useless.
    cost += short_of(0.1, solved.swings.max(axis=(1, 2)), 0.02)
    cost += short_of(0.06, solved.pitches[:, :, 0].mean(axis=1), 0.02)
    cost += short_of(0.06, solved.pitches[:, :, 2, 2:], 0.04)
    # Even the weakest hitter can punish any pitch, and a pitcher down to E and F can get anyone out.
    on_base = np.isin(grids, (SINGLE, WALK, LONG_BELT))
    cost += 20 * (~on_base[:, :4].any(axis=1)).sum(axis=1)
    cost += 20 * (grids[:, :, 4:] % 2).all(axis=2).sum(axis=1)
    # As the book says: 10s under C, and more hits, long belts and long flies in the higher swings.
    cost += short_of(2, (grids[:, :, 2] == FLY).sum(axis=1), 0.3)
    for results in ((SINGLE, LONG_BELT), (LONG_BELT,), (FLY,)):
        per_swing = np.isin(grids, results).sum(axis=2)
        cost += short_of(2, per_swing[:, 6:].sum(axis=1) - per_swing[:, :6].sum(axis=1), 0.5)
    return cost


def anneal(seed, steps, polish, chains=16):
    """Each chain changes a cell or two at a time. Now and then the worst restart from the best."""
    chance, seasons, each = np.random.default_rng(seed), Seasons(FITTED_YEARS), np.arange(chains)
    likely = np.array([0, 1, 2, 3, 2, 2, 2, 2, 2, 0.5, 2])  # how often to try each result

    def changed(grids):
        grids = grids.copy()
        swing, other_swing = chance.integers(ROWS, size=(2, chains))
        pitch, other_pitch = chance.integers(COLUMNS, size=(2, chains))
        move = chance.integers(4, size=chains)
        # One new cell, or a swap within its row, within its column or with any other.
        other_swing = np.where(move < 2, swing, other_swing)
        other_pitch = np.where(move % 2, other_pitch, pitch)
        fresh = chance.choice(RESULTS, size=chains, p=likely / likely.sum())
        taken = np.where(move == 0, fresh, grids[each, other_swing, other_pitch])
        grids[each, other_swing, other_pitch] = grids[each, swing, pitch]
        grids[each, swing, pitch] = taken
        for (row, column), result in FROM_THE_BOOK.items():
            grids[:, row, column] = result
        return grids

    if polish:
        grids = np.array([packaged()] * chains)
    else:
        grids = changed(chance.choice((2, 3, 4, 6, 8, 10), size=(chains, ROWS, COLUMNS)))
    costs = misfit(grids, seasons)
    for step, heat in enumerate(np.geomspace(7 if polish else 25, 0.5, steps), 1):
        tried = changed(grids)
        theirs = misfit(tried, seasons)
        kept = theirs < costs + heat * chance.exponential(size=chains)
        grids[kept], costs[kept] = tried[kept], theirs[kept]
        if step % RESTART_EVERY == 0:
            ranked, few = costs.argsort(), chains // 8
            grids[ranked[-few:]], costs[ranked[-few:]] = grids[ranked[:few]], costs[ranked[:few]]
    print(f"misfit {costs.min():.1f}")
    return grids[costs.argmin()]


def write(grid, command):
    no_results = [f"[G, swing {swing}]" for swing, cell in PITCHOUTS.items() if cell == chart_forms.NO_RESULT]
    lines = [
        f"# Swing against pitch. Last written by scripts/{command}",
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
    OFFENSE_CHART.write_text("\n".join(lines) + "\n")


def packaged():
    chart = read_chart(OFFENSE_CHART, chart_forms.CHART_FORMS["offense"])
    return [[int(chart.cell(pitch, row).text) for pitch in chart_forms.PITCHES] for row in chart.form.rows]


def report():
    seasons = Seasons(majors.years())
    solved = Solved(np.array([packaged()]), seasons)
    print("swings  pitcher   average  walks  long belts  runs added")
    for (band, swings), (grade, name) in product(enumerate(SWINGS), enumerate(chart_forms.GRADES)):
        at = 0, band, grade
        walks, belts = solved.shares[at][[WALK, LONG_BELT]]
        average, runs = solved.average[at], solved.value[at]
        print(f"1-{swings:<5} {name:9} {average:7.3f} {walks:6.3f} {belts:11.3f} {runs:+11.3f}")
    print("most use of each swing:", solved.swings.max(axis=(0, 1, 2)).round(2))
    print("most use of each pitch:", solved.pitches.max(axis=(0, 1, 2)).round(2))
    print("expected errors in each season's average and runs:")
    for year, average, runs in zip(seasons.years, *(one[0] for one in seasons.errors(solved)), strict=True):
        print(f"{year} {average:+6.1%} {runs:+6.1%}", end="\n" if year % 5 == 0 else "    ")


def play(games, seed):
    """Basic rules in an average park, with the starters in turn."""
    simulator, clubs, counts = Simulator(RULESET, frozenset(), seed), sample_clubs(RULESET), Counter()
    for game in range(games):
        teams = []
        for club in clubs:
            starters = [
                name for name, card in club.cards.items() if card.cells.get("role") in ("Starter", "Both")
            ]
            lineup = lineups.with_player(club.team.lineup, 0, starters[game % 4])
            teams.append(replace(club.team, lineup=lineup))
        facts = simulator.play(Setup(tuple(teams)), tuple(club.cards for club in clubs))
        for fact in facts:
            if isinstance(fact, Play):
                counts.update({fact.event: 1, "runs": fact.runs, "flies": fact.sacrifice})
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
    parser.add_argument("--polish", action="store_true", help="start the search from the packaged chart")
    parser.add_argument("--steps", type=int, default=10000)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if arguments.fit:
        search = "--fit --polish" if arguments.polish else "--fit"
        command = f"{Path(__file__).name} {search} --steps {arguments.steps} --seed {arguments.seed}"
        write(anneal(arguments.seed, arguments.steps, arguments.polish), command)
    if arguments.games:
        play(arguments.games, arguments.seed)
    else:
        report()


if __name__ == "__main__":
    main()
