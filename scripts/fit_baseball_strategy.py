#!/usr/bin/env python3
"""Fit Baseball Strategy's house Offense chart, or report on the one in the package.

    fit_baseball_strategy.py             what the chart gives when both sides play it best
    fit_baseball_strategy.py --fit       search for a chart, and write it into the package
    fit_baseball_strategy.py --games N   play the sample teams, the computer managing both

A chart is judged by solving it as a zero-sum game in runs, for each batting band against each grade of
pitcher in ten situations, and by what that comes to with the cards of every third real season.
docs/baseball-strategy.md has the targets and the results.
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
from pressbox_rules.games.baseball_strategy.computer import play_values
from pressbox_rules.games.baseball_strategy.computer.advice import LIKE_POWER
from pressbox_rules.games.baseball_strategy.rules import cards, charts, defence
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.charts import read_chart
from pressbox_rules.table.table import Table

FOLDER = Path(charts.__file__).parent / "charts"
SWINGS = np.array([4, 7, 10, 12])  # open to each batting band
POWERS = range(-3, 4)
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
GOALS = (0.05, 0.12)

FROM_THE_BOOK = {(3, 1): 6, (3, 4): 7}  # swing 4 against B and against E
# The pitchout is no result where the book says so. Otherwise it is mostly a ball, now and then chased.
PITCHOUTS = dict.fromkeys((3, 4, 5, 7, 11, 12), charts.NO_RESULT) | {1: 5, 2: 9, 6: 5, 8: 9, 9: 2, 10: 5}


def context_of(bases, outs):
    if bases == "---":
        return EMPTY
    if outs < 2:
        return DOUBLE_PLAY_ON if "1" in bases else NO_FORCE
    return TWO_OUT if bases == "1--" else TWO_OUT_IN_SCORING_POSITION


def result_tables():
    """Each result's worth in runs and its chance of being a hit, by infield, outfield, power and context."""
    worths, hits = np.zeros((2, 3, 3, len(POWERS), len(KINDS), 11))
    for (infield, inside), (outfield, outside), power, result in product(
        enumerate(charts.QUALITIES), enumerate(charts.QUALITIES), POWERS, range(1, 11)
    ):
        quality = {charts.INFIELD: inside, charts.OUTFIELD: outside, charts.CATCHER: charts.AVERAGE}
        said, counts = (
            play_values.wordings(RULESET.charts, str(result), quality, "average", power),
            np.zeros(len(KINDS)),
        )
        at = infield, outfield, power + 3
        for bases, outs in product(STATES, range(3)):
            counts[context_of(bases, outs)] += STATES[bases][outs]
            worths[at][context_of(bases, outs), result] += STATES[bases][outs] * play_values.mean_worth(
                said, bases, outs
            )
        worths[at][:, result] /= counts
        hits[at][:, result] = np.mean(
            [one.startswith(("Single", "Triple", "Home", "Double")) and one != "Double play" for one in said]
        )
    return worths, hits


class Seasons:
    """Real seasons as their cards have them: who bats against whom, and before what defence."""

    def __init__(self, years):
        worths, hits = result_tables()
        self.years, self.usual_hits = years, hits[1, 1, 3, 0]
        self.payoffs = np.float32([worths[1, 1, power + 3, kind] for kind, power in CONTEXTS])
        batters, grades, defences, self.real = map(np.array, zip(*map(self._count, years), strict=True))
        # With the bases empty the computer guesses as if no one were out.
        for at, power in enumerate(GUESSED_POWERS):
            average = dict.fromkeys(charts.UNITS, charts.AVERAGE)
            for result in range(1, 11):
                said = play_values.wordings(RULESET.charts, str(result), average, "average", power)
                self.payoffs[at, result] = play_values.mean_worth(said, "---", 0)
        alike = np.array(
            [[LIKE_POWER[word.text] == like for word in cards.POWERS.words] for like in GUESSED_POWERS]
        )
        met = np.einsum("s,lw,ybw,yg->yslbgw", SITUATION_SHARES, alike, batters, grades)
        worths = np.einsum("yslbgw,ywsr->yslbgr", met, np.einsum("yio,iowsr->ywsr", defences, worths))
        self.met, self.worths = met.sum(axis=-1).reshape(len(years), -1), worths.reshape(len(years), -1)
        self.added = ADDED_AVERAGE + ADDED_BY_SLUGGERS * batters.sum(axis=1) @ alike[0]
        self.hits = np.einsum("yio,ior->yr", defences, hits[:, :, 3, 0])

    @staticmethod
    def _count(year):
        batters, grades, defences = np.zeros((2, 4, len(POWERS))), np.zeros((2, 3)), np.zeros((3, 3))
        real = np.zeros(4)
        for season in map(majors.load_team, majors.team_ids(year)):
            hand = MAKER.cards(season, RULESET.charts)
            state, table = start(Setup((season.team,) * 2)), Table(Recorded(), (hand, hand), RULESET.charts)
            units = (defence.known_quality(state, table, unit) for unit in charts.UNITS[:2])
            defences[tuple(map(charts.QUALITIES.index, units))] += 1
            real[3] += season.games
            for record in season.records:
                cells, line = hand[record.player.id].cells, record.batting
                real[:3] += line.hits, line.at_bats, line.runs
                for side, key in enumerate(cards.SPLITS.values()):
                    band = list(SWINGS).index(cards.most_swings(cells.get(key, cells["average"])))
                    batters[side, band, int(cells["power"]) + 3] += line.plate_appearances
                if record.pitching:
                    grade = charts.GRADES.index(cells.get("grade", cards.SECOND_LINE))
                    grades[int(record.player.throws != "L"), grade] += record.pitching.batters
        shares = (np.einsum("h,hbw->bw", grades.sum(axis=1), batters), grades.sum(axis=0), defences)
        return *(one / one.sum() for one in shares), (real[0] / real[1], real[2] / real[3])

    def errors(self, solved):
        """In batting average and in runs, as shares of the real ones, by chart and season.

        An inning's runs are those expected at its start, with what each batter adds.
        """
        shares = self.met @ solved.by_context.reshape(len(solved.shares), -1, 11)
        average = (shares * self.hits).sum(axis=2) / (1 - shares[..., 5] - shares[..., 9])
        outs = shares[..., 2::2].sum(axis=2) + 0.19 * shares[..., 8]
        added = solved.by_context.reshape(len(shares), -1) @ self.worths.T
        runs = 8.95 * (runs_to_come("---", 0) + 3 * added / outs)
        return self.added * average / self.real[:, 0] - 1, ADDED_RUNS * runs / self.real[:, 1] - 1


