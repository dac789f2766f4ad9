"""Whole games with no one at the table: seeded dice, and the computer on both benches."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from itertools import accumulate, product
from random import Random

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Fact, GameCalled, is_no_game
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup, Side
from pressbox_rules.computer.manager import Manager, by_shares
from pressbox_rules.errors import RulesError
from pressbox_rules.table.answers import Recorded, Waiting
from pressbox_rules.table.asks import Answer, Call, Die, Question, Reading
from pressbox_rules.table.cards import Card, Cell, Hand, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.stints import GameSoFar
from pressbox_rules.table.table import NO_CARD, Advice, Table
from pressbox_rules.table.turns import add_turn

MOST_FACTS = 3000  # two teams that cannot score, or cannot be put out, must still stop
ENDLESS = GameCalled("it would not end")


@cache
def _throws(parts: tuple[tuple[Die, ...], ...]) -> tuple[tuple[int, ...], ...]:
    """The totals for every way that the dice can fall."""
    totals = (map(sum, product(*(die.faces for die in part))) for part in parts)
    return tuple(product(*totals))


class QuickTable(Table):
    """Answers at once, without building the questions that a screen would show."""

    def seat(self, manager: Manager, chance: Random, states: list[State]) -> None:
        """`states` are those that the simulator keeps, so that the facts are folded only once."""
        self.manager, self.chance = manager, chance
        self.recall(GameSoFar(states))

    def call(self, *offered: Call) -> str | None:
        state = self._before
        assert state
        for call in offered:
            if (share := self.manager.share(state, self, call)) and self.chance.random() < share:
                return call.name
        return None

    def roll(self, text: str, *parts: tuple[Die, ...]) -> tuple[int, ...]:
        throws = _throws(parts)
        return throws[int(self.chance.random() * len(throws))]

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
        raise Waiting(question)


class Simulator:
    """`stood_in` names the players whose cards had unread cells, which were given house ones."""

    def __init__(
        self,
        ruleset: Ruleset,
        rules: frozenset[str],
        seed: int | str,
        charts: Mapping[str, Chart] | None = None,
    ) -> None:
        self.ruleset, self.rules, self.charts = ruleset, rules, charts or ruleset.charts
        self.seed, self.chance = seed, Random(seed)
        self.stood_in: set[str] = set()
        self.manager = Manager(ruleset)

    def __reduce__(self) -> tuple[object, ...]:
        """Another process makes its own, without the caches."""
        return Simulator, (self.ruleset, self.rules, self.seed, self.charts)

    def play(self, setup: Setup, cards: tuple[Hand, Hand], so_far: Sequence[Fact] = ()) -> list[Fact]:
        """The facts of a whole game, which begins with those `so_far`."""
        return self.play_out(setup, cards, so_far)[0]

    def play_out(
        self,
        setup: Setup,
        cards: tuple[Hand, Hand],
        so_far: Sequence[Fact] = (),
        until: Callable[[State], bool] | None = None,
    ) -> tuple[list[Fact], list[State]]:
        """With the states, as `keep_book` takes them. A whole game that comes to no game is played again."""
        facts, manager = list(so_far), self.manager
        states = list(accumulate(facts, apply, initial=start(setup)))
        table = QuickTable(Recorded(), cards, self.charts, self.rules, facts, explaining=False, advising=True)
        table.seat(manager, self.chance, states)
        manager.new_game(self.charts)
        while not (states[-1].over or (until and until(states[-1]))):
            state = states[-1]
            if moves := manager.changes(state, table) if len(facts) < MOST_FACTS else (ENDLESS,):
                for fact in moves:
                    facts.append(fact)
                    states.append(apply(states[-1], fact))
                continue
            try:
                add_turn(self.ruleset, table, facts, states)
            except Waiting as waiting:
                self._stand_in(state, table, waiting.question)
        if not so_far and is_no_game(facts):
            return self.play_out(setup, cards, until=until)
        return facts, states

    def _stand_in(self, state: State, table: Table, question: Question) -> None:
        """An average card's cells fill the gaps in his. If they do not mend it, the whole card stands in."""
        if isinstance(question, Reading) and question.player:
            player, hands = state.team(question.side).player(question.player), list(table.cards)
            own = hands[question.side].get(player.id, NO_CARD).cells
            average = self.ruleset.stand_in(player, self.charts).cells
            # A card that has some of its sides gets no other, unless that is what was asked for.
            lacking = [whole for whole in self.ruleset.sheets.wholes if own.keys().isdisjoint(whole)]
            if len(lacking) < len(self.ruleset.sheets.wholes):
                unwanted = {key for whole in lacking if question.key not in whole for key in whole}
                average = {key: text for key, text in average.items() if key not in unwanted}
            if own != average:
                cells = average if own.keys() >= average.keys() else average | own
                hands[question.side] = hands[question.side] | {player.id: Card(cells, Origin.HOUSE)}
                table.cards = hands[0], hands[1]
                self.stood_in.add(player.name)
                return
        raise RulesError(f"The computer cannot play on without knowing this: {question.text}")
