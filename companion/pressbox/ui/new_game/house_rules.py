"""Choosing the optional rules, the park and the charts for a new game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from operator import setitem

from pressbox.storage.settings import Settings
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.games import GamePicker
from pressbox.ui.kit import (
    Box,
    Canvas,
    Option,
    Switch,
    by_room,
    choices,
    draw_bar,
    draw_grid,
    field_choices,
    sets,
)
from pressbox.ui.new_game.charts import pick_chart
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import has_rules
from pressbox_rules.table.ruleset import LEVELS, Ruleset, TeamRating

PRINTED = "Asks once for each result, to be read off your own charts."
HOSTS_PARK = "The home team's"
MOST_LEFT_OUT = 30  # letters


@dataclass
class HouseRules:
    ruleset: Ruleset
    rules: frozenset[str]
    printed_charts: bool
    park: str | None = None
    ratings: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def as_last_played(cls, ruleset: Ruleset, settings: Settings) -> "HouseRules":
        rules = settings.rules.get(ruleset.id, frozenset()) & {rule.id for rule in ruleset.options}
        return cls(ruleset, rules, ruleset.id in settings.printed_charts)

    @property
    def presets(self) -> dict[str, frozenset[str]]:
        """The levels that differ. The highest keeps its name."""
        names = {self.ruleset.level(name): name for name in (*LEVELS[1:], LEVELS[0])}
        return {name: self.ruleset.level(name) for name in LEVELS if name in names.values()}

    def __str__(self) -> str:
        names = {rules: name for name, rules in self.presets.items()}
        level = names.get(self.rules, f"{len(self.rules)} switched on")
        if self.printed_charts:
            return f"{level}, my printed charts"
        return f"{level}: {self._left_out}" if self.rules in names and self._left_out else level

    @property
    def _left_out(self) -> str:
        """What the higher levels would add, as in `no bunts, steals or 13 more`."""
        off = [rule.name.lower() for rule in self.ruleset.options if rule.level and rule.id not in self.rules]
        if not off:
            return ""
        words = f"no {off[0]}, {off[1]} or {len(off) - 2} more" if len(off) > 2 else f"no {' or '.join(off)}"
        return words if len(words) <= MOST_LEFT_OUT else f"{len(off)} more to switch on"


def game_options(console: Console, house: HouseRules, change: Callable[[Ruleset], object]) -> list[Option]:
    """Which game is to be played and, if Pressbox knows any, by which rules."""
    ruleset = house.ruleset
    game = Option(
        ruleset.name, console.opens(GamePicker, ruleset, change), ruleset.edition or "tap for another game"
    )
    rules = Option("Rules", console.opens(HouseRulesScreen, house), str(house))
    return [game, rules] if has_rules(ruleset) else [game]


class HouseRulesScreen(Screen):
    adapts = True

    def __init__(self, console: Console, house: HouseRules) -> None:
        super().__init__(console)
        self.house = house
        for rating in house.ruleset.team_ratings:
            house.ratings.setdefault(rating.id, [rating.default, rating.default])

    def draw(self, canvas: Canvas, room: Box) -> None:
        house, ruleset, printed = self.house, self.house.ruleset, self.house.printed_charts
        options: list[Option] = [
            Switch(rule.name, sets(house, rules=house.rules ^ {rule.id}), rule.does, rule.id in house.rules)
            for rule in ruleset.options
        ]
        setup: list[Option] = [
            Switch("My printed charts", sets(house, printed_charts=not printed), PRINTED, printed)
        ]
        if ruleset.parks:
            setup.append(Option("Park", self._pick_park, ruleset.parks.get(house.park or "", HOSTS_PARK)))
        setup += [self._rating(rating, side) for rating in ruleset.team_ratings for side in Side]
        across, down = by_room(room, (1, 3), (2, 4), (2, 5))
        shown, turners = self.paged(setup + options, across * down)
        charts = Option("See the charts", partial(pick_chart, self.console, ruleset))
        top, body = self.frame(canvas, room, f"{ruleset.name}: rules", *turners, charts).rows(48, 0)
        presets = {rules: name.capitalize() for name, rules in house.presets.items()}
        draw_bar(canvas, top, *field_choices(house, "rules", presets), least=3)
        draw_grid(canvas, body, shown, across, down)

    def _pick_park(self) -> None:
        parks = [(None, HOSTS_PARK), *self.house.ruleset.parks.items()]
        self.console.pick("Which park?", [Option(name, sets(self.house, park=code)) for code, name in parks])

    def _rating(self, rating: TeamRating, side: Side) -> Option:
        values, whose = self.house.ratings[rating.id], "home" if side is Side.HOME else "visiting"
        options = choices({one: one for one in rating.values}, values[side], partial(setitem, values, side))
        pick = partial(self.console.pick, f"{rating.name}, {whose} team", options)
        return Option(rating.name, pick, f"{whose} team: {values[side]} {rating.used}".strip())
