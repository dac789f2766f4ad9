"""The simulator's arguments, hit batters and injuries (pages 40 to 42)."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event, Fact, Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.baseball_classics.rules import card_lookup, dice, ledger
from pressbox_rules.games.baseball_classics.rules.chart_forms import STAYS_IN, THIS_GAME
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce


def argument(state: State, table: Table) -> list[Fact]:
    side, player = _who(state, table, "An argument with the umpire: see who it is", ("Walk",))
    key = f"argued {side.value} {player.id}"
    if key in state.marks:
        words = f"{player.surname} argues once too often."
        return [announce("Ejected", words), must_leave(side, player, "is ejected")]
    return [Mark(key, "once"), announce("Argument", f"{player.surname} has words. Once more and he is gone.")]


def injury(state: State, table: Table) -> list[Fact]:
    side, player = _who(state, table, "An injury: see who is hurt", ("Strikeout", "Walk", "Lineout"))
    layoff = table.look_up(
        "injuries", "out for", dice.three(table, f"{player.surname} is hurt: see how badly").row
    )
    if layoff == STAYS_IN:
        return [announce("Shaken up", f"{player.surname} walks it off and stays in.")]
    missed = {THIS_GAME: "the rest of this game", "season": "the season"}.get(
        layoff, f"this game and {layoff} more"
    )
    return [
        Mark(f"injured {side.value} {player.id}", layoff),
        announce("Injury", f"{player.surname} is out for {missed}."),
        must_leave(side, player, "is injured"),
    ]


def _who(state: State, table: Table, text: str, pitchers_results: tuple[str, ...]) -> tuple[Side, Player]:
    """The cards only name the man: the result is not played, so a bracket needs no second roll."""
    card, throw = dice.four(table, text)
    if card_lookup.result(state, table, card, throw.row).strip("[]") in pitchers_results:
        return state.fielding, state.pitcher
    return state.batting, state.batter


def hit_batter(state: State, table: Table) -> list[Fact]:
    play, so_far = plays.free_pass(state, Event.HIT_BY_PITCH), ledger.of(state, table)
    if so_far.benches_warned:
        note = f"The benches had been warned, so {state.pitcher.surname} is ejected."
        return [replace(play, note=note), must_leave(state.fielding, state.pitcher, "is ejected")]
    if so_far.looks_deliberate():
        return [replace(play, note="The umpire warns both benches.")]
    return [play]
