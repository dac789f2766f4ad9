"""The Play Action Simulator (pages 39 to 45): a roll before the pitch, for what else may happen."""

from functools import cache
from itertools import product

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position
from pressbox_rules.games.baseball_classics.rules import dice, incidents, ratings, steals, weather
from pressbox_rules.games.baseball_classics.rules.at_bat import in_force
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS, GREEN, ROWS
from pressbox_rules.games.baseball_classics.rules.chart_forms import UNLESS_GREEN
from pressbox_rules.games.baseball_classics.rules.options import HOLDING, INJURIES, PLAY_ACTION, SHOWDOWN
from pressbox_rules.games.baseball_classics.rules.orders import Orders, Plan
from pressbox_rules.table.caches import for_the_latest
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

SWING_AWAY, DROPPED_STRIKE = "swing away", "dropped strike"
ALL_MOVE_UP = {"balk": Event.BALK, "passed ball": Event.PASSED_BALL, "wild pitch": Event.WILD_PITCH}


def roll(state: State, table: Table, orders: Orders) -> str:
    """The event, once those that cannot happen here have become `swing away`."""
    if PLAY_ACTION not in table.rules:
        return SWING_AWAY
    text = f"Play action, {state.batter.surname} up{in_force(orders)}" if table.explaining else ""
    rolled = binary, row = table.roll(text, dice.THE_BINARY, dice.THREE_D6)
    if rolled == weather.RAIN_ROLL and weather.threatens(state):
        table.why.append("1 and 16 under a dark sky: rain (rulebook)")
        return "rain"
    if not table.explaining and rolled in _quiet_rolls(table.charts["play-action"])[not state.occupied]:
        return SWING_AWAY
    cell = _look_up(state, table, orders, binary, row)
    if cell == SWING_AWAY:
        return cell
    event = cell.removesuffix(UNLESS_GREEN)
    excuse = _ruled_out(state, table, orders, event)
    if not excuse and event != cell and ratings.read_glove(state, table, Position.CATCHER) == GREEN:
        excuse = "The catcher is green"
    if excuse:
        table.why.append(f"{excuse}: no {event}")
    return SWING_AWAY if excuse else event


@for_the_latest
def _quiet_rolls(chart: Chart) -> list[set[tuple[int, ...]]]:
    """Those on which nothing happens, whoever is on base; then those with no one on."""
    return [
        {
            (binary, int(row))
            for binary, row in product((0, 1), ROWS)
            if all(chart.cell(f"{binary} {runner}", row).text == SWING_AWAY for runner in runners)
        }
        for runners in (COLOURS, ("empty",))
    ]


def _look_up(state: State, table: Table, orders: Orders, binary: int, row: int) -> str:
    if orders.held:
        column = _column(binary, (ratings.known(state, table, orders.held, "steal"),))
    else:
        column = _column(binary, ratings.stealers(state, table) if state.occupied else ())
    if column:
        return table.look_up("play-action", column, row)

    def colour() -> str:
        return ratings.read(state, table, _watched(state, table, orders), "steal")

    return ratings.look_up(table, "play-action", row, None, colour, f"{binary} {{}}")


@cache
def _column(binary: int, colours: ratings.Colours) -> str:
    """That of the best stealer, or nothing if one of them is not known."""
    return "" if None in colours else f"{binary} {min(colours, key=COLOURS.index, default='empty')}"


def _watched(state: State, table: Table, orders: Orders) -> int:
    """The base of the runner being held, or else of the best stealer, as page 40 expects."""
    if orders.held or len(state.occupied) == 1:
        return orders.held or state.occupied[0]
    return min(
        state.occupied[::-1], key=lambda base: COLOURS.index(ratings.read(state, table, base, "steal"))
    )


def _ruled_out(state: State, table: Table, orders: Orders, event: str) -> str:
    if event == "rain" and not weather.threatens(state):
        return "The sky is clear"
    if event == "injury" and INJURIES not in table.rules:
        return "Injuries are off"
    if event in (*ALL_MOVE_UP, "pickoff", "pitchout") and not state.occupied:
        return "The bases are empty"
    if event in ("pickoff", "pitchout") and SHOWDOWN in table.rules:
        return "In a showdown the manager decides"
    if event == "pickoff" and HOLDING in table.rules and not orders.held:
        return "No one is being held"
    return ""


def interruption(state: State, table: Table, orders: Orders, event: str) -> list[Fact]:
    """What happens instead of the pitch that was planned. Nothing if that goes ahead."""
    if event in ALL_MOVE_UP:
        return [running.all_move_up(state, ALL_MOVE_UP[event])]
    match event:
        case "interference":
            return [plays.free_pass(state, Event.INTERFERENCE)]
        case "hit batter":
            return incidents.hit_batter(state, table)
        case "argument":
            return incidents.argument(state, table)
        case "injury":
            return incidents.injury(state, table)
        case "rain":
            return weather.rain(state)
        case "pickoff":
            return [steals.pickoff(state, table, _watched(state, table, orders))]
        case "pitchout" if orders.plan in (Plan.STEAL, Plan.SUICIDE):
            return [steals.attempt(state, table, orders.stealing or (THIRD,), slowed=True)]
        case "pitchout":
            return [announce("Pitchout", "No one was stealing.")]
    return []
