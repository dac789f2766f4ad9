#!/usr/bin/env python3
"""Print how a game's sample teams play, and then its stand-in cards, with the computer managing both."""

import argparse
from collections import Counter

from pressbox.season.sim.games import Contender, Replay
from pressbox.season.sim.totals import Totals
from pressbox_rules.baseball.facts import Event, Play
from pressbox_rules.baseball.scoring.credits import has
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import LEVELS, Ruleset

RARE = (Event.HIT_BY_PITCH, Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK, Event.INTERFERENCE)


def measure(ruleset: Ruleset, clubs: list[Club], level: str, games: int) -> None:
    away, home = (Contender(ruleset, club) for club in clubs)
    totals, rare = Totals(), Counter[Event]()
    for game in Replay.of_series(away, home, games).play(Simulator(ruleset, ruleset.level(level), seed=1)):
        totals.add(game.names, game.box)
        plays = [fact for fact in game.facts if isinstance(fact, Play)]
        rare.update(event for play in plays for event in RARE if has(play, event))
    turns = totals.batting().plate_appearances
    rates = totals.rates() | {f"{event} %": 100 * count / turns for event, count in rare.items()}
    for name, rate in rates.items():
        print(f"  {name:22}{rate or 0:7.3f}")


def with_stand_ins(ruleset: Ruleset, club: Club) -> Club:
    return Club(club.team, {one.id: ruleset.stand_in(one, ruleset.charts) for one in club.team.players})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ruleset", choices=ruleset_ids())
    parser.add_argument("--level", choices=LEVELS, default="advanced")
    parser.add_argument("--games", type=int, default=1000)
    arguments = parser.parse_args()
    ruleset = find_ruleset(arguments.ruleset)
    samples = sample_clubs(ruleset)
    print("Sample teams")
    measure(ruleset, samples, arguments.level, arguments.games)
    print("Stand-in cards")
    measure(ruleset, [with_stand_ins(ruleset, club) for club in samples], arguments.level, arguments.games)


if __name__ == "__main__":
    main()
