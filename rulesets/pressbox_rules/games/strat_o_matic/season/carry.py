"""Between games: injuries, the brawl's suspensions (page 4), the winning percentage and house rest."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec.structs import replace

from pressbox_rules.games.strat_o_matic.rules.marks import HURT, INJURED, SUSPENDED
from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING
from pressbox_rules.season.rest import RestRule, marked
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, PlayedGame, Readiness


class Booklet(RestRule):
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        today = super().before(ledger, club, fixture, charts)
        decided = fixture.wins + fixture.losses
        if not decided:  # the league then gives the real season's percentage, or .500
            return today
        return replace(today, ratings={WINNING.id: f"{fixture.wins / decided:.3f}".removeprefix("0")})

    def mishaps(
        self, game: PlayedGame, charts: Mapping[str, Chart], chance: Random
    ) -> Iterator[tuple[str, str, str]]:
        yield from super().mishaps(game, charts, chance)
        for player, _ in marked(game, HURT):  # on the last play, so the chart was never rolled
            yield INJURED, player, charts["injuries"].cell("layoff", str(chance.randint(1, 20))).text


CARRY = Booklet(starter=3, outs_a_game=6, house=True, layoffs=(INJURED, SUSPENDED))
