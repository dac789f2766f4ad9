"""Saving and loading games, and what is learned from them: card cells and each die's faces."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import msgspec
from msgspec import Struct, json
from msgspec.structs import replace

from pressbox.files.data_folder import data_folder
from pressbox.storage import compression
from pressbox.storage.database import Database, StorageError, checksum
from pressbox.storage.game import Amendment, Game, Header, Step, Undo
from pressbox.storage.restore import make_whole
from pressbox_rules.baseball.facts import NO_GAME, is_no_game
from pressbox_rules.baseball.narration import half_inning
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Read, Rolled, chart_key, chart_place
from pressbox_rules.table.cards import Card, Club

FILE_NAME = "pressbox.sqlite"
ENTRY = json.Decoder[Step | Undo](Step | Undo)
NEXT_TOUCH = "(SELECT coalesce(max(touched), 0) + 1 FROM games)"  # a Pi's clock may jump back


class Summary(Struct, frozen=True):
    """Enough to list a game without loading it."""

    id: str
    date: str
    ruleset: str
    teams: tuple[str, str]
    score: tuple[int, int]
    over: bool
    progress: str

    def __str__(self) -> str:
        return f"{self.teams[0]} {self.score[0]}, {self.teams[1]} {self.score[1]} ({self.progress})"


class Store:
    """The open file of saves. A game is a header and a log, to which steps and undos are only ever added."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        folder = folder or data_folder()
        make_whole(folder)
        return cls(folder / FILE_NAME)

    def reopen(self) -> None:
        """After `close`, on whatever file is there now."""
        self.database = Database(self.database.path)

    def close(self) -> None:
        self.database.connection.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def create(
        self,
        header: Header,
        steps: Sequence[Step] = (),
        game_id: str = "",
        day: str = "",
        shared: Sequence[compression.SharedHand] = (),
        quick: bool = False,
    ) -> Game:
        """A new game under `game_id`, or numbered within `day`, as in 20261225-2.

        Cards that are `shared` are not stored again. A `quick` game was played by the computer alone.
        """
        with self.database.writing() as connection:
            if not game_id:
                query = "SELECT id FROM games WHERE id BETWEEN ? AND ?"  # a full stop sorts after a hyphen
                taken = self.database.rows(query, f"{day}-", f"{day}.")
                game_id = f"{day}-{max((int(row[0].rpartition('-')[2]) for row in taken), default=0) + 1}"
            elif _exists(connection, game_id):
                raise StorageError(f"{game_id} is already saved.")
            else:
                _rename_if_deleted(connection, game_id)
            if shared:
                data = compression.pack(compression.without_shared(header, shared))
            else:
                data = json.encode(header)
            row = (game_id, data, checksum(data), quick, " ".join(hand.digest for hand in shared))
            query = f"INSERT INTO games VALUES (?, ?, ?, NULL, 0, {NEXT_TOUCH}, 0, '', ?, 0, ?)"
            connection.execute(query, row)
            return _append(connection, Game(game_id, header), 0, steps)

    def record(self, game: Game, undo: int = 0, steps: Sequence[Step] = ()) -> Game:
        """Take back `undo` steps and add new ones, all or nothing. Gives the game as it then is."""
        with self.database.writing() as connection:
            _check_current(connection, game)
            return _append(connection, game, undo, steps)

    def hold(self, game: Game, faces: Sequence[int | None]) -> Game:
        """Keep the dice entered so far of the open roll."""
        with self.database.writing() as connection:
            _check_current(connection, game)
            connection.execute("UPDATE games SET held = ? WHERE id = ?", (json.encode(faces), game.id))
        return game.with_steps(game.steps, held=tuple(faces))

    def enlarge(self, game: Game, setup: Setup) -> Game:
        """The same set-up with more players on the bench, which changes nothing that has happened."""
        with self.database.writing() as connection:
            _check_current(connection, game)
            data = compression.pack(replace(game.header, setup=setup))
            query = "UPDATE games SET header = ?, crc = ?, hands = '' WHERE id = ?"
            connection.execute(query, (data, checksum(data), game.id))
            return self.load(game.id)

    def has(self, game_id: str) -> bool:
        with self.database.reading() as connection:
            return game_id.isprintable() and _exists(connection, game_id)

    def load(self, game_id: str, whole: bool = True) -> Game:
        """Unless it is wanted `whole`, it is not folded and may lack its cards, which is much quicker."""
        with self.database.reading() as connection:
            if not self.has(game_id):
                raise StorageError(f"There is no saved game {game_id[:40]!r}. `pressbox games` lists them.")
            query = "SELECT header, crc, held, entries, hands FROM games WHERE id = ?"
            data, crc, held, entries, digests = connection.execute(query, (game_id,)).fetchone()
            query = "SELECT number, entry, crc FROM log WHERE game = ? ORDER BY number"
            log = connection.execute(query, (game_id,)).fetchall()
            try:
                hands = [compression.shared_hand(connection, one) for one in str(digests).split() if whole]
                header = compression.with_shared(json.decode(_verified(data, crc), type=Header), hands)
                faces = json.decode(held or b"[]", type=tuple[int | None, ...])
                game = Game(game_id, header, _steps(log, entries), entries, faces)
                if whole:
                    game.moments()  # folding is what proves that the facts still make a game
            except (msgspec.MsgspecError, RulesError, LookupError, TypeError, ValueError) as error:
                text = f"Game {game_id} in {self.database.path} is damaged ({error})."
                raise StorageError(f"{text} It has been left as it is.") from error
        return game

    def summaries(
        self, limit: int = -1, offset: int = 0, unfinished: bool = False, quick: bool = True
    ) -> list[Summary]:
        """The game played last comes first. `quick` says whether to list those quick-played in leagues."""
        query = (
            "SELECT id, summary FROM games WHERE NOT deleted"
            f"{' AND NOT over' if unfinished else ''}{'' if quick else ' AND NOT quick'}"
            " ORDER BY touched DESC LIMIT ? OFFSET ?"
        )
        return [read_summary(*row) for row in self.database.rows(query, limit, offset)]

    def with_learned_cells(self, ruleset: str, club: Club) -> Club:
        """The club with the cells that were read off its printed cards in earlier games."""
        cards = dict(club.cards)
        query = "SELECT player, key, text FROM cells WHERE ruleset = ? AND team = ?"
        for player, key, text in self.database.rows(query, ruleset, club.team.id):
            card = cards.get(player, Card())
            if club.named and key not in card.cells:
                cards[player] = card.learn(key, text)
        return Club(club.team, cards, club.named)

    def learned_teams(self, ruleset: str) -> list[str]:
        """The ids of the teams that have learned cells."""
        query = "SELECT DISTINCT team FROM cells WHERE ruleset = ? AND team != ''"
        return [team for (team,) in self.database.rows(query, ruleset)]

    def set_learned_cells(self, ruleset: str, team: str, player: str, cells: Mapping[str, str]) -> None:
        """These take the place of every cell that was learned for the player."""
        self.set_learned_cards(ruleset, {(team, player): cells})

    def set_learned_cards(self, ruleset: str, cards: Mapping[tuple[str, str], Mapping[str, str]]) -> None:
        """As `set_learned_cells`, for several at once, by team and player."""
        with self.database.writing() as connection:
            for (team, player), cells in cards.items():
                card = (ruleset, team, player)
                connection.execute("DELETE FROM cells WHERE (ruleset, team, player) = (?, ?, ?)", card)
                for key, text in cells.items():
                    _set_cell(connection, (*card, key), text)

    def chart_cells(self, ruleset: str) -> dict[tuple[str, str, str], str]:
        """The cells that the owner has read out or edited, by chart, column and row."""
        rows = self.database.rows("SELECT key, text FROM cells WHERE ruleset = ? AND team = ''", ruleset)
        return {chart_place(key): text for key, text in rows}

    def set_chart_cell(self, ruleset: str, place: tuple[str, str, str], text: str | None) -> None:
        """None gives the cell back to the built-in chart."""
        with self.database.writing() as connection:
            _set_cell(connection, (ruleset, "", "", chart_key(*place)), text)

    def faces(self) -> dict[str, Counter[int]]:
        """How often each real die has shown each face."""
        counts: dict[str, Counter[int]] = defaultdict(Counter)
        for die, face, times in self.database.rows("SELECT die, face, times FROM faces WHERE times > 0"):
            counts[die][face] = times
        return dict(counts)

    def forget_faces(self, die: str) -> None:
        self.database.run("DELETE FROM faces WHERE die = ?", die)


