"""What the computer would do in a person's place."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.computer.calls import STEAL, WALK, has_figures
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
        best, really = (manager.changes(state, table, [side], by_odds)[:1] for by_odds in (True, False))
        who, aside = f"The real {state.team(side).nickname}", ""
        if really and not (best and best[0].player == really[0].player):
            aside = (
                f"{who} would {_in_words(state, really[0])} here{'.' if best else ', but the odds say no.'}"
            )
        elif best and not really:
            aside = f"{who} would leave {_going_out(state, best[0]).surname} in."
        if best or really:
            change = (best or really)[0]
            yield Tip(side, narration.describe(state, change), float(bool(best)), change, aside)


def _in_words(state: State, change: Substitution) -> str:
    name = state.team(change.side).player(change.player).surname
    if change.position >= Position.PINCH_HITTER:
        doing = "bat" if change.position is Position.PINCH_HITTER else "run"
        return f"have {name} {doing} for {_going_out(state, change).surname}"
    return f"bring in {name}"


def _going_out(state: State, change: Substitution) -> Player:
    dugout = state.dugouts[change.side]
    return state.team(change.side).player(
        dugout.order[change.slot - 1].player if change.slot else dugout.pitcher
    )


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
    if call.name == STEAL and (attempt := manager.ruleset.scout.attempt(state, table, call)):
        really *= attempt.works + attempt.fails  # a runner who is sent does not always get a jump
    doing = f"walk {state.batter.surname}" if call.name == WALK else call.name
    if tip.share > AS_GOOD_AS_ALWAYS and really < SELDOM:
        return tip._replace(aside=f"{who} would seldom {doing} here.")
    if tip.share < WORTH_TELLING and really >= OFTEN:
        often = "usually" if really >= USUALLY else "often"
        return tip._replace(share=0.0, aside=f"{who} would {often} {doing} here, but the odds say no.")
    return tip
