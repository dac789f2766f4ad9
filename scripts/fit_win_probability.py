#!/usr/bin/env python3
"""Fit the win-probability model to Retrosheet event files, and measure it on files it has not seen.

    scripts/fit_win_probability.py EVENT-FILE... [--write]

Each play is a step from one base-out state to another. Chaining the steps gives the chance of each
number of further runs, far more steadily for a rare state than counting its innings would.
"""

import argparse
import json
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from pressbox.retrosheet import CREDIT, Refused, read_games
from pressbox_rules.baseball.scoring import chances
from pressbox_rules.baseball.scoring.book import Book, keep_book
from pressbox_rules.baseball.scoring.chances import Model, RunTable, situation
from pressbox_rules.baseball.teams import Side

MOST_RUNS = 15
BINS = 10
TABLE = Path(chances.__file__).with_name("runs_by_state.json")
Steps = Counter[tuple[str, str, int]]  # from, to ("" for the third out), runs


def steps_of(books: list[Book]) -> Steps:
    """Only from innings before the last, where no walk-off cuts a rally short."""
    steps: Steps = Counter()
    for book in books:
        for entry in (
            entry for half in book.halves if half.inning < book.state.setup.innings for entry in half.entries
        ):
            ended = entry.before.outs + entry.play.outs == 3
            steps[
                situation(entry.before),
                "" if ended else situation(book.states[entry.index + 1]),
                entry.play.runs,
            ] += 1
    return steps


def fit(steps: Steps) -> RunTable:
    totals: Counter[str] = Counter()
    for (state, _, _), count in steps.items():
        totals[state] += count
    if len(totals) < 24:
        raise SystemExit(f"These games have only {len(totals)} of the 24 base-out states. Give more.")
    none_more = np.eye(MOST_RUNS + 1)[0]
    table = dict.fromkeys(totals, none_more)
    for _ in range(60):  # more plays than any inning has had
        fresh = defaultdict(lambda: np.zeros(MOST_RUNS + 1))
        for (state, after, runs), count in steps.items():
            fresh[state][runs:] += count / totals[state] * table.get(after, none_more)[: MOST_RUNS + 1 - runs]
        table = dict(fresh)
    return {state: [round(float(p), 6) for p in table[state] / table[state].sum()] for state in sorted(table)}


def forecasts(model: Model, books: list[Book]) -> list[tuple[float, bool, bool]]:
    """Before each play of a decided game: the home team's chance, whether it won, whether it was batting."""
    return [
        (
            model.win_probability(entry.before),
            book.state.score[1] > book.state.score[0],
            half.side is Side.HOME,
        )
        for book in books
        if len(set(book.state.score)) == 2
        for half in book.halves
        for entry in half.entries
    ]


def report(title: str, chance: np.ndarray, won: np.ndarray) -> None:
    bins = np.minimum((chance * BINS).astype(int), BINS - 1)
    rows = [(chance[bins == i].mean(), won[bins == i].mean(), (bins == i).sum()) for i in range(BINS)]
    gap = sum(abs(said - was) * count for said, was, count in rows) / len(chance)
    print(f"{title}: Brier score {np.mean((chance - won) ** 2):.3f}, mean calibration gap {gap:.1%}")
    for said, was, count in rows:
        print(f"  said {said:5.1%}  won {was:5.1%}  ({count:,} plays)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--write", action="store_true", help="replace the table that Pressbox uses")
    arguments = parser.parse_args()
    books: dict[Path, list[Book]] = defaultdict(list)
    for path in arguments.files:
        for game in read_games(path):
            if isinstance(game, Refused):
                raise SystemExit(game.message)
            books[path].append(keep_book(game.setup, game.facts))
    steps = {path: steps_of(own) for path, own in books.items()}
    everything = sum(steps.values(), Counter())
    games = sum(map(len, books.values()))
    print(f"{games} games, {everything.total():,} plays fitted")
    if len(books) > 1:
        held_out = [
            row for path in books for row in forecasts(Model(fit(everything - steps[path])), books[path])
        ]
        chance, won, batting = np.array(held_out, dtype=float).T
        report(
            "Each file held out, for the team at bat", np.where(batting, chance, 1 - chance), won == batting
        )
        report("Each file held out, for the home team", chance, won)
    if arguments.write:
        rows = ",\n".join(
            f"  {json.dumps(state)}: {json.dumps(runs)}" for state, runs in fit(everything).items()
        )
        TABLE.write_text(
            f'{{"credit": {json.dumps(CREDIT)},\n "games": {games},\n "runs": {{\n{rows}\n}}}}\n'
        )


if __name__ == "__main__":
    main()
