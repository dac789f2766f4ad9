"""Where the player's data lives."""

import os
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    """The folder for games, settings and taught dice. It may not exist yet."""
    return Path(os.environ.get("PRESSBOX_HOME") or platformdirs.user_data_dir("pressbox", appauthor=False))
