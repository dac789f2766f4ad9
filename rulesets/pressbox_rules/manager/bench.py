"""Pinch hitters, pinch runners and defensive changes."""

from collections.abc import Iterable

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, PINCH_HITTER, PITCHER, Player, Position, Side
from pressbox_rules.manager import bullpen
from pressbox_rules.manager.view import View, innings_left, leverage
from pressbox_rules.table.table import Table

WORTH_A_BAT = 0.06  # runs a plate appearance, times the leverage
BEST_ON_A_BENCH = 0.08  # seldom bettered, so a good batter needs no search
WORTH_A_RUNNER = 0.8  # on a report's scale of speed
WORTH_A_GLOVE = 0.06  # runs a game
OUT_OF_POSITION = 0.3
OUTFIELD = FIELD[6:]


def can_play(player: Player, position: Position) -> bool:
    if position is Position.DESIGNATED_HITTER or not player.positions:
        return True
    return position in player.positions or (
        position in OUTFIELD and any(map(OUTFIELD.__contains__, player.positions))
    )


def _spares(state: State, side: Side) -> list[Player]:
    return [one for one in state.bench(side) if not one.is_pitcher]


def _stand_ins(state: State, position: Position) -> list[Player]:
    """Those who can bat or run for a man and leave his position covered. The last catcher is kept."""
    spares = _spares(state, state.batting)
    catchers = [one for one in spares if Position.CATCHER in one.positions[:1]]
    last_chance = innings_left(state) <= 0 and state.offence.runs < state.defence.runs
    if last_chance:
        return spares
    free = [one for one in spares if catchers != [one] or position is Position.CATCHER]
    if position is PITCHER or any(can_play(one, position) for one in spares):
        return free
    return []


def _first_allowed(
    view: View,
    state: State,
    table: Table,
    side: Side,
    players: Iterable[Player],
    slot: int,
    position: Position,
) -> Substitution | None:
    changes = (Substitution(side, one.id, slot, position) for one in players)
    return next((change for change in changes if view.allows(state, table, change)), None)


def pinch_hitter(view: View, state: State, table: Table) -> Substitution | None:
    side, slot = state.batting, state.offence.due_up
    position, late = state.offence.order[slot - 1].position, innings_left(state)
    behind = state.defence.runs - state.offence.runs
    if position is PITCHER:
        chance = behind > 0 and (late < 2 or (late < 4 and (behind > 2 or any(state.runners[1:]))))
        wanted = chance or bullpen.outs_left(view, state, table, side) < 2
        if not wanted or len(bullpen.relievers(state, side)) < 2 - (late <= 0 < behind):
            return None
        least = 0.01
    elif late > 2 or behind < 0 or position >= PINCH_HITTER:
        return None
    else:
        least = WORTH_A_BAT * (1 + late / 2) / max(leverage(state), 0.01)
    own = view.report(table, side, state.batter).batting
    if own + least > BEST_ON_A_BENCH:
        return None
    gains = {one: view.report(table, side, one).batting - own for one in _stand_ins(state, position)}
    better = sorted((one for one in gains if gains[one] > least), key=lambda one: -gains[one])
    if leverage(state) < bullpen.EASY:
        better.reverse()  # the best bat is saved for when it counts
    return _first_allowed(view, state, table, side, better, slot, PINCH_HITTER)


def pinch_runner(view: View, state: State, table: Table) -> Substitution | None:
    """For a slow man who carries the tying or winning run."""
    side, behind = state.batting, state.defence.runs - state.offence.runs
    if innings_left(state) > 1 or behind < 0:
        return None
    for ahead, base in enumerate(state.occupied):
        runner = state.runners[base - 1]
        assert runner
        position = state.offence.order[runner.slot - 1].position
        if base == 3 or behind - ahead not in (0, 1) or position in (PITCHER, Position.PINCH_RUNNER):
            continue
        least = view.report(table, side, state.player_on(base)).speed + WORTH_A_RUNNER
        if least > 0.6:
            continue
        speeds = {
            one: view.report(table, side, one).speed
            for one in _stand_ins(state, state.offence.covers[runner.slot - 1])
        }
        faster = sorted((one for one in speeds if speeds[one] > least), key=lambda one: -speeds[one])
        if change := _first_allowed(view, state, table, side, faster, runner.slot, Position.PINCH_RUNNER):
            return change
    return None


def defensive_change(view: View, state: State, table: Table) -> Substitution | None:
    """Between innings: for a pinch hitter who cannot play the position, or to guard a late lead."""
    side, defence = state.fielding, state.defence
    guarding = innings_left(state) <= 0 and 0 < defence.runs - state.offence.runs <= 3
    if not (guarding or defence.pinch_men) or not (spares := _spares(state, side)):
        return None

    def glove(player: Player, position: Position) -> float:
        saved = view.report(table, side, player).fielding.get(position, 0.0)
        return saved - OUT_OF_POSITION * (not can_play(player, position))

    for slot, (spot, position) in enumerate(zip(defence.order, defence.covers, strict=True), 1):
        if (guarding or spot.position >= PINCH_HITTER) and position in FIELD[1:]:
            least = glove(state.team(side).player(spot.player), position) + WORTH_A_GLOVE * (
                1 if guarding else 3
            )
            gloves = {one: glove(one, position) for one in spares if can_play(one, position)}
            better = sorted((one for one in gloves if gloves[one] > least), key=lambda one: -gloves[one])
            if change := _first_allowed(view, state, table, side, better, slot, position):
                return change
    return None
