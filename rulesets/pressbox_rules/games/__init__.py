"""The table games. Each is a package here that offers a `RULESET`."""

import importlib
import pkgutil
from typing import Any

from pressbox_rules.errors import RulesError
from pressbox_rules.table.carry import Carry, NoCarry
from pressbox_rules.table.ruleset import Ruleset
from pressbox_rules.table.scouting import Maker, NoScout, Scout


def ruleset_ids() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))


def find_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in ruleset_ids():
        raise RulesError(
            f"There is no ruleset {ruleset_id[:40]!r}. Pressbox plays: {', '.join(ruleset_ids())}."
        )
    ruleset: Ruleset = importlib.import_module(f"{__name__}.{ruleset_id.replace('-', '_')}").RULESET
    return ruleset


def find_part(ruleset: Ruleset, module: str, name: str) -> Any:
    """`name` in that module of the game's folder, or None. They are loaded late, to keep the launch quick."""
    if not (ruleset.folder / f"{module}.py").exists():
        return None
    return getattr(importlib.import_module(f"{__name__}.{ruleset.folder.name}.{module}"), name)


def find_maker(ruleset: Ruleset) -> Maker:
    maker: Maker | None = find_part(ruleset, "making", "MAKER")
    if maker is None:
        raise RulesError(f"Pressbox cannot make {ruleset.name} cards from statistics.")
    return maker


def find_scout(ruleset: Ruleset) -> Scout:
    return find_part(ruleset, "scout", "SCOUT") or NoScout()


def find_carry(ruleset: Ruleset) -> Carry:
    return find_part(ruleset, "carry", "CARRY") or NoCarry()
