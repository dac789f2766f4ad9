"""How a rule can come out, found by running it for every fall of the dice.

Advice is built on this, so that it follows the rules and the owner's charts with no second copy of them.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import cache
from itertools import product
from math import prod
from typing import TypeVar

from pressbox_rules.baseball.state import Runner, State, start
from pressbox_rules.baseball.teams import FIELD, Lineup, Player, Position, Setup, Spot, Team
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import Answer, Choice, Die, Question, Roll, Rolled
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.odds import chances
from pressbox_rules.table.table import Table

_Outcome = TypeVar("_Outcome", bound=Hashable)
ANYONE = Player("anyone", "Anyone")


@cache
def sample_state(bases: str, outs: int) -> State:
    """Those bases and outs in the first inning of a game in which every player is `ANYONE`."""
    positions = (Position.DESIGNATED_HITTER, *FIELD[1:])
    lineup = Lineup(tuple(Spot(ANYONE.id, position) for position in positions), ANYONE.id)
    team = Team("", "", (ANYONE,), lineup)
    runners = tuple(None if base == "-" else Runner(ANYONE.id, 1 + int(base)) for base in bases)
    return start(Setup((team, team))).but(outs=outs, runners=runners)


def outcomes(
    rule: Callable[[Table], _Outcome],
    charts: Mapping[str, Chart],
    card: Card | None = None,
    rules: frozenset[str] = frozenset(),
) -> dict[_Outcome, float]:
    """Each thing that the rule can return, with its chance. `card` is `ANYONE`'s, on both teams.

    No call is made. A choice goes by the advice that the rule gives with it, or else to its first option.
    """
    hand = {ANYONE.id: card or Card()}
    found: dict[_Outcome, float] = defaultdict(float)
    branches: list[tuple[tuple[Answer, ...], float]] = [((), 1.0)]
    while branches:
        answers, chance = branches.pop()
        table = Table(Recorded(answers), (hand, hand), charts, rules, explaining=False, advising=True)
        try:
            found[rule(table)] += chance
        except Waiting as waiting:
            branches += [((*answers, answer), chance * share) for answer, share in _answers(waiting.question)]
    return dict(found)


def _answers(question: Question) -> Iterator[tuple[Answer, float]]:
    if isinstance(question, Roll):
        yield from _throws(question.parts)
    else:
        assert isinstance(question, Choice), f"the card must answer this: {question.text}"
        shares = question.weights or question.advice or (1.0,)
        for index, share in enumerate(shares):
            if share:
                yield question.pick(index), share / sum(shares)


@cache
def _throws(parts: tuple[tuple[Die, ...], ...]) -> tuple[tuple[Rolled, float], ...]:
    """Every set of totals that the dice can make, with its chance."""
    roll, throws = Roll("", parts), []
    for throw in product(*(chances(*part).items() for part in parts)):
        totals, shares = zip(*throw, strict=True)
        throws.append((roll.by_totals(totals), float(prod(shares))))
    return tuple(throws)
