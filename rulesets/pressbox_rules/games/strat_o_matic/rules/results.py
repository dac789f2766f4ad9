"""What each result on a card means, and the fielding chart that an X sends the play to."""

from functools import cache
from itertools import pairwise

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import BATTER, HOME, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.running import with_extra_base
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.strat_o_matic.rules import grounders, ratings
from pressbox_rules.games.strat_o_matic.rules.cell_text import MOST_OUTS, Result
from pressbox_rules.games.strat_o_matic.rules.chart_forms import ERRORS, x_chart
from pressbox_rules.games.strat_o_matic.rules.dice import d20
from pressbox_rules.games.strat_o_matic.rules.running import beats_throw, hit_bonus, sent
from pressbox_rules.table.table import Table

HITS = {"SINGLE": 1, "DOUBLE": 2, "TRIPLE": 3, "HOMERUN": 4}
CATCHES = {"lineout": Ball.LINE, "popout": Ball.POP, "foulout": Ball.POP}
LOOSE_PITCHES = {"passed ball": Event.PASSED_BALL, "wild pitch": Event.WILD_PITCH}
COVERS = {1: Position.FIRST_BASE, 2: Position.SHORTSTOP, 3: Position.THIRD_BASE}
TRIES = frozenset({"SINGLE", "DOUBLE", "flyball B?"})  # a runner may try for a base
# Any other result makes the same play from the same bases and outs, so a simulation builds each once.
_BUILT: dict[tuple[Result, str, int, bool], Play] = {}
_result = cache(Result)


def play_for(state: State, table: Table, result: Result, infield_in: bool) -> Play:
    """Any result but an X."""
    if table.explaining or (result.word in TRIES and state.occupied):
        return _play_for(state, table, result, infield_in)
    key = result, state.bases, state.outs, infield_in
    return _BUILT.get(key) or _BUILT.setdefault(key, _play_for(state, table, result, infield_in))


def _play_for(state: State, table: Table, result: Result, infield_in: bool) -> Play:
    if result.drawn_in and infield_in:
        table.why.append("++ with the infield in: SINGLE** (rulebook)")
        result = Result("SINGLE**")
    if result.kind in HITS:
        hit = _hit(state, table, result)
        return replace(hit, fielder=result.fielder) if result.fielder else hit
    if result.word == MOST_OUTS:
        return _lineout_and_more(state, result.fielder)
    if result.kind in CATCHES:
        note = "In foul ground." if result.kind == "foulout" else ""
        return replace(plays.batter_out(CATCHES[result.kind]), fielder=result.fielder, note=note)
    match result.kind:
        case "WALK":
            return plays.free_pass(state)
        case "HBP":
            return plays.free_pass(state, Event.HIT_BY_PITCH)
        case "strikeout":
            return plays.strikeout()
        case "groundball":
            return grounders.groundball(state, table, result, infield_in)
        case "flyball":
            return replace(plays.batter_out(Ball.FLY, *_tag_up(state, table, result)), fielder=result.fielder)
    raise AssertionError(f"{result} has no rule")


def x_chance(state: State, table: Table, position: Position, infield_in: bool) -> Play:
    rating = ratings.fielding(state, table, position)
    whose = (
        f" for {ratings.fielder(state, position).surname}, {position.short}-{rating}"
        if table.explaining
        else ""
    )
    row = d20(table, f"X chance{whose}")
    text = table.look_up(x_chart(position), str(rating), row)
    if text in ERRORS:
        ball = Ball.FLY if position >= Position.LEFT_FIELD else Ball.GROUND
        return running.reach_on_error(state, ERRORS[text], position, ball)
    if text in LOOSE_PITCHES:
        if state.occupied:
            return running.all_move_up(state, LOOSE_PITCHES[text])
        table.why.append("No one is on base, so it is a foulout (house)")
        text = "foulout"
    return play_for(state, table, _result(text, position), infield_in)


def _hit(state: State, table: Table, result: Result) -> Play:
    """Stars say how far the runners go. With none, the lead runner still on base may try one more."""
    bases, stars = HITS[result.kind], result.word.count("*")
    play = plays.hit(state, bases, stars)
    start, end = next(iter(running.standing(state, play).items()), (BATTER, HOME))
    won = state.runs_to_win is not None and play.runs >= state.runs_to_win
    if stars or start == BATTER or won:
        return play
    bonus = hit_bonus(state)
    hit = f"{result.kind.capitalize()}."
    if not sent(state, table, play, start, end + 1, hit, bonus):
        return play
    return with_extra_base(play, start, not beats_throw(state, table, start, end + 1, bonus, hit))


def _tag_up(state: State, table: Table, result: Result) -> tuple[Move, ...]:
    if result.letter == "A":
        return plays.advances(state.occupied)
    if result.letter == "C" or THIRD not in state.occupied or state.outs == 2:
        return ()
    if result.letter == "B":
        return (Move(THIRD, HOME),)
    if not sent(state, table, plays.batter_out(Ball.FLY), THIRD, HOME, "Fly ball caught."):
        return ()
    if beats_throw(state, table, THIRD, HOME, lead_in="Fly ball caught."):
        return (Move(THIRD, HOME),)
    return (
        Move(THIRD, HOME, out=True, fielders=(result.fielder, Position.CATCHER) if result.fielder else ()),
    )


def _lineout_and_more(state: State, by: Position) -> Play:
    play = plays.lineout_and_more(state)
    if not by:
        return play
    holders = [by, *(COVERS[move.end] for move in play.moves[1:])]
    throws = (dict.fromkeys(throw) for throw in pairwise(holders))
    return running.fielded(play, by, (by,), *throws)
