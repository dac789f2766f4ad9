"""Picks a card's name, team and year from the print that is neither a result nor a rating."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.teams.cards.pictures.scanned import likeness
from pressbox_rules.formats.rosters import LONGEST_NAME, recased
from pressbox_rules.table.ruleset import Ruleset
from pressbox_vision.cards import Phrase

NEARLY_TALLEST = 0.86
CLEAR = 0.9  # the chance of the least certain letter
LIKELY_SPACE = 0.01
LIKE_THE_GAME = 0.75
YEAR = re.compile(r"(?<![\d.,-])(?:18[7-9]|19\d|20\d)\d(?![\d.-])")
COPYRIGHT = re.compile(r"(?i)copyright|\u00a9|\(c\)")
NUMBERED = re.compile(r"(?i)\bcard ?(?:no\.?|#)? ?(\d{1,3})\b")
CAPITAL_I = re.compile(r"\bl(?![aeiou])|(?<=[A-Z]{2})l|(?<=[A-Z])l(?=[A-Z])")  # read as a small L
PLAIN = re.compile(r"[^\W\d_](?:[^\W\d_]|[ .,'()-])*[^\W\d_][.)]?")
SMALL_PRINT = re.compile(
    r"(?i)\b(record|card|statistics|stats|copyright|publisher|pressbox|batting|pitching|fielding|result|roll"
    r"|at ?bats?|doubles?|triples?|home ?ru\w*|averag\w*|walks|strike\w*|innings|allowed|won|lost"
    r"|avg|ab|hr|rbi|bb|so|sb|cs|era|e\.r\.a|ip|slg|obp)\b|\(c\)"
)


@dataclass(frozen=True)
class Names:
    name: str = ""
    is_sure: bool = False
    number: str = ""
    team: str = ""
    year: str = ""
    lines: Sequence[Phrase] = ()  # the name's


def _words(line: Phrase) -> str:
    return CAPITAL_I.sub("I", YEAR.sub("", line.text).strip(" ,-()"))[:LONGEST_NAME]


def _is_clear(line: Phrase) -> bool:
    return line.clarity >= CLEAR


def plain_lines(lines: Sequence[Phrase], ruleset: Ruleset, shortest: int = 3) -> list[Phrase]:
    """Those that could be a name or a team, from the top down."""
    return [
        line
        for line in sorted(lines, key=lambda line: line.y)
        if PLAIN.fullmatch(words := _words(line)) and len(words) >= shortest and not SMALL_PRINT.search(words)
        if likeness(words, ruleset.name) < LIKE_THE_GAME
    ]


def name_line(plain: Sequence[Phrase]) -> Phrase | None:
    """The first of the largest."""
    tallest = max((line.height for line in plain), default=0)
    return next((line for line in plain if line.height >= NEARLY_TALLEST * tallest), None)


def read_names(lines: Sequence[Phrase], head_ends: float, ruleset: Ruleset) -> Names:
    everywhere = plain_lines(lines, ruleset)
    plain = [line for line in everywhere if line.y < head_ends] or everywhere
    dated = [line for line in lines if not COPYRIGHT.search(line.text)]
    years = [line[slice(*found.span())] for line in dated if (found := YEAR.search(line.text))]
    year = next((one.text for one in years if _is_clear(one)), "")
    numbered = next((line for line in lines if line.y < head_ends and NUMBERED.search(line.text)), None)
    largest = name_line(plain)
    name_height = largest.height if largest else 0
    if numbered and numbered.height >= name_height and (found := NUMBERED.search(numbered.text)):
        return Names(is_sure=_is_clear(numbered), number=found[1], year=year)
    if largest is None:
        return Names(year=year)
    name = _whole_name(largest, plain_lines(lines, ruleset, shortest=2))  # Cy, Al, Ed
    others = [line for line in plain if line not in name and _is_clear(line)]
    team = min(others, key=lambda line: abs(line.y - name[0].y), default=None)
    spaced = _with_its_space(largest) if len(name) == 1 else Phrase.joining(name)
    words = recased(_words(spaced))
    return Names(words, all(map(_is_clear, name)), "", recased(_words(team)) if team else "", year, name)


def _with_its_space(name: Phrase) -> Phrase:
    """A name in close capitals may be read as one word. It is parted where a space is likeliest."""
    spaces = [letter.chances.get(f"{letter.text.lower()} ", 0) for letter in name.letters[:-1]]
    if " " in name.text or max(spaces) < LIKELY_SPACE:
        return name
    cut = spaces.index(max(spaces)) + 1
    return Phrase.joining((name[:cut], name[cut:]))


def _whole_name(largest: Phrase, plain: Sequence[Phrase]) -> list[Phrase]:
    """With the rest of it, where that stands close beside it, or above it and flush with it."""
    height = largest.height

    def is_beside(line: Phrase) -> bool:
        gap = max(line.left - largest.right, largest.left - line.right)
        return abs(line.y - largest.y) < height / 3 and gap < height

    beside = sorted(filter(is_beside, plain), key=lambda line: line.left)
    above = [
        line
        for line in plain
        if 0.4 < (largest.y - line.y) / height < 1.1 and abs(line.left - largest.left) < height / 2
    ]
    is_short = sum(len(line.words()) for line in (*above[-1:], *beside)) <= 3
    return [*above[-1:], *beside] if above and is_short and not YEAR.search(above[-1].text) else beside
