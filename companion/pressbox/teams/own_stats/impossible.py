"""Lines of statistics that cannot be true. Each check gives the column to look at, and what he has."""

from collections.abc import Iterator, Mapping

Flaw = tuple[str, str]

# Past these, a blank is a row cut short and not a zero.
MOST_AT_BATS_WITHOUT_A_HIT, MOST_RUNNERS_WITHOUT_AN_OUT = 50, 20
MOST_AT_BATS_A_GAME, MOST_OUTS_A_GAME = 12, 80
MOST_STRIKEOUTS_AN_OUT = 2  # a batter may reach on a dropped third strike
HIGHEST = {"AVG": 1, "OBP": 1, "SLG": 4, "ISO": 3, "OPS": 5}
ROUNDING = 0.002
# The first of each pair is part of the second. A zero for the second may be a figure that no one kept.
PITCHERS_PARTS = (
    ("ER", "R", "more earned runs than runs"),
    ("GS", "G", "more starts than games"),
    ("CG", "GS", "more complete games than starts"),
    ("IBB", "BB", "more intentional walks than walks"),
)


def batting_flaws(given: Mapping[str, float], counts: Mapping[str, float]) -> Iterator[Flaw]:
    at_bats, hits = counts["AB"], counts["H"]
    for rate, highest in HIGHEST.items():
        if given.get(rate, 0) > highest:
            yield rate, f"a figure over {highest}.000"
    if at_bats > MOST_AT_BATS_WITHOUT_A_HIT and given.keys().isdisjoint(("H", "AVG")) and not hits:
        yield "H", "many at-bats, and no figure for his hits"
    if hits > at_bats:
        yield "H", "more hits than at-bats"
    if sum(counts.get(name, 0) for name in ("2B", "3B", "HR")) > hits:
        yield "H", "more doubles, triples and home runs than hits"
    if counts.get("SO", 0) > at_bats - hits:
        yield "SO", "more strikeouts and hits than at-bats"
    if 0 < given.get("PA", 0) < given.get("AB", 0) + given.get("BB", 0):
        yield "PA", "more at-bats and walks than plate appearances"
    if given.get("G") and at_bats > MOST_AT_BATS_A_GAME * given["G"]:
        yield "G", "more at-bats than his games can hold"
    if not hits <= given.get("TB", hits) <= 4 * hits:
        yield "TB", "total bases that his hits cannot make"
    if at_bats and given.get("SLG", 1) + ROUNDING < given.get("AVG", hits / at_bats):
        yield "SLG", "a slugging average below his batting average"


def pitching_flaws(counts: Mapping[str, float]) -> Iterator[Flaw]:
    outs, games, strikeouts = (counts.get(name, 0) for name in ("IP", "G", "SO"))
    runners = counts.get("H", 0) + counts.get("BB", 0)
    if strikeouts and not outs:
        yield "IP", "strikeouts and no innings"
    if strikeouts > MOST_STRIKEOUTS_AN_OUT * outs:
        yield "SO", "more strikeouts than his innings can hold"
    if not outs and max(runners, counts.get("ER", 0)) > MOST_RUNNERS_WITHOUT_AN_OUT:
        yield "IP", "allowed many runners, and has no innings"
    if "H" in counts and counts.get("HR", 0) > counts["H"]:
        yield "HR", "allowed more home runs than hits"
    for part, whole, words in PITCHERS_PARTS:
        if 0 < counts.get(whole, 0) < counts.get(part, 0):
            yield part, words
    if 0 < games < sum(counts.get(name, 0) for name in ("W", "L", "SV")):
        yield "G", "more wins, losses and saves than games"
    if games and outs > MOST_OUTS_A_GAME * games:
        yield "IP", "more innings than his games can hold"
    if 0 < counts.get("BF", 0) < runners + strikeouts:
        yield "BF", "more hits, walks and strikeouts than batters faced"
