"""Made-up card files, and ways to read them."""

import json
from pathlib import Path

from click.testing import CliRunner

from pressbox.cli.main import main
from pressbox.teams.cards.reader import read_cards
from pressbox_rules.formats.rosters import carded
from pressbox_rules.games import find_ruleset

SAMPLES = Path(__file__).parents[1] / "samples"
TYPED = (SAMPLES / "typed-cards.txt").read_text()
STATIS, STRAT, CLASSICS = map(find_ruleset, ("statis-pro", "strat-o-matic", "baseball-classics"))
BATTERS = """\
Name,Field,OBR,SP,HITRUN,SAC,1BF,1B7,2B8,HR,K,W,HPB,OUT,CHT,BD-2B,BD-HR
José O'Neil,SS-120 CD3 E4 2B +1,A,B,1,DD,11-12,13-24,25-26,27,28-44,45-52,53,54-88,LP 12/88,11-17,18-23
Ada Two,C E2 TB,D,E,0,AA,,11-23,,,24-51,52,,53-88,RN --/--,11-32,
"""
PITCHERS = """\
Pitcher,Throws,PB,SR,RR,1BF,1B8,BK,K,W,PB,WP,OUT
Jo Ten,Left,2-9,14,4,11,12-23,24,25-44,45-51,52,53,54-88
"""


def saved(folder, content, name="cards.csv"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def cards_in(path, ruleset=STATIS):
    return [pair for club in read_cards([path], ruleset)[0] for pair in carded(club)]


def run(*words, given=None):
    return CliRunner().invoke(main, [str(word) for word in words], input=given, catch_exceptions=False)


def lines(*words, given=None):
    result = run(*words, given=given)
    assert result.exit_code == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]
