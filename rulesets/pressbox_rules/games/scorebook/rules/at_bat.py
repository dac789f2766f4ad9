"""The one question of a game that is played by rules that Pressbox does not know."""

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.results import USUAL_KINDS, Result, can_happen
from pressbox_rules.baseball.state import State
from pressbox_rules.table.asks import Choice, Chosen
from pressbox_rules.table.table import Table


def play(state: State, table: Table) -> list[Fact]:
    kinds = [kind for kind in USUAL_KINDS if can_happen(state, kind)]
    options = tuple(f"result {kind}" for kind in kinds)
    question = Choice(f"What does {state.batter.surname} do?", options, state.batting)
    # Not `table.choose`, which would let a computer manager pick his own batter's result.
    answer = table.answers.answer(question)
    assert isinstance(answer, Chosen)
    return [Result(kinds[answer.index]).play(state)]
