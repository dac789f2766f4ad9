"""What is printed to be cut out: players' cards, a game's pieces, and stickers for cards already owned."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from pressbox.output.box import Box
from pressbox.output.print.marker_codes import PIECES, Code
from pressbox.output.print.pages import GREY, MARKER, MM, RULE, SPOTS, WASH, Pages
from pressbox.output.print.results import draw_results
from pressbox.output.shapes import GREEN, INK, PAPER, Ring, Stroke
from pressbox_rules.baseball.stats import Record
from pressbox_rules.baseball.teams import Player, Team
from pressbox_rules.table.cards import Origin
from pressbox_rules.table.parts.extras import SpareCard
from pressbox_rules.table.parts.layout import CardFace, Entry
from pressbox_rules.table.ruleset import Ruleset

# `pressbox_vision.markers` works out a card's outline from these, so cards already printed depend on them.
NARROW, WIDE, HEIGHT, MARKER_INSET = 63 * MM, 94.5 * MM, 86 * MM, 4.5 * MM
BORDER, MARGIN = 2 * MM, 3.4 * MM
RATING_ROW, BANNER, SMALL_PRINT = 17.5, 9.6, 4.4
SQUEEZE = 1.08  # a row of ratings may be this much too full, to save another
STICKER_HEIGHT = 258 * MM / 11
STICKERS = "Stick each along the top of its card's back, or slip it into the back of the card's sleeve."
WHOSE = {
    Origin.HOUSE: "Pressbox's card, not the publisher's",
    Origin.RULEBOOK: "From the rulebook",
    Origin.OWNER: "Your own card",
}


@dataclass(frozen=True)
class Subject:
    """Whom a card is of. `small_print` says where its cells came from."""

    player: Player
    team: str
    code: Code
    record: Record | None
    small_print: Sequence[str]


def whose(origins: Collection[Origin]) -> str:
    """Where a card's cells came from, for its small print."""
    if len(origins) == 1:
        return WHOSE[next(iter(origins))]
    return "Partly Pressbox's, not the publisher's" if Origin.HOUSE in origins else "Partly your own"


def _draw_frame(pages: Pages, card: Box, code: Code) -> Box:
    """The border and the marker. Gives the room inside."""
    pages.outline(card.inset(BORDER), GREEN, 0.9, 5)
    pages.marker(code, card.right - MARKER_INSET - MARKER, card.y + MARKER_INSET)
    return card.inset(MARGIN)


def draw_card(pages: Pages, card: Box, subject: Subject, face: CardFace) -> None:
    inside = _draw_frame(pages, card, subject.code)
    top = card.y + MARKER_INSET + MARKER + 2 * MM
    beside = card.right - MARKER_INSET - MARKER - 2 * MM - inside.x - 2
    _draw_name(pages, Box(inside.x + 2, inside.y, beside, top - inside.y), subject.player, subject.team)
    # His hand is under his name already.
    ratings = [one for one in face.ratings if not (one.key == "throws" and subject.player.throws)]
    top = _draw_ratings(pages, Box(inside.x, top, inside.width, 0), ratings)
    bottom = inside.bottom - len(subject.small_print) * (SMALL_PRINT + 0.6)
    for number, words in enumerate(subject.small_print):
        y = bottom + SMALL_PRINT + number * (SMALL_PRINT + 0.6) + 0.8
        pages.text(words, inside.middle, y, SMALL_PRINT, inside.width - 4, GREY, anchor="middle")
    if face.banner:
        pages.block(Box(inside.x, top, inside.width, BANNER - 1), GREEN)
        pages.text(face.name.upper(), inside.middle, top + 6.8, 7, inside.width, PAPER, "middle", bold=True)
        top += BANNER
    elif line := _real_line(subject.record, face):
        pages.text(line, inside.middle, bottom - 1.5, 6.5, inside.width, bold=True, anchor="middle")
        bottom -= 8
    body = Box(inside.x, top, inside.width, bottom - top - 1.5)
    if columns := [column for column in face.columns if column.entries]:
        draw_results(pages, body, columns)
    else:
        _draw_diamond(pages, body, face.title)


