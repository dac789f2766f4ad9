#!/usr/bin/env python3
"""Measure Baseball Classics' house charts and sample teams: the figures in docs/baseball-classics.md.

scripts/fit_baseball_classics.py [GAMES]
"""

import random
import sys
from collections import Counter
from collections.abc import Sequence

from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import HIT_BASES, PLATE_APPEARANCES, Event, Fact, Play
from pressbox_rules.baseball.scoring.credits import has, is_at_bat
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.games.baseball_classics import RULESET, fatigue
from pressbox_rules.games.baseball_classics.chances import chance, rows_saying
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Answer, Call, Choice, Question, Roll
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import LEVELS
from pressbox_rules.table.table import Table
from pressbox_rules.table.team_file import sample_clubs
from pressbox_rules.table.turns import take_turn

SHARES = {
    "running": [("safe",)],
    "stealing": [("any base", "second or third", "second"), ("any base", "second or third"), ("any base",)],
    "bunting": [
        ("any bunt", "sacrifice"),
        ("any bunt", "suicide squeeze"),
        ("groundout", "popout", "double play"),
    ],
    "errors": [("error",)],
    "error-bases": [("1 base",)],
    "injuries": [("stays in",)],
}
RARE = (Event.HIT_BY_PITCH, Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK, Event.INTERFERENCE)
SENDS_AT = 75  # per cent safe


class PlainManager:
    """Calls only the contact play, sends a runner who is likely to be safe, and else takes option one."""

    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)

    def call(self, offered: Sequence[Call]) -> str | None:
        return next((call.name for call in offered if call.name == "contact"), None)

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return question.by_faces([self.dice.choice(die.faces) for die in question.dice])
        assert isinstance(question, Choice)
        holds = question.options[0].startswith("Hold")
        return question.pick(holds and int(question.details[1].partition("%")[0]) >= SENDS_AT)


def relief(state: State, table: Table) -> Sequence[Fact]:
    """A pitcher past his IPG gives way to the first one allowed."""
    if fatigue.read_stage(state, table) != fatigue.FRESH:
        for player in state.bench(state.fielding):
            changes = substitutions.relieve(state, player.id)
            if player.is_pitcher and not RULESET.objection(state, table, changes[0]):
                return changes
    return ()


def play_game(clubs: Sequence[Club], level: str, seed: int) -> list[Fact]:
    away, home = clubs
    state, manager, rules = start(Setup((away.team, home.team))), PlainManager(seed), RULESET.level(level)
    history: list[Fact] = []
    while not state.over:
        table = Table(manager, (away.cards, home.cards), RULESET.charts, rules, history)
        facts = relief(state, table) or take_turn(RULESET, state, table)
        state = fold(state, facts)
        history += facts
    return history


def report(name: str, clubs: Sequence[Club], level: str, games: int) -> None:
    sums: Counter[str] = Counter()
    for seed in range(games):
        for play in play_game(clubs, level, seed):
            if isinstance(play, Play):
                sums.update(event for event in RARE if has(play, event))
                sums.update(runs=play.runs, errors=len(play.misplays), hits=play.event in HIT_BASES)
                sums.update(at_bats=is_at_bat(play), batters=play.event in PLATE_APPEARANCES)
                sums.update(injuries=play.note.startswith("Injury"), ejections="jected" in play.note)
    each = ", ".join(
        f"{key} {sums[key] / games / 2:.2f}" for key in ("runs", "errors", "injuries", "ejections")
    )
    print(f"{name}, {level}: average {sums['hits'] / sums['at_bats']:.3f}; a team-game: {each}")
    if rare := [f"{event} {sums[event] / sums['batters']:.4f}" for event in RARE if sums[event]]:
        print("  a plate appearance:", ", ".join(rare))


def main(games: int) -> None:
    table = Table(Recorded(), ({}, {}), RULESET.charts)
    for chart, groups in SHARES.items():
        for words in groups:
            columns = RULESET.chart_forms[chart].columns
            shares = (f"{c} {float(chance(rows_saying(table, chart, c, words) or ())):.0%}" for c in columns)
            print(f"{chart} ({', '.join(words)}): {', '.join(shares)}")
    samples = sample_clubs(RULESET)
    for level in LEVELS:
        report("Sample teams", samples, level, games)
    stand_ins = [
        Club(club.team, {player.id: RULESET.stand_in(player, RULESET.charts) for player in club.team.players})
        for club in samples
    ]
    report("Stand-in cards", stand_ins, "basic", games)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1000)
