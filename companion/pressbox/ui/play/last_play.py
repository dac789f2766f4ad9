"""Why the last play came out as it did: its card with the row lit, its dice, and every reason."""

from collections.abc import Sequence

from pressbox.play.deciding_card import DecidingCard, Reason
from pressbox.play.view import View
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import Box, Canvas, icons, theme
from pressbox.ui.kit.pad import Entry
from pressbox.ui.kit.scorefield import marked
from pressbox.ui.play.dice_strip import draw_strip
from pressbox_rules.table.cards import Origin

ROW, TWO_LINE_ROW = 26, 36
REASON = 46
ORIGINS = {
    Origin.RULEBOOK: "From the rulebook",
    Origin.HOUSE: "Made by Pressbox. The one in your box may differ.",
    Origin.OWNER: "From your own card or chart",
}


def draw_card(canvas: Canvas, box: Box, card: DecidingCard) -> None:
    """As many rows as fit, around the one that was rolled."""
    canvas.panel(box, theme.TEXT, 8)
    top, body = box.inset(4).rows(34, 0, gap=1)
    if card.origin is Origin.HOUSE:
        top, sign = top.columns(0, 16, gap=0)
        canvas.icon(sign, icons.STAND_IN, theme.FAINT)
    canvas.label(top, card.title, 15, theme.BACKGROUND, bold=True, align="center")
    wordy = canvas.width_of(card.rows[card.lit].text, 14) > body.width * 0.65
    fit = int(body.height // (TWO_LINE_ROW if wordy else ROW))
    first = max(0, min(card.lit - fit // 2, len(card.rows) - fit))
    shown = card.rows[first : first + fit]
    label_width = min(max(canvas.width_of(row.label, 15, bold=True) for row in shown), body.width * 0.45)
    for number, (row, line) in enumerate(zip(shown, body.grid(1, fit, gap=2), strict=False), first):
        lit, fill = number == card.lit, theme.NAMED.get(row.tone, theme.FAINT)
        canvas.panel(line, fill if lit else theme.paled(fill), 0)
        if lit:
            canvas.outline(line, theme.BACKGROUND, 1.5, 2)
        label, text = line.inset(3, 0).columns(label_width, 0, gap=5)
        ink = theme.TEXT if lit else theme.BACKGROUND
        canvas.label(label, row.label, 15, ink, bold=True, align="center")
        canvas.label(text, row.text, 16, ink, bold=lit, may_cut=not lit)


def draw_why(canvas: Canvas, box: Box, console: Console, view: View, entries: Sequence[Entry]) -> None:
    """The card, or else the reasons in brief. It is one button, which leads to all of them."""
    if not (view.card or view.reasons):
        return
    if view.card and box.height >= 3 * ROW:
        draw_card(canvas, box, view.card)
    else:
        canvas.panel(box, theme.BACKGROUND, 8)
        canvas.reasons(box.inset(6, 2), [marked(reason) for reason in view.reasons])
    canvas.target(box, "Why", console.opens(LastPlay, view, entries))


class LastPlay(Screen):
    adapts = True

    def __init__(self, console: Console, view: View, entries: Sequence[Entry]) -> None:
        super().__init__(console)
        self.view, self.entries = view, entries

    def draw(self, canvas: Canvas, room: Box) -> None:
        outcome, card = self.view.outcome, self.view.card
        reasons, turners = self.paged(self.view.reasons, 3 if canvas.is_small else 5)
        title = f"{outcome.headline} ({outcome.sign})" if outcome.sign else outcome.headline
        body = self.frame(canvas, room, title, *turners)
        if card:
            body, beside = body.columns(0, body.width * 0.3)
            draw_card(canvas, beside, card)
        words, lines, dice = body.rows(46, 0, 48, gap=4)
        canvas.label(words, " ".join([outcome.words, *(f"{pick}." for pick in outcome.secrets)]), 19)
        for reason, line in zip(reasons, lines.grid(1, int(lines.height // REASON), gap=3), strict=False):
            _draw_reason(canvas, line, reason)
        if self.entries:
            *cells, hint = dice.columns(*[48] * len(self.entries), 0, gap=4)
            draw_strip(canvas, cells, self.console, self.entries)
            canvas.label(hint.inset(6, 0), "Wrong die? Tap it.", 17, theme.QUIET)


def _draw_reason(canvas: Canvas, box: Box, reason: Reason) -> None:
    canvas.panel(box, radius=6)
    words = box.inset(8, 1)
    if reason.origin:
        words, under = words.rows(0, 18, gap=0)
        sign = f"{icons.STAND_IN} " if reason.origin is Origin.HOUSE else ""
        canvas.label(under, sign + ORIGINS[reason.origin], 15, theme.QUIET)
    canvas.label(words, reason.text, 18)
