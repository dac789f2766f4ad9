"""The table games. Each is a package here that offers a `RULESET`."""

import importlib
import pkgutil

from pressbox_rules.errors import RulesError
from pressbox_rules.table.ruleset import Ruleset


def ruleset_ids() -> list[str]:
    return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(__path__))


def find_ruleset(ruleset_id: str) -> Ruleset:
    if ruleset_id not in ruleset_ids():
        raise RulesError(
            f"There is no ruleset {ruleset_id[:40]!r}. Pressbox plays: {', '.join(ruleset_ids())}."
        )
    ruleset: Ruleset = importlib.import_module(f"{__name__}.{ruleset_id.replace('-', '_')}").RULESET
    return ruleset
