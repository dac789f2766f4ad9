"""Answers as people type them."""

import re

from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Answer, Called, Question, Reading, Roll, Rolled


def numbers(text: str) -> list[int]:
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"-?[0-9]{1,6}", word):
            raise RulesError(f"{word[:20]!r} is not a whole number.")
    return [int(word) for word in words]


def typed_roll(roll: Roll, text: str) -> Rolled:
    """Each die's number; or each part's after the word `total`, so a forgotten die is never taken for one."""
    first, _, rest = text.strip().partition(" ")
    return roll.by_totals(numbers(rest)) if first.casefold() == "total" else roll.by_faces(numbers(text))


def typed_answer(question: Question, text: str) -> Answer:
    """A call by name, a roll's numbers, an option's number from 1, or what a card says."""
    text = text.strip()
    if any(call.name == text.casefold() for call in question.calls):
        return Called(text.casefold())
    if isinstance(question, Roll):
        return typed_roll(question, text)
    if isinstance(question, Reading) and not text.isdigit():
        return question.says(text)
    picked = numbers(text)
    if len(picked) != 1:
        raise RulesError(f"Type one number, from 1 to {len(question.options)}.")
    return question.pick(picked[0] - 1)
