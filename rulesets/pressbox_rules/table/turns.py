"""Running the rules for one turn: what every game shares, then the ruleset's own play."""

from collections.abc import Collection

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import BASE_NAMES, Event, Fact, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Call
from pressbox_rules.table.forced_changes import forced_changes
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table

_WALKS = tuple(Call("walk", "Walk him", side) for side in Side)


def take_turn(ruleset: Ruleset, state: State, table: Table) -> tuple[Fact, ...]:
    """The next facts of the game. Raises `Waiting` at a question that has no answer."""
    facts: list[Fact] = []
    add_turn(ruleset, table, facts, [state])
    return tuple(facts)


def add_turn(ruleset: Ruleset, table: Table, facts: list[Fact], states: list[State]) -> None:
    """Play on from the last of `states`, adding each fact and the state after it."""
    state, known = states[-1], len(facts)
    table.begin_turn(state, ruleset.scout)
    for fact in forced_changes(ruleset, state, table) or ruleset.play(state, table):
        if not state.over:
            settled = plays.settle(state, fact) if isinstance(fact, Play) else fact
            state = apply(state, settled)
            facts.append(settled)
            states.append(state)
    assert len(facts) > known, "a turn must come to something"


def walk_call(state: State, named: bool = False) -> Call:
    """In every game the defence may give an intentional walk with no roll."""
    if not named:
        return _WALKS[state.fielding]
    return Call("walk", f"Walk {state.batter.surname}", state.fielding)


def steal_label(runners: Collection[int]) -> str:
    """For the call. `runners` are the bases of all who could go."""
    return f"Steal {BASE_NAMES[min(runners) + 1]}" if len(runners) == 1 else "Steal"


def announce(headline: str, words: str = "") -> Play:
    """Something that happens with no pitch to score, such as a rain delay."""
    return Play(Event.NO_PLAY, note=f"{headline}. {words}".strip())
