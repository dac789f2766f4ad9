"""Real mishaps, met in the terminal and on the screen. Each must be named, and must destroy nothing.

    python -m benchmarks.mishaps [full_disk] [read_only] [damage] [second_copy] [second_window]

The disk is a small tmpfs in a mount namespace of its own, so this needs `unshare` but not root.
"""

import io
import os
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from pathlib import Path
from unittest import mock

from pressbox.cli.launch import only_copy
from pressbox.cli.main import main as pressbox_command
from pressbox.files.data_folder import data_folder
from pressbox.game.session import Session
from pressbox.storage import Step, Store
from pressbox.storage.settings import Settings, save_settings
from pressbox.storage.store import FILE_NAME
from tests.app.table import PRESSBOX, any_answer, sample_game, say

IN_NAMESPACE = ("unshare", "--user", "--map-root-user", "--mount")
PAGE, FLIPS = 4096, 40
Finding = tuple[str, bool, str]  # what was tried, whether all was well, and what was said


class Terminal:
    """Each method gives all that was said. The game's next answer is always an intentional walk."""

    name = "terminal"

    def _run(self, *options: str, meanwhile: Callable[[], object] = lambda: None) -> str:
        def keys() -> Iterator[str | None]:
            meanwhile()
            yield from ("walk", None)

        typed, said = keys(), io.StringIO()
        lines = mock.Mock(get=lambda timeout: next(typed))
        with (
            mock.patch("pressbox.cli.text_game.typed_lines", lambda: lines),
            redirect_stdout(said),
            redirect_stderr(said),
        ):
            pressbox_command(["play", "--text", *options], standalone_mode=False)
        return said.getvalue()

    def new_game(self) -> str:
        return self._run()

    def play_on(self, meanwhile: Callable[[], object] = lambda: None) -> str:
        return self._run("--resume", meanwhile=meanwhile)


class Touch:
    name = "screen"

    def _run(self, *steps: str | Callable[[], object]) -> str:
        """It stops at the first button that is not there, as a message has taken its place."""
        from pressbox.ui.robot import Robot

        robot = Robot()
        try:
            with suppress(LookupError):
                for step in steps:
                    robot.tap(step) if isinstance(step, str) else step()
            assert "has a fault" not in robot.says, robot.says
            return robot.says
        finally:
            robot.close()

    def new_game(self) -> str:
        return self._run("New game", "Play ball", "Walk*")

    def play_on(self, meanwhile: Callable[[], object] = lambda: None) -> str:
        return self._run("Resume", meanwhile, "Walk*")

    def change_a_setting(self) -> str:
        return self._run("Settings", "Sound")


Front = Terminal | Touch


def fill_home() -> None:
    """Settings, a finished game and one in its second inning."""
    save_settings(Settings(innings=7))
    with Store.open() as store:
        sample_game(store, innings=5).quick_play(whole_game=True)
        session, chance = sample_game(store), random.Random(1)
        while session.state.inning < 2:
            session.answer(any_answer(session.question, chance))


def files() -> dict[str, bytes]:
    found = {path.name: path.read_bytes() for path in data_folder().iterdir() if path.is_file()}
    return {name: data for name, data in found.items() if data}


def steps() -> tuple[Step, ...]:
    """Of the game played last."""
    with Store.open() as store:
        return store.load(store.summaries(1)[0].id).steps


def refused(what: str, attempt: Callable[[], str], cause: str) -> Finding:
    """The cause is named, no play is shown, and every file is byte for byte as it was."""
    before, said = files(), attempt()
    named = [line for line in said.splitlines() if re.search(cause, line)]
    unharmed = files() == before and not re.search("walked|walks", said)
    return what, bool(named) and unharmed, named[0] if named and unharmed else " ".join(said.split())[-300:]


def plays_on(front: Front) -> Finding:
    before, said = steps(), front.play_on()
    well = steps()[:-1] == before and bool(re.search("walked|walks", said))
    return "then plays on", well, "" if well else said


@contextmanager
def small_disk() -> Iterator[Path]:
    """With the data folder on it."""
    with tempfile.TemporaryDirectory() as disk:
        subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
        try:
            with mock.patch.dict(os.environ, PRESSBOX_HOME=f"{disk}/home"):
                data_folder().mkdir()
                yield Path(disk)
        finally:
            subprocess.run(["umount", "--lazy", disk], check=True)


def every_write(front: Front, cause: str) -> Iterator[Finding]:
    yield refused("an answer", front.play_on, cause)
    yield refused("a new game", front.new_game, cause)
    if isinstance(front, Touch):
        yield refused("a setting", front.change_a_setting, "settings were not saved.*(No space|Read-only)")


