"""One game's part in a team's totals, as lists of counts that can be added and taken away."""

from pressbox.output.reports import columns
from pressbox_rules.baseball.facts import BATTER, Play
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.scoring.book import Book
from pressbox_rules.baseball.scoring.counts import credit
from pressbox_rules.baseball.teams import Player, Side

BATTING = ("G", *columns.BATTING)
PITCHING = ("G", "W", "L", "SV", "HLD", "CG", "SHO", *columns.PITCHING)
FIELDING = tuple(columns.FIELDING)
SPLIT = ("PA", "AB", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "HBP", "SF")
DECISIONS = "WLSH"  # the marks on a pitching line that count towards W, L, SV and HLD
HANDS = {"L": "left", "R": "right", "?": "unknown"}

# By part (`batting`, `pitching`, `fielding`, or a split such as `batting L`), then by player id.
Lines = dict[str, dict[str, list[int]]]


def headings(part: str) -> tuple[str, ...]:
    return {"batting": BATTING, "pitching": PITCHING, "fielding": FIELDING}.get(part, SPLIT)


def game_lines(book: Book, box: BoxScore) -> tuple[Lines, Lines]:
    both = _team_lines(box, Side.AWAY), _team_lines(box, Side.HOME)
    for half in book.halves:
        offence, defence = book.state.team(half.side), book.state.team(half.side.other)
        for entry in half.entries:
            if trip := entry.trips[BATTER]:
                play = entry.play
                batter = offence.player(play.charged_batter or trip.player)
                pitcher = defence.player(play.charged_pitcher or entry.before.pitcher.id)
                line = _split_line(play)
                add(both[half.side], {f"batting {_hand(pitcher.throws)}": {batter.id: line}})
                add(both[half.side.other], {f"pitching {_stance(batter, pitcher)}": {pitcher.id: line}})
    return both


def _split_line(play: Play) -> list[int]:
    earned = credit(play)
    counts = dict(earned.batter, plate_appearances=1, at_bats=int(earned.at_bat))
    return [counts.get(columns.BATTING[heading], 0) for heading in SPLIT]


def _hand(hand: str) -> str:
    return hand if hand in ("L", "R") else "?"


def _stance(batter: Player, pitcher: Player) -> str:
    """A switch hitter turns round to face the pitcher."""
    if batter.bats in ("S", "B"):
        return {"L": "R", "R": "L"}.get(pitcher.throws, "?")
    return _hand(batter.bats)


def _team_lines(box: BoxScore, side: Side) -> Lines:
    team = box.teams[side]
    complete = len(team.pitching) == 1
    shutout = complete and not box.teams[side.other].runs
    lines: Lines = {"batting": {}, "pitching": {}}
    for batter in team.batting:
        lines["batting"][batter.player.id] = [1, *columns.counts(batter, columns.BATTING).values()]
    for pitcher in team.pitching:
        honours = [*(mark in pitcher.decision for mark in DECISIONS), complete, shutout]
        counts = columns.counts(pitcher, columns.PITCHING).values()
        lines["pitching"][pitcher.player.id] = [1, *map(int, honours), *counts]
    for fielder in team.fielding:
        player = fielder.player.id if fielder.player else ""  # for plays whose fielders no one named
        add(lines, {"fielding": {player: list(columns.counts(fielder, columns.FIELDING).values())}})
    return lines


def add(totals: Lines, lines: Lines, sign: int = 1) -> None:
    """A line that comes to nothing is dropped, so taking a game away leaves no trace of it."""
    for part, players in lines.items():
        sums = totals.setdefault(part, {})
        for player, line in players.items():
            old = sums.get(player) or [0] * len(line)
            sums[player] = [was + sign * count for was, count in zip(old, line, strict=True)]
            if not any(sums[player]):
                del sums[player]
        if not sums:
            del totals[part]
