#!/usr/bin/env python3
"""Write Championship Baseball's house dice keys and sample teams, or measure how they play.

fit_championship_baseball.py write
fit_championship_baseball.py measure [GAMES]
"""

import random
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

from pressbox_rules.baseball.advance import fold
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.games import championship_baseball
from pressbox_rules.games.championship_baseball.cards import PAIRS
from pressbox_rules.table.asks import Answer, Call, Choice, Question, Roll
from pressbox_rules.table.table import Table
from pressbox_rules.table.team_file import sample_clubs
from pressbox_rules.table.turns import take_turn

FOLDER = Path(championship_baseball.__file__).parent
FALLS_IN = 2 / 3  # a possible hit, when the managers cannot read each other
GROUNDERS = ("SS", "2ND", "3RD", "1ST")
FLIES = ("CF", "LF", "RF")


class Line(NamedTuple):
    """A batting average, then the ways in 36 of each line of the key that is not fitted to it."""

    average: float
    homers: int
    triples: int
    doubles: int
    walks: int
    strikeouts: int


# 1983, for each plate appearance: .021 home runs, .040 doubles, .089 walks and hit batsmen, .135 strikeouts.
LEAGUE = Line(0.261, 1, 0, 2, 3, 5)
PITCHER = Line(0.140, 0, 0, 1, 1, 12)

# Name, bats, positions, speed, power and line. The first nine start, in order, at their first position.
Batter = tuple[str, str, str, int, int, Line]
TEAMS: dict[str, tuple[list[str], list[Batter]]] = {
    "Copper Falls Comets": (
        ["Vern Halloway", "Nico Ferrante", "Stu Pemberly"],
        [
            ("Jory Quill", "L", "CF", 4, 0, Line(0.285, 0, 1, 2, 4, 4)),
            ("Benny Okafor", "S", "2B", 3, 0, Line(0.270, 0, 0, 2, 3, 3)),
            ("Lyle Sandoval", "L", "RF", 2, 2, Line(0.305, 1, 0, 3, 4, 4)),
            ("Gus Tarrant", "R", "1B", 0, 3, Line(0.270, 2, 0, 2, 4, 7)),
            ("Ray Dombeck", "R", "DH, 1B", 1, 3, Line(0.260, 1, 0, 3, 3, 6)),
            ("Emil Navarre", "R", "3B", 2, 2, Line(0.255, 1, 0, 2, 3, 5)),
            ("Cy Whitlock", "L", "LF", 2, 1, Line(0.255, 1, 0, 2, 3, 5)),
            ("Otto Brandvold", "R", "C", 0, 1, Line(0.235, 1, 0, 1, 2, 6)),
            ("Paco Linares", "R", "SS", 3, 0, Line(0.230, 0, 1, 1, 2, 4)),
            ("Walt Kessering", "L", "C, 1B", 0, 1, Line(0.235, 1, 0, 1, 2, 6)),
            ("Dom Achterberg", "S", "SS, 2B, 3B", 3, 0, Line(0.235, 0, 0, 2, 3, 4)),
            ("Teo Marchand", "R", "LF, CF, RF", 4, 1, Line(0.250, 0, 1, 2, 2, 5)),
        ],
    ),
    "Tidewater Pilots": (
        ["Abe Lindqvist", "Rudy Castellan", "Milo Thackeray"],
        [
            ("Skip Varela", "S", "SS", 4, 0, Line(0.275, 0, 1, 1, 4, 3)),
            ("Ned Ashgrove", "L", "LF", 3, 1, Line(0.285, 0, 0, 3, 3, 4)),
            ("Ike Moreland", "R", "3B", 2, 3, Line(0.295, 1, 0, 3, 4, 4)),
            ("Bruno Kowalek", "L", "DH, RF", 0, 3, Line(0.255, 2, 0, 2, 4, 8)),
            ("Hal Tennyson", "L", "1B", 1, 2, Line(0.275, 1, 0, 2, 3, 5)),
            ("Luis Arrendo", "R", "RF", 2, 2, Line(0.260, 1, 0, 2, 3, 6)),
            ("Kit Yamashiro", "R", "CF", 3, 1, Line(0.250, 1, 1, 1, 2, 5)),
            ("Sal Petrakis", "R", "C", 0, 1, Line(0.240, 1, 0, 2, 2, 5)),
            ("Wick Dunleavy", "S", "2B", 2, 0, Line(0.235, 0, 0, 2, 3, 4)),
            ("Roy Gallantine", "R", "C, 1B", 1, 1, Line(0.230, 1, 0, 1, 2, 6)),
            ("Finn Obuya", "R", "2B, SS, 3B", 3, 0, Line(0.240, 0, 0, 2, 2, 4)),
            ("Zeke Harrowby", "L", "CF, LF, RF", 3, 1, Line(0.250, 1, 0, 1, 3, 6)),
        ],
    ),
}


