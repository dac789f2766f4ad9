#!/usr/bin/env python3
"""Work out earned runs as a table game must, with a file's (UR) and (TUR) marks ignored.

    benchmarks/earned_runs.py EVENT-FILE... [--show]

A game agrees when every pitcher has the earned runs of the file's `data,er` records.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from pressbox.retrosheet import Refused, read_games
from pressbox_rules.baseball.facts import Fact, Play
from pressbox_rules.baseball.scoring import box_score

Earned = dict[str, int]


def recorded(path: Path) -> dict[str, Earned]:
    games: dict[str, Earned] = defaultdict(dict)
    game = ""
    for line in path.read_text(encoding="latin-1").splitlines():
        fields = line.split(",")
        if fields[0] == "id":
            game = fields[1]
        elif fields[:2] == ["data", "er"]:
            games[game][fields[2]] = int(fields[3])
    return games


def unmarked(fact: Fact) -> Fact:
    if not isinstance(fact, Play):
        return fact
    return replace(fact, moves=tuple(replace(move, earned=None) for move in fact.moves))


def compare(path: Path) -> Iterator[tuple[str, Earned, Earned]]:
    """Each game's id, the earned runs worked out, and those recorded."""
    record = recorded(path)
    for game in read_games(path):
        if isinstance(game, Refused):
            raise SystemExit(game.message)
        box = box_score(game.setup, map(unmarked, game.facts))
        ours = {line.player.id: line.earned_runs for team in box.teams for line in team.pitching}
        yield game.id, ours, {pitcher: record[game.id].get(pitcher, 0) for pitcher in ours}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="list the games that disagree")
    arguments = parser.parse_args()
    results = {path.name: list(compare(path)) for path in arguments.files}
    results["all"] = [game for games in results.values() for game in games]
    for name, games in results.items():
        agree = sum(ours == theirs for _, ours, theirs in games)
        print(f"{name:12} {agree} of {len(games)} games agree ({agree / len(games):.1%})")
    lines = [(ours[one], theirs[one]) for _, ours, theirs in results["all"] for one in ours]
    print(f"{sum(a == b for a, b in lines):,} of {len(lines):,} pitchers' lines agree")
    print(f"{sum(a for a, _ in lines):,} earned runs worked out, {sum(b for _, b in lines):,} recorded")
    for game, ours, theirs in results["all"] if arguments.show else ():
        if wrong := [f"{one} {ours[one]}, not {theirs[one]}" for one in ours if ours[one] != theirs[one]]:
            print(game, "; ".join(wrong))


if __name__ == "__main__":
    main()
