"""The Scorefield: the line score, the diamond with its runners, inning and outs, and the last outcome."""

from collections.abc import Sequence

from pressbox.output.box import Box
from pressbox.play.outcome import Outcome
from pressbox.ui.kit import theme
from pressbox.ui.kit.canvas import Canvas
from pressbox_rules.baseball.facts import BATTER
from pressbox_rules.baseball.narration import half_inning
from pressbox_rules.baseball.scoring import win_probability
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

MOST_INNINGS = 10
MOST_NOTES = 3
MOST_MOVES = 4
FIELD_WIDTH = 292
LARGE_HEADLINE = 50  # the words under a headline of this size are larger too
INKS = {"plain": theme.TEXT, "hit": theme.GOOD, "notable": theme.GOLD}


def draw_scorefield(
    canvas: Canvas, room: Box, state: State, notes: Sequence[str] = (), moves: Sequence[str] = ()
) -> tuple[Box, Box, Box]:
    """Gives the field's panel, the empty panel beside it, and the bar below."""
    top, middle, bar = room.rows(78, 0, 56)
    field, panel = middle.columns(FIELD_WIDTH, 0)
    _draw_line_score(canvas, top, state)
    if moves:
        field, strip = field.rows(0, 24 + 21 * min(len(moves), MOST_MOVES), gap=4)
        _draw_moves(canvas, strip, moves)
    # The diamond needs its room, so bookkeeping gives way to a long list of moves.
    _draw_field(canvas, field, state, notes[: max(0, MOST_NOTES - len(moves[1:]))], odds=not moves)
    canvas.panel(panel)
    return field, panel.inset(8), bar


def draw_outcome(canvas: Canvas, headline: Box, words: Box, outcome: Outcome, size: float) -> None:
    secrets = outcome.secrets
    left, right = headline.columns(0, 210 if secrets else 110)
    canvas.label(left, outcome.headline, size, INKS[outcome.tone], bold=True)
    if secrets:
        canvas.panel(right, theme.TEXT, 8)
        for secret, line in zip(secrets, right.inset(6, 1).grid(1, len(secrets), 0), strict=True):
            canvas.label(line, secret, 18, theme.BACKGROUND, bold=True, align="center")
    else:
        canvas.label(right, outcome.sign, 24, theme.QUIET, bold=True, align="right")
    canvas.label(words, outcome.words, 19 if size < LARGE_HEADLINE else 23)


def _draw_moves(canvas: Canvas, box: Box, moves: Sequence[str]) -> None:
    """The computer's moves stay beside the field until the play that they were made for is over."""
    canvas.panel(box, theme.GOLD)
    shown, unshown = moves[-MOST_MOVES:], len(moves) - MOST_MOVES
    more = f", and {unshown} more in the play-by-play" if unshown > 0 else ""
    title, *lines = box.inset(8, 3).rows(18, *[0] * len(shown), gap=0)
    canvas.label(title, f"The computer{more}", 15, theme.BACKGROUND)
    for words, line in zip(shown, lines, strict=True):
        canvas.label(line, words, 19, theme.BACKGROUND, bold=True)