def full_disk(front: Front) -> Iterator[Finding]:
    with small_disk() as disk:
        filler = disk / "filler"

        def fill(pages_left: int = 0) -> None:
            with suppress(OSError):
                filler.write_bytes(bytes(2_000_000))
            os.truncate(filler, filler.stat().st_size - pages_left * PAGE)

        fill()
        yield refused("the first launch", front.new_game, "disk is full")
        filler.unlink()
        fill_home()
        yield refused(
            "filling during the game", lambda: filled_meanwhile(front, fill, filler), "disk is full"
        )
        fill(pages_left=2)
        yield refused("room for half the write", front.play_on, "disk is full")
        fill()
        yield from every_write(front, "disk is full")
        filler.unlink()
        yield plays_on(front)


def filled_meanwhile(front: Front, fill: Callable[[], None], filler: Path) -> str:
    said = front.play_on(meanwhile=fill)
    filler.unlink()
    return said


def read_only(front: Front) -> Iterator[Finding]:
    with small_disk() as disk:

        def remount(how: str) -> None:
            subprocess.run(["mount", "-o", f"remount,bind,{how}", disk], check=True)

        remount("ro")
        yield refused("the first launch", front.new_game, "read-only")
        remount("rw")
        fill_home()
        remount("ro")
        yield from every_write(front, "read-only")
        remount("rw")
        yield plays_on(front)


def damage(front: Front, flips: int = FLIPS, every: int = 1) -> Iterator[Finding]:
    """Damage that the open game does not touch need not be noticed, but then that game must be whole."""
    fill_home()
    path, chance, sound = data_folder() / FILE_NAME, random.Random(1), steps()
    whole = path.read_bytes()
    for what, data in {
        "not a database": b"A shopping list\n" * 900,
        "cut in half": whole[: len(whole) // 2],
        "cut to 100 bytes": whole[:100],
        "its first page zeroed": bytes(PAGE) + whole[PAGE:],
    }.items():
        path.write_bytes(data)
        yield refused(what, front.play_on, "is damaged")
    used = [at for at, byte in enumerate(whole) if byte]
    spoilt = {
        "each page zeroed": [(at, bytes(PAGE)) for at in range(PAGE, len(whole), PAGE * every)],
        "a bit flipped": [(at, bytes([whole[at] ^ 1 << at % 8])) for at in chance.sample(used, flips)],
    }
    for what, changes in spoilt.items():
        named, failures = 0, []
        for at, new in changes:
            path.write_bytes(whole[:at] + new + whole[at + len(new) :])
            _, noticed, said = refused(what, front.play_on, "is damaged")
            named += noticed
            if not noticed and not (re.search("walked|walks", said) and steps()[:-1] == sound):
                failures.append(f"At byte {at}: {said}")
        summary = f"{named} of {len(changes)} named; in the rest the game went on whole."
        yield what, not failures, "\n".join(failures) or summary


def second_copy(front: Front) -> Iterator[Finding]:
    fill_home()
    before = steps()

    def other_copy_plays() -> None:
        typed = {"input": b"walk\n", "capture_output": True, "timeout": 120}
        subprocess.run([PRESSBOX, "play", "--text", "--resume"], check=True, **typed)

    said = front.play_on(meanwhile=other_copy_plays)
    named = [line for line in said.splitlines() if "Another copy of Pressbox" in line]
    yield "has played on in this game", bool(named) and steps()[:-1] == before, (named or [said])[0]
    with Store.open() as other:

        def other_copy_writes() -> None:
            other.database.connection.execute("BEGIN IMMEDIATE")

        yield refused("is stuck in a write", lambda: front.play_on(other_copy_writes), "Another program")
        other.database.connection.rollback()
        say(Session(other, other.load(other.summaries(1)[0].id)), "walk")
    yield plays_on(front)


def second_window(front: Front) -> Iterator[Finding]:
    def launch() -> str:
        environment = os.environ | {"SDL_VIDEODRIVER": "offscreen"}
        return subprocess.run([PRESSBOX], env=environment, capture_output=True, text=True, timeout=120).stderr

    if isinstance(front, Touch):
        fill_home()
        with only_copy():
            yield refused("is opened", launch, "already open")


MISHAPS = {one.__name__: one for one in (full_disk, read_only, damage, second_copy, second_window)}


def main(names: list[str]) -> bool:
    failures = 0
    for name in names or MISHAPS:
        for front in (Terminal(), Touch()):
            with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, PRESSBOX_HOME=home):
                for what, well, said in MISHAPS[name](front):
                    failures += not well
                    print(f"{'ok' if well else 'FAILED'}  {name}, {front.name}, {what}: {said}", flush=True)
    return not failures


if __name__ == "__main__":
    if sys.argv[1:2] != ["--inside"]:
        os.execvp(
            "unshare", [*IN_NAMESPACE, sys.executable, "-m", "benchmarks.mishaps", "--inside", *sys.argv[1:]]
        )
    sys.exit(not main(sys.argv[2:]))
