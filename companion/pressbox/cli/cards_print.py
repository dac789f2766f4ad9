"""`pressbox cards print`."""

from pathlib import Path

import click

from pressbox import clubs
from pressbox.cli.output import warn
from pressbox.errors import PressboxError
from pressbox.home import data_folder
from pressbox.owner_charts import owners_charts
from pressbox.storage import Store
from pressbox.storage.store import FILE_NAME
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

PARTS: dict[str, tuple[str, ...]] = {name: (name,) for name in ("cards", "stickers", "charts", "pieces")}
PARTS["all"] = ("cards", "pieces", "charts")


@click.command("print")
@click.argument("team", required=False)
@click.option("--ruleset", "ruleset_id", required=True, metavar="R")
@click.option("--out", required=True, metavar="FILE.pdf", type=click.Path(path_type=Path, readable=False))
@click.option("--paper", type=click.Choice(["letter", "a4"], case_sensitive=False), default="letter")
@click.option("--what", type=click.Choice(list(PARTS)), default="cards", help="cards by default.")
def command(team: str | None, ruleset_id: str, out: Path, paper: str, what: str) -> None:
    """Print a team's cards, or markers for cards that you own, as a PDF.

    Charts and pieces (pitch cards, hit markers) need no TEAM. `all` is the cards, pieces and charts.
    """
    from pressbox.printing.documents import printout  # the PDF library is slow to load
    from pressbox.reports.files import save, writing_to

    ruleset, parts = find_ruleset(ruleset_id), PARTS[what]
    if team is None and what not in ("charts", "pieces"):
        raise PressboxError("Name the team to print, or choose --what charts or --what pieces.")
    if out.suffix.lower() != ".pdf":
        raise PressboxError(f"--out names a PDF file, such as cards.pdf, not {str(out)[-60:]!r}.")
    charts = owners_charts(ruleset) if "charts" in parts else {}
    made = printout(parts, ruleset, _teams(ruleset, team) if team is not None else [], charts, paper)
    with writing_to(out.parent):
        save(out, made.pdf)
    for warning in made.warnings:
        warn(warning)
    click.echo(f"{out}: {made.pages} page{'s' * (made.pages > 1)}")


def _teams(ruleset: Ruleset, words: str) -> list[Club]:
    if words.casefold() == clubs.PRINTED:
        return [clubs.printed_club(side) for side in Side]
    club = clubs.find_club(ruleset, words, Side.AWAY)
    if not (data_folder() / FILE_NAME).exists():
        return [club]
    with Store.open() as store:
        return [store.with_learned_cells(ruleset.id, club)]
