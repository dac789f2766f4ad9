"""Choosing one of a league's teams."""

from collections.abc import Callable
from functools import partial

from pressbox.season.league.league import League
from pressbox.ui.app import Console, Picker
from pressbox.ui.kit import Option, TeamKey

MOST_ON_A_USUAL_PAGE = 15


def pick_team(
    console: Console, league: League, title: str, take: Callable[[int], object], *more: Option
) -> None:
    members, mine = league.plan.members, league.plan.mine
    teams = [
        TeamKey(league.short(team), partial(take, team), chosen=team == mine, team=members[team].name)
        for team in sorted(league.teams, key=league.short)
    ]
    options = [*teams, *more]
    if len(options) <= MOST_ON_A_USUAL_PAGE:
        console.pick(title, options)
    else:
        console.show(Picker(console, title, options, across=5, down=6))
