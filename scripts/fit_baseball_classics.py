#!/usr/bin/env python3
"""Measure Baseball Classics' house charts and cards.

scripts/fit_baseball_classics.py [GAMES]       the figures in docs/baseball-classics.md
scripts/fit_baseball_classics.py runs [GAMES]  RUNS_FOR in outs.py, from that many games of every sixth season
"""

import sys
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np

from pressbox.season.sim.games import Replay
from pressbox.teams import majors
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event, Fact, Play
from pressbox_rules.baseball.scoring.credits import has, is_at_bat
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.cardmaker import outs
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.chances import chance, rows_saying
from pressbox_rules.games.baseball_classics.rules.options import EXTRA_BASES, PLAY_ACTION, TEAM_FIELDING
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.cards import Club
from pressbox_rules.table.parts.scout import RUNS
from pressbox_rules.table.ruleset import LEVELS
from pressbox_rules.table.table import Table

SHARES: dict[str, list[tuple[str, ...]]] = {
    "running": [("safe",)],
    "stealing": [("any base", "second or third", "second"), ("any base", "second or third"), ("any base",)],
    "bunting": [
        ("any bunt", "sacrifice"),
        ("any bunt", "suicide squeeze"),
        ("groundout", "popout", "double play"),
    ],
    "errors": [("error",)],
    "error-bases": [("1 base",)],
    "injuries": [("stays in",)],
}
RARE = (Event.HIT_BY_PITCH, Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK, Event.INTERFERENCE)
# Not the seasons of benchmarks/replay.py, which are kept as a check.
FITTED_SEASONS = range(1904, 2026, 6)


def count(games: Iterable[Sequence[Fact]]) -> Counter[str]:
    sums: Counter[str] = Counter()
    for facts in games:
        sums["games"] += 1
        for play, times in Counter(fact for fact in facts if isinstance(fact, Play)).items():
            counts: dict[str, int] = {
                **{event: has(play, event) for event in RARE},
                play.event: 1,
                "runs": play.runs,
                "errors": len(play.misplays),
                "hits": play.event in HIT_BASES,
                "at_bats": is_at_bat(play),
                "batters": play.event in PLATE_APPEARANCES,
                "injuries": play.note.startswith("Injury"),
                "ejections": "jected" in play.note,
            }
            sums.update({key: times * number for key, number in counts.items() if number})
    return sums


def replay(year: int, games: int, rules: frozenset[str]) -> tuple[Replay, Counter[str]]:
    season = Replay.of_season(RULESET, year, games / 80 / len(majors.team_ids(year)))
    return season, count(game.facts for game in season.play(Simulator(RULESET, rules, year)))


def fit_runs(games: int) -> None:
    """Each season's runs, less its luck with hits and walks and its thrift, against what they are made of."""
    plunked, makings, scored = card_odds.hit_by_pitch(RULESET.charts), [], []
    for year in FITTED_SEASONS:
        season, sums = replay(year, games, RULESET.level("advanced"))
        leagues = [one.season.league for one in season.entrants.values() if one.season]
        luck = RUNS["walk"] * (sums["walk"] + sums["intentional_walk"])
        luck += sum(RUNS[event] * sums[event] for event in HIT_BASES)
        for line in (league.batting for league in leagues):
            hits = zip(HIT_BASES, (line.singles, line.doubles, line.triples, line.home_runs), strict=True)
            due = sum(RUNS[event] * made for event, made in hits) * sums["at_bats"] / line.at_bats
            luck -= (due + RUNS["walk"] * line.walks * sums["batters"] / line.plate_appearances) / len(
                leagues
            )
        runs = (sums["runs"] - luck) / sums["games"] / 2
        real = np.mean([league.batting.runs / league.team_games for league in leagues])
        thrift = np.mean([outs.thrift(league, plunked) for league in leagues])
        print(f"{year}: {runs:.2f} runs for {real:.2f}, at a thrift of {thrift:+.2f}", flush=True)
        makings.append(np.mean([outs.makings(league, plunked) for league in leagues], axis=0))
        scored.append(runs / (1 + outs.THRIFT_IS_WORTH * thrift))
    fitted = np.linalg.lstsq(np.array(makings), np.array(scored), rcond=None)[0]
    print(f"RUNS_FOR = {fitted.round(3)}, missing by {np.std(makings @ fitted / scored):.1%}")


def play(clubs: Sequence[Club], level: str, games: int) -> Counter[str]:
    (away, home), simulator = clubs, Simulator(RULESET, RULESET.level(level), 1)
    return count(
        simulator.play(Setup((away.team, home.team)), (away.cards, home.cards)) for _ in range(games)
    )


def report(name: str, sums: Counter[str]) -> None:
    games = sums["games"]
    each = ", ".join(
        f"{key} {sums[key] / games / 2:.2f}" for key in ("runs", "errors", "injuries", "ejections")
    )
    print(f"{name}: average {sums['hits'] / sums['at_bats']:.3f}; a team-game: {each}")
    if rare := [f"{event} {sums[event] / sums['batters']:.4f}" for event in RARE if sums[event]]:
        print("  a plate appearance:", ", ".join(rare))


def main(games: int) -> None:
    table = Table(Recorded(), ({}, {}), RULESET.charts)
    for chart, groups in SHARES.items():
        for words in groups:
            columns = RULESET.chart_forms[chart].columns
            shares = (f"{c} {float(chance(rows_saying(table, chart, c, words) or ())):.0%}" for c in columns)
            print(f"{chart} ({', '.join(words)}): {', '.join(shares)}")
    samples = sample_clubs(RULESET)
    for level in LEVELS:
        report(f"Sample teams, {level}", play(samples, level, games))
    stand_ins = [
        Club(club.team, {player.id: RULESET.stand_in(player, RULESET.charts) for player in club.team.players})
        for club in samples
    ]
    report("Stand-in cards, basic", play(stand_ins, "basic", games))
    added = (EXTRA_BASES, TEAM_FIELDING, PLAY_ACTION)
    for number in range(len(added) + 1):
        report(f"1983, basic with {added[:number]}", replay(1983, games, frozenset(added[:number]))[1])


if __name__ == "__main__":
    if sys.argv[1:2] == ["runs"]:
        fit_runs(int(sys.argv[2]) if sys.argv[2:] else 400)
    else:
        main(int(sys.argv[1]) if sys.argv[1:] else 1000)
