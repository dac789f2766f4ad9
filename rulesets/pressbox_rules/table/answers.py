"""Where a table's answers come from."""

from collections.abc import Sequence
from typing import Protocol

from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Call, Called, Question, fits


class Waiting(Exception):
    """Stops a rule at the first question that has no answer yet."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Answers(Protocol):
    """The people at the table, a script or a computer."""

    def call(self, offered: Sequence[Call]) -> str | None:
        """The call made now, if any."""

    def answer(self, question: Question) -> Answer:
        """Raises `Waiting` when there is none."""


class Recorded:
    """The answers given so far in one play, in order."""

    def __init__(self, answers: Sequence[Answer] = ()) -> None:
        self._answers = answers
        self._used = 0

    def call(self, offered: Sequence[Call]) -> str | None:
        answer = self._answers[self._used] if self._used < len(self._answers) else None
        if isinstance(answer, Called) and any(call.name == answer.name for call in offered):
            self._used += 1
            return answer.name
        return None

    def answer(self, question: Question) -> Answer:
        if self._used == len(self._answers):
            raise Waiting(question)
        answer = self._answers[self._used]
        if not fits(question, answer):
            raise RulesError(f"That does not answer the question: {question.text}")
        self._used += 1
        return answer
