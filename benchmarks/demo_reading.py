"""How many of the demonstration's throws are read rightly at the first try.

    python -m benchmarks.demo_reading [--throws N] [--seed N]

Each game is played for N throws, or for one whole game if it seldom throws dice.
"""

import argparse
import time
from collections import Counter
from contextlib import closing
from itertools import count

import cv2

from pressbox.demo.demonstration import Demonstration, demonstrated
from pressbox_rules.table.asks import Rolled
from pressbox_rules.table.ruleset import Ruleset

SELDOM = 30  # throws in a game
VERDICTS = ("right", "thrown again", "wrong")


def verdict(demo: Demonstration) -> str:
    if demo.misses:
        return "thrown again"
    answer = demo.session.game.steps[-1].answer
    assert isinstance(answer, Rolled)
    return "right" if list(answer.faces) == demo.thrown else "wrong"


def tally(ruleset: Ruleset, throws: int, first_seed: int) -> Counter[str]:
    verdicts: Counter[str] = Counter()
    for seed in count(first_seed):
        with closing(Demonstration(ruleset, seed, watched=False)) as demo:
            while not demo.session.state.over and verdicts.total() < throws:
                demo.move()
                if demo.throwing:
                    demo.finish_throw()
                    verdicts[verdict(demo)] += 1
        if not SELDOM < verdicts.total() < throws:
            break
    return verdicts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--throws", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    cv2.setNumThreads(1)
    every: Counter[str] = Counter()
    for ruleset in demonstrated():
        began = time.process_time()
        verdicts = tally(ruleset, asked.throws, asked.seed)
        counts = ", ".join(f"{verdicts[name]} {name}" for name in VERDICTS)
        print(f"{ruleset.name}: {counts}; {time.process_time() - began:.1f} s of CPU", flush=True)
        every += verdicts
    print(f"All: {every['right']} of {every.total()} right ({every['right'] / every.total():.1%})")


if __name__ == "__main__":
    main()
