"""The Play Action Simulator (pages 39 to 45): a roll before the pitch, for what else may happen."""

from collections.abc import Sequence

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.advance import Moment
from pressbox_rules.baseball.facts import (
    NO_GAME,
    PLATE_APPEARANCES,
    THIRD,
    Event,
    Fact,
    GameCalled,
    Mark,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games.baseball_classics.rules import at_bat, dice, options, ratings, roles, steals
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS, GREEN
from pressbox_rules.games.baseball_classics.rules.chart_forms import STAYS_IN, THIS_GAME, UNLESS_GREEN
from pressbox_rules.games.baseball_classics.rules.orders import Orders, Plan
from pressbox_rules.table.forced_changes import must_leave
from pressbox_rules.table.ruleset import LOOK_UP
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import announce

SWING_AWAY, DROPPED_STRIKE = "swing away", "dropped strike"
ALL_MOVE_UP = {"balk": Event.BALK, "passed ball": Event.PASSED_BALL, "wild pitch": Event.WILD_PITCH}
RAIN_ROLL = (1, 16)
OFFICIAL_INNINGS = 5
LAYOFF_WORDS = {THIS_GAME: "the rest of this game", "season": "the season"}


def roll(state: State, table: Table, orders: Orders) -> str:
    """The event, once those that cannot happen here have become `swing away`."""
    if options.PLAY_ACTION not in table.rules:
        return SWING_AWAY
    text = orders.describe(f"Play Action roll for {state.batter.surname}") if table.explaining else ""
    binary, row = table.roll(text, *dice.FOUR)
    if (binary, row) == RAIN_ROLL and rain_threatens(state):
        table.why.append("1 and 16 under a dark sky: rain (rulebook)")
        return "rain"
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


def _look_up(state: State, table: Table, orders: Orders, binary: int, row: int) -> str:
    """The column goes by the binary die and the Steal rating of the runner being watched."""
    if not state.occupied:
        return table.look_up("play-action", f"{binary} empty", row)
    bases = (orders.held,) if orders.held else state.occupied
    if len(bases) == 1 and (colour := ratings.known(state, table, bases[0], "steal")):
        return table.look_up("play-action", f"{binary} {colour}", row)
    colours = [ratings.known(state, table, base, "steal") for base in bases]
    best = None if None in colours else min(colours, key=COLOURS.index)

    def ask() -> str:
        return ratings.read(state, table, _watched(state, table, orders), "steal")

    return ratings.look_up(table, "play-action", row, best, ask, f"{binary} {{}}")


def _watched(state: State, table: Table, orders: Orders) -> int:
    """The base of the runner being held, or else of the best stealer, as page 40 expects."""
    if orders.held or len(state.occupied) == 1:
        return orders.held or state.occupied[0]
    bases = sorted(state.occupied)
    return min(bases, key=lambda base: COLOURS.index(ratings.read(state, table, base, "steal")))


def _ruled_out(state: State, table: Table, orders: Orders, event: str) -> str:
    if event == "rain" and not rain_threatens(state):
        return "The sky is clear"
    if event == "injury" and options.INJURIES not in table.rules:
        return "Injuries are off"
    if event in (*ALL_MOVE_UP, "pickoff", "pitchout") and not state.occupied:
        return "The bases are empty"
    if event in ("pickoff", "pitchout") and options.SHOWDOWN in table.rules:
        return "In a showdown the manager decides"
    if event == "pickoff" and options.HOLDING in table.rules and not orders.held:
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
            return _hit_batter(state, table)
        case "argument":
            return _argument(state, table)
        case "injury":
            return _injury(state, table)
        case "rain":
            return _rain(state)
        case "pickoff":
            return [steals.pickoff(state, table, _watched(state, table, orders))]
        case "pitchout" if orders.plan in (Plan.STEAL, Plan.SUICIDE):
            return [steals.attempt(state, table, orders.stealing or (THIRD,), slowed=True)]
        case "pitchout":
            return [announce("Pitchout", "No one was stealing.")]
    return []


def _argument(state: State, table: Table) -> list[Fact]:
    table.news = "Argument"
    side, player = _who(state, table, "An argument with the umpire: see who it is", ("Walk",))
    key = f"argued {side.value} {player.id}"
    if key in state.marks:
        words = f"{player.surname} argues once too often."
        return [announce("Ejected", words), must_leave(side, player, "is ejected")]
    return [Mark(key, "once"), announce("Argument", f"{player.surname} has words. Once more and he is gone.")]


def _injury(state: State, table: Table) -> list[Fact]:
    table.news = "Injury"
    side, player = _who(state, table, "An injury: see who is hurt", ("Strikeout", "Walk", "Lineout"))
    table.news = f"{player.surname} is hurt"
    throw = dice.three(table, f"{table.news}. See how badly")
    layoff = table.look_up("injuries", "out for", throw.row)
    if layoff == STAYS_IN:
        return [announce("Shaken up", f"{player.surname} walks it off and stays in.")]
    missed = LAYOFF_WORDS.get(layoff, f"this game and {layoff} more")
    return [
        Mark(f"injured {side.value} {player.id}", layoff),
        announce("Injury", f"{player.surname} is out for {missed}."),
        must_leave(side, player, "is injured"),
    ]


def _who(state: State, table: Table, text: str, pitchers_results: tuple[str, ...]) -> tuple[Side, Player]:
    """The cards only name the man: the result is not played, so a bracket needs no second roll."""
    card, throw = dice.four(table, text)
    if at_bat.read_card(state, table, card, throw.row).strip("[]") in pitchers_results:
        return state.fielding, state.pitcher
    return state.batting, state.batter


def _hit_batter(state: State, table: Table) -> list[Fact]:
    play = plays.free_pass(state, Event.HIT_BY_PITCH)
    if benches_warned(state, table):
        note = f"The benches had been warned, so {state.pitcher.surname} is ejected."
        return [replace(play, note=note), must_leave(state.fielding, state.pitcher, "is ejected")]
    if _looks_deliberate(state, table.so_far(state).moments):
        return [replace(play, note="The umpire warns both benches.")]
    return [play]


def benches_warned(state: State, table: Table) -> bool:
    moments = table.so_far(state).moments
    return any(
        _looks_deliberate(moment.before, moments[:number])
        for number, moment in enumerate(moments)
        if _event(moment.fact) is Event.HIT_BY_PITCH
    )


def _looks_deliberate(state: State, earlier: Sequence[Moment]) -> bool:
    """Page 41: hitting this batter would answer a recent hit batter, or follow straight on a home run."""
    hit = [moment.before for moment in earlier if _event(moment.fact) is Event.HIT_BY_PITCH]
    if any(then.batting is state.fielding and then.inning >= state.inning - 1 for then in hit):
        return True
    events = (_event(moment.fact) for moment in reversed(earlier))
    return next((event for event in events if event in PLATE_APPEARANCES), None) is Event.HOME_RUN


def _event(fact: Fact) -> Event:
    return fact.event if isinstance(fact, Play) else Event.NO_PLAY


def weather(state: State, table: Table) -> list[Fact]:
    """One roll, before the first play of an outdoor game, says whether it can rain."""
    if "sky" in state.marks or options.PLAY_ACTION not in table.rules:
        return []
    if (
        state.setup.info.get("park") == options.DOME
        or LOOK_UP in state.setup.info
        or roles.play_has_begun(table)
    ):
        return []
    binary, throw = dice.four(table, "Roll for the weather. A binary 1 with a 16 means rain is near")
    table.why.append(f"Weather roll {binary} and {throw.row} (rulebook)")
    if (binary, throw.row) == RAIN_ROLL:
        return [Mark("sky", "threatening"), announce("Dark skies", "Rain may stop this game.")]
    return [Mark("sky", "clear"), announce("Clear skies", "Play ball!")]


def rain_threatens(state: State) -> bool:
    return state.marks.get("sky") == "threatening"


def rain_delays(state: State) -> int:
    return int(state.marks.get("rain delays", 0))


def _rain(state: State) -> list[Fact]:
    delays = rain_delays(state) + 1
    counted = Mark("rain delays", str(delays))
    if delays == 1:
        return [counted, announce("Rain delay", "A short shower, and play goes on.")]
    if delays == 2:
        pitchers = {side: state.team(side).player(state.dugouts[side].pitcher) for side in Side}
        leaving = (must_leave(side, pitcher, "has stiffened up") for side, pitcher in pitchers.items())
        return [counted, announce("Long rain delay", "Neither pitcher can go on."), *leaving]
    reason = "rain" if _is_official(state) else f"rain, {NO_GAME}"
    return [counted, announce("Rained out", "The third downpour ends it."), GameCalled(reason)]


def _is_official(state: State) -> bool:
    """Rule 7.01(c): five innings have been played, or the home team leads in the last of the fifth."""
    home_leads = state.bottom and state.offence.runs > state.defence.runs
    return state.inning > OFFICIAL_INNINGS or (state.inning == OFFICIAL_INNINGS and home_leads)
