"""Card files of every kind, each known by what is in it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from pressbox.errors import PressboxError
from pressbox.files.hand_made import is_yaml
from pressbox.files.picture_file import is_picture
from pressbox.files.spreadsheet import Sheet, is_workbook, read_sheets, read_text
from pressbox.files.spreadsheet.sheet import tidy_line
from pressbox.teams.cards.grid import find_grid
from pressbox.teams.cards.headings import Headings
from pressbox.teams.cards.listed import FieldsReader, Listed
from pressbox.teams.cards.team_groups import gather
from pressbox.teams.own_stats.cells import column_of
from pressbox.teams.own_stats.columns import Table, tables_in
from pressbox.teams.own_stats.files import read_seasons
from pressbox_rules.baseball.teams import Team
from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import MOST_FAULTS, YamlFile, together
from pressbox_rules.formats.rosters import (
    A_POSITION,
    LONGEST_NAME,
    MOST_PLAYERS,
    carded,
    default_lineup,
    is_loose,
    loose_club,
    slug,
)
from pressbox_rules.formats.team_file import club_in
from pressbox_rules.table.cards import Club
from pressbox_rules.table.parts.sheet_form import Field, Fields, Remarks, bare
from pressbox_rules.table.ruleset import Ruleset

if TYPE_CHECKING:
    from pressbox.teams.cards.pictures import ScannedCard

MOST_FILES = 500
MOST_CARDS = 3_000
MOST_LINES = 50_000
LINES_TO_RECOGNISE = 2000  # typed cards are known by this many lines at the top
FEWEST_RATINGS = 3  # among the headings of a table of statistics, for it to be read as cards
HELP_SHEET = "Help"
YAML_LINE = re.compile(r"(?im)^(?:players|cards) *: *(?:[\[&]|\n *[-#])")  # not a title such as "Cards: 1984"
# A slot, a name and a position, as in `1, Ada One, SS`.
LINEUP_LINE = re.compile(rf"(?i)\W*(\d\d?\W+){{0,2}}[^\W\d]\D{{1,60}}[\s,;|(\"-]({A_POSITION})\W*(\d\d?\W*)?")
LONGEST_LINEUP = 30
OTHER_LAYOUT = "this layout is not read. A blank template shows how to lay cards out."


def read_cards(
    paths: Sequence[Path], ruleset: Ruleset, year: int | None = None
) -> tuple[list[Club], list[str]]:
    """The teams and loose cards, and notes on what was left out. Raises PressboxError with every fault."""
    reading = Reading(ruleset, paths)
    return reading.finish(year), reading.notes


def read_one(path: Path, ruleset: Ruleset) -> Club:
    """The file's one team, or else its loose cards together."""
    clubs, _ = read_cards([path], ruleset)
    if all(map(is_loose, clubs)):
        return loose_club(pair for club in clubs for pair in carded(club))
    if sum(not is_loose(club) for club in clubs) > 1:
        raise PressboxError(f"{path} holds more than one team. Import it, then name the team.")
    return next(club for club in clubs if not is_loose(club))


def read_team(path: Path, ruleset: Ruleset) -> Club:
    """To play with. Cards that name no team are one, called after the file."""
    club = read_one(path, ruleset)
    if not is_loose(club):
        return club
    players, name = club.team.players, _team_name(path.stem)
    if len(players) > MOST_PLAYERS or not (lineup := default_lineup(players)):
        raise PressboxError(
            f"{path} is not a team, which has eight batters, a pitcher and at most {MOST_PLAYERS} players."
        )
    return Club(Team(slug(name), name, players, lineup), club.cards)


def _team_name(title: str) -> str:
    return "".join(filter(str.isprintable, title))[:LONGEST_NAME].strip() or "My team"


