"""The sixth game of the docs, as it is printed there."""

import re
import runpy
from pathlib import Path

from pressbox.teams.find import printed_club
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Side
from tests.rules.harness import Game

ROOT = Path(__file__).parents[2]


def test_the_docs_sixth_game_plays(tmp_path):
    page = (ROOT / "docs/adding-a-game.md").read_text()
    for name, text in re.findall(r"`(sandlot/\S+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    ruleset = runpy.run_path(str(tmp_path / "sandlot/__init__.py"))["RULESET"]
    game = Game(ruleset, "1--", rules=["steals"], clubs=[*map(printed_club, Side)])
    assert game.play("steal", "4").result == "stolen_base"
    assert game.play("6", "slugger").why == ["Batting, slugger, row 6: Home run (rulebook)"]
    assert box_score(game.setup, game.play_out(1).history).proves
