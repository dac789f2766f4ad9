"""Kills `pressbox play --text --json` at random moments, and checks that no play it showed is lost.

    python benchmarks/kills.py [--kills 1000] [--save-late]

Each life is the real command, forked from this process to spare the imports. It resumes the game, takes up
to eight lines and gets SIGKILL: as it starts, at a random time after a line, or as soon as SQLite's journal
shows a write. With --save-late each answer is committed only at the next, and the check must fail.
"""

import argparse
import json
import os
import random
import select
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path
from typing import Any

import pressbox.cli.play  # noqa: F401 (loaded once, for every life)
from pressbox.cli.events import state_record
from pressbox.cli.main import main as pressbox_command
from pressbox.storage import Store
from pressbox.storage.store import FILE_NAME
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Play
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.asks import Die

REAL_TEAMS = ("--away", "1975-CIN", "--home", "1975-BOS", "--level", "advanced")
MOST_LINES, PATIENCE, CHUNK = 8, 120, 65_536
Event = dict[str, Any]


def save_late() -> None:
    record = Store.record

    def late(store: Store, *arguments: Any) -> Any:
        store.database.connection.commit()
        store.database.connection.execute("BEGIN IMMEDIATE")
        return record(store, *arguments)

    Store.record = late


class Life:
    """One run of the command."""

    def __init__(self, options: list[str], faulty: bool) -> None:
        (its_input, self._keys), (self._screen, its_output) = os.pipe(), os.pipe()
        sys.stdout.flush()
        self._pid, self._unread = os.fork(), b""
        if not self._pid:
            try:
                os.close(self._keys)
                for standard, pipe in enumerate((its_input, its_output, its_output)):
                    os.dup2(pipe, standard)
                sys.stdin, sys.stdout, sys.stderr = os.fdopen(0), os.fdopen(1, "w"), os.fdopen(2, "w")
                if faulty:
                    save_late()
                pressbox_command(["play", "--text", "--json", *options])
            except Exception:
                traceback.print_exc()
            finally:
                sys.stderr.flush()
                os._exit(0)
        os.close(its_input)
        os.close(its_output)

    def type(self, line: str) -> None:
        os.write(self._keys, f"{line}\n".encode())

    def has_printed(self, wait: float = 0) -> bool:
        return bool(select.select([self._screen], [], [], wait)[0])

    def events(self, killed: bool = False) -> list[Event]:
        """Up to its next question or the final score, or all that it printed before it was killed."""
        events, words = [], []
        while killed or not events or events[-1]["event"] not in ("ask", "final"):
            if b"\n" in self._unread:
                line, self._unread = self._unread.split(b"\n", 1)
                if line.startswith(b"{"):
                    events.append(json.loads(line))
                else:
                    words.append(line.decode())
            elif self.has_printed(PATIENCE) and (more := os.read(self._screen, CHUNK)):
                self._unread += more
            elif killed:
                break
            else:
                raise SystemExit("\n".join(["The game stopped by itself.", *words]))
        return events

    def kill(self) -> list[Event]:
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)
        events = self.events(killed=True)
        os.close(self._keys)
        os.close(self._screen)
        return events