def _draw_heading(pages: Pages, words: str, x: float, y: float, room: float) -> None:
    pages.text(words.upper(), x, y + 8.5, 6.5, room, GREEN, bold=True)
    pages.line(x, y + 12, x + room, y + 12, GREEN, 0.5)


def _draw_name(pages: Pages, area: Box, player: Player, team: str) -> None:
    first, found, last = player.name.rpartition(player.surname)
    first, surname = (first.strip(), found + last) if found and first[-1:] in ("", " ") else ("", player.name)
    if not first and pages.width(surname, 11, True) > area.width and " " in surname:
        first, _, surname = surname.rpartition(" ")
    hands = [f"{verb} {hand}" for verb, hand in (("Bats", player.bats), ("Throws", player.throws)) if hand]
    about = "  ·  ".join(filter(None, (" ".join(one.short for one in player.positions), *hands)))
    x, y, room = area.x, area.y, area.width
    _draw_heading(pages, team, x, y, room)
    pages.text(first, x, y + 23.5, 9.5, room)
    size = max(8, min(17, room / max(pages.width(surname, 1, True), 1)))
    pages.text(surname, x, y + (39.5 if first else 34), size, room, bold=True)
    pages.text(about, x, y + 51, 7, room, GREY)


def _draw_ratings(pages: Pages, area: Box, ratings: Sequence[Entry]) -> float:
    """In even rows, each as wide as its words need. Gives where they end."""
    if not ratings:
        return area.y
    needs = [_rating_width(pages, one) for one in ratings]
    across = math.ceil(len(ratings) / math.ceil(sum(needs) / area.width / SQUEEZE))
    y = area.y
    for start in range(0, len(ratings), across):
        row = needs[start : start + across]
        pages.block(Box(area.x, y, area.width, RATING_ROW - 1), WASH)
        x = area.x
        for entry, need in zip(ratings[start:], row, strict=False):
            width = need * area.width / sum(row)
            if x > area.x:
                pages.line(x, y, x, y + RATING_ROW - 1, PAPER, 1)
            _draw_rating(pages, Box(x, y, width, RATING_ROW), entry)
            x += width
        y += RATING_ROW
    return y + 1.5


def _rating_width(pages: Pages, entry: Entry) -> float:
    spot = 7 if entry.text in SPOTS else 0
    apart = 10 if " (" in entry.text else 0  # so that its parts are not taken with its neighbours
    return max(pages.width(entry.label.upper(), 4.8), pages.width(entry.text, 8, True) + spot + apart, 14) + 4


def _draw_rating(pages: Pages, area: Box, entry: Entry) -> None:
    middle, room = area.middle, area.width - 2
    pages.text(entry.label.upper(), middle, area.y + 5.8, 4.8, room, GREY, anchor="middle")
    if spot := SPOTS.get(entry.text):
        middle, room = middle + 3.2, room - 6.4
        left = middle - min(pages.width(entry.text, 8, True), room) / 2
        pages.draw(Ring(left - 4, area.y + 11.3, 2.2, INK, spot))
    pages.text(entry.text, middle, area.y + 14, 8, room, bold=True, anchor="middle")


def _draw_diamond(pages: Pages, area: Box, words: str, size: float = 11) -> None:
    """An infield, round a word or a sign."""
    x, y = area.centre
    reach = min(area.width, area.height) / 2 - 9
    bases = ((x, y + reach), (x + reach, y), (x, y - reach), (x - reach, y))
    pages.draw(Stroke((*bases, *bases[:2]), RULE, 1.2, WASH))
    for across, down in bases:
        corners = ((across, down + 5), (across + 5, down), (across, down - 5), (across - 5, down))
        pages.draw(Stroke((*corners, *corners[:2]), GREEN, 1, PAPER))
    pages.text(words, x, y + 0.36 * size, size, 1.5 * reach, bold=True, anchor="middle")


