"""Games from other packages: the docs' example, installed as it is printed, and some that are broken."""

import json
import os
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pressbox.api import resolve_play
from pressbox.cli.main import main
from pressbox_rules.games import BUILT_IN, plug_ins, ruleset_ids
from tests.app.table import PRESSBOX
from tests.ui.leagues_tour import tap
from tests.ui.test_layout import faults
from tests.ui.tour import answer_by_tap, roll

PAGE = Path(__file__).parents[2] / "docs/building/adding-a-game.md"


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    project, site = tmp_path_factory.mktemp("project"), tmp_path_factory.mktemp("site")
    for name, text in re.findall(r"`(\S+)`:\n\n```\w+\n(.*?)```", PAGE.read_text(), re.DOTALL):
        (project / name).parent.mkdir(exist_ok=True)
        (project / name).write_text(text)
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-compile"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", site, project], check=True)
    return site


def forget():
    sys.modules.pop("sandlot", None)
    plug_ins.cache_clear()


@pytest.fixture
def site(installed, tmp_path, monkeypatch):
    """A copy of the installed package, which a test may break or remove."""
    monkeypatch.syspath_prepend(shutil.copytree(installed, tmp_path / "site"))
    forget()
    yield tmp_path / "site"
    forget()


def change(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def uninstall(site):
    shutil.rmtree(site)
    forget()


def run(*words):
    return CliRunner().invoke(main, words)


def play_in_a_terminal(site, *words, typed=""):
    """In a process of its own, since the terminal game reads the real standard input."""
    path = os.pathsep.join([str(site), *sys.path])
    command = [PRESSBOX, "play", "--text", *words]
    return subprocess.run(
        command,
        input=typed,
        env=os.environ | {"PYTHONPATH": path},
        capture_output=True,
        text=True,
        check=True,
    )


def begin(robot):
    robot.tap(
        "New game", *["Innings"] * robot.canvas.is_small, "5", "Baseball Classics", "Sandlot", "Play ball"
    )


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_the_docs_game_is_played_by_taps(site, launch, size):
    robot, chance, found = launch(size), random.Random(1), set()
    begin(robot)
    roll(robot, 10)
    assert "Single" in robot.says
    while "Final" not in robot.says:
        for _ in answer_by_tap(robot, chance, calls=0.1):
            found.update(faults(robot))
    assert found == set()
    (game,) = map(json.loads, run("games", "--json").stdout.splitlines())
    assert (game["ruleset"], game["over"]) == ("sandlot", True)


def test_its_plays_can_be_looked_up(site):
    assert (
        resolve_play("sandlot", [7], bases="1--", rules=["steals"], calls=["steal"]).result == "stolen_base"
    )
    assert resolve_play("sandlot", [10]).why == ["Batting, slapper, row 10: Single (house)"]


def test_the_computer_plays_it_in_a_series_and_a_league(site):
    series = run(
        "sim",
        "--ruleset",
        "sandlot",
        "--away",
        "uptown nine",
        "--home",
        "downtown nine",
        "--games",
        "2",
        "--json",
    )
    assert len(series.stdout.splitlines()) == 2, series.output
    assert (
        run(
            "league", "new", "Lot", "--ruleset", "sandlot", "--games", "2", "uptown nine", "downtown nine"
        ).exit_code
        == 0
    )
    assert run("league", "quick-play", "Lot", "--all").exit_code == 0
    teams = [json.loads(line) for line in run("league", "standings", "Lot", "--json").stdout.splitlines()]
    assert sum(team["W"] for team in teams) == 2


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("sandlot/__init__.py", "from pathlib", "from nowhere", "No module named 'nowhere'"),
        ("sandlot/__init__.py", "D10 = ", "raise SystemExit\nD10 = ", "SystemExit"),
        ("sandlot/__init__.py", "RULESET = ", "RULESET = 3\nOTHER = ", "not a Ruleset"),
        ("sandlot/__init__.py", 'id="sandlot"', 'id="stickball"', "has the id 'stickball'"),
        ("sandlot/__init__.py", '"d10"', '"dee"', "not 'dee'"),
        ("sandlot/charts/batting.yaml", "  9: [Single, Single]\n", "", "no cell for slugger 9"),
        ("sandlot-1.0.dist-info/entry_points.txt", "sandlot =", "statis-pro =", "another game has that id"),
    ],
)
def test_a_broken_one_is_named_and_the_rest_still_play(site, launch, file, old, new, cause):
    change(site / file, old, new)
    assert ruleset_ids() == list(BUILT_IN)
    assert re.search(f"The added game .*sandlot.*{cause}", run("doctor").stdout)
    robot = launch()
    robot.tap("New game", "Baseball Classics")
    assert cause in robot.says and not list(faults(robot))
    robot.tap("Statis-Pro", "Play ball")
    assert "Top 1st" in robot.says


