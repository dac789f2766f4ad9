"""Having the computer play a league's games."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial

from pressbox.season.league import listings
from pressbox.season.league.available_players import Squad
from pressbox.season.league.league import League
from pressbox.season.league.quick_play import QuickPlay, Wanted, one_day, season_only, until_team
from pressbox.storage.leagues import Match, Status
from pressbox.ui.app import Console
from pressbox.ui.dialogs.progress import Progress, work
from pressbox.ui.kit import Callback, Option
from pressbox.ui.leagues.pickers import pick_team

ASK_FIRST = 30  # more games than a day has; they would take long to delete


def pick_run(console: Console, league: League) -> None:
    first, mine = league.next_match(), league.plan.mine
    if first is None:
        return

    def up_to_mine(team: int) -> None:
        if league.plan.mine != team:
            league.follow(team)
        _run(console, league, until_team(team))

    to_mine: Callback | None = partial(pick_team, console, league, "Which team is yours?", up_to_mine)
    if mine is not None:
        to_mine = None if mine in first.teams else partial(up_to_mine, mine)
    days_games = partial(_run, console, league, one_day(league))
    options = [
        Option("The next game", partial(quick_play, console, league, first), listings.meeting(league, first)),
        Option("The day's games", days_games, listings.day(league, first)),
        Option("Up to my team's next game", to_mine, "" if mine is None else league.short(mine)),
    ]
    if league.plan.rounds and not first.round:
        options.append(Option("Up to the playoffs", partial(_confirm, console, league, season_only)))
    options.append(Option("All that are left", partial(_confirm, console, league, lambda match: True)))
    console.pick("Quick-play which games?", options)


def _confirm(console: Console, league: League, wanted: Wanted) -> None:
    if (due := league.rows.count(Status.DUE)) <= ASK_FIRST:
        _run(console, league, wanted)
        return
    words = "You can stop at any time, and those played by then are kept. Unfinished games are left alone."
    go = Option("Play them", partial(_run, console, league, wanted))
    console.tell(f"Quick-play {due:,} games?", words, go)


def _run(console: Console, league: League, wanted: Wanted) -> None:
    quick, due = QuickPlay(league), league.rows.with_status(Status.DUE)
    total = next((at for at, match in enumerate(due) if not wanted(match)), len(due))

    def steps() -> Iterator[Progress]:
        with closing(quick.playing(wanted)) as playing:  # so that Stop ends the other processes too
            for _ in playing:
                most = max(total, quick.played, 1)
                yield f"{quick.played:,} of {most:,} games played and saved", quick.played / most

    def done() -> None:
        console.notify(f"Games quick-played: {quick.played:,}. {quick.caveat}".strip())

    work(console, "Quick-playing", steps(), done)


def quick_play(console: Console, league: League, match: Match, squads: Sequence[Squad] = ()) -> None:
    quick = QuickPlay(league)

    def done() -> None:
        console.notify(f"Final: {listings.result(league, league.match(match.number))} {quick.caveat}".strip())

    work(console, "Quick-playing", quick.playing(first=match, squads=squads), done)
