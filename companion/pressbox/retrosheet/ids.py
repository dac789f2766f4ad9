"""Retrosheet's ids for a game's teams and players. At the table both sides may use the same ones."""

import re
import unicodedata
import zlib
from dataclasses import dataclass

from pressbox.retrosheet.codes import SOURCE_KEY
from pressbox_rules.baseball.teams import Player, Setup, Side, Team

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
    codes = [_team_code(away, "VIS"), _team_code(home, "HOM")]
    if codes[0] == codes[1]:
        codes[Side.AWAY] = codes[0][:2] + ("2" if codes[0][2] != "2" else "3")
    taken: set[str] = set()
    made = [{player.id: _player_id(player, team, taken) for player in team.players} for team in (home, away)]
    return Ids((codes[0], codes[1]), (made[1], made[0]))


def _letters(text: str) -> str:
    return "".join(re.findall("[a-z]", unicodedata.normalize("NFKD", text).lower()))


def _team_code(team: Team, fallback: str) -> str:
    if match := TEAM_ID.fullmatch(team.id):
        return match[1]
    letters = _letters(team.nickname)
    return letters[:3].upper() if len(letters) >= 3 else fallback


def _player_id(player: Player, team: Team, taken: set[str]) -> str:
    """Retrosheet numbers its players from 001 and from 101, so these start at 200."""
    stem = f"{_letters(player.surname)[:4] or 'anon':-<4}{_letters(player.name)[:1] or 'x'}"
    seed = zlib.crc32(f"{team.id} {player.id} {player.name}".encode(errors="replace"))
    made = player.id if PLAYER_ID.fullmatch(player.id) else ""
    for attempt in range(len(taken) + 2):
        if made and made not in taken:
            break
        made = f"{stem}{200 + (seed + attempt) % 500 + attempt // 500 * 500}"
    taken.add(made)
    return made
