"""Writing cards, or a blank template, to a USB stick or a folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox.teams.cards.exports import FORMATS, exported, formats, template
from pressbox.ui.app import Console
from pressbox.ui.dialogs.folder_picker import pick_format
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset


def pick_export(console: Console, ruleset: Ruleset, club: Club) -> None:
    _export(console, ruleset, name_part(club.team.name) or "team", partial(exported, club, ruleset))


def pick_template(console: Console, ruleset: Ruleset) -> None:
    _export(console, ruleset, "template", partial(template, ruleset))


def _export(console: Console, ruleset: Ruleset, name: str, make: Callable[[str], bytes]) -> None:
    def write(kind: str, folder: Path) -> str:
        data = make(kind)
        with writing_to(folder):
            (path,) = save_new(folder, f"{name}-{ruleset.id}", {f".{kind}": data})
        return f"{path.name}\nin {folder}"

    pick_format(console, {kind: (FORMATS[kind], f".{kind}") for kind in formats(ruleset)}, write)
