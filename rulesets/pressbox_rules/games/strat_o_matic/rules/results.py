"""What each result on a card means."""

from functools import cache
from itertools import pairwise

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BATTER, FIRST, HOME, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, Result
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS
from pressbox_rules.games.strat_o_matic.rules.extra_bases import arm, beats_throw, hit_bonus, sent
from pressbox_rules.games.strat_o_matic.rules.switches import ARMS
from pressbox_rules.table.table import Table

BASES_BY_HIT = {"SINGLE": 1, "DOUBLE": 2, "TRIPLE": 3, "HOMERUN": 4}
CATCHES = {"lineout": Ball.LINE, "popout": Ball.POP, "foulout": Ball.POP}
LOOSE_PITCHES = {"passed ball": Event.PASSED_BALL, "wild pitch": Event.WILD_PITCH, "balk": Event.BALK}
MIDDLE = (Position.SECOND_BASE, Position.SHORTSTOP)
LEFT_SIDE = (Position.THIRD_BASE, Position.SHORTSTOP)


def play_for(state: State, table: Table, result: Result, infield_in: bool) -> Play:
    """The play for any result but an X."""
    if result.word in ERRORS:
        ball = Ball.FLY if result.fielder >= Position.LEFT_FIELD else Ball.GROUND
        # House: as on a groundball B. Nothing says that a dropped fly was deep enough to score him.
        conceded = ball is Ball.GROUND and (result.fielder in MIDDLE or FIRST in state.occupied)
        scores = conceded and not infield_in
        return running.reach_on_error(state, ERRORS[result.word], result.fielder, ball, scores)
    if result.word in LOOSE_PITCHES:
        if state.occupied:
            return running.all_move_up(state, LOOSE_PITCHES[result.word])
        table.why.append("No one is on base, so it is a foulout (house)")
        result = Result("foulout", result.fielder)
    if result.drawn_in and infield_in:
        table.why.append("++ with the infield in: SINGLE** (house)")
        result = Result("SINGLE**")
    if result.kind in BASES_BY_HIT:
        return running.hit_to(_hit(state, table, result), result.fielder)
    if result.word == MOST_OUTS:
        return _lineout_and_more(state, result.fielder)
    if result.kind in CATCHES:
        note = "In foul ground." if result.kind == "foulout" else ""
        return running.hit_to(plays.batter_out(CATCHES[result.kind]), result.fielder, note)
    match result.kind:
        case "WALK":
            return plays.free_pass(state)
        case "HBP":
            return plays.free_pass(state, Event.HIT_BY_PITCH)
        case "strikeout":
            return plays.strikeout()
        case "groundball":
            return _groundball(state, table, result, infield_in)
        case "flyball":
            return running.hit_to(plays.batter_out(Ball.FLY, *_tag_up(state, table, result)), result.fielder)
    raise AssertionError(f"{result} has no rule")


def _hit(state: State, table: Table, result: Result) -> Play:
    """Stars say how far the runners go. With none, the lead runner still on base may try one more."""
    bases, stars = BASES_BY_HIT[result.kind], result.word.count("*")
    play = plays.hit(state, bases, stars)
    if stars or not state.occupied or running.wins_the_game(state, play):
        return play
    on_base = running.standing(state, play)
    lead = max(on_base, default=BATTER)
    if lead == BATTER:
        return play
    table.news = result.kind.capitalize()
    to, lead_in = on_base[lead] + 1, f"{table.news}."
    bonus = hit_bonus(state) + arm(state, table, result.fielder)
    if not sent(state, table, play, lead, to, lead_in, bonus):
        return play
    return running.with_extra_base(play, lead, out=not beats_throw(state, table, lead, to, bonus, lead_in))