@pytest.mark.parametrize("size", [(800, 480), (480, 320)], ids=str)
def test_every_fault_can_be_read_in_full(site, launch, size):
    change(site / "sandlot/charts/batting.yaml", "Single", "Singel")
    change(
        site / "sandlot-1.0.dist-info/entry_points.txt", "sandlot =", "stickball = nowhere:RULESET\nsandlot ="
    )
    robot, said = launch(size), []
    robot.tap("New game", "Baseball Classics")
    while True:
        assert not list(faults(robot))
        said += robot.canvas.texts[-1].split()
        if "Next" not in robot.buttons:
            break
        robot.tap("Next")
    assert len(plug_ins().faults) == 2
    assert "".join(said) == "".join(" ".join(plug_ins().faults.values()).split())


def test_a_fault_in_its_rules_is_named_and_loses_nothing(site):
    change(site / "sandlot/__init__.py", "[plays.batter_out(Ball.FLY)]", "[1 / 0]")
    played = play_in_a_terminal(site, "--ruleset", "sandlot", typed="10\n1\n")
    assert "The added game sandlot has a fault: ZeroDivisionError" in played.stdout + played.stderr
    resumed = play_in_a_terminal(site, "--resume", "--json")
    assert json.loads(resumed.stdout.splitlines()[0])["bases"] == "1--"


def test_games_and_leagues_of_a_missing_one_open_for_reading(site, launch, tmp_path):
    run("league", "new", "Lot", "--ruleset", "sandlot", "--games", "2", "uptown nine", "downtown nine")
    run("league", "quick-play", "Lot", "--game", "1")
    robot = launch()
    begin(robot)
    roll(robot, 10)
    game = json.loads(run("games", "--json").stdout.splitlines()[0])["id"]
    readings = [("box", game), ("league", "standings", "Lot"), ("league", "news", "Lot"), ("league", "list")]
    before = [run(*words).output for words in readings]
    uninstall(site)

    assert [run(*words).output for words in readings] == before
    assert run("export", game, "--format", "html", "--out", str(tmp_path)).exit_code == 0
    assert run("league", "report", "Lot", "--format", "html", "--out", str(tmp_path)).exit_code == 0
    resumed = run("play", "--text", "--resume")
    assert resumed.exit_code == 2 and "no ruleset 'sandlot'" in resumed.output
    robot = launch()
    robot.tap("Resume")
    assert "no ruleset 'sandlot'" in robot.says
    robot = launch()
    robot.tap("Past games", "Uptown*", "Box score")
    assert "1B" in robot.says
    robot.tap("Back", "Step through", "Take over")
    assert "no ruleset 'sandlot'" in robot.says
    robot = launch()
    robot.tap("Leagues", "Lot")
    assert "Uptown" in robot.says and "ruleset" not in robot.says
    for screen in ("Schedule", "Leaders", "Players", "News", "More"):
        tap(robot, screen)
        assert "ruleset" not in robot.says and "Quick-play" not in robot.buttons
        robot.tap("Back")
    for ways in (["Play next"], ["Quick-play", "The next game"]):
        robot = launch()
        tap(robot, "Leagues", "Lot", *ways)
        assert "no ruleset 'sandlot'" in robot.says
    robot = launch()
    robot.tap("New game", "Play ball")
    assert "Top 1st" in robot.says
