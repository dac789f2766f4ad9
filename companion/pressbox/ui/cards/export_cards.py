"""Writing cards, or a blank template, to a USB stick or a folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox.teams.cards.export import FORMATS, exported, formats, template
from pressbox.ui.app import Console, Message
from pressbox.ui.dialogs.folder_picker import pick_folder
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit.options import Option
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset


def pick_export(console: Console, ruleset: Ruleset, club: Club) -> None:
    _pick_format(console, ruleset, name_part(club.team.name) or "team", partial(exported, club, ruleset))


def pick_template(console: Console, ruleset: Ruleset) -> None:
    _pick_format(console, ruleset, "template", partial(template, ruleset))


def _pick_format(console: Console, ruleset: Ruleset, name: str, make: Callable[[str], bytes]) -> None:
    def save(kind: str, folder: Path) -> None:
        data = make(kind)
        with writing_to(folder):
            (path,) = save_new(folder, f"{name}-{ruleset.id}", {f".{kind}": data})
        console.show(Message(console, "Exported", f"{path.name}\nin {folder}"))

    def where(kind: str) -> None:
        pick_folder(console, "Export to where?", partial(save, kind))

    options = [Option(FORMATS[kind], partial(where, kind), f".{kind}") for kind in formats(ruleset)]
    console.show(Picker(console, "Export as what?", options))
