"""Cards as files that import again the same, and blank ones to fill in."""

from collections.abc import Iterator, Mapping, Sequence

import yaml
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.files.spreadsheet import Sheet
from pressbox.files.spreadsheet.delimited import as_delimited
from pressbox.files.spreadsheet.sheet import MOST_COLUMNS
from pressbox.files.spreadsheet.workbook import as_workbook
from pressbox.teams.cards.headings import ABOUT_THE_PLAYER, heading_of
from pressbox.teams.cards.reader import HELP_SHEET
from pressbox.teams.cards.values import BLANKS, plain
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.formats.rosters import carded, is_loose, recased, slug
from pressbox_rules.formats.team_file import VERSION, club_as_yaml
from pressbox_rules.table.asks import Vocabulary
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.parts.sheet_form import UNKNOWN, Pad, SheetForm
from pressbox_rules.table.ruleset import Ruleset

FORMATS = {"xlsx": "Excel workbook", "csv": "CSV", "tsv": "TSV", "yaml": "Team file", "txt": "Typed cards"}
TO_FILL_IN = {
    "Name": "Each card needs one. Any other column may be left blank or taken out.",
    "Team": "Eight batters and a pitcher with the same team make that team. Other cards are kept loose.",
    "Bats": "L, R or S",
    "Throws": "L or R",
    "Positions": "P, C, 1B, 2B, 3B, SS, LF, CF, RF or DH, as in CF LF. A pitcher has P first.",
    "Order": "1 to 9, for the usual lineup",
    "Plays": "His position in that lineup, if it is not his first",
    "Starts": "yes, for the usual starting pitcher",
    "Rotation": "1, 2 and so on, for the starting pitchers",
}
MOST_WORDS_LISTED = 30
PACKED = 60  # the most under `More cells` on one row
WHO = ("Name", "Id", "Team", "Team id", "Origin")


def formats(ruleset: Ruleset) -> list[str]:
    return [name for name in FORMATS if name != "txt" or ruleset.sheets.typed]


def exported(club: Club, ruleset: Ruleset, kind: str) -> bytes:
    """A major-league team goes out as an ordinary one, so that importing it hides nothing."""
    if club.team.id != club.team.id.casefold():
        club = replace(club, team=replace(club.team, id=slug(club.team.name)))
    if kind == "yaml":
        return club_as_yaml(club, ruleset)
    form = ruleset.sheets
    rows = [_row(club, player, card, form) for player, card in carded(club)]
    if kind != "txt" and len({heading for row in rows for heading in row}) > MOST_COLUMNS:
        usual = set(form.columns(ruleset.cell_forms))
        rows = [row for player, card in carded(club) for row in _packed_rows(club, player, card, form, usual)]
    used = {heading for row in rows for heading in row}
    cells = map(heading_of, (*form.columns(ruleset.cell_forms), *ruleset.cell_forms))
    headings = [one for one in dict.fromkeys((*ABOUT_THE_PLAYER, *cells)) if one in used]
    return _written(ruleset, kind, headings, rows)


def template(ruleset: Ruleset, kind: str) -> bytes:
    form = ruleset.sheets
    keys = form.columns(ruleset.cell_forms)
    if kind == "yaml":
        card = {"name": "", "bats": "", "throws": "", "positions": [], "card": dict.fromkeys(keys, "")}
        top = {"version": VERSION, "ruleset": ruleset.id, "cards": [card]}
        advice = "# An entry for each card. Blank cells may be taken out.\n"
        return (advice + yaml.safe_dump(top, sort_keys=False)).encode()
    if kind == "txt":
        results = {key for whole in form.wholes for key in whole}
        ratings = [key for key in keys if key not in results]
        blank = dict.fromkeys(("Name", "Team", "Bats", "Throws", *ratings), "")
        return _written(ruleset, kind, (), [blank | {"Positions": at} for at in ("", Position.PITCHER.short)])
    told = {**TO_FILL_IN, **{key: _advice(ruleset, key) for key in keys if heading_of(key) == key}}
    help_sheet = Sheet(HELP_SHEET, [["Column", "Holds"], *map(list, told.items())])
    return _written(ruleset, kind, list(told), [], help_sheet)


