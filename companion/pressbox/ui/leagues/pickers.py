"""Choosing one of a league's teams, and whose rules keep its players out."""

from collections.abc import Callable, Sequence
from functools import partial

from pressbox.season.league.league import League
from pressbox.ui.app import Console, Picker
from pressbox.ui.kit import Option, TeamKey

MOST_ON_A_USUAL_PAGE = 15
REST = {
    False: ("As it was", "the real lineups, whatever the dice say"),
    True: ("By the book", "a man who is hurt or tired sits out"),
}


def pick_team(
    console: Console, league: League, title: str, take: Callable[[int], object], *more: Option
) -> None:
    members, mine = league.plan.members, league.plan.mine
    teams = [
        TeamKey(league.short(team), partial(take, team), chosen=team == mine, team=members[team].name)
        for team in sorted(league.teams, key=league.short)
    ]
    show_teams(console, title, [*teams, *more])


def show_teams(console: Console, title: str, options: Sequence[Option]) -> None:
    if len(options) <= MOST_ON_A_USUAL_PAGE:
        console.pick(title, options)
    else:
        console.show(Picker(console, title, options, across=5, down=6))


def rest_words(book_rest: bool) -> str:
    return REST[book_rest][0]


def pick_rest(console: Console, book_rest: bool, take: Callable[[bool], object]) -> None:
    options = [
        Option(words, partial(take, one), detail, one == book_rest) for one, (words, detail) in REST.items()
    ]
    console.pick("Rest and injuries", options)
