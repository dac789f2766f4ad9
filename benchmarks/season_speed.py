"""Times a whole season's `pressbox sim --json` by the wall clock, on one core and on two.

The goals are 1.7 times as fast on two, and there 2.5 times the games a second that chadwickpy's cwevent
reads from the files in --events. The exit status is 1 if one is missed, or if the two play different games.
It needs Linux, and a machine with nothing else to do.
"""

import argparse
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

SCALING, AGAINST_CWEVENT = 1.7, 2.5
GAMES = ("baseball-classics", "statis-pro", "strat-o-matic")
EVENTS = Path(__file__).parents[2] / "shared/baseball/retrosheet/2023"
PRESSBOX, CWEVENT = (str(Path(sys.executable).with_name(name)) for name in ("pressbox", "cwevent"))


def timed(command: Sequence[str], cores: Sequence[int], folder: Path | None = None) -> tuple[float, bytes]:
    """The seconds that it takes on those cores, and what it prints."""
    os.sched_setaffinity(0, cores)
    started = time.perf_counter()
    done = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True)
    return time.perf_counter() - started, done.stdout


def cwevent_speed(folder: Path, cores: Sequence[int]) -> float:
    """The files are read five times over, so that starting up hardly counts."""
    files = sorted(folder.glob("*.EV?")) * 5
    if not files:
        raise SystemExit(f"{folder} has no event files. Name a folder that has with --events.")
    games = sum(line.startswith(b"id,") for path in files for line in path.read_bytes().splitlines())
    command = [CWEVENT, "-Q", "-y", files[0].name[:4], *(path.name for path in files)]
    return games / timed(command, cores, folder)[0]


def run(game: str, year: int, cores: Sequence[int], arguments: argparse.Namespace) -> bool:
    command = [PRESSBOX, "sim", "--ruleset", game, "--season", str(year), "--seed", "1", "--json"]
    rounds = [
        (timed(command, cores[:1]), timed(command, cores), cwevent_speed(arguments.events, cores[:1]))
        for _ in range(arguments.runs)
    ]
    alone, shared, yardsticks = zip(*rounds, strict=True)
    printed = {output for _, output in (*alone, *shared)}
    games = alone[0][1].count(b"\n")
    one, two = (median(seconds for seconds, _ in runs) for runs in (alone, shared))
    scaling, yardstick = one / two, median(yardsticks)
    against = games / two / yardstick
    cells = [
        (f"{games / one:.0f}", True),
        (f"{games / two:.0f}", True),
        (f"{scaling:.2f}x", scaling >= SCALING),
        (f"{against:.2f}x of {yardstick:.0f}", against >= AGAINST_CWEVENT),
        ("yes" if len(printed) == 1 else "no", len(printed) == 1),
    ]
    texts = (text if met else f"**{text}**" for text, met in cells)
    print(f"| {game} | {year} | {' | '.join(texts)} |", flush=True)
    return all(met for _, met in cells)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--ruleset", action="append")
    parser.add_argument("--seasons", type=int, nargs="+", default=[1927, 1983, 2017])
    parser.add_argument("--runs", type=int, default=3, help="of each command; the median counts")
    parser.add_argument("--events", type=Path, default=EVENTS)
    arguments = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))[:2]
    if len(cores) < 2:
        raise SystemExit("It needs two cores.")
    print("| Game | Season | Games a second on one core | On two | Gain | Against cwevent | Same games |")
    games = arguments.ruleset or GAMES
    met = [run(game, year, cores, arguments) for game in games for year in arguments.seasons]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
