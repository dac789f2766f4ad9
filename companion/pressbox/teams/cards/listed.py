"""Making a card, with its player and his place on a team, from the fields that a file gives for it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pressbox.files.spreadsheet.sheet import is_error
from pressbox.teams.cards.headings import Headings
from pressbox.teams.cards.values import BLANKS, plain, read_value
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.rosters import LONGEST_ID, checked_name, positions_named, recased, slug
from pressbox_rules.table.cards import Card, Origin
from pressbox_rules.table.parts.sheet_form import UNKNOWN, Field, Fields, Remarks, bare

Value = TypeVar("Value")
HANDS = {"L": "l left lefty lh lhp lhb lefthanded", "R": "r right righty rh rhp rhb righthanded"}
SIDES = HANDS | {"S": "s switch b both sh switchhitter"}
MAY_BE_ANY_TEXT = ("Name", "Id", "Short", "Team", "Team id", "Team short")


@dataclass
class Listed:
    """One card, and its place on a team. `exact` says that the file gave its id."""

    place: str
    player: Player
    card: Card
    exact: bool = False
    year: str = ""
    team: str = ""
    team_id: str = ""
    team_short: str = ""
    order: int = 0
    plays: Position | None = None
    starts: bool = False
    rotation: int = 0


def _hand(names: dict[str, str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        for hand, spellings in names.items():
            if bare(text) in spellings.split():
                return hand
        raise RulesError(f"{text[:40]!r} is not one of {', '.join(names)}.")

    return read


def _count(text: str) -> int:
    if not (found := re.fullmatch(r"([0-9]{1,3})([.,]0+)?", text)):
        raise RulesError(f"{text[:40]!r} is not a whole number.")
    return int(found[1])


def _number(text: str) -> str:
    """A card's number, such as 3 or 4b. A spreadsheet may have made it 3.0 or 3e+00."""
    text = plain(text).casefold().lstrip("#")
    if re.fullmatch(r"[0-9]{1,6}([.,]0+)?(e\+0?[0-5])?|[0-9]\.[0-9]{1,5}e\+0?[1-5]", text):
        return f"{float(text.replace(',', '.')):g}"
    if not re.fullmatch(r"[\w -]{1,20}", text):
        raise RulesError(f"{text[:40]!r} is not a card's number.")
    return text


def _is_filled(field: Field) -> bool:
    return field.text.casefold() not in (*BLANKS, "0")


def _origin(text: str) -> Origin:
    if text.casefold() not in tuple(Origin):
        raise RulesError(f"{text[:40]!r} is not one of {', '.join(Origin)}.")
    return Origin(text.casefold())


