"""Writing team files and files of loose cards, so that they read back the same."""

from statistics import mode

import yaml

from pressbox_rules.baseball.teams import Player
from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import MOST_BYTES
from pressbox_rules.formats.rosters import carded, is_loose, slug
from pressbox_rules.formats.team_file import VERSION, player_called
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.ruleset import Ruleset

Dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def club_as_yaml(club: Club, ruleset: Ruleset) -> bytes:
    team, pairs = club.team, carded(club)
    origin = mode([card.origin for _, card in pairs] or [Origin.OWNER])
    entries = [_entry(player, card, origin) for player, card in pairs]

    def called(player_id: str) -> str:
        name = team.player(player_id).name
        return name if player_called(name, team.players) == player_id else player_id

    top: dict[str, object] = {"version": VERSION, "ruleset": ruleset.id}
    if is_loose(club):
        top |= {"origin": origin.value, "cards": entries}
    else:
        top |= _given(
            name=team.name,
            id=None if team.id == slug(team.name) else team.id,
            short=team.short,
            origin=origin.value,
            pitcher=called(team.lineup.pitcher),
            rotation=[called(one) for one in team.rotation],
            lineup={called(spot.player): spot.position.short for spot in team.lineup.order},
            players=entries,
        )
    data = yaml.dump(top, Dumper=Dumper, sort_keys=False, allow_unicode=True, width=200).encode()
    if len(data) > MOST_BYTES:
        raise RulesError(f"{team.name} would pass the limit of {MOST_BYTES:,} bytes for a YAML file.")
    return data


def _entry(player: Player, card: Card, usual: Origin) -> dict[str, object]:
    return _given(
        name=player.name,
        id=None if player.id == slug(player.name) else player.id,
        short=player.short,
        bats=player.bats,
        throws=player.throws,
        positions=[position.short for position in player.positions],
        origin=None if card.origin is usual else card.origin.value,
        card={key: str(text) for key, text in card.cells.items()},
        owned=sorted(card.owned),
        house=sorted(card.house),
    )


def _given(**values: object) -> dict[str, object]:
    return {name: value for name, value in values.items() if value}
