"""Team files: a roster, a lineup and as much of each card as is known. See docs/building/file-formats.md."""

import re
from collections.abc import Callable, Collection, Iterator
from functools import lru_cache
from pathlib import Path
from statistics import mode
from typing import TypeVar

import yaml
from msgspec.structs import asdict, replace

from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.teams import FIELD, Lineup, Player, Position, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import MOST_BYTES, YamlFile, yaml_bytes
from pressbox_rules.formats.rosters import (
    LONGEST_ID,
    LONGEST_NAME,
    MOST_PLAYERS,
    carded,
    checked_name,
    is_loose,
    loose_club,
    slug,
)
from pressbox_rules.table.caches import remembered
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.parts.sheet_form import UNKNOWN
from pressbox_rules.table.ruleset import Ruleset

VERSION = 1
ORIGINS = " ".join(Origin)
# The keys at the top of a file: those that it must have, and those that it may.
TEAM_KEYS = "version ruleset name pitcher lineup players", "id short origin rotation habits retro_id league"
LOOSE_KEYS = "version ruleset cards", "origin"
STAND_IN_TEAMS = ("Uptown Nine", "Downtown Nine")
MOST_CACHED = 100  # files
Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
Habits = TypeVar("Habits", PlayerHabits, TeamHabits)


def sample_clubs(ruleset: Ruleset) -> list[Club]:
    """At least two. For a game that comes with fewer, teams of its stand-in cards make up the number."""
    clubs = [read_club(path, ruleset) for path in sorted((ruleset.folder / "teams").glob("*.yaml"))]
    for name in STAND_IN_TEAMS[len(clubs) :]:
        team = unnamed_club(name).team
        clubs.append(Club(team, {one.id: ruleset.stand_in(one, ruleset.charts) for one in team.players}))
    return clubs


def unnamed_club(name: str) -> Club:
    """A team for printed cards, ready with no typing: nine batters, a bench and a bullpen."""
    order = [*FIELD[1:], Position.DESIGNATED_HITTER]
    names: list[tuple[str, str, tuple[Position, ...]]]
    names = [(f"b{n}", f"Batter {n}", (position,)) for n, position in enumerate(order, 1)]
    names += [(f"s{n}", f"Bench {n}", ()) for n in range(1, 8)]
    names += [(f"p{n}", f"Reliever {n}" if n else "Starter", (Position.PITCHER,)) for n in range(9)]
    players = tuple(Player(key, label, short=label, positions=positions) for key, label, positions in names)
    lineup = Lineup(tuple(Spot(f"b{n}", position) for n, position in enumerate(order, 1)), "p0")
    return Club(Team(slug(name), name, players, lineup), {}, named=False)


def read_club(path: Path, ruleset: Ruleset) -> Club:
    club = club_at(path, ruleset)
    if is_loose(club):
        raise RulesError(f"{path}: these are loose cards, not a team. `pressbox cards import` reads them.")
    return club


def club_at(path: Path, ruleset: Ruleset) -> Club:
    """The team or the loose cards in a file. The caller may change the cards, which are copies."""
    club = _parser(ruleset)(str(path), yaml_bytes(path))
    return Club(club.team, {one: replace(card, cells=dict(card.cells)) for one, card in club.cards.items()})


@remembered
def _parser(ruleset: Ruleset) -> Callable[[str, bytes], Club]:
    """It caches by content, as screens list every team often and a whole league is slow to read."""
    return lru_cache(MOST_CACHED)(lambda name, data: club_in(YamlFile.of(name, data), ruleset))


