"""The field during a game, with what is pinned over it and what stands in its corner."""

from pressbox.play.view import View
from pressbox.ui.kit import Box, Canvas, Ink, theme
from pressbox.ui.kit.field import corner_of, draw_field
from pressbox_rules.baseball.scoring import win_probability
from pressbox_rules.baseball.teams import Side

MOST_BANNERS = 3
SUREST = 99  # percent, as no game is over till it is over


def draw_ballpark(canvas: Canvas, field: Box, view: View, told_beside: bool, pages: int | None) -> None:
    """`told_beside` is whether the panel tells the last play even on a small display.

    `pages` is how many are open, if the table is shared.
    """
    covered = view.scoring.fielders_to_name
    fielders = {position: man for position, man in view.fielders.items() if position not in covered}
    draw_field(canvas, field, view.state, view.outcome, fielders, view.runners)
    _draw_banners(canvas, field, view, told_beside)
    _draw_corner(canvas, corner_of(field), view, pages)


def draw_sharing_sign(canvas: Canvas, scoreboard: Box, who: str, pages: int) -> None:
    """Over the teams' names. A small display has no room there, and has only a count on the field."""
    line = Box(scoreboard.x + 10, scoreboard.y, scoreboard.width * 0.26, 17)
    fits = canvas.width_of(f"Shared: {who}", 14) <= line.width
    canvas.label(line, f"Shared: {who}" if fits else f"Shared: {pages} connected", 14, theme.GOOD)


def _draw_banners(canvas: Canvas, field: Box, view: View, told_beside: bool) -> None:
    """Secret picks are turned up here. The computer's moves stay until their play is over."""
    moves = view.computers_moves
    banners: list[tuple[str, Ink]] = [(view.lapsed, theme.BAD)] if view.lapsed else []
    if view.outcome.secrets:
        banners.append((" · ".join(view.outcome.secrets), theme.TEXT))
    banners += [(_whose(move, view), theme.GOLD) for move in moves[-MOST_BANNERS:]]
    if len(moves) > MOST_BANNERS:
        banners.append((f"{len(moves) - MOST_BANNERS} more in the play-by-play", theme.GOLD))
    if canvas.is_small:  # where the panel and the matchup have no room for them
        told = () if view.under_way or told_beside else (view.outcome.brief or view.outcome.words,)
        asides = [(words, theme.KEY) for words in (*told, *view.reminders) if words]
        banners += asides[: 0 if banners[1:] else 1]
    if view.unused_dice:
        banners.append((view.unused_dice, theme.KEY))
    top = field.y
    for words, fill in banners:
        height = 22 if canvas.width_of(words, 15, bold=True) < field.width - 12 else 38
        banner = Box(field.x, top, field.width, height)
        canvas.panel(banner, fill, 6)
        canvas.label(banner.inset(6, 0), words, 17, theme.on(fill), bold=True, align="center")
        top += height + 2


def _whose(move: str, view: View) -> str:
    """A call already begins with its team's name."""
    return f"Computer: {move}" if move in view.computers_changes else move


def _draw_corner(canvas: Canvas, box: Box, view: View, pages: int | None) -> None:
    """Whether the devices are working, or with none the chance of winning."""
    lines = box.grid(1, 2, gap=0)[::-1]
    if pages is not None and canvas.is_small:
        canvas.label(lines.pop(0), f"Shared: {pages}", 15, theme.GOOD, align="right")
    for status in view.statuses[: len(lines)]:
        name = status.source.capitalize()
        words, ink = (f"{name} on", theme.GOOD) if status.ok else (f"No {status.source}", theme.BAD)
        canvas.label(lines.pop(0), words, 15, ink, bold=not status.ok, align="right")
    if not (view.statuses or canvas.is_small):
        home = win_probability(view.state)
        favourite = view.state.team(Side.HOME if home >= 0.5 else Side.AWAY)
        percent = min(round(100 * max(home, 1 - home)), SUREST)
        canvas.label(box, f"{favourite.nickname}\n{percent}% to win", 15, theme.QUIET, align="right")
