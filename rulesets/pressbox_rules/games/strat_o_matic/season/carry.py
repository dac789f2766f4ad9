"""Between games: injuries, the brawl's suspensions (page 4), the winning percentage and house rest."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from pressbox_rules.games.strat_o_matic.rules.marks import HURT, INJURED, SUSPENDED
from pressbox_rules.games.strat_o_matic.rules.ratings import WINNING
from pressbox_rules.season.layoffs import (
    HOUSE,
    RESTING,
    Notes,
    absences,
    games_in,
    marked,
    ready,
    span,
    stints,
)
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, Outing, Readiness

STARTERS_REST = 3  # games, and the most that a reliever needs
OUTS_A_GAME_OF_REST = 6


class Booklet:
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        notes = Notes(ledger, club.team, fixture.number)
        today = ready(club.team, notes.left(RESTING), absences(notes, INJURED, SUSPENDED), source=HOUSE)
        decided = fixture.wins + fixture.losses
        if not decided:  # the league then gives the real season's, or .500
            return today
        return replace(today, ratings={WINNING.id: f"{fixture.wins / decided:.3f}".removeprefix("0")})

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        outing: Outing,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        notes = Notes(ledger, club.team, fixture.number)
        for line, started in stints(outing):
            rest = STARTERS_REST if started else min(line.outs // OUTS_A_GAME_OF_REST, STARTERS_REST)
            notes.lay_off(RESTING, line.player.id, rest)
        layoffs = [(kind, *mark) for kind in (INJURED, SUSPENDED) for mark in marked(outing, kind)]
        for player, _ in marked(outing, HURT):  # on the last play, so the chart was never rolled
            layoffs.append(
                (INJURED, player, charts["injuries"].cell("layoff", str(chance.randint(1, 20))).text)
            )
        for kind, player, layoff in layoffs:
            if count := games_in(layoff):
                notes.lay_off(kind, player, count)
                notes.tell(player, f"is {kind} for {span(count)}")
        return notes.close(RESTING, INJURED, SUSPENDED)


CARRY = Booklet()
