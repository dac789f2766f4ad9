"""The owner's own chart cells: override files in the data folder, under those entered in the app."""

from pathlib import Path

from pressbox.files.data_folder import data_folder
from pressbox.files.hand_made import files_in, is_yaml, name_of_file
from pressbox.storage import Store
from pressbox.storage.store import FILE_NAME
from pressbox_rules.errors import RulesError
from pressbox_rules.table.charts import Chart, read_override, with_owners_cells
from pressbox_rules.table.ruleset import Ruleset


def override_folder(ruleset: Ruleset) -> Path:
    return data_folder() / "charts" / ruleset.id


def filed_charts(ruleset: Ruleset) -> dict[str, Chart]:
    """The charts with the override files' cells. A faulty file stops play, so that it is never overlooked."""
    cells: dict[tuple[str, str, str], str] = {}
    faults = []
    for path in files_in(override_folder(ruleset)):
        name = name_of_file(path)
        if not is_yaml(path):
            if name in ruleset.chart_forms:
                faults.append(f"{path}: not read. Save it as plain text named {name}.yaml, or move it away.")
            continue
        if name not in ruleset.chart_forms:
            faults.append(
                f"{path}: {ruleset.name} has no such chart. It has: {', '.join(ruleset.chart_forms)}."
            )
            continue
        try:
            cells |= {
                (name, *place): text for place, text in read_override(path, ruleset.chart_forms[name]).items()
            }
        except RulesError as error:
            faults.append(str(error))
    if faults:
        raise RulesError("\n".join(faults))
    return with_owners_cells(ruleset.charts, cells)


def owners_charts(ruleset: Ruleset, store: Store | None = None) -> dict[str, Chart]:
    """The charts with all the owner's cells. Given no store, it creates none."""
    if store:
        return with_owners_cells(filed_charts(ruleset), store.chart_cells(ruleset.id))
    if not (data_folder() / FILE_NAME).exists():
        return filed_charts(ruleset)
    with Store.open() as opened:
        return owners_charts(ruleset, opened)
