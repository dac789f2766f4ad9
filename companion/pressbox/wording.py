"""Small helpers for words that are shown to people."""

import datetime


def plural(count: int, noun: str) -> str:
    """The noun alone, as it goes with that count."""
    return noun if count == 1 else f"{noun}s"


def counted(count: int, noun: str) -> str:
    return f"{count} {plural(count, noun)}"


def in_full(date: str) -> str:
    """`1961-04-11` is April 11, 1961."""
    day = datetime.date.fromisoformat(date)
    return f"{day:%B} {day.day}, {day.year}"


def printable(text: str) -> str:
    """With a space for each control character, so that a name cannot break a line or command a terminal."""
    return "".join(char if char.isprintable() else " " for char in text)


def american(text: str) -> str:
    """For showing words that saves and JSON spell the British way."""
    return text.replace("centre", "center")
