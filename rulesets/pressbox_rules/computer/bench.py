"""Pinch hitters, pinch runners and defensive changes."""

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, PINCH_HITTER, PITCHER, Player, Position
from pressbox_rules.computer import bullpen
from pressbox_rules.computer.reports import Spare, View, innings_left, leverage
from pressbox_rules.table.table import Table

WORTH_A_BAT = 0.06  # runs a plate appearance, times the leverage
CLEARLY_BETTER = 0.015  # whatever the leverage
SLOW, WORTH_A_RUNNER = -0.2, 0.8  # on a report's scale of speed
WORTH_A_GLOVE = 0.06  # runs a game
OUT_OF_POSITION = 0.3
CATCHER, BEHIND_THE_PITCHER, OUTFIELD = FIELD[1], frozenset(FIELD[1:]), frozenset(FIELD[6:])


def can_play(player: Player, position: Position) -> bool:
    his = player.positions
    if position in his or not his or position is Position.DESIGNATED_HITTER:
        return True
    return position in OUTFIELD and not OUTFIELD.isdisjoint(his)


def _free(view: View, state: State, table: Table, position: Position) -> list[Spare]:
    """Those who can bat or run for a man and leave his position covered. The last catcher is kept."""
    spares = view.spares(state, table, state.batting)
    if innings_left(state) <= 0 and state.offence.runs < state.defence.runs:  # there may be no more fielding
        return spares
    if position is not PITCHER and not any(can_play(one, position) for one, _ in spares):
        return []
    catchers = [one for one, _ in spares if CATCHER in one.positions[:1]]
    return [spare for spare in spares if catchers != [spare[0]] or position is CATCHER]


def pinch_hitter(view: View, state: State, table: Table) -> Substitution | None:
    side, offence, late = state.batting, state.offence, innings_left(state)
    position, behind = offence.order[offence.due_up - 1].position, state.defence.runs - offence.runs
    if position is PITCHER:
        chance = behind > 0 and (late < 2 or (late < 4 and (behind > 2 or any(state.runners[1:]))))
        wanted = chance or bullpen.outs_left(view, state, table, side) < 2
        if not wanted or len(view.relievers(state, table, side)) < 2 - (late <= 0 < behind):
            return None
    elif late > 2 or behind < 0 or position >= PINCH_HITTER:
        return None
    own, spares = view.report(table, side, state.batter).batting, view.spares(state, table, side)
    if not spares or spares[0][1].batting < own + CLEARLY_BETTER:
        return None
    weight = leverage(state)
    least = own + (
        CLEARLY_BETTER if position is PITCHER else WORTH_A_BAT * (1 + late / 2) / max(weight, 0.01)
    )
    if spares[0][1].batting < least:
        return None
    better = [one for one, report in _free(view, state, table, position) if report.batting >= least]
    if weight < bullpen.EASY:
        better.reverse()  # the best bat is saved for when it counts
    return view.first_allowed(state, table, side, better, offence.due_up, PINCH_HITTER)


def pinch_runner(view: View, state: State, table: Table) -> Substitution | None:
    """For a slow man who carries the tying or winning run."""
    side, offence, behind = state.batting, state.offence, state.defence.runs - state.offence.runs
    if innings_left(state) > 1 or behind < 0:
        return None
    for ahead, base in enumerate(state.occupied):
        runner = state.runners[base - 1]
        assert runner
        if base == 3 or behind - ahead not in (0, 1):
            continue
        own = view.report(table, side, state.player_on(base)).speed
        if own > SLOW or offence.order[runner.slot - 1].position in (PITCHER, Position.PINCH_RUNNER):
            continue
        free = sorted(
            _free(view, state, table, offence.covers[runner.slot - 1]), key=lambda one: -one[1].speed
        )
        faster = (one for one, report in free if report.speed > own + WORTH_A_RUNNER)
        if change := view.first_allowed(state, table, side, faster, runner.slot, Position.PINCH_RUNNER):
            return change
    return None


def defensive_change(view: View, state: State, table: Table) -> Substitution | None:
    """Between innings: for a pinch hitter who cannot play the position, or to guard a late lead."""
    side, defence = state.fielding, state.defence
    guarding = innings_left(state) <= 0 and 0 < defence.runs - state.offence.runs <= 3
    if not (guarding or defence.pinch_men):
        return None
    spares = view.spares(state, table, side)
    for slot, (spot, position) in enumerate(zip(defence.order, defence.covers, strict=True), 1):
        if not (guarding or spot.position >= PINCH_HITTER) or position not in BEHIND_THE_PITCHER:
            continue
        player = state.team(side).player(spot.player)
        least = view.report(table, side, player).fielding.get(position, 0.0)
        least += WORTH_A_GLOVE * (1 if guarding else 3) - OUT_OF_POSITION * (not can_play(player, position))
        better = [
            (-glove, at, one)
            for at, (one, report) in enumerate(spares)
            if (glove := report.fielding.get(position, 0.0)) > least and can_play(one, position)
        ]
        ranked = (one for _, _, one in sorted(better))
        if better and (change := view.first_allowed(state, table, side, ranked, slot, position)):
            return change
    return None
