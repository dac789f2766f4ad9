"""Fit the weights of pressbox_rules/season/batting_order.py to the lineups in Retrosheet's game logs."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from pressbox.retrosheet.game_log import read_log
from pressbox.teams import majors
from pressbox_rules.baseball.teams import PITCHER
from pressbox_rules.season.batting_order import Signs, signs

CLEANING_UP = {3: 1.0, 4: 1.5}  # how much of a cleanup hitter each place in the order shows a man to be


def lineups(path: Path) -> Iterator[list[tuple[Signs, int]]]:
    """Each batter's signs and his place in the order, for the lineups whose men are all known."""
    games = read_log(path).games
    seasons = map(majors.load_team, majors.team_ids(games[0].date.year))
    known = {(its.team.retro_id, one.player.retro_id): signs(one) for its in seasons for one in its.records}
    for team in (team for game in games for team in game.teams):
        places = {(team.code, man): at for at, (man, plays) in enumerate(team.order, 1) if plays != PITCHER}
        if places and places.keys() <= known.keys():
            yield [(known[man], at) for man, at in places.items()]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("logs", type=Path, nargs="+")
    rows = []
    for path in parser.parse_args().logs:
        for lineup in lineups(path):
            table = np.array([[*his, at, CLEANING_UP.get(at, 0.0)] for his, at in lineup])
            rows.append(table - table.mean(axis=0))  # a man is measured against his team-mates
    everyone = np.vstack(rows)
    weights = np.linalg.lstsq(everyone[:, :-2], everyone[:, -2:], rcond=None)[0]
    for name, column in zip(("PLACE", "CLEANUP"), weights.T, strict=True):
        print(f"{name} = Signs({', '.join(f'{weight:.2f}' for weight in column)})")


if __name__ == "__main__":
    main()
