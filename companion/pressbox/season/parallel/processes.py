"""Worker processes. They only compute, so one can be killed at any moment and nothing is lost."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from multiprocessing.reduction import ForkingPickler
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from pressbox.errors import PressboxError
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.ruleset import Ruleset

MOST_USEFUL = 16  # a day has no more games than this
GAMES_A_WORKER = 100  # fewer would be over before it had started
SELDOM = 50_000  # new objects between collections of garbage, of which games leave little

ForkingPickler.register(Ruleset, lambda ruleset: (find_ruleset, (ruleset.id,)))


def jobs_for(games: int) -> int:
    """One for each core that this process may use, if there are games enough."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_USEFUL, 1 + games // GAMES_A_WORKER)


class Worker:
    """Says when it has started, and then gives back a result for each task that it is sent."""

    def __init__(self, modules_of: tuple[object, ...], fork: bool) -> None:
        context = multiprocessing.get_context("fork") if fork else multiprocessing.get_context("spawn")
        self.pipe, its_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(its_end, modules_of), daemon=True)
        with its_end, _deaf_to_ctrl_c():
            self.process.start()
        self.started = False
        self._work: object = None
        self.owes: deque[int] = deque()  # the numbers of the tasks that it has been sent

    def send(self, work: Callable[[Any], object], task: object) -> None:
        self.pipe.send((None if work is self._work else work, task))
        self._work = work

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


@contextmanager
def hired(jobs: int, *modules_of: object, may_fork: bool = False) -> Iterator[list[Worker]]:
    """This process is one of the `jobs`. The others start by importing the modules of the things given.

    A fork starts sooner, but copies open saves and whatever locks other threads hold, so it needs neither.
    """
    fork = may_fork and _has_one_thread()
    workers: list[Worker] = []
    usual = gc.get_threshold()
    gc.set_threshold(SELDOM)
    try:
        with suppress(OSError):  # where no more processes can be had, the games take longer
            while len(workers) < jobs - 1:
                workers.append(Worker(modules_of, fork))
        yield list(workers)
    finally:
        gc.set_threshold(*usual)
        for worker in workers:
            worker.stop()


def _has_one_thread() -> bool:
    """Only Linux tells of the threads that libraries start, and elsewhere a fork is never safe."""
    return sys.platform == "linux" and len(list(Path("/proc/self/task").glob("*"))) == 1


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started meanwhile stays so. Ctrl-C goes to them all, and is only for the parent."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)


def _serve(pipe: Connection, _imported: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(SELDOM)
    inbox: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, inbox), daemon=True).start()
    threading.Thread(target=_end_with_the_parent, daemon=True).start()
    # The parent plays what a worker leaves undone, so it meets the same fault and reports it.
    with suppress(OSError, PressboxError, RulesError):
        pipe.send(None)
        work: Any = None
        while True:
            new_work, task = ForkingPickler.loads(inbox.get())
            work = new_work or work
            pipe.send(work(task))


def _listen(pipe: Connection, inbox: SimpleQueue[bytes]) -> None:
    """Keeps the pipe empty, so that the two processes are never both held up in sending."""
    with suppress(EOFError, OSError):
        while True:
            inbox.put(pipe.recv_bytes())


def _end_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
