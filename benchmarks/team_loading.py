#!/usr/bin/env python3
"""Time loading one real team with its cards, in each ruleset, against parsing the whole data set.

    benchmarks/team_loading.py

Each figure is CPU time in a fresh process, after its imports and charts: the median over five teams. The
whole data set is every record in the bundle decoded, with no lineup or card made.
"""

import statistics
import subprocess
import sys
import time

from pressbox.teams import find
from pressbox.teams.majors import library
from pressbox_rules.games import find_ruleset, ruleset_ids

TEAMS = ("1906-CHN", "1927-NYA", "1968-DET", "1983-BAL", "2017-HOU")
GOAL = 0.1


def time_here(what: str, team: str) -> float:
    if what == "whole":
        start = time.process_time()
        teams = [library.stored(entry) for entry in library.bundled().entries.values()]
        assert len(teams) >= 2722
    else:
        ruleset = find_ruleset(what)
        assert ruleset.card_maker and ruleset.charts
        start = time.process_time()
        assert find.real_club(ruleset, team).cards
    return time.process_time() - start


def median(what: str) -> float:
    runs = (subprocess.check_output([sys.executable, __file__, what, team]) for team in TEAMS)
    return statistics.median(map(float, runs))


def main() -> int:
    whole, missed = median("whole"), False
    print(f"{'the whole data set':24}{whole * 1000:7.0f} ms")
    for ruleset in ruleset_ids():
        seconds = median(ruleset)
        missed |= seconds > GOAL * whole
        print(f"{ruleset:24}{seconds * 1000:7.0f} ms{seconds / whole:8.1%}")
    return int(missed)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(time_here(*sys.argv[1:]))
    else:
        sys.exit(main())
