"""One game's part in a team's totals, as lists of counts that can be added and taken away."""

from functools import lru_cache
from operator import attrgetter

from pressbox.output.reports import columns
from pressbox_rules.baseball.facts import BATTER, REMEMBERED_PLAYS, Play
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.scoring.book import Book
from pressbox_rules.baseball.scoring.counts import credit
from pressbox_rules.baseball.scoring.credits import is_at_bat
from pressbox_rules.baseball.teams import Player, Side

BATTING = ("G", *columns.BATTING)
PITCHING = ("G", "W", "L", "SV", "HLD", "CG", "SHO", *columns.PITCHING)
FIELDING = tuple(columns.FIELDING)
SPLIT = ("PA", "AB", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "HBP", "SF")
HANDS = {"L": "left", "R": "right", "?": "unknown"}

# By part (`batting`, `pitching`, `fielding`, or a split such as `batting L`), then by player id.
Lines = dict[str, dict[str, list[int]]]

_batting, _pitching, _fielding = (
    attrgetter(*fields.values()) for fields in (columns.BATTING, columns.PITCHING, columns.FIELDING)
)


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
                for lines, part, player in (
                    (both[half.side], f"batting {_hand(pitcher.throws)}", batter),
                    (both[half.side.other], f"pitching {_stance(batter, pitcher)}", pitcher),
                ):
                    line = lines.setdefault(part, {}).setdefault(player.id, [0] * len(SPLIT))
                    for at, count in _split_counts(play):
                        line[at] += count
    return both


@lru_cache(REMEMBERED_PLAYS)
def _split_counts(play: Play) -> list[tuple[int, int]]:
    """By their places in a split's line."""
    counts = {"plate_appearances": 1, "at_bats": int(is_at_bat(play)), **dict(credit(play).batter)}
    return [
        (at, count) for at, heading in enumerate(SPLIT) if (count := counts.get(columns.BATTING[heading]))
    ]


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
    lines: Lines = {"batting": {one.player.id: [1, *_batting(one)] for one in team.batting}}
    lines["pitching"] = {
        one.player.id: [
            1,
            *(int(mark in one.decision) for mark in "WLSH"),
            *map(int, (complete, shutout, *_pitching(one))),
        ]
        for one in team.pitching
    }
    for one in team.fielding:  # plays whose fielders no one named go under an empty id
        add(lines, {"fielding": {one.player.id if one.player else "": list(_fielding(one))}})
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
