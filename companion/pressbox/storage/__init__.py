"""Saved games, in one SQLite file. docs/building/data-folder.md describes it."""

from pressbox.storage.database import DamagedError, StorageError, set_aside
from pressbox.storage.game import Game, Header, Rescoring, Step, Turn
from pressbox.storage.store import Store, Summary

__all__ = [
    "DamagedError",
    "Game",
    "Header",
    "Rescoring",
    "Step",
    "StorageError",
    "Store",
    "Summary",
    "Turn",
    "set_aside",
]
