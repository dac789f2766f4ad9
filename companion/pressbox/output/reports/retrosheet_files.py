"""Adding a game to a folder of Retrosheet files, whose TEAM and roster files its games share."""

import datetime
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from pressbox.files.atomic import holds, name_part, save, save_new
from pressbox.retrosheet.codes import NUMBER_KEY, SOURCE_KEY
from pressbox.retrosheet.ids import ids_for
from pressbox.retrosheet.writer import GameFiles, write_game
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.teams import Setup, Side


def export_retrosheet(
    game_id: str, setup: Setup, facts: Sequence[Fact], folder: Path
) -> tuple[list[Path], list[str]]:
    """The paths, with the event file first, and what the player should be told."""
    warnings = []
    if not setup.date:
        setup = replace(setup, date=datetime.date.today().isoformat())
        warnings.append("The game has no date, so today's is used.")
    files = write_game(setup, facts)
    year, home = setup.date[:4], ids_for(setup).teams[Side.HOME]
    number = setup.info.get(NUMBER_KEY, "0")
    first_id = setup.info.get(SOURCE_KEY) or f"{home}{setup.date.replace('-', '')}{number}"
    others = [path for path in folder.glob(f"{year}{home}*.EV?") if path.is_file()]
    taken = {line for path in others for line in path.read_bytes().splitlines() if line.startswith(b"id,")}
    # The last character of an id tells apart the games of one day.
    for record_id in (first_id, *(f"{first_id[:-1]}{n}" for n in range(1, 10)), first_id):
        text = encoded(game_records(record_id, files))
        if f"id,{record_id}".encode() not in taken or any(holds(path, text) for path in others):
            break
    else:
        warnings.append(f"The folder has ten games of that day already, so the id {first_id} is used twice.")
    shared = [add_lines(folder / f"TEAM{year}", files.teams)]
    shared += [add_lines(folder / f"{team}{year}.ROS", lines) for team, lines in files.rosters.items()]
    events = save_new(folder, f"{year}{home}-{name_part(game_id)}".rstrip("-"), {".EVN": text})
    return events + shared, warnings + files.warnings


def game_records(record_id: str, files: GameFiles) -> list[str]:
    number = record_id[-1] if record_id[-1].isdigit() else "0"
    return [f"id,{record_id}", "version,2", f"info,number,{number}", *files.events]


def encoded(lines: Sequence[str]) -> bytes:
    return "".join(f"{line}\r\n" for line in lines).encode(errors="replace")


def add_lines(path: Path, lines: Sequence[str]) -> Path:
    """Keep every line that is there, and add those whose id is new."""
    old = path.read_bytes() if path.exists() else b""
    known = {line.split(b",")[0] for line in old.splitlines()}
    if new := [line for line in lines if line.split(",")[0].encode() not in known]:
        save(path, old + (b"\r\n" if old and not old.endswith(b"\n") else b"") + encoded(new))
    return path
