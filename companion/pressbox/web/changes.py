"""The substitutions that a manager may make from his page, each as a few things to pick."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pressbox.game.session import Session
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.facts import BASE_NAMES
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import Changes
from pressbox_rules.baseball.teams import FIELD, Player, Position, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Choice, Chosen, Rolled


class Pick(NamedTuple):
    """Its options are words or players, by the value that a page sends back."""

    title: str
    options: Mapping[str, str | Player]
    pitching: bool = False  # whether its players are wanted for the mound


class Change(NamedTuple):
    words: str
    picks: Sequence[Pick]
    make: Callable[..., Changes]  # takes a value for each pick

    def made_with(self, values: Sequence[str]) -> Changes:
        if len(values) != len(self.picks) or any(
            value not in pick.options for value, pick in zip(values, self.picks, strict=True)
        ):
            raise RulesError("Pick one from each list.")
        return self.make(*values)


def changes_for(state: State, side: Side) -> dict[str, Change]:
    """By name, with the likeliest first."""
    if state.over:
        return {}
    changes = _at_bat(state) if side is state.batting else _in_the_field(state)
    return {name: change for name, change in changes.items() if all(pick.options for pick in change.picks)}


def only_a_secret_is_in(session: Session) -> bool:
    """Whether the play has got no further than one pick, which lies face down while the other manager thinks.

    A change then takes the pick back. Otherwise a quick pitcher would leave no time for a pinch hitter.
    """
    game, question = session.game, session.question
    if not (game.under_way and isinstance(question, Choice)):
        return False
    *earlier, last = game.under_way
    played = session.rules.retrace(game)
    if not (played and isinstance(last, Chosen)) or any(isinstance(one, Rolled | Chosen) for one in earlier):
        return False
    return [(pick.side, pick.secret) for pick in played.duel] == [(question.side.other, True)]


def _at_bat(state: State) -> dict[str, Change]:
    bench = partial(_bench, state, state.batting)
    pinch_hit = partial(substitutions.pinch_hit, state)
    changes = {"pinch-hit": Change(f"Pinch hit for {state.batter.surname}", [bench("Who bats?")], pinch_hit)}
    for base in state.occupied:
        words = f"Pinch run for {state.player_on(base).surname} on {BASE_NAMES[base]}"
        pinch_run = partial(substitutions.pinch_run, state, base)
        changes[f"pinch-run-{base}"] = Change(words, [bench("Who runs?")], pinch_run)
    return changes


def _in_the_field(state: State) -> dict[str, Change]:
    def replace(slot: str, player: str) -> Changes:
        return substitutions.replace_fielder(state, int(slot), player)

    def move(slot: str, position: str) -> Changes:
        return substitutions.change_position(state, int(slot), Position.named(position))

    def switch(pitcher: str, slot: str, fielder: str) -> Changes:
        return substitutions.double_switch(state, pitcher, int(slot), fielder)

    reliever = _bench(state, state.fielding, "Who pitches?", pitching=True)
    leaving = _lineup(state, "Who comes out?", but=(Position.PITCHER, Position.DESIGNATED_HITTER))
    coming = _bench(state, state.fielding, "Who takes his place?")
    places = Pick("Where to? He trades with whoever is there.", {one.short: one.words for one in FIELD})
    changes = {
        "relieve": Change(
            f"Relieve {state.pitcher.surname}", [reliever], partial(substitutions.relieve, state)
        ),
        "replace": Change("Replace a fielder", [leaving, coming], replace),
        "move": Change("Change positions", [_lineup(state, "Who moves?"), places], move),
    }
    if substitutions.pitchers_slot(state):
        changes["double-switch"] = Change("Double switch", [reliever, leaving, coming], switch)
    return changes


def _bench(state: State, side: Side, title: str, pitching: bool = False) -> Pick:
    return Pick(title, {player.id: player for player in bench_in_order(state, side, pitching)}, pitching)


def bench_in_order(state: State, side: Side, pitching: bool) -> list[Player]:
    """Those who suit come first, and the bullpen before the rotation."""
    rotation = state.team(side).rotation
    return sorted(state.bench(side), key=lambda one: (one.is_pitcher != pitching, one.id in rotation))


def _lineup(state: State, title: str, but: Sequence[Position] = ()) -> Pick:
    team, defence = state.team(state.fielding), state.defence
    options = {
        str(slot): f"{team.player(spot.player).name}, {position.words}"
        for slot, (spot, position) in enumerate(zip(defence.order, defence.covers, strict=True), 1)
        if position not in but
    }
    return Pick(title, options)
