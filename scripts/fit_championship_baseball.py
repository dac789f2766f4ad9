#!/usr/bin/env python3
"""Write Championship Baseball's house dice keys and sample teams, or measure how they play.

fit_championship_baseball.py write
fit_championship_baseball.py measure [GAMES]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, PLATE_APPEARANCES, Event, Play
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import championship_baseball
from pressbox_rules.games.championship_baseball.cardmaker.innings import liveliness
from pressbox_rules.games.championship_baseball.cardmaker.keys import team_keys
from pressbox_rules.games.championship_baseball.computer.ways import FALLS_IN, WAYS, Hitter
from pressbox_rules.games.championship_baseball.rules.cards import KEY_CELLS, PAIRS

FOLDER = Path(championship_baseball.__file__).parent
# The 1983 major leagues.
RATES = Rates(0.1675, 0.0406, 0.0065, 0.0208, 0.085, 0.0045, 0.1365)
SACRIFICES, DOUBLE_PLAYS, RUNS_AN_INNING = 0.0097, 0.0205, 0.481
LIVELY = liveliness(RATES, SACRIFICES, DOUBLE_PLAYS, RUNS_AN_INNING)
REGULAR, SPARE = 600, 100  # plate appearances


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


def hitter(name: str, line: Line, turns: int = REGULAR, power: int = 1, bats: str = "") -> Hitter:
    long_hits = (FALLS_IN * line.doubles, FALLS_IN * line.triples, line.homers)
    singles = line.average * (WAYS - line.walks) - sum(long_hits)
    plunked = line.walks * RATES.hit_by_pitch / (RATES.walk + RATES.hit_by_pitch)
    ways = (singles, *long_hits, line.walks - plunked, plunked, line.strikeouts)
    rates = Rates._make(count / WAYS for count in ways)
    return Hitter(name, turns, rates, SACRIFICES * (3 - power) / 2, DOUBLE_PLAYS, power, bats)


def team_file(team: str, pitchers: list[str], batters: list[Batter]) -> Iterator[str]:
    yield "# A made-up team with made-up cards, written by scripts/fit_championship_baseball.py."
    yield f"version: 1\nruleset: championship-baseball\nname: {team}\nshort: {team.split()[-1]}"
    yield f"origin: house\npitcher: {pitchers[0]}\nrotation: [{', '.join(pitchers)}]\nlineup:"
    for name, _, positions, *_ in batters[:9]:
        yield f"  {name}: {positions.partition(',')[0]}"
    yield "players:"
    hitters = [
        hitter(name, line, REGULAR if at < 9 else SPARE, power, bats)
        for at, (name, bats, _, _, power, line) in enumerate(batters)
    ]
    for (name, bats, positions, speed, power, _), key in zip(
        batters, team_keys(hitters, LIVELY), strict=True
    ):
        yield f"  - name: {name}\n    bats: {bats}\n    positions: [{positions}]\n    card:"
        yield f"      speed: {speed}\n      power: {power}\n      key: {{"
        cells = [f"{pair}: {text}" for pair, text in zip(PAIRS, key.values(), strict=True)]
        rows = (", ".join(cells[at : at + 3]) for at in range(0, len(cells), 3))
        yield "        " + ",\n        ".join(rows) + "}"
    for name, throws in zip(pitchers, "RLR", strict=True):
        yield f"  - {{name: {name}, throws: {throws}, positions: [P]}}"


def stand_ins() -> Iterator[str]:
    yield "# House keys for players who have none, written by scripts/fit_championship_baseball.py."
    yield "version: 1\ntitle: Stand-in key\ncolumns: [batter, pitcher]\nrows:"
    (batter,) = team_keys([hitter("batter", LEAGUE)], LIVELY)
    (pitcher,) = team_keys([hitter("pitcher", PITCHER, power=0)], LIVELY)
    for pair, cell in zip(PAIRS, KEY_CELLS, strict=True):
        yield f"  {pair}: [{batter[cell]}, {pitcher[cell]}]"


def write() -> None:
    (FOLDER / "charts" / "stand-ins.yaml").write_text("\n".join(stand_ins()) + "\n")
    for team, roster in TEAMS.items():
        path = FOLDER / "teams" / f"{team.lower().replace(' ', '-')}.yaml"
        path.write_text("\n".join(team_file(team, *roster)) + "\n")


def measure(games: int) -> None:
    ruleset = championship_baseball.RULESET
    away, home = sample_clubs(ruleset)
    simulator, setup = Simulator(ruleset, ruleset.level("advanced"), seed=1), Setup((away.team, home.team))
    events: Counter[Event] = Counter()
    runs = sacrifices = 0
    for _ in range(games):
        plays = [fact for fact in simulator.play(setup, (away.cards, home.cards)) if isinstance(fact, Play)]
        events.update(play.event for play in plays)
        sacrifices += sum(play.sacrifice for play in plays)
        runs += sum(play.runs for play in plays)
    turns = sum(events[event] for event in PLATE_APPEARANCES)
    at_bats = turns - sum(events[event] for event in FREE_PASSES) - sacrifices
    print(f"average {sum(events[event] for event in HIT_BASES) / at_bats:.3f}")
    print(f"slugging {sum(events[event] * bases for event, bases in HIT_BASES.items()) / at_bats:.3f}")
    print(f"runs a team-game {runs / games / 2:.2f}")
    for event in (Event.HOME_RUN, Event.WALK, Event.STRIKEOUT, Event.STOLEN_BASE, Event.CAUGHT_STEALING):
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
