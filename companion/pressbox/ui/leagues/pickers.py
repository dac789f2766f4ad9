"""Choosing one of a league's teams."""

from collections.abc import Callable

from pressbox.season.league.league import League
from pressbox.ui.app import Console, Picker
from pressbox.ui.kit import Option, choices

MOST_ON_A_USUAL_PAGE = 15


def pick_team(
    console: Console, league: League, title: str, take: Callable[[int], object], *more: Option
) -> None:
    names = {team: league.short(team) for team in sorted(league.teams, key=league.short)}
    options = [*choices(names, league.plan.mine, take), *more]
    if len(options) <= MOST_ON_A_USUAL_PAGE:
        console.pick(title, options)
    else:
        console.show(Picker(console, title, options, across=5, down=6))
