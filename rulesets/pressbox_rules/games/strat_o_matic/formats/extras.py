"""The guide and charts of the advanced side, which are printed apart from those of the basic game."""

from collections.abc import Mapping

from pressbox_rules.games.strat_o_matic.rules.chart_forms import CHART_FORMS
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.extras import Booklet, Extra, Scorecard, scorecard

CHART_PREFIXES = (
    "range-",
    "errors-",
    "bunting-",
    "hit-and-run",
    "hitting-card-",
    "ballparks",
    "average-same",
    "average-other",
)
ADVANCED_CHARTS = tuple(name for name in CHART_FORMS if name.startswith(CHART_PREFIXES))
GUIDE = {
    "The advanced side": {
        "House rules": "All of these are Pressbox's, and each may be left out.",
        "Which grid": "The one for the other man's hand. A switch hitter bats opposite the pitcher.",
        "Short forms": "SI, DO, TR and HR are hits. gb, fly and lo are a groundball, a flyball and a "
        "lineout; max is into as many outs as possible. + is the basic side's ++.",
        "N-HR": "A home run if the batter's power against that hand is N, and SINGLE** if it is W.",
        "◆": "The 20-sided die within the park's home run range is a home run (N-HR on a pitcher's card). "
        "Otherwise it is a flyball B.",
        "▼": "Within the park's single range it is SINGLE*, and otherwise a lineout.",
        "△": "With ballparks, read the split after the slash. Without, read what is before it.",
        "Ω": "With two out and a man on second or third, a single is a popout and an out is SINGLE**.",
        "●": "SINGLE** if the pitcher is tired.",
        "POW": "From that inning of work, 3 hits and walks in an inning, 4 in two or 5 in three tire him. So "
        "do 5, 6 or 7 runs in one, two or three innings, at any time.",
    },
    "In the field and on the bases": {
        "X": "The 20-sided die on his range chart, and three ordinary dice on the nearest row of his error "
        "chart, where E1 is a one-base error. It takes the place of an out, or adds its bases to a hit.",
        "Outfield arm": "Add it to the running of a man who tries for another base.",
        "Lead": "As in *8-10/11,12 (19-14). Two dice before the slash are a good lead, and after it an "
        "out. A star is a good lead unless he is held on first.",
        "Steal": "Safe if the 20-sided die is within the first number in brackets, or the second with no "
        "lead. Take off 2 for third. Add the catcher's arm and the pitcher's hold.",
        "Bunt": "Two dice on the chart for his grade.",
        "Hit and run": "Two dice, in the column for his grade: one better with the infield in, or a star "
        "runner held. On a miss the runners must steal.",
        "Wild pitches": "With a man on, a pair of 11 checks for a wild pitch, 12 a passed ball and 2 a "
        "balk: the 20-sided die within that rating. Then the roll is read.",
        "A pitcher bats": "On his own batting card, or else the hitting card that his card names.",
    },
}


def _booklet(charts: Mapping[str, Chart]) -> Booklet:
    return Booklet(GUIDE, tuple(charts[name] for name in ADVANCED_CHARTS))


EXTRAS = (
    Extra("advanced-charts", "Advanced charts", "with a guide to the marks", _booklet),
    scorecard(Scorecard(pitcher_blanks=("POW",))),
)
