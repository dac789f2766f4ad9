"""The TEAM and roster files beside an event file. Games load without them, with less detail."""

from functools import cache
from itertools import islice
from pathlib import Path

from pressbox.retrosheet.codes import LEAGUE_LETTERS
from pressbox.retrosheet.records import lines_of
from pressbox_rules.baseball.teams import FIELD, INFIELD, OUTFIELD, Player, Position
from pressbox_rules.files.text import text_stream

LONGEST_ROSTER = 1_000  # lines
ROSTER_POSITIONS: dict[str, tuple[Position, ...]] = {position.short: (position,) for position in FIELD} | {
    "DH": (Position.DESIGNATED_HITTER,),
    "IF": INFIELD,
    "OF": OUTFIELD,
}


class Rosters:
    """One folder's files, each read once. Names are matched in any letter case, as on a USB stick."""

    def __init__(self, folder: Path) -> None:
        try:
            self._files = {path.name.upper(): path for path in folder.iterdir()}
        except OSError:
            self._files = {}
        self._read = cache(_read)

    def names(self, team: str, year: str) -> tuple[str, str]:
        """The team's full name and its nickname. A row has its id, league, city and nickname."""
        rows = (row for row in self._rows(f"TEAM{year}") if len(row) >= 4 and row[3])
        return {row[0]: (f"{row[2]} {row[3]}".strip(), row[3]) for row in rows}.get(team, (team, ""))

    def league(self, team: str, year: str) -> str:
        letters = [row[1] for row in self._rows(f"TEAM{year}") if len(row) >= 2 and row[0] == team]
        return next((league for league, letter in LEAGUE_LETTERS.items() if letter in letters), "")

    def players(self, team: str, year: str) -> dict[str, Player]:
        return {row[0]: _player(*row[:7]) for row in self._rows(f"{team}{year}.ROS") if len(row) >= 5}

    def _rows(self, name: str) -> list[list[str]]:
        path = self._files.get(name.upper())
        return self._read(path) if path and path.is_file() else []


def _read(path: Path) -> list[list[str]]:
    try:
        with text_stream(path.open("rb")) as file:
            return [row for _, row in islice(lines_of(file), LONGEST_ROSTER) if row and row[0]]
    except OSError:
        return []


def _player(
    id: str, last: str, first: str, bats: str, throws: str, _team: str = "", plays: str = ""
) -> Player:
    return Player(
        id,
        f"{first} {last}".strip() or id,
        short=last,
        bats={"L": "L", "R": "R", "B": "S"}.get(bats, ""),
        throws=throws if throws in ("L", "R") else "",
        positions=ROSTER_POSITIONS.get(plays, ()),
    )