def _exists(connection: sqlite3.Connection, game_id: str) -> bool:
    query = "SELECT 1 FROM games WHERE id = ? AND NOT deleted"
    return connection.execute(query, (game_id,)).fetchone() is not None


def _rename_if_deleted(connection: sqlite3.Connection, game_id: str) -> None:
    """Frees the id of a deleted game by giving that game another, so it can still be brought back."""
    if row := connection.execute("SELECT touched FROM games WHERE id = ?", (game_id,)).fetchone():
        for table, column in (("games", "id"), ("log", "game"), ("deletions", "game"), ("rain_outs", "game")):
            query = f"UPDATE {table} SET {column} = ? WHERE {column} = ?"
            connection.execute(query, (f"{game_id}-{row[0]}", game_id))


def _check_current(connection: sqlite3.Connection, game: Game) -> None:
    row = connection.execute("SELECT entries FROM games WHERE id = ? AND NOT deleted", (game.id,)).fetchone()
    if row is None:
        raise StorageError("This game has been deleted. Past games can bring it back.")
    if row[0] != game.entries:
        raise StorageError("Another copy of Pressbox has played on in this game. Resume it to catch up.")


def _append(connection: sqlite3.Connection, game: Game, undo: int, steps: Sequence[Step]) -> Game:
    kept = len(game.steps) - undo
    entries = [*(Undo() for _ in range(undo)), *steps]
    after = game.with_steps((*game.steps[:kept], *steps), len(entries))
    for number, entry in enumerate(entries, game.entries):
        data = compression.shrunk(json.encode(entry))
        connection.execute("INSERT INTO log VALUES (?, ?, ?, ?)", (game.id, number, data, checksum(data)))
    for step in reversed(game.steps[kept:]):
        _learn(connection, game.header, step, -1)
    for step in steps:
        _learn(connection, game.header, step, +1)
    state = after.state
    away, home = (team.nickname for team in game.setup.teams)
    ending = NO_GAME if is_no_game(after.facts) else "final"
    progress = ending if state.over else half_inning(state).lower()
    summary = Summary(
        game.id, game.setup.date, game.header.ruleset, (away, home), state.score, state.over, progress
    )
    connection.execute(
        f"UPDATE games SET held = NULL, touched = {NEXT_TOUCH}, entries = ?, over = ?, summary = ?"
        " WHERE id = ?",
        (after.entries, state.over, json.encode(summary), game.id),
    )
    connection.execute("UPDATE fixtures SET stale = 1 WHERE game = ? AND NOT stale", (game.id,))
    if undo and ending != NO_GAME:
        _return_to_fixture(connection, game.id)
    return after


