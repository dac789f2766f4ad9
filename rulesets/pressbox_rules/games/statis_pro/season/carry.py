"""Between games: the last paragraph of Pitcher's Stamina and Rest, and the Z Chart's injuries."""

from collections.abc import Mapping
from random import Random

from pressbox_rules.season.layoffs import INJURED, RESTING, Notes, marked, ready, stints
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, Outing, Readiness

STARTERS_REST, RELIEVERS_REST = 3, 1  # games: a starter pitches every fourth
OUT_FOR_THE_SERIES = "is injured for this series"


def _series(fixture: Fixture) -> str:
    """A series is known by the team's first game in it."""
    return str(fixture.number - fixture.series_game + 1)


class EveryFourthGame:
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        notes = Notes(ledger, club.team, fixture.number)
        hurt = [one for one, series in notes[INJURED].items() if series == _series(fixture)]
        absent = {one: (1, OUT_FOR_THE_SERIES) for one in hurt if one in club.team.by_id}
        return ready(club.team, notes.left(RESTING), absent)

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
            notes.lay_off(RESTING, line.player.id, STARTERS_REST if started else RELIEVERS_REST)
        for player, series in list(notes[INJURED].items()):
            if series != _series(fixture):
                del notes[INJURED][player]
        for player, _ in marked(outing, INJURED):
            notes[INJURED][player] = _series(fixture)
            notes.tell(player, "is injured for the rest of the series")
        return notes.close(RESTING)


CARRY = EveryFourthGame()
