"""The scorebook: a game's facts as half-innings, with each runner followed round the bases."""

from collections.abc import Iterable
from itertools import accumulate

from msgspec import Struct

from pressbox_rules.baseball.advance import apply
from pressbox_rules.baseball.facts import (
    BATTER,
    HOME,
    PLATE_APPEARANCES,
    Adjustment,
    Charged,
    Decisions,
    Fact,
    Move,
    PlacedRunner,
    Play,
    Substitution,
)
from pressbox_rules.baseball.scoring.counts import credit
from pressbox_rules.baseball.state import State, start
from pressbox_rules.baseball.teams import Setup, Side


class Trip(Struct, eq=False):
    """One batter's way round the bases, which a pinch runner may finish."""

    index: int  # of the fact that began it
    slot: int
    player: str
    pitcher: str  # who is charged if he scores
    placed_on: int = 0
    by_umpire: bool = False


class PlayEntry(Struct, eq=False):
    """A play, with the trips of the batter (if it ended his turn) and the runners on first to third."""

    index: int
    before: State
    play: Play
    trips: tuple[Trip | None, ...]

    def trip(self, move: Move) -> Trip:
        trip = self.trips[move.start]
        assert trip, "advance.apply refuses a move from an empty base"
        return trip


class Run(Struct, eq=False):
    entry: PlayEntry
    move: Move
    runner: str
    pitcher: str


class Half(Struct, eq=False):
    inning: int
    side: Side
    entries: list[PlayEntry] = []
    trips: list[Trip] = []
    runs: list[Run] = []
    stranded: list[Trip] = []  # or on base now, while the half lasts
    outs: int = 0


class Book(Struct):
    """`states[i]` is the state before `facts[i]`, and the last is the state now."""

    facts: list[Fact]
    states: list[State]
    halves: list[Half]
    changes: list[tuple[int, Substitution]] = []  # each with its index in `facts`
    unplayed: list[tuple[int, PlacedRunner | Adjustment]] = []
    overruled: Decisions = Decisions()

    @property
    def state(self) -> State:
        return self.states[-1]


def keep_book(setup: Setup, facts: Iterable[Fact], states: list[State] | None = None) -> Book:
    """A caller that already has the `states` can give them, so that the facts are not applied again."""
    facts = list(facts)
    states = states or list(accumulate(facts, apply, initial=start(setup)))
    half = Half(1, states[0].batting)
    book = Book(facts, states, [half])
    bases: list[Trip | None] = [None] * HOME  # the batter, then first to third
    for index, fact in enumerate(facts):
        before, state = states[index], states[index + 1]
        if isinstance(fact, Play):
            bases[BATTER] = None
            if fact.event in PLATE_APPEARANCES:
                pitcher = fact.charged_pitcher or before.pitcher.id
                bases[BATTER] = trip = Trip(index, before.offence.due_up, before.batter.id, pitcher)
                half.trips.append(trip)
            _play(half, PlayEntry(index, before, fact, tuple(bases)), bases)
        elif isinstance(fact, Substitution):
            book.changes.append((index, fact))
        elif isinstance(fact, PlacedRunner):
            book.unplayed.append((index, fact))
            bases[fact.base] = _place(half, index, before, fact.player, fact.base)
        elif isinstance(fact, Adjustment):
            book.unplayed.append((index, fact))
            bases = _adjust(half, index, before, fact, bases)
        elif isinstance(fact, Charged) and (runner := bases[fact.base]):
            runner.pitcher = fact.pitcher
        elif isinstance(fact, Decisions):
            book.overruled = fact
        if state.bottom != before.bottom:
            half, bases = Half(state.inning, state.batting), [None] * HOME
            book.halves.append(half)
    if not (half.entries or half.trips or half.outs or book.state.offence.line[-1]):
        book.halves.pop()
    return book


def played_before(setup: Setup, year: int) -> bool:
    """Whether the game came before a change of rules in that year. One with no date has today's rules."""
    return setup.date[:4].isdecimal() and int(setup.date[:4]) < year


def _play(half: Half, entry: PlayEntry, bases: list[Trip | None]) -> None:
    half.entries.append(entry)
    moves = entry.play.moves
    if len(moves) > 1:
        for move in credit(entry.play).retired_by_batter:
            _pass_responsibility_back(entry, move)
    elif moves and moves[0].out and moves[0].start == BATTER:  # the usual play, which moves no one
        half.outs += 1
        return
    for move in moves:
        bases[move.start] = None
    half.stranded = safe = list(filter(None, bases))
    for move in moves:
        if move.out:
            half.outs += 1
        elif move.end == HOME:
            trip = entry.trip(move)
            runner = trip.player if move.start == BATTER else entry.before.player_on(move.start).id
            half.runs.append(Run(entry, move, runner, trip.pitcher))
        else:
            bases[move.end] = trip = entry.trip(move)
            safe.append(trip)


def _pass_responsibility_back(entry: PlayEntry, out: Move) -> None:
    """Rule 9.16(g): each runner behind the one put out takes the pitcher of the man ahead of him."""
    pitcher = entry.trip(out).pitcher
    for trip in reversed(entry.trips[: out.start]):
        if trip:
            pitcher, trip.pitcher = trip.pitcher, pitcher


def _place(half: Half, index: int, state: State, player: str, base: int) -> Trip:
    trip = Trip(index, state.offence.slot_of(player), player, state.defence.pitcher, placed_on=base)
    half.trips.append(trip)
    half.stranded.append(trip)
    return trip


def _adjust(
    half: Half, index: int, state: State, adjustment: Adjustment, bases: list[Trip | None]
) -> list[Trip | None]:
    """A runner whom the umpire moves keeps his trip, and one he puts on base starts another."""
    running = {runner.player: trip for runner, trip in zip(state.runners, bases[1:], strict=True) if runner}
    bases = [None] * HOME
    for base, player in enumerate(adjustment.runners, 1):
        if player in running:
            bases[base] = running[player]
        elif player:
            bases[base] = trip = _place(half, index, state, player, base)
            trip.by_umpire = True
    half.stranded = [trip for trip in bases if trip]
    half.outs = adjustment.outs
    return bases
