"""A replay on several cores: the same games as on one, whatever becomes of the workers."""

import os
import signal
import subprocess
import sys
from functools import partial
from itertools import permutations

import pytest

from pressbox.season.parallel.pipeline import Pipeline
from pressbox.season.parallel.processes import jobs_for
from pressbox.season.sim.games import Contender, Meeting, Replay
from pressbox.season.sim.outputs import output
from pressbox.teams import find
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset
from tests.manager.workers import FOUR_TEAMS, MINUTE, started


def with_its_process(game):
    return os.getpid(), output(game, as_json=True, as_events=True)


@pytest.mark.parametrize("game", ["baseball-classics", "statis-pro", "strat-o-matic"])
def test_two_processes_play_the_same_games_as_one(game):
    ruleset, runs = find_ruleset(game), []
    clubs = {team: find.real_club(ruleset, team) for team in FOUR_TEAMS}
    days = enumerate(list(permutations(FOUR_TEAMS))[::2], 1)
    schedule = [Meeting(teams[at : at + 2], f"1975-05-{day:02}") for day, teams in days for at in (0, 2)]
    for jobs in (1, 2):
        replay = Replay(1975, {team: Contender(ruleset, club) for team, club in clubs.items()}, schedule)
        simulator = Simulator(ruleset, ruleset.level("advanced"), 3)
        with started(jobs, ruleset) as workers:
            processes, games = zip(*replay.results(simulator, with_its_process, workers), strict=True)
        assert len(set(processes)) == jobs
        runs.append(games)
    assert runs[0] == runs[1] and len(runs[0]) == 24


def test_a_game_is_prepared_only_after_its_teams_earlier_games_and_others_go_ahead():
    schedule, dealt_with, prepared = ["ab", "ba", "cd", "ac", "ef"], [], {}

    def prepare(game):
        prepared[game] = list(dealt_with)
        return game

    for game, result in Pipeline([], list, prepare, str.upper).run(schedule):
        assert result == game.upper()
        dealt_with.append(game)
    assert dealt_with == schedule
    assert prepared == {"ab": [], "cd": [], "ef": [], "ba": ["ab"], "ac": ["ab", "ba", "cd"]}


def square_unless_a_worker(parent, mishap, number):
    if os.getpid() != parent and number > 5:
        os.kill(os.getpid(), mishap)
    return number**2


@pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")
@pytest.mark.parametrize("mishap", ["SIGKILL", "SIGSTOP"])
def test_the_games_of_a_worker_that_dies_or_hangs_are_played_all_the_same(mishap):
    work = partial(square_unless_a_worker, os.getpid(), getattr(signal, mishap))
    with started(2) as workers:
        (worker,) = workers
        results = Pipeline(workers, lambda number: [number % 3], int, work).run(range(100))
        assert [result for _, result in results] == [number**2 for number in range(100)]
        assert worker.owes
    assert not worker.process.is_alive()


def refuse(number):
    raise RulesError("No one can pitch.")


def test_a_fault_in_a_worker_is_raised_in_the_parent_and_not_printed(capfd):
    with pytest.raises(RulesError, match="No one can pitch"), started(2) as workers:
        list(Pipeline(workers, lambda _: (), int, refuse).run(range(2)))
    assert not capfd.readouterr().err


def test_a_few_games_start_no_worker():
    assert jobs_for(15) == 1 <= jobs_for(2430) <= os.cpu_count()


@pytest.mark.skipif(os.name != "posix", reason="it sends POSIX signals")
@pytest.mark.parametrize("stop", ["ctrl-c", "closed pipe", "kill"])
def test_no_process_outlives_a_stopped_sim(stop):
    program = [sys.executable, "-c", "from pressbox.cli.main import main; main()"]
    arguments = ["sim", "--ruleset", "statis-pro", "--games", "100000", "--jobs", "2", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*program, *arguments], start_new_session=True, **pipes) as sim:
        assert sim.stdout.readline().startswith(b"{")
        if stop == "ctrl-c":
            os.killpg(sim.pid, signal.SIGINT)
        elif stop == "kill":
            sim.kill()
        else:
            sim.stdout.close()
        _, errors = sim.communicate(timeout=MINUTE)  # every process holds this pipe open until it ends
    assert sim.returncode and b"Traceback" not in errors
