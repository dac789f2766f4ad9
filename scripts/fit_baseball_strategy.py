#!/usr/bin/env python3
"""Print what Baseball Strategy's house Offense chart should give, or with --fit search for it afresh.

A chart is judged on real seasons' cards: with both sides guessing as well as they can, and with the best
swings against the solitaire decks. The search is seeded, so --fit alone writes the packaged chart.
"""

import argparse
from collections import defaultdict

import numpy as np

from pressbox.teams import majors
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event
from pressbox_rules.baseball.scoring.credits import has
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Position, Setup
from pressbox_rules.computer.worth import runs_to_come
from pressbox_rules.games.baseball_strategy import RULESET
from pressbox_rules.games.baseball_strategy.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_strategy.computer import boards, equilibrium
from pressbox_rules.games.baseball_strategy.computer.plans import LIKE_POWER
from pressbox_rules.games.baseball_strategy.rules import cards, chart_forms, defence
from pressbox_rules.games.baseball_strategy.rules.chart_forms import GRADES, PITCHES, QUALITIES, UNITS
from pressbox_rules.games.baseball_strategy.rules.duel import DECKS
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.charts import with_owners_cells
from pressbox_rules.table.table import Table

CHART = RULESET.folder / "charts" / "offense.yaml"
SEED, STEPS, CHAINS, RESTART_EVERY = 14, 6000, 24, 100
YEARS = (1927, 1968, 1983, 2017, 1908, 1917, 1930, 1950, 1961, 1975, 2000, 2024)
WEIGHTS = np.array([1, 1, 1, 1, 0.3, 0.3, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5])  # of each year
# How far each figure may be from the real one, as a share of it.
GOALS = {"average": 0.03, "runs": 0.05, "double plays": 0.12, "passed balls": 0.25, "errors": 0.5}
GOALS |= {"home runs": 0.35, "walks": 0.3, "strikeouts on a 2": 0.6, "ace": 0.18, "first line": 0.1}
# How replays differ from these sums, by steals, the bench and pitches lost and gained. Runs are by grade.
IN_REPLAYS = {"runs": np.array([[0.92], [0.98], [1.11]]), "hits": 1.022}
IN_REPLAYS |= {"double plays": 0.95, "passed balls": 1.4}
# The most runs a game in solitaire, against any grade. Starting lineups score about 0.4 more than this.
MOST_IN_SOLITAIRE = np.array([6.1 if year < 1960 or year == 2000 else 5.7 for year in YEARS])
# By grade and band. Weak hitters lose less to an ace, as their leagues' many aces are in their averages.
AVERAGES = np.array([[160, 205, 225, 265], [170, 220, 250, 295], [185, 232, 275, 328]]) / 1000

# In the arrays, results 1 to 10 are 0 to 9, and swings and pitches count from 0.
SINGLE, WALK, LONG_BELT, PASSED_BALL, FLY = 2, 4, 6, 8, 9
RESULTS, ROWS = [str(result) for result in range(1, 11)], chart_forms.SWING_ROWS
FROM_THE_BOOK = {(3, 1): "6", (3, 4): "7"}  # swing 4 against B and against E
# The book gives six pitchouts as no result. Of the rest, one is ball four and one is chased.
PITCHOUTS = [{1: "5", 9: "2"}.get(swing, chart_forms.NO_RESULT) for swing in range(1, 13)]
BANDS, POWERS, GUESSED = list(cards.SWINGS_UP_TO.values()), range(-3, 4), sorted(set(LIKE_POWER.values()))
OPEN_SWINGS = np.arange(len(ROWS)) < np.array(BANDS)[:, None]  # by band
OPEN_PITCHES = np.arange(len(PITCHES)) >= np.arange(len(GRADES))[:, None]  # by grade
# The kinds of situation, each with its commonest bases and outs and their percent of all at-bats.
SITUATIONS = (
    {("---", 0): 24, ("---", 1): 17, ("---", 2): 14},
    {("1--", 0): 6, ("1--", 1): 7, ("12-", 0): 1.5, ("12-", 1): 2.5, ("1-3", 1): 1.5, ("123", 1): 1},
    {("-2-", 0): 2, ("-2-", 1): 3, ("--3", 1): 1, ("-23", 1): 1.5},
    {("1--", 2): 7, ("-2-", 2): 4, ("--3", 2): 2, ("12-", 2): 3, ("1-3", 2): 2},
)
EMPTY, FORCE_ON, CATCHER = 0, 1, UNITS.index("catcher")
FORCES_A_RUNNER, MEN_ON_A_RUNNER = 0.73, 1.4  # the at-bats in those situations, for each man who reaches
OUTS_A_GAME = 26.8


