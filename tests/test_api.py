"""The Python API, and the promises that the releases made."""

import doctest
import enum
import importlib
import inspect
import json
import re
import tarfile
import tomllib
from pathlib import Path

import click
import pytest
from click.testing import CliRunner

from pressbox.api import PressboxError, RulesError, Unanswered, open_games, resolve_play
from pressbox.cli.main import main
from pressbox.storage import Store
from pressbox_rules.baseball.scoring import box_score
from tests.app.table import sample_game, say

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs/building/python.md"
PUBLIC = {
    f"{module}:{name}"
    for module, names in re.findall(r"^\| `(pressbox[\w.]+)` \| (.*) \|$", PAGE.read_text(), re.MULTILINE)
    for name in re.findall(r"`(\w+)`", names)
}


def named(path):
    module, name = path.split(":")
    return getattr(importlib.import_module(module), name)


def test_the_pages_examples_give_what_it_shows(monkeypatch):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(PAGE), module_relative=False)
    assert tried and not failed


def test_every_public_name_is_there():
    assert len(PUBLIC) > 80
    assert all(named(path) is not None for path in PUBLIC)


def test_a_saved_game_opens_for_scoring():
    with Store.open() as store:
        session = sample_game(store)
        say(session, "walk")
    (game,) = open_games(session.game.id)
    assert sum(line.intentional_walks for line in box_score(game.setup, game.facts).away.batting) == 1


def test_what_cannot_be_opened_is_named(tmp_path):
    with pytest.raises(PressboxError, match="no file named 'nowhere'"):
        open_games("nowhere")
    (tmp_path / "notes.EVN").write_text("hello\n")
    with pytest.raises(PressboxError, match=r"notes\.EVN, line 1"):
        open_games(tmp_path / "notes.EVN")


def test_a_play_says_what_it_still_needs_or_refuses():
    with pytest.raises(Unanswered) as caught:
        resolve_play("championship-baseball")
    assert caught.value.question.kinds == ("d6", "d6")
    with pytest.raises(RulesError, match="1 to 6, not 7"):
        resolve_play("championship-baseball", [1, 7])
    assert resolve_play("statis-pro", bases="123", calls=["walk"]).runs == 1


def test_the_import_contract_lists_every_package():
    layers = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]
    listed = {name.strip() for line in layers["layers"] for name in line.split("|")}
    for top in (ROOT / "companion/pressbox", ROOT / "rulesets/pressbox_rules"):
        inside = [one for one in top.glob("[!_]*") if one.suffix == ".py" or (one / "__init__.py").exists()]
        assert {f"{top.name}.{one.stem}" for one in inside} <= listed


def test_every_flag_and_name_that_a_release_offered_is_still_there(shared):
    offers = [json.loads(path.read_text()) for path in shared.glob("released/*/offered.json")]
    assert offers
    for path, parts in (item for offer in offers for item in offer.items()):
        if ":" not in path:
            command = main
            for word in path.split()[1:]:
                command = command.get_command(click.Context(command), word)
            assert set(parts) <= {flag for one in command.params for flag in one.opts + one.secondary_opts}
            continue
        assert path in PUBLIC
        if parts and not isinstance(named(path), enum.EnumType):
            assert list(inspect.signature(named(path)).parameters)[: len(parts)] == parts, path


def has(found, wanted):
    """Later releases may add keys."""
    if isinstance(wanted, dict):
        return all(key in found and has(found[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        return len(found) == len(wanted) and all(map(has, found, wanted))
    return found == wanted


@pytest.mark.parametrize("stored_as", ["data folder", "backup"])
def test_what_a_release_stored_prints_what_it_printed(shared, home, stored_as):
    release = shared / "released/7b9777e"
    if stored_as == "backup":
        assert CliRunner().invoke(main, ["restore", str(release / "backup.pressbox")]).exit_code == 0
    else:
        with tarfile.open(release / "home.tar.gz") as archive:
            archive.extractall(home.parent, filter="data")
    for case in map(json.loads, (release / "commands.jsonl").read_text().splitlines()):
        printed = CliRunner().invoke(main, case["run"]).stdout
        assert has([json.loads(line) for line in printed.splitlines()], case["gives"]), case["run"]