def _draw_line_score(canvas: Canvas, box: Box, state: State) -> None:
    canvas.panel(box)
    last = max(state.inning, state.setup.innings)
    innings = range(max(1, last - MOST_INNINGS + 1), last + 1)
    heads, *rows = box.inset(10, 2).rows(20, 0, 0, gap=0)

    def cells(row: Box) -> tuple[Box, list[Box], list[Box]]:
        name, line, totals = row.columns(190, 0, 150)
        return name, line.grid(max(len(innings), 9), 1, gap=0), totals.grid(3, 1, gap=0)

    _, line, totals = cells(heads)
    for inning, cell in zip(innings, line, strict=False):
        now = inning == state.inning and not state.over
        canvas.label(cell, str(inning), 16, theme.GOLD if now else theme.QUIET, bold=now, align="center")
    for letter, cell in zip("RHE", totals, strict=True):
        canvas.remark(cell, letter, 16)
    order = (Side.HOME, Side.AWAY) if state.setup.home_bats_first else tuple(Side)
    for side, row in zip(order, rows, strict=True):
        dugout, batting = state.dugouts[side], side is state.batting and not state.over
        name, line, totals = cells(row)
        marker, name = name.columns(12, 0, gap=5)
        if batting:
            canvas.diamond(marker.square(), theme.GOLD)
        canvas.label(name, state.team(side).name, 21, theme.GOLD if batting else theme.TEXT, bold=True)
        for inning, cell in zip(innings, line, strict=False):
            if inning <= len(dugout.line):
                canvas.label(cell, str(dugout.line[inning - 1]), 21, align="center")
        runs, hits, errors = totals
        canvas.label(runs.inset(0, -4), str(dugout.runs), 29, bold=True, align="center")
        canvas.label(hits, str(dugout.hits), 21, align="center")
        canvas.label(errors, str(dugout.errors), 21, align="center")


def _draw_field(canvas: Canvas, box: Box, state: State, notes: Sequence[str], odds: bool) -> None:
    canvas.panel(box)
    heights = [0, 30, 20 if odds else 1, *[19] * len(notes)]
    park, situation, chance, *lines = box.inset(10, 5).rows(*heights, gap=0)
    for note, line in zip(notes, lines, strict=True):
        canvas.label(line, note, 16, theme.GOLD)
    _draw_diamond(canvas, park, state)
    inning, word, first, second = situation.columns(0, 58, 24, 24, gap=5)
    if state.over:
        canvas.label(inning, "Final", 24, bold=True)
        return
    canvas.label(inning, half_inning(state), 24, bold=True)
    canvas.label(word, f"{state.outs} out", 20, align="right")
    for number, lamp in enumerate((first, second), 1):
        canvas.disc(lamp.square(), theme.BAD if state.outs >= number else theme.FAINT)
        if state.outs < number:
            canvas.disc(lamp.square().inset(2), theme.PANEL)
    if not odds:
        return
    home = win_probability(state)
    favourite = state.team(Side.HOME if home >= 0.5 else Side.AWAY)
    percent = min(round(100 * max(home, 1 - home)), 99)
    canvas.label(chance, f"{favourite.nickname}: {percent}% to win", 17, theme.QUIET)


def _draw_diamond(canvas: Canvas, box: Box, state: State) -> None:
    x, radius = box.centre[0], min(190, box.height - 44)
    reach, plate = radius * 0.35, box.centre[1] + radius / 2 - 10
    canvas.disc(Box.around(x, plate, 2 * radius), theme.GRASS, -45, 45)
    canvas.diamond(Box.around(x, plate - reach, 2 * reach + 16), theme.DIRT)
    canvas.diamond(Box.around(x, plate - reach, 2 * reach - 18), theme.GRASS)
    canvas.disc(Box.around(x, plate - reach, 18), theme.DIRT)
    places = ((x, plate), (x + reach, plate - reach), (x, plate - 2 * reach), (x - reach, plate - reach))
    tags = (
        Box.around(x, plate + 21, box.width, 24),
        Box(x + 40, plate - reach + 20, box.width / 2 - 34, 24),
        Box.around(x, plate - 2 * reach - 30, 170, 24),
        Box(box.x - 6, plate - reach + 20, box.width / 2 - 34, 24),
    )
    for base, (place, tag) in enumerate(zip(places, tags, strict=True)):
        taken = base in state.occupied
        canvas.diamond(Box.around(*place, 34 if taken else 17), theme.GOLD if taken else theme.TEXT)
        if taken:
            canvas.label(tag, state.player_on(base).surname, 19, bold=True, align="center")
    if not state.over:
        matchup = f"{state.batter.surname} v {state.pitcher.surname}"
        canvas.label(tags[BATTER], matchup, 19, theme.GOLD, bold=True, align="center")
