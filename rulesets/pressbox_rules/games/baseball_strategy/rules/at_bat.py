"""One turn: a pitch against a swing or a steal, and what the managers may do about the result."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Fact, Play, Substitution
from pressbox_rules.baseball.narration import headline
from pressbox_rules.baseball.state import State
from pressbox_rules.games.baseball_strategy.rules import (
    bullpen,
    cards,
    count,
    defence,
    duel,
    extra_bases,
    fatigue,
    steals,
    swings,
    topics,
)
from pressbox_rules.games.baseball_strategy.rules.chart_forms import NO_RESULT, PITCHOUT
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce


def play(state: State, table: Table) -> list[Fact]:
    stint = table.stint(state)
    if leaving := bullpen.spent_reliever(state, table, stint):
        return leaving
    lost = fatigue.pitches_lost(state, table, stint)
    if first := fatigue.before_the_pitch(state, table, stint, lost):
        return first
    repertoire = fatigue.cited_repertoire(state, table, stint, lost)
    pitches = repertoire.pitches
    if state.occupied:  # The Offense Table, paragraph 7
        pitches += PITCHOUT
    choices = topics.Duel(state, table, pitches, cards.swings(state, table))
    if (picks := duel.pitch_and_swing(choices, best=repertoire.whole[0])) is None:
        table.why.clear()
        return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
    pitch, swing = picks
    if isinstance(swing, int):
        result = swings.play(state, table, swings.offense_result(state, table, swing, pitch))
    else:
        result = steals.play(state, table, swing, pitch)
    if pitch not in pitches and not _accepted(state, table, result):
        return _pitch_again(state)
    if result is None:
        facts = count.wasted_pitch(state, table, NO_RESULT)
    else:
        result = extra_bases.tries(state, table, result)
        if repertoire.no_results > 0 and _cancelled(state, table, swing, result):
            return [fatigue.use_no_result(state), *count.wasted_pitch(state, table, NO_RESULT)]
        facts = [result]
        if result.event in count.STILL_UP:
            facts = count.wasted_pitch(state, table, "Passed ball", result)
    return [_with_the_cards_shown(facts[0], pitch, swing), *facts[1:]] if table.explaining else facts


def _with_the_cards_shown(fact: Fact, pitch: str, swing: duel.Swing) -> Fact:
    assert isinstance(fact, Play)
    if isinstance(swing, int):
        call = f"swing {swing}"
    else:
        call = "the steal" if swing.call == steals.STEAL else "the hit and run"
    return replace(fact, note=f"{fact.note} {duel.pitch_name(pitch)} against {call}.".strip())


def _accepted(state: State, table: Table, result: Play | None) -> bool:
    """The batter may refuse the result of a barred pitch: the note under Loss of Pitching Effectiveness."""
    table.news = headline(plays.settle(state, result)) if result else NO_RESULT
    text = f"{table.news}. It came on a barred pitch. Take it?"
    advice = table.consult(state, topics.BarredPitch(result))
    return table.choose(state.batting, text, ["Take it", "Pitch again"], advice=advice) == 0


def _pitch_again(state: State) -> list[Fact]:
    again = announce("Pitch again", f"{state.pitcher.surname} was not entitled to that card.")
    return [again, count.kept_through(state, again)] if count.two_balls(state) else [again]


def _cancelled(state: State, table: Table, swing: duel.Swing, result: Play) -> bool:
    """Gain of Pitching Effectiveness, paragraph 2. A No Result is offered only where it could help."""
    result = plays.settle(state, result)
    stolen = not isinstance(swing, int) and swing.call == steals.STEAL
    if stolen or result.runs or extra_bases.out_at_home(result):
        return False
    gains = state.outs + result.outs < 3 and any(not move.out for move in result.moves)
    if not gains or (result.event is Event.WALK and count.two_balls(state)):
        return False
    table.news = headline(result)
    text = f"{table.news}. Cancel it with {state.pitcher.surname}'s No Result?"
    cost = "it is ball four" if count.two_balls(state) else "two balls on the batter"
    advice = table.consult(state, topics.NoResult(result))
    if table.choose(state.fielding, text, ["Let it stand", "No Result"], ["", cost], advice) == 0:
        return False
    table.why.append(f"{headline(result)} cancelled by a No Result (rulebook)")
    return True


def notes(state: State, table: Table) -> Sequence[str]:
    last = "Two balls: one more is a walk" if count.two_balls(state) else bullpen.note(state, table)
    return [line for line in (fatigue.note(state, table), defence.note(state, table), last) if line]


def objection(state: State, table: Table, change: Substitution) -> str | None:
    return bullpen.objection(state, table, change) or defence.objection(state, table, change)
