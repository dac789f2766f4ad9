"""`pressbox cards print`, and `identify`, which reads the markers back."""

from pathlib import Path

import click

from pressbox.cli.options import ruleset_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox.files.atomic import save, writing_to
from pressbox.game.chart_overrides import owners_charts
from pressbox.storage.settings import load_settings
from pressbox.teams import find
from pressbox.teams.card_search import find_cards
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Side
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset, with_rules
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

OF_A_TEAM = ("cards", "advanced", "stickers", "all")


@click.command("print")
@click.argument("team", required=False)
@ruleset_option
@click.option("--out", required=True, metavar="FILE.pdf", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--paper",
    type=click.Choice(["letter", "a4"], case_sensitive=False),
    help="As last chosen in the app, or letter.",
)
@click.option(
    "--what",
    default="cards",
    metavar="WHAT",
    help="cards (the default), advanced, stickers, charts, pieces, scorecard, all, or one of the game's own.",
)
def command(team: str | None, ruleset_id: str, out: Path, paper: str | None, what: str) -> None:
    """Print a team's cards, or markers for cards that you own, as a PDF.

    TEAM may also be `loose`, one card's id, or a file of cards or statistics.
    Only cards, their advanced sides and stickers need a TEAM. Pieces are pitch cards and hit markers, and
    a game may have more to print, such as dice-cards. `all` is everything but the stickers.
    """
    from pressbox.output.print.documents import printout  # ReportLab is slow to load

    ruleset = with_rules(find_ruleset(ruleset_id), "print cards")
    others = ["charts", "pieces", *(extra.id for extra in ruleset.extras)]
    if what not in (*OF_A_TEAM, *others):
        known = ", ".join([*OF_A_TEAM, *others])
        raise PressboxError(f"{ruleset.name} has no {what[:40]!r} to print. --what is one of {known}.")
    if team is None and what in OF_A_TEAM:
        raise PressboxError(f"Name the team to print, or give --what one of {', '.join(others)}.")
    parts = ["cards", "advanced", *others] if what == "all" else [what]
    if out.suffix.lower() != ".pdf":
        raise PressboxError(f"--out names a PDF file, such as cards.pdf, not {str(out)[-60:]!r}.")
    charts = {} if what in ("cards", "advanced", "stickers") else owners_charts(ruleset)
    paper = paper or load_settings().paper
    made = printout(parts, ruleset, _teams(ruleset, team) if team is not None else [], charts, paper)
    with writing_to(out.parent):
        save(out, made.pdf)
    for warning in made.warnings:
        warn(warning)
    click.echo(f"{out}: {counted(made.pages, 'page')}")


def _teams(ruleset: Ruleset, words: str) -> list[Club]:
    if words.casefold() == find.PRINTED:
        return [find.printed_club(side) for side in Side]
    return [find_cards(ruleset, words)]


@click.command("identify")
@click.argument("pictures", metavar="PICTURE...", nargs=-1, required=True, type=click.Path(path_type=Path))
@ruleset_option
@json_option
def identify(pictures: tuple[Path, ...], ruleset_id: str, as_json: bool) -> None:
    """Name the marked cards in pictures, as the camera would."""
    from pressbox.cli.camera_options import explained
    from pressbox_hardware.camera import load_picture
    from pressbox_vision import markers

    ruleset = find_ruleset(ruleset_id)
    teams: list[Club] = []
    for path in pictures:
        with explained(path):
            cards = [_named(card.code, ruleset, teams) for card in markers.find_cards(load_picture(path))]
        names = ", ".join(card.get("name") or f"({card['refused']})" for card in cards)
        print_result(as_json, {"file": str(path), "cards": cards}, f"{path}: {names or 'no marked cards'}")


def _named(number: int, ruleset: Ruleset, teams: list[Club]) -> dict[str, str]:
    """`teams` gathers those met so far, as finding one is slow."""
    from pressbox.play.card_lineup import club_of
    from pressbox.play.shown_cards import piece_codes, player_named, read_code

    if piece := piece_codes(ruleset).get(number):
        return {"name": piece.name}
    try:
        code = read_code(number, ruleset)
        club = next((club for club in teams if code.is_for(ruleset.id, club.team.id)), None)
        if club is None:
            club = club_of(code, ruleset)
            teams.append(club)
        player = player_named(code, ruleset, club.team)
    except RulesError as error:
        return {"refused": str(error)}
    return {"name": player.name, "team": club.team.id, "player": player.id}
