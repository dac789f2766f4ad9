"""Teams and games for the scorer's tests. A game is written as a scorer would say it."""

from msgspec.structs import replace

from pressbox.retrosheet.event_parser import parse_event
from pressbox_rules.baseball import substitutions
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import Play
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import Lineup, Player, Position, Setup, Spot, Team

AWKWARD_NAMES = (
    'Smith, "Lefty"',
    "=cmd|' /C calc'!A0",
    "<script>alert(1)</script>",
    "José Ñúñez",
    "王貞治",
    "Иван Петров",
    "two\nlines\x1b[31m",
    "../../up",
    "O'Neill & " + "Son " * 40,
)


def team(name, dh=True, names=()):
    """Batters b1 to b15 and pitchers p1 to p8: the same ids on every team, as with unnamed players."""
    batters = [
        Player(f"b{n}", names[n - 1] if n <= len(names) else f"Batter {name}{n}") for n in range(1, 16)
    ]
    pitchers = [Player(f"p{n}", f"Pitcher {name}{n}", positions=(Position.PITCHER,)) for n in range(1, 9)]
    order = [Spot(f"b{n}", Position(n + 1)) for n in range(1, 9)]
    order.append(Spot("b9", Position.DESIGNATED_HITTER) if dh else Spot("p1", Position.PITCHER))
    return Team(name.lower(), name, (*batters, *pitchers), Lineup(tuple(order), "p1"))


def setup(innings=9, date="2026-04-01", **more):
    return Setup((team("Owls"), team("Hens")), innings, date=date, **more)


class Game:
    """`Game("S8 64(1)3/GDP p2 K")`: Retrosheet's events, and a pitcher's id to bring him in.

    Nothing is ruled earned or unearned, as at the table. `---` is the rest of a half-inning in strikeouts.
    """

    def __init__(self, plays="", **more):
        self.setup = setup(**more)
        self.state, self.facts = start(self.setup), []
        self.play(plays)

    def add(self, *facts):
        for fact in facts:
            self.state = apply(self.state, fact)
            self.facts.append(fact)
        return self

    def play(self, plays):
        for word in plays.split():
            if word == "---":
                self.play("K " * (3 - self.state.outs))
            elif word[0] == "p":
                self.add(*substitutions.relieve(self.state, word))
            else:
                self.add(self.event(word))
        return self

    def event(self, text):
        return unruled(parse_event(text, self.state.outs == 2, len(self.state.occupied) == 3))

    def finish(self):
        while not self.state.over:
            assert self.state.inning < 30, "nobody leads"
            self.play("K")
        return self

    @property
    def box(self):
        return box_score(self.setup, self.facts)


def unruled(fact):
    if not isinstance(fact, Play):
        return fact
    return replace(fact, moves=tuple(replace(move, earned=None) for move in fact.moves))
