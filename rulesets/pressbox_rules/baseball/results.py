"""A result that a scorekeeper enters with no dice. Only its kind is needed: the rest goes as is usual."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.by_hand import Draft, draft_of, usual_plays
from pressbox_rules.baseball.facts import BASE_NAMES, BATTER, FIRST, HOME, THIRD, Ball, Event, Move, Play
from pressbox_rules.baseball.scoring.rescoring import with_fielders
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import OUTFIELD, Position
from pressbox_rules.errors import RulesError


class Kind(StrEnum):
    """As each is typed and saved."""

    SINGLE = "single"
    DOUBLE = "double"
    TRIPLE = "triple"
    HOME_RUN = "home-run"
    WALK = "walk"
    HIT_BY_PITCH = "hit-by-pitch"
    STRIKEOUT = "strikeout"
    GROUND_OUT = "ground-out"
    FLY_OUT = "fly-out"
    LINE_OUT = "line-out"
    POP_OUT = "pop-out"
    DOUBLE_PLAY = "double-play"
    FORCE_OUT = "force-out"
    ERROR = "error"
    SACRIFICE = "sacrifice"
    # The rest are rarer, or leave the batter at the plate.
    SACRIFICE_FLY = "sacrifice-fly"
    SACRIFICE_BUNT = "sacrifice-bunt"
    FIELDERS_CHOICE = "fielders-choice"
    INTENTIONAL_WALK = "intentional-walk"
    DROPPED_THIRD_STRIKE = "dropped-third-strike"
    INTERFERENCE = "interference"
    STOLEN_BASE = "stolen-base"
    CAUGHT_STEALING = "caught-stealing"
    PICKOFF = "pickoff"
    WILD_PITCH = "wild-pitch"
    PASSED_BALL = "passed-ball"
    BALK = "balk"
    INDIFFERENCE = "indifference"
    OTHER_ADVANCE = "other-advance"
    DROPPED_FOUL = "dropped-foul"

    @property
    def words(self) -> str:
        """The umpire's plays by hand go by the same names."""
        return NAMES.get(self) or self.replace("-", " ").capitalize()


NAMES = {
    Kind.GROUND_OUT: "Groundout",
    Kind.FLY_OUT: "Flyout",
    Kind.LINE_OUT: "Lineout",
    Kind.POP_OUT: "Popout",
    Kind.ERROR: "Reached on error",
    Kind.FIELDERS_CHOICE: "Fielder's choice",
    Kind.OTHER_ADVANCE: "Other advance or out",
}
USUAL_KINDS = tuple(Kind)[: tuple(Kind).index(Kind.SACRIFICE) + 1]
NEEDS = {
    Kind.DOUBLE_PLAY: "a runner on base and fewer than two out",
    Kind.FORCE_OUT: "a runner on first",
    Kind.SACRIFICE: "a runner on base and fewer than two out",
    Kind.SACRIFICE_BUNT: "a runner on base and fewer than two out",
    Kind.SACRIFICE_FLY: "a runner on third and fewer than two out",
    Kind.DROPPED_THIRD_STRIKE: "first base open, or two out",
}
PLAYS_ON_A_RUNNER = (Kind.CAUGHT_STEALING, Kind.PICKOFF)  # only an error saves him
# On these the defence gets one runner, so naming another lets the first off.
ONE_RUNNER_OUT = (Kind.DOUBLE_PLAY, Kind.FORCE_OUT, *PLAYS_ON_A_RUNNER)
BASE_COVERED = {Position.FIRST_BASE: FIRST, Position.THIRD_BASE: THIRD, Position.CATCHER: HOME}


class End(NamedTuple):
    """The runner who began on `start` is safe at `base`, or out there."""

    start: int
    base: int
    out: bool = False


class Result(Struct, frozen=True, omit_defaults=True):
    """`ends` are for the runners who did not go as is usual. Methods take the state before the play."""

    kind: Kind
    fielders: tuple[int, ...] = ()  # by their numbers, in the order they handled the ball
    ends: tuple[End, ...] = ()
    error: bool = False  # one that let a runner go further

    def draft(self, state: State) -> Draft:
        usual = _usual(state, self.kind, self.fielders)
        if usual is None:
            raise RulesError(f"{self.kind.words} needs {NEEDS.get(self.kind, 'a runner on base')}.")
        draft = draft_of(self.kind.words, state, usual)
        draft.ends |= {end.start: (end.base, end.out) for end in self.ends}
        got_away = self.kind in PLAYS_ON_A_RUNNER and not any(out for _, out in draft.ends.values())
        draft.error = self.error or got_away
        draft.usual = replace(usual, event=_event_of(draft))
        return draft

    def play(self, state: State) -> Play:
        """Refuses one that cannot be."""
        play = self.draft(state).play()
        if self.kind is Kind.DROPPED_THIRD_STRIKE and not self.error:
            moves = (move if move.out else replace(move, cause=Event.WILD_PITCH) for move in play.moves)
            play = replace(play, moves=tuple(moves))
        if self.fielders:
            play = with_fielders(state, play, self.fielders)
        if len(self.fielders) == 1 and play.outs:
            play = with_fielders(state, play, _throws(play, Position(self.fielders[0])))
        apply(state, play)
        return play

    def with_runner(self, state: State, end: End) -> "Result":
        """Other runners make way for him."""
        ends = self.draft(state).ends
        if end.start not in ends:
            raise RulesError(f"There is no runner on {BASE_NAMES[end.start]}.")
        if end.out and end.start != BATTER and self.kind in ONE_RUNNER_OUT:
            for start, (base, out) in ends.items():
                if out and start != BATTER:
                    ends[start] = (start if self.kind is Kind.CAUGHT_STEALING else base, False)
        ends[end.start] = (end.base, end.out)
        if not end.out:
            _make_way(ends, end)
        usual = replace(self, ends=()).draft(state).ends
        return replace(self, ends=tuple(End(start, *at) for start, at in ends.items() if at != usual[start]))


