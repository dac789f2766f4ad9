"""A game's `info`, `start` and `sub` records as its Setup."""

import datetime
import re
from contextlib import suppress

from msgspec.structs import replace

from pressbox.retrosheet.codes import SOURCE_KEY
from pressbox.retrosheet.records import GameRecords, Malformed, Record
from pressbox.retrosheet.rosters import Rosters
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import SLOTS, Lineup, Player, Position, Setup, Side, Spot, Team

MOST_INNINGS = 99
TEAM_KEYS = ("visteam", "hometeam")
# These are in the Setup proper, or are decisions, which the scorer works out.
NOT_INFO = {*TEAM_KEYS, "date", "innings", "htbf", "usedh", "wp", "lp", "save", "gwrbi"}
CODE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.'-]{0,39}")
DATE = re.compile(r"(\d{4})[/-]?(\d\d?)[/-]?(\d\d?)", re.ASCII)


def number(line: int, text: str, what: str, low: int, high: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and low <= int(text) <= high):
        raise Malformed(line, f"The {what} is {text!r}, but must be a number from {low} to {high}.")
    return int(text)


def need(record: Record, count: int) -> list[str]:
    """The record's first fields after its type. Spreadsheets pad short rows, so more do no harm."""
    line, fields = record
    if len(fields) <= count:
        raise Malformed(line, f"The {fields[0]} record needs {count} fields, but has {len(fields) - 1}.")
    return fields[1 : count + 1]


def code(line: int, text: str, what: str) -> str:
    if not CODE.fullmatch(text):
        raise Malformed(line, f"{text!r} is not a {what} id.")
    return text


def entry(record: Record) -> Substitution:
    """A `start` or `sub` record."""
    line = record.line
    player, _name, side, slot, position = need(record, 5)
    return Substitution(
        Side(number(line, side, "team", 0, 1)),
        code(line, player, "player"),
        number(line, slot, "batting slot", 0, SLOTS),
        Position(number(line, position, "position", 0, max(Position))),
    )


def read_setup(game: GameRecords, rosters: Rosters) -> Setup:
    info: dict[str, tuple[int, str]] = {}
    entries: list[tuple[Record, Substitution]] = []
    for record in game.records:
        line, fields = record
        if fields[0] == "info":
            info[need(record, 1)[0]] = line, fields[2] if len(fields) > 2 else ""
        elif fields[0] in ("start", "sub"):
            entries.append((record, entry(record)))
    game_id = code(game.line, game.id or "", "game")
    date = _date(*info.get("date", (game.line, game_id[3:11])))  # an id is a team, a date and a number
    away, home = (_team(game, side, info, entries, rosters, date[:4]) for side in Side)
    line, innings = info.get("innings", (0, ""))
    kept = {key: value for key, (_, value) in info.items() if key not in NOT_INFO}
    return Setup(
        (away, home),
        innings=number(line, innings, "number of innings", 1, MOST_INNINGS) if innings else 9,
        home_bats_first=_home_bats_first(game, info),
        date=date,
        info={key: value for key, value in kept.items() if value not in ("", "unknown", "(none)")}
        | {SOURCE_KEY: game_id},
    )


def _home_bats_first(game: GameRecords, info: dict[str, tuple[int, str]]) -> bool:
    if "htbf" in info:
        return info["htbf"][1].lower() == "true"
    return next((fields[2:3] == ["1"] for _, fields in game.records if fields[0] == "play"), False)


def _date(line: int, text: str) -> str:
    with suppress(ValueError):
        if match := DATE.fullmatch(text):
            return datetime.date(int(match[1]), int(match[2]), int(match[3])).isoformat()
    raise Malformed(line, f"The date is {text!r}, but must be a day written as yyyy/mm/dd.")


def _team(
    game: GameRecords,
    side: Side,
    info: dict[str, tuple[int, str]],
    entries: list[tuple[Record, Substitution]],
    rosters: Rosters,
    year: str,
) -> Team:
    if TEAM_KEYS[side] not in info:
        raise Malformed(game.line, f"The game has no info,{TEAM_KEYS[side]} record.")
    team = code(*info[TEAM_KEYS[side]], "team")
    roster = rosters.players(team, year)
    players: dict[str, Player] = {}
    order: dict[int, Spot] = {}
    pitchers = []
    for (line, fields), one in entries:
        if one.side is not side:
            continue
        if one.player not in players:
            plays = (one.position,) if Position.UNKNOWN < one.position < Position.PINCH_HITTER else ()
            known = roster.get(one.player) or Player(one.player, one.player, positions=plays)
            players[one.player] = replace(known, name=fields[2] or known.name)
        if fields[0] == "start":
            if one.slot in order or (one.slot and one.player in (spot.player for spot in order.values())):
                raise Malformed(line, f"{team} already has {one.player} or slot {one.slot} in its lineup.")
            if one.slot:
                order[one.slot] = Spot(one.player, one.position)
            if one.position is Position.PITCHER:
                pitchers.append(one.player)
    if missing := [str(slot) for slot in range(1, SLOTS + 1) if slot not in order]:
        raise Malformed(game.line, f"{team} has no start record for batting slot {', '.join(missing)}.")
    if len(set(pitchers)) != 1:
        raise Malformed(game.line, f"{team} has {len(pitchers) or 'no'} starting pitchers.")
    name, nickname = rosters.names(team, year)
    bench = (player for player in roster.values() if player.id not in players)
    lineup = Lineup(tuple(order[slot] for slot in sorted(order)), pitchers[0])
    return Team(team, name, (*players.values(), *bench), lineup, nickname)