class Series:
    """Game after game of one kind in one data folder. `shown` has every play on show, by its number."""

    def __init__(self, home: Path, options: list[str], chance: random.Random, faulty: bool) -> None:
        self.home, self.options, self.chance, self.faulty = home, options, chance, faulty
        self.game, self.tally = "", Counter[str]()
        self.shown: dict[int, Event] = {}
        self.left_over: int | None = None  # the journal of the kill before
        self.pace = self.start_up = 0.02  # how long the latest answer and start took

    @property
    def journal(self) -> int | None:
        """When SQLite's journal was last written, if it holds an unfinished write."""
        path = self.home / f"{FILE_NAME}-journal"
        return status.st_mtime_ns if path.exists() and (status := path.stat()).st_size else None

    @property
    def writing(self) -> bool:
        return self.journal not in (None, self.left_over)

    def see(self, events: list[Event]) -> Event:
        for event in events:
            if event["event"] == "play":
                self.shown[event["plays"]] = event
                self.tally["plays shown"] += 1
        return events[-1] if events else {}

    def check(self, opening: list[Event]) -> None:
        """The resumed game holds every play that was shown, word for word, and says that it does."""
        with Store.open(self.home) as store:
            self.game = self.game or store.summaries(1)[0].id
            game = store.load(self.game)
            sound = store.database.connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        saved = {
            one.after.plays: {"text": narration.describe(one.before, one.fact)} | state_record(one.after)
            for one in game.moments()
            if isinstance(one.fact, Play)
        }
        resumed_at = max(event.get("plays", 0) for event in opening)
        for number, play in list(self.shown.items()):
            kept = number <= resumed_at and json.loads(json.dumps(saved[number])).items() <= play.items()
            if not kept:
                self.tally["LOST"] += 1
                del self.shown[number]
        self.tally["DAMAGED"] += not sound

    def line_for(self, ask: Event) -> str:
        if ask["ask"] == "roll":
            return " ".join(str(self.chance.choice(Die(kind).faces)) for kind in ask["dice"])
        return str(self.chance.randint(1, len(ask["options"])))

    def resume(self) -> tuple[Life, Event]:
        os.environ["PRESSBOX_HOME"], started = str(self.home), time.monotonic()
        life = Life(["--game", self.game] if self.game else self.options, self.faulty)
        opening = life.events()
        self.start_up = time.monotonic() - started
        self.see(opening)
        self.check(opening)
        return life, opening[-1]

    def live_and_die(self) -> None:
        moment = self.chance.choices(("starting", "answering", "writing"), (1, 5, 4))[0]
        if moment == "starting" and self.game:
            life = Life(["--game", self.game], self.faulty)
            time.sleep(self.chance.uniform(0, self.start_up))
        else:
            life, ask = self.resume()
            if ask["event"] == "final":
                life.kill()
                self.game, self.shown = "", {}
                self.tally["games finished"] += 1
                return self.live_and_die()
            self.play(life, ask, aimed=moment == "writing")
        self.see(life.kill())
        self.tally["kills"] += 1
        self.tally["in the middle of a write"] += self.writing
        self.left_over = self.journal
        return None

    def play(self, life: Life, ask: Event, aimed: bool) -> None:
        """Returns at the moment to kill."""
        before = None  # what was on show before the last answer, if that may be undone
        for left in reversed(range(self.chance.randint(1, MOST_LINES))):
            if before is not None and self.chance.random() < 0.1:
                line, self.shown, before = "undo", before, None
            else:
                line, before = self.line_for(ask), dict(self.shown)
            started = time.monotonic()
            life.type(line)
            if not left:
                break
            events = life.events()
            ask, self.pace = self.see(events), time.monotonic() - started
            if any(event["event"] == "rejected" for event in events):
                before = None
            if ask["event"] == "final":
                return
        while aimed and not self.writing and not life.has_printed(0.0002):
            pass
        time.sleep(self.chance.uniform(0, 0.001 if aimed else 1.5 * self.pace))


def kill(kills: int, seed: int = 1, faulty: bool = False, rulesets: list[str] | None = None) -> Counter[str]:
    """Shared between the rulesets: the sample teams at basic level, and real ones against the computer."""
    kinds = [
        ["--ruleset", ruleset, *more]
        for ruleset in rulesets or ruleset_ids()
        for more in ((), (*REAL_TEAMS, "--computer", "home"))
    ]
    total, chance = Counter[str](), random.Random(seed)
    for number, options in enumerate(kinds):
        rules = find_ruleset(options[1])
        _ = rules.charts, rules.scout
        with tempfile.TemporaryDirectory() as home:
            series = Series(Path(home), options, chance, faulty)
            for _ in range(number, kills, len(kinds)):
                series.live_and_die()
            series.resume()[0].kill()
        print(f"{rules.id} v the computer" if "--computer" in options else rules.id, dict(+series.tally))
        total.update(series.tally)
    return total


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--ruleset", action="append")
    parser.add_argument("--save-late", action="store_true")
    arguments = parser.parse_args()
    result = kill(arguments.kills, arguments.seed, arguments.save_late, arguments.ruleset)
    print(dict(+result), f"{result['LOST']} shown plays lost, {result['DAMAGED']} files damaged", sep="\n")
    sys.exit(bool(result["LOST"] or result["DAMAGED"]))
