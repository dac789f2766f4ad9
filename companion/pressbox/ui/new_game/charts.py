"""Looking at a ruleset's charts, and changing any cell to what the owner's says."""

from functools import partial
from itertools import product

from pressbox.game.chart_overrides import filed_charts, owners_charts
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.ruleset import Ruleset

DOWN, ACROSS = 6, 4
FILLS = {Origin.RULEBOOK: theme.NAMED["green"], Origin.HOUSE: theme.KEY, Origin.OWNER: theme.NAMED["blue"]}


def pick_chart(console: Console, ruleset: Ruleset) -> None:
    options = []
    for name, chart in owners_charts(ruleset, console.store).items():
        origins = [cell.origin for cell in chart.cells.values()]
        counts = ", ".join(f"{origins.count(origin)} {origin}" for origin in Origin if origin in origins)
        options.append(Option(chart.title, partial(_show, console, ruleset, name), counts))
    console.show(Picker(console, f"{ruleset.name}: charts", options, "This game has no charts."))


def _show(console: Console, ruleset: Ruleset, name: str) -> None:
    console.show(ChartScreen(console, ruleset, name))


class ChartScreen(Screen):
    def __init__(self, console: Console, ruleset: Ruleset, name: str) -> None:
        super().__init__(console)
        self.ruleset, self.name = ruleset, name
        self.chart = owners_charts(ruleset, console.store)[name]

    def draw(self, sheet: Sheet, room: Box) -> None:
        form = self.chart.form
        corners = list(product(range(0, len(form.columns), ACROSS), range(0, len(form.rows), DOWN)))
        ((left, top),), turners = self.paged(corners, 1)
        body = self.frame(sheet, room, f"{self.chart.title}: tap a cell to change it", *turners)
        columns = form.columns[left : left + ACROSS]
        widths = (60 if max(map(len, form.rows)) <= 4 else 150, *[0] * len(columns))
        heads, *lines = body.rows(36, *[0] * DOWN, gap=3)
        for column, place in zip(columns, heads.columns(*widths, gap=3)[1:], strict=True):
            sheet.label(place, column, 18, theme.QUIET, bold=True, align="center")
        for row, line in zip(form.rows[top:], lines, strict=False):
            name, *places = line.columns(*widths, gap=3)
            sheet.label(name, row, 19, bold=True, align="center")
            for column, place in zip(columns, places, strict=True):
                cell = self.chart.cell(column, row)
                edit = partial(self._edit, column, row)
                sheet.button(
                    place,
                    cell.text,
                    edit,
                    FILLS[cell.origin],
                    detail=cell.origin,
                    size=18,
                    name=f"{column} {row}",
                )

    def _edit(self, column: str, row: str) -> None:
        now, was = self.chart.cell(column, row), filed_charts(self.ruleset)[self.name].cell(column, row)
        change = partial(self._change, column, row)
        options = [Option("As it was", partial(change, None), f"{was.text} ({was.origin})")] * (now != was)
        options += [
            Option(word.text, partial(change, word.text), chosen=word.text == now.text)
            for word in self.chart.form.words(column).words
        ]
        self.console.show(Picker(self.console, self.chart.place(column, row), options))

    def _change(self, column: str, row: str, text: str | None) -> None:
        console = self.console
        console.store.set_chart_cell(self.ruleset.id, (self.name, column, row), text)
        self.chart = owners_charts(self.ruleset, console.store)[self.name]
        if console.controller:
            console.controller.session.reload()
