"""Team files: a roster, a lineup and as much of each card as is known. docs/teams.md has the format."""

import re
from pathlib import Path

import yaml

from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import FIELD, Lineup, Player, Position, Spot, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.yaml_file import YamlFile

VERSION = 1
MOST_PLAYERS = 100
LONGEST_NAME = 60


def sample_clubs(ruleset: Ruleset) -> list[Club]:
    return [read_club(path, ruleset) for path in sorted((ruleset.folder / "teams").glob("*.yaml"))]


def unnamed_club(name: str) -> Club:
    """A team for printed cards, ready with no typing: nine batters, a bench and a bullpen."""
    order = [*FIELD[1:], Position.DESIGNATED_HITTER]
    names: list[tuple[str, str, tuple[Position, ...]]]
    names = [(f"b{n}", f"Batter {n}", (position,)) for n, position in enumerate(order, 1)]
    names += [(f"s{n}", f"Bench {n}", ()) for n in range(1, 8)]
    names += [(f"p{n}", f"Reliever {n}" if n else "Starter", (Position.PITCHER,)) for n in range(9)]
    players = tuple(Player(key, label, short=label, positions=positions) for key, label, positions in names)
    lineup = Lineup(tuple(Spot(f"b{n}", position) for n, position in enumerate(order, 1)), "p0")
    return Club(Team(_slug(name), name, players, lineup), {}, named=False)


def read_club(path: Path, ruleset: Ruleset) -> Club:
    file = YamlFile.read(path)
    top = file.record(file.root, "version ruleset name pitcher lineup players", "short origin")
    file.check_version(top.get("version"), VERSION)
    file.finish()
    if file.text(top["ruleset"]).casefold() != ruleset.id:
        file.fault(top["ruleset"], f"this team is for {file.text(top['ruleset'])!r}, not {ruleset.id}.")
        file.finish()
    origin = Origin(_one_of(file, top.get("origin"), "owner house") or "owner")
    entries = file.items(top["players"])
    if len(entries) > MOST_PLAYERS:
        file.fault(top["players"], f"more than the limit of {MOST_PLAYERS} players.")
        file.finish()
    players: dict[str, Player] = {}
    cards = {}
    for node in entries:
        entry = file.record(node, "name", "short bats throws positions card")
        player = _player(file, entry)
        if player.id in players:
            file.fault(node, f"two players are called {player.name!r}. Tell them apart, as with an initial.")
        players[player.id] = player
        cards[player.id] = Card(_cells(file, entry.get("card"), ruleset), origin)
    name = _name(file, top["name"])
    lineup = _lineup(file, top, players)
    file.finish()
    short = _name(file, top["short"]) if "short" in top else ""
    team = Team(_slug(name), name, tuple(players.values()), lineup, short)
    try:
        lineups.check(team)
    except RulesError as error:
        file.fault(top["lineup"], str(error))
    file.finish()
    return Club(team, cards)


def _slug(name: str) -> str:
    return re.sub(r"\W+", "-", name.casefold()).strip("-") or name


def _name(file: YamlFile, node: yaml.Node | None) -> str:
    name = file.text(node)
    if node is not None and not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        file.fault(node, f"a name has 1 to {LONGEST_NAME} printable characters.")
    return name


def _one_of(file: YamlFile, node: yaml.Node | None, allowed: str) -> str:
    text = file.text(node).casefold()
    if node is not None and text and text not in allowed.split():
        file.fault(node, f"{text!r} is not one of {', '.join(allowed.split())}.")
        return ""
    return text


def _position(file: YamlFile, node: yaml.Node) -> Position:
    try:
        return Position.named(file.text(node))
    except RulesError as error:
        file.fault(node, str(error))
        return Position.UNKNOWN


def _player(file: YamlFile, entry: dict[str, yaml.Node]) -> Player:
    name, listed = _name(file, entry.get("name")), entry.get("positions")
    nodes = [listed] if isinstance(listed, yaml.ScalarNode) else file.items(listed)
    return Player(
        id=_slug(name),
        name=name,
        short=_name(file, entry.get("short")),
        bats=_one_of(file, entry.get("bats"), "l r s left right switch")[:1].upper(),
        throws=_one_of(file, entry.get("throws"), "l r left right")[:1].upper(),
        positions=tuple(_position(file, node) for node in nodes),
    )


def _cells(file: YamlFile, card: yaml.Node | None, ruleset: Ruleset, prefix: str = "") -> dict[str, str]:
    """Nested keys join with a space: `bat: {7: Walk}` is the cell `bat 7`."""
    cells: dict[str, str] = {}
    for name, node in file.mapping(card).items():
        key = prefix + name.casefold()
        if isinstance(node, yaml.MappingNode):
            cells |= _cells(file, node, ruleset, f"{key} ")
        elif key not in ruleset.cell_forms:
            file.fault(node, f"a {ruleset.name} card has no cell {key!r}.")
        elif text := file.cell(node):
            try:
                cells[key] = ruleset.cell_forms[key].parse(text)
            except RulesError as error:
                file.fault(node, str(error))
    return cells


def _lineup(file: YamlFile, top: dict[str, yaml.Node], players: dict[str, Player]) -> Lineup:
    def find(name: str, node: yaml.Node) -> str:
        if _slug(name) not in players:
            file.fault(node, f"{name!r} is not among the players.")
        return _slug(name)

    order = file.mapping(top["lineup"]).items()
    spots = tuple(Spot(find(name, node), _position(file, node)) for name, node in order)
    return Lineup(spots, find(file.text(top["pitcher"]), top["pitcher"]))
