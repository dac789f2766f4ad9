"""Runners who try for a base: one more on a hit or a fly, and steals."""

from fractions import Fraction

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BASE_NAMES, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic import ratings
from pressbox_rules.games.strat_o_matic.dice import within
from pressbox_rules.table.asks import Call
from pressbox_rules.table.odds import percent
from pressbox_rules.table.table import Table

TWO_OUT_BONUS = 2


def sent(state: State, table: Table, start: int, to: int, lead_in: str, bonus: int = 0) -> bool:
    """Whether his manager sends the runner who began on `start`."""
    runner, odds = state.player_on(start), _running_odds(state, table, start, bonus)
    options = (f"Hold at {BASE_NAMES[to - 1]}", f"Try for {BASE_NAMES[to]}")
    return bool(table.choose(state.batting, f"{lead_in} Does {runner.surname} run?", options, ("", odds)))


def beats_throw(state: State, table: Table, start: int, to: int, bonus: int = 0) -> bool:
    """A d20 within his running rating."""
    top = min(ratings.running(state, table, start) + bonus, 20)
    return within(table, f"{state.player_on(start).surname} runs for {BASE_NAMES[to]}: safe on 1-{top}", top)


def target(state: State, table: Table, text: str) -> int:
    """Every runner is going for the next base. The base of the one that the defence throws for."""
    return _throw_for(
        state, table, text, {base: _running_odds(state, table, base) for base in state.occupied}
    )


def _throw_for(state: State, table: Table, text: str, odds: dict[int, str]) -> int:
    labels = [f"{BASE_NAMES[base + 1].capitalize()}, for {state.player_on(base).surname}" for base in odds]
    return list(odds)[table.choose(state.fielding, text, labels, list(odds.values()))]


def _running_odds(state: State, table: Table, start: int, bonus: int = 0) -> str:
    if not ratings.is_known(table, state.batting, state.player_on(start), "running"):
        return ""
    return percent(Fraction(min(ratings.running(state, ratings.uncited(table), start) + bonus, 20), 20))


def hit_bonus(state: State) -> int:
    return TWO_OUT_BONUS if state.outs == 2 else 0


def stealers(state: State) -> list[tuple[int, ...]]:
    """Who may go, lead runner first in each group. The plainest steal is listed first."""
    on = state.occupied
    groups: list[tuple[int, ...]] = [(base,) for base in reversed(on) if base + 1 not in on]
    return [*groups, *([on[:2]] if len(on) > 1 else []), *([on] if len(on) > 2 else [])]


def steal_call(state: State, table: Table) -> Call:
    first, *others = stealers(state)
    return Call("steal", "Steal", state.batting, "" if others else _steal_odds(state, table, first[0]))


def called_steal(state: State, table: Table) -> Play:
    groups = stealers(state)
    labels = [_label(state, group) for group in groups]
    details = [_steal_odds(state, table, group[0]) if len(group) == 1 else "" for group in groups]
    return steal(state, table, *groups[table.choose(state.batting, "Who goes?", labels, details)])


def steal(state: State, table: Table, *bases: int) -> Play:
    """The runners on these bases go, and the defence throws for one of them."""
    odds = {base: _steal_odds(state, table, base) for base in bases}
    base = _throw_for(state, table, "The runners are going. Where is the throw?", odds)
    to = BASE_NAMES[base + 1]
    span = table.look_up("stealing", to, ratings.stealing(state, table, base))
    if within(table, f"{state.player_on(base).surname} steals {to}: safe on {span}", ratings.top_of(span)):
        return running.steal(bases)
    return running.steal(bases, caught=base)


def _label(state: State, group: tuple[int, ...]) -> str:
    if len(group) == 1:
        return f"{state.player_on(group[0]).surname} steals {BASE_NAMES[group[0] + 1]}"
    if len(group) == 3:
        return "Triple steal"
    return f"Double steal of {BASE_NAMES[group[1] + 1]} and {BASE_NAMES[group[0] + 1]}"


def _steal_odds(state: State, table: Table, base: int) -> str:
    if not ratings.is_known(table, state.batting, state.player_on(base), "stealing"):
        return ""
    cell = table.peek("stealing", BASE_NAMES[base + 1], ratings.stealing(state, ratings.uncited(table), base))
    return percent(Fraction(ratings.top_of(cell.text), 20)) if cell else ""
