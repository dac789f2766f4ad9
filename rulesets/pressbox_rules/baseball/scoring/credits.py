"""What one play is worth under the official scoring rules, whoever made it."""

from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    FREE_PASSES,
    PLATE_APPEARANCES,
    SECOND,
    Ball,
    DoublePlay,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.teams import Position

WALKS = frozenset({Event.WALK, Event.INTENTIONAL_WALK})
FIELDED = frozenset({Event.OUT, Event.FIELDERS_CHOICE, Event.ERROR})
CAUGHT = frozenset({Event.CAUGHT_STEALING, Event.PICKOFF_CAUGHT_STEALING})
LOOSE_PITCHES = (Event.WILD_PITCH, Event.PASSED_BALL)
# After the others the ball is dead or has been hit, so no one steals.
RUNNERS_MAY_GO = WALKS | {Event.STRIKEOUT} | (set(Event) - PLATE_APPEARANCES - {Event.BALK, Event.FOUL_ERROR})


def is_sacrifice(play: Play) -> bool:
    return play.sacrifice and play.event in FIELDED


def is_at_bat(play: Play) -> bool:
    """Rule 9.02(a)(1)."""
    return play.event in PLATE_APPEARANCES and play.event not in FREE_PASSES and not is_sacrifice(play)


def has(play: Play, event: Event) -> bool:
    """Whether that happened, alone or within the play: a wild pitch on strike three."""
    return play.event is event or any(move.cause is event for move in play.moves)


def running_event(play: Play, move: Move) -> Event | None:
    """The steal, caught stealing or pickoff that this runner is credited with (rule 9.07)."""
    if move.start == BATTER or play.event not in RUNNERS_MAY_GO:
        return None
    event = move.cause or play.event
    if event is Event.STOLEN_BASE:
        if move.cause:
            return event
        if _thrown_out_stealing(move):
            return Event.CAUGHT_STEALING
        if any(_thrown_out_stealing(other) for other in play.moves):  # rule 9.07(d)
            return None
        given = 1 if move.errors else 0  # a base that an error gave him is not stolen
        return event if move.end > move.start + given else None
    if event is Event.PICKOFF:
        return event if move.out or move.errors else None
    if event in CAUGHT:
        return event if move.out or muffed(move) or (move.cause and move.errors) else None
    return None


def _thrown_out_stealing(move: Move) -> bool:
    return not move.cause and move.end <= move.start + 1 and (move.out or muffed(move))


def muffed(move: Move) -> bool:
    """But for an error this runner would have been out."""
    return any(error.cost_out for error in move.errors)


def out_at_first(move: Move) -> bool:
    """The batter was retired before he reached base."""
    return move.out and move.start == BATTER and move.end == FIRST


def double_play(play: Play) -> DoublePlay:
    """Rules 9.02(a)(17) and 9.11."""
    if play.double_play:
        return play.double_play
    outs = [move for move in play.moves if move.out]
    if len(outs) != 2:
        return DoublePlay.NONE
    forced = all(
        move.force or out_at_first(move) or (move.start, move.end) == (FIRST, SECOND) for move in outs
    )
    grounded = play.ball is Ball.GROUND and play.event in (Event.OUT, Event.FIELDERS_CHOICE)
    return DoublePlay.GROUNDED if forced and grounded else DoublePlay.OTHER


def is_choice(play: Play) -> bool:
    """The defence played on a runner who was not forced, or on no one, and let the batter reach."""
    if play.event is Event.OUT:
        return not any(out_at_first(move) or (move.out and move.force) for move in play.moves)
    return play.event is Event.FIELDERS_CHOICE


def retired_by_batter(play: Play) -> list[Move]:
    """The runners put out by the batter's action, whose pitcher stays responsible for one (rule 9.16(g))."""
    outs = [move for move in play.moves if move.out and move.start != BATTER]
    if not outs or is_choice(play):
        return outs
    if play.event is not Event.OUT:
        return []
    return [move for move in outs if move.force] or (outs if double_play(play) is DoublePlay.GROUNDED else [])


def handlers(play: Play, move: Move) -> tuple[Position, ...]:
    """Who handled the ball, where that is recorded or goes without saying."""
    if move.fielders or not out_at_first(move):
        return move.fielders
    if play.event is Event.STRIKEOUT:
        return (Position.CATCHER,)
    if play.fielder and play.ball is Ball.GROUND and play.outs == 1:
        return tuple(dict.fromkeys((play.fielder, Position.FIRST_BASE)))
    return (play.fielder,) if play.fielder and play.ball not in (None, Ball.GROUND) else ()
