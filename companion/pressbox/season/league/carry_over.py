"""Taking each team's games in order through its book's rules for rest, injuries and the like."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from msgspec import Struct

from pressbox.game.chart_overrides import owners_charts
from pressbox.season.league.league import LEDGER, NEWS, League, Scored, scored
from pressbox.storage.leagues import NO_END, Match, Status
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, NoCarry, PlayedGame, Readiness

ANY_HOST = -1  # a playoff series is one run of games, though it changes parks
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
        # Without its game a league can still be read, and its news is what had been gathered by then.
        self._carry = league.ruleset.carry if league.playable else NoCarry()
        self._idle = isinstance(self._carry, NoCarry)

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return owners_charts(self.league.ruleset, self.league.store)

    def readiness(self, team: int, match: Match) -> Readiness:
        """Who can play in the match, after the finished games that come before it in the schedule."""
        if self._idle or match.number <= self.league.plan.games_without_carry:
            return Readiness()
        for _ in self.folding(team, match.number):
            pass
        carried = self._carried(team, match.number)
        for unplayed in self.rows.of_team(team, carried.number, match.number):
            self._move_on(carried, team, unplayed)
        fixture = self._move_on(carried, team, match)
        return self._carry.before(carried.ledger, self.league.club(team), fixture, self.charts)

    def catching_up(self) -> Iterator[None]:
        yield from self.league.settling()
        for team in self.league.teams:
            yield from self.folding(team)

    def folding(self, team: int, before: int = NO_END, known: Scored | None = None) -> Iterator[None]:
        """Brings the team's ledger up to a fixture, with pauses. `known` is a game that is already loaded."""
        while not self._idle and self._to_fold(team, self._carried(team, before), before):
            with self.league.store.database.writing():
                carried = self._carried(team, before)
                for match in self._to_fold(team, carried, before):
                    self._fold(carried, team, match, known)
            yield

    def _carried(self, team: int, before: int) -> Carried:
        first = Carried(number=self.league.plan.games_without_carry)
        return self.rows.latest_sums(LEDGER, team, before, Carried) or first

    def _to_fold(self, team: int, carried: Carried, before: int) -> list[Match]:
        matches = self.rows.of_team(team, carried.number, before)
        finals = [at for at, match in enumerate(matches) if match.status == Status.FINAL][:AT_ONCE]
        return matches[: finals[-1] + 1] if finals else []

    def _move_on(self, carried: Carried, team: int, match: Match) -> Fixture:
        """Moves `carried` on to the match, and gives the match as it falls for the team."""
        days_off = max(match.day - carried.day - 1, 0) if carried.games else 0
        opponent = match.home if match.away == team else match.away
        run = match.round, opponent, ANY_HOST if match.round else match.home
        carried.series_game = carried.series_game + 1 if run == carried.run else 1
        carried.number, carried.day, carried.run = match.number, match.day, run
        carried.games += 1
        return Fixture(
            number=carried.games,
            wins=carried.wins,
            losses=carried.losses,
            series_game=carried.series_game,
            playoff=match.round > 0,
            days_off=days_off,
            season_games=self.league.plan.members[team].games,
            rules=self.league.plan.rules,
        )

    def _fold(self, carried: Carried, team: int, match: Match, known: Scored | None) -> None:
        league, fixture = self.league, self._move_on(carried, team, match)
        if match.status != Status.FINAL:
            return
        if known is None or known.game.id != match.game:
            known = scored(game) if (game := league.load(match)) else None
        news = [f"Game {match.number} is damaged, so nothing carries from it."]
        if known:
            game, side = known.game, match_side(match, team)
            # The game's own seed is in it, so that two leagues of the same teams have their own luck.
            chance = Random(f"{game.header.seed} {match.number} {team}")
            played = PlayedGame(side, game.facts, known.box, game.cards[side])
            ledger, news = self._carry.after(
                carried.ledger, league.club(team), fixture, played, self.charts, chance
            )
            carried.ledger = dict(ledger)
        if match.winner is not None and not league.plan.is_postseason(match.round):
            if match.winner == team:
                carried.wins += 1
            else:
                carried.losses += 1
        self.rows.set_sums(LEDGER, team, match.number, carried)
        if news:
            self.rows.set_sums(NEWS, team, match.number, news)


def match_side(match: Match, team: int) -> Side:
    return Side.HOME if match.home == team else Side.AWAY


def news(league: League, games: int = -1) -> list[tuple[int, int, str]]:
    """Each line with its fixture and team, the latest first. It is whole once a Carrier has caught up."""
    kept = league.rows.every_sum(NEWS, list[str], games)
    return [(number, team, line) for team, number, lines in kept for line in lines]
