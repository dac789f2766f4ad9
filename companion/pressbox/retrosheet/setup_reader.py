"""A game's `info`, `start` and `sub` records as its Setup."""

import datetime
import re
from contextlib import suppress

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.codes import SOURCE_KEY
from pressbox.retrosheet.records import EventRecord, GameRecords, Malformed, at_line
from pressbox.retrosheet.rosters import Rosters
from pressbox_rules.baseball.facts import Substitution
from pressbox_rules.baseball.teams import SLOTS, Lineup, Player, Position, Setup, Side, Spot, Team

MOST_INNINGS = 99
TEAM_KEYS = ("visteam", "hometeam")
# These are in the Setup proper, or are decisions, which the scorer works out.
NOT_INFO = {*TEAM_KEYS, "date", "innings", "htbf", "usedh", "wp", "lp", "save", "gwrbi"}
NO_VALUE = ("", "unknown", "(none)")
CODE = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.'-]{0,39}")
DATE = re.compile(r"(\d{4})[/-]?(\d\d?)[/-]?(\d\d?)", re.ASCII)

Info = dict[str, tuple[int, str]]  # by its key, each `info` record's line and value


def number(text: str, what: str, low: int, high: int) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 9 and low <= int(text) <= high):
        raise PressboxError(f"The {what} is {text!r}, but must be a number from {low} to {high}.")
    return int(text)


def need(fields: list[str], count: int) -> list[str]:
    """A record's first fields after its type. Spreadsheets pad short rows, so more do no harm."""
    if len(fields) <= count:
        raise PressboxError(f"The {fields[0]} record needs {count} fields, but has {len(fields) - 1}.")
    return fields[1 : count + 1]


def _checked_id(line: int, text: str, what: str) -> str:
    if not CODE.fullmatch(text):
        raise Malformed(line, f"{text!r} is not a {what} id.")
    return text


def substitution(record: EventRecord) -> Substitution:
    """From a `start` or `sub` record."""
    player, _name, side, slot, position = need(record.fields, 5)
    return Substitution(
        Side(number(side, "team", 0, 1)),
        _checked_id(record.line, player, "player"),
        number(slot, "batting slot", 0, SLOTS),
        Position(number(position, "position", 0, max(Position))),
    )


def read_setup(game: GameRecords, rosters: Rosters) -> Setup:
    info: Info = {}
    entries: list[tuple[EventRecord, Substitution]] = []
    for record in game.records:
        line, fields = record
        if fields[0] == "info":
            with at_line(line):
                info[need(fields, 1)[0]] = line, fields[2] if len(fields) > 2 else ""
        elif fields[0] in ("start", "sub"):
            with at_line(line):
                entries.append((record, substitution(record)))
    game_id = _checked_id(game.line, game.id or "", "game")
    date = _date(*info.get("date", (game.line, game_id[3:11])))  # an id is a team, a date and a number
    away, home = (_team(game, side, info, entries, rosters, date[:4]) for side in Side)
    line, text = info.get("innings", (0, ""))
    with at_line(line):
        innings = number(text or "9", "number of innings", 1, MOST_INNINGS)
    kept = {key: value for key, (_, value) in info.items() if key not in NOT_INFO and value not in NO_VALUE}
    return Setup((away, home), innings, _home_bats_first(game, info), date, kept | {SOURCE_KEY: game_id})


def _home_bats_first(game: GameRecords, info: Info) -> bool:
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
    info: Info,
    entries: list[tuple[EventRecord, Substitution]],
    rosters: Rosters,
    year: str,
) -> Team:
    if TEAM_KEYS[side] not in info:
        raise Malformed(game.line, f"The game has no info,{TEAM_KEYS[side]} record.")
    team = _checked_id(*info[TEAM_KEYS[side]], "team")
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
    return Team(team, name, (*players.values(), *bench), lineup, nickname, league=rosters.league(team, year))
