"""The official scorer. Table games and recorded ones reach it as the same facts.

Rule numbers are those of the Official Baseball Rules.
"""

from pressbox_rules.baseball.scoring.box import BoxScore, box_score
from pressbox_rules.baseball.scoring.card import Cell, Column, Row, Scorecard, scorecard
from pressbox_rules.baseball.scoring.chances import win_probabilities, win_probability
from pressbox_rules.baseball.scoring.lines import (
    Awards,
    BattingLine,
    FieldingLine,
    PitchingLine,
    Proof,
    TeamBox,
)
from pressbox_rules.baseball.scoring.rescoring import Correction, corrections, with_fielders
from pressbox_rules.baseball.scoring.signs import notation

__all__ = [
    "Awards",
    "BattingLine",
    "BoxScore",
    "Cell",
    "Column",
    "Correction",
    "FieldingLine",
    "PitchingLine",
    "Proof",
    "Row",
    "Scorecard",
    "TeamBox",
    "box_score",
    "corrections",
    "notation",
    "scorecard",
    "win_probabilities",
    "win_probability",
    "with_fielders",
]