def _advice(ruleset: Ruleset, key: str) -> str:
    entry = ruleset.sheets.pad(key) or ruleset.cell_forms[key]
    if isinstance(entry, Vocabulary):
        words = [word.text for word in entry.words]
        return ", ".join(words[:MOST_WORDS_LISTED]) + (" and so on" if len(words) > MOST_WORDS_LISTED else "")
    return f"As on the card, such as {entry.example}" if isinstance(entry, Pad) else "A number"


def _written(
    ruleset: Ruleset, kind: str, headings: Sequence[str], rows: Sequence[Mapping[str, str]], *more: Sheet
) -> bytes:
    if kind not in formats(ruleset):
        raise PressboxError(
            f"{ruleset.name} cards are written as {', '.join(formats(ruleset))}, not {kind!r}."
        )
    if kind == "txt" and (typed := ruleset.sheets.typed):
        return "\n".join(map(typed.write, rows)).encode()
    table = [list(headings), *([row.get(heading, "") for heading in headings] for row in rows)]
    if kind == "xlsx":
        return as_workbook([Sheet("Cards", table), *more])
    return as_delimited(table, "\t" if kind == "tsv" else ",")


def _id_if_needed(name: str, its_id: str) -> str:
    """With no id, an import makes one from the name, and mends the name's capitals and dashes."""
    needed = its_id != slug(name) or recased(plain(name)) != name or name.casefold() in BLANKS
    return its_id if needed else ""


def _row(club: Club, player: Player, card: Card, form: SheetForm) -> dict[str, str]:
    team = club.team
    row = {
        "Name": player.name,
        "Id": _id_if_needed(player.name, player.id),
        "Short": player.short,
        "Bats": player.bats,
        "Throws": player.throws,
        "Positions": " ".join(position.short for position in player.positions),
    }
    if not is_loose(club):
        row |= {"Team": team.name, "Team id": _id_if_needed(team.name, team.id), "Team short": team.short}
        for order, spot in enumerate(team.lineup.order, 1):
            if spot.player == player.id:
                row |= {"Order": str(order), "Plays": spot.position.short}
        row["Starts"] = "yes" if player.id == team.lineup.pitcher else ""
        row["Rotation"] = str(team.rotation.index(player.id) + 1) if player.id in team.rotation else ""
    row["Origin"] = card.origin.value
    row |= {"Owned cells": "; ".join(sorted(card.owned)), "House cells": "; ".join(sorted(card.house))}
    for whole in form.wholes:
        if not card.cells.keys().isdisjoint(whole):
            row |= dict.fromkeys(whole, UNKNOWN)
    row |= {heading_of(key): text for key, text in card.cells.items()}
    return {heading: text for heading, text in row.items() if text}


def _packed_rows(
    club: Club, player: Player, card: Card, form: SheetForm, usual: set[str]
) -> Iterator[dict[str, str]]:
    """Play can teach more cells than a table may have columns. Those go under `More cells`, on added rows."""
    own = {key: text for key, text in card.cells.items() if key in usual}
    first = _row(club, player, Card(own, card.origin, card.owned & usual, card.house & usual), form)
    yield first
    rest = [key for key in card.cells if key not in usual]
    for keys in (rest[start : start + PACKED] for start in range(0, len(rest), PACKED)):
        yield {heading: first[heading] for heading in WHO if heading in first} | {
            "Owned cells": "; ".join(key for key in keys if key in card.owned),
            "House cells": "; ".join(key for key in keys if key in card.house),
            "More cells": "; ".join(f"{key} = {card.cells[key]}" for key in keys),
        }
