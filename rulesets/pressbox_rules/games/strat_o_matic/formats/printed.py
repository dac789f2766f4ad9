"""Both sides of a printed Strat-O-Matic card, for the reader of pictures."""

from pressbox_rules.games.strat_o_matic.formats import short_forms
from pressbox_rules.games.strat_o_matic.rules.cards import (
    BASIC,
    BATTING,
    HANDS,
    PITCHING,
    ROWS,
    Columns,
    cell_key,
)
from pressbox_rules.games.strat_o_matic.rules.rating_forms import power_key
from pressbox_rules.table.parts.grid import Grid, PrintedFace

_AGAINST = r"(?i)(?<!power)(?<!power )(against|vs\.?) ?"
BANNERS = {"L": rf"{_AGAINST}(left|lh[pb]\b)", "R": rf"{_AGAINST}(right|rh[pb]\b)"}
POWER = r"(?i)power ?[-:]? ?(?!vs)(\w)\b"
MARKS = "Ω◆▼△$#>^@"  # as cards print them, and as the online game does
# The banners, and in case those are hidden, ratings and results that the basic side does not have.
SIGNS_OF_THE_BACK = r"(?i)(against|vs\.?) ?(left|right)|power ?- ?[NW]\b|\bN-HR|# ?\d[NW][LR]\b|\) ?e\d"
# A dot is only on a pitcher's out, and an omega on a batter's card. A smudged star may look like a dot.
UNLIKELY = {BATTING: r"\[dot\]", PITCHING: r"\[omega\]|^[A-Z].*\[dot\]"}
LEGS = ("running", "stealing", "fielding {}")
ARM = ("fielding p", "wild pitch", "balk", "pow")


def _grids(columns: Columns, hand: str = BASIC) -> tuple[Grid, ...]:
    return tuple(
        Grid(str(column), {cell_key(column, row, hand): (str(row),) for row in ROWS}) for column in columns
    )


def _advanced(columns: Columns, hand: str) -> PrintedFace:
    if columns == BATTING:
        ratings = (*LEGS, "errors {}", "lead", "bunting", "hit and run", power_key(hand))
    else:
        ratings = (*ARM, "errors p", "hold", "hitting card", "bunting")
    return PrintedFace(
        _grids(columns, hand),
        pitching=columns == PITCHING,
        ratings=ratings,
        banner=BANNERS[hand],
        banner_ratings={power_key(hand): POWER} if columns == BATTING else {},
        marks=MARKS,
        unlikely=UNLIKELY[columns],
        short_forms=short_forms.WORDS,
    )


PRINTED = (
    PrintedFace(_grids(BATTING), back=SIGNS_OF_THE_BACK, ratings=LEGS),
    PrintedFace(_grids(PITCHING), pitching=True, back=SIGNS_OF_THE_BACK, optional=ARM),
    *(_advanced(columns, hand) for columns in (BATTING, PITCHING) for hand in HANDS),
)
