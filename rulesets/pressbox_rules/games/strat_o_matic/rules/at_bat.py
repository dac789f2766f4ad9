"""One turn: what is owed from the last play, the managers' calls, then the dice and the card."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import (
    bunts,
    fatigue,
    injuries,
    marks,
    readings,
    steals,
    weather,
)
from pressbox_rules.games.strat_o_matic.rules.card_lookup import CardLookup
from pressbox_rules.games.strat_o_matic.rules.cell_text import X
from pressbox_rules.games.strat_o_matic.rules.dice import PAIR, WHITE
from pressbox_rules.games.strat_o_matic.rules.rare import booklet, tempers
from pressbox_rules.games.strat_o_matic.rules.results import play_for, turns_on_the_fielder
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call


def play(state: State, table: Table) -> list[Fact]:
    if state.marks and (owed := injuries.diagnosis(state, table) or weather.between_halves(state, table)):
        return owed
    scene = Scene(state, table)
    call = table.call(*_offered(scene))
    if call == "infield-in":
        scene.infield_in = True
        call = table.call(*_offered(scene))
    match call:
        case "walk":
            scene.add(plays.free_pass(state, Event.INTENTIONAL_WALK))
        case "steal":
            scene.add(steals.called_steal(state, table))
        case "bunt":
            scene.add(bunts.called_bunt(state, table))
        case _:
            _swing(scene)
    tempers.after_the_play(scene)
    return [*scene.marks, *scene.plays]  # marks first, so that they outlive a play that ends the game


def _offered(scene: Scene) -> list[Call]:
    state, table = scene.state, scene.table
    calls = []
    if state.occupied:
        calls.append(steals.steal_call(state, table))
    if state.occupied and state.outs < 2:
        calls.append(bunts.bunt_call(state, table))
    if THIRD in state.occupied and not scene.infield_in:
        calls.append(Call("infield-in", "Infield in", state.fielding))
    return [*calls, walk_call(state)]


def _swing(scene: Scene) -> None:
    state, table = scene.state, scene.table
    depth = ", infield in" if scene.infield_in else ""
    column, row = table.roll(f"{state.batter.surname} against {state.pitcher.surname}{depth}", (WHITE,), PAIR)
    lookup = CardLookup(state, table, column, row)
    result = readings.result_of(state, table, lookup)
    if not result.fielder and turns_on_the_fielder(state, result, scene.infield_in):
        result = replace(result, fielder=lookup.infielder())
    if result.word == X:
        scene.tested = result.fielder
        booklet.x_reading(scene)
    else:
        scene.add(play_for(state, table, result, scene.infield_in))
    if result.injury:
        scene.marks.insert(0, injuries.hurt(state.batting, state.batter))
        scene.tell(f"{state.batter.surname} is hurt, and must roll on the injury chart.")


def notes(state: State, table: Table) -> list[str]:
    return list(filter(None, (fatigue.note(state, table), *map(". ".join, skies_and_moods(state)))))


def skies_and_moods(state: State) -> tuple[list[str], list[str]]:
    skies = [mark.capitalize() for mark in (marks.HEAVY_RAIN, marks.WET_FIELD) if mark in state.marks]
    moods = ["Benches warned"] if marks.WARNED in state.marks else []
    if marks.of(state, marks.DISGRUNTLED, state.fielding, state.pitcher):
        moods.append("Pitcher fuming")
    return skies, moods