def can_happen(state: State, kind: Kind) -> bool:
    return _usual(state, kind, ()) is not None


def _event_of(draft: Draft) -> Event:
    """An out on which everyone was safe after all, or a steal that failed, goes by another name."""
    usual = draft.usual
    outs = {start: base for start, (base, out) in draft.ends.items() if out}
    if usual.event is Event.OUT and not outs:
        had_a_choice = usual.ball is Ball.GROUND and bool(draft.state.occupied)
        return Event.FIELDERS_CHOICE if had_a_choice and not draft.error else Event.ERROR
    if usual.event is Event.STOLEN_BASE and any(base <= start + 1 for start, base in outs.items()):
        return Event.CAUGHT_STEALING
    return usual.event


def _make_way(ends: dict[int, tuple[int, bool]], moved: End) -> None:
    """Those ahead of him are pushed on, and those behind are held back."""
    safe = sorted(start for start, (_, out) in ends.items() if not out)
    behind = moved.base
    for start in (start for start in safe if start > moved.start):
        behind = max(ends[start][0], min(behind + 1, HOME))
        ends[start] = (behind, False)
    ahead = moved.base
    for start in (start for start in reversed(safe) if start < moved.start):
        if ahead < HOME:
            ends[start] = (max(min(ends[start][0], ahead - 1), start, FIRST), False)
        ahead = ends[start][0]


def _usual(state: State, kind: Kind, fielders: tuple[int, ...]) -> Play | None:
    """None if it cannot happen now."""
    on, may_give_an_out = state.occupied, bool(state.occupied) and state.outs < 2
    in_the_outfield = bool(fielders) and fielders[0] in OUTFIELD
    if kind is Kind.SACRIFICE:
        flies = in_the_outfield if fielders else on == (THIRD,)
        kind = Kind.SACRIFICE_FLY if flies and THIRD in on else Kind.SACRIFICE_BUNT
    match kind:
        case Kind.GROUND_OUT:
            return plays.batter_out(Ball.GROUND, *plays.advances(on))
        case Kind.FORCE_OUT:
            forced = plays.forced(state)
            return (
                running.runner_out(state, _forced_runner(state, fielders[1:][-1:]), forced)
                if forced
                else None
            )
        case Kind.DOUBLE_PLAY:
            return _double_play(state, fielders) if may_give_an_out else None
        case Kind.SACRIFICE_BUNT:
            return running.sacrifice_bunt(on) if may_give_an_out else None
        case Kind.SACRIFICE_FLY:
            return plays.batter_out(Ball.FLY, Move(THIRD, HOME)) if may_give_an_out and THIRD in on else None
        case Kind.INTENTIONAL_WALK:
            return plays.free_pass(state, Event.INTENTIONAL_WALK)
        case Kind.DROPPED_THIRD_STRIKE:
            may_run = FIRST not in on or state.outs == 2
            return Play(Event.STRIKEOUT, (*plays.advances(on), plays.BATTER_SAFE)) if may_run else None
    return usual_plays(state).get(kind.words)


def _forced_runner(state: State, took_it: tuple[int, ...]) -> int:
    """The one going to the base of the fielder who `took_it`, if he is forced, or else the one on first."""
    bases = [base - 1 for position, base in BASE_COVERED.items() if position in took_it]
    return next((base for base in bases if base in plays.forced(state)), FIRST)


def _double_play(state: State, fielders: tuple[int, ...]) -> Play:
    """On the ground if a runner is forced, unless an outfielder had it first."""
    on = state.occupied
    if fielders and fielders[0] in OUTFIELD:
        if THIRD in on and fielders[-1] == Position.CATCHER:
            return plays.batter_out(Ball.FLY, Move(THIRD, HOME, out=True))
        return plays.batter_out(Ball.FLY, Move(on[-1], on[-1], out=True))
    if FIRST not in on:
        return plays.batter_out(Ball.LINE, Move(on[-1], on[-1], out=True))
    caught = _forced_runner(state, fielders[-2:-1])
    others = plays.advances(base for base in plays.forced(state) if base != caught)
    return Play(Event.OUT, (plays.force_out(caught), plays.BATTER_OUT, *others), Ball.GROUND)


def _throws(play: Play, first: Position) -> list[Position]:
    """From the one fielder who was named, to whoever covers each base where a runner was out."""
    chain = [first]
    for move in (move for move in play.moves if move.out):
        caught = move.start == BATTER and move.end == FIRST and play.ball not in (None, Ball.GROUND)
        if not (caught or (move.start == BATTER and play.event is Event.STRIKEOUT)):
            chain += running.throw(chain[-1], move.end)[1:]
    return chain
