"""Rain (page 42), which is part of the Play Action Simulator."""

from pressbox_rules.baseball.facts import Fact, GameCalled, Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games.baseball_classics.rules import dice, ledger
from pressbox_rules.games.baseball_classics.rules.options import DOME, PLAY_ACTION
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

RAIN_ROLL = (1, 16)


def before_the_game(state: State, table: Table) -> list[Fact]:
    if "sky" in state.marks or PLAY_ACTION not in table.rules:
        return []
    info = state.setup.info
    if info.get("park") == DOME or LOOK_UP in info:
        return []
    if ledger.under_way(table.history):
        return []
    binary, throw = dice.four(table, "The weather: 1 and 16 means rain is near")
    table.why.append(f"Weather roll {binary} and {throw.row} (rulebook)")
    if (binary, throw.row) == RAIN_ROLL:
        return [Mark("sky", "threatening"), announce("Dark skies", "Rain may stop this game.")]
    return [Mark("sky", "clear"), announce("Clear skies", "Play ball!")]


def threatens(state: State) -> bool:
    return state.marks.get("sky") == "threatening"


def delays(state: State) -> int:
    return int(state.marks.get("rain delays", 0))


def rain(state: State) -> list[Fact]:
    counted = Mark("rain delays", str(delays(state) + 1))
    if delays(state) == 0:
        return [counted, announce("Rain delay", "A short shower, and play goes on.")]
    if delays(state) == 1:
        pitchers = {side: state.team(side).player(state.dugouts[side].pitcher) for side in Side}
        leaving = (must_leave(side, pitcher, "has stiffened up") for side, pitcher in pitchers.items())
        return [counted, announce("Long rain delay", "Neither pitcher can go on."), *leaving]
    return [counted, announce("Rained out", "The third downpour ends it."), GameCalled("rain")]
