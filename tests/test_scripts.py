"""The scripts and benchmarks are run seldom, so a change to the product could break them unseen."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
NEED_MORE_PACKAGES = {"make_majors"}


def python(*arguments):
    folders = (ROOT / name for name in ("", "vision", "scripts", "benchmarks"))
    path = os.pathsep.join([*map(str, folders), os.environ.get("PYTHONPATH", "")])
    done = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, env=os.environ | {"PYTHONPATH": path}
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_script_and_benchmark_can_be_imported():
    names = {path.stem for folder in ("scripts", "benchmarks") for path in (ROOT / folder).glob("*.py")}
    assert python("-c", f"import {', '.join(sorted(names - NEED_MORE_PACKAGES))}; print('done')") == "done\n"


def test_the_sample_teams_can_be_measured():
    printed = python(ROOT / "scripts/measure_sample_teams.py", "strat-o-matic", "--games", "2")
    assert printed.count("Batting average") == 2
