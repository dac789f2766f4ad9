"""A saved game in the scorer's hands: corrections that leave the game as it was played."""

from pressbox.storage import Game, Rescoring, Step, Store, Turn
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Decisions, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.errors import RulesError


class SavedGame:
    """Needs no ruleset, so it serves imported games too. A method that raises has changed nothing."""

    def __init__(self, store: Store, game: Game) -> None:
        self.store, self.game = store, game

    @property
    def state(self) -> State:
        return self.game.state

    @property
    def overruled(self) -> Decisions:
        return next((fact for fact in reversed(self.game.facts) if isinstance(fact, Decisions)), Decisions())

    def rescore(self, number: int, play: Play) -> None:
        """Change the scoring of the game's fact of that number."""
        moments = self.game.moments()
        if not (0 <= number < len(moments) and isinstance(moments[number].fact, Play)):
            raise RulesError("There is no such play to correct.")
        if _situation(moments[number].after) != _situation(apply(moments[number].before, play)):
            raise RulesError("A correction cannot change the outs, the runners or the score.")
        self.game = self.store.record(self.game, steps=[Step(rescoring=Rescoring(number, play))])

    def overrule(self, decisions: Decisions) -> None:
        if not self.state.over:
            raise RulesError("The decisions are given when the game is over.")
        self.game = self.store.record(self.game, steps=[Step(turns=(Turn((decisions,)),))])


def _situation(state: State) -> tuple[object, ...]:
    return state.inning, state.bottom, state.outs, state.runners, state.score, state.offence.due_up
