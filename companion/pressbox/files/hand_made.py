"""The files that people put in the data folder themselves, as Windows and Notepad name them."""

import re
from pathlib import Path

YAML_ENDING = re.compile(r"(\.ya?ml)+(\.txt)?$", re.IGNORECASE)
# Hidden files, editors' spare copies, and what Windows leaves in a folder.
CLUTTER = re.compile(r"^[.~#]|~$|\.(bak|old|orig|swp|tmp)$|^(thumbs\.db|desktop\.ini)$", re.IGNORECASE)


def files_in(folder: Path) -> list[Path]:
    """By name. A folder that is not there has none."""
    return sorted(path for path in folder.glob("*") if not CLUTTER.search(path.name) and not path.is_dir())


def is_yaml(path: Path) -> bool:
    return bool(YAML_ENDING.search(path.name))


def yaml_files(folder: Path) -> list[Path]:
    return [path for path in files_in(folder) if is_yaml(path)]


def name_of_file(path: Path) -> str:
    """`running`, for `Running.yaml.txt`."""
    return (YAML_ENDING.sub("", path.name) if is_yaml(path) else path.name.partition(".")[0]).casefold()
