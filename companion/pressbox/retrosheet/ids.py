"""Retrosheet's ids for a game's teams and players. At the table both sides may use the same ones."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import lru_cache

from pressbox.retrosheet.codes import SOURCE_KEY
from pressbox_rules.baseball.teams import Player, Setup, Side, Team

PLAYER_ID = re.compile(r"[a-z][a-z-]{4}\d{3}", re.ASCII)
TEAM_CODE = re.compile(r"[A-Z][A-Z0-9]{2}")
TEAM_ID = re.compile(rf"(?:\d{{4}}-)?({TEAM_CODE.pattern})")
FIRST_NUMBER, NUMBERS = 200, 500  # clear of Retrosheet's own, which start at 001 and 101
REMEMBERED_PLAYERS = 2000  # more than a season has


@dataclass(frozen=True)
class Ids:
    """Both are indexed by Side."""

    teams: tuple[str, str]
    players: tuple[dict[str, str], dict[str, str]]

    def of(self, side: Side, player: Player | None) -> str | None:
        return self.players[side][player.id] if player else None


def ids_for(setup: Setup) -> Ids:
    """A recorded game keeps its own, as real players do. Others' are made from the names, always alike."""
    away, home = setup.teams
    if SOURCE_KEY in setup.info:
        visitors, hosts = ({player.id: player.id for player in team.players} for team in setup.teams)
        return Ids((away.id, home.id), (visitors, hosts))
    taken: set[str] = set()
    hosts = {player.id: _player_id(player, home, taken) for player in home.players}
    visitors = {player.id: _player_id(player, away, taken) for player in away.players}
    return Ids(team_codes(setup), (visitors, hosts))


def team_codes(setup: Setup) -> tuple[str, str]:
    away, home = _team_code(setup.teams[0], "VIS"), _team_code(setup.teams[1], "HOM")
    if away == home:
        away = away[:2] + ("3" if away.endswith("2") else "2")
    return away, home


def _letters(text: str) -> str:
    return "".join(re.findall("[a-z]", unicodedata.normalize("NFKD", text).lower()))


def _team_code(team: Team, fallback: str) -> str:
    if match := TEAM_ID.fullmatch(team.retro_id or team.id):
        return match[1]
    letters = _letters(team.nickname)
    return letters[:3].upper() if len(letters) >= 3 else fallback


def _player_id(player: Player, team: Team, taken: set[str]) -> str:
    """Four letters of his surname, an initial and a number, unless he has an id of that form that is free."""
    own = player.retro_id or player.id
    made, attempt = own if PLAYER_ID.fullmatch(own) else "", 0
    while not made or made in taken:
        stem, seed = _stem_and_seed(player, team.id)
        laps = attempt // NUMBERS
        made = f"{stem}{FIRST_NUMBER + (seed + attempt) % NUMBERS + laps * NUMBERS}"
        attempt += 1
    taken.add(made)
    return made


@lru_cache(REMEMBERED_PLAYERS)
def _stem_and_seed(player: Player, team_id: str) -> tuple[str, int]:
    stem = f"{_letters(player.surname)[:4] or 'anon':-<4}{_letters(player.name)[:1] or 'x'}"
    return stem, zlib.crc32(f"{team_id} {player.id} {player.name}".encode(errors="replace"))
