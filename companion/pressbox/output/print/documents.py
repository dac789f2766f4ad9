"""The PDFs that can be printed for a team or a game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.output.print.board import draw_board
from pressbox.output.print.card import (
    HEIGHT,
    NARROW,
    WIDE,
    Subject,
    draw_card,
    draw_pieces,
    draw_spare_cards,
    draw_stickers,
    whose,
)
from pressbox.output.print.charts import draw_charts
from pressbox.output.print.dice_cards import draw_dice_cards
from pressbox.output.print.marker_codes import Code
from pressbox.output.print.pages import Pages
from pressbox.output.print.scorecard import draw_scorecard
from pressbox.teams import find, majors
from pressbox_rules.baseball.teams import Team
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.extras import Board, Booklet, DiceCards, Extra, Scorecard
from pressbox_rules.table.ruleset import Ruleset

LICENCE = (
    "sabr.org/lahman-database, creativecommons.org/licenses/by-sa/3.0. SABR does not endorse this product."
)


@dataclass(frozen=True)
class Printout:
    pdf: bytes
    pages: int
    warnings: list[str]


def printout(
    parts: Sequence[str], ruleset: Ruleset, teams: Sequence[Club], charts: Mapping[str, Chart], paper: str
) -> Printout:
    """`parts` are any of `cards`, `advanced`, `stickers`, `pieces`, `charts` and the game's extras' ids."""
    pages = Pages(paper, ", ".join([*(club.team.name for club in teams), ruleset.name]))
    sides = [one for one in ("cards", "advanced") if one in parts]
    for side in sides:
        for club in teams:
            _draw_cards(pages, ruleset, club, side == "advanced", with_both=len(sides) > 1)
    if "stickers" in parts:
        draw_stickers(pages, ruleset, [_with_own_cards(club.team) for club in teams])
    if "pieces" in parts:
        draw_pieces(pages, ruleset)
    if "charts" in parts:
        usual = tuple(chart for name, chart in charts.items() if name not in ruleset.paper.apart)
        draw_charts(pages, ruleset.name, "Guide and charts", Booklet(ruleset.paper.guide, usual))
    for extra in ruleset.extras:
        if extra.id in parts:
            _draw_extra(pages, ruleset, extra, charts)
    if not pages.count and list(parts) == ["advanced"]:
        raise PressboxError("None of these cards has an advanced side.")
    if not pages.count:
        raise PressboxError(f"{ruleset.name} has no {' or '.join(parts)} to print.")
    warnings = [f"{text!r} may not print properly." for text in sorted(pages.unprintable)[:3]]
    return Printout(pages.finish(), pages.count, warnings)


def _with_own_cards(team: Team) -> Team:
    """A sticker goes on the owner's card, so it must not call up the one made from statistics."""
    real = find.real_id(team.id)
    return replace(team, id=real + find.WITH_PRINTED) if real else team


def _draw_cards(pages: Pages, ruleset: Ruleset, club: Club, advanced: bool, with_both: bool) -> None:
    """A card with only an advanced side is printed with the basic ones, unless both kinds are wanted."""
    team, wide, season = club.team, ruleset.paper.wide, find.season_of(club.team.id)
    records = {record.player.id: record for record in season.records} if season else {}
    credit = [majors.CREDIT] if season else []
    footer = (
        f"{majors.CREDIT}. {LICENCE}" if season else f"{team.name}, for {ruleset.name}. Print at actual size."
    )
    places = pages.cutouts(WIDE if wide else NARROW, HEIGHT, footer)
    for player in sorted(team.players, key=lambda player: player.is_pitcher):
        card = club.cards.get(player.id, Card())
        origins = {cell.origin for key in card.cells if (cell := card.cell(key))} or {card.origin}
        small_print = [f"{ruleset.name}  ·  {whose(origins)}", *credit]
        code = Code.of(ruleset.id, team.id, player.id, wide)
        subject = Subject(player, team.name, code, records.get(player.id), small_print)
        faces = ruleset.card_faces(player, card)
        wanted = [face for face in faces if bool(face.banner) == advanced]
        for face in wanted if wanted or advanced or with_both else faces:
            draw_card(pages, next(places), subject, face)


def _draw_extra(pages: Pages, ruleset: Ruleset, extra: Extra, charts: Mapping[str, Chart]) -> None:
    match content := extra.content(charts):
        case Booklet():
            draw_charts(pages, ruleset.name, extra.name, content)
        case Scorecard():
            draw_scorecard(pages, ruleset.name, content)
        case DiceCards():
            draw_dice_cards(pages, ruleset.name, content)
        case Board():
            draw_board(pages, ruleset.name, extra.name, content)
        case _:
            draw_spare_cards(pages, ruleset.name, content)
