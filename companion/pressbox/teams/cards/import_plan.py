"""An import: first what it would change, then all of it or none."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.teams.cards.cell_words import cell_change
from pressbox.teams.cards.joining import Join, Joining, Standing
from pressbox.teams.cards.reader import Reading
from pressbox.teams.cards.shelf import Kept, Shelf, card_id, id_of, name_of
from pressbox.teams.cards.sides import gains_a_side, with_kept_sides
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Player
from pressbox_rules.files.yaml_file import together
from pressbox_rules.formats.rosters import carded, is_loose, loose_club
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import Ruleset


class Status(StrEnum):
    NEW = "new"
    SAME = "same"
    DIFFERENT = "different"


class Line(NamedTuple):
    """One card of an import, beside the one that is kept under its id."""

    id: str
    club: Club
    player: Player
    card: Card
    status: Status
    difference: str = ""


def difference(ruleset: Ruleset, old: tuple[Player, Card], new: tuple[Player, Card]) -> str:
    (_, was), (player, now) = old, new
    keys = [key for key in was.cells | now.cells if was.cells.get(key) != now.cells.get(key)]
    if not keys:
        return "" if old == new else "his name, hands, positions or origin differ"
    more = f", and {len(keys) - 1} more" if len(keys) > 1 else ""
    return cell_change(ruleset, player, was, now, keys[0]) + more


@dataclass
class Arrival:
    """A team or a loose card in the files, and the one that is already kept under its id."""

    ruleset: Ruleset
    club: Club
    kept: Kept | None

    @cached_property
    def lines(self) -> list[Line]:
        lines = []
        old = {player.id: (player, card) for player, card in carded(self.kept.club)} if self.kept else {}
        for player, card in carded(self.club):
            status, differs = Status.NEW, ""
            if player.id in old and not gains_a_side(self.ruleset.sheets, old[player.id][1], card):
                differs = difference(self.ruleset, old[player.id], (player, card))
                status = Status.DIFFERENT if differs else Status.SAME
            lines.append(Line(card_id(self.club, player), self.club, player, card, status, differs))
        return lines

    @property
    def clashes(self) -> bool:
        return self.kept is not None and self.kept.club != self.club

    @property
    def _only_adds_sides(self) -> bool:
        statuses = {line.status for line in self.lines}
        if self.kept is None or Status.NEW not in statuses or Status.DIFFERENT in statuses:
            return False
        was, now = self.kept.club, self.club
        return (
            was.cards.keys() == now.cards.keys() and replace(was.team, players=now.team.players) == now.team
        )

    def objections(self) -> list[str]:
        if not (self.kept and self.clashes) or self._only_adds_sides:
            return []
        found = [f"{one.id} is already kept, and {one.difference}." for one in self.lines if one.difference]
        gone = [one.name for one in self.kept.club.team.players if one.id not in self.club.cards]
        if gone:
            found.append(f"{id_of(self.club)} is already kept, and would lose {', '.join(gone)}.")
        return found or [f"{id_of(self.club)} is already kept, with another name, roster or lineup."]


class Import:
    """Changes nothing until it is carried out. Raises PressboxError with every fault."""

    def __init__(self, reading: Reading, year: int | None = None) -> None:
        ruleset, clubs = reading.ruleset, reading.finish(year)
        self.shelf, self.notes = Shelf(ruleset), reading.notes
        wanted: dict[tuple[bool, str], Club] = {}
        for club in (_clear_of_built_in(club, ruleset) for club in clubs):
            if wanted.setdefault((is_loose(club), id_of(club)), club) != club:
                raise PressboxError(f"{name_of(club)} is in these files twice, and differently. Rename one.")
        kinds = {loose for loose, _ in wanted}
        kept = {(loose, id_of(one.club)): one for loose in kinds for one in self.shelf.kept(loose)[::-1]}
        for key in wanted.keys() & kept.keys():
            wanted[key] = with_kept_sides(ruleset, wanted[key], kept[key].club)
        self.arrivals = [Arrival(ruleset, club, kept.get(key)) for key, club in wanted.items()]
        self.lines = [line for arrival in self.arrivals for line in arrival.lines]
        self.objections = [words for arrival in self.arrivals for words in arrival.objections()]
        self.joining = Joining(ruleset, wanted.values(), reading.teams_named, year)

    def __str__(self) -> str:
        teams = sum(not is_loose(arrival.club) for arrival in self.arrivals)
        words = {Status.NEW: "new", Status.SAME: "already kept", Status.DIFFERENT: "different"}
        counts = {status: sum(line.status is status for line in self.lines) for status in Status}
        total = counted(len(self.lines), "card") + (f", {counted(teams, 'team')}" if teams else "")
        return f"{total}: {', '.join(f'{n} {words[status]}' for status, n in counts.items() if n)}"

    def joins(self) -> list[Join]:
        """Those that it makes. A card replaces its earlier self, but not what was read out in play."""
        kept = [one.kept.club for one in self.arrivals if one.kept]
        earlier = {card_id(club, player): card for club in kept for player, card in carded(club)}
        return self.joining.ready() + [
            join
            for join in self.joining.having(Standing.DIFFERENT)
            if join.real and join.id in earlier and self.joining.holds(join.real, earlier[join.id])
        ]

    def carry_out(self, replacing: bool = False) -> None:
        if self.objections and not replacing:
            raise PressboxError(
                f"{together(self.objections)}\nNothing was imported. --replace replaces them."
            )
        self.shelf.change(
            [one.club for one in self.arrivals if one.clashes or not one.kept],
            binned=[one.kept.path for one in self.arrivals if one.kept and one.clashes],
        )
        self.joining.carry_out(self.joins())


def _clear_of_built_in(club: Club, ruleset: Ruleset) -> Club:
    """A loose card with the id of one of the rulebook's is given another."""
    if not is_loose(club) or id_of(club) not in ruleset.built_in_cards:
        return club
    return loose_club((replace(player, id=f"my-{player.id}"), card) for player, card in carded(club))
