"""Choosing the optional rules, the park and the charts for a new game."""

from dataclasses import dataclass, field
from functools import partial

from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_bar, draw_grid
from pressbox.ui.new_game.charts import pick_chart
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.ruleset import LEVELS, Ruleset, TeamRating


@dataclass
class HouseRules:
    ruleset: Ruleset
    rules: frozenset[str]
    printed_charts: bool
    park: str | None = None
    ratings: dict[str, list[str]] = field(default_factory=dict)

    @property
    def presets(self) -> dict[str, frozenset[str]]:
        """The levels that differ. The highest keeps its name."""
        names = {self.ruleset.level(name): name for name in (*LEVELS[1:], LEVELS[0])}
        return {name: rules for rules, name in sorted(names.items(), key=lambda pair: LEVELS.index(pair[1]))}

    def __str__(self) -> str:
        level = next(
            (name for name, rules in self.presets.items() if rules == self.rules),
            f"{len(self.rules)} switched on",
        )
        return f"{level}, {'my printed' if self.printed_charts else 'house'} charts"


class HouseRulesScreen(Screen):
    def __init__(self, console: Console, house: HouseRules) -> None:
        super().__init__(console)
        self.house = house

    def draw(self, sheet: Sheet, room: Box) -> None:
        house, ruleset = self.house, self.house.ruleset
        printed = "ask for each cell once" if house.printed_charts else "use house cells"
        options = [
            Option(
                "My printed charts",
                partial(setattr, house, "printed_charts", not house.printed_charts),
                printed,
                house.printed_charts,
            )
        ]
        if ruleset.parks:
            options.append(Option("Park", self._pick_park, ruleset.parks[ruleset.park(house.park)["park"]]))
        for rating in ruleset.team_ratings:
            values = house.ratings.setdefault(rating.id, [rating.default] * 2)
            options += [
                Option(
                    rating.name,
                    partial(self._pick_rating, rating, side),
                    f"{side.name.lower()} {values[side]}",
                )
                for side in Side
            ]
        for rule in ruleset.options:
            on = rule.id in house.rules
            options.append(
                Option(
                    rule.name,
                    partial(setattr, house, "rules", house.rules ^ {rule.id}),
                    "on" if on else "off",
                    on,
                )
            )
        shown, turners = self.paged(options, 12)
        charts = Option("See the charts", partial(pick_chart, self.console, ruleset))
        top, body = self.frame(sheet, room, f"{ruleset.name}: rules", *turners, charts).rows(56, 0, gap=14)
        presets = [
            Option(name.capitalize(), partial(setattr, house, "rules", rules), chosen=rules == house.rules)
            for name, rules in house.presets.items()
        ]
        draw_bar(sheet, top, *presets, least=3)
        draw_grid(sheet, body, shown, 3, 4)

    def _pick_park(self) -> None:
        parks = self.house.ruleset.parks.items()
        self.console.show(
            Picker(
                self.console,
                "Which park?",
                [Option(name, partial(setattr, self.house, "park", code)) for code, name in parks],
            )
        )

    def _pick_rating(self, rating: TeamRating, side: Side) -> None:
        values = self.house.ratings[rating.id]
        options = [
            Option(value, partial(values.__setitem__, side, value), chosen=value == values[side])
            for value in rating.values
        ]
        self.console.show(Picker(self.console, f"{rating.name}, {side.name.lower()} team", options))
