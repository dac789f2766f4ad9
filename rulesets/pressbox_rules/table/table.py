"""The table: everything a rule may ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from msgspec.structs import replace

from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import (
    Answer,
    Call,
    Called,
    Choice,
    Chosen,
    Die,
    Question,
    Read,
    Reading,
    Roll,
    Rolled,
    Vocabulary,
    fits,
)
from pressbox_rules.table.cards import Card, Cell, Hand, Origin
from pressbox_rules.table.charts import Chart

NO_CARD = Card()


class Waiting(Exception):
    """Stops a rule at the first question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Answers(Protocol):
    """Where answers come from: the people at the table, a script, a computer."""

    def call(self, offered: Sequence[Call]) -> str | None:
        """The call made now, if any."""

    def answer(self, question: Question) -> Answer:
        """Raises `Waiting` when there is none."""


class Recorded:
    """The answers given so far in one play, in order."""

    def __init__(self, answers: Sequence[Answer]) -> None:
        self._answers = answers
        self.used = 0

    def call(self, offered: Sequence[Call]) -> str | None:
        answer = self._answers[self.used] if self.used < len(self._answers) else None
        if isinstance(answer, Called) and any(call.name == answer.name for call in offered):
            self.used += 1
            return answer.name
        return None

    def answer(self, question: Question) -> Answer:
        if self.used == len(self._answers):
            raise Waiting(question)
        answer = self._answers[self.used]
        if not fits(question, answer):
            raise RulesError(f"That does not answer the question: {question.text}")
        self.used += 1
        return answer


@dataclass
class Table:
    """Lasts for one run of one play. `why` gathers each cell that the play rested on."""

    answers: Answers
    cards: tuple[Hand, Hand]
    charts: Mapping[str, Chart]
    rules: frozenset[str] = frozenset()
    why: list[str] = field(default_factory=list)
    rolls: list[tuple[Roll, Rolled]] = field(default_factory=list)
    _offered: tuple[Call, ...] = ()
    _read: dict[tuple[Side, str, str], Cell] = field(default_factory=dict)

    def call(self, *offered: Call) -> str | None:
        """The call a manager made. If none, the calls are offered beside the next question."""
        made = self.answers.call(offered)
        self._offered = () if made else offered
        return made

    def roll(self, text: str, *parts: tuple[Die, ...]) -> tuple[int, ...]:
        """The total of each part."""
        question = Roll(text, parts)
        answer = self._ask(question)
        assert isinstance(answer, Rolled)
        self.rolls.append((question, answer))
        return answer.totals

    def choose(self, side: Side, text: str, options: Sequence[str]) -> int:
        """The index of the option taken. A single option is no question."""
        if len(options) == 1:
            return 0
        answer = self._ask(Choice(text, tuple(options), side))
        assert isinstance(answer, Chosen)
        return answer.index

    def card(self, side: Side, player: Player) -> Card:
        return self.cards[side].get(player.id, NO_CARD)

    def read(self, side: Side, player: Player, key: str, vocabulary: Vocabulary, question: str) -> Cell:
        """A cell of a player's card. The question is put only if Pressbox does not know it."""
        cell = self.card(side, player).cell(key) or self._read.get((side, player.id, key))
        if cell is None:
            answer = self._ask(Reading(question, side, player.id, key, vocabulary))
            assert isinstance(answer, Read)
            cell = self._read[side, player.id, key] = Cell(answer.text, Origin.OWNER)
        return cell

    def look_up(self, chart: str, column: str, row: int | str, title: str = "") -> str:
        found = self.charts[chart]
        place = (
            f"{title or found.title}, {column}, " if len(found.columns) > 1 else f"{title or found.title}, "
        )
        return self.cite(
            f"{place}{f'row {row}' if isinstance(row, int) else row}", found.cell(column, str(row))
        )

    def cite(self, place: str, cell: Cell) -> str:
        self.why.append(f"{place}: {cell.text} ({cell.origin})")
        return cell.text

    def _ask(self, question: Question) -> Answer:
        if self._offered:
            question, self._offered = replace(question, calls=self._offered), ()
        return self.answers.answer(question)
