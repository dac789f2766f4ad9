"""Whole games with no one at the table: seeded dice, and the computer on both benches."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import product
from random import Random

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Fact, GameCalled
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_scout
from pressbox_rules.manager.manager import Manager, by_shares
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Answer, Call, Die, Question
from pressbox_rules.table.cards import Cell, Hand
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Advice, Table
from pressbox_rules.table.turns import turn_and_state

MOST_FACTS = 3000  # two teams that cannot score, or cannot be put out, must still stop


@cache
def _totals(dice: tuple[Die, ...]) -> tuple[int, ...]:
    return tuple(map(sum, product(*(die.faces for die in dice))))


class QuickTable(Table):
    """Answers at once, without building the questions that a screen would show."""

    manager: Manager
    chance: Random
    state: State

    def call(self, *offered: Call) -> str | None:
        made = self.manager.call(self.state, self, offered, self.chance)
        return made.name if made else None

    def roll(self, text: str, *parts: tuple[Die, ...]) -> tuple[int, ...]:
        throw = self.chance.random
        return tuple([(totals := _totals(part))[int(throw() * len(totals))] for part in parts])

    def choose(
        self,
        side: Side,
        text: str,
        options: Sequence[str],
        details: Sequence[str] = (),
        advice: Advice | None = None,
    ) -> int:
        best = advice() if advice and len(options) > 1 else 0
        return best if isinstance(best, int) else self.draw(text, options, best)

    def choose_secretly(
        self,
        side: Side,
        text: str,
        options: Sequence[str],
        faces: Sequence[int] = (),
        details: Sequence[str] = (),
        advice: Advice | None = None,
    ) -> int:
        return self.choose(side, text, options, details, advice)

    def draw(self, text: str, options: Sequence[str], weights: Sequence[float]) -> int:
        return by_shares(weights, self.chance)

    def look_up(self, chart: str, column: str, row: int | str) -> str:
        return self.charts[chart].cells[column, str(row)].text

    def cite(self, place: str, cell: Cell) -> str:
        return cell.text

    def _ask(self, question: Question) -> Answer:
        raise RulesError(
            f"The computer cannot play without the whole card. It needs to know: {question.text}"
        )


class Simulator:
    def __init__(
        self,
        ruleset: Ruleset,
        rules: frozenset[str],
        seed: int | str,
        charts: Mapping[str, Chart] | None = None,
    ) -> None:
        self.ruleset, self.rules, self.charts = ruleset, rules, charts or ruleset.charts
        self.chance = Random(seed)
        self.manager = Manager(ruleset, find_scout(ruleset))

    def play(self, setup: Setup, cards: tuple[Hand, Hand], so_far: Sequence[Fact] = ()) -> list[Fact]:
        """The facts of a whole game, which begins with those `so_far`."""
        facts, state, manager = list(so_far), start(setup), self.manager
        table = QuickTable(Recorded(), cards, self.charts, self.rules, facts, explaining=False, advising=True)
        table.manager, table.chance = manager, self.chance
        manager.new_game()
        for fact in so_far:
            manager.see(state, fact)
            state = apply(state, fact)
        while not state.over:
            table.state = before = state
            turn: tuple[Fact, ...]
            if len(facts) > MOST_FACTS:
                turn = (GameCalled("it would not end"),)
                state = apply(state, turn[0])
            elif change := manager.substitution(state, table):
                turn, state = (change,), apply(state, change)
            else:
                turn, state = turn_and_state(self.ruleset, state, table)
            for fact in turn:
                manager.see(before, fact)
            facts += turn
        return facts
