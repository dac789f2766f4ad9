"""Counts from rates, such as walks from BB% and home runs from slugging. Innings are in outs throughout."""

from collections.abc import Collection, Mapping

from pressbox.teams.majors.lahman import OUTS_IN_A_GAME

Figures = dict[str, float]

LONG_HITS = ("HR", "3B", "2B")
PER_GAME = {"ERA": "ER", "H/9": "H", "HR/9": "HR", "BB/9": "BB", "K/9": "SO"}
# The counts that each rate can give.
GIVES: dict[str, tuple[str, ...]] = {
    "AVG": ("H",),
    "OBP": ("H", "BB", *LONG_HITS),  # with OPS, it gives his slugging
    "BB%": ("BB",),
    "K%": ("SO",),
    "WHIP": ("H", "BB"),
    "K/BB": ("SO", "BB"),
    **dict.fromkeys(("TB", "SLG", "ISO", "OPS"), LONG_HITS),
    **{rate: (count,) for rate, count in PER_GAME.items()},
}
EXTRA_BASES = {"HR": 3, "3B": 2, "2B": 1}
SHARE_OF_HITS = {"HR": 0.11, "3B": 0.02, "2B": 0.19}  # for a batter of ordinary power
# Home runs grow faster with a batter's power than doubles and triples do. These are the exponents.
GROWTH = {"HR": 1.5, "3B": 0.3, "2B": 0.3}
HITS_AMONG_RUNNERS = 0.73  # for a WHIP that comes with neither hits nor walks
BATTERS_AN_OUT, HITS_AN_OUT = 0.97, 0.33
NEARLY_ALL = 0.99  # the most that a rate may be where its remainder divides


def adds(name: str, known: Collection[str]) -> bool:
    """False for a rate whose counts are all known already."""
    return name not in GIVES or any(count not in known for count in GIVES[name])


def batting_counts(given: Mapping[str, float]) -> Figures:
    """At-bats and hits are always among them."""
    line = dict(given)
    if "SLG" in line and "ISO" in line:
        line.setdefault("AVG", max(0, line["SLG"] - line["ISO"]))
    others = sum(line.get(name, 0) for name in ("HBP", "SH", "SF"))
    if "BB" not in line and (walks := _walks(line, others)) is not None:
        line["BB"] = max(0, round(walks))
    line.setdefault("AB", max(0, line.get("PA", 0) - line.get("BB", 0) - others))
    line.setdefault("H", round(_hits(line)))
    if "K%" in line:
        line.setdefault("SO", round(line["K%"] * line.get("PA", line["AB"] + line.get("BB", 0) + others)))
    if (bases := _total_bases(line)) is not None and line["H"]:
        line |= _long_hits(line, bases - line["H"])
    return {name: count for name, count in line.items() if name not in GIVES}


def _walks(line: Figures, others: float) -> float | None:
    turns, at_bats = line.get("PA"), line.get("AB")
    if "BB%" in line:
        return line["BB%"] * (turns or ((at_bats or 0) + others) / (1 - min(line["BB%"], NEARLY_ALL)))
    if turns and at_bats is not None:
        return turns - at_bats - others
    if "OBP" not in line:
        return None
    on_base, hit_by_pitch, flies = min(line["OBP"], NEARLY_ALL), line.get("HBP", 0), line.get("SF", 0)
    if at_bats is not None:
        hits = line.get("H", at_bats * line.get("AVG", 0))
        return (on_base * (at_bats + hit_by_pitch + flies) - hits - hit_by_pitch) / (1 - on_base)
    chances = (turns or 0) - line.get("SH", 0)
    hits_and_walks = on_base * chances - hit_by_pitch
    if "H" in line:
        return hits_and_walks - line["H"]
    average = min(line.get("AVG", 0), NEARLY_ALL)
    return (hits_and_walks - average * (chances - hit_by_pitch - flies)) / (1 - average)


def _hits(line: Figures) -> float:
    if "AVG" in line or "OBP" not in line:
        return line["AB"] * line.get("AVG", 0)
    free_passes = line.get("BB", 0) + line.get("HBP", 0)
    return max(0, line["OBP"] * (line["AB"] + free_passes + line.get("SF", 0)) - free_passes)


def _total_bases(line: Figures) -> float | None:
    if "TB" in line:
        return line["TB"]
    if "SLG" in line:
        return line["SLG"] * line["AB"]
    if "ISO" in line:
        return line["ISO"] * line["AB"] + line["H"]
    if "OPS" not in line or not line["AB"]:
        return None
    walks = line.get("BB", 0)
    return (line["OPS"] - line.get("OBP", (line["H"] + walks) / (line["AB"] + walks))) * line["AB"]


def _long_hits(line: Figures, extra_bases: float) -> Figures:
    """Those that the line lacks, sharing out the extra bases that the others leave."""
    ordinary = sum(SHARE_OF_HITS[name] * EXTRA_BASES[name] for name in LONG_HITS)
    power = max(extra_bases, 1) / line["H"] / ordinary
    lacking = [name for name in LONG_HITS if name not in line]
    claims = {name: SHARE_OF_HITS[name] * EXTRA_BASES[name] * power ** GROWTH[name] for name in lacking}
    bases_left = extra_bases - sum(line.get(name, 0) * EXTRA_BASES[name] for name in LONG_HITS)
    hits_left = line["H"] - sum(line.get(name, 0) for name in ("1B", *LONG_HITS))
    counts: Figures = {}
    for name in lacking:
        share = claims[name] / sum(claims[one] for one in lacking if one not in counts)
        counts[name] = max(0, min(hits_left, round(bases_left * share / EXTRA_BASES[name])))
        bases_left -= counts[name] * EXTRA_BASES[name]
        hits_left -= counts[name]
    return counts


def pitching_counts(given: Mapping[str, float]) -> Figures:
    line, outs = dict(given), given.get("IP", 0)
    for rate, count in PER_GAME.items():
        if rate in line:
            line.setdefault(count, line[rate] * outs / OUTS_IN_A_GAME)
    runners = line["WHIP"] * outs / 3 if "WHIP" in line else None
    if runners is None:
        not_walked = BATTERS_AN_OUT * outs + line.get("H", HITS_AN_OUT * outs)
        walks = line.get("BB", not_walked / (1 - min(line.get("BB%", 0), NEARLY_ALL)) - not_walked)
        batters = line.get("BF") or not_walked + walks
    else:
        batters = line.get("BF") or BATTERS_AN_OUT * outs + runners
    for rate, count in (("BB%", "BB"), ("K%", "SO")):
        if rate in line:
            line.setdefault(count, line[rate] * batters)
    if line.get("K/BB") and "SO" in line:
        line.setdefault("BB", line["SO"] / line["K/BB"])
    if runners is not None:
        line.setdefault("H", max(0, runners - line.get("BB", runners * (1 - HITS_AMONG_RUNNERS))))
        line.setdefault("BB", max(0, runners - line["H"]))
    if "K/BB" in line and "BB" in line:
        line.setdefault("SO", line["BB"] * line["K/BB"])
    return {name: round(count) for name, count in line.items() if name not in GIVES}
