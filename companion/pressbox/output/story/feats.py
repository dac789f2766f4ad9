"""What makes a play or a day's work worth telling, for the commentary and the story alike."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from pressbox.output.story.prose import number
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import (
    BATTER,
    HIT_BASES,
    PLATE_APPEARANCES,
    Ball,
    DoublePlay,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

COMEBACK = 3  # runs behind
GRAND_SLAM = 4
NOUNS = {
    Event.SINGLE: "single",
    Event.DOUBLE: "double",
    Event.TRIPLE: "triple",
    Event.HOME_RUN: "homer",
    Event.WALK: "walk",
    Event.INTENTIONAL_WALK: "walk",
    Event.HIT_BY_PITCH: "hit batter",
    Event.ERROR: "error",
    Event.INTERFERENCE: "interference call",
    Event.STOLEN_BASE: "steal",
    Event.WILD_PITCH: "wild pitch",
    Event.PASSED_BALL: "passed ball",
    Event.BALK: "balk",
}
BATTED_BALLS = {Ball.GROUND: "grounder", Ball.LINE: "liner", Ball.FLY: "fly ball", Ball.POP: "pop-up"}


def lead(state: State, side: Side) -> int:
    """Below zero for a team that is behind."""
    return state.score[side] - state.score[side.other]


def outs_turned(play: Play) -> str:
    """`double play`, `triple play` or nothing."""
    if play.outs == 3:
        return "triple play"
    return "double play" if play.outs == 2 and credits.double_play(play) is not DoublePlay.NONE else ""


def nth_run(play: Play, count: int) -> Move:
    """The move of the runner who scored the play's first run, its second and so on."""
    scorers = sorted((move for move in play.moves if move.scores), key=lambda move: -move.start)
    return scorers[count - 1]


def cause_of(play: Play, run: Move) -> str:
    """What brought that run in, such as `double` or `wild pitch`. Empty if baseball has no word for it."""
    if run.cause:
        return NOUNS.get(run.cause, "")
    if run.errors or (play.misplays and not run.rbi and play.event in PLATE_APPEARANCES):
        return "error"
    if play.event is Event.HOME_RUN and play.runs == GRAND_SLAM:
        return "grand slam"
    if play.event not in (Event.OUT, Event.FIELDERS_CHOICE):
        return NOUNS.get(play.event, "error" if play.misplays else "")
    if play.bunt:
        return "bunt"
    if play.sacrifice:
        return "sacrifice fly"
    return outs_turned(play) or (BATTED_BALLS[play.ball] if play.ball else "")


def hit_in_full(play: Play) -> str:
    """As in `two-run double`, counting only the runs that he batted in."""
    noun = NOUNS[play.event]
    if play.event is Event.HOME_RUN:
        return {1: "solo homer", GRAND_SLAM: "grand slam"}.get(play.runs, f"{number(play.runs)}-run {noun}")
    batted_in = sum(move.rbi and move.scores for move in play.moves)
    return {0: noun, 1: f"RBI {noun}"}.get(batted_in, f"{number(batted_in)}-run {noun}")


def is_cycle(plays: Iterable[Play]) -> bool:
    return HIT_BASES.keys() <= {play.event for play in plays}


def retired_in_a_row(moments: Sequence[Moment], side: Side) -> list[Moment]:
    """That side's latest batters, as far back as the last who reached base."""
    turns = (
        (moment, moment.fact.move_from(BATTER))
        for moment in reversed(moments)
        if isinstance(moment.fact, Play) and moment.before.batting is side
    )
    batted = ((moment, move) for moment, move in turns if move)
    return [moment for moment, _ in takewhile(lambda turn: credits.out_at_first(turn[1]), batted)]


def is_perfect(moments: Sequence[Moment], state: State, side: Side) -> bool:
    """Whether every batter of that side has been put out, with no one ever on base."""
    retired, batters = retired_in_a_row(moments, side), state.dugouts[side]
    if batters.runs or batters.hits or any(moment.before.occupied for moment in retired):
        return False
    return len(retired) == state.outs_made(side)
