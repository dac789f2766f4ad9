"""Exporting one game in one format."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.teams import Setup

FORMATS = ("retrosheet", "html", "pdf", "csv", "json")


@dataclass(frozen=True)
class Exported:
    """The main file comes first. `warnings` are for the player."""

    paths: tuple[Path, ...]
    warnings: tuple[str, ...] = ()


def export(game_id: str, setup: Setup, facts: Sequence[Fact], format: str, folder: Path) -> Exported:
    """No file is ever replaced. Raises PressboxError if the folder cannot be written to."""
    if format not in FORMATS:
        raise PressboxError(f"{format!r} is not a format. Use {', '.join(FORMATS)}.")
    with writing_to(folder):
        if format == "retrosheet":
            from pressbox.output.reports.retrosheet_files import export_retrosheet

            paths, warnings = export_retrosheet(game_id, setup, facts, folder)
            return Exported(tuple(paths), tuple(warnings))
        away, home = (team.nickname for team in setup.teams)
        stem = "-".join(filter(None, map(name_part, (setup.date, away, "at", home, game_id))))
        contents, warnings = _render(game_id, setup, facts, format)
        paths = save_new(folder, stem, contents)
    if paths[0].name != stem + next(iter(contents)):
        warnings.append(f"The folder has another export under this game's name, so this is {paths[0].name}.")
    return Exported(tuple(paths), tuple(warnings))


def _render(
    game_id: str, setup: Setup, facts: Sequence[Fact], format: str
) -> tuple[dict[str, bytes], list[str]]:
    """Each is imported on demand: `pressbox box` should not wait for Jinja and ReportLab to load."""
    if format == "html":
        from pressbox.output.reports.web_page import web_page

        return {".html": web_page(setup, facts).encode(errors="replace")}, []
    if format == "pdf":
        from pressbox.output.reports.pdf_card import pdf_scorecard

        document, warnings = pdf_scorecard(setup, facts)
        return {".pdf": document}, warnings
    from pressbox.output.reports.data_files import csv_files, json_files

    return {"csv": csv_files, "json": json_files}[format](game_id, setup, facts), []
