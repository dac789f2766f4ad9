"""The playoffs that the American and National Leagues had in each year."""

from collections import Counter
from collections.abc import Iterable

from pressbox.season.league.plan import RealPlayoffs, Round
from pressbox.teams.majors import MAJOR_LEAGUES

WILD_CARD, DIVISION, PENNANT, WORLD = "Wild Card", "Division Series", "League Championship", "World Series"
_SINCE_1994 = Round(DIVISION, 5), Round(PENNANT, 7), Round(WORLD, 7)
_ONE_GAME = RealPlayoffs((Round(WILD_CARD, 1), *_SINCE_1994), teams=5)

# Each lasts until the next. 1981 and 1994 have what was planned before their strikes.
ERAS = {
    1901: None,
    1903: RealPlayoffs((Round(WORLD, 9),)),
    1904: None,
    1905: RealPlayoffs((Round(WORLD, 7),)),
    1919: RealPlayoffs((Round(WORLD, 9),)),
    1922: RealPlayoffs((Round(WORLD, 7),)),
    1969: RealPlayoffs((Round(PENNANT, 5), Round(WORLD, 7)), teams=2),
    1985: RealPlayoffs((Round(PENNANT, 7), Round(WORLD, 7)), teams=2),
    1994: RealPlayoffs(_SINCE_1994, teams=4),
    2012: _ONE_GAME,
    2020: RealPlayoffs((Round(WILD_CARD, 3), *_SINCE_1994), teams=8, from_a_division=2),
    2021: _ONE_GAME,
    2022: RealPlayoffs((Round(WILD_CARD, 3), *_SINCE_1994), teams=6),
}


def real_playoffs(year: int, leagues: Iterable[str]) -> RealPlayoffs | None:
    """`leagues` has each team's. One league alone stops at its pennant. None if there would be no game."""
    era = ERAS[max((since for since in ERAS if since <= year), default=min(ERAS))]
    sizes = Counter(league for league in leagues if league in MAJOR_LEAGUES)
    if era is None or not sizes or min(sizes.values()) < era.teams:
        return None
    rounds = era.rounds if len(sizes) == len(MAJOR_LEAGUES) else era.rounds[:-1]
    return RealPlayoffs(rounds, era.teams, era.from_a_division) if rounds else None