def _real_line(record: Record | None, face: CardFace) -> str:
    """His real season in brief, if it is known."""
    if record is None:
        return ""
    if (arm := record.pitching) and face.title == "Pitching":
        era = f"{arm.earned_run_average:.2f}" if arm.outs else "--"
        parts = [f"{arm.wins}-{arm.losses}", f"{era} ERA", f"{arm.saves} SV" if arm.saves else ""]
        parts += [f"{arm.outs // 3}.{arm.outs % 3} IP", f"{arm.walks} BB", f"{arm.strikeouts} K"]
    else:
        bat = record.batting
        parts = [f"{bat.average:.3f} AVG".lstrip("0"), f"{bat.at_bats} AB", f"{bat.home_runs} HR"]
        parts += ["" if bat.runs_batted_in is None else f"{bat.runs_batted_in} RBI", f"{bat.steals} SB"]
    return "  ·  ".join(filter(None, parts))


def draw_pieces(pages: Pages, ruleset: Ruleset) -> None:
    places = pages.cutouts(NARROW, HEIGHT, f"{ruleset.name}. Use thick card, so that nothing shows through.")
    for piece in (one for one in ruleset.paper.pieces for _ in range(one.copies)):
        card = next(places)
        inside = _draw_frame(pages, card, Code.of(ruleset.id, PIECES, piece.name))
        x, room = inside.x + 2, inside.width - MARKER - 4 * MM
        _draw_heading(pages, ruleset.name, x, inside.y, room)
        pages.text(piece.sign, x, inside.y + 38, 26, room, bold=True)  # seen when the cards are fanned
        pages.text(piece.kind, x, inside.y + 51, 9, room, GREY)
        _draw_diamond(pages, Box(inside.x, inside.y + 56, inside.width, 144), piece.sign, 64)
        pages.text(piece.text, inside.middle, inside.bottom - 14, 8.5, inside.width - 6, anchor="middle")
        words = "Pressbox's own design, not the publisher's"
        pages.text(words, inside.middle, inside.bottom, 4.4, inside.width, GREY, anchor="middle")


def draw_spare_cards(pages: Pages, game: str, spares: Sequence[SpareCard]) -> None:
    """They call up no player, so they have no marker."""
    places = pages.cutouts(NARROW, HEIGHT, f"{game}. Print at actual size.")
    for spare, card in zip(spares, places, strict=False):
        pages.outline(card.inset(BORDER), GREEN, 0.9, 5)
        head, body, foot = card.inset(MARGIN).rows(34, 0, 14, gap=1)
        _draw_heading(pages, spare.kind, head.x + 2, head.y, head.width - 4)
        pages.text(spare.name, head.x + 2, head.y + 28, 15, head.width - 4, bold=True)
        draw_results(pages, body, spare.columns)
        pages.text(spare.note, foot.middle, foot.y + 7, 6.5, foot.width, anchor="middle")
        words = f"{game}  ·  {whose(spare.origins)}"
        pages.text(words, foot.middle, foot.bottom, SMALL_PRINT, foot.width, GREY, anchor="middle")


def draw_stickers(pages: Pages, ruleset: Ruleset, teams: Sequence[Team]) -> None:
    """A sticker is laid out as the top of a narrow card, so the camera takes its card for a narrow one."""
    places = pages.cutouts(NARROW, STICKER_HEIGHT, f"{ruleset.name} markers. {STICKERS}")
    for team in teams:
        for player in team.players:
            place = next(places)
            left, top = place.right - MARKER_INSET - MARKER, place.y + (STICKER_HEIGHT - MARKER) / 2
            pages.marker(Code.of(ruleset.id, team.id, player.id), left, top)
            x = place.x + MARKER_INSET
            _draw_name(pages, Box(x, top - 3.5, left - x - 2 * MM, MARKER), player, team.name)
