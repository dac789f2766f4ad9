"""The strip under the field: the batter, the pitcher, and how much the pitcher has left."""

from collections.abc import Sequence

from pressbox.play.matchup import BATS, THROWS, Man, Matchup
from pressbox.ui.kit import Box, Canvas, Ink, Option, icons, theme

NEARLY_SPENT = 0.25
LINES = 3


def draw_matchup(
    canvas: Canvas, box: Box, matchup: Matchup, notes: Sequence[str], changes: Sequence[Option]
) -> None:
    """`changes` are what a tap on the batter does, and one on the pitcher. A small display has no room."""
    canvas.panel(box)
    if canvas.is_small:
        _draw_one_line(canvas, box.inset(8, 0), matchup)
        return
    batter, pitcher, arm = box.inset(10, 2).columns(0, 0, box.width * 0.27, gap=10)
    at_bat = _joined(matchup.batter.today and f"{matchup.batter.today} today", f"{matchup.on_deck} on deck")
    heading = _joined("At bat", BATS.get(matchup.batter.hand, ""))
    _draw_man(canvas, batter, heading, matchup.batter, at_bat, theme.GOLD)
    heading = _joined("Pitching", THROWS.get(matchup.pitcher.hand, ""))
    _draw_man(canvas, pitcher, heading, matchup.pitcher, matchup.pitcher.today, theme.TEXT)
    for man, change in zip((batter, pitcher), changes, strict=False):
        if change.action:
            canvas.label(Box(man.x, man.y, man.width - 20, 16), "change", 14, theme.TEXT, align="right")
            canvas.icon(Box(man.right - 18, man.y, 16, 16), icons.SWAP, theme.QUIET)
            canvas.target(man, change.words, change.action)
    lines = arm.grid(1, LINES, gap=0)
    if matchup.arm_left is not None:
        gauge, words = lines.pop(0).columns(52, 0, gap=6)
        _draw_gauge(canvas, gauge, matchup.arm_left)
        canvas.label(words, matchup.arm_words, 15, theme.QUIET)
    for note, line in zip(notes, lines, strict=False):
        canvas.label(line, note, 15, theme.GOLD)


def _joined(*parts: str) -> str:
    return " · ".join(part for part in parts if part)


def _draw_man(canvas: Canvas, box: Box, heading: str, man: Man, today: str, ink: Ink) -> None:
    top, middle, bottom = box.rows(16, 0, 18, gap=0)
    canvas.label(top, heading, 14, theme.QUIET)
    season_width = canvas.width_of(man.season, 16)
    name_width = min(canvas.width_of(man.name, 20, bold=True), box.width - season_width - 8)
    name, season = middle.columns(name_width, 0, gap=8)
    canvas.label(name, man.name, 20, ink, bold=True)
    canvas.label(season, man.season, 16, theme.QUIET)
    canvas.label(bottom, today, 16, theme.QUIET)


def _draw_one_line(canvas: Canvas, box: Box, matchup: Matchup) -> None:
    batter, pitcher, gauge = box.columns(0, 0, 60)
    canvas.label(batter, _joined(_handed(matchup.batter), matchup.batter.today), 20, theme.GOLD, bold=True)
    canvas.label(pitcher, f"{_handed(matchup.pitcher)} pitching", 20, align="right")
    if matchup.arm_left is not None:
        _draw_gauge(canvas, gauge, matchup.arm_left)


def _handed(man: Man) -> str:
    return f"{man.surname} ({man.hand})" if man.hand else man.surname


def _draw_gauge(canvas: Canvas, box: Box, left: float) -> None:
    whole = Box.around(*box.centre, box.width, 10)
    canvas.panel(whole, theme.KEY, 0)
    ink = theme.BAD if left <= NEARLY_SPENT else theme.GOOD
    canvas.panel(Box(whole.x, whole.y, max(whole.width * left, 3), whole.height), ink, 0)
