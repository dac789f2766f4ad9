"""The table: everything a rule may ask for."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

from msgspec.structs import replace

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.table.answers import Answers
from pressbox_rules.table.asks import (
    Answer,
    Call,
    Choice,
    Chosen,
    Die,
    Question,
    Read,
    Reading,
    Roll,
    Rolled,
    Vocabulary,
    chart_key,
)
from pressbox_rules.table.cards import Card, Cell, Hand, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.spots import CardSpot, ChartSpot, Spot
from pressbox_rules.table.stints import GameSoFar, Stint

NO_CARD = Card()
# The computer's pick: an index, or how often to take each option. It may not depend on a secret.
Advice = Callable[[], int | Sequence[float]]


class Adviser(Protocol):
    """The part of a game's scout that a rule consults, so that rules need not import the computer."""

    def calls(self, state: State, table: "Table", offered: Sequence[Call]) -> Sequence[float]: ...

    def choice(self, state: State, table: "Table", topic: Any) -> int | Sequence[float]: ...


def advised(choice: Choice, advice: Advice | None) -> Choice:
    if advice is None:
        return choice
    best = advice()
    shares = [float(index == best) for index in range(len(choice.options))] if isinstance(best, int) else best
    return replace(choice, advice=tuple(shares))


@dataclass
class Table:
    """Lasts for one run of one play. `why` gathers each cell that the play rested on.

    `rules` are the optional ones that are on, and `history` is the game's facts so far. With
    `printed_charts` the player owns the box, so a house cell is asked for instead of used.

    A rule may skip words and odds that only people read unless `explaining`; what happens must not depend
    on it. Calls and choices carry the computer's advice only if `advising`.

    Before a question in the middle of a play, a rule sets `news` to what has happened so far: `Single`.
    """

    answers: Answers
    cards: tuple[Hand, Hand]
    charts: Mapping[str, Chart]
    rules: frozenset[str] = frozenset()
    history: Sequence[Fact] = ()
    printed_charts: bool = False
    explaining: bool = True
    advising: bool = False
    solo: bool = False  # the computer is on a bench, and cannot handle the box's pieces
    why: list[str] = field(default_factory=list)
    _offered: tuple[Call, ...] = ()
    _cards_read: dict[tuple[Side, str], Card] = field(default_factory=dict)
    _charts_read: dict[str, Cell] = field(default_factory=dict)
    news: str = field(default="", init=False)
    spots: list[Spot] = field(default_factory=list, init=False)  # where the play has been read, in order
    _so_far: GameSoFar | None = field(default=None, init=False)
    _before: State | None = field(default=None, init=False)  # the state as the turn began
    _adviser: Adviser | None = field(default=None, init=False)

    def begin_turn(self, state: State, adviser: Adviser) -> None:
        self._before, self._adviser = state, adviser

    def recall(self, so_far: GameSoFar) -> None:
        """Use a record of this table's `history` that is already made."""
        self._so_far = so_far

    def so_far(self, state: State) -> GameSoFar:
        """The game before this turn, moment by moment."""
        if (so_far := self._so_far) is None:
            so_far = self._so_far = GameSoFar([start(state.setup)])
        if len(so_far.moments) < len(self.history):
            so_far.catch_up(self.history)
        return so_far

    def stint(self, state: State, side: Side | None = None) -> Stint:
        """That of the man on the mound, or of that side's pitcher."""
        side = state.fielding if side is None else side
        return self.so_far(state).stint(side, state.dugouts[side].pitcher)

    def consult(self, state: State, topic: object) -> Advice | None:
        """The advice for a choice, from the game's scout. `topic` tells it what is being decided."""
        return partial(self._adviser.choice, state, self, topic) if self._adviser else None

    def call(self, *offered: Call) -> str | None:
        """The call a manager made. If none, the calls are offered beside the next question."""
        if self.advising:
            shares = zip(offered, self._advice_on(offered), strict=True)
            offered = tuple(replace(call, advice=share or call.advice) for call, share in shares)
        made = self._call(offered)
        if made:
            self.news = next(call.label for call in offered if call.name == made)
        return made

    def _advice_on(self, offered: Sequence[Call]) -> Sequence[float]:
        if self._before and self._adviser and offered:
            return self._adviser.calls(self._before, self, offered)
        return [0.0] * len(offered)

    def _call(self, offered: tuple[Call, ...]) -> str | None:
        made = self.answers.call(offered)
        self._offered = () if made else offered
        return made

    def roll(self, text: str, *parts: tuple[Die, ...]) -> tuple[int, ...]:
        """The total of each part."""
        answer = self._ask(Roll(text, parts))
        assert isinstance(answer, Rolled)
        return answer.totals

    def choose(
        self,
        side: Side,
        text: str,
        options: Sequence[str],
        details: Sequence[str] = (),
        advice: Advice | None = None,
    ) -> int:
        """The index of the option taken. A single option is no question. `details` are shown, as odds."""
        return self._choose(Choice(text, tuple(options), side, details=tuple(details)), advice)

    def choose_secretly(
        self,
        side: Side,
        text: str,
        options: Sequence[str],
        faces: Sequence[int] = (),
        details: Sequence[str] = (),
        advice: Advice | None = None,
    ) -> int:
        """The other manager must not see it. `faces` are those of a d6 that may be shown instead."""
        choice = Choice(text, tuple(options), side, details=tuple(details), secret=True, faces=tuple(faces))
        return self._choose(choice, advice)

    def draw(self, text: str, options: Sequence[str], weights: Sequence[float]) -> int:
        """An option drawn unseen, as from a shuffled deck."""
        return self._choose(Choice(text, tuple(options), Side.AWAY, secret=True, weights=tuple(weights)))

    def _choose(self, choice: Choice, advice: Advice | None = None) -> int:
        if len(choice.options) == 1:
            return 0
        answer = self._ask(advised(choice, advice) if self.advising else choice)
        assert isinstance(answer, Chosen)
        return answer.index

    def card(self, side: Side, player: Player) -> Card:
        """All that is known of it, with what has been read out in this play."""
        if self._cards_read and (side, player.id) in self._cards_read:
            return self._cards_read[side, player.id]
        return self.cards[side].get(player.id, NO_CARD)

    def card_on(self, state: State, base: int) -> Card:
        """That of the runner on a base, or of the batter for base 0."""
        if base and not self._cards_read and (runner := state.runners[base - 1]):
            return self.cards[state.batting].get(runner.player, NO_CARD)  # the usual case, in one step
        return self.card(state.batting, state.player_on(base))

    def turn_to(self, side: Side, player: Player, key: str) -> None:
        """The dice point to this cell of his card, which a screen may then show."""
        if self.explaining:
            self.spots.append(CardSpot(side, player, key))
            self.news = f"{player.surname}'s card"

    def read(self, side: Side, player: Player, key: str, vocabulary: Vocabulary, question: str) -> Cell:
        """A cell of a player's card. The question is put only if Pressbox does not know it."""
        card = self.card(side, player)
        if cell := card.cell(key):
            return cell
        answer = self._ask(Reading(question, side, player.id, key, vocabulary))
        assert isinstance(answer, Read)
        self._cards_read[side, player.id] = card.learn(key, answer.text)
        return Cell(answer.text, Origin.OWNER)

    def peek(self, chart: str, column: str, row: int | str) -> Cell | None:
        """A chart's cell, uncited, or None if the player would have to be asked for it."""
        found = self.charts[chart]
        cell = found.cell(column, str(row))
        if self.printed_charts and cell.origin is Origin.HOUSE and found.form.in_the_box:
            return self._charts_read.get(chart_key(chart, column, str(row)))
        return cell

    def look_up(self, chart: str, column: str, row: int | str) -> str:
        found, row = self.charts[chart], str(row)
        place, cell = found.place(column, row), self.peek(chart, column, row)
        self.spots.append(ChartSpot(chart, column, row))
        if cell is None:
            key, words = chart_key(chart, column, row), found.form.words(column)
            answer = self._ask(Reading(f"{place}: what does your chart say?", Side.AWAY, "", key, words))
            assert isinstance(answer, Read)
            cell = self._charts_read[key] = Cell(answer.text, Origin.OWNER)
        return self.cite(place, cell)

    def cite(self, place: str, cell: Cell) -> str:
        self.why.append(f"{place}: {cell.text} ({cell.origin})")
        return cell.text

    def _ask(self, question: Question) -> Answer:
        if self._offered and not (isinstance(question, Choice) and question.weights):
            question, self._offered = replace(question, calls=self._offered), ()
        return self.answers.answer(question)
