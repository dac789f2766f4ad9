"""What a game must provide to be played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Die, Vocabulary
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart, ChartForm, read_chart
from pressbox_rules.table.table import Table


@dataclass(frozen=True)
class Ruleset:
    """`folder` holds charts/<name>.yaml for each of `chart_forms`, and the sample teams in teams/."""

    id: str
    name: str
    folder: Path
    dice: tuple[Die, ...]  # the at-bat roll
    play: Callable[[State, Table], Sequence[Fact]]
    levels: Mapping[str, frozenset[str]]  # the optional rules that each level turns on
    chart_forms: Mapping[str, ChartForm]
    cell_forms: Mapping[str, Vocabulary]  # every cell that a card may have
    average_ratings: Mapping[str, str]
    stand_in: Callable[[Player, Mapping[str, Chart]], Card]  # a house card for a player who has none
    built_in_cards: Mapping[str, Card] = field(default_factory=dict)
    spare_dice: tuple[Die, ...] = ()  # may be thrown with the at-bat roll, and are kept for that play

    @cached_property
    def charts(self) -> dict[str, Chart]:
        forms = self.chart_forms.items()
        return {name: read_chart(self.folder / "charts" / f"{name}.yaml", form) for name, form in forms}

    def level(self, name: str) -> frozenset[str]:
        if name not in self.levels:
            raise RulesError(f"{self.name} has no {name} level here. It has: {', '.join(self.levels)}.")
        return self.levels[name]

    def optional_rules(self, names: Sequence[str]) -> frozenset[str]:
        known = frozenset[str]().union(*self.levels.values())
        for name in names:
            if name not in known:
                listing = f"It has: {', '.join(sorted(known))}." if known else "It has none."
                raise RulesError(f"{self.name} has no optional rule {name!r}. {listing}")
        return frozenset(names)