def fit_key(name: str, line: Line) -> dict[str, str]:
    """Deal the lines onto the 21 pairs: a double is one way in 36, and any other pair two."""
    chance = random.Random(name)
    ones, twos = ([pair for pair in PAIRS if (pair[0] == pair[2]) == alike] for alike in (True, False))
    chance.shuffle(twos)
    key = {}

    def deal(ways: int, *lines: str) -> None:
        texts = cycle(lines)
        for pairs in [twos] * (ways // 2) + [ones] * (ways % 2):
            key[pairs.pop()] = next(texts)

    def fly(hit: str) -> str:
        return f"FLY {chance.choice(FLIES)}; {hit}"

    sure = 2 if line.average > 0.2 else 0
    extra = line.doubles + line.triples
    singles = round((line.average * (36 - line.walks) - line.homers - sure) / FALLS_IN) - extra
    deal(line.homers, "HOME RUN")  # first, so that a lone one is on 6-6 as on the book's cards
    deal(line.triples, fly("TRIPLE"))
    deal(line.doubles, fly("DOUBLE"))
    deal(sure, chance.choice(("GB TH INF SINGLE", "GB TH INF SINGLE", "TEX LEAGUE SINGLE")))
    deal(singles, fly("SINGLE; RA2"), f"GB {chance.choice(GROUNDERS)}; SINGLE", fly("SINGLE"))
    deal(line.walks - line.walks % 2, "WALK")
    sacrifice = "SAC FLY OR WALK" if line.homers else "SAC BUNT OR WALK"
    deal(line.walks % 2, "HBP" if chance.random() < 0.25 else sacrifice)
    deal(line.strikeouts, "STRIKEOUT")
    key |= zip(twos + ones, _outs(chance), strict=False)
    return {pair: key[pair] for pair in PAIRS}


def _outs(chance: random.Random) -> Iterator[str]:
    """Near the real mix of outs in play: half on the ground, a third in the outfield."""
    while True:
        yield f"OUT; GB {chance.choice(GROUNDERS[:3])}; DP"
        yield f"OUT; FLY {chance.choice(FLIES)}"
        yield f"OUT; GB {chance.choice(GROUNDERS)}; RA1"
        yield f"OUT; FLY {chance.choice(FLIES)}"
        yield f"OUT; GB {chance.choice((*GROUNDERS, 'P'))}; RA1"
        yield chance.choice(("OUT; INFIELD FLY", "OUT; POP FOUL C", "OUT; POP FOUL 1ST", "OUT; POP FOUL 3RD"))
        yield f"OUT; LD {chance.choice(GROUNDERS)}"
        yield f"OUT; FLY {chance.choice(FLIES)}; RA1"
        yield f"OUT; GB {chance.choice(GROUNDERS)}"


def team_file(team: str, pitchers: list[str], batters: list[Batter]) -> Iterator[str]:
    yield "# A made-up team with made-up cards, written by scripts/fit_championship_baseball.py."
    yield f"version: 1\nruleset: championship-baseball\nname: {team}\nshort: {team.split()[-1]}"
    yield f"origin: house\npitcher: {pitchers[0]}\nlineup:"
    for name, _, positions, *_ in batters[:9]:
        yield f"  {name}: {positions.partition(',')[0]}"
    yield "players:"
    for name, bats, positions, speed, power, line in batters:
        yield f"  - name: {name}\n    bats: {bats}\n    positions: [{positions}]\n    card:"
        yield f"      speed: {speed}\n      power: {power}\n      key: {{"
        cells = [f"{pair}: {text}" for pair, text in fit_key(name, line).items()]
        rows = (", ".join(cells[at : at + 3]) for at in range(0, len(cells), 3))
        yield "        " + ",\n        ".join(rows) + "}"
    for name, throws in zip(pitchers, "RLR", strict=True):
        yield f"  - {{name: {name}, throws: {throws}, positions: [P]}}"


def stand_ins() -> Iterator[str]:
    yield "# House keys for players who have none, written by scripts/fit_championship_baseball.py."
    yield "version: 1\ntitle: Stand-in key\ncolumns: [batter, pitcher]\nrows:"
    batter, pitcher = fit_key("batter", LEAGUE), fit_key("pitcher", PITCHER)
    for pair in PAIRS:
        yield f"  {pair}: [{batter[pair]}, {pitcher[pair]}]"


def write() -> None:
    (FOLDER / "charts" / "stand-ins.yaml").write_text("\n".join(stand_ins()) + "\n")
    for team, roster in TEAMS.items():
        path = FOLDER / "teams" / f"{team.lower().replace(' ', '-')}.yaml"
        path.write_text("\n".join(team_file(team, *roster)) + "\n")


class PlainManagers:
    """Markers and spaces at random. A runner tags up or steals only when he is safe two times in three."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance

    def call(self, offered: Sequence[Call]) -> str | None:
        steal = offered[0]
        likely = steal.label == "Steal second" and self._likely(steal.detail)
        return steal.name if likely and self.chance.random() < 0.25 else None

    def answer(self, question: Question) -> Answer:
        if isinstance(question, Roll):
            return question.by_faces([self.chance.choice(die.faces) for die in question.dice])
        assert isinstance(question, Choice)
        if not question.details:
            return question.pick(self.chance.randrange(len(question.options)))
        return question.pick(int("Tag up" in question.text and self._likely(question.details[1])))

    @staticmethod
    def _likely(odds: str) -> bool:
        return int(odds.partition("%")[0]) >= 67


def measure(games: int) -> None:
    ruleset = championship_baseball.RULESET
    away, home = sample_clubs(ruleset)
    managers, rules = PlainManagers(random.Random(1)), ruleset.level("advanced")
    events: Counter[Event] = Counter()
    runs = sacrifices = 0
    for _ in range(games):
        state = start(Setup((away.team, home.team)))
        while not state.over:
            facts = take_turn(
                ruleset, state, Table(managers, (away.cards, home.cards), ruleset.charts, rules)
            )
            events.update(fact.event for fact in facts if isinstance(fact, Play))
            sacrifices += sum(fact.sacrifice for fact in facts if isinstance(fact, Play))
            state = fold(state, facts)
        runs += sum(state.score)
    turns = sum(events[event] for event in PLATE_APPEARANCES)
    at_bats = turns - sum(events[event] for event in FREE_PASSES) - sacrifices
    print(f"average {sum(events[event] for event in HIT_BASES) / at_bats:.3f}")
    print(f"slugging {sum(events[event] * bases for event, bases in HIT_BASES.items()) / at_bats:.3f}")
    print(f"runs a team-game {runs / games / 2:.2f}")
    for event in (Event.HOME_RUN, Event.WALK, Event.STRIKEOUT):
        print(f"{event} a plate appearance {events[event] / turns:.3f}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["write"]:
            write()
        case ["measure"]:
            measure(2000)
        case ["measure", games] if games.isdigit() and int(games):
            measure(int(games))
        case _:
            sys.exit(__doc__)