def club_in(file: YamlFile, ruleset: Ruleset) -> Club:
    """A team, or loose cards if the file lists `cards` in place of `players`."""
    loose = isinstance(file.root, yaml.MappingNode) and any(
        str(key.value).casefold() == "cards" for key, _ in file.root.value
    )
    required, optional = LOOSE_KEYS if loose else TEAM_KEYS
    top = file.record(file.root, required, optional)
    file.check_version(top.get("version"), VERSION)
    file.finish()
    if file.text(top["ruleset"]).casefold() != ruleset.id:
        file.fault(top["ruleset"], f"this team is for {file.text(top['ruleset'])[:40]!r}, not {ruleset.id}.")
        file.finish()
    origin = Origin(_one_of(file, top.get("origin"), ORIGINS) or "owner")
    entries = file.items(top["cards" if loose else "players"])
    if len(entries) > MOST_PLAYERS and not loose:
        file.fault(top["players"], f"more than the limit of {MOST_PLAYERS} players.")
        file.finish()
    players: dict[str, Player] = {}
    cards = {}
    for node in entries:
        entry = file.record(
            node, "name", "id short bats throws positions habits retro_id card origin owned house"
        )
        player = _player(file, entry)
        if player.id in players:
            file.fault(node, f"two players are called {player.name!r}. Tell them apart, as with an initial.")
        players[player.id] = player
        cards[player.id] = _card(file, entry, ruleset, origin)
    if loose:
        file.finish()
        return loose_club(zip(players.values(), cards.values(), strict=True))
    return Club(_team(file, top, players), cards)


def _team(file: YamlFile, top: dict[str, yaml.Node], players: dict[str, Player]) -> Team:
    def find(name: str, node: yaml.Node) -> str:
        found = _player_called(name, players.values())
        if found is None:
            file.fault(node, f"{name[:LONGEST_NAME]!r} is not among the players, or is the name of two.")
        return found or ""

    name, order = _name(file, top["name"]), file.mapping(top["lineup"]).items()
    spots = tuple(Spot(find(batter, node), _position(file, node)) for batter, node in order)
    team = Team(
        _name(file, top.get("id"), LONGEST_ID) or slug(name),
        name,
        tuple(players.values()),
        Lineup(spots, find(file.text(top["pitcher"]), top["pitcher"])),
        _name(file, top.get("short")),
        tuple(dict.fromkeys(find(file.text(node), node) for node in file.items(top.get("rotation")))),
        _habits(file, top.get("habits"), TeamHabits),
        _name(file, top.get("retro_id"), LONGEST_ID),
        _name(file, top.get("league"), LONGEST_ID),
    )
    file.finish()
    with file.faults_at(top["lineup"]):
        lineups.check(team)
    file.finish()
    return team


def _player_called(words: str, players: Collection[Player]) -> str | None:
    """The id of the one player that a lineup means by an id or a name."""
    for found in (
        [player.id for player in players if player.id == words],
        [player.id for player in players if slug(player.name) == slug(words)],
    ):
        if len(found) == 1:
            return found[0]
    return None


def _name(file: YamlFile, node: yaml.Node | None, longest: int = LONGEST_NAME) -> str:
    name = file.text(node)
    if node is not None:
        with file.faults_at(node):
            checked_name(name, longest)
    return name


def _one_of(file: YamlFile, node: yaml.Node | None, allowed: str) -> str:
    text = file.text(node).casefold()
    if node is not None and text and text not in allowed.split():
        file.fault(node, f"{text!r} is not one of {', '.join(allowed.split())}.")
        return ""
    return text


def _position(file: YamlFile, node: yaml.Node) -> Position:
    with file.faults_at(node):
        return Position.named(file.text(node))
    return Position.UNKNOWN


def _player(file: YamlFile, entry: dict[str, yaml.Node]) -> Player:
    name, listed = _name(file, entry.get("name")), entry.get("positions")
    nodes = [listed] if isinstance(listed, yaml.ScalarNode) else file.items(listed)
    return Player(
        id=_name(file, entry.get("id"), LONGEST_ID) or slug(name),
        name=name,
        short=_name(file, entry.get("short")),
        bats=_one_of(file, entry.get("bats"), "l r s left right switch")[:1].upper(),
        throws=_one_of(file, entry.get("throws"), "l r left right")[:1].upper(),
        positions=tuple(_position(file, node) for node in nodes),
        habits=_habits(file, entry.get("habits"), PlayerHabits),
        retro_id=_name(file, entry.get("retro_id"), LONGEST_ID),
    )


