"""The codes of Retrosheet's event field, and what it leaves unsaid. Reader and writer share them."""

from pressbox_rules.baseball.facts import (
    FREE_PASSES,
    PLATE_APPEARANCES,
    THIRD,
    Ball,
    DoublePlay,
    Earned,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring.credits import double_play

CREDIT = (
    "The information used here was obtained free of charge from and is copyrighted by Retrosheet. "
    'Interested parties may contact Retrosheet at "www.retrosheet.org".'
)
GAME_LOGS = "https://www.retrosheet.org/gamelogs/"
EVENT_CODES = {
    Event.SINGLE: "S",
    Event.DOUBLE: "D",
    Event.TRIPLE: "T",
    Event.HOME_RUN: "HR",
    Event.WALK: "W",
    Event.INTENTIONAL_WALK: "IW",
    Event.HIT_BY_PITCH: "HP",
    Event.STRIKEOUT: "K",
    Event.FIELDERS_CHOICE: "FC",
    Event.INTERFERENCE: "C",
    Event.STOLEN_BASE: "SB",
    Event.CAUGHT_STEALING: "CS",
    Event.PICKOFF: "PO",
    Event.PICKOFF_CAUGHT_STEALING: "POCS",
    Event.WILD_PITCH: "WP",
    Event.PASSED_BALL: "PB",
    Event.BALK: "BK",
    Event.INDIFFERENCE: "DI",
    Event.OTHER_ADVANCE: "OA",
    Event.FOUL_ERROR: "FLE",
    Event.NO_PLAY: "NP",
}
BALL_CODES = {Ball.GROUND: "G", Ball.LINE: "L", Ball.FLY: "F", Ball.POP: "P"}
EARNED_CODES = {Earned.NO: "UR", Earned.PITCHER_ONLY: "TUR"}
BASE_CODES = "B123H"
UNKNOWN_PLAY = "99"
LEAGUE_LETTERS = {"AL": "A", "NL": "N", "FL": "F"}  # in a TEAM file

# Comments in which Pressbox keeps what the format cannot say. Other readers pass over them.
ADJUSTMENT_NOTE = "pressbox,adjustment"
UNFINISHED_NOTE = "pressbox,unfinished"
CALLED_NOTE = "pressbox,called"
# The key in a set-up's `info` for the id of the recorded game that it came from.
SOURCE_KEY = "retrosheet_id"
# Those for a replay of a real game: its score with any forfeit, as in `3 3 H`, and its number in the day.
REAL_SCORE_KEY, NUMBER_KEY = "real_score", "number"


def implies_rbi(play: Play, move: Move, two_out: bool, loaded: bool) -> bool:
    """Whether a run that is marked neither (RBI) nor (NR) was batted in."""
    if play.event not in PLATE_APPEARANCES or play.event is Event.STRIKEOUT:
        return False
    if move.cause or double_play(play) is DoublePlay.GROUNDED:
        return False
    if any(other.errors for other in play.moves if other.start >= move.start):  # his own, or one ahead
        return False
    if play.event in FREE_PASSES:
        return loaded and move.start == THIRD
    return play.event is not Event.ERROR or (move.start == THIRD and not two_out)
