"""How the booklet's entries are filed, and the checks that they branch on (pages 1 and 2)."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum

from pressbox_rules.baseball.teams import FIELD, Position
from pressbox_rules.games.strat_o_matic.rules import ratings
from pressbox_rules.games.strat_o_matic.rules.dice import d6, d20
from pressbox_rules.games.strat_o_matic.rules.scene import Scene

P, C, FIRST_BASE, SECOND_BASE, THIRD_BASE, SS, LF, CF, RF = FIELD
SLOW, FAST = 10, 16  # the booklet's running bands: 10 or lower, and 16 or higher
Rule = Callable[[Scene], None]


@dataclass(frozen=True)
class Entry:
    span: range
    page: int
    rule: Rule


@dataclass
class RareChart:
    """One chart for one state of the bases. `page` is where it starts."""

    bases: str
    page: int
    entries: list[Entry] = field(default_factory=list)

    def entry(self, low: int, high: int = 0, overleaf: bool = False) -> Callable[[Rule], Rule]:
        def file(rule: Rule) -> Rule:
            self.entries.append(Entry(range(low, (high or low) + 1), self.page + overleaf, rule))
            return rule

        return file

    def at(self, roll: int) -> Entry:
        return next(entry for entry in self.entries if roll in entry.span)


class Record(Enum):
    """A winning percentage above .600, from .400 to .600, or below .400."""

    STRONG, MIDDLING, WEAK = range(3)

    @classmethod
    def of(cls, thousandths: int) -> "Record":
        return cls.STRONG if thousandths > 600 else cls.WEAK if thousandths < 400 else cls.MIDDLING


def winning(s: Scene) -> int:
    """Of the team in the field, in thousandths."""
    return ratings.winning(s.state, s.table, s.state.fielding)


def record(s: Scene) -> Record:
    return Record.of(winning(s))


def fielder_check(s: Scene) -> str:
    """A, B or C for the tested fielder. There is no roll when every face gives the same."""
    rating, name = str(s.fielding(s.tested)), s.fielder(s.tested)[1].surname
    chart = s.table.charts["fielder-check"]
    settled = len({chart.cell(rating, row).text for row in chart.form.rows}) == 1
    row = 1 if settled else d20(s.table, f"Fielder check for {name}, {s.tested.short}-{rating}")
    return s.table.look_up("fielder-check", rating, row)


def a_or_c(s: Scene) -> bool:
    """A fielder check whose B is a toss-up between the other two. True for A."""
    grade = fielder_check(s)
    return s.odd("A toss-up: odd favours the defence") if grade == "B" else grade == "A"


def outfielder(s: Scene) -> Position:
    return Position.named(
        s.table.look_up("outfielder-assignment", "fielder", d20(s.table, "Which outfielder?"))
    )


def tops(s: Scene, position: Position, what: str, ties: bool = False) -> bool:
    """A d6 above his fielding rating, or equal to it with `ties`. A sure thing is not rolled for."""
    needed = s.fielding(position) + (not ties)
    return needed == 1 or d6(s.table, f"{what} on {needed}{' or more' * (needed < 6)}") >= needed


def pitchers_rating(s: Scene, key: str) -> int:
    return int(ratings.rating(s.table, *s.fielder(P), key))