def _tag_up(state: State, table: Table, result: Result) -> tuple[Move, ...]:
    if result.letter == "A":
        return plays.advances(state.occupied)
    if result.letter == "C" or THIRD not in state.occupied or state.outs == 2:
        return ()
    if result.letter == "B":
        return (Move(THIRD, HOME),)
    table.news = "Fly ball caught"
    bonus, lead_in = arm(state, table, result.fielder), f"{table.news}."
    if not sent(state, table, plays.batter_out(Ball.FLY), THIRD, HOME, lead_in, bonus):
        return ()
    if beats_throw(state, table, THIRD, HOME, bonus, lead_in):
        return (Move(THIRD, HOME),)
    fielders = (result.fielder, Position.CATCHER) if result.fielder else ()
    return (Move(THIRD, HOME, out=True, fielders=fielders),)


def _lineout_and_more(state: State, by: Position) -> Play:
    play = plays.lineout_and_more(state)
    holders = [by, *(running.COVERS[move.end] for move in play.moves[1:])]
    return _named(play, by, (by, by), *pairwise(holders))


def turns_on_the_fielder(state: State, result: Result, infield_in: bool) -> bool:
    """The run from third scores only if the ball goes to second or short."""
    alone = THIRD in state.occupied and FIRST not in state.occupied
    return alone and state.outs < 2 and not infield_in and result.word in ("groundball A", "groundball B")


def turns_on_the_arm(state: State, table: Table, result: Result) -> bool:
    """Whether a runner may try for a base against an outfielder's arm."""
    if ARMS not in table.rules:
        return False
    if result.word == "flyball B?":
        return THIRD in state.occupied and state.outs < 2
    last = state.occupied[-1]
    return (result.word == "SINGLE" and last < THIRD) or (result.word == "DOUBLE" and last == FIRST)


def _groundball(state: State, table: Table, result: Result, infield_in: bool) -> Play:
    letter, by, on = result.letter, result.fielder, state.occupied
    if infield_in and state.outs < 2:
        table.why.append("Infield in with a runner on third (house)")
        return _drawn_in(state, letter, by)
    if letter == "C":
        return _at_first(by, *plays.advances(on))
    if FIRST in on and (letter == "B" or state.outs < 2):
        return _force(state.occupied, FIRST, by, and_first=letter == "A")
    if turns_on_the_fielder(state, result, infield_in) and by in MIDDLE:
        table.why.append("Infield back: a grounder up the middle scores him (house)")
        return _at_first(by, Move(THIRD, HOME))
    return _at_first(by)


def _drawn_in(state: State, letter: str, by: Position) -> Play:
    if state.is_forced(THIRD):
        return _force(state.occupied, THIRD, by, and_first=letter == "A")
    if letter == "B":
        return _named(running.runner_out(state, THIRD, state.occupied), by, (by, Position.CATCHER))
    return _at_first(by, *plays.advances(plays.forced(state)))


def _at_first(by: Position, *then: Move) -> Play:
    return _named(plays.batter_out(Ball.GROUND, *then), by, (by, Position.FIRST_BASE))


# Most batters end in one of a few hundred plays, and building each only once speeds up a season.
@cache
def _force(occupied: tuple[int, ...], base: int, by: Position, and_first: bool) -> Play:
    others = plays.advances(other for other in occupied if other != base)
    batter = plays.BATTER_OUT if and_first else plays.BATTER_SAFE
    if base == THIRD:
        pivot = Position.CATCHER
    else:
        pivot = Position.SECOND_BASE if by in LEFT_SIDE else Position.SHORTSTOP
    play = Play(Event.OUT, (plays.force_out(base), batter, *others), Ball.GROUND)
    return _named(play, by, (by, pivot), (pivot, Position.FIRST_BASE))


@cache
def _named(play: Play, by: Position, *outs: tuple[Position, Position]) -> Play:
    """Name each out's thrower and catcher, if `by` is known. One who would throw to himself acts alone."""
    return running.fielded(play, by, *(dict.fromkeys(throw) for throw in outs)) if by else play
