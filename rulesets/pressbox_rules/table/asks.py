"""The questions a rule can ask, and their answers. Screens draw these and know no ruleset."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from pressbox_rules.baseball.narration import listed
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError

MOST_SIDES = 1000
ROLE_WORDS = {"odd": "odd-colored", "pair": "matching"}
COUNTS = dict(enumerate(("two", "three", "four", "five", "six"), 2))
MOST_DICE_NAMED = 3


@cache
def faces_of(kind: str) -> range:
    """A kind of die is `binary`, or `d` and its number of sides."""
    if kind == "binary":
        return range(2)
    if not re.fullmatch(r"d[1-9][0-9]{0,3}", kind) or not 2 <= int(kind[1:]) <= MOST_SIDES:
        raise RulesError(f"A die is binary, or from d2 to d{MOST_SIDES}, not {kind[:40]!r}.")
    return range(1, int(kind[1:]) + 1)


class Die(Struct, frozen=True, cache_hash=True):
    """`role` tells apart dice of one kind that differ in colour, such as `odd` and `pair`."""

    kind: str
    role: str = ""

    def __post_init__(self) -> None:
        faces_of(self.kind)  # refuses a kind that is no die

    @property
    def faces(self) -> range:
        return faces_of(self.kind)

    @property
    def name(self) -> str:
        kind = "binary die" if self.kind == "binary" else self.kind
        return f"{self.role} {kind}".strip()

    @property
    def words(self) -> str:
        """What a player calls it: `white die`, `20-sided die`. Its `name` is the one that is stored."""
        if self.role:
            return f"{ROLE_WORDS.get(self.role, self.role)} die"
        if self.kind == "binary":
            return "binary die"
        return "six-sided die" if self.kind == "d6" else f"{len(self.faces)}-sided die"

    def check(self, face: int) -> None:
        if face not in self.faces:
            kind = "binary die" if self.kind == "binary" else self.kind
            span = "0 or 1" if self.kind == "binary" else f"1 to {self.faces[-1]}"
            raise RulesError(f"A {kind} shows {span}, not {face}.")


class Call(Struct, frozen=True):
    """Something a manager may order instead of the default, which is never a question."""

    name: str
    label: str
    side: Side
    detail: str = ""  # such as its odds
    advice: float = 0.0  # how often the computer makes it here, from 0 to 1


class Rolled(Struct, frozen=True, omit_defaults=True, tag="roll"):
    """One total for each part of the roll. `faces` is empty when only totals were entered."""

    totals: tuple[int, ...]
    faces: tuple[int, ...] = ()
    kinds: tuple[str, ...] = ()


class Chosen(Struct, frozen=True, tag="choice"):
    """`label` lets a resumed play notice that the options have changed since."""

    index: int
    label: str


class Called(Struct, frozen=True, tag="call"):
    name: str


class Read(Struct, frozen=True, tag="card"):
    """What the player says is printed in one cell of a card or, with no `player`, of a chart."""

    side: Side
    player: str
    key: str
    text: str


def chart_key(chart: str, column: str, row: str) -> str:
    return f"{chart}|{column}|{row}"


def chart_place(key: str) -> tuple[str, str, str]:
    chart, _, rest = key.partition("|")
    column, _, row = rest.partition("|")
    return chart, column, row


Answer = Rolled | Chosen | Called | Read


class Roll(Struct, frozen=True):
    """Only the total of each part matters to the rule, so a part may be entered as one number."""

    text: str
    parts: tuple[tuple[Die, ...], ...]
    calls: tuple[Call, ...] = ()

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for part in self.parts for die in part)

    @property
    def kinds(self) -> tuple[str, ...]:
        return _kinds(self.parts)

    @property
    def words(self) -> str:
        """What to throw: `the white die and two matching dice`."""
        if len(self.dice) > MOST_DICE_NAMED:
            return f"all {COUNTS.get(len(self.dice), len(self.dice))} dice"
        if set(self.dice) == {Die("d6")}:
            return "one die" if len(self.dice) == 1 else f"{COUNTS[len(self.dice)]} dice"
        return listed(
            [
                f"the {die.words}" if count == 1 else f"{COUNTS[count]} {die.words.removesuffix('die')}dice"
                for die, count in Counter(self.dice).items()
            ]
        )

    @property
    def spans(self) -> tuple[range, ...]:
        """The totals that each part can make."""
        return tuple(map(_span, self.parts))

    def by_faces(self, faces: Sequence[int]) -> Rolled:
        check_faces(self.dice, faces)
        left = iter(faces)
        return Rolled(tuple(sum(next(left) for _ in part) for part in self.parts), tuple(faces), self.kinds)

    def by_totals(self, totals: Sequence[int]) -> Rolled:
        if len(totals) != len(self.parts):
            raise RulesError(f"This roll takes {len(self.parts)} totals, not {len(totals)}.")
        for total, span in zip(totals, self.spans, strict=True):
            if total not in span:
                raise RulesError(f"That total runs from {span[0]} to {span[-1]}, not {total}.")
        return Rolled(tuple(totals), kinds=self.kinds)


@cache
def _kinds(parts: tuple[tuple[Die, ...], ...]) -> tuple[str, ...]:
    return tuple(die.kind for part in parts for die in part)


@cache
def _span(part: tuple[Die, ...]) -> range:
    return range(sum(die.faces[0] for die in part), sum(die.faces[-1] for die in part) + 1)


def check_faces(dice: Sequence[Die], faces: Sequence[int]) -> None:
    if len(faces) != len(dice):
        count = "1 number" if len(dice) == 1 else f"{len(dice)} numbers"
        raise RulesError(
            f"This roll takes {count} ({', '.join(die.kind for die in dice)}), not {len(faces)}."
        )
    for die, face in zip(dice, faces, strict=True):
        die.check(face)


class Choice(Struct, frozen=True):
    text: str
    options: tuple[str, ...]
    side: Side
    calls: tuple[Call, ...] = ()
    details: tuple[str, ...] = ()
    secret: bool = False
    faces: tuple[int, ...] = ()  # the face of a d6 that stands for each option, where a die may be shown
    weights: tuple[float, ...] = ()  # with these no one is asked: the app draws an option by chance
    advice: tuple[float, ...] = ()  # how often the computer takes each option; with none, the first

    def pick(self, index: int) -> Chosen:
        if not 0 <= index < len(self.options):
            raise RulesError(f"The options run from 1 to {len(self.options)}, not {index + 1}.")
        return Chosen(index, self.options[index])


class Word(Struct, frozen=True):
    """One thing a cell can say. `tone` is the colour that cards print it on."""

    text: str
    tone: str = ""
    aliases: tuple[str, ...] = ()


class Vocabulary(Struct, frozen=True):
    """Everything one kind of cell can say. The rarer words sit behind one button, `rare_label`."""

    common: tuple[Word, ...]
    rare: tuple[Word, ...] = ()
    rare_label: str = "More"

    @property
    def words(self) -> tuple[Word, ...]:
        return self.common + self.rare

    def has(self, text: str) -> bool:
        return any(word.text == text for word in self.words)

    def parse(self, text: str) -> str:
        """The word as Pressbox spells it, whatever its case and spacing."""
        if self.has(text):
            return text
        wanted = _bare(text)
        for word in self.words:
            if any(wanted == _bare(spelling) for spelling in (word.text, *word.aliases)):
                return word.text
        known = ", ".join(word.text for word in self.common)
        more = f", or one like {self.rare[0].text}" if self.rare else ""
        raise RulesError(f"{text[:40]!r} is not one of {known}{more}.")


def _bare(text: str) -> str:
    """Without its case and spacing. A hyphen between letters is spacing; beside a digit it is not."""
    return re.sub(r"\s|_|(?<=[a-z])-(?=[a-z])", "", text.casefold().replace("\N{EN DASH}", "-"))


class Reading(Struct, frozen=True):
    """What does the printed card, or chart, say in this cell?"""

    text: str
    side: Side
    player: str
    key: str
    vocabulary: Vocabulary
    calls: tuple[Call, ...] = ()

    @property
    def options(self) -> tuple[str, ...]:
        return tuple(word.text for word in self.vocabulary.words)

    def says(self, text: str) -> Read:
        return Read(self.side, self.player, self.key, self.vocabulary.parse(text))

    def pick(self, index: int) -> Read:
        return self.says(Choice(self.text, self.options, self.side).pick(index).label)


Question = Roll | Choice | Reading


def fits(question: Question, answer: Answer) -> bool:
    """Whether the answer is one to this very question."""
    match question, answer:
        case _, Called(name):
            return any(call.name == name for call in question.calls)
        case Roll(), Rolled(totals, _, kinds):
            spans = question.spans
            return (
                kinds == question.kinds
                and len(totals) == len(spans)
                and all(map(range.__contains__, spans, totals))
            )
        case Choice(), Chosen(index, label):
            return question.options[index : index + 1] == (label,)
        case Reading(), Read(side, player, key, text):
            return (side, player, key) == (
                question.side,
                question.player,
                question.key,
            ) and question.vocabulary.has(text)
    return False
