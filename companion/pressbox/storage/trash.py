"""Deleting a game only hides it, so it can always be brought back."""

from pressbox.storage.database import StorageError
from pressbox.storage.store import NEXT_TOUCH, Store, Summary, read_summary


def delete_game(store: Store, game_id: str) -> None:
    """A league's game can then be played again. A damaged game can be deleted too."""
    with store.database.writing() as connection:
        if not store.has(game_id):
            raise StorageError(f"There is no saved game {game_id[:40]!r}.")
        query = "SELECT league, number, away, home FROM fixtures WHERE game = ?"
        place = connection.execute(query, (game_id,)).fetchone()
        connection.execute(
            "INSERT INTO deletions VALUES (?, ?, ?, ?, ?)", (game_id, *(place or (None, None, None, None)))
        )
        connection.execute("UPDATE fixtures SET game = NULL, stale = 1 WHERE game = ?", (game_id,))
        connection.execute("UPDATE games SET deleted = 1 WHERE id = ?", (game_id,))


def deleted_games(store: Store, limit: int = -1, offset: int = 0) -> list[Summary]:
    """The one deleted last comes first."""
    query = "SELECT id, summary FROM deletions JOIN games ON id = game ORDER BY deletions.rowid DESC"
    return [read_summary(*row) for row in store.database.rows(f"{query} LIMIT ? OFFSET ?", limit, offset)]


def deleted_from(store: Store, league: int, number: int) -> str:
    """The id of the game that was last deleted from that fixture."""
    query = "SELECT number, game FROM deletions WHERE league = ? ORDER BY rowid"
    games: dict[int, str] = dict(store.database.rows(query, league))
    if number not in games:
        raise StorageError(f"Game {number} has not been deleted.")
    return games[number]


def bring_back(store: Store, game_id: str) -> str:
    """Says where it now is. A league's game counts again, unless another has taken its place."""
    with store.database.writing() as connection:
        query = "SELECT league, number, away, home FROM deletions WHERE game = ?"
        place = connection.execute(query, (game_id,)).fetchone() if game_id.isprintable() else None
        if place is None:
            raise StorageError(f"There is no deleted game {game_id[:40]!r}.")
        connection.execute("DELETE FROM deletions WHERE game = ?", (game_id,))
        connection.execute("UPDATE games SET deleted = 0 WHERE id = ?", (game_id,))
        if connection.execute(
            "UPDATE fixtures SET game = ?, stale = 1"
            " WHERE (league, number, away, home) = (?, ?, ?, ?) AND game IS NULL",
            (game_id, *place),
        ).rowcount:
            return "The game is back, and counts in its league."
        connection.execute(f"UPDATE games SET quick = 0, touched = {NEXT_TOUCH} WHERE id = ?", (game_id,))
    league, *_ = place
    if league is None:
        return "The game is back in Past games."
    return "The game is back in Past games. Its place in the league has gone, so it does not count."
