"""What the player last chose about teams, in team-choices.json in the data folder."""

from pathlib import Path

import msgspec
from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.files.atomic import save_or_explain
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import DamagedFileError, NewerFileError, load_json
from pressbox.storage.database import set_aside
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Lineup, Team
from pressbox_rules.errors import RulesError

VERSION = 1
MOST_BYTES = 5_000_000
MOST_RECENT = 12


class Choices(Struct):
    """A team's key is a real team's id, which serves in every ruleset, or else `<ruleset>/<team id>`."""

    version: int = VERSION
    recent: list[str] = []  # the latest first
    last: dict[str, tuple[str, str]] = {}  # by ruleset: the visitors and the home team
    printed: dict[str, set[str]] = {}  # by ruleset: the real teams played with printed cards
    with_dh: dict[str, Lineup] = {}
    without_dh: dict[str, Lineup] = {}

    def used(self, key: str) -> None:
        self.recent = [key, *(one for one in self.recent if one != key)][:MOST_RECENT]

    def lineup(self, key: str, team: Team, dh: bool) -> Lineup | None:
        """The edited lineup, if there is one and the team still has its players."""
        lineup = (self.with_dh if dh else self.without_dh).get(key)
        if lineup is None or lineup.has_dh != dh:
            return None
        try:
            lineups.check(msgspec.structs.replace(team, lineup=lineup))
        except RulesError:
            return None
        return lineup

    def set_lineup(self, key: str, dh: bool, lineup: Lineup | None) -> None:
        kept = self.with_dh if dh else self.without_dh
        kept.pop(key, None)
        if lineup:
            kept[key] = lineup


def choices_path() -> Path:
    return data_folder() / "team-choices.json"


def load_choices() -> Choices:
    """A damaged file is set aside, with an error that says so, and the next load starts afresh."""
    path = choices_path()
    try:
        return load_json(path, Choices, VERSION, MOST_BYTES)
    except NewerFileError as error:
        raise PressboxError(
            f"{path} was saved by a newer Pressbox, so lineups are not remembered."
        ) from error
    except DamagedFileError as error:
        cause, kept = error.__cause__, set_aside(path)
        raise PressboxError(
            f"The remembered lineups are damaged ({cause}) and kept as {kept.name}."
        ) from error


def save_choices(choices: Choices) -> None:
    save_or_explain(choices_path(), msgspec.json.encode(choices, order="deterministic") + b"\n")
