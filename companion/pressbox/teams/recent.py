"""Clubs as the player last had them: which cards, which lineup, and which teams met.

The choices are kept in team-choices.json in the data folder.
"""

from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from pressbox.errors import PressboxError
from pressbox.files.atomic import save_or_explain
from pressbox.files.data_folder import data_folder
from pressbox.files.json_file import DamagedFileError, NewerFileError, load_json
from pressbox.storage.database import set_aside
from pressbox.teams import find
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Lineup, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

VERSION = 1
MOST_BYTES = 5_000_000
MOST_RECENT = 12


class Choices(Struct):
    """A team's key is a real team's id, which serves in every ruleset, or else `<ruleset>/<team id>`."""

    version: int = VERSION
    recent: list[str] = []  # the latest first
    last: dict[str, tuple[str, str]] = {}  # by ruleset: the visitors and the home team
    printed: dict[str, set[str]] = {}  # by ruleset: the real teams played with printed cards
    mixed: dict[str, set[str]] = {}  # and those of them whose missing cards are Pressbox's
    with_dh: dict[str, Lineup] = {}
    without_dh: dict[str, Lineup] = {}

    def used(self, key: str) -> None:
        self.recent = [key, *(one for one in self.recent if one != key)][:MOST_RECENT]

    def edited(self, dh: bool) -> dict[str, Lineup]:
        return self.with_dh if dh else self.without_dh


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


class ClubChoices:
    """A fault in the file never stops a game: `warn` is told, and the usual choices serve."""

    def __init__(self, ruleset: Ruleset, warn: Callable[[str], object]) -> None:
        self.ruleset, self._warn = ruleset, warn

    def _load(self) -> Choices:
        try:
            return load_choices()
        except PressboxError as error:
            self._warn(str(error))
            return Choices()

    def _change(self, change: Callable[[Choices], object]) -> None:
        try:
            choices = load_choices()
            change(choices)
            save_or_explain(choices_path(), msgspec.json.encode(choices, order="deterministic") + b"\n")
        except PressboxError as error:
            self._warn(str(error))

    def _key(self, club: Club) -> str:
        if not club.named:
            return find.PRINTED
        return find.real_id(club.team.id) or f"{self.ruleset.id}/{club.team.id}"

    def real(self, team_id: str) -> Club:
        """With the kind of cards that it was last given in this ruleset."""
        choices, game = self._load(), self.ruleset.id
        return self._real(
            team_id, team_id in choices.printed.get(game, ()), team_id in choices.mixed.get(game, ())
        )

    def _real(self, team_id: str, printed: bool, mixed: bool) -> Club:
        if printed and mixed:
            return find.club_with_cards(self.ruleset, team_id, find.WITH_MIXED)
        return find.real_club(self.ruleset, team_id, printed)

    def with_cards(self, club: Club, printed: bool, mixed: bool = False) -> Club:
        """The same real team with that kind of cards, which is remembered."""
        key, game = self._key(club), self.ruleset.id
        changed = self._real(key, printed, mixed)

        def change(choices: Choices) -> None:
            for teams, wanted in ((choices.printed, printed), (choices.mixed, mixed)):
                others = teams.get(game, set()) - {key}
                teams[game] = others | {key} if wanted else others

        self._change(change)
        return changed

    def recent(self) -> list[str]:
        """Real teams' ids, the latest first."""
        return [key for key in self._load().recent if find.real_id(key)]

    def picked(self, team_id: str) -> None:
        self._change(lambda choices: choices.used(team_id))

    def last_met(self, samples: Sequence[Club]) -> list[Club | None]:
        """The last game's visitors and home team, where they can still be had."""
        keys = self._load().last.get(self.ruleset.id, ("", ""))
        return [self._club(key, side, samples) for side, key in zip(Side, keys, strict=True)]

    def _club(self, key: str, side: Side, samples: Sequence[Club]) -> Club | None:
        if key == find.PRINTED:
            return find.printed_club(side)
        try:
            if find.real_id(key):
                return self.real(key)
        except (PressboxError, RulesError) as error:
            self._warn(str(error))
        among = samples if not key or key in map(self._key, samples) else find.saved_clubs(self.ruleset)[0]
        return next((club for club in among if self._key(club) == key), None)

    def met(self, away: Club, home: Club) -> None:
        def change(choices: Choices) -> None:
            choices.last[self.ruleset.id] = keys = (self._key(away), self._key(home))
            for key in filter(find.real_id, keys):
                choices.used(key)

        self._change(change)

    def edited_lineup(self, club: Club, dh: bool) -> Lineup | None:
        """The player's own lineup, if there is one and the team still has its players."""
        lineup = self._load().edited(dh).get(self._key(club)) if club.named else None
        if lineup is None or lineup.has_dh != dh:
            return None
        try:
            lineups.check(find.with_lineup(club, lineup).team)
        except RulesError:
            return None
        return lineup

    def ready(self, club: Club, dh: bool) -> Club:
        """With its remembered lineup, or else its usual one."""
        lineup = self.edited_lineup(club, dh)
        return find.with_lineup(club, lineup) if lineup else find.with_dh(club, dh)

    def ready_to_meet(self, away: Club, home: Club, dh: bool | None) -> list[Club]:
        """Unless `dh` or the book says, a game with a real team in it follows the home team's custom."""
        if dh is None and self.ruleset.calls_for_dh(away.team, home.team):
            dh = True
        if dh is None and any(find.real_id(club.team.id) for club in (away, home)):
            dh = home.team.lineup.has_dh
        return [self.ready(club, club.team.lineup.has_dh if dh is None else dh) for club in (away, home)]

    def keep_lineup(self, club: Club, lineup: Lineup) -> None:
        """`club` is as it was loaded. Going back to its usual lineup forgets the edits."""
        if not club.named:
            return
        key, dh = self._key(club), lineup.has_dh
        if lineup == find.with_dh(club, dh).team.lineup:
            self._change(lambda choices: choices.edited(dh).pop(key, None))
        else:
            self._change(lambda choices: choices.edited(dh).update({key: lineup}))
