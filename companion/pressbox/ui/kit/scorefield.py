"""The Scorefield: where its parts go, the scoreboard, and the words of the last outcome."""

from typing import NamedTuple

from pressbox.output.box import Box
from pressbox.play.deciding_card import Reason
from pressbox.play.outcome import Outcome
from pressbox.ui.kit import icons, theme
from pressbox.ui.kit.canvas import Canvas
from pressbox.ui.kit.team_colours import team_colour
from pressbox_rules.baseball.narration import half_inning, ordinal
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.cards import Origin

MOST_INNINGS = 10
INKS = {"plain": theme.TEXT, "hit": theme.GOOD, "notable": theme.GOLD}


class Parts(NamedTuple):
    """They depend only on the display, so nothing moves or shrinks during a game."""

    score: Box
    field: Box
    panel: Box
    matchup: Box
    bar: Box


def parts_of(canvas: Canvas, room: Box) -> Parts:
    if canvas.is_small:
        score, middle, matchup, bar = room.rows(42, 0, 26, 48, gap=4)
        field, panel = middle.columns(230, 0, gap=6)
    else:
        score, middle, matchup, bar = room.rows(62, 0, 62, 52, gap=6)
        field, panel = middle.columns(middle.width * 0.43, 0, gap=6)
    return Parts(score, field, panel, matchup, bar)


def draw_scoreboard(canvas: Canvas, box: Box, state: State) -> None:
    """A small display has only the runs."""
    canvas.panel(box)
    if canvas.is_small:
        *teams, inning, outs = box.inset(8, 2).columns(0, 0, 76, 100)
        for side, team in zip(_in_batting_order(state), teams, strict=True):
            name, runs = team.columns(0, 46, gap=2)
            _draw_team(canvas, name, state, side, state.team(side).nickname)
            canvas.label(runs, str(state.score[side]), 34, bold=True)
    else:
        table, situation = box.inset(10, 1).columns(0, 112, gap=14)
        draw_line_score(canvas, table, state)
        inning, outs = situation.inset(0, 3).rows(0, 22, gap=0)
    if state.over:
        final = Box(inning.x, box.y, outs.right - inning.x, box.height)
        canvas.label(final, "Final", 28, theme.GOLD, bold=True, align="center")
    else:
        _draw_inning(canvas, inning, state)
        _draw_outs(canvas, outs, state.outs)


def _in_batting_order(state: State) -> tuple[Side, ...]:
    return (Side.HOME, Side.AWAY) if state.setup.home_bats_first else tuple(Side)


def _draw_team(canvas: Canvas, box: Box, state: State, side: Side, name: str) -> None:
    flag, words = box.columns(6, 0, gap=7)
    away, home = (team_colour(team.name) for team in state.setup.teams)
    road_grey = theme.FAINT if away == home else away
    canvas.panel(flag.inset(0, 2), home if side is Side.HOME else road_grey, 0)
    batting = side is state.batting and not state.over
    canvas.label(words, name, 23 if canvas.is_small else 19, theme.GOLD if batting else theme.TEXT, bold=True)


def draw_line_score(canvas: Canvas, box: Box, state: State) -> None:
    last = max(state.inning, state.setup.innings)
    innings = range(max(1, last - MOST_INNINGS + 1), last + 1)
    heads, *rows = box.rows(15, 0, 0, gap=0)

    def cells(row: Box) -> tuple[Box, list[Box], list[Box]]:
        name, line, totals = row.columns(box.width * 0.3, 0, 126)
        return name, line.grid(max(len(innings), 9), 1, gap=0), totals.grid(3, 1, gap=0)

    _, line, totals = cells(heads.inset(0, -2))
    for inning, cell in zip(innings, line, strict=False):
        now = inning == state.inning and not state.over
        canvas.label(cell, str(inning), 14, theme.GOLD if now else theme.QUIET, bold=now, align="center")
    for letter, cell in zip("RHE", totals, strict=True):
        canvas.remark(cell, letter, 14)
    for side, row in zip(_in_batting_order(state), rows, strict=True):
        dugout = state.dugouts[side]
        name, line, (runs, hits, errors) = cells(row)
        team = state.team(side)
        _draw_team(canvas, name, state, side, team.nickname if canvas.is_small else team.name)
        for scored, cell in zip(dugout.line[innings[0] - 1 :], line, strict=False):
            canvas.label(cell, str(scored), 19, theme.TEXT if scored else theme.QUIET, align="center")
        canvas.label(runs.inset(0, -4), str(dugout.runs), 26, bold=True, align="center")
        canvas.remark(hits, str(dugout.hits), 19)
        canvas.remark(errors, str(dugout.errors), 19)


def _draw_inning(canvas: Canvas, box: Box, state: State) -> None:
    if canvas.is_small:
        arrow, number = box.columns(20, 0, gap=2)
        canvas.icon(arrow, icons.DOWN if state.bottom else icons.UP)
        canvas.label(number, ordinal(state.inning), 25, bold=True)
    else:
        canvas.label(box, half_inning(state), 22, bold=True, align="center")


def _draw_outs(canvas: Canvas, box: Box, outs: int) -> None:
    words, *lamps = box.columns(0, 20, 20, gap=5)
    canvas.label(words, f"{outs} out", 20, align="right")
    for number, lamp in enumerate(lamps, 1):
        canvas.disc(lamp.square(), theme.BAD if outs >= number else theme.FAINT)
        if outs < number:
            canvas.disc(lamp.square().inset(2), theme.PANEL)


def draw_outcome(canvas: Canvas, box: Box, outcome: Outcome) -> None:
    """In large type, with the scorer's sign where there is room."""
    headline, words = box.rows(50, 0, gap=0)
    canvas.label(headline, outcome.headline, 44, INKS[outcome.tone], bold=True)
    if canvas.width_of(outcome.headline, 44, bold=True) + canvas.width_of(outcome.sign, 22) < box.width:
        canvas.label(headline, outcome.sign, 20, theme.QUIET, align="right")
    canvas.label(words, outcome.words, 20)


def draw_news(canvas: Canvas, box: Box, outcome: Outcome, words: str) -> None:
    """The outcome in one line, for when keys have the room."""
    width = min(canvas.width_of(outcome.headline, 25, bold=True), box.width * (0.45 if words else 1))
    headline, beside = box.columns(width, 0, gap=10)
    canvas.label(headline, outcome.headline, 25, INKS[outcome.tone], bold=True)
    canvas.label(beside, words, 17, may_cut=True)  # a tap gives it all


def marked(reason: Reason) -> str:
    return f"{icons.STAND_IN} {reason.text}" if reason.origin is Origin.HOUSE else reason.text
