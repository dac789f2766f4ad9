"""One turn: a pitch against a swing or a steal, and what the managers may do about the result."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import HIT_BASES, Event, Fact, Play, Substitution
from pressbox_rules.baseball.narration import headline
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import stakes, wins_a_run, worth_after, worth_now
from pressbox_rules.games.baseball_strategy.rules import (
    bullpen,
    cards,
    count,
    defence,
    extra_base,
    pitchers,
    steals,
    swings,
)
from pressbox_rules.games.baseball_strategy.rules.charts import HIT_AND_RUN, NO_RESULT, PITCHOUT
from pressbox_rules.games.baseball_strategy.rules.duel import Swing, fight, pitch_name
from pressbox_rules.games.baseball_strategy.rules.field import in_the_field
from pressbox_rules.games.baseball_strategy.rules.outing import outing
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

WORTH_A_NO_RESULT = 0.2  # runs: it can be used only once


def play(state: State, table: Table) -> list[Fact]:
    field = in_the_field(state, table)
    so_far = field.tally.outing(state.fielding)
    if not so_far.started and (leaving := bullpen.spent_reliever(state, table, so_far)):
        return leaving
    unchanged = not field.sore and pitchers.as_he_began(state, so_far)
    if not unchanged and (first := pitchers.before_the_pitch(state, table, so_far)):
        return first
    grade = field.grade or cards.grade(table, state.fielding, state.pitcher)
    pitches = whole = pitchers.BY_GRADE[grade]
    if not unchanged:
        whole = pitchers.whole_range(state, table, so_far, grade)
        pitches = pitchers.pitches(state, table, so_far, whole)
    if state.occupied:  # The Offense Table, paragraph 7
        pitches += PITCHOUT
    met = fight(state, table, field, pitches, whole[0])
    if met is None:
        table.why.clear()
        return [plays.free_pass(state, Event.INTENTIONAL_WALK)]
    pitch, swing = met
    result = (
        swings.play(state, table, field, swing, pitch)
        if isinstance(swing, int)
        else steals.play(state, table, swing, pitch)
    )
    if pitch not in pitches and not _accepted(state, table, result):
        return _pitch_again(state)
    if result:
        if result.event in HIT_BASES:
            result = extra_base.tries(state, table, result)
        in_hand = not unchanged and pitchers.no_results(state, table, so_far, grade) > 0
        if in_hand and _cancelled(state, table, swing, result):
            return [pitchers.use_no_result(state), *count.wasted_pitch(state, table, NO_RESULT)]
    if result is None:
        facts = count.wasted_pitch(state, table, NO_RESULT)
    elif result.event in count.STILL_UP:
        facts = count.wasted_pitch(state, table, "Passed ball", result)
    else:
        facts = [result]
    return [_with_the_cards_shown(facts[0], pitch, swing), *facts[1:]] if table.explaining else facts


def _with_the_cards_shown(fact: Fact, pitch: str, swing: Swing) -> Fact:
    assert isinstance(fact, Play)
    call = (
        f"swing {swing}"
        if isinstance(swing, int)
        else "the hit and run"
        if swing.column == HIT_AND_RUN
        else "the steal"
    )
    return replace(fact, note=f"{fact.note} {pitch_name(pitch)} against {call}.".strip())


def _accepted(state: State, table: Table, result: Play | None) -> bool:
    """A pitch card he was not entitled to: the note under Loss of Pitching Effectiveness."""
    what = headline(plays.settle(state, result)) if result else NO_RESULT
    return not table.choose(
        state.batting,
        f"{what}, on a barred pitch. Take it?",
        ["Take it", "Pitch again"],
        advice=lambda: int(result is not None and worth_after(state, result) < worth_now(state)),
    )


def _pitch_again(state: State) -> list[Fact]:
    again = announce("Pitch again", f"{state.pitcher.surname} was not entitled to that card.")
    return [again, *([count.kept_through(state, again)] if count.two_balls(state) else [])]


def _cancelled(state: State, table: Table, swing: Swing, result: Play) -> bool:
    """Gain of Pitching Effectiveness, paragraph 2. It is offered only where it could help."""
    result = plays.settle(state, result)
    stolen = not isinstance(swing, int) and swing.column != HIT_AND_RUN
    if stolen or result.runs or extra_base.out_at_home(result):
        return False
    gains = state.outs + result.outs < 3 and any(not move.out for move in result.moves)
    if not gains or (result.event is Event.WALK and count.two_balls(state)):
        return False
    text = f"{headline(result)}. Cancel it with {state.pitcher.surname}'s No Result?"
    cost = "it is ball four" if count.two_balls(state) else "two balls on the batter"

    def best() -> int:
        instead = worth_after(state, plays.free_pass(state)) if count.two_balls(state) else worth_now(state)
        keeping = WORTH_A_NO_RESULT * wins_a_run(stakes(state), state.bases, state.outs)
        return int(worth_after(state, result) - instead > keeping)

    if not table.choose(state.fielding, text, ["Let it stand", "No Result"], ["", cost], advice=best):
        return False
    table.why.append(f"{headline(result)} cancelled by a No Result (rulebook)")
    return True


def notes(state: State, table: Table) -> Sequence[str]:
    so_far = outing(state, state.fielding, table)
    two_balls = "Two balls: one more is a walk" if count.two_balls(state) else None
    lines = (
        pitchers.note(state, table, so_far),
        defence.note(state, table),
        two_balls or bullpen.note(state, table, so_far),
    )
    return [line for line in lines if line]


def objection(state: State, table: Table, change: Substitution) -> str | None:
    return bullpen.objection(state, table, change) or defence.objection(state, table, change)