def tally(result, play, bases, outs):
    """What one play adds to each count."""
    event, turn = play.event, play.event in PLATE_APPEARANCES
    return {
        "gain": equilibrium.runs_gained(play, bases, outs),
        "outs": min(play.outs, 3 - outs),
        "hits": event in HIT_BASES,
        "at-bats": turn and event is not Event.WALK,
        "on first": event in (Event.SINGLE, Event.WALK, Event.ERROR),
        "double plays": play.outs == 2 and outs < 2,
        "passed balls": outs + play.outs < 3 and has(play, Event.PASSED_BALL),
        "errors": event is Event.ERROR,
        "home runs": event is Event.HOME_RUN,
        "walks": event is Event.WALK,
        "strikeouts on a 2": event is Event.STRIKEOUT and result == "2",
    }


def result_counts():
    """Each count for each result, by running the rules. The axes are quality, power, situation and result."""
    counts = defaultdict(lambda: np.zeros((len(QUALITIES), len(POWERS), len(SITUATIONS), len(RESULTS))))
    for quality, column in enumerate(QUALITIES):
        # A board's defense is always average, so that column is given this one's cells.
        chart = RULESET.charts["defense"]
        cells = {
            ("defense", "average", row): chart.cell(column, row).text for row in chart_forms.DEFENSE_ROWS
        }
        board = boards.board_of(with_owners_cells(RULESET.charts, cells))
        for power, kind, result in np.ndindex(len(POWERS), len(SITUATIONS), len(RESULTS)):
            for state, percent in SITUATIONS[kind].items():
                plays = boards.result_plays(board, "average", POWERS[power], *state)[RESULTS[result]]
                for play, chance in plays.items():
                    for name, count in tally(RESULTS[result], play, *state).items():
                        counts[name][quality, power, kind, result] += percent / 100 * chance * count
    return counts


def payoffs(power, situation):
    """What the computer takes each result to be worth there. With no one on it counts no outs."""
    board, runs = boards.board_of(RULESET.charts), []
    for bases, outs in situation:
        found = equilibrium.result_payoffs(board, "average", power, bases, 0 if bases == "---" else outs)
        two_balls = equilibrium.NEARER_A_WALK * found["walk"].runs
        runs.append([found[result].runs + found[result].still_up * two_balls for result in RESULTS])
    return np.average(runs, axis=0, weights=list(situation.values())).round(5)


def read_season(year):
    """The shares of its batters, grades and defenses as the cards have them, and its real figures."""
    batters, defenses = np.zeros((len(POWERS), len(BANDS))), np.zeros((len(UNITS), len(QUALITIES)))
    outs, allowed, real = np.zeros(len(GRADES)), np.zeros(len(GRADES)), defaultdict(float)
    for season in map(majors.load_team, majors.team_ids(year)):
        hand = MAKER.cards(season, RULESET.charts)
        state, table = start(Setup((season.team,) * 2)), Table(Recorded(), (hand, hand), RULESET.charts)
        for at, unit in enumerate(UNITS[:CATCHER]):
            defenses[at, QUALITIES.index(defence.known_quality(state, table, unit))] += 1
        real["games"] += season.games
        for record in season.records:
            cells, line = hand[record.player.id].cells, record.batting
            for key, share in (("vs left", 0.3), ("vs right", 0.7)):
                band = BANDS.index(cards.most_swings(cells.get(key, cells["average"])))
                batters[POWERS.index(int(cells["power"])), band] += share * line.plate_appearances
            if record.pitching:
                grade = GRADES.index(cells.get("grade", cards.SECOND_LINE))
                outs[grade] += record.pitching.outs
                allowed[grade] += record.pitching.runs
            for name in ("hits", "at_bats", "runs", "home_runs", "walks", "strikeouts"):
                real[name.replace("_", " ")] += getattr(line, name) or 0
            for glove in record.fielding:
                if glove.position is Position.CATCHER:  # poor to 1, and excellent from 3
                    defenses[CATCHER, np.clip(int(cells["fielding"]) - 1, 0, 2)] += glove.games
                real["errors"] += glove.errors
                real["passed balls"] += glove.passed_balls or 0
                # A first baseman has a part in about ten of every eleven.
                real["double plays"] += 1.1 * glove.double_plays * (glove.position is Position.FIRST_BASE)
    figures = {name: count / real["games"] for name, count in real.items()}
    ace, first_line, second_line = allowed / np.maximum(outs, 1)
    figures |= {"average": real["hits"] / real["at bats"], "strikeouts on a 2": figures["strikeouts"]}
    # A season with no ace is given the usual gap.
    figures |= {"ace": ace / second_line or 0.45, "first line": first_line / second_line}
    return batters / batters.sum(), outs / outs.sum(), defenses / defenses.sum(axis=1, keepdims=True), figures


