"""`pressbox cards join`: put cards on their real teams, to be played as printed cards."""

import shlex
from collections import Counter
from collections.abc import Iterator, Sequence

import click

from pressbox.cli.options import ruleset_option
from pressbox.cli.output import json_option, print_result, warn
from pressbox.errors import PressboxError
from pressbox.teams import find, majors
from pressbox.teams.card_search import find_cards
from pressbox.teams.cards.joining import Join, Joining, Standing
from pressbox.teams.cards.real_players import RealPlayer
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import find_ruleset, with_rules
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

MOST_CHOICES = 12


@click.command("join")
@click.argument("cards", default="loose")
@ruleset_option
@click.option("--to", metavar="TEAM[/PLAYER]", help="The real team, and the player's id if two fit.")
@click.option("--dry-run", is_flag=True, help="Show what would join, and change nothing.")
@click.option("--replace", is_flag=True, help="Change cells that are already known for his card.")
@json_option
def command(cards: str, ruleset_id: str, to: str | None, dry_run: bool, replace: bool, as_json: bool) -> None:
    """Put cards on their real teams. CARDS is `loose`, one card's id, or a team of your own."""
    ruleset = with_rules(find_ruleset(ruleset_id), "join cards")
    joining = _planned(ruleset, find_cards(ruleset, cards), to)
    ready = joining.ready(replace)
    standings = [joining.standing(join) for join in joining.joins]
    if not dry_run:
        joining.carry_out(ready)
    for note in notes(joining, ready):
        warn(note)
    for join, standing in zip(joining.joins, standings, strict=True):
        words = f"{join.id:<40} {standing:<10} {_described(join.real) if join.real else ''}".rstrip()
        print_result(as_json, {"id": join.id, "status": standing} | record(join), words)
    if not as_json:
        click.echo(f"{counted(len(ready), 'card')} {'would join' if dry_run else 'joined'}.")


def _planned(ruleset: Ruleset, club: Club, to: str | None) -> Joining:
    team, _, player_id = (to or "").partition("/")
    real = find.find_club(ruleset, f"{team}{find.WITH_PRINTED}", Side.HOME).team if to else None
    entry = majors.find_entry(find.real_id(real.id) or "") if real else None
    joining = Joining(ruleset, [club], to=entry)
    if not joining.joins:
        raise PressboxError("There is no printed card among these: they are blank, or Pressbox's own.")
    if len(joining.joins) > 1:
        if player_id:
            raise PressboxError("--to TEAM/PLAYER takes one card. Give its id.")
        return joining
    (join,) = joining.joins
    if real and entry and player_id:
        if player_id not in (ids := {one.id: one for one in real.players}):
            raise PressboxError(f"The {entry.name} have no {player_id[:40]!r}. Choose from {', '.join(ids)}.")
        join.real = RealPlayer(entry, ids[player_id])
    elif entry and not any(one.entry == entry for one in join.fitting):
        raise PressboxError(
            f"The {entry.name} have no {join.caption.player.name}. Give --to {entry.id}/PLAYER."
        )
    elif not join.fitting and not entry:
        join.fitting = joining.finder.in_any_season(join.caption.player.name)
    return joining


def _described(real: RealPlayer) -> str:
    hand = f", throws {real.player.throws}" if real.player.is_pitcher and real.player.throws else ""
    return f"{real.id} ({real.player.name}, {real.entry.short}{hand})"


def record(join: Join | None) -> dict[str, object]:
    """The real player whom the card is, or those whom it may be."""
    if join and join.real:
        return {"real": join.real.id}
    return (
        {"real": None, "may_be": [one.id for one in join.fitting]}
        if join and join.fitting
        else {"real": None}
    )


def notes(joining: Joining, ready: Sequence[Join]) -> Iterator[str]:
    for entry, count in Counter(join.real.entry for join in ready if join.real).items():
        yield f"{entry.name}: {counted(count, 'card')} for its printed set. Play it as {entry.id}:printed."
    for join in joining.having(Standing.OPEN, Standing.DIFFERENT):
        again = f"pressbox cards join {shlex.quote(join.id)} --ruleset {joining.ruleset.id}"
        if join.real is None:
            choices = "; ".join(map(_described, join.fitting[:MOST_CHOICES]))
            more = "; or others" if len(join.fitting) > MOST_CHOICES else ""
            yield f"{join.id} may be {choices}{more}. Say which with: {again} --to TEAM/PLAYER"
        elif join not in ready:
            cause = f"has not joined the {join.real.entry.name}, where {joining.differences(join)[0]}"
            yield f"{join.id} {cause}. To change that: {again} --to {join.real.id} --replace"