class FieldsReader:
    """Reads one card. `about` has its fields about the player, by title, and `fields` those for cells."""

    def __init__(self, record: Fields, headings: Headings, remarks: Remarks) -> None:
        self.headings, self.remarks, self._faults = headings, remarks, len(remarks.faults)
        self.place = re.sub(r", column [A-Z]+( \(.*\))?$", "", record[0].place)
        self.about: dict[str, list[Field]] = {}
        self.fields: Fields = []
        record = [
            one if headings.title(one.heading) else one._replace(text=plain(one.text)) for one in record
        ]
        for field in headings.form.unpack(record, remarks):
            if not (title := headings.title(field.heading)):
                self.fields.append(field)
            elif title == "More cells":
                pairs = (pair.partition("=") for pair in plain(field.text).split(";") if pair.strip())
                self.fields += [Field(key.strip(), text.strip(), field.place) for key, _, text in pairs]
            elif bare(field.heading) == "bat" and re.match(r"#?\d", field.text):
                remarks.note(field.place, f"{field.text[:20]} is his batting card's number, and is not used.")
            elif field.text and (title in MAY_BE_ANY_TEXT or plain(field.text).casefold() not in BLANKS):
                self.about.setdefault(title, []).append(field)
        # Beside `Card number`, a `#` or `No.` only counts the rows.
        self.about.get("Number", []).sort(key=lambda field: "card" not in bare(field.heading))

    def _get(self, title: str, read: Callable[[str], Value], default: Value) -> Value:
        values: list[Value] = []
        for field in self.about.get(title, ()):
            try:
                values.append(read(field.text))
            except RulesError as error:
                self.remarks.fault(field.place, error)
            if len(values) > 1 and values[-1] != values[0] and title != "Number":
                self.remarks.fault(field.place, f"{title} is given twice, and differently.")
        return values[0] if values else default

    def _text(self, title: str) -> str:
        return self._get(title, str, "")

    def read(self) -> Listed | None:
        """None if anything is wrong with it."""
        positions: list[Position] = []
        for field in self.about.get("Positions", ()):
            try:
                positions += positions_named(plain(field.text))
            except RulesError as error:
                self.remarks.fault(field.place, error)
        pitching = self._is_pitcher(positions)
        unplaced = not positions and "Origin" not in self.about
        cells = self._cells(pitching, [Position.PITCHER] if pitching and unplaced else positions)
        if unplaced and (pitching or self.headings.form.pitchers_cell in cells):
            positions = [Position.PITCHER]
        player = self._player(tuple(dict.fromkeys(positions)), cells)
        owned, house = (
            frozenset(map(str.strip, self._text(title).casefold().split(";"))).intersection(cells)
            for title in ("Owned cells", "House cells")
        )
        origin = self._get("Origin", _origin, Origin.OWNER)
        card = Card(self.headings.form.finish(player, cells), origin, owned, house)
        team_id = self._get("Team id", lambda text: checked_name(text, LONGEST_ID), "").casefold()
        team = self._get("Team", checked_name, "")
        if not team_id:  # an id shows that the name is meant just as it is written
            team = "" if plain(team).casefold() in BLANKS else recased(team)
        listed = Listed(
            self.place,
            player,
            card,
            exact="Id" in self.about,
            year=self._text("Year").removesuffix(".0")[:10],
            team=team,
            team_id=team_id,
            team_short=self._get("Team short", checked_name, ""),
            order=self._get("Order", _count, 0),
            plays=self._get("Plays", lambda text: next(iter(positions_named(text)), None), None),
            starts=bare(self._text("Starts")) not in ("", "no", "n", "false", "0"),
            rotation=self._get("Rotation", _count, 0),
        )
        return listed if len(self.remarks.faults) == self._faults else None

    def _is_pitcher(self, positions: list[Position]) -> bool:
        signs = self.headings.form.pitchers_headings
        if any(bare(field.heading) in signs and _is_filled(field) for field in self.fields):
            return True
        if kind := bare(self._text("Type")):
            return kind.startswith("p") and "bat" not in kind and "hit" not in kind and kind != "player"
        headed = any(bare(field.heading).startswith("pitcher") for field in self.about.get("Name", ()))
        listed_as_one = headed or positions[:1] == [Position.PITCHER]
        return listed_as_one and not self.headings.form.pitchers_need_headings

    def _player(self, positions: tuple[Position, ...], cells: dict[str, str]) -> Player:
        given = self._get("Id", lambda text: checked_name(text, LONGEST_ID), "")
        name = self._text("Name") or f"{self._text('First name')} {self._text('Last name')}".strip()
        if not name and (number := self._get("Number", _number, "")):
            name = self.headings.form.numbered(number, cells)
        elif not given:
            name = recased(plain(name))
        try:
            checked_name(name)
        except RulesError as error:
            self.remarks.fault(self.place, error if name else "this card has no name or number.")
        if not given and is_error(name):
            self.remarks.fault(self.place, f"{name.upper()} is a spreadsheet's error, not a name.")
        return Player(
            given or slug(name),
            name,
            self._get("Short", checked_name, ""),
            self._get("Bats", _hand(SIDES), ""),
            self._get("Throws", _hand(HANDS), ""),
            positions,
        )

    def _cells(self, pitching: bool, positions: list[Position]) -> dict[str, str]:
        cells: dict[str, str] = {}
        places: dict[str, str] = {}
        asked = set()  # cells that are left to be asked for in play, or that cannot be read
        plays_at = [at.short.casefold() for at in positions if at in FIELD]
        before = len(self.remarks.faults)
        for field in self.fields:
            meanings = self.headings.cells(field.heading, pitching)
            keys = [key.format(*plays_at) for key in meanings if plays_at or "{}" not in key]
            if not keys:
                if _is_filled(field):
                    cause = "he has no position for it" if meanings else "a card has no such cell"
                    self.remarks.note(field.place, f"{field.heading[:30]} is not read, as {cause}.")
                continue
            places.setdefault(keys[0], field.place)
            if field.text == UNKNOWN:
                asked.add(keys[0])
                continue
            try:
                found = read_value(self.headings, keys, field.text)
            except RulesError as error:
                self.remarks.fault(field.place, error)
                asked.add(keys[0])
                continue
            if found and cells.setdefault(*found) != found[1]:
                self.remarks.fault(field.place, f"{found[0]} is already given as {cells[found[0]]}.")
            elif found:
                places[found[0]] = field.place
        if len(self.remarks.faults) == before:  # a cell that cannot be read is not a gap as well
            for flaw in self.headings.form.flaws(cells):
                self.remarks.fault(places[flaw.key], flaw.cause)
        for whole in self.headings.form.wholes:
            for key in whole if not cells.keys().isdisjoint(whole) else ():
                if key not in cells and key not in asked:
                    cause = f"a gap: {key} has no result. Put {UNKNOWN} there to be asked for it in play."
                    self.remarks.fault(places.get(key, self.place), cause)
        return cells
