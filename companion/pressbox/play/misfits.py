"""Pinch hitters and runners who have just been left in the field where they do not play."""

from typing import NamedTuple

from pressbox.game.computer import computers_sides
from pressbox.storage import Game
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.substitutions import unplaced
from pressbox_rules.baseball.teams import FIELD, Player, Position


class Misfit(NamedTuple):
    player: Player
    slot: int
    position: Position

    def spares(self, state: State) -> list[Player]:
        """Those on the bench who do play there."""
        return [one for one in state.bench(state.fielding) if self.position in one.positions]


class Misfits:
    """Those whom the manager is still to be asked about. Amending the third out does not ask again."""

    def __init__(self) -> None:
        self._found: list[Misfit] = []
        self._to_ask: list[Misfit] = []

    def follow(self, game: Game, ask: bool) -> None:
        found = just_left_in(game)
        if not ask:
            self._to_ask = []
        elif found and found != self._found:
            self._to_ask = list(found)
        self._found = found

    def take(self, state: State) -> Misfit | None:
        """The next for whom the bench has someone better suited."""
        while self._to_ask:
            if (misfit := self._to_ask.pop(0)).spares(state):
                return misfit
        return None


def just_left_in(game: Game) -> list[Misfit]:
    """Those whom the last step put in the field out of position. The computer's teams have none."""
    state, side = game.state, game.state.fielding
    if state.over or not game.steps or side in computers_sides(game):
        return []
    found = []
    for moment in game.moments_made_by(game.steps[-1]):
        change = moment.fact
        if (
            not isinstance(change, Substitution)
            or change.side is not side
            or moment.before.fielding is not side
        ):
            continue
        player, position = state.team(side).player(change.player), change.position
        left_in = change.slot in unplaced(moment.before) and state.defence.at(position) == player.id
        if left_in and position in FIELD and position not in (Position.PITCHER, *player.positions):
            found.append(Misfit(player, change.slot, position))
    return found
