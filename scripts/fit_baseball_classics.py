#!/usr/bin/env python3
"""Fit RUNS_FOR, in Baseball Classics' cardmaker/outs.py, to replays of every sixth season."""

import argparse

import numpy as np

from pressbox.season.sim.games import Replay
from pressbox.season.sim.totals import Totals
from pressbox.teams import majors
from pressbox_rules.baseball.stats import Batting
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.cardmaker import outs
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.table.parts.scout import RUNS

SEASONS = range(1904, 2026, 6)  # not those of benchmarks/replay.py, which are kept as a check
HOME_GAMES = 80  # of one team in a season, roughly


def runs_earned(line: Batting, played: Batting) -> float:
    """What the line's rates of hits and walks are worth, over the turns at bat that were played."""
    hits = {
        "single": line.singles,
        "double": line.doubles,
        "triple": line.triples,
        "home_run": line.home_runs,
    }
    by_hits = sum(RUNS[hit] * count for hit, count in hits.items()) * played.at_bats / line.at_bats
    return by_hits + RUNS["walk"] * line.walks * played.plate_appearances / line.plate_appearances


def measure(year: int, games: int) -> tuple[np.ndarray, float]:
    """A season's makings, and the runs of a team-game less its luck with hits and walks and its thrift."""
    replay, totals = (
        Replay.of_season(RULESET, year, games / HOME_GAMES / len(majors.team_ids(year))),
        Totals(),
    )
    for game in replay.play(Simulator(RULESET, RULESET.level("advanced"), year)):
        totals.add(game.names, game.box)
    leagues = [one.season.league for one in replay.entrants.values() if one.season]
    played, plunked = totals.batting(), card_odds.hit_by_pitch(RULESET.charts)
    luck = runs_earned(played, played) - np.mean([runs_earned(league.batting, played) for league in leagues])
    runs = totals.rates()["Runs a game"] - luck / replay.games / 2
    real = np.mean([league.batting.runs / league.team_games for league in leagues])
    thrift = np.mean([outs.thrift(league, plunked) for league in leagues])
    print(f"{year}: {runs:.2f} runs for {real:.2f}, at a thrift of {thrift:+.2f}", flush=True)
    makings = np.mean([outs.makings(league, plunked) for league in leagues], axis=0)
    return makings, runs / (1 + outs.THRIFT_IS_WORTH * thrift)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400, help="of each season")
    games = parser.parse_args().games
    makings, scored = map(np.array, zip(*(measure(year, games) for year in SEASONS), strict=True))
    fitted = np.linalg.lstsq(makings, scored, rcond=None)[0]
    print(f"RUNS_FOR = {fitted.round(3)}, missing by {np.std(makings @ fitted / scored):.1%}")


if __name__ == "__main__":
    main()
