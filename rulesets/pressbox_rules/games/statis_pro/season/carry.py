"""Between games: the last paragraph of Pitcher's Stamina and Rest, and the Z Chart's injuries."""

from collections.abc import Iterable

from pressbox_rules.season.ledger import INJURED, OpenLedger
from pressbox_rules.season.rest import Layoff, RestRule
from pressbox_rules.table.parts.carry import Fixture


class InjuredForTheSeries(RestRule):
    """An injury is noted with its series, which is known by the team's first game in it."""

    def note_layoffs(self, ledger: OpenLedger, fixture: Fixture, new: Iterable[tuple[str, str, str]]) -> None:
        hurt = [*self.absences(ledger, fixture)]
        for _, player, _ in new:
            hurt.append(player)
            ledger.tell(player, "is injured for the rest of the series")
        ledger.notes[INJURED] = dict.fromkeys(hurt, _series(fixture))

    def absences(self, ledger: OpenLedger, fixture: Fixture) -> dict[str, Layoff]:
        hurt = [one for one, series in ledger.notes[INJURED].items() if series == _series(fixture)]
        return {one: Layoff(1, "is injured for this series") for one in hurt if one in ledger.team.by_id}


def _series(fixture: Fixture) -> str:
    return str(fixture.number - fixture.series_game + 1)


CARRY = InjuredForTheSeries(starter=3, reliever=1, layoffs=(INJURED,))
