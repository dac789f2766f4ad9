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
        parts += [f"Already saved: {self.already_saved}."] * bool(self.already_saved)
        return " ".join(parts + [f"Refused: {len(self.refusals)}."] * bool(self.refusals))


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
            report.warnings += [game.warning] * bool(game.warning)
        yield
