"""`pressbox cards`: import, show and export cards."""

from pathlib import Path

import click

from pressbox.cli import cards_join, cards_print
from pressbox.cli.options import ruleset_option
from pressbox.cli.output import json_option, print_json, warn
from pressbox.errors import PressboxError
from pressbox.files.atomic import holds, save, writing_to
from pressbox.teams.card_search import find_cards
from pressbox.teams.cards.exports import FORMATS, exported, template
from pressbox.teams.cards.import_plan import Import
from pressbox.teams.cards.reader import Reading
from pressbox.teams.cards.shelf import card_id
from pressbox_rules.baseball.teams import Player
from pressbox_rules.formats.rosters import carded, is_loose
from pressbox_rules.games import find_ruleset, with_rules
from pressbox_rules.table.cards import Card, Club

out_option = click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help=f"Ending in {', '.join(FORMATS)}.",
)
overwrite_option = click.option("--replace", is_flag=True, help="Write over a file that says something else.")


@click.group(commands=[cards_join.command, cards_print.command, cards_print.identify])
def command() -> None:
    """Import, show, export and print cards."""


@command.command("import")
@click.argument(
    "files", nargs=-1, required=True, type=click.Path(path_type=Path, readable=False), metavar="FILE..."
)
@ruleset_option
@click.option("--dry-run", is_flag=True, help="Show what would be imported, and keep nothing.")
@click.option(
    "--replace", is_flag=True, help="Replace cards and teams that differ. The old ones can be restored."
)
@click.option("--year", type=int, help="The season, for statistics and for cards that give none.")
@json_option
def import_(
    files: tuple[Path, ...], ruleset_id: str, dry_run: bool, replace: bool, year: int | None, as_json: bool
) -> None:
    """Import cards, teams or statistics: all of them or none."""
    plan = Import(Reading(find_ruleset(ruleset_id), files), year)
    joins = {join.id: join for join in plan.joining.joins}
    notes = [*plan.notes, *cards_join.notes(plan.joining, plan.joins())]
    if not dry_run:
        plan.carry_out(replace)
    for note in (*notes, *plan.objections) if dry_run else notes:
        warn(note)
    for line in plan.lines:
        if as_json:
            record = _record(line.club, line.player, line.card) | {"status": line.status}
            print_json(record | cards_join.record(joins.get(line.id)))
        else:
            click.echo(f"{line.id:<40} {line.player.name:<26} {line.status} {line.difference}".rstrip())
    if not as_json:
        click.echo(f"{plan}. {'Nothing was kept: this is a dry run.' if dry_run else 'Imported.'}")


@command.command()
@click.argument("team")
@ruleset_option
@json_option
def show(team: str, ruleset_id: str, as_json: bool) -> None:
    """Show a team's cards. TEAM may also be `loose`, or one card's id."""
    ruleset = with_rules(find_ruleset(ruleset_id), "show cards")
    club = find_cards(ruleset, team)
    for player, card in carded(club):
        if as_json:
            print_json(_record(club, player, card))
            continue
        about = [*(position.short for position in player.positions), card.origin, card_id(club, player)]
        click.echo(f"{player.name} ({', '.join(about)})")
        for face in (faces := ruleset.card_faces(player, card)):
            columns = [(one.title, one.entries) for one in face.columns]
            for title, entries in ((face.name, face.ratings), *columns):
                known = [f"{entry.label}: {entry.text}" for entry in entries if entry.text]
                if known or (len(faces) > 1 and title == face.name):
                    click.echo(f"  {title:<12} {' | '.join(known)}".rstrip())


@command.command()
@click.argument("team")
@ruleset_option
@out_option
@overwrite_option
def export(team: str, ruleset_id: str, out: Path, replace: bool) -> None:
    """Write a team's cards to a file. TEAM may also be `loose`, or one card's id."""
    ruleset = find_ruleset(ruleset_id)
    _write(out, exported(find_cards(ruleset, team), ruleset, _kind(out)), replace)


@command.command("template")
@ruleset_option
@out_option
@overwrite_option
def template_(ruleset_id: str, out: Path, replace: bool) -> None:
    """Write a blank file to fill in."""
    _write(out, template(find_ruleset(ruleset_id), _kind(out)), replace)


def _record(club: Club, player: Player, card: Card) -> dict[str, object]:
    content = {
        "name": player.name,
        "bats": player.bats,
        "throws": player.throws,
        "positions": [position.short for position in player.positions],
        "origin": card.origin,
        "cells": dict(sorted(card.cells.items())),
        "origins": {key: cell.origin for key in sorted(card.owned | card.house) if (cell := card.cell(key))},
    }
    return {"id": card_id(club, player), "team": None if is_loose(club) else club.team.name, "card": content}


def _kind(out: Path) -> str:
    return out.suffix[1:].casefold().replace("yml", "yaml")


def _write(out: Path, data: bytes, replace: bool) -> None:
    with writing_to(out.parent):
        if out.exists() and not holds(out, data) and not (replace and out.is_file()):
            raise PressboxError(f"{out} is already there. --replace writes over a file.")
        save(out, data)
    click.echo(out)
