"""Numbers in words, and sentences fitted to the room that there is."""

from collections.abc import Sequence
from typing import NamedTuple

from pressbox.wording import plural
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.state import State

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ORDINALS = ("", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class Remark(NamedTuple):
    """One thing to say. `ways` run from the fullest to the shortest, which is empty if it can go unsaid."""

    worth: int
    ways: tuple[str, ...]


def fitted(remarks: Sequence[Remark], room: int) -> str:
    """The worthiest remarks get the room first. What must be said is said, even if it does not fit."""
    said = [remark.ways[-1] for remark in remarks]
    for place in sorted(range(len(remarks)), key=lambda place: -remarks[place].worth):
        for way in remarks[place].ways:
            said[place] = way
            if len(" ".join(filter(None, said))) <= room:
                break
    return " ".join(filter(None, said))


def sentence(words: str) -> str:
    """With a capital and a period."""
    if not words:
        return ""
    return capitalized(words if words.endswith((".", "!", "?")) else f"{words}.")


def capitalized(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names inside alone."""
    return words[:1].upper() + words[1:]


def number(count: int) -> str:
    return NUMBERS[count] if count < len(NUMBERS) else str(count)


def some(count: int, noun: str) -> str:
    """As in `no runs`, `one hit` and `12 strikeouts`."""
    return f"{number(count)} {plural(count, noun)}"


def nth(count: int) -> str:
    return ORDINALS[count] if count < len(ORDINALS) else narration.ordinal(count)


def one(noun: str) -> str:
    """As in `a walk`, `an error` and `an 11-run inning`."""
    vowel_sound = noun.startswith(("a", "e", "i", "RBI", "8-", "11-", "18-"))
    return f"{'an' if vowel_sound else 'a'} {noun}"


def score(state: State) -> str:
    """The leader's runs come first."""
    return f"{max(state.score)}-{min(state.score)}"
