"""Words for the figures that a team's files lack, and what stands in for them."""

from collections.abc import Iterator

from pressbox.teams.own_stats.columns import BATTING, PITCHING
from pressbox.teams.own_stats.rosters import Roster

# The figures that shape a card.
WANTED = {
    BATTING: {
        "AB": "at-bats",
        "H": "hits",
        "2B": "doubles",
        "3B": "triples",
        "HR": "home runs",
        "BB": "walks",
        "SO": "strikeouts",
        "HBP": "times hit by a pitch",
        "SB": "steals",
    },
    PITCHING: {
        "G": "games",
        "GS": "starts",
        "H": "hits",
        "ER": "earned runs",
        "HR": "home runs",
        "BB": "walks",
        "SO": "strikeouts",
    },
}
TAKEN_AS_NONE = ("HBP", "SB")
WHOSE = {BATTING: "batters'", PITCHING: "pitchers'"}


def estimates(roster: Roster) -> Iterator[str]:
    rows = [row for person in roster.people for row in person.rows]
    for kind, wanted in WANTED.items():
        if kind not in roster.columns:
            continue
        lacking = [name for name in wanted if name not in roster.columns[kind]]
        counted = {name for row in rows if row.kind == kind for name in row.counts}
        unknown = [name for name in lacking if name not in counted]
        ways = {
            "worked out from other columns": [name for name in lacking if name in counted],
            "filled in at usual rates": [name for name in unknown if name not in TAKEN_AS_NONE],
            "taken as none": [name for name in unknown if name in TAKEN_AS_NONE],
        }
        for way, names in ways.items():
            if names:
                yield f"{WHOSE[kind]} figures {way}: {', '.join(wanted[name] for name in names)}."
    if BATTING in roster.columns and not any(row.places for row in rows if row.kind != PITCHING):
        yield "no positions are given, so Pressbox chose them."
