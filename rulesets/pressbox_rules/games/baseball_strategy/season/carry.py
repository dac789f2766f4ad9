"""Between games: Pitching Rotation, and the optional Playoffs, Sore Arms, League Play and Injuries."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from pressbox_rules.games.baseball_strategy.rules.cards import RELIEVER, UNRESTED
from pressbox_rules.games.baseball_strategy.rules.options import (
    BY_DECISIONS,
    LEFT_RIGHT,
    NO_INJURY_DRAWS,
    NO_REGRADING,
)
from pressbox_rules.games.baseball_strategy.season import injuries, league_grades, rotation
from pressbox_rules.season.layoffs import RESTING, SHORT_REST, Notes, ready
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, Outing, Readiness
from pressbox_rules.table.table import NO_CARD

SORE_ARM = "may start, with a sore arm"


def _opened(ledger: Ledger, club: Club, fixture: Fixture) -> tuple[Notes, Club, Readiness]:
    notes = Notes(ledger, club.team, fixture.number)
    club, called = injuries.with_call_ups(club, notes)
    notes.team = club.team
    return (
        notes,
        club,
        Readiness(cards={one.id: club.cards[one.id] for one in called.values()}, call_ups=called),
    )


class SeriesPlay:
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        notes, club, roster = _opened(ledger, club, fixture)
        rules, resting = fixture.rules, rotation.resting(notes, fixture)
        relievers = frozenset(one for one, card in club.cards.items() if card.cells.get("role") == RELIEVER)
        today = ready(club.team, resting, injuries.absences(notes), relievers)
        hand, said = roster.cards, dict.fromkeys(roster.cards, "is up from the minors")
        if NO_REGRADING not in rules:
            records = league_grades.Records.of(notes)
            changed, why = league_grades.pencilled(records, club, BY_DECISIONS in rules)
            hand, said = hand | changed, said | why
        for one in resting:  # so that he loses his best pitch if he is sent in all the same
            hand[one] = league_grades.written_on(
                hand.get(one) or club.cards.get(one, NO_CARD), {UNRESTED: "Yes"}
            )
        said |= {one: SORE_ARM if note == SHORT_REST else note for one, note in today.notes.items()}
        return replace(today, notes=said, cards=hand, call_ups=roster.call_ups)

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        outing: Outing,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        notes, club, _ = _opened(ledger, club, fixture)
        rotation.mark_boxes(notes, fixture, outing)
        if NO_REGRADING not in fixture.rules:
            records = league_grades.Records.of(notes)
            league_grades.count_batting(records, outing, LEFT_RIGHT in fixture.rules)
            league_grades.count_pitching(records, notes, outing, BY_DECISIONS in fixture.rules)
            records.keep(notes)
        drawing = NO_INJURY_DRAWS not in fixture.rules and fixture.number % injuries.SERIES == 0
        if drawing and (lost := injuries.draw(notes, chance)):
            injuries.call_up(notes, lost, injuries.known_cells(lost, club, outing), charts, chance)
        return notes.close(RESTING, *injuries.AILMENTS)


CARRY = SeriesPlay()
