"""Retrosheet's ids for a game's teams and players. At the table both sides may use the same ones."""

import re
import unicodedata
import zlib
from dataclasses import dataclass
from functools import lru_cache

from pressbox.retrosheet.codes import SOURCE_KEY
from pressbox_rules.baseball.teams import Player, Setup, Team

PLAYER_ID = re.compile(r"[a-z][a-z-]{4}\d{3}", re.ASCII)
TEAM_ID = re.compile(r"(?:\d{4}-)?([A-Z][A-Z0-9]{2})")


@dataclass(frozen=True)
class Ids:
    """Both are indexed by Side."""

    teams: tuple[str, str]
    players: tuple[dict[str, str], dict[str, str]]


def ids_for(setup: Setup) -> Ids:
    """A recorded game keeps its own. Others get ids made from the names, the same every time."""
    away, home = setup.teams
    if SOURCE_KEY in setup.info:
        own = [{player.id: player.id for player in team.players} for team in setup.teams]
        return Ids((away.id, home.id), (own[0], own[1]))
    taken: set[str] = set()
    made = [{player.id: _player_id(player, team, taken) for player in team.players} for team in (home, away)]
    return Ids(team_codes(setup), (made[1], made[0]))


def team_codes(setup: Setup) -> tuple[str, str]:
    away, home = _team_code(setup.teams[0], "VIS"), _team_code(setup.teams[1], "HOM")
    return (away if away != home else away[:2] + ("2" if away[2] != "2" else "3")), home


def _letters(text: str) -> str:
    return "".join(re.findall("[a-z]", unicodedata.normalize("NFKD", text).lower()))


def _team_code(team: Team, fallback: str) -> str:
    if match := TEAM_ID.fullmatch(team.id):
        return match[1]
    letters = _letters(team.nickname)
    return letters[:3].upper() if len(letters) >= 3 else fallback


@lru_cache(4096)
def _stem_and_seed(player_id: str, name: str, surname: str, team_id: str) -> tuple[str, int, str]:
    """With his first choice of id."""
    stem = f"{_letters(surname)[:4] or 'anon':-<4}{_letters(name)[:1] or 'x'}"
    seed = zlib.crc32(f"{team_id} {player_id} {name}".encode(errors="replace"))
    return stem, seed, player_id if PLAYER_ID.fullmatch(player_id) else f"{stem}{200 + seed % 500}"


def _player_id(player: Player, team: Team, taken: set[str]) -> str:
    """Retrosheet numbers its players from 001 and from 101, so these start at 200."""
    stem, seed, made = _stem_and_seed(player.id, player.name, player.surname, team.id)
    attempt = 0
    while made in taken:
        made, attempt = f"{stem}{200 + (seed + attempt) % 500 + attempt // 500 * 500}", attempt + 1
    taken.add(made)
    return made
