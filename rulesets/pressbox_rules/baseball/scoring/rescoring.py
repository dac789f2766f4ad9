"""The other ways to score a play. None changes the outs, the runners or the runs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    FREE_PASSES,
    HIT_BASES,
    PLATE_APPEARANCES,
    Ball,
    DoublePlay,
    Earned,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.plays import HITS, batted_in
from pressbox_rules.baseball.scoring import credits
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.errors import RulesError

RESULT, SACRIFICE, RBI, EARNED = "Result", "Sacrifice", "Runs batted in", "Earned runs"
EARNED_LABELS = {Earned.YES: "is earned", Earned.NO: "is unearned", None: "is left to the scorer"}
MOST_THROWS = 9
Scoring = tuple[str, Play]  # a label, and the play as it would then be


@dataclass(frozen=True, slots=True)
class Correction:
    group: str
    label: str
    play: Play


def corrections(state_before: State, play: Play) -> list[Correction]:
    state = state_before
    groups = {
        RESULT: (*_results(state, play), *_pitches(play), *_advances(play), *_double_plays(state, play)),
        SACRIFICE: _sacrifices(state, play),
        RBI: _runs_batted_in(state, play),
        EARNED: _earned(state, play),
    }
    return [
        Correction(group, label, other) for group in groups for label, other in groups[group] if other != play
    ]


def _with(play: Play, move: Move) -> Play:
    return replace(play, moves=tuple(move if one.start == move.start else one for one in play.moves))


def _recredited(state: State, play: Play) -> Play:
    """Runs batted in and earned runs, judged afresh for a new result."""
    moves = (replace(move, rbi=batted_in(state, play, move), earned=None) for move in play.moves)
    return replace(play, moves=tuple(moves))


def _results(state: State, play: Play) -> Iterator[Scoring]:
    batter = play.move_from(BATTER)
    if not batter or credits.out_at_first(batter) or play.event not in (*HIT_BASES, *credits.FIELDED):
        return
    if any(move.out and move.force for move in play.moves):  # rule 9.05(b)(1): no hit on a force out
        return
    reached = batter.end - 1 if batter.out else batter.end
    known = play.errors or batter.errors
    error = known[0] if known else Misplay(play.fielder)
    plain = replace(play, errors=(), sacrifice=False, double_play=None)
    if batter.cause is Event.ERROR and len(play.misplays) == 1:  # one error moved everyone up
        error = play.misplays[0]
        plain = replace(plain, moves=tuple(_without_error(move) for move in play.moves))
        batter = _without_error(batter)
    plain = _with(plain, replace(batter, errors=(), fielders=batter.fielders if batter.out else ()))
    options = []
    for bases in range(1, reached + 1):
        name = HITS[bases].value.replace("_", " ").capitalize()
        hit = replace(plain, event=HITS[bases])
        if bases == reached:
            options.append((name, hit))
            continue
        options.append(
            (f"{name} and an error", _with(hit, replace(batter, errors=(replace(error, cost_out=False),))))
        )
        if play.runs > batter.scores or play.outs:
            options.append((f"{name}, then on the throw", hit))
    options.append(("Error", replace(plain, event=Event.ERROR, errors=(error,))))
    if state.occupied and reached == FIRST:
        options.append(("Fielder's choice", replace(plain, event=Event.FIELDERS_CHOICE)))
    now = Event.FIELDERS_CHOICE if credits.is_choice(play) else play.event
    for label, other in options:
        if other.event is not now or len(other.misplays) != len(play.misplays):
            yield label, _recredited(state, other)


def _without_error(move: Move) -> Move:
    return replace(move, errors=(), cause=None if move.cause is Event.ERROR else move.cause)


def _pitches(play: Play) -> Iterator[Scoring]:
    for was, now in (credits.LOOSE_PITCHES, credits.LOOSE_PITCHES[::-1]):
        if credits.has(play, was):
            moves = (
                replace(move, cause=now if move.cause is was else move.cause, earned=None)
                for move in play.moves
            )
            other = replace(play, event=now if play.event is was else play.event, moves=tuple(moves))
            yield now.value.replace("_", " ").capitalize(), other


def _advances(play: Play) -> Iterator[Scoring]:
    """Rule 9.07(g)."""
    if not any(move.out or move.errors or move.cause for move in play.moves):
        if play.event is Event.STOLEN_BASE:
            yield "Defensive indifference", replace(play, event=Event.INDIFFERENCE)
        elif play.event is Event.INDIFFERENCE:
            yield "Stolen base", replace(play, event=Event.STOLEN_BASE)


def _double_plays(state: State, play: Play) -> Iterator[Scoring]:
    if play.outs == 2 and play.ball is Ball.GROUND and play.event in (Event.OUT, Event.FIELDERS_CHOICE):
        if credits.double_play(play) is DoublePlay.GROUNDED:
            yield "Double play, not charged to the batter", replace(play, double_play=DoublePlay.OTHER)
        else:
            yield (
                "Grounded into a double play",
                _recredited(state, replace(play, double_play=DoublePlay.GROUNDED)),
            )


def _sacrifices(state: State, play: Play) -> Iterator[Scoring]:
    """Rule 9.08."""
    if credits.is_sacrifice(play):
        yield "Not a sacrifice", replace(play, sacrifice=False)
    elif play.event in credits.FIELDED and state.outs < 2:
        runners = [move for move in play.moves if move.start != BATTER]
        moved_up = any(move.end > move.start for move in runners) and not any(move.out for move in runners)
        if moved_up and (play.bunt or play.ball in (None, Ball.GROUND)):
            yield "Sacrifice bunt", replace(play, sacrifice=True, bunt=True)
        if any(move.scores for move in runners) and not play.bunt and play.ball is not Ball.GROUND:
            yield "Sacrifice fly", replace(play, sacrifice=True)


def _runs_batted_in(state: State, play: Play) -> Iterator[Scoring]:
    for move in play.moves:
        forced_in = play.event not in FREE_PASSES or batted_in(state, play, move)
        if move.scores and (move.rbi or (play.event in PLATE_APPEARANCES and forced_in)):
            label = f"{'No RBI' if move.rbi else 'RBI'} for {state.player_on(move.start).surname}'s run"
            yield label, _with(play, replace(move, rbi=not move.rbi))


def _earned(state: State, play: Play) -> Iterator[Scoring]:
    for move in play.moves:
        for earned, words in EARNED_LABELS.items() if move.scores else ():
            yield (
                f"{state.player_on(move.start).surname}'s run {words}",
                _with(play, replace(move, earned=earned)),
            )


def with_fielders(state_before: State, play: Play, positions: Sequence[int]) -> Play:
    """Name the fielders in the order they handled the ball. Naming no one makes them unknown again.

    On a play with outs, the last to be named made the last putout, the one before him the one before
    that, and so on; name a fielder twice if he made two. With no out, the last one made the error.
    """
    if len(positions) > MOST_THROWS or any(position not in FIELD for position in positions):
        raise RulesError(f"Name up to {MOST_THROWS} fielders, by their numbers from 1 to 9.")
    named = tuple(Position(position) for position in positions)
    batted = play.event in (*HIT_BASES, *credits.FIELDED)
    if not (batted or play.outs or play.misplays):
        raise RulesError("No fielder had a part in that play.")
    if batted:
        play = replace(play, fielder=named[0] if named else Position.UNKNOWN)
    if play.outs:
        return _name_putouts(play, named)
    return _name_error(play, named) if play.misplays else play


def _name_putouts(play: Play, named: tuple[Position, ...]) -> Play:
    outs = [move for move in play.moves if move.out]
    if len(outs) > 1 and play.event is Event.STRIKEOUT and credits.out_at_first(outs[0]):
        outs = outs[1:]  # the strikeout is the catcher's without saying
    if not named:
        chains = [named] * len(outs)
    else:
        named += named[-1:] * (len(outs) - len(named))
        # A caught ball is a putout by the first to touch it, and the throws all belong to the next.
        caught = len(outs) > 1 and credits.out_at_first(outs[0]) and play.ball not in (None, Ball.GROUND)
        ends = list(range(len(named) - len(outs), len(named)))
        if caught:
            ends[0] = 0
        chains = [named[begin : end + 1] for begin, end in zip([0, *ends], ends, strict=False)]
    for move, chain in zip(outs, chains, strict=True):
        fielders = tuple(one for index, one in enumerate(chain) if not index or one is not chain[index - 1])
        play = _with(play, replace(move, fielders=fielders))
    return play


def _name_error(play: Play, named: tuple[Position, ...]) -> Play:
    position = named[-1] if named else Position.UNKNOWN
    move = next((move for move in play.moves if move.errors), None)
    if move and not play.errors:
        errors = (replace(move.errors[0], position=position), *move.errors[1:])
        assisted = credits.muffed(move) or (play.event is Event.ERROR and move.start == BATTER)
        return _with(play, replace(move, errors=errors, fielders=named[:-1] if assisted else ()))
    play = replace(play, errors=(replace(play.misplays[0], position=position), *play.errors[1:]))
    batter = play.move_from(BATTER)
    return _with(play, replace(batter, fielders=named[:-1])) if batter and play.event is Event.ERROR else play
