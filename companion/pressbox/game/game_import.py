"""Bringing Retrosheet's games into the saves."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from pressbox.retrosheet import Refused, read_games
from pressbox.storage import Header, Step, Store, Turn


@dataclass
class Imported:
    saved: list[str] = field(default_factory=list)
    already_saved: int = 0
    refusals: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        parts = [f"Games imported: {len(self.saved)}."]
        if self.already_saved:
            parts.append(f"Already saved: {self.already_saved}.")
        if self.refusals:
            parts.append(f"Refused: {len(self.refusals)}.")
        return " ".join(parts)


def import_games(store: Store, path: Path, report: Imported) -> Iterator[None]:
    """Pauses after each game, so that a screen can show progress. A saved game is never replaced."""
    for game in read_games(path):
        if isinstance(game, Refused):
            report.refusals.append(game.message)
        elif store.has(game.id):
            report.already_saved += 1
        else:
            store.create(Header(game.setup), [Step(source="retrosheet", turns=(Turn(game.facts),))], game.id)
            report.saved.append(game.id)
            if game.warning:
                report.warnings.append(game.warning)
        yield
