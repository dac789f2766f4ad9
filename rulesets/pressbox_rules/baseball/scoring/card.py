"""A team's scorecard, slots by innings, as the PDF and the screen both draw it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from pressbox_rules.baseball.facts import BATTER, HOME, Adjustment, Earned, Fact, Move
from pressbox_rules.baseball.scoring.book import Book, Half, PlayEntry, Trip, keep_book
from pressbox_rules.baseball.scoring.box import box_of
from pressbox_rules.baseball.scoring.earned import earned_runs
from pressbox_rules.baseball.scoring.lines import BattingLine
from pressbox_rules.baseball.scoring.signs import batter_sign, runner_sign
from pressbox_rules.baseball.teams import SLOTS, Player, Setup, Side, Team


@dataclass(slots=True)
class Cell:
    """One diamond. `fact` is the index of the play in the game's facts, for correcting it."""

    fact: int
    slot: int
    column: int  # an index into the scorecard's columns
    batter: Player
    notation: str  # "AR" for the automatic runner, "UMP" for one the umpire put on
    reached: int = 0  # the last base he held safely; 4 is a run
    out: int = 0  # which out of the inning he was
    out_at: int = 0  # the base he was going to, if he was put out on the bases
    rbi: int = 0
    unearned: bool = False
    notes: dict[int, str] = field(default_factory=dict)  # by base: "SB", "E6", "6-4"
    ends_inning: bool = False
    new_batter: bool = False  # a substitute's first turn in this slot
    new_pitcher: Player | None = None  # a reliever facing his first batter
    pinch_runner: Player | None = None

    @property
    def scored(self) -> bool:
        return self.reached == HOME


@dataclass(frozen=True, slots=True)
class Column:
    """A team that bats around takes another column. The totals are in an inning's last one."""

    inning: int
    runs: int | None = None
    hits: int | None = None
    errors: int | None = None
    left_on_base: int | None = None


@dataclass(frozen=True, slots=True)
class Row:
    """Everyone who held a slot, and the inning in which each came in (0 for the starter)."""

    slot: int
    batters: tuple[BattingLine, ...]
    entered: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Scorecard:
    team: Team
    columns: tuple[Column, ...]  # at least one for each scheduled inning
    rows: tuple[Row, ...]
    cells: tuple[Cell, ...]

    def cell(self, slot: int, column: int) -> Cell | None:
        return next((cell for cell in self.cells if (cell.slot, cell.column) == (slot, column)), None)


def scorecard(setup: Setup, facts: Iterable[Fact], side: Side) -> Scorecard:
    book = keep_book(setup, facts)
    box = box_of(book).teams[side]
    columns: list[Column] = []
    cells: list[Cell] = []
    for half in (half for half in book.halves if half.side is side):
        fresh = _cells(book, half, len(columns))
        columns += [Column(half.inning)] * (max((cell.column for cell in fresh), default=0) - len(columns))
        hits = sum(cell.notation in ("1B", "2B", "3B", "HR") for cell in fresh)
        errors = sum(len(entry.play.misplays) for entry in half.entries)
        left = len(half.stranded) if half.outs == 3 or book.state.over else None
        columns.append(Column(half.inning, box.line[half.inning - 1], hits, errors, left))
        cells += fresh
    columns += [Column(inning + 1) for inning in range(len(box.line), max(setup.innings, book.state.inning))]
    _mark_newcomers(book, side, cells)
    entered: dict[str, int] = {}
    for index, change in book.changes:
        if change.side is side and change.slot:
            entered.setdefault(change.player, book.states[index].inning)
    rows = []
    for slot in range(1, SLOTS + 1):
        lines = tuple(line for line in box.batting if line.slot == slot)
        rows.append(Row(slot, lines, tuple(0 if line.starter else entered[line.player.id] for line in lines)))
    return Scorecard(box.team, tuple(columns), tuple(rows), tuple(cells))


def _cells(book: Book, half: Half, first_column: int) -> list[Cell]:
    team = book.state.team(half.side)
    cells: dict[Trip, Cell] = {}
    visits: Counter[int] = Counter()
    for trip in half.trips:
        sign = "UMP" if trip.by_umpire else "AR"
        column = first_column + visits[trip.slot]
        cells[trip] = Cell(trip.index, trip.slot, column, team.player(trip.player), sign, trip.placed_on)
        visits[trip.slot] += 1
    for entry in half.entries:
        for base, runner in enumerate(entry.before.runners, 1):
            if runner and (trip_on := entry.trips[base]):
                cells[trip_on].reached = base  # the umpire may have moved him
                if runner.player != trip_on.player:
                    cells[trip_on].pinch_runner = team.player(runner.player)
        outs = entry.before.outs
        for move in entry.play.moves:
            outs += move.out
            _record(cells[entry.trip(move)], entry, move, outs)
    for run, earned in earned_runs(half).items():
        cells[run.entry.trip(run.move)].unearned = earned is Earned.NO
    if cells and half.outs == 3:
        cells[half.trips[-1]].ends_inning = True
    return list(cells.values())


def _record(cell: Cell, entry: PlayEntry, move: Move, outs: int) -> None:
    play = entry.play
    if move.start == BATTER:
        cell.notation = batter_sign(play)
        cell.rbi = sum(one.rbi and one.scores for one in play.moves)
    cell.reached = max(move.start, move.end - 1) if move.out else move.end
    if move.out:
        cell.out = outs
        cell.out_at = move.end if cell.reached else 0
    if (move.start != BATTER or move.end > 1) and (note := runner_sign(play, move)):
        cell.notes[move.end] = note


def _mark_newcomers(book: Book, side: Side, cells: list[Cell]) -> None:
    batters = {slot: spot.player for slot, spot in enumerate(book.state.team(side).lineup.order, 1)}
    pitcher = book.state.team(side.other).lineup.pitcher
    for cell in cells:
        cell.new_batter, batters[cell.slot] = batters[cell.slot] != cell.batter.id, cell.batter.id
        facing = book.states[cell.fact].pitcher
        if facing.id != pitcher and not isinstance(book.facts[cell.fact], Adjustment):
            cell.new_pitcher, pitcher = facing, facing.id
