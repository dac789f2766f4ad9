"""Replays seasons at the advanced level, and compares them with the real ones and with the goals.

Speed is in games a CPU second in one process, with each game's box score written as JSON; its goals are
season_speed.py's. The exit status is 1 if a goal is missed.
"""

import argparse
import cProfile
import pstats
import resource
import sys
import time

from pressbox.output.reports.box_json import box_json
from pressbox.season.sim.games import Replay
from pressbox.season.sim.totals import Totals, real_rates
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.ruleset import Ruleset

FINE = {"Batting average": 2, "Walks %": 4, "Strikeouts %": 4, "Runs a game": 5, "Home runs %": 7}
COARSE = {"Batting average": 5, "Runs a game": 12}
COARSE_GAMES = ("baseball-strategy", "championship-baseball")
REGULAR = 2.5  # plate appearances for each of his team's games


def regulars_within(ruleset: Ruleset, replay: Replay, step: int) -> tuple[int, int]:
    """Those whose exact odds against their league's pitchers, by batters faced, are within .010, and all."""
    maker, close, regulars = ruleset.card_maker, 0, 0
    everyone = [
        (season, record, (record.player, entrant.club.cards[record.player.id]))
        for entrant in replay.entrants.values()
        if (season := entrant.season)
        for record in season.records
    ]
    batters = [one for one in everyone if one[1].batting.plate_appearances >= REGULAR * one[0].games]
    for season, record, batter in batters[::step]:
        faced = [
            (other.pitching.batters, pitcher)
            for its, other, pitcher in everyone
            if other.pitching and other.pitching.batters and its.league.id == season.league.id
        ]
        reached = sum(count * maker.on_base(batter, pitcher, ruleset.charts) for count, pitcher in faced)
        close += abs(reached / sum(count for count, _ in faced) - record.batting.on_base) <= 0.010
        regulars += 1
    return close, regulars


def run(ruleset: Ruleset, year: int, arguments: argparse.Namespace) -> bool:
    started = time.process_time()
    replay, totals = Replay.of_season(ruleset, year, arguments.share), Totals()
    for game in replay.play(Simulator(ruleset, ruleset.level("advanced"), arguments.seed)):
        box_json(game.id, game.box)
        totals.add(game.names, game.box)
    speed = replay.games / (time.process_time() - started)
    goals = COARSE if ruleset.id in COARSE_GAMES else FINE
    real, replayed = real_rates(one.season for one in replay.entrants.values() if one.season), totals.rates()
    cells, met = [], True
    for name in real if arguments.all else FINE:
        ours, theirs = replayed[name] or 0, real[name]
        off = 100 * (ours / theirs - 1) if theirs else 0
        missed = abs(off) > goals.get(name, float("inf"))
        met &= not missed
        cells.append((f"{name} {ours:.3f} / {theirs or 0:.3f} " * arguments.all + f"{off:+.1f}%", missed))
    if goals is FINE and not arguments.no_odds:
        close, regulars = regulars_within(ruleset, replay, round(1 / arguments.share))
        met &= close >= 0.95 * regulars
        cells.append((f"{close}/{regulars}", close < 0.95 * regulars))
    else:
        cells.append(("", False))
    cells.append((f"{speed:.0f}", False))
    cells.append((f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB", False))
    texts = [ruleset.name, str(year), *(f"**{text}**" if missed else text for text, missed in cells)]
    print("\n  ".join(texts) if arguments.all else f"| {' | '.join(texts)} |", flush=True)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--ruleset", action="append", choices=ruleset_ids())
    parser.add_argument("--seasons", type=int, nargs="+", default=[1927, 1968, 1983, 2017])
    parser.add_argument("--share", type=float, default=1, help="of each season's games, and of its regulars")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--all", action="store_true", help="every rate, replayed and real")
    parser.add_argument("--no-odds", action="store_true", help="leave out the regulars' exact odds")
    parser.add_argument("--profile", action="store_true")
    arguments = parser.parse_args()
    print(f"| Game | Season | {' | '.join(FINE)} | Regulars within .010 | Games a second | Peak memory |")
    profile = cProfile.Profile()
    if arguments.profile:
        profile.enable()
    rulesets = [find_ruleset(one) for one in arguments.ruleset or ruleset_ids()]
    met = [run(ruleset, year, arguments) for ruleset in rulesets for year in arguments.seasons]
    if arguments.profile:
        pstats.Stats(profile).strip_dirs().sort_stats("cumulative").print_stats(70)
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
