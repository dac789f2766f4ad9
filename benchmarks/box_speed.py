#!/usr/bin/env python3
"""Time `pressbox box --json` against chadwickpy's `cwdaily`, and at ten times the size.

    benchmarks/box_speed.py 2023ANA.EVA

Times are the CPU time of the whole process, start-up included: the median of runs taken in turn.
"""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TOOLS = Path(sys.executable).parent
GROWTH = 10


def measure(command: list[str], folder: Path) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    # Both programs run from compiled bytecode, as they do once installed.
    environment = os.environ | {
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
    }
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise SystemExit(f"{' '.join(command)} exited with {process.returncode}.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("events", type=Path, help="an event file, with its TEAM and roster files beside it")
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    name = arguments.events.name
    commands = {
        "pressbox box": [str(TOOLS / "pressbox"), "box", "--json", name],
        "cwdaily": [str(TOOLS / "cwdaily"), "-Q", "-y", name[:4], name],
        f"pressbox box, {GROWTH} times the games": [str(TOOLS / "pressbox"), "box", "--json", f"long-{name}"],
    }
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        for path in filter(Path.is_file, arguments.events.parent.iterdir()):
            shutil.copyfile(path, folder / path.name)
        (folder / f"long-{name}").write_bytes(arguments.events.read_bytes() * GROWTH)
        for command in list(commands.values())[:2]:
            measure(command, folder)
        rounds = [[measure(command, folder) for command in commands.values()] for _ in range(arguments.runs)]
    medians = [
        [statistics.median(figures) for figures in zip(*runs, strict=True)]
        for runs in zip(*rounds, strict=True)
    ]
    for label, (seconds, megabytes) in zip(commands, medians, strict=True):
        print(f"{label:36} {seconds:6.2f} s {megabytes:5.0f} MB")
    ours, theirs, long = medians
    if ours[0] > theirs[0]:
        raise SystemExit("pressbox box is slower than cwdaily.")
    if long[0] > 1.2 * GROWTH * ours[0] or long[1] > GROWTH * ours[1]:
        raise SystemExit("Time or memory grows faster than the file.")


if __name__ == "__main__":
    main()