def _habits(file: YamlFile, node: yaml.Node | None, kind: type[Habits]) -> Habits:
    given = {} if node is None else file.record(node, "", " ".join(kind.__struct_fields__))
    rates = {}
    for name in given.keys() & kind.__struct_fields__:
        if re.fullmatch(r"[0-9]{1,3}(\.[0-9]*)?|\.[0-9]+", text := file.text(given[name])):
            rates[name] = float(text)
        else:
            file.fault(given[name], f"{name} is a number from 0 to 999, such as 0.25, not {text[:40]!r}.")
    return kind(**rates)


def _card(file: YamlFile, entry: dict[str, yaml.Node], ruleset: Ruleset, origin: Origin) -> Card:
    cells, nodes, faults = {}, {}, len(file.faults)
    for key, node in _nested(file, entry.get("card")):
        if key in nodes:
            file.fault(node, f"{key!r} is given twice.")
        nodes[key] = node
        if key not in ruleset.cell_forms:
            file.fault(node, f"a {ruleset.name} card has no cell {key[:40]!r}.")
        elif (text := file.cell(node)) not in ("", UNKNOWN):
            with file.faults_at(node):
                cells[key] = ruleset.cell_forms[key].parse(text)
    if len(file.faults) == faults:  # a cell that cannot be read is not a gap as well
        for flaw in ruleset.sheets.flaws(cells):
            file.fault(nodes[flaw.key], flaw.cause)
    owned, house = (
        frozenset(file.text(node).casefold() for node in file.items(entry.get(name))).intersection(cells)
        for name in ("owned", "house")
    )
    return Card(cells, Origin(_one_of(file, entry.get("origin"), ORIGINS) or origin), owned, house)


def _nested(file: YamlFile, card: yaml.Node | None, prefix: str = "") -> Iterator[tuple[str, yaml.Node]]:
    """Nested keys join with a space: `bat: {7: Walk}` is the cell `bat 7`."""
    for name, node in file.mapping(card).items():
        key = prefix + name.casefold()
        if isinstance(node, yaml.MappingNode):
            yield from _nested(file, node, f"{key} ")
        else:
            yield key, node


def club_as_yaml(club: Club, ruleset: Ruleset) -> bytes:
    """A file that `club_in` reads back the same."""
    team, pairs = club.team, carded(club)
    origin = mode([card.origin for _, card in pairs] or [Origin.OWNER])
    entries = [_written(player, card, origin) for player, card in pairs]

    def called(player_id: str) -> str:
        name = team.player(player_id).name
        return name if _player_called(name, team.players) == player_id else player_id

    top: dict[str, object] = {"version": VERSION, "ruleset": ruleset.id}
    if is_loose(club):
        top |= {"origin": origin.value, "cards": entries}
    else:
        top |= _given(
            name=team.name,
            id=None if team.id == slug(team.name) else team.id,
            short=team.short,
            retro_id=team.retro_id,
            league=team.league,
            origin=origin.value,
            pitcher=called(team.lineup.pitcher),
            rotation=[called(one) for one in team.rotation],
            lineup={called(spot.player): spot.position.short for spot in team.lineup.order},
            habits=_known(team.habits),
            players=entries,
        )
    data = yaml.dump(top, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=200).encode()
    if len(data) > MOST_BYTES:
        raise RulesError(f"{team.name} would pass the limit of {MOST_BYTES:,} bytes for a YAML file.")
    return data


def _written(player: Player, card: Card, usual: Origin) -> dict[str, object]:
    return _given(
        name=player.name,
        id=None if player.id == slug(player.name) else player.id,
        short=player.short,
        retro_id=player.retro_id,
        bats=player.bats,
        throws=player.throws,
        positions=[position.short for position in player.positions],
        habits=_known(player.habits),
        origin=None if card.origin is usual else card.origin.value,
        card={key: str(text) for key, text in card.cells.items()},
        owned=sorted(card.owned),
        house=sorted(card.house),
    )


def _known(habits: Habits) -> dict[str, float]:
    return {name: rate for name, rate in asdict(habits).items() if rate is not None}


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value}
