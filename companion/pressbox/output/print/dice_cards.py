"""Cards that stand in for dice. Each is a regular polygon, so that no edge is likelier than another."""

import math

from pressbox.output.box import Box
from pressbox.output.print.pages import GREY, RULE, WASH, Pages
from pressbox.output.shapes import INK, PAPER, Point, Ring, Stroke
from pressbox_rules.table.parts.extras import DiceCard, DiceCards

SETS = 2  # one for each manager, side by side
HUB = 0.33  # of a card's radius


def draw_dice_cards(pages: Pages, game: str, dice: DiceCards) -> None:
    room = pages.start(
        "Dice cards", game, "Use thick card, so that nothing shows through. Cut on the heavy lines."
    )
    top = pages.paragraph(dice.how, room.x, room.y, 10, room.width) + 10
    rows = Box(room.x, top, room.width, room.bottom - top).grid(1, len(dice.cards))
    for card, row in zip(dice.cards, rows, strict=True):
        for place in row.grid(SETS, 1):
            _draw_card(pages, place.square(), card)


def _draw_card(pages: Pages, place: Box, card: DiceCard) -> None:
    (x, y), radius, step = place.centre, place.width / 2, 2 * math.pi / len(card.edges)
    depth = radius * math.cos(step / 2)  # from the middle to an edge
    half_edge = radius * math.sin(step / 2)
    left, right = (x - half_edge, y - depth), (x + half_edge, y - depth)
    for at, (number, words) in enumerate(card.edges):
        with pages.turned(math.degrees(at * step), x, y):
            _draw_edge(pages, (x, y), left, right, PAPER if at % 2 else WASH)
            pages.text(str(number), x, y - depth + 27, 26, 2 * half_edge, anchor="middle", bold=True)
            pages.text(words, x, y - depth + 39, 8.5, 1.15 * half_edge, anchor="middle")
    pages.draw(Ring(x, y, HUB * radius, RULE, PAPER))
    pages.text(card.name, x, y - 7, 9, 1.7 * HUB * radius, anchor="middle", bold=True)
    pages.draw(Ring(x, y, 1, GREY, GREY))


def _draw_edge(pages: Pages, middle: Point, left: Point, right: Point, fill: str) -> None:
    pages.draw(Stroke((middle, left, right, middle), RULE, 0.4, fill))
    pages.draw(Stroke((left, right), INK, 1.4))
