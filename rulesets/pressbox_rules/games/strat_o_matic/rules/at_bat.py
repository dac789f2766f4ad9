"""One turn: what is owed from the last play, the managers' calls, then the dice and the card."""

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import THIRD, Event, Fact, Mark
from pressbox_rules.baseball.state import State
from pressbox_rules.games.strat_o_matic.rules import (
    bunts,
    fatigue,
    hit_and_run,
    injuries,
    leads,
    loose_pitches,
    marks,
    readings,
    steal_odds,
    steals,
    weather,
)
from pressbox_rules.games.strat_o_matic.rules.card_lookup import CardLookup
from pressbox_rules.games.strat_o_matic.rules.cell_text import X
from pressbox_rules.games.strat_o_matic.rules.dice import PAIR, WHITE
from pressbox_rules.games.strat_o_matic.rules.rare import booklet, tempers
from pressbox_rules.games.strat_o_matic.rules.rating_forms import GOOD_LEAD, PICKED_OFF
from pressbox_rules.games.strat_o_matic.rules.results import play_for, turns_on_the_arm, turns_on_the_fielder
from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.asks import Call
from pressbox_rules.table.table import Table
from pressbox_rules.table.turns import walk_call


def play(state: State, table: Table) -> list[Fact]:
    if state.marks and (owed := injuries.diagnosis(state, table) or weather.between_halves(state, table)):
        return owed
    scene, standing = Scene(state, table), None
    if marks.ROLL_STANDS in state.marks:
        scene.marks.append(Mark(marks.ROLL_STANDS, ""))
        standing = loose_pitches.standing_roll(state)
    if standing:
        _read_the_card(scene, *standing)
    else:
        _pitch(scene)
    tempers.after_the_play(scene)
    return [*scene.marks, *scene.plays]  # marks first, so that they outlive a play that ends the game


def _pitch(scene: Scene) -> None:
    """After a call that only sets the defence, or a failed try for a lead, the other calls are open."""
    state, table = scene.state, scene.table
    while not scene.plays:
        match table.call(*_offered(scene)):
            case None:
                _swing(scene)
            case "walk":
                scene.add(plays.free_pass(state, Event.INTENTIONAL_WALK))
            case "steal" if scene.without_a_lead:
                scene.add(steals.steal(state, table, *scene.without_a_lead))
            case "steal":
                _steal(scene)
            case "bunt":
                scene.add(bunts.called_bunt(state, table))
            case "hit-and-run":
                scene.add(hit_and_run.hit_and_run(state, table, scene.infield_in, scene.play_behind))
            case "infield-in":
                scene.infield_in = True
            case "play-behind":
                scene.play_behind = True


def _offered(scene: Scene) -> list[Call]:
    state, table = scene.state, scene.table
    if not state.occupied:
        return [walk_call(state)]
    if scene.without_a_lead:
        odds = steal_odds.in_words(state, table, scene.without_a_lead[0], good_lead=False)
        calls = [Call("steal", steals.ANYWAY, state.batting, odds)]
    else:
        calls = [steals.steal_call(state, table)]
    if state.outs < 2:
        calls.append(bunts.bunt_call(state, table))
    if table.explaining:  # a replay never makes this call, nor the one to play behind
        calls += hit_and_run.offered(state, table, scene.infield_in, scene.play_behind)
    if THIRD in state.occupied and not scene.infield_in:
        calls.append(Call("infield-in", "Infield in", state.fielding))
    if table.explaining and not (scene.play_behind or scene.without_a_lead):
        calls += leads.play_behind_call(state, table)
    return [*calls, walk_call(state)]


def _steal(scene: Scene) -> None:
    """The lead runner's try for a lead serves for all who go."""
    state, table = scene.state, scene.table
    going = steals.who_goes(state, table)
    lead = leads.Runner(state, table, going[0]).try_for_lead(scene.play_behind)
    if lead == GOOD_LEAD:
        scene.add(steals.steal(state, table, *going, good_lead=True))
    elif lead == PICKED_OFF:
        scene.add(running.pickoff(going[0]), "He was trying for a lead.")
    else:
        scene.without_a_lead, table.news = going, "No lead"


def _swing(scene: Scene) -> None:
    state, table = scene.state, scene.table
    text = (
        f"{state.batter.surname} against {state.pitcher.surname}{', infield in' if scene.infield_in else ''}"
    )
    column, row = table.roll(f"No lead. {text}" if scene.without_a_lead else text, (WHITE,), PAIR)
    if state.occupied and (loose := loose_pitches.loose_pitch(state, table, row)):
        scene.marks.append(loose_pitches.let_it_stand(state, column, row))
        scene.add(loose)
    else:
        _read_the_card(scene, column, row)


def _read_the_card(scene: Scene, column: int, row: int) -> None:
    state, table = scene.state, scene.table
    lookup = CardLookup(state, table, column, row)
    result = readings.result_of(state, table, lookup)
    if state.occupied and not result.fielder:
        if turns_on_the_fielder(state, result, scene.infield_in):
            result = replace(result, fielder=lookup.infielder())
        elif turns_on_the_arm(state, table, result):
            table.news = "Fly ball caught" if result.is_out else result.kind.capitalize()
            result = replace(result, fielder=lookup.outfielder())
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
