"""Set-ups that the Statis-Pro tests share."""

from msgspec.structs import replace

from pressbox_rules.baseball.teams import Position
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.table.cards import Card
from tests.rules.harness import Game

BETTS, FRIED = (RULESET.built_in_cards[name] for name in ("betts", "fried"))


class Ballgame(Game):
    """Every batter is Betts and every pitcher Fried, with average ratings where the book gives none."""

    def __init__(self, bases="---", outs=0, **options):
        super().__init__(RULESET, bases, outs, **options)
        for hand, team in zip(self.cards, self.setup.teams, strict=True):
            for player in team.players:
                card = FRIED if player.is_pitcher else BETTS
                hand[player.id] = replace(card, cells=RULESET.average_ratings | card.cells)

    def batter(self, **cells):
        return self.runner(0, **cells)

    def runner(self, base, **cells):
        return self.set_cells(self.state.batting, self.state.player_on(base), _keys(cells))

    def fielder(self, position, **cells):
        return self.set_cells(self.state.fielding, self.at(position), _keys(cells))

    def at(self, position):
        return self.state.team(self.state.fielding).player(self.state.defence.at(Position.named(position)))

    def batting_with(self, card):
        self.cards[self.state.batting][self.state.batter.id] = card
        return self

    def right_hander(self):
        """The home starter throws right and the visitors' left."""
        assert self.state.pitcher.throws == "R"
        return self

    def left_hander(self):
        away, home = self.setup.teams
        home = replace(home, players=tuple(replace(player, throws="L") for player in home.players))
        self.setup = replace(self.setup, teams=(away, home))
        self.state = self.state.but(setup=self.setup)
        return self

    @property
    def notes(self):
        return RULESET.notes(self.state, self.table())

    @property
    def calls(self):
        return {call.name: call.detail for call in self.ask().calls}


def _keys(cells):
    return {key.replace("_", " "): text for key, text in cells.items()}


def printed(bases="---", outs=0, **options):
    return Game(RULESET, bases, outs, clubs=[unnamed_club("Visitors"), unnamed_club("Home")], **options)


def card(**cells):
    return Card(_keys(cells))


def d8s(number):
    return f"{number // 10} {number % 10}"


def on_batter(number, d20=14):
    return f"4 5 {d8s(number)} {d20}"


def on_pitcher(number, d20=14):
    return f"3 4 {d8s(number)} {d20}"


def z(number):
    return f"5 6 {d8s(number)} 20"


def chains(outcome):
    """As a scorer writes each out: `64`, `43`."""
    return ["".join(str(int(one)) for one in move.fielders) for move in outcome.plays[-1].moves if move.out]
