"""A lineup as a table, before a game or during one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from pressbox.ui.dialogs.roster import NAME, Roster
from pressbox.ui.kit import Box, Canvas, sets, theme
from pressbox.ui.kit.pages import Pages
from pressbox.ui.kit.table import Chip, Column, Row, draw_table
from pressbox_rules.baseball.teams import Player, Position, Spot

MOUND = 0  # the pitcher's own row, which is his slot as `lineups.with_player` takes it
WHO = (Column("", 24, quiet=True), NAME, Column("", 38, quiet=True), Column("", 70))
TODAY = Column("Today", 66)
HALF = 5  # rows on each side of a small display


@dataclass(frozen=True)
class BattingOrder:
    """By slot, `tags` are a word or two that stand out, such as `at bat`, and `today` each man's line."""

    roster: Roster
    order: Sequence[Spot]
    pitcher: str
    tags: Mapping[int, str] = field(default_factory=dict)
    today: Mapping[int, str] = field(default_factory=dict)

    def spot(self, slot: int) -> Spot:
        return Spot(self.pitcher, Position.PITCHER) if slot == MOUND else self.order[slot - 1]

    def player(self, slot: int) -> Player:
        return self.roster.team.player(self.spot(slot).player)

    def draw(self, canvas: Canvas, body: Box, screen: Pages) -> None:
        """A tap makes a slot the screen's `selected`."""
        slots = [*range(1, len(self.order) + 1), MOUND]
        rows = [self._who(slot, screen, canvas.is_small) for slot in slots]
        if canvas.is_small:
            self._draw_folded(canvas, body, rows, screen.selected)
            return
        *batters, pitcher = rows
        whole = [
            replace(row, cells=[*row.cells, *self._figures(slot)]) for slot, row in enumerate(batters, 1)
        ]
        phrases = self.roster.pitcher_in_brief(self.player(MOUND))
        if today := self.today.get(MOUND):
            phrases = [today, *phrases[:2]]
        cells = pitcher.cells if MOUND in self.tags else pitcher.cells[:-1]
        whole.append(replace(pitcher, cells=cells, note="  ·  ".join(filter(None, phrases))))
        draw_table(canvas, body, [*WHO, TODAY, *self.roster.figure_columns(False)], whole, len(whole))

    def _draw_folded(self, canvas: Canvas, body: Box, rows: Sequence[Row], selected: int) -> None:
        """Only the names, in two halves, over the figures of the one who is selected."""
        names, strip = body.rows(0, 50, gap=4)
        for half, box in zip((rows[:HALF], rows[HALF:]), names.grid(2, 1, gap=4), strict=True):
            draw_table(canvas, box, WHO, half, HALF)
        today = replace(TODAY, width=210) if selected == MOUND else TODAY
        columns = [today, *self.roster.figure_columns(selected == MOUND)]
        if any(figures := self._figures(selected)):
            draw_table(canvas, strip, columns, [Row(figures)], 1)

    def _who(self, slot: int, screen: Pages, brief: bool) -> Row:
        player, position = self.player(slot), self.spot(slot).position
        tag = Chip(self.tags[slot], theme.GOLD) if slot in self.tags else ""
        cells = [str(slot or ""), player.surname if brief else player.name, position.short, tag]
        name = f"Pitching: {player.name}" if slot == MOUND else f"{slot}. {player.name}"
        return Row(cells, sets(screen, selected=slot), name, selected=slot == screen.selected)

    def _figures(self, slot: int) -> list[str | Chip]:
        figures = self.roster.figures(self.player(slot), slot == MOUND, self.spot(slot).position)
        return [self.today.get(slot, ""), *figures]
