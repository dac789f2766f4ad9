"""Between games: the Pitching Rest table (pages 36 and 37), and injuries (page 42)."""

from collections.abc import Mapping
from random import Random

from pressbox_rules.games.baseball_classics.rules.cards import RELIEVER
from pressbox_rules.games.baseball_classics.rules.roles import rest_place
from pressbox_rules.season.layoffs import (
    INJURED,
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
from pressbox_rules.table.table import NO_CARD


class RestTable:
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        notes = Notes(ledger, club.team, fixture.number)
        relievers = frozenset(one for one, card in club.cards.items() if card.cells.get("role") == RELIEVER)
        return ready(club.team, notes.left(RESTING), absences(notes, INJURED), relievers)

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
            role = outing.cards.get(line.player.id, NO_CARD).cells.get("role")
            rest = charts["rest"].cell(*rest_place(role, started, line.outs))
            notes.lay_off(RESTING, line.player.id, games_in(rest.text))
        for player, layoff in marked(outing, INJURED):
            if count := games_in(layoff):
                notes.lay_off(INJURED, player, count)
                notes.tell(player, f"is injured for {span(count)}")
        return notes.close(RESTING, INJURED)


CARRY = RestTable()
