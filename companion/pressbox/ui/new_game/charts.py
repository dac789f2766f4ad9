"""Looking at a ruleset's charts, and changing any cell to what the owner's says."""

from functools import partial

from pressbox.game.chart_overrides import filed_charts, owners_charts
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, Option, by_room, choices, theme
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.ruleset import Ruleset

LONGEST_ROLL = 4  # rows with longer names than this are named in words, and get more room
LONGEST_RESULT = 24  # letters; a chart with longer ones shows a column fewer
ORIGINS = {Origin.RULEBOOK: "rulebook", Origin.HOUSE: "stand-in", Origin.OWNER: "yours"}
FILLS = {Origin.RULEBOOK: theme.GREEN, Origin.HOUSE: theme.KEY, Origin.OWNER: theme.BLUE}


def pick_chart(console: Console, ruleset: Ruleset) -> None:
    options = []
    for name, chart in owners_charts(ruleset, console.store).items():
        origins = [cell.origin for cell in chart.cells.values()]
        counts = ", ".join(
            f"{origins.count(origin)} {ORIGINS[origin]}" for origin in Origin if origin in origins
        )
        options.append(Option(chart.title, console.opens(ChartScreen, ruleset, name), counts))
    console.pick(f"{ruleset.name}: charts", options, "This game has no charts.")


class ChartScreen(Screen):
    adapts = True

    def __init__(self, console: Console, ruleset: Ruleset, name: str) -> None:
        super().__init__(console)
        self.ruleset, self.name = ruleset, name
        self.chart = owners_charts(ruleset, console.store)[name]

    def draw(self, canvas: Canvas, room: Box) -> None:
        form = self.chart.form
        wide, high = by_room(room, (3, 4), (4, 6), (5, 7))
        if max(len(cell.text) for cell in self.chart.cells.values()) > LONGEST_RESULT:
            wide -= 1
        across, down, turners = self.paged_table(len(form.columns), len(form.rows), wide, high)
        body = self.frame(canvas, room, self.chart.title, *turners, aside="tap a result to change it")
        columns = [form.columns[at] for at in across]
        widths = (60 if max(map(len, form.rows)) <= LONGEST_ROLL else 150, *[0] * len(columns))
        heads, *lines = body.rows(36, *[0] * high, gap=3)
        for column, place in zip(columns, heads.columns(*widths, gap=3)[1:], strict=True):
            canvas.label(place, form.heading(column), 18, theme.QUIET, bold=True, align="center")
        for row, line in zip(form.rows[down.start :], lines, strict=False):
            label, *places = line.columns(*widths, gap=3)
            canvas.label(label, row, 19, bold=True, align="center")
            for column, place in zip(columns, places, strict=True):
                cell = self.chart.cell(column, row)
                edit, name = partial(self._edit, column, row), f"{column} {row}"
                Option(cell.text, edit, ORIGINS[cell.origin], fill=FILLS[cell.origin], name=name).draw(
                    canvas, place, 18
                )

    def _edit(self, column: str, row: str) -> None:
        now, was = self.chart.cell(column, row), filed_charts(self.ruleset)[self.name].cell(column, row)
        change = partial(self._change, column, row)
        undo = (
            Option("As it was", partial(change, None), f"{was.text} ({ORIGINS[was.origin]})")
            if now != was
            else None
        )
        texts = {word.text: word.text for word in self.chart.form.words(column).words}
        self.console.pick(self.chart.place(column, row), [undo, *choices(texts, now.text, change)])

    def _change(self, column: str, row: str, text: str | None) -> None:
        console = self.console
        console.store.set_chart_cell(self.ruleset.id, (self.name, column, row), text)
        self.chart = owners_charts(self.ruleset, console.store)[self.name]
        if console.controller:
            console.controller.session.reload()
