"""The headings of box-score columns, and the fields of the lines that fill them."""

from collections.abc import Sequence

BATTING = {
    "AB": "at_bats",
    "R": "runs",
    "H": "hits",
    "2B": "doubles",
    "3B": "triples",
    "HR": "home_runs",
    "RBI": "rbi",
    "BB": "walks",
    "SO": "strikeouts",
    "SB": "stolen_bases",
    "CS": "caught_stealing",
    "PA": "plate_appearances",
    "HBP": "hit_by_pitch",
    "SH": "sacrifice_hits",
    "SF": "sacrifice_flies",
    "GIDP": "double_plays",
    "IBB": "intentional_walks",
}
PITCHING = {
    "outs": "outs",
    "H": "hits",
    "R": "runs",
    "ER": "earned_runs",
    "BB": "walks",
    "SO": "strikeouts",
    "HR": "home_runs",
    "GS": "starter",
    "BF": "batters_faced",
    "IBB": "intentional_walks",
    "HBP": "hit_batters",
    "WP": "wild_pitches",
    "BK": "balks",
    "IR": "inherited",
    "IRS": "inherited_scored",
}
FIELDING = {
    "PO": "putouts",
    "A": "assists",
    "E": "errors",
    "DP": "double_plays",
    "TP": "triple_plays",
    "PB": "passed_balls",
}
# The headings of a newspaper's box score.
BOX_BATTING = ("AB", "R", "H", "RBI", "BB", "SO")
BOX_PITCHING = ("H", "R", "ER", "BB", "SO", "HR")


def counts(line: object, columns: dict[str, str]) -> dict[str, int]:
    """A line's figures by heading. A flag, such as GS, is 0 or 1."""
    return {heading: int(getattr(line, field)) for heading, field in columns.items()}


def totals(lines: Sequence[object], columns: dict[str, str], shown: Sequence[str]) -> list[int]:
    """The sum over these lines under each heading that is shown."""
    return [sum(getattr(line, columns[heading]) for line in lines) for heading in shown]
