"""What happens in a game. Saves hold these, and every total is worked out from them.

Bases are numbered 0 (the batter) to 4 (home). Batting slots run from 1 to 9.
"""

from collections.abc import Sequence
from enum import StrEnum
from functools import cached_property

from msgspec import Struct

from pressbox_rules.baseball.teams import Position, Side

BATTER, FIRST, SECOND, THIRD, HOME = range(5)
BASE_NAMES = ("the plate", "first", "second", "third", "home")

NO_GAME = "no game"

REMEMBERED_PLAYS = 8192  # the same few plays come up again and again, so what follows from one is cached


class Event(StrEnum):
    SINGLE = "single"
    DOUBLE = "double"
    TRIPLE = "triple"
    HOME_RUN = "home_run"
    WALK = "walk"
    INTENTIONAL_WALK = "intentional_walk"
    HIT_BY_PITCH = "hit_by_pitch"
    STRIKEOUT = "strikeout"
    OUT = "out"  # a batted ball that retires the batter or forces a runner
    FIELDERS_CHOICE = "fielders_choice"
    ERROR = "error"
    INTERFERENCE = "interference"
    # The batter stays at the plate after the rest.
    STOLEN_BASE = "stolen_base"
    CAUGHT_STEALING = "caught_stealing"
    PICKOFF = "pickoff"
    PICKOFF_CAUGHT_STEALING = "pickoff_caught_stealing"
    WILD_PITCH = "wild_pitch"
    PASSED_BALL = "passed_ball"
    BALK = "balk"
    INDIFFERENCE = "indifference"
    OTHER_ADVANCE = "other_advance"
    FOUL_ERROR = "foul_error"
    NO_PLAY = "no_play"


HIT_BASES = {Event.SINGLE: 1, Event.DOUBLE: 2, Event.TRIPLE: 3, Event.HOME_RUN: 4}
FREE_PASSES = frozenset({Event.WALK, Event.INTENTIONAL_WALK, Event.HIT_BY_PITCH, Event.INTERFERENCE})
PLATE_APPEARANCES = FREE_PASSES | {*HIT_BASES, Event.STRIKEOUT, Event.OUT, Event.FIELDERS_CHOICE, Event.ERROR}


class Ball(StrEnum):
    GROUND = "ground"
    LINE = "line"
    FLY = "fly"
    POP = "pop"


class Earned(StrEnum):
    YES = "earned"
    NO = "unearned"
    PITCHER_ONLY = "team_unearned"


class DoublePlay(StrEnum):
    GROUNDED = "grounded"  # a force or reverse-force double play, charged to the batter
    OTHER = "other"
    NONE = "none"  # two outs with a misplay between them


class Misplay(Struct, frozen=True, omit_defaults=True):
    """An error charged to a fielder."""

    position: Position = Position.UNKNOWN
    throwing: bool = False
    cost_out: bool = False  # on a runner's move: but for it he would have been out


IMPLIED_ERRORS: dict[Event, tuple[Misplay, ...]] = {
    Event.ERROR: (Misplay(),),
    Event.FOUL_ERROR: (Misplay(),),
    Event.INTERFERENCE: (Misplay(Position.CATCHER),),
}


class Move(Struct, frozen=True, omit_defaults=True):
    """One runner's part in a play. When he is out, `end` is the base where it happened."""

    start: int
    end: int
    out: bool = False
    force: bool = False
    cause: Event | None = None  # where it is not the play's event: a steal on strike three
    fielders: tuple[Position, ...] = ()  # in the order they handled the ball; none if unknown
    errors: tuple[Misplay, ...] = ()
    rbi: bool = False
    earned: Earned | None = None  # None leaves it to the scorer

    @property
    def scores(self) -> bool:
        return self.end == HOME and not self.out


class Play(Struct, frozen=True, omit_defaults=True, tag="play", dict=True, cache_hash=True):
    """Moves are in the order they happened. A runner with none holds his base."""

    event: Event
    moves: tuple[Move, ...] = ()
    ball: Ball | None = None
    fielder: Position = Position.UNKNOWN
    bunt: bool = False
    sacrifice: bool = False
    errors: tuple[Misplay, ...] = ()  # those that belong to no one runner's move
    note: str = ""
    double_play: DoublePlay | None = None  # None leaves it to the scorer
    charged_batter: str = ""  # one who left with two strikes (rule 9.15(b))
    charged_pitcher: str = ""  # one who left behind in the count (rule 9.16(h))

    @cached_property
    def outs(self) -> int:
        return sum(move.out for move in self.moves)

    @cached_property
    def runs(self) -> int:
        return sum(move.scores for move in self.moves)

    @cached_property
    def misplays(self) -> tuple[Misplay, ...]:
        """Every error on the play, with the one that its event implies if none is named."""
        errors = self.errors
        for move in self.moves:
            errors += move.errors
        return errors or IMPLIED_ERRORS.get(self.event, ())

    def move_from(self, base: int) -> Move | None:
        for move in self.moves:
            if move.start == base:
                return move
        return None


class Substitution(Struct, frozen=True, tag="substitution"):
    """A player enters, or changes position. Slot 0 is a pitcher who does not bat."""

    side: Side
    player: str
    slot: int
    position: Position


class PlacedRunner(Struct, frozen=True, tag="placed_runner"):
    """The runner who starts an extra inning on base."""

    player: str
    base: int


class DueUp(Struct, frozen=True, tag="due_up"):
    """The next batter is not the one the order says."""

    side: Side
    slot: int


class Adjustment(Struct, frozen=True, tag="adjustment"):
    """The umpire sets the situation. `runners` are the player ids on first, second and third."""

    outs: int
    runners: tuple[str | None, str | None, str | None]
    score: tuple[int, int]


class Mark(Struct, frozen=True, tag="mark"):
    """Something a ruleset keeps track of, such as a warning. An empty value clears it."""

    key: str
    value: str


class GameCalled(Struct, frozen=True, tag="game_called"):
    """The game ends before it has been played out."""

    reason: str = ""  # it ends in NO_GAME if the game does not count


class Charged(Struct, frozen=True, tag="charged"):
    """The scorer makes a pitcher responsible for the runner on a base."""

    pitcher: str
    base: int


class Decisions(Struct, frozen=True, omit_defaults=True, tag="decisions"):
    """The player overrules the scorer, during the game or after it. The latest of these stands, whole.

    None leaves a decision to the scorer, and an empty `save` gives it to no one. `holds` are each side's.
    """

    winner: str | None = None
    loser: str | None = None
    save: str | None = None
    holds: tuple[tuple[str, ...], tuple[str, ...]] | None = None


Fact = Play | Substitution | PlacedRunner | DueUp | Adjustment | Mark | GameCalled | Charged | Decisions


def is_no_game(facts: Sequence[Fact]) -> bool:
    """Called before it was official, so that no one wins it (rule 7.01)."""
    last = next((fact for fact in reversed(facts) if not isinstance(fact, Decisions)), None)
    return isinstance(last, GameCalled) and last.reason.endswith(NO_GAME)
