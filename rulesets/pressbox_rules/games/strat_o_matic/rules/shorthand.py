"""A scorer's shorthand for one play, such as `out/G6 1f2(64) Bx1(43) +1`. See docs/games/strat-o-matic.md.

The event comes first, with the kind of ball and who had it. Then come the moves in the order they happened:
`-` is safe, `x` tagged or doubled off, `f` forced. `+1` moves up every runner who is not named.
"""

import re

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    HIT_BASES,
    HOME,
    PLATE_APPEARANCES,
    Ball,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError

EVENTS = {
    "single": Event.SINGLE,
    "double": Event.DOUBLE,
    "triple": Event.TRIPLE,
    "homer": Event.HOME_RUN,
    "walk": Event.WALK,
    "hbp": Event.HIT_BY_PITCH,
    "k": Event.STRIKEOUT,
    "out": Event.OUT,
    "choice": Event.FIELDERS_CHOICE,
    "error": Event.ERROR,
    "interference": Event.INTERFERENCE,
    "sb": Event.STOLEN_BASE,
    "cs": Event.CAUGHT_STEALING,
    "po": Event.PICKOFF,
    "pocs": Event.PICKOFF_CAUGHT_STEALING,
    "wp": Event.WILD_PITCH,
    "pb": Event.PASSED_BALL,
    "balk": Event.BALK,
    "oa": Event.OTHER_ADVANCE,
    "foul-error": Event.FOUL_ERROR,
}
CAUSES = {name: EVENTS[name] for name in ("sb", "po", "wp", "pb", "oa")} | {"nr": Event.ERROR}
BALLS = {"g": Ball.GROUND, "l": Ball.LINE, "f": Ball.FLY, "p": Ball.POP}
BASES = "b123h"

_HEAD = re.compile(r"(?P<event>[a-z-]+)(?:/(?P<ball>[glfp])?(?P<fielder>[1-9])?)?")
_REMARKS = r"(?P<remarks>(?:\([^()]+\))*)"
_MOVE = re.compile(r"(?P<start>[b123])(?P<how>[-xf])(?P<end>[123h])" + _REMARKS)
_THE_REST = re.compile(r"\+(?P<bases>[1-3])" + _REMARKS)
_ERROR = re.compile(r"(?P<assists>[1-9]*)e(?P<by>[1-9])(?P<throwing>t?)(?P<cost_out>!?)")


def written(text: str, occupied: tuple[int, ...], outs: int) -> Play:
    """The play, given the runners (lead first) and the outs before it."""
    head, *tokens = text.casefold().split() or [""]
    found = _HEAD.fullmatch(head)
    if not found or found["event"] not in EVENTS:
        raise RulesError(f"{head[:20]!r} is not an event. Use one of {', '.join(EVENTS)}.")
    fielder = Position(int(found["fielder"] or Position.UNKNOWN))
    play = Play(EVENTS[found["event"]], ball=BALLS.get(found["ball"]), fielder=fielder)
    named = {BASES.index(move["start"]) for token in tokens if (move := _MOVE.fullmatch(token))}
    moves: list[Move] = []
    assists: tuple[Position, ...] = ()
    for token in tokens:
        if move := _MOVE.fullmatch(token):
            start, end, how = BASES.index(move["start"]), BASES.index(move["end"]), move["how"]
            moves.append(_remarked(Move(start, end, out=how != "-", force=how == "f"), move["remarks"]))
        elif rest := _THE_REST.fullmatch(token):
            others = plays.advances((base for base in occupied if base not in named), int(rest["bases"]))
            moves += [_remarked(other, rest["remarks"]) for other in others]
        elif error := _ERROR.fullmatch(token):
            play = replace(play, errors=(*play.errors, _misplay(error)))
            assists = _fielders(error["assists"])
        else:
            raise RulesError(f"{token[:20]!r} is not a move, such as 1-3, 2x3(65), +1 or E4.")
    if play.event in PLATE_APPEARANCES and BATTER not in named:
        moves = _with_batter(play, moves, occupied)
    if assists:
        moves = [
            replace(one, fielders=assists) if one.start == BATTER and not one.out else one for one in moves
        ]
    return _scored(replace(play, moves=tuple(moves)), outs)


def _fielders(digits: str) -> tuple[Position, ...]:
    return tuple(Position(int(digit)) for digit in digits)


def _misplay(error: re.Match[str], cost_out: bool = False) -> Misplay:
    return Misplay(Position(int(error["by"])), bool(error["throwing"]), cost_out)


def _remarked(move: Move, remarks: str) -> Move:
    for remark in re.findall(r"\((.+?)\)", remarks):
        if remark in CAUSES:
            move = replace(move, cause=CAUSES[remark])
        elif error := _ERROR.fullmatch(remark):
            misplay = _misplay(error, cost_out=bool(error["assists"] or error["cost_out"]))
            fielders = _fielders(error["assists"]) or move.fielders
            move = replace(move, errors=(*move.errors, misplay), fielders=fielders)
        elif re.fullmatch("[1-9]+", remark):
            move = replace(move, fielders=_fielders(remark))
        else:
            raise RulesError(
                f"({remark[:20]}) is not a list of fielders, an error or one of {', '.join(CAUSES)}."
            )
    return move


def _with_batter(play: Play, moves: list[Move], occupied: tuple[int, ...]) -> list[Move]:
    """Unless he is named he does the usual, and pushes along any runner who is not named either."""
    if play.event in (Event.OUT, Event.STRIKEOUT):
        return [plays.BATTER_OUT, *moves]
    end = HIT_BASES.get(play.event, FIRST)
    ends, pushed, taken = {move.start: move.end for move in moves}, [], end
    for base in reversed(occupied):
        if base not in ends and base <= taken:
            taken = min(taken + 1, HOME)
            pushed.append(Move(base, taken))
    return [*moves, *reversed(pushed), Move(BATTER, end)]


def _scored(play: Play, outs: int) -> Play:
    """The scorer's judgements that depend on how many were out."""
    lost_third_out = outs == 2 and any(error.cost_out for error in play.misplays)
    moves, caught = [], play.event is Event.OUT and play.ball is Ball.FLY
    for move in play.moves:
        if outs >= 3:  # the throw that went astray was never made
            move = replace(move, errors=())
        elif lost_third_out and move.scores:
            move = replace(move, cause=move.cause or Event.ERROR)
        outs += move.out
        moves.append(move)
    sacrifice = caught and any(move.scores and not move.errors for move in moves)
    return replace(play, moves=tuple(moves), sacrifice=sacrifice)
