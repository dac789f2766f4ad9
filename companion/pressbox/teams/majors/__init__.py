"""Real teams: the bundled major leagues, and whatever the player has imported from SABR's download."""

from pressbox.teams.majors.archive import CREDIT, Entry
from pressbox.teams.majors.library import MAJOR_LEAGUES, entries, find_entry, load_team, team_ids, years

__all__ = ["CREDIT", "MAJOR_LEAGUES", "Entry", "entries", "find_entry", "load_team", "team_ids", "years"]
