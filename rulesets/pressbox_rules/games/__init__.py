"""The games that Pressbox plays: each folder here, and those that other packages add.

A package adds one with an entry point in the group `pressbox.games`, named by the game's id.
"""

import importlib
import pkgutil
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from typing import NamedTuple

from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.state import State
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.table.answers import Waiting
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.table import Table

ENTRY_POINT_GROUP = "pressbox.games"
SCOREBOOK = "scorebook"  # keeps the score of any other game, and has no rules, cards or dice of its own
_FOLDERS = tuple(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))
BUILT_IN = tuple(folder for folder in _FOLDERS if folder != SCOREBOOK)


class PlugIns(NamedTuple):
    games: dict[str, Ruleset]
    faults: dict[str, str]  # by id, a sentence that says why that one cannot be played


@cache
def plug_ins() -> PlugIns:
    found = PlugIns({}, {})
    for entry in entry_points(group=ENTRY_POINT_GROUP):
        try:
            if entry.name in _FOLDERS or entry.name in found.games:
                raise RulesError("another game has that id")
            found.games[entry.name] = _load(entry)
        except (Exception, SystemExit) as error:  # another package's code may fail in any way
            cause = str(error).rstrip(".") or type(error).__name__
            found.faults[entry.name] = f"The added game {entry.name} ({entry.value}) cannot be used: {cause}."
    return found


def _load(entry: EntryPoint) -> Ruleset:
    """Its charts and sample teams are read now, so that a fault in one cannot stop a game later."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9_-]*", entry.name):  # it names folders in the player's data
        raise RulesError("an id has only small letters, digits and hyphens")
    ruleset = entry.load()
    if not isinstance(ruleset, Ruleset):
        raise RulesError("it is not a Ruleset")
    if ruleset.id != entry.name:
        raise RulesError(f"its Ruleset has the id {ruleset.id!r}")
    guarded = replace(ruleset, play=partial(_play_or_name_it, ruleset))
    _ = guarded.charts, sample_clubs(guarded)
    return guarded


def _play_or_name_it(ruleset: Ruleset, state: State, table: Table) -> Sequence[Fact]:
    try:
        return ruleset.play(state, table)
    except (Waiting, RulesError):
        raise
    except Exception as error:
        raise RulesError(f"The added game {ruleset.id} has a fault: {error!r}.") from error


def ruleset_ids() -> list[str]:
    """Of the games whose rules Pressbox knows, the built-in ones first."""
    return [*BUILT_IN, *sorted(plug_ins().games)]


def playable_ids() -> list[str]:
    """Of all that a game or a league can be played with."""
    return [*ruleset_ids(), SCOREBOOK]


def has_rules(ruleset: Ruleset) -> bool:
    return ruleset.id != SCOREBOOK


def with_rules(ruleset: Ruleset, to_do: str) -> Ruleset:
    """Refuses the one that has none. `to_do` finishes a sentence: `quick-play`."""
    if not has_rules(ruleset):
        raise RulesError(f'"{ruleset.name}" only keeps score. With no cards or rules, it cannot {to_do}.')
    return ruleset


def find_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id in _FOLDERS:
        ruleset: Ruleset = importlib.import_module(f"{__name__}.{ruleset_id.replace('-', '_')}").RULESET
        return ruleset
    games, faults = plug_ins()
    if ruleset_id in games:
        return games[ruleset_id]
    missing = f"There is no ruleset {ruleset_id[:40]!r}. Pressbox plays: {', '.join(playable_ids())}."
    raise RulesError(faults.get(ruleset_id, missing))
