"""The rare-play charts that Pressbox lacks, as an owner of the booklet may type them in.

A cell is one outcome, or three for a fielder check: `A: out/L6; B: SINGLE*; C: error/G6 E6 +1, ss injured`.
"""

import re

from msgspec import Struct

from pressbox_rules.baseball.facts import BATTER, HOME, PLATE_APPEARANCES, Event
from pressbox_rules.baseball.state import occupied_bases
from pressbox_rules.baseball.teams import Position
from pressbox_rules.errors import RulesError
from pressbox_rules.games.strat_o_matic.rules.cards import Printed
from pressbox_rules.games.strat_o_matic.rules.cell_text import X, read_cell
from pressbox_rules.games.strat_o_matic.rules.shorthand import written
from pressbox_rules.table.asks import Vocabulary, Word
from pressbox_rules.table.charts import ChartForm

COLUMNS = {
    "---": "empty",
    "1--": "first",
    "-2-": "second",
    "--3": "third",
    "12-": "first and second",
    "1-3": "first and third",
    "-23": "second and third",
    "123": "loaded",
}
BASES = tuple(COLUMNS)  # in the booklet's order
CATCHERS_LOST = ("1-3", "-23", "123")  # his other charts survive
NO_ENTRY, NO_PLAY = "X chart", "no play"
LONGEST = 400
RUNNERS = ("batter", "first", "second", "third")


class Branch(Struct, frozen=True):
    """`effects` pair a base or a fielder's position with `injured` or `ejected`."""

    play: str
    on_a_card: bool
    effects: tuple[tuple[str, str], ...]


class Entries(Printed, frozen=True):
    bases: str = "---"

    def parse(self, text: str) -> str:
        text = " ".join(text.split())
        if text.casefold() == NO_ENTRY.casefold():
            return NO_ENTRY
        read_entry(text, self.bases)
        return text


def chart_name(position: Position) -> str:
    return f"rare-{position.short.lower()}"


def chart_form(position: Position) -> ChartForm:
    lost = CATCHERS_LOST if position is Position.CATCHER else BASES
    taps = tuple(map(Word, (NO_ENTRY, NO_PLAY)))
    by_column: dict[str, Vocabulary] = {COLUMNS[bases]: Entries(taps, bases=bases) for bases in lost}
    rows = tuple(map(str, range(1, 21)))
    return ChartForm(tuple(by_column), rows, Vocabulary(taps), by_column, in_the_box=False)


def read_entry(text: str, bases: str) -> dict[str, Branch]:
    """The branch for each letter of a fielder check. With no check there is one, under the empty key."""
    if len(text) > LONGEST:
        raise RulesError(f"An entry has at most {LONGEST} characters.")
    occupied = occupied_bases(bases)
    if ":" not in text:
        return {"": _branch(text, occupied)}
    parts = [part.partition(":") for part in text.split(";")]
    if [letter.strip().upper() for letter, _, _ in parts] != ["A", "B", "C"]:
        raise RulesError("A fielder check is written 'A: ...; B: ...; C: ...'.")
    return {letter.strip().upper(): _branch(rest, occupied) for letter, _, rest in parts}


def _branch(text: str, occupied: tuple[int, ...]) -> Branch:
    play, *effects = (part.strip() for part in text.casefold().split(","))
    try:
        (_, result), *others = read_cell(play)
        on_a_card = not others and result.word not in (X, "balk") and not result.injury  # a balk is shorthand
    except RulesError:
        on_a_card = False
    if not on_a_card and play != NO_PLAY:
        _check(play, occupied)
    return Branch(play, on_a_card, tuple(_effect(effect, occupied) for effect in effects))


def _effect(text: str, occupied: tuple[int, ...]) -> tuple[str, str]:
    found = re.fullmatch(r"(batter|first|second|third|p|c|[123]b|ss|[lcr]f) (injured|ejected)", text)
    if not found:
        raise RulesError(f"{text[:30]!r} is not an effect, such as 'ss injured' or 'batter ejected'.")
    who, what = found.groups()
    if who in RUNNERS and RUNNERS.index(who) not in (BATTER, *occupied):
        raise RulesError(f"There is no runner on {who} on this chart.")
    return who, what


def _check(text: str, occupied: tuple[int, ...]) -> None:
    """Refuse now what would stop a game later."""
    play = written(text, occupied, 0)
    starts = [move.start for move in play.moves]
    allowed = {*occupied, BATTER} if play.event in PLATE_APPEARANCES else set(occupied)
    if len(set(starts)) < len(starts) or not allowed.issuperset(starts):
        raise RulesError(f"{text[:40]!r} moves a man twice, or one who is not running on this chart.")
    if any(move.end < max(move.start, 1) for move in play.moves):
        raise RulesError(f"{text[:40]!r} sends a runner backwards.")
    if not play.moves and play.event is not Event.FOUL_ERROR:
        raise RulesError(f"In {text[:40]!r} no runner moves.")
    if play.event is Event.OUT and not play.outs:
        raise RulesError(f"In {text[:40]!r} no one is out.")
    ends = {base: base for base in occupied} | {move.start: move.end for move in play.moves}
    retired = {move.start for move in play.moves if move.out}
    safe = [end for start, end in sorted(ends.items()) if start not in retired]
    on_base = [end for end in safe if end < HOME]
    if safe != sorted(safe) or len(set(on_base)) < len(on_base):
        raise RulesError(f"In {text[:40]!r} a runner passes another or shares his base.")
