"""The headings of box-score columns, and the fields of the lines that fill them."""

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


def counts(line: object, columns: dict[str, str]) -> dict[str, int]:
    return {heading: +getattr(line, field) for heading, field in columns.items()}  # + makes a flag 0 or 1
