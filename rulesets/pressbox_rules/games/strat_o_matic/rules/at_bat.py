"""One turn: what is owed from the last play, the managers' calls, then the dice and the card."""

from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import THIRD, Event, Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.worth import rough_stakes
from pressbox_rules.games.strat_o_matic.computer.tactics import Matchup
from pressbox_rules.games.strat_o_matic.rules import (
    bunts,
    card_lookup,
    fatigue,
    grounders,
    injuries,
    marks,
    results,
    running,
    weather,
)
from pressbox_rules.games.strat_o_matic.rules.cards import PITCHING
from pressbox_rules.games.strat_o_matic.rules.cell_text import Result, X
from pressbox_rules.games.strat_o_matic.rules.dice import PAIR, WHITE
from pressbox_rules.games.strat_o_matic.rules.rare import booklet, tempers
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call

THE_WHITE = (WHITE,)


def play(state: State, table: Table) -> list[Fact]:
    if state.marks and (owed := injuries.diagnosis(state, table) or weather.between_halves(state, table)):
        return owed
    scene = Scene(state, table)
    # With the bases empty the only call is a walk, which the computer never gives there.
    match _call(scene) if state.occupied or table.explaining else None:
        case "walk":
            scene.add(plays.free_pass(state, Event.INTENTIONAL_WALK))
        case "steal":
            scene.add(running.called_steal(state, table))
        case "bunt":
            scene.add(bunts.bunt(state, table))
        case _:
            _swing(scene)
    if state.marks:
        tempers.after_the_play(scene)
    return [*scene.marks, *scene.plays]  # marks first, so that they outlive a play that ends the game


def _call(scene: Scene) -> str | None:
    while (call := scene.table.call(*_offered(scene))) == "infield-in":
        scene.infield_in = True
    return call


def _offered(scene: Scene) -> list[Call]:
    state, table, on = scene.state, scene.table, scene.state.occupied
    walk = walk_call(state, table.explaining)
    if not on:
        return [walk]
    at = rough_stakes(state)
    calls = [running.steal_call(state, table, at)]
    matchup = Matchup(state, table, at) if table.advising and state.outs < 2 else None
    if state.outs < 2:
        calls.append(bunts.bunt_call(state, table, matchup, scene.infield_in))
    if THIRD in on and not scene.infield_in:
        calls.append(
            Call("infield-in", "Infield in", state.fielding, "", matchup.infield_in() if matchup else 0.0)
        )
    calls.append(walk)
    return calls


def _swing(scene: Scene) -> None:
    state, table = scene.state, scene.table
    text = "The pitch"
    if table.explaining:
        text = f"{state.batter.surname} against {state.pitcher.surname}{', infield in' * scene.infield_in}"
    column, row = table.roll(text, THE_WHITE, PAIR)
    result = card_lookup.result_at(state, table, column, row)
    injury = result.injury
    if row == fatigue.WEAK_ROW and column in PITCHING and result.is_out and fatigue.is_tired(state, table):
        table.why.append(f"{state.pitcher.surname} is tired: this out is a SINGLE** (house)")
        result = Result("SINGLE**")
    if (
        THIRD in state.occupied
        and not result.fielder
        and grounders.turns_on_the_fielder(state, result, scene.infield_in)
    ):
        result = card_lookup.Place(state, table, column, row).with_fielder(result)
    if result.word == X:
        scene.tested = result.fielder
        booklet.x_reading(scene)
    else:
        scene.plays.append(results.play_for(state, table, result, scene.infield_in))
    if injury:
        scene.marks.insert(0, injuries.hurt(state.batting, state.batter))
        scene.tell(f"{state.batter.surname} is hurt, and must roll on the injury chart.")


def notes(state: State, table: Table) -> list[str]:
    disgruntled = marks.of(state, marks.DISGRUNTLED, state.fielding, state.pitcher)
    skies = [mark.capitalize() for mark in (marks.HEAVY_RAIN, marks.WET_FIELD) if mark in state.marks]
    moods = ["Benches warned"] * (marks.WARNED in state.marks) + ["Pitcher fuming"] * bool(disgruntled)
    return list(filter(None, (fatigue.note(state, table), ". ".join(skies), ". ".join(moods))))
