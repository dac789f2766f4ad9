"""Taking each team's games in order through its book's rules for rest, injuries and the like."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec import Struct

from pressbox.game.chart_overrides import owners_charts
from pressbox.season.league.league import LEDGER, NEWS, League, Scored, scored
from pressbox.storage.leagues import Match, Status
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, NoCarry, PlayedGame, Readiness

END = 1 << 62
AT_ONCE = 8  # games folded in one transaction


class Page(Struct):
    """A team after one fixture. One is kept for each finished game, so a correction refolds from there."""

    number: int = 0
    games: int = 0
    day: int = 0
    run: tuple[int, int, int] = (-1, -1, -1)  # the round, the opponent and the host
    series_game: int = 0
    wins: int = 0
    losses: int = 0
    ledger: dict[str, str] = {}


class Carrier:
    def __init__(self, league: League) -> None:
        self.league, self.rows = league, league.rows
        self._carry = league.ruleset.carry
        self._idle = isinstance(self._carry, NoCarry)

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return owners_charts(self.league.ruleset, self.league.store)

    def readiness(self, team: int, match: Match) -> Readiness:
        """After the finished games that come before it in the schedule."""
        if self._idle:
            return Readiness()
        for _ in self.folding(team, match.number):
            pass
        page = self._page(team, match.number)
        for unplayed in self.rows.of_team(team, page.number, match.number):
            self._turn(page, team, unplayed)
        fixture = self._turn(page, team, match)
        return self._carry.before(page.ledger, self.league.club(team), fixture, self.charts)

    def catching_up(self) -> Iterator[None]:
        yield from self.league.settling()
        for team in self.league.teams:
            yield from self.folding(team)

    def folding(self, team: int, before: int = END, known: Scored | None = None) -> Iterator[None]:
        """Pauses after every few games. `known` is a game that need not be loaded."""
        while not self._idle and self._to_fold(team, self._page(team, before), before):
            with self.league.store.database.writing():
                page = self._page(team, before)
                for match in self._to_fold(team, page, before):
                    self._fold(page, team, match, known)
            yield

    def _page(self, team: int, before: int) -> Page:
        return self.rows.latest_sums(LEDGER, team, before, Page) or Page()

    def _to_fold(self, team: int, page: Page, before: int) -> list[Match]:
        matches = self.rows.of_team(team, page.number, before)
        finals = [at for at, match in enumerate(matches) if match.status == Status.FINAL][:AT_ONCE]
        return matches[: finals[-1] + 1] if finals else []

    def _turn(self, page: Page, team: int, match: Match) -> Fixture:
        """Moves the page on to that fixture, and gives it as it falls for the team."""
        plan, days_off = self.league.plan, max(match.day - page.day - 1, 0) if page.games else 0
        run = match.round, match.teams[match.away == team], -1 if match.round else match.home
        page.series_game = page.series_game + 1 if run == page.run else 1
        page.number, page.games, page.day, page.run = match.number, page.games + 1, match.day, run
        return Fixture(
            number=page.games,
            wins=page.wins,
            losses=page.losses,
            series_game=page.series_game,
            playoff=match.round > 0,
            days_off=days_off,
            season_games=plan.members[team].games,
            rules=plan.rules,
        )

    def _fold(self, page: Page, team: int, match: Match, known: Scored | None) -> None:
        league, fixture = self.league, self._turn(page, team, match)
        if match.status != Status.FINAL:
            return
        if known is None or known.game.id != match.game:
            known = scored(game) if (game := league.load(match)) else None
        news = [f"Game {match.number} is damaged, so nothing carries from it."]
        if known:
            game, side = known.game, Side(match.home == team)
            # The game's own seed is in it, so that two leagues of the same teams have their own luck.
            chance = Random(f"{game.header.seed} {match.number} {team}")
            played = PlayedGame(side, game.facts, known.box, game.cards[side])
            ledger, news = self._carry.after(
                page.ledger, league.club(team), fixture, played, self.charts, chance
            )
            page.ledger = dict(ledger)
        if match.winner is not None and not league.plan.is_postseason(match.round):
            page.wins += match.winner == team
            page.losses += match.winner != team
        self.rows.set_sums(LEDGER, team, match.number, page)
        if news:
            self.rows.set_sums(NEWS, team, match.number, news)


def news(league: League, games: int = -1) -> list[tuple[int, int, str]]:
    """Each with its fixture and team, the latest first. It is whole once a Carrier has caught up."""
    kept = league.rows.every_sum(NEWS, list[str], games)
    return [(number, team, line) for team, number, lines in kept for line in lines]