def solve_many(payoffs, rows, columns):
    """zero_sum.solve for a stack of games, with the games on the last axis. It gives both sides' mixes."""
    height, width, count = payoffs.shape
    tableau = np.zeros((height + 1, width + 1, count), np.float32)
    tableau[:-1, :-1], tableau[:-1, -1], tableau[-1, :-1] = (payoffs + 2) * rows[:, None], 1, -1.0 * columns
    free = np.tile(np.arange(width), (count, 1))
    basic = np.tile(np.arange(width, width + height), (count, 1))
    costs, values, games = np.zeros((count, width + 1)), np.zeros((count, height)), np.arange(count)
    for pivots_left in reversed(range(20)):
        going = (tableau[-1, :-1].min(axis=0) < -1e-5) & (pivots_left > 0)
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
    duals, primals = np.zeros((2, count, width + height))
    np.put_along_axis(duals, free, costs[:, :-1] / costs[:, -1:], axis=1)
    np.put_along_axis(primals, basic, values / costs[:, -1:], axis=1)
    return duals[:, width:], primals[:, :width]


class Judge:
    """Weighs a stack of charts. The axes are n chart, y year, g grade, w power, b band, k situation,
    r result, s swing, p pitch, q quality of defense and c count.
    """

    def __init__(self, years):
        counts = result_counts()
        self.names, by_quality = list(counts), np.stack(list(counts.values()), axis=-1)
        batters, self.grades, defenses, real = zip(*map(read_season, years), strict=True)
        self.real = {name: np.array([season[name] for season in real]) for name in GOALS}
        sections = [RULESET.charts["defense"].cells.get(("section", result)) for result in RESULTS]
        defenses = np.array(defenses)[:, [UNITS.index(cell.text) if cell else 0 for cell in sections]]
        self.counts = np.einsum("ywb,yrq,qwkrc->wbkryc", batters, defenses, by_quality)
        guessed_as = [[LIKE_POWER[power] == guessed for power in POWERS] for guessed in GUESSED]
        self.guessed_counts = np.tensordot(guessed_as, self.counts, 1)
        usual = {name: count[QUALITIES.index("average")] for name, count in counts.items()}
        self.hits, self.at_bats = usual["hits"][0].sum(axis=0), usual["at-bats"][0].sum(axis=0)
        self.shares = np.array([sum(kind.values()) for kind in SITUATIONS]) / 100
        self.payoffs = np.array([[payoffs(power, kind) for kind in SITUATIONS] for power in POWERS])
        self.decks = np.array([[deck.count(pitch) for pitch in PITCHES] for deck in DECKS.values()])
        pitchouts = np.array([[deck.count(chart_forms.PITCHOUT)] for deck in DECKS.values()])
        results = np.array([[cell == result for result in RESULTS] for cell in PITCHOUTS])
        self.pitchouts = np.einsum("gk,sr->gksr", pitchouts * (np.arange(len(SITUATIONS)) != EMPTY), results)

    def guessing(self, grids):
        """The shares of the results, swings and pitches when both sides guess as well as they can."""
        shape = (len(grids), len(GRADES), len(GUESSED), len(BANDS), len(SITUATIONS))
        chart, grade, power, band, kind = np.indices(shape).reshape(len(shape), -1)
        worths = np.float32(self.payoffs[[POWERS.index(guessed) for guessed in GUESSED]])
        games = worths[:, :, grids][power, kind, chart].transpose(1, 2, 0)
        swings, pitches = solve_many(games, OPEN_SWINGS[band].T, OPEN_PITCHES[grade].T)
        met = (swings[:, :, None] * pitches[:, None]).reshape(len(grids), -1, grids[0].size)
        results = met @ np.eye(len(RESULTS))[grids.reshape(len(grids), -1)]
        return (shares.reshape(*shape, -1) for shares in (results, swings, pitches))

    def solitaire(self, grids):
        """The shares of the results when every batter calls his best swing against the deck."""
        cards_held = np.einsum("gp,nspr->ngsr", self.decks, np.eye(len(RESULTS))[grids])
        results = cards_held[:, :, None] + self.pitchouts
        results /= results.sum(axis=-1, keepdims=True)
        second_balls = results[..., PASSED_BALL] ** 2
        results[..., WALK] += second_balls
        results[..., PASSED_BALL] -= second_balls
        gains = (results @ self.payoffs.transpose(1, 2, 0)).transpose(0, 1, 4, 2, 3).round(8)
        best = np.stack([gains[..., :most].argmax(axis=-1) for most in BANDS], axis=3)
        chart, grade, _, _, kind = np.indices(best.shape, sparse=True)
        return results[chart, grade, kind, best]

    def figures(self, results, counts):
        """For a team's game, by chart and year. Runs are also given for each grade alone."""
        each = dict(zip(self.names, np.moveaxis(np.tensordot(results, counts, 4), -1, 0), strict=True))
        at_bats = OUTS_A_GAME / np.maximum(each["outs"], 0.1)
        game = {name: at_bats * count for name, count in each.items()}
        # The gains are those of a usual inning. Runs grow as their square, as runners also drive runners in.
        usual = OUTS_A_GAME / 3 * runs_to_come("---", 0)
        runs = game["runs"] = usual * np.maximum(1 + game["gain"] / usual / 2, 0.1) ** 2
        game["double plays"] *= FORCES_A_RUNNER * game["on first"] / at_bats / self.shares[FORCE_ON]
        game["passed balls"] *= MEN_ON_A_RUNNER * (at_bats - OUTS_A_GAME) / at_bats / (1 - self.shares[EMPTY])
        game |= {name: game[name] * times for name, times in IN_REPLAYS.items()}
        found = {name: np.einsum("ngy,yg->ny", count, self.grades) for name, count in game.items()}
        ace, first_line, second_line = np.moveaxis(game["runs"], 1, 0)
        found |= {"ace": ace / second_line, "first line": first_line / second_line}
        return found | {"average": found["hits"] / found["at-bats"], "runs by grade": runs}

    def misfit(self, grids):
        """A sum of squared errors, each divided by how much of it may be borne."""

        def total(errors):
            return (errors**2).reshape(len(grids), -1).sum(axis=1)

        def short_of(least, found, scale):
            return total(np.maximum(least - found, 0) / scale)

        results, swings, pitches = self.guessing(grids)
        found = self.figures(results, self.guessed_counts)
        cost = sum(total(WEIGHTS * (found[name] / self.real[name] - 1) / GOALS[name]) for name in GOALS)
        # In solitaire no grade is beaten badly, and a better one does no worse.
        alone = self.figures(self.solitaire(grids), self.counts)["runs by grade"]
        cost += short_of(0, WEIGHTS * np.diff(alone, axis=1), 0.4)
        cost += short_of(0, WEIGHTS * (MOST_IN_SOLITAIRE - alone), 0.2)
        # Each band hits near its own average, better hitters get more, and better pitchers allow less.
        usual = np.einsum("ngwbkr,k->ngbr", results, self.shares)
        averages = usual @ self.hits / (usual @ self.at_bats + 1e-6)
        cost += total((averages - AVERAGES) / np.array([[0.025], [0.018], [0.011]]))
        gains = usual @ self.payoffs[POWERS.index(1), EMPTY] / len(GUESSED)
        cost += sum(short_of(0.006, np.diff(gains, axis=axis), 0.004) for axis in (2, 1))
        # No swing or pitch is useless.
        cost += short_of(0.1, swings.max(axis=(1, 2, 3, 4)), 0.04)
        cost += short_of(0.06, pitches[:, 0].mean(axis=(1, 2, 3)), 0.03)
        # The weakest hitter can punish any pitch, and a pitcher down to E and F can get anyone out.
        cost += 10 * (~np.isin(grids[:, :4], (SINGLE, WALK, LONG_BELT)).any(axis=1)).sum(axis=1)
        cost += 20 * (grids[:, :, 4:] % 2 == 0).all(axis=2).sum(axis=1)
        # Passed balls would multiply once a pitcher had lost all but D, E and F.
        cost += 10 * (grids[:, :, 3:] == PASSED_BALL).sum(axis=(1, 2))
        # As the book says: 10s under C, and more hits, long belts and long flies in the higher swings.
        cost += short_of(2, (grids[:, :, PITCHES.index("C")] == FLY).sum(axis=1), 0.4)
        for wanted in ((SINGLE, LONG_BELT), (LONG_BELT,), (FLY,)):
            per_swing = np.isin(grids, wanted).sum(axis=2)
            cost += short_of(1, per_swing[:, 6:].sum(axis=1) - per_swing[:, :6].sum(axis=1), 0.3)
        return cost


