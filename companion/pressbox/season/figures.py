"""A player's counts by their headings, real or played, and the rates that follow from them."""

from collections.abc import Mapping

from pressbox.output.reports import columns
from pressbox_rules.baseball.stats import Record

NOT_KEPT = "-"
OUTS_AN_INNING, OUTS_A_GAME = 3, 27
Counts = Mapping[str, int | None]  # None is a figure that was not kept
Row = Mapping[str, str | int]

BATTING = "G PA AB R H 2B 3B HR RBI BB SO SB CS HBP SH SF GIDP IBB".split()  # noqa: SIM905
PITCHING = "G GS W L SV HLD CG SHO outs BF H R ER HR BB SO HBP WP BK".split()  # noqa: SIM905

# Real statistics name their fields as a box score does, but for these.
REAL_BATTING = columns.BATTING | {"G": "games", "RBI": "runs_batted_in", "SB": "steals", "SH": "sacrifices"}
REAL_PITCHING = columns.PITCHING | {
    "G": "games",
    "GS": "starts",
    "W": "wins",
    "L": "losses",
    "SV": "saves",
    "CG": "complete_games",
    "SHO": "shutouts",
    "BF": "batters",
}


def real_counts(record: Record, part: str) -> Counts:
    """Empty if he had no such part in the real season. Holds, triple plays and passed balls are not kept."""
    if part == "batting":
        return {key: getattr(record.batting, REAL_BATTING[key]) for key in BATTING}
    if part == "pitching" and (line := record.pitching):
        return {key: None if key == "HLD" else getattr(line, REAL_PITCHING[key]) for key in PITCHING}
    if part == "fielding" and record.fielding:
        kept = ("PO", "A", "E", "DP")
        sums = dict(zip(kept, columns.totals(record.fielding, columns.FIELDING, kept), strict=True))
        return {key: sums.get(key) for key in columns.FIELDING}
    return {}


def total(counts: Counts, *headings: str) -> int:
    return sum(counts.get(heading) or 0 for heading in headings)


def total_bases(counts: Counts) -> int:
    return total(counts, "H", "2B") + 2 * total(counts, "3B") + 3 * total(counts, "HR")


def fractions(counts: Counts) -> dict[str, tuple[int, int]]:
    """Each rate that a pitching or a batting line has, as its numerator and denominator."""
    if "outs" in counts:
        return {
            "ERA": (OUTS_A_GAME * total(counts, "ER"), total(counts, "outs")),
            "WHIP": (OUTS_AN_INNING * total(counts, "BB", "H"), total(counts, "outs")),
        }
    if "AB" in counts:
        return {
            "AVG": (total(counts, "H"), total(counts, "AB")),
            "OBP": (total(counts, "H", "BB", "HBP"), total(counts, "AB", "BB", "HBP", "SF")),
            "SLG": (total_bases(counts), total(counts, "AB")),
        }
    return {}


def thousandths(part: float, whole: float = 1) -> str:
    return f"{part / whole:.3f}".removeprefix("0") if whole else NOT_KEPT


def with_rates(counts: Counts) -> Row:
    row: dict[str, str | int] = {key: NOT_KEPT if count is None else count for key, count in counts.items()}
    for heading, (part, whole) in fractions(counts).items():
        row[heading] = f"{part / whole:.2f}" if whole and "outs" in counts else thousandths(part, whole)
    if (outs := counts.get("outs")) is not None:
        row["IP"] = f"{outs // OUTS_AN_INNING}.{outs % OUTS_AN_INNING}"
    return row
