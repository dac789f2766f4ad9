"""A play as the paper scorer writes it: 6-4-3, K, F8, 1B."""

from collections.abc import Iterable

from pressbox_rules.baseball.facts import (
    BATTER,
    HIT_BASES,
    PLATE_APPEARANCES,
    Ball,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring.credits import (
    FIELDED,
    LOOSE_PITCHES,
    handlers,
    has,
    is_choice,
    is_sacrifice,
    out_at_first,
    running_event,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position

SIGNS = {
    Event.SINGLE: "1B",
    Event.DOUBLE: "2B",
    Event.TRIPLE: "3B",
    Event.HOME_RUN: "HR",
    Event.WALK: "BB",
    Event.INTENTIONAL_WALK: "IBB",
    Event.HIT_BY_PITCH: "HBP",
    Event.STRIKEOUT: "K",
    Event.INTERFERENCE: "CI",
    Event.STOLEN_BASE: "SB",
    Event.CAUGHT_STEALING: "CS",
    Event.PICKOFF: "PO",
    Event.PICKOFF_CAUGHT_STEALING: "POCS",
    Event.WILD_PITCH: "WP",
    Event.PASSED_BALL: "PB",
    Event.BALK: "BK",
    Event.INDIFFERENCE: "DI",
}
BALL_SIGNS = {Ball.GROUND: "G", Ball.LINE: "L", Ball.FLY: "F", Ball.POP: "P"}
# With no fielder to name. "PO" is a pickoff, so a pop-up is spelt out.
PLAIN_OUTS = {Ball.GROUND: "GO", Ball.LINE: "LO", Ball.FLY: "FO", Ball.POP: "POP", None: "OUT"}


def notation(state_before: State, play: Play) -> str:
    """The batter's result, then whatever the runners did on their own. Empty when nothing happened."""
    if play.event is Event.FOUL_ERROR:
        return f"{_error(play.misplays)} foul"
    signs = [batter_sign(play)] if play.event in PLATE_APPEARANCES else []
    if play.event not in (*FIELDED, *HIT_BASES):
        others = [runner_sign(play, move) for move in play.moves if move.start != BATTER]
        for sign in (*others, *(SIGNS[event] for event in LOOSE_PITCHES if has(play, event))):
            if sign and not any(sign in said.split() or sign == said for said in signs):
                signs.append(sign)
    return " ".join(signs) or SIGNS.get(play.event, "")


def batter_sign(play: Play) -> str:
    """What goes in the batter's box on a scorecard."""
    move = play.move_from(BATTER)
    assert move, "only a plate appearance has a batter's sign"
    if play.event is Event.STRIKEOUT:
        if move.out:
            return f"K {chain(move.fielders)}" if len(move.fielders) > 1 else "K"
        how = [SIGNS[event] for event in LOOSE_PITCHES if has(play, event)]
        if how:
            return f"K {how[0]}"
        return f"K {_error(play.misplays)}" if play.misplays else "K safe"
    if play.event in SIGNS:
        return SIGNS[play.event]
    sign = _error(play.misplays) if play.event is Event.ERROR else _fielded(play, move)
    if not is_sacrifice(play):
        return sign
    if sign in PLAIN_OUTS.values():
        return "SH" if play.bunt else "SF"
    if play.bunt:
        return f"SH {sign}"
    return f"S{sign}" if sign[0] == "F" and sign[1:].isdigit() else f"SF {sign}"  # F8 becomes SF8


def runner_sign(play: Play, move: Move) -> str:
    """Why a runner moved or how he was put out; empty when he only went along with the batter."""
    fielders = chain(move.fielders) if move.out else ""
    misplays = move.errors or (play.misplays if move.cause is Event.ERROR else ())
    error = _error(misplays) if misplays else ""
    event = running_event(play, move) or move.cause or play.event
    own = running_event(play, move) or event in (*LOOSE_PITCHES, Event.BALK, Event.INDIFFERENCE)
    sign = " ".join(filter(None, (SIGNS[event] if own else "", error, fielders)))
    return sign or ("OUT" if move.out and play.event not in (Event.OUT, Event.FIELDERS_CHOICE) else "")


def chain(fielders: Iterable[Position]) -> str:
    return "-".join(str(position.value or "?") for position in fielders)


def _error(misplays: tuple[Misplay, ...]) -> str:
    return f"E{misplays[0].position.value or ''}"


def _fielded(play: Play, batter: Move) -> str:
    touches: list[Position] = []
    for move in play.moves:
        for position in handlers(play, move) if move.out else ():
            if touches[-1:] != [position]:
                touches.append(position)
    in_the_air = out_at_first(batter) and play.ball not in (None, Ball.GROUND)
    prefix = BALL_SIGNS[play.ball] if play.ball and in_the_air else ""
    if play.outs > 1:
        name = "DP" if play.outs == 2 else "TP"
        if not touches:
            return name
        return chain(touches) if len(touches) > 2 and not prefix else f"{prefix}{chain(touches)} {name}"
    if is_choice(play) or not batter.out:
        return f"FC {chain(touches)}" if touches else f"FC{play.fielder.value or ''}"
    if len(touches) == 1:
        return f"{prefix}{chain(touches)}" if play.ball is not Ball.GROUND else f"{chain(touches)}U"
    return chain(touches) or PLAIN_OUTS[play.ball]
