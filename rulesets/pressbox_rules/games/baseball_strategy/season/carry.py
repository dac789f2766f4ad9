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
from pressbox_rules.season.ledger import RESTING, SEASON, OpenLedger, games_to_go
from pressbox_rules.season.rest import SHORT_REST, RestRule
from pressbox_rules.table.cards import Club
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import Fixture, Ledger, PlayedGame, Readiness
from pressbox_rules.table.table import NO_CARD

SORE_ARM = "may start, with a sore arm"


class SeriesPlay(RestRule):
    def before(self, ledger: Ledger, club: Club, fixture: Fixture, charts: Mapping[str, Chart]) -> Readiness:
        opened = OpenLedger(ledger, club.team, fixture.number)
        club, call_ups = injuries.add_call_ups(club, opened)
        resting = rotation.resting(opened, fixture)
        today = self.ready(club, resting, self.absences(opened, fixture))
        hand = {one.id: club.cards[one.id] for one in call_ups.values()}
        notes = dict.fromkeys(hand, "is up from the minors")
        if NO_REGRADING not in fixture.rules:
            records = league_grades.Records.of(opened)
            changed, why = league_grades.pencilled(records, club, BY_DECISIONS in fixture.rules)
            hand, notes = hand | changed, notes | why
        for one in resting:  # so that he loses his best pitch if he is sent in all the same
            card = hand.get(one) or club.cards.get(one, NO_CARD)
            hand[one] = league_grades.written_on(card, {UNRESTED: "Yes"})
        notes |= {one: SORE_ARM if note == SHORT_REST else note for one, note in today.notes.items()}
        return replace(today, notes=notes, cards=hand, call_ups=call_ups)

    def after(
        self,
        ledger: Ledger,
        club: Club,
        fixture: Fixture,
        game: PlayedGame,
        charts: Mapping[str, Chart],
        chance: Random,
    ) -> tuple[Ledger, list[str]]:
        opened = OpenLedger(ledger, club.team, fixture.number)
        club, _ = injuries.add_call_ups(club, opened)
        rotation.mark_boxes(opened, fixture, game)
        if NO_REGRADING not in fixture.rules:
            records = league_grades.Records.of(opened)
            league_grades.count_batting(records, game, LEFT_RIGHT in fixture.rules)
            league_grades.count_pitching(records, opened, game, BY_DECISIONS in fixture.rules)
            records.keep(opened)
        drawing = NO_INJURY_DRAWS not in fixture.rules and fixture.number % injuries.SERIES == 0
        if drawing and (lost := injuries.draw(opened, chance)):
            injuries.call_up(opened, lost, injuries.known_cells(lost, club, game), charts, chance)
        opened.drop_served(RESTING, *self.layoffs)
        return opened.close(), opened.news

    def reason(self, kind: str, games_left: int) -> str:
        ailment, length = injuries.AILMENTS[kind]
        return "is lost for the season" if length == SEASON else f"has {ailment}: {games_to_go(games_left)}"


CARRY = SeriesPlay(layoffs=tuple(injuries.AILMENTS), relief_role=RELIEVER)
