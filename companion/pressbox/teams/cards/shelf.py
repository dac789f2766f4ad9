"""Where the player's teams and loose cards are kept: a YAML file each. What is replaced goes to a bin."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.files.atomic import name_part, writing_to
from pressbox.files.data_folder import data_folder
from pressbox.files.hand_made import files_in, is_yaml, yaml_files
from pressbox.files.transaction import change_files, recover_if_able
from pressbox.storage.store import FILE_NAME, Store
from pressbox_rules.baseball.teams import Player, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import YamlFile
from pressbox_rules.formats.rosters import carded, free_id, is_loose, loose_club
from pressbox_rules.formats.team_file import club_as_yaml, club_at, club_in
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.ruleset import Ruleset

# Learned cells are kept by team id, so this ending keeps a printed set's apart from the generated cards.
PRINTED_SET = ":printed"


class Kept(NamedTuple):
    """A team, or one loose card."""

    path: Path
    club: Club


def id_of(club: Club) -> str:
    return club.team.players[0].id if is_loose(club) else club.team.id


def name_of(club: Club) -> str:
    return club.team.players[0].name if is_loose(club) else club.team.name


def card_id(club: Club, player: Player) -> str:
    """What `pressbox resolve` calls the card."""
    return player.id if is_loose(club) else f"{club.team.id}/{player.id}"


def printed_set(team: Team) -> Club:
    """A real team with no cards, which are to be read off the player's printed ones."""
    return Club(replace(team, id=team.id + PRINTED_SET), {})


def with_learned_cells(ruleset: Ruleset, club: Club) -> Club:
    """The club with the cells learned in play. If there are no saves yet, none are made."""
    if is_loose(club) or not (data_folder() / FILE_NAME).exists():
        return club
    with Store.open() as store:
        return store.with_learned_cells(ruleset.id, club)


def _stem(kept_id: str) -> str:
    return name_part(kept_id.casefold()) or "unnamed"


def _natural_order(pair: tuple[Player, Card]) -> list[str]:
    """By name, with Card 9 before Card 10."""
    player, _ = pair
    return [word.rjust(9) if word.isdigit() else word for word in player.name.casefold().split()]


def check_ending(path: Path) -> Path:
    if not is_yaml(path):
        raise RulesError(f"{path}: not read, as its name does not end in .yaml. Rename it, or import it.")
    return path


def _read(path: Path, ruleset: Ruleset) -> Club:
    club = club_at(check_ending(path), ruleset)
    if is_loose(club) and len(club.team.players) != 1:
        raise RulesError(f"{path}: a file here holds one card. Import it instead.")
    return club


class Shelf:
    """One game's kept teams and cards. `faults` has a message for each file met that cannot be read."""

    def __init__(self, ruleset: Ruleset) -> None:
        recover_if_able(data_folder())
        self.ruleset = ruleset
        self.faults: dict[Path, str] = {}
        self.teams_folder, self.cards_folder, self.bin_folder = (
            data_folder() / name / ruleset.id for name in ("teams", "cards", "deleted")
        )

    def _opened(self, paths: Sequence[Path]) -> Iterator[Kept]:
        for path in paths:
            try:
                yield Kept(path, _read(path, self.ruleset))
            except RulesError as error:
                self.faults[path] = str(error)

    def _on_shelf(self, loose: bool, first: str = "") -> Iterator[Kept]:
        """The teams or the loose cards, beginning with the files whose names start with `first`."""
        paths = files_in(self.cards_folder if loose else self.teams_folder)
        found = self._opened(sorted(paths, key=lambda path: (not path.stem.startswith(first), path)))
        return (one for one in found if is_loose(one.club) == loose)

    def kept(self, loose: bool) -> list[Kept]:
        return list(self._on_shelf(loose))

    def find(self, kept_id: str, loose: bool) -> Kept | None:
        """Its file is nearly always named after it, so that is opened first."""
        found = (one for one in self._on_shelf(loose, _stem(kept_id)) if id_of(one.club) == kept_id)
        return next(found, None)

    def loose_cards(self) -> Club:
        pairs = (pair for one in self.kept(loose=True) for pair in carded(one.club))
        return loose_club(sorted(pairs, key=_natural_order))

    def card(self, wanted: str) -> tuple[Club, Player, Card] | None:
        """By its id, or by a player's id alone if only one team has him."""
        for spelling in dict.fromkeys((wanted, wanted.casefold())):
            team_id, slash, player_id = spelling.rpartition("/")
            kept = self.find(team_id, loose=False) if slash else self.find(spelling, loose=True)
            if kept is None and slash:
                continue
            clubs = [kept.club] if kept else [one.club for one in self.kept(loose=False)]
            found = [(club, *pair) for club in clubs for pair in carded(club) if pair[0].id == player_id]
            if len(found) > 1:
                ids = ", ".join(card_id(club, player) for club, player, _ in found[:10])
                raise RulesError(f"More than one team has {wanted!r}. Choose from {ids}.")
            if found:
                return found[0]
        return None

    def deleted(self) -> list[Kept]:
        """The latest first."""
        return list(self._opened(yaml_files(self.bin_folder)[::-1]))

    def change(self, new: Sequence[Club] = (), old: Sequence[Path] = (), binned: Sequence[Path] = ()) -> None:
        """Write `new`, drop `old` and move `binned` to the bin, all or nothing."""
        leaving = {
            self._address(one.club): one.path
            for one in self._opened([*old, *binned])
            if one.path.parent != self.bin_folder
        }
        folders = (self.teams_folder, self.cards_folder)
        stems = {folder: {path.stem.casefold() for path in folder.glob("*")} for folder in folders}
        writes: dict[Path, bytes] = {}
        last = max((int(path.name[:6]) for path in self.bin_folder.glob("[0-9]" * 6 + "*")), default=0)
        with writing_to(data_folder()):
            for number, path in enumerate(binned, last + 1):
                writes[self.bin_folder / f"{number:06}-{path.name}"] = path.read_bytes()
            for club in new:
                folder, _ = address = self._address(club)
                path = leaving.get(address) or folder / f"{free_id(_stem(id_of(club)), stems[folder])}.yaml"
                stems[folder].add(path.stem.casefold())
                writes[path] = self._checked(club)
            change_files(data_folder(), writes, [path for path in (*old, *binned) if path not in writes])

    def _address(self, club: Club) -> tuple[Path, str]:
        return self.cards_folder if is_loose(club) else self.teams_folder, id_of(club)

    def _checked(self, club: Club) -> bytes:
        """Nothing is kept that would not open again."""
        data = club_as_yaml(club, self.ruleset)
        try:
            club_in(YamlFile.of(name_of(club), data), self.ruleset)
        except RulesError as error:
            raise PressboxError(f"Nothing was changed, as this could not be read back: {error}") from error
        return data
