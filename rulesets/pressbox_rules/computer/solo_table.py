"""The computer at a real table, on one bench or both, while people throw the dice."""

from collections.abc import Collection
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.manager import Manager, by_shares
from pressbox_rules.table.asks import Call, Choice
from pressbox_rules.table.table import Advice, Table, advised


class Pick(NamedTuple):
    side: Side
    option: str
    secret: bool


@dataclass
class SoloTable(Table):
    """A play runs again at every answer, so the computer's picks follow from a seed and are not recorded.

    `said` has those that it made in the open, and `duel` anyone's secret pick with the other bench's answer.
    Until the computer is seated, this plays as an ordinary table.
    """

    said: list[str] = field(default_factory=list)
    duel: list[Pick] = field(default_factory=list)
    _sides: Collection[Side] = ()

    def seat(self, manager: Manager, sides: Collection[Side], state: State, seed: str) -> None:
        self._manager, self._sides, self._state = manager, sides, state
        self.advising = self.solo = True
        self._seed, self._picks = f"{seed} {len(self.history)}", 0

    def changes(self) -> tuple[Substitution, ...]:
        return self._manager.changes(self._state, self, self._sides) if self._sides else ()

    def _call(self, offered: tuple[Call, ...]) -> str | None:
        for call in offered:
            if call.side in self._sides and self._makes(call):
                self._say(call.side, call.label)
                self._offered = ()
                return call.name
        return super()._call(tuple(call for call in offered if call.side not in self._sides))

    def _makes(self, call: Call) -> bool:
        return Random(f"{self._seed} {call.name}").random() < self._manager.share(self._state, self, call)

    def _choose(self, choice: Choice, advice: Advice | None = None) -> int:
        if choice.weights or choice.side not in self._sides or len(choice.options) == 1:
            index = super()._choose(choice, advice)
        else:
            self._picks += 1
            index = by_shares(advised(choice, advice).advice, Random(f"{self._seed} {self._picks}"))
            if not choice.secret:
                self._say(choice.side, choice.options[index])
        answers = len(self.duel) == 1 and self.duel[0].side is not choice.side
        if (choice.secret or answers) and not choice.weights:
            self.duel.append(Pick(choice.side, choice.options[index], choice.secret))
        return index

    def _say(self, side: Side, words: str) -> None:
        self.said.append(f"{self._state.team(side).nickname}: {words}")
        self.why.append(f"{self.said[-1]} (the computer)")