class Reading:
    """Gathers cards and faults, from files or through `take`, and sorts the cards into teams at the end."""

    def __init__(self, ruleset: Ruleset, paths: Sequence[Path] = ()) -> None:
        if len(paths) > MOST_FILES:
            raise PressboxError(f"More than the limit of {MOST_FILES} files at once.")
        self.ruleset, self.headings, self.remarks = ruleset, Headings(ruleset), Remarks()
        self.clubs: list[Club] = []
        self.listed: list[Listed] = []
        self.statistics: list[Path] = []
        self.scanned: list[ScannedCard] = []  # those from pictures, with their doubtful cells
        self.teams_named: dict[str, str] = {}  # by loose cards, with their years, once it is finished
        self._count = 0
        for path in dict.fromkeys(paths):
            with self.gathering_faults():
                self.add(path)

    @property
    def notes(self) -> list[str]:
        return list(dict.fromkeys(self.remarks.notes))

    @contextmanager
    def gathering_faults(self) -> Iterator[None]:
        try:
            yield
        except (PressboxError, RulesError) as error:
            self.remarks.faults += str(error).split("\n")

    def add(self, path: Path) -> None:
        if is_picture(path):
            self._picture(path)
            return
        before = self._count
        text = "" if is_workbook(path) else read_text(path)
        if text and (is_yaml(path) or path.suffix.casefold() == ".json" or YAML_LINE.search(text)):
            self._yaml(YamlFile.of(str(path), text.encode()))
        elif not self._typed(str(path), text.split("\n")):
            sheets = [sheet for sheet in read_sheets(path) if sheet.name != HELP_SHEET]
            tables = [table for sheet in sheets for table in tables_in(sheet)]
            if tables and not any(map(self._has_cards, tables)):
                self.statistics.append(path)
                return
            for sheet in sheets:
                self._sheet(path, sheet)
            if self._count == before and any(map(_is_lineup, sheets)):
                raise PressboxError(
                    f"{path}: this is a lineup, not cards. Import the team, then set its lineup."
                )
        if self._count == before:
            raise PressboxError(
                f"{path}: no {self.ruleset.name} cards were found. A table needs a row of headings,"
                " one of them Name, with cards under it. A blank template shows them."
                " Statistics need Name, H, and AB or IP."
            )

    def _picture(self, path: Path) -> None:
        from pressbox.teams.cards import pictures  # OpenCV is slow to load

        cards = pictures.read_file(path, self.ruleset, notes=self.remarks.notes)
        self.take(str(path), [card.fields(self.ruleset) for card in cards])
        self.scanned += cards

    def _has_cards(self, table: Table) -> bool:
        """A table of cards may list each player's statistics too, and one of statistics a few ratings."""
        own = [text for text in table.headings if self.headings.is_cell(text) and not column_of(text)]
        return len(own) >= FEWEST_RATINGS and self.headings.give_results(own)

    def finish(self, year: int | None) -> list[Club]:
        if self.statistics:
            with self.gathering_faults():
                self._statistics(year)
        # With a card missing, its team's lineup would only give faults that are not there.
        clubs, self.teams_named = gather(
            [] if self.remarks.faults else self.listed, self.headings.form, self.remarks
        )
        if self.remarks.faults:
            raise PressboxError(together(list(dict.fromkeys(self.remarks.faults))))
        return self.clubs + clubs

    def _statistics(self, year: int | None) -> None:
        maker = self.ruleset.card_maker
        for season in read_seasons(self.statistics, year, self.remarks.notes):
            self.clubs.append(Club(season.team, maker.cards(season, self.ruleset.charts)))

    def _counted(self, where: str, cards: int) -> None:
        self._count += cards
        if self._count > MOST_CARDS:
            raise PressboxError(f"{where}: more than the limit of {MOST_CARDS:,} cards at once.")

    def take(self, where: str, records: list[Fields], title: str = "") -> None:
        """A field whose text is `?` leaves its cell to be asked for in play.

        Cards with a batting order and no team are a team all the same, named by the title.
        """
        self._counted(where, len(records))
        for record in filter(None, records):
            if len(self.remarks.faults) > 10 * MOST_FAULTS:
                break
            if one := FieldsReader(record, self.headings, self.remarks).read():
                self.listed.append(one)
        here = self.listed[len(self.listed) - len(records) :]
        if any(one.order for one in here) and not any(one.team for one in here):
            for one in here:
                one.team = _team_name(title)

    def _typed(self, where: str, lines: Sequence[str]) -> bool:
        typed = self.headings.form.typed
        if typed is None or not typed.recognises([tidy_line(line) for line in lines[:LINES_TO_RECOGNISE]]):
            return False
        if len(lines) > MOST_LINES:
            raise PressboxError(f"{where}: more than the limit of {MOST_LINES:,} lines.")
        self.take(where, typed.read(where, [tidy_line(line) for line in lines], self.remarks))
        return True

    def _sheet(self, path: Path, sheet: Sheet) -> None:
        where = sheet.place(path)
        if sheet.name and self._typed(where, ["\t".join(row) for row in sheet.rows]):
            return
        grid = find_grid(where, sheet, self.headings, self.remarks)
        if grid is None:
            self.remarks.note(where, "this sheet has no cards.")
            return
        count, cards, faults = self._count, len(self.listed), len(self.remarks.faults)
        records = list(grid.cards())
        self.take(where, records if self._are_cards(records) else [], grid.title or path.stem)
        if len(self.listed) == cards and grid.is_mostly_unknown:
            # A few headings are ours by chance, and a fault for each of their cells would mislead.
            del self.remarks.faults[faults:]
            self._count = count
            self.remarks.note(where, "this sheet has no cards.")

    def _are_cards(self, records: list[Fields]) -> bool:
        """Whether they are this game's cards or a plain roster, and not another game's cards or a lineup."""
        headings = {field.heading for record in records for field in record}
        about = {self.headings.title(heading) for heading in headings}
        if any(map(self.headings.is_cell, headings)) or "Origin" in about:
            return True
        is_lineup = "Order" in about and "Team" not in about and not any(map(self._pitches, records))
        return "Positions" in about and not is_lineup

    def _pitches(self, record: Fields) -> bool:
        places = (
            field.text for field in record if self.headings.title(field.heading) in ("Positions", "Plays")
        )
        return any(re.match(r"(?i)(p|sp|[lr]hp|pitcher|starter|1)\b", text) for text in places)

    def _yaml(self, file: YamlFile) -> None:
        """One of Pressbox's own, or any list of cards whose keys would do as a table's headings."""
        top = file.mapping(file.root) if isinstance(file.root, yaml.MappingNode) else {}
        keys = {key.casefold(): node for key, node in top.items()}
        if "version" in keys or "lineup" in keys:
            file.faults.clear()
            club = club_in(file, self.ruleset)
            self._counted(file.name, len(club.team.players))
            self.clubs += [loose_club([pair]) for pair in carded(club)] if is_loose(club) else [club]
            return
        lists = [node for node in top.values() if isinstance(node, yaml.SequenceNode) and _holds_cards(node)]
        nodes = [one for its in lists for one in its.value] or _items(file.root)
        team = keys.get("team") or keys.get("name")
        shared = [Field("Team", file.text(team), file.name)] if lists and team else []
        records = [[*_flattened(file, node), *shared] for node in nodes[: MOST_CARDS + 1]]
        file.finish()
        cards = [one for one in records if any(self.headings.knows(field.heading) for field in one)]
        if not any(self.headings.names_the_card(field.heading) for one in cards for field in one):
            raise PressboxError(f"{file.name}: {OTHER_LAYOUT}")
        self.take(file.name, cards)