def solve_many(payoffs, rows, columns):
    """zero_sum.solve for a stack of games at once, each with its own rows and columns in play."""
    count, height, width = payoffs.shape
    tableau = np.zeros((height + 1, width + 1, count), np.float32)  # games last, which numpy does fastest
    tableau[:-1, :-1] = ((payoffs + 2) * rows[:, :, None]).transpose(1, 2, 0)
    tableau[:-1, -1] = 1
    tableau[-1, :-1] = -1.0 * columns.T
    free = np.tile(np.arange(width), (count, 1))
    basic = np.tile(np.arange(width, width + height), (count, 1))
    costs, values = np.zeros((count, width + 1)), np.zeros((count, height))
    games = np.arange(count)
    for pivots in range(40):
        going = (tableau[-1, :-1].min(axis=0) < -1e-5) & (pivots < 39)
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
    return 1 / total[:, 0] - 2, duals[:, width:], primals[:, :width]


class Solved:
    """A stack of charts at equilibrium. Arrays run by chart, band and grade."""

    def __init__(self, grids, seasons):
        shape = (len(grids), len(CONTEXTS), 4, 3)
        payoffs = np.moveaxis(seasons.payoffs[:, grids], 1, 0)[:, :, None, None]
        rows = (np.arange(12) < SWINGS[:, None])[:, None, :]
        columns = np.arange(6) >= np.arange(3)[:, None]
        value, swings, pitches = solve_many(
            np.broadcast_to(payoffs, (*shape, 12, 6)).reshape(-1, 12, 6),
            np.broadcast_to(rows, (*shape, 12)).reshape(-1, 12),
            np.broadcast_to(columns, (*shape, 6)).reshape(-1, 6),
        )
        swings, pitches = swings.reshape(*shape, 12), pitches.reshape(*shape, 6)
        met = (swings[..., None] * pitches[..., None, :]).reshape(len(grids), -1, 72)
        self.by_context = (met @ np.eye(11)[grids.reshape(-1, 72)]).reshape(*shape, 11)
        self.value, self.swings, self.pitches, self.shares = (
            np.einsum("c,nc...->n...", CONTEXT_SHARES, one)
            for one in (value.reshape(shape), swings, pitches, self.by_context)
        )
        at_bats = np.maximum(1 - self.shares[..., 5] - self.shares[..., 9], 0.01)
        self.average = self.shares @ seasons.usual_hits / at_bats


def misfit(grids, seasons):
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
    cost += total((by_band[..., 7] - LONG_BELTS) / 0.015) + total((solved.shares[..., 5] - 0.08) / 0.04)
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
    on_base = np.isin(grids, (3, 5, 7))
    cost += 20 * (~on_base[:, :4].any(axis=1)).sum(axis=1)
    cost += 20 * (grids[:, :, 4:] % 2).all(axis=2).sum(axis=1)
    # As the book says: 10s under C, and more hits, long belts and long flies in the higher swings.
    cost += short_of(2, (grids[:, :, 2] == 10).sum(axis=1), 0.3)
    for results in ((3, 7), (7,), (10,)):
        per_swing = np.isin(grids, results).sum(axis=2)
        cost += short_of(2, per_swing[:, 6:].sum(axis=1) - per_swing[:, :6].sum(axis=1), 0.5)
    return cost


def anneal(seed, steps, polish, chains=16):
    """Each chain changes a cell or two at a time. Now and then the worst restart from the best."""
    chance, seasons, each = np.random.default_rng(seed), Seasons(FITTED_YEARS), np.arange(chains)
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

    grids = (
        np.array([packaged()] * chains)
        if polish
        else changed(chance.choice((2, 3, 4, 6, 8, 10), size=(chains, 12, 6)))
    )
    costs = misfit(grids, seasons)
    for step, heat in enumerate(np.geomspace(7 if polish else 25, 0.5, steps), 1):
        tried = changed(grids)
        theirs = misfit(tried, seasons)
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
    (FOLDER / "offense.yaml").write_text("\n".join(lines) + "\n")


def packaged():
    chart = read_chart(FOLDER / "offense.yaml", charts.CHART_FORMS["offense"])
    return [[int(chart.cell(pitch, row).text) for pitch in charts.PITCHES] for row in chart.form.rows]


def report():
    seasons = Seasons(majors.years())
    solved = Solved(np.array([packaged()]), seasons)
    print("swings  pitcher   average  walks  long belts  runs added")
    for (band, swings), (grade, name) in product(enumerate(SWINGS), enumerate(charts.GRADES)):
        at = 0, band, grade
        walks, belts = solved.shares[at][[5, 7]]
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
