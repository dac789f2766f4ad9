"""How the booklet's entries are filed."""

from collections.abc import Callable
from dataclasses import dataclass, field

from pressbox_rules.games.strat_o_matic.rules.scene import Scene
from pressbox_rules.table.cards import Origin

SLOW, FAST = 10, 16  # the booklet's running bands: 10 or lower, and 16 or higher
Rule = Callable[[Scene], None]


@dataclass(frozen=True)
class Entry:
    span: range
    page: int
    rule: Rule
    origin: Origin = Origin.RULEBOOK


@dataclass
class RareChart:
    """One chart for one state of the bases. `page` is where it starts."""

    bases: str
    page: int
    entries: list[Entry] = field(default_factory=list)

    def entry(
        self, low: int, high: int = 0, overleaf: bool = False, origin: Origin = Origin.RULEBOOK
    ) -> Callable[[Rule], Rule]:
        """A decorator that files a rule under these rolls of the d20."""

        def file(rule: Rule) -> Rule:
            page = self.page + 1 if overleaf else self.page
            self.entries.append(Entry(range(low, (high or low) + 1), page, rule, origin))
            return rule

        return file

    def at(self, roll: int) -> Entry:
        return next(entry for entry in self.entries if roll in entry.span)
