#!/usr/bin/env python3
"""Write Statis-Pro's house clutch-defence chart, from the one row that the book prints."""

from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS

INFIELD, OUTFIELD = ("P", "1B", "2B", "3B", "SS"), ("LF", "CF", "RF")
# The numbers that a CD4 first baseman has for two out, one out and a single. The rest are doubles.
BOOKS_GRADE, TWO_OUT, ONE_OUT, SINGLE = 4, 32, 16, 12
MORE_TWO_OUT, FEWER_SINGLES = 8, 6  # for each grade better


def row(position: str, grade: int) -> str:
    better = grade - BOOKS_GRADE
    two_out = TWO_OUT + better * MORE_TWO_OUT
    outs = two_out + ONE_OUT
    if position in OUTFIELD:  # he makes as many plays, but seldom doubles a runner off
        two_out //= 4
    ends = (two_out, outs, outs + SINGLE - better * FEWER_SINGLES)
    return f"  {position} CD{grade}: [{', '.join(f'to {NUMBERS[end - 1]}' for end in ends)}]"


def main() -> None:
    path = RULESET.folder / "charts" / "clutch-defence.yaml"
    heading, _, _ = path.read_text().partition("\nrows:\n")
    rows = [row(position, grade) for position in INFIELD + OUTFIELD for grade in range(1, 6)]
    path.write_text("\n".join([heading, "rows:", *rows]) + "\n")


if __name__ == "__main__":
    main()
