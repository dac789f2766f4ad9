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


class Carried(Struct):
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
        carried = self._carried(team, match.number)
        for unplayed in self.rows.of_team(team, carried.number, match.number):
            self._turn(carried, team, unplayed)
        fixture = self._turn(carried, team, match)
        return self._carry.before(carried.ledger, self.league.club(team), fixture, self.charts)

    def catching_up(self) -> Iterator[None]:
        yield from self.league.settling()
        for team in self.league.teams:
            yield from self.folding(team)

    def folding(self, team: int, before: int = END, known: Scored | None = None) -> Iterator[None]:
        """Pauses after every few games. `known` is a game that need not be loaded."""
        while not self._idle and self._to_fold(team, self._carried(team, before), before):
            with self.league.store.database.writing():
                carried = self._carried(team, before)
                for match in self._to_fold(team, carried, before):
                    self._fold(carried, team, match, known)
            yield

    def _carried(self, team: int, before: int) -> Carried:
        return self.rows.latest_sums(LEDGER, team, before, Carried) or Carried()

    def _to_fold(self, team: int, carried: Carried, before: int) -> list[Match]:
        matches = self.rows.of_team(team, carried.number, before)
        finals = [at for at, match in enumerate(matches) if match.status == Status.FINAL][:AT_ONCE]
        return matches[: finals[-1] + 1] if finals else []

    def _turn(self, carried: Carried, team: int, match: Match) -> Fixture:
        """Moves the carried on to that fixture, and gives it as it falls for the team."""
        plan, days_off = self.league.plan, max(match.day - carried.day - 1, 0) if carried.games else 0
        run = match.round, match.teams[match.away == team], -1 if match.round else match.home
        carried.series_game = carried.series_game + 1 if run == carried.run else 1
        carried.number, carried.games, carried.day, carried.run = (
            match.number,
            carried.games + 1,
            match.day,
            run,
        )
        return Fixture(
            number=carried.games,
            wins=carried.wins,
            losses=carried.losses,
            series_game=carried.series_game,
            playoff=match.round > 0,
            days_off=days_off,
            season_games=plan.members[team].games,
            rules=plan.rules,
        )

    def _fold(self, carried: Carried, team: int, match: Match, known: Scored | None) -> None:
        league, fixture = self.league, self._turn(carried, team, match)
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
                carried.ledger, league.club(team), fixture, played, self.charts, chance
            )
            carried.ledger = dict(ledger)
        if match.winner is not None and not league.plan.is_postseason(match.round):
            carried.wins += match.winner == team
            carried.losses += match.winner != team
        self.rows.set_sums(LEDGER, team, match.number, carried)
        if news:
            self.rows.set_sums(NEWS, team, match.number, news)


def news(league: League, games: int = -1) -> list[tuple[int, int, str]]:
    """Each with its fixture and team, the latest first. It is whole once a Carrier has caught up."""
    kept = league.rows.every_sum(NEWS, list[str], games)
    return [(number, team, line) for team, number, lines in kept for line in lines]
