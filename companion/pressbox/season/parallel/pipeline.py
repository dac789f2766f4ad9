"""Sharing a schedule out among processes. A game waits only for its own teams' earlier games."""

from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import islice
from multiprocessing.connection import wait
from typing import Generic, TypeVar

from pressbox.season.parallel.processes import Worker

Game = TypeVar("Game")
Task = TypeVar("Task")
Result = TypeVar("Result")

AHEAD = 64  # how far down the schedule it looks for games that can begin
IN_HAND = 3  # games sent to a worker, so that it has some left when this process next looks
PATIENCE = 0.5  # seconds, after which a game that a worker still owes is played here
UNWANTED = -1  # in place of the number of a game that is left over from an earlier schedule


@dataclass
class Pipeline(Generic[Game, Task, Result]):
    """`prepare` makes a game's task here, and `work` does it in any process.

    A game is prepared only once the caller has dealt with every earlier game that has one of its `teams`.
    So if a result follows from its task alone, the results are the same for any number of workers.
    """

    workers: list[Worker]
    teams: Callable[[Game], Collection[Hashable]]
    prepare: Callable[[Game], Task]
    work: Callable[[Task], Result]
    # The rest are by a game's number in the schedule.
    _games: dict[int, Game] = field(default_factory=dict)
    _turns: dict[Hashable, deque[int]] = field(default_factory=dict)  # each team's games, in order
    _tasks: dict[int, Task] = field(default_factory=dict)  # prepared, and not yet done
    _ready: list[int] = field(default_factory=list)  # a heap of those that no one has taken
    _results: dict[int, Result] = field(default_factory=dict)

    def run(self, schedule: Iterable[Game]) -> Iterator[tuple[Game, Result]]:
        """Each game with its result, in the schedule's order."""
        for worker in self.workers:
            worker.owes = deque(UNWANTED for _ in worker.owes)
        coming, first = enumerate(schedule), 0
        while True:
            for number, game in islice(coming, AHEAD - len(self._games)):
                self._enter(number, game)
            if not self._games:
                return
            self._exchange()
            while first not in self._results:
                self._play_or_wait(first)
                self._exchange()
            yield self._games[first], self._results.pop(first)
            self._leave(first)
            first += 1

    def _enter(self, number: int, game: Game) -> None:
        self._games[number] = game
        for team in self.teams(game):
            self._turns.setdefault(team, deque()).append(number)
        self._prepare_if_free(number)

    def _leave(self, number: int) -> None:
        turns = [self._turns[team] for team in self.teams(self._games.pop(number))]
        for turn in turns:
            turn.popleft()
        for following in sorted({turn[0] for turn in turns if turn}):
            self._prepare_if_free(following)

    def _prepare_if_free(self, number: int) -> None:
        game = self._games[number]
        if all(self._turns[team][0] == number for team in self.teams(game)):
            self._tasks[number] = self.prepare(game)
            heappush(self._ready, number)

    def _play_or_wait(self, first: int) -> None:
        if self._ready:
            number = heappop(self._ready)
        elif wait([worker.pipe for worker in self.workers if worker.owes], PATIENCE):
            return
        else:
            number = first
        self._results[number] = self.work(self._tasks.pop(number))

    def _exchange(self) -> None:
        """Takes in what the workers have done and gives them more. The games of one that has died go back."""
        for worker in sorted(self.workers, key=lambda one: len(one.owes)):
            try:
                self._collect(worker)
                self._supply(worker)
            except (EOFError, OSError):
                self.workers.remove(worker)
                for number in self._tasks.keys() & worker.owes:
                    heappush(self._ready, number)

    def _collect(self, worker: Worker) -> None:
        while (worker.owes or not worker.started) and worker.pipe.poll():
            result = worker.pipe.recv()
            if not worker.started:
                worker.started = True
            elif (number := worker.owes.popleft()) in self._tasks:
                del self._tasks[number]
                self._results[number] = result

    def _supply(self, worker: Worker) -> None:
        """The last game that is ready is kept for this process, unless the worker would be idle."""
        if not worker.started or len(self._tasks) == 1:  # a game that all the rest wait for is quicker here
            return
        while len(worker.owes) < IN_HAND and len(self._ready) > (1 if worker.owes else 0):
            worker.owes.append(heappop(self._ready))
            worker.send(self.work, self._tasks[worker.owes[-1]])


def in_parallel(workers: list[Worker], work: Callable[[Task], Result], tasks: Iterable[Task]) -> list[Result]:
    """For tasks that do not depend on each other."""
    pipeline = Pipeline[Task, Task, Result](workers, lambda _: (), lambda task: task, work)
    return [result for _, result in pipeline.run(tasks)]
