#!/usr/bin/env python3
"""Write Championship Baseball's stand-in keys, as its card maker would for the major leagues of 1983."""

from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.games.championship_baseball.cardmaker.innings import liveliness
from pressbox_rules.games.championship_baseball.cardmaker.keys import team_keys
from pressbox_rules.games.championship_baseball.cardmaker.ways import Hitter
from pressbox_rules.games.championship_baseball.computer.key_odds import FALLS_IN, WAYS
from pressbox_rules.games.championship_baseball.rules.cards import KEY_CELLS, PAIRS

LEAGUE = Rates(0.1675, 0.0406, 0.0065, 0.0208, 0.085, 0.0045, 0.1365)
SACRIFICES, DOUBLE_PLAYS, RUNS_AN_INNING = 0.0097, 0.0205, 0.481
TURNS = 600


def key(name: str, average: float, ways: Rates, power: int, sacrifices: float) -> dict[str, str]:
    """`ways` are in 36. Singles are added for the average, and some of the walks become hit batters."""
    plunked = ways.walk * LEAGUE.hit_by_pitch / (LEAGUE.walk + LEAGUE.hit_by_pitch)
    ways = ways._replace(double=FALLS_IN * ways.double, walk=ways.walk - plunked, hit_by_pitch=plunked)
    hitter = Hitter(name, TURNS, ways.scaled(1 / WAYS).with_average(average), sacrifices, DOUBLE_PLAYS, power)
    return team_keys([hitter], liveliness(LEAGUE, SACRIFICES, DOUBLE_PLAYS, RUNS_AN_INNING))[0]


def main() -> None:
    batter = key("batter", 0.261, Rates(double=2, home_run=1, walk=3, strikeout=5), 1, SACRIFICES)
    pitcher = key("pitcher", 0.140, Rates(double=1, walk=1, strikeout=12), 0, 1.5 * SACRIFICES)
    lines = ["# House keys for players who have none, written by scripts/fit_championship_baseball.py."]
    lines += ["version: 1", "title: Stand-in key", "columns: [batter, pitcher]", "rows:"]
    for pair, cell in zip(PAIRS, KEY_CELLS, strict=True):
        lines.append(f"  {pair}: [{batter[cell]}, {pitcher[cell]}]")
    (RULESET.folder / "charts" / "stand-ins.yaml").write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