def changed(grids, chance):
    """Each with one new cell, or with two swapped: in a row, in a column or anywhere."""
    grids, (count, height, width) = grids.copy(), grids.shape
    each, move = np.arange(count), chance.integers(4, size=count)
    swing, other_swing = chance.integers(height, size=(2, count))
    pitch, other_pitch = chance.integers(width, size=(2, count))
    other = each, np.where(move < 2, swing, other_swing), np.where(move % 2, other_pitch, pitch)
    taken = np.where(move == 0, chance.integers(len(RESULTS), size=count), grids[other])
    grids[other] = grids[each, swing, pitch]
    grids[each, swing, pitch] = taken
    for place, result in FROM_THE_BOOK.items():
        grids[:, place[0], place[1]] = RESULTS.index(result)
    return grids


def anneal(judge, seed, steps):
    """Simulated annealing, in several chains. Now and then the worst start again from the best."""
    chance = np.random.default_rng(seed)
    outs = np.arange(1, len(RESULTS), 2)
    grids = changed(chance.choice([*outs, SINGLE], size=(CHAINS, len(ROWS), len(PITCHES))), chance)
    costs = judge.misfit(grids)
    for step, heat in enumerate(np.geomspace(30, 1, steps), 1):
        tried = changed(grids, chance)
        theirs = judge.misfit(tried)
        kept = theirs < costs + heat * chance.exponential(size=CHAINS)
        grids[kept], costs[kept] = tried[kept], theirs[kept]
        if step % RESTART_EVERY == 0:
            ranked, few = costs.round(6).argsort(kind="stable"), CHAINS // 6
            grids[ranked[-few:]], costs[ranked[-few:]] = grids[ranked[:few]], costs[ranked[:few]]
    return grids[costs.round(6).argmin()]