def _is_lineup(sheet: Sheet) -> bool:
    lines = [" ".join(row) for row in sheet.rows if row]
    slots = sum(bool(LINEUP_LINE.fullmatch(line)) for line in lines[:LONGEST_LINEUP])
    return slots > max(1, len(lines) / 2)


def _items(root: yaml.Node) -> list[yaml.Node]:
    return list(root.value) if isinstance(root, yaml.SequenceNode) else [root]


def _holds_cards(node: yaml.SequenceNode) -> bool:
    return any(isinstance(one, yaml.MappingNode) for one in node.value)


def _flattened(file: YamlFile, node: yaml.Node, prefix: str = "") -> Iterator[Field]:
    if not isinstance(node, yaml.MappingNode):
        raise PressboxError(f"{file.name}: {OTHER_LAYOUT}")
    for name, value in file.mapping(node).items():
        heading, place = prefix + name, f"{file.name}, line {value.start_mark.line + 1}"
        if isinstance(value, yaml.MappingNode):
            only_a_wrapper = bare(heading) in ("card", "cells", "ratings")
            yield from _flattened(file, value, "" if only_a_wrapper else f"{heading} ")
        elif isinstance(value, yaml.SequenceNode) and bare(heading).startswith("pos"):
            yield Field(heading, " ".join(map(file.text, value.value)), place)
        elif isinstance(value, yaml.SequenceNode) and (len(value.value) != 1 or _holds_cards(value)):
            raise PressboxError(f"{place}: {OTHER_LAYOUT}")
        else:
            yield Field(heading, file.cell(value), place)
