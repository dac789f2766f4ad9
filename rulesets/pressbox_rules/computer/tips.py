"""What the computer would do in a person's place."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.manager import Manager
from pressbox_rules.table.asks import Answer, Called, Choice, Question
from pressbox_rules.table.table import Table

WORTH_TELLING, AS_GOOD_AS_ALWAYS = 0.05, 0.99  # shares of the time


class Tip(NamedTuple):
    """`share` is how often to do it: a call that is always made is soon guessed."""

    side: Side
    words: str
    share: float
    move: Answer | Substitution

    @property
    def how_often(self) -> str:
        return "" if self.share > AS_GOOD_AS_ALWAYS else f"{self.share:.0%} of the time"


def changes(manager: Manager, state: State, table: Table, sides: Collection[Side]) -> Iterator[Tip]:
    for side in sides:
        for change in manager.changes(state, table, [side]):
            yield Tip(side, narration.describe(state, change), 1, change)


def answers(manager: Manager, state: State, table: Table, question: Question) -> list[Tip]:
    """The question must have been put with the table `advising`."""
    tips = [
        Tip(call.side, call.label, manager.share(state, table, call), Called(call.name))
        for call in question.calls
    ]
    if isinstance(question, Choice) and any(shares := question.advice):
        tips += [
            Tip(question.side, question.options[index], share / sum(shares), question.pick(index))
            for index, share in enumerate(shares)
        ]
    return sorted((tip for tip in tips if tip.share >= WORTH_TELLING), key=lambda tip: -tip.share)
