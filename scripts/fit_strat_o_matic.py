#!/usr/bin/env python3
"""Write Strat-O-Matic's house X charts."""

from itertools import cycle, islice
from typing import NamedTuple

from pressbox_rules.games.strat_o_matic import RULESET

FACES, RATINGS = 20, range(1, 6)
# Faces of the d20 for each rating. A 3 errs on a tenth of 30 chances in 216: 1983's rate of reaching so.
HITS, ERRORS = {1: 0, 2: 2, 3: 4, 4: 4, 5: 4}, {1: 1, 2: 1, 3: 2, 4: 4, 5: 7}
# The worst out takes as many faces as the rating. The best takes this share of the other outs.
BEST_OUTS, FEWER_A_RATING = 0.9, 0.15


class Results(NamedTuple):
    """Hits and errors are dealt in turn. The outs run from the fielder's worst to his best."""

    hits: tuple[str, ...]
    errors: tuple[str, ...]
    outs: tuple[str, str, str]


ONE, TWO, THREE = "one-base error", "two-base error", "three-base error"
CATCHER = Results(("passed ball", "SINGLE*"), (ONE, TWO, ONE), ("groundball C", "popout", "foulout"))
INFIELDER = Results(
    ("SINGLE*", "SINGLE**"), (ONE, TWO, ONE), ("groundball C", "groundball B", "groundball A")
)
OUTFIELDER = Results(
    ("DOUBLE**", "SINGLE**", "DOUBLE***", "TRIPLE"),
    (TWO, ONE, THREE, ONE),
    ("flyball A", "flyball B", "flyball C"),
)
FIELDERS = {"c": CATCHER} | dict.fromkeys(("p", "1b", "2b", "3b", "ss"), INFIELDER)
FIELDERS |= dict.fromkeys(("lf", "cf", "rf"), OUTFIELDER)


def column(results: Results, rating: int) -> list[str]:
    """Hits at the low numbers, then errors, then outs."""
    faces = sorted(islice(cycle(results.hits), HITS[rating]), key=results.hits.index)
    faces += islice(cycle(results.errors), ERRORS[rating])
    worst, middling, best = results.outs
    faces += [worst] * rating
    left = FACES - len(faces)
    of_the_best = round(left * (BEST_OUTS - FEWER_A_RATING * rating))
    return faces + [middling] * (left - of_the_best) + [best] * of_the_best


def main() -> None:
    for position, results in FIELDERS.items():
        path = RULESET.folder / "charts" / f"x-{position}.yaml"
        heading, _, _ = path.read_text().partition("\nrows:\n")
        by_face = zip(*(column(results, rating) for rating in RATINGS), strict=True)
        rows = [f"  {face}: [{', '.join(cells)}]" for face, cells in enumerate(by_face, 1)]
        path.write_text("\n".join([heading, "rows:", *rows]) + "\n")


if __name__ == "__main__":
    main()
