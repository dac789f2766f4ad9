"""Running the rules for one turn: what every game shares, then the ruleset's own play."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball import plays, substitutions
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Fact, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.table.asks import Call
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table


def take_turn(ruleset: Ruleset, state: State, table: Table) -> tuple[Fact, ...]:
    """The next facts of the game. Raises `Waiting` at a question that has no answer."""
    if substitutions.unplaced(state):
        return _take_the_field(state, table)
    facts = []
    for fact in ruleset.play(state, table):
        if not state.over:
            facts.append(plays.settle(state, fact) if isinstance(fact, Play) else fact)
            state = apply(state, facts[-1])
    return tuple(facts)


def walk_call(state: State) -> Call:
    """In every game the defence may give an intentional walk with no roll."""
    return Call("walk", f"Walk {state.batter.surname} on purpose", state.fielding)


def choose_play(state: State, table: Table, side: Side, text: str, options: Mapping[str, Play]) -> Play:
    """A manager's pick of plays. Of those that leave the game alike, only the first is offered."""
    distinct: dict[object, str] = {}
    for label, play in options.items():
        after = apply(state, plays.settle(state, play))
        distinct.setdefault((after.score, after.over or (after.half, after.outs, after.runners)), label)
    labels: Sequence[str] = list(distinct.values())
    return options[labels[table.choose(side, text, labels)]]


def _take_the_field(state: State, table: Table) -> tuple[Fact, ...]:
    """Pinch hitters and runners stay in where the replaced men played. Only the pitcher is asked about."""
    side, defence = state.fielding, state.defence
    changes = []
    for slot in substitutions.unplaced(state):
        player, position = state.team(side).player(defence.order[slot - 1].player), defence.covers[slot - 1]
        if position is Position.PITCHER:
            bench = state.bench(side)
            arms = [one for one in bench if one.is_pitcher]
            candidates = [player, *arms] if player.is_pitcher else arms or [player, *bench]
            text = f"Who pitches for {state.team(side).nickname}?"
            player = candidates[table.choose(side, text, [one.name for one in candidates])]
        changes.append(Substitution(side, player.id, slot, position))
    return tuple(changes)
