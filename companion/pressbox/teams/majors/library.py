"""The teams that can be loaded: the bundled ones first, and then the imported."""

from functools import cache, lru_cache
from pathlib import Path

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.files.data_folder import data_folder
from pressbox.teams.majors.archive import Archive, Entry, Stored
from pressbox.teams.majors.stand_ins import filled_out
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.season import depth_chart
from pressbox_rules.season.habits import with_habits

BUNDLE = Path(__file__).parent / "data" / "majors.zip"
MAJOR_LEAGUES = ("AL", "NL")


def imported_path() -> Path:
    return data_folder() / "seasons" / "imported.zip"


@cache
def bundled() -> Archive:
    return Archive(BUNDLE)


@lru_cache(maxsize=1)
def _opened(path: Path, stamp: tuple[int, int]) -> Archive:
    """`stamp` is part of the cache's key, so that a file that has changed is opened again."""
    return Archive(path)


def imported() -> Archive | None:
    """Raises PressboxError if the file is damaged."""
    path = imported_path()
    try:
        status = path.stat()
    except OSError:
        return None
    return _opened(path, (status.st_mtime_ns, status.st_size))


def _imported_entries() -> dict[str, Entry]:
    """A damaged import must not take the bundled teams with it: `import_fault` tells of it."""
    try:
        return archive.entries if (archive := imported()) else {}
    except PressboxError:
        return {}


def import_fault() -> str | None:
    try:
        if archive := imported():
            _ = archive.entries  # reading the index is what finds the damage
    except PressboxError as error:
        return str(error)
    return None


def entries(year: int | None = None) -> list[Entry]:
    """By year, league and name."""
    found = [one for one in (_imported_entries() | bundled().entries).values() if year in (None, one.year)]
    return sorted(found, key=lambda one: (one.year, one.league not in MAJOR_LEAGUES, one.league, one.club))


def years() -> list[int]:
    return sorted({entry.year for entry in (_imported_entries() | bundled().entries).values()})


def team_ids(year: int) -> list[str]:
    """Every league's. `entries` says which league each is in."""
    return [entry.id for entry in entries(year)]


def find_entry(team_id: str) -> Entry | None:
    key = team_id.strip().upper()
    return bundled().entries.get(key) or _imported_entries().get(key)


def stored(entry: Entry) -> Stored:
    archive = bundled() if entry.id in bundled().entries else imported()
    if archive is None:
        raise PressboxError(f"{imported_path()} has gone. Import the seasons again.")
    return archive.team(entry)


def load_team(team_id: str) -> TeamSeason:
    entry = find_entry(team_id)
    if entry is None:
        raise PressboxError(f"There is no team {team_id[:40]!r}. `pressbox teams` lists them.")
    return team_season(stored(entry))


def team_season(kept: Stored) -> TeamSeason:
    entry, league = kept.entry, kept.league
    records = filled_out(kept.records, league)
    team, arranged = depth_chart.arrange(entry.id, entry.name, entry.short, records, league.designated_hitter)
    team = replace(team, retro_id=entry.code, league=entry.league)
    return with_habits(TeamSeason(team, league, arranged, entry.games, entry.wins, entry.losses, kept.park))
