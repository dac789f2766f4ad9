"""The small things: a game's pieces, and markers for cards that are already owned."""

from collections.abc import Sequence

from pressbox.output.box import Box
from pressbox.output.print.card import HEIGHT, MARKER_INSET, NARROW, draw_diamond, draw_frame, draw_name
from pressbox.output.print.marker_codes import PIECES, Code
from pressbox.output.print.pages import GREY, MARKER, MM, Pages
from pressbox.output.reports.diamond import GREEN
from pressbox_rules.baseball.teams import Team
from pressbox_rules.table.parts.layout import Piece
from pressbox_rules.table.ruleset import Ruleset

STICKER_HEIGHT = 258 * MM / 11
STICKERS = "Stick each along the top of its card's back, or slip it into the back of the card's sleeve."


def draw_pieces(pages: Pages, ruleset: Ruleset, pieces: Sequence[Piece]) -> None:
    places = pages.cutouts(NARROW, HEIGHT, f"{ruleset.name}. Use thick card, so that nothing shows through.")
    for piece in (one for one in pieces for _ in range(one.copies)):
        card = next(places)
        inside = draw_frame(pages, card, Code.of(ruleset.id, PIECES, piece.name))
        x, room = inside.x + 2, inside.width - MARKER - 4 * MM
        pages.text(ruleset.name.upper(), x, inside.y + 8.5, 6.5, room, GREEN, bold=True)
        pages.line(x, inside.y + 12, x + room, inside.y + 12, GREEN, 0.5)
        pages.text(piece.sign, x, inside.y + 38, 26, room, bold=True)  # seen when the cards are fanned
        pages.text(piece.kind, x, inside.y + 51, 9, room, GREY)
        draw_diamond(pages, Box(inside.x, inside.y + 56, inside.width, 144), piece.sign, 64)
        pages.text(piece.text, inside.middle, inside.bottom - 14, 8.5, inside.width - 6, anchor="middle")
        words = "Pressbox's own design, not the publisher's"
        pages.text(words, inside.middle, inside.bottom, 4.4, inside.width, GREY, anchor="middle")


def draw_stickers(pages: Pages, ruleset: Ruleset, teams: Sequence[Team]) -> None:
    """Each is the head of a narrow card, so the camera takes what it is stuck to for one."""
    places = pages.cutouts(NARROW, STICKER_HEIGHT, f"{ruleset.name} markers. {STICKERS}")
    for team in teams:
        for player in team.players:
            place = next(places)
            left, top = place.right - MARKER_INSET - MARKER, place.y + (STICKER_HEIGHT - MARKER) / 2
            pages.marker(Code.of(ruleset.id, team.id, player.id), left, top)
            x = place.x + MARKER_INSET
            draw_name(pages, Box(x, top - 3.5, left - x - 2 * MM, MARKER), player, team.name)
