"""The TEAM and roster files beside an event file. Games load without them, with less detail."""

from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from pressbox.retrosheet.records import lines_of
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.files.text import text_stream
from pressbox_rules.formats.rosters import INFIELD, OUTFIELD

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
        self._teams: dict[str, dict[str, tuple[str, str]]] = {}
        self._players: dict[str, dict[str, Player]] = {}

    def names(self, team: str, year: str) -> tuple[str, str]:
        """The team's full name and its nickname."""
        if year not in self._teams:
            rows = (row for row in self._rows(f"TEAM{year}") if len(row) >= 4)
            self._teams[year] = {row[0]: (f"{row[2]} {row[3]}".strip(), row[3]) for row in rows if row[3]}
        return self._teams[year].get(team, (team, ""))

    def players(self, team: str, year: str) -> dict[str, Player]:
        name = f"{team}{year}.ROS".upper()
        if name not in self._files:
            return {}
        if name not in self._players:
            self._players[name] = {row[0]: _player(*row[:7]) for row in self._rows(name) if len(row) >= 5}
        return self._players[name]

    def _rows(self, name: str) -> Iterator[list[str]]:
        if name in self._files and self._files[name].is_file():
            try:
                with text_stream(self._files[name].open("rb")) as file:
                    yield from (row for _, row in islice(lines_of(file), LONGEST_ROSTER) if row and row[0])
            except OSError:
                return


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
