"""Pinch hitters and runners who have just been left in the field where they do not play."""

from typing import NamedTuple

from pressbox.game.computer import computers_sides
from pressbox.storage import Game
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.substitutions import unplaced
from pressbox_rules.baseball.teams import FIELD, Player, Position


class Misfit(NamedTuple):
    player: Player
    slot: int
    position: Position
    spares: list[Player]  # on the bench, who do play there


def misfits(game: Game) -> list[Misfit]:
    """Only on a person's team, and only where the bench has someone better suited."""
    state, side = game.state, game.state.fielding
    if state.over or not game.steps or side in computers_sides(game):
        return []
    latest = sum(len(turn.facts) for turn in game.steps[-1].turns)
    found = []
    for moment in game.moments()[len(game.facts) - latest :]:
        change = moment.fact
        if not (isinstance(change, Substitution) and change.side is side is moment.before.fielding):
            continue
        player, position = state.team(side).player(change.player), change.position
        left_in = change.slot in unplaced(moment.before) and state.defence.at(position) == player.id
        spares = [one for one in state.bench(side) if position in one.positions]
        if left_in and spares and position in FIELD[1:] and position not in player.positions:
            found.append(Misfit(player, change.slot, position, spares))
    return found
