"""Between games. The book carries nothing, and its pitchers change no result, so they only take turns."""

from collections.abc import Mapping
from random import Random

from pressbox_rules.season.layoffs import HOUSE, RESTING, Notes, ready, stints
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, Outing, Readiness

STARTERS_REST = 2  # house: a sample team has three pitchers


class TakingTurns:
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        return ready(club.team, Notes(ledger, club.team, fixture.number).left(RESTING), {}, source=HOUSE)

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
            notes.lay_off(RESTING, line.player.id, STARTERS_REST * started)
        return notes.close(RESTING)


CARRY = TakingTurns()