def report(judge, grid):
    grids = grid[None]
    results, *_ = judge.guessing(grids)
    found = judge.figures(results, judge.guessed_counts)
    print(f"misfit {judge.misfit(grids)[0]:.1f}\n{'expected / real':17}", *(f"{year:>11}" for year in YEARS))
    for name in GOALS:
        pairs = zip(found[name][0], judge.real[name], strict=True)
        print(f"{name:17}", *(f"{ours:5.3f}/{real:5.3f}" for ours, real in pairs))
    alone = judge.figures(judge.solitaire(grids), judge.counts)["runs by grade"][0]
    for grade, by_year in zip(GRADES, alone, strict=True):
        print(f"{'solo ' + grade:17}", *(f"{runs:11.2f}" for runs in by_year))
    usual = np.einsum("ngwbkr,k->bgr", results, judge.shares)
    print("Batting averages against an ace, the first line and the second:")
    for most, averages in zip(BANDS, usual @ judge.hits / (usual @ judge.at_bats), strict=True):
        print(f"swings 1-{most:<2}", *(f"{average:.3f}" for average in averages))


def write(grid):
    rows = zip(ROWS, grid + 1, PITCHOUTS, strict=True)
    heading = CHART.read_text().partition("rows:")[0]
    lines = (f"  {name}: [{', '.join(map(str, row))}, {pitchout}]\n" for name, row, pitchout in rows)
    CHART.write_text(f"{heading}rows:\n{''.join(lines)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true", help="search, and write the chart into the package")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--steps", type=int, default=STEPS)
    arguments, judge, chart = parser.parse_args(), Judge(YEARS), RULESET.charts["offense"]
    grid = np.array([[RESULTS.index(chart.cell(pitch, row).text) for pitch in PITCHES] for row in ROWS])
    if arguments.fit:
        grid = anneal(judge, arguments.seed, arguments.steps)
        write(grid)
    report(judge, grid)


if __name__ == "__main__":
    main()
