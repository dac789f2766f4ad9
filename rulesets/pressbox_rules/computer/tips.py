"""What the computer would do in a person's place."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.computer.calls import has_figures
from pressbox_rules.computer.manager import Manager
from pressbox_rules.table.asks import Answer, Call, Called, Choice, Question
from pressbox_rules.table.table import Table

WORTH_TELLING, AS_GOOD_AS_ALWAYS = 0.05, 0.99  # shares of the time
SELDOM, OFTEN, USUALLY = 0.08, 0.2, 0.6


class Tip(NamedTuple):
    """`share` is how often to do it: a call that is always made is soon guessed.

    `aside` says what the real team's manager would have done instead. A tip with no share is only that.
    """

    side: Side
    words: str
    share: float
    move: Answer | Substitution
    aside: str = ""

    @property
    def how_often(self) -> str:
        return "" if self.share > AS_GOOD_AS_ALWAYS else f"{self.share:.0%} of the time"


def changes(manager: Manager, state: State, table: Table, sides: Collection[Side]) -> Iterator[Tip]:
    for side in sides:
        for change in manager.changes(state, table, [side]):
            yield Tip(side, narration.describe(state, change), 1, change)


def answers(manager: Manager, state: State, table: Table, question: Question) -> list[Tip]:
    """The question must have been put with the table `advising`."""
    tips = [_on_a_call(manager, state, table, call) for call in question.calls]
    if isinstance(question, Choice) and any(shares := question.advice):
        tips += [
            Tip(question.side, question.options[index], share / sum(shares), question.pick(index))
            for index, share in enumerate(shares)
        ]
    worth_telling = (tip for tip in tips if tip.share >= WORTH_TELLING or tip.aside)
    return sorted(worth_telling, key=lambda tip: -tip.share)


def _on_a_call(manager: Manager, state: State, table: Table, call: Call) -> Tip:
    tip = Tip(call.side, call.label, manager.advice(state, table, call), Called(call.name))
    if not has_figures(state, call):
        return tip
    really, who = manager.share(state, table, call), f"The real {state.team(call.side).nickname}"
    doing = f"walk {state.batter.surname}" if call.name == "walk" else call.name
    if tip.share > AS_GOOD_AS_ALWAYS and really < SELDOM:
        return tip._replace(aside=f"{who} would seldom {doing} here.")
    if tip.share < WORTH_TELLING and really >= OFTEN:
        often = "usually" if really >= USUALLY else "often"
        return tip._replace(share=0.0, aside=f"{who} would {often} {doing} here, but the odds say no.")
    return tip
