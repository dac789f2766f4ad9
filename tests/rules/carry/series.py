"""One team's games in a row, each built from who pitched and what was marked."""

from random import Random

from msgspec.structs import replace

from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.facts import Event, Move, Play, Substitution
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Position, Setup, Side
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.parts.carry import Fixture, PlayedGame

OUT = Play(Event.STRIKEOUT, (Move(0, 1, out=True),))
HOME_RUN = Play(Event.HOME_RUN, (Move(0, 4),))


class Loaded(Random):
    """Gives these draws and rolls, in order."""

    def __init__(self):
        self.due = []

    def choice(self, among):
        wanted = self.due.pop(0)
        return next(one for one in among if getattr(one, "id", one) == wanted)

    def randint(self, low, high):
        return self.due.pop(0)


class Series:
    """The first sample team, at home. Games stop where the stints do, since a rule reads only the record."""

    def __init__(self, ruleset, **fixture):
        self.ruleset = find_ruleset(ruleset)
        self.club, self.rival = sample_clubs(self.ruleset)[:2]
        self.carry, self.charts = self.ruleset.carry, self.ruleset.charts
        self.arms = [one.id for one in self.club.team.players if one.is_pitcher]
        self.batters = [spot.player for spot in self.club.team.lineup.order]
        self.ledger, self.news, self.fixture = {}, [], Fixture(1, **fixture)
        self.read = {}  # cards as they have been read off at the table since the league began

    @property
    def today(self):
        return self.carry.before(self.ledger, self.club, self.fixture, self.charts)

    def at(self, **changes):
        self.fixture = replace(self.fixture, **changes)
        return self

    def play(self, *stints, then=(), draws=None):
        """Each stint is a pitcher and his outs. `then` are further facts."""
        team, facts, outs = self.club.team, [], 0
        if stints:
            team = replace(team, lineup=lineups.with_player(team.lineup, 0, stints[0][0]))
        for index, (pitcher, count) in enumerate(stints):
            if index:
                facts.append(Substitution(Side.HOME, pitcher, 0, Position.PITCHER))
            for _ in range(count):
                outs += 1
                facts += [OUT] * (1 if outs % 3 else 4)
        facts += then
        teams = [replace(one, lineup=lineups.with_dh(one, True)) for one in (self.rival.team, team)]
        box = box_score(Setup(tuple(teams), innings=99), facts)
        chance = Loaded()
        chance.due = [self.batters[0], "A"] if draws is None else list(draws)
        outing = PlayedGame(Side.HOME, facts, box, self.club.cards | self.today.cards | self.read)
        self.ledger, self.news = self.carry.after(
            self.ledger, self.club, self.fixture, outing, self.charts, chance
        )
        assert draws is None or not chance.due
        return self.at(number=self.fixture.number + 1, series_game=self.fixture.series_game + 1)

    def games_missed(self, player, reasons="cannot_pitch"):
        first, count = self.fixture.number, 0
        while count < 200 and player in getattr(self.at(number=first + count).today, reasons):
            count += 1
        self.at(number=first)
        return count