def _return_to_fixture(connection: sqlite3.Connection, game_id: str) -> None:
    """A league's game whose rain-out is undone counts again, unless another has taken its place."""
    connection.execute(
        "UPDATE fixtures SET game = ?1, stale = 1 WHERE game IS NULL AND (league, number, away, home)"
        " IN (SELECT league, number, away, home FROM rain_outs WHERE game = ?1)",
        (game_id,),
    )
    connection.execute("DELETE FROM rain_outs WHERE game = ?", (game_id,))


def _learn(connection: sqlite3.Connection, header: Header, step: Step, sign: int) -> None:
    """Learn from a step, or with -1 unlearn: undoing a mis-tap must not leave it on the card."""
    answer = step.answer
    if isinstance(answer, Rolled):
        connection.executemany(
            "INSERT INTO faces VALUES (?1, ?2, max(?3, 0))"
            " ON CONFLICT DO UPDATE SET times = max(times + ?3, 0)",
            [(die, face, sign) for die, face in zip(step.dice, answer.faces, strict=False)],
        )
    for change in (Amendment(answer),) if isinstance(answer, Read) else step.amendments:
        read = change.read
        if header.named[read.side] or not read.player:
            team = header.setup.teams[read.side].id if read.player else ""
            cell = (header.ruleset, team, read.player, read.key)
            _set_cell(connection, cell, read.text if sign > 0 else change.was)


def _set_cell(connection: sqlite3.Connection, cell: tuple[str, str, str, str], text: str | None) -> None:
    connection.execute("DELETE FROM cells WHERE (ruleset, team, player, key) = (?, ?, ?, ?)", cell)
    if text is not None:
        connection.execute("INSERT INTO cells VALUES (?, ?, ?, ?, ?)", (*cell, text))


def _verified(data: bytes, crc: int) -> bytes:
    if checksum(data) != crc:
        raise ValueError("a checksum does not match")
    return compression.unpacked(data)


def _steps(log: list[tuple[int, bytes, int]], entries: int) -> tuple[Step, ...]:
    """The steps in a log that were not undone."""
    if len(log) != entries or any(number != expected for expected, (number, _, _) in enumerate(log)):
        raise ValueError("an entry is missing")
    steps: list[Step] = []
    for _, data, crc in log:
        entry = ENTRY.decode(_verified(data, crc))
        if isinstance(entry, Undo):
            steps.pop()
        else:
            steps.append(entry)
    return tuple(steps)


def read_summary(game_id: str, data: bytes) -> Summary:
    try:
        return replace(json.decode(data, type=Summary), id=str(game_id))
    except (msgspec.MsgspecError, TypeError, ValueError):
        return Summary(str(game_id), "", "", ("?", "?"), (0, 0), False, "damaged")
