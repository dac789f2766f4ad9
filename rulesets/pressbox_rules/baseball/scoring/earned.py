"""Earned runs, by playing the inning again without its errors and passed balls (rule 9.16)."""

from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    FREE_PASSES,
    HIT_BASES,
    HOME,
    PLATE_APPEARANCES,
    SECOND,
    THIRD,
    Ball,
    Earned,
    Event,
    Move,
    Play,
)
from pressbox_rules.baseball.scoring.book import Half, Run, Trip, Turn
from pressbox_rules.baseball.scoring.credits import has, muffed, retired_by_batter, running_event
from pressbox_rules.baseball.teams import Position


def earned_runs(half: Half) -> dict[Run, Earned]:
    """The ruling on each run. One that the play itself records stands."""
    rulings = {run: run.move.earned or Earned.YES for run in half.runs}
    open_runs = [run for run in half.runs if not run.move.earned]
    if not open_runs:
        return rulings
    for_team = Replay(half, half.turns).scored
    for run in open_runs:
        trip = run.turn.trip(run.move)
        if trip not in for_team:
            # Rule 9.16(i): a reliever gets no benefit of chances missed before he came in.
            pitchers = [turn.before.defence.pitcher for turn in half.turns]
            entered = pitchers.index(run.pitcher) if run.pitcher in pitchers else 0
            his_own = entered and trip in Replay(half, half.turns[entered:]).scored
            rulings[run] = Earned.PITCHER_ONLY if his_own else Earned.NO
    return rulings


class Replay:
    """The inning as errorless play would have had it. Doubt goes to the pitcher (rule 9.16(f))."""

    def __init__(self, half: Half, turns: list[Turn]) -> None:
        self.scored: set[Trip] = set()
        self.missed_outs = 0
        # Those who should not be on base, and whether the replay has counted an out for each.
        self.ghosts = {trip: False for trip in half.trips if trip.placed_on and not trip.by_umpire}
        self.behind: dict[Trip, int] = {}  # where those stand whom a misplay sent further
        self.reprieved = False  # the batter's foul fly was dropped
        for turn in turns:
            outs = turn.before.outs + self.missed_outs
            if outs >= 3:
                break
            self._replay(turn, outs)

    def _replay(self, turn: Turn, outs: int) -> None:
        play = turn.play
        if play.event is Event.FOUL_ERROR:
            self.missed_outs += not self.reprieved
            self.reprieved = True
            return
        bases = {trip: base for base, trip in enumerate(turn.trips) if trip} | self.behind
        missed = self.missed_outs
        never_batted = self.reprieved and play.event in PLATE_APPEARANCES
        self._count_outs(turn)
        if outs + play.outs + self.missed_outs - missed >= 3 and (
            play.event not in HIT_BASES or self.missed_outs > missed
        ):
            self.missed_outs = 3
            return
        moves = {turn.trip(move): move for move in play.moves}
        actual = {
            trip: moves[trip].end if trip in moves else base for base, trip in enumerate(turn.trips) if trip
        }
        self.behind, trailing = {}, BATTER
        for trip, base in sorted(bases.items(), key=lambda pair: pair[1]):
            move = moves.get(trip)
            if trip in self.ghosts or trip in self.scored or (move and move.out):
                continue
            gain = 0 if never_batted and not play.outs else _gain(turn, move, base, outs, trip in actual)
            end = trailing = min(max(base + gain, trailing + 1), actual.get(trip, HOME))
            if end == HOME:
                self.scored.add(trip)
            elif end != actual.get(trip):
                self.behind[trip] = end

    def _count_outs(self, turn: Turn) -> None:
        play, batter = turn.play, turn.trips[BATTER]
        if batter and self.reprieved:
            self.ghosts[batter], self.reprieved = True, False
        chosen = retired_by_batter(play)
        batter_safe = any(move.start == BATTER and not move.out for move in play.moves)
        for move in play.moves:
            trip = turn.trip(move)
            if trip not in self.ghosts and _should_be_out(play, move):
                self.ghosts[trip] = True
                self.missed_outs += 1
            elif move.start == BATTER and play.event is Event.INTERFERENCE:
                self.ghosts.setdefault(trip, False)
            if trip not in self.ghosts or not (move.out or (muffed(move) and move.start != BATTER)):
                continue
            if (
                batter
                and batter_safe
                and batter not in self.ghosts
                and (move in chosen or _tried_for(play, move))
            ):
                # With no runner there to play on, the batter would have been the out.
                self.ghosts[batter] = True
                self.missed_outs += not move.out
            elif move.out:
                self.missed_outs -= self.ghosts[trip]


def _tried_for(play: Play, move: Move) -> bool:
    return play.event is Event.FIELDERS_CHOICE and muffed(move)


def _should_be_out(play: Play, move: Move) -> bool:
    if muffed(move):
        return True
    if move.start != BATTER:
        return False
    if play.event is Event.STRIKEOUT and not move.out:
        return not has(play, Event.WILD_PITCH)  # a wild pitch is the pitcher's own fault (rule 9.16(a))
    return play.event is Event.ERROR


def _gain(turn: Turn, move: Move | None, base: int, outs: int, still_running: bool) -> int:
    """How many bases a runner standing on `base` in the replay would have taken unforced."""
    play = turn.play
    if play.event in FREE_PASSES:
        return int(base != BATTER and has(play, Event.WILD_PITCH))
    earned = _without_misplays(play, move) if move else 0
    if move and move.start == base:
        return earned
    if play.event in HIT_BASES:
        bases = HIT_BASES[play.event]
        alike = play.move_from(base)
        if alike and not alike.out:
            return max(bases, _without_misplays(play, alike))
        return max(bases + (outs == 2 and base == SECOND and not _in_infield(play)), earned)
    if has(play, Event.WILD_PITCH) or play.event is Event.BALK:
        return 1
    if base == THIRD and play.event is Event.OUT:
        return int(play.ball is Ball.FLY and not _in_infield(play) and (earned or not still_running))
    return earned if base != THIRD else 0


def _in_infield(play: Play) -> bool:
    return play.bunt or Position.UNKNOWN < play.fielder < Position.LEFT_FIELD


def _without_misplays(play: Play, move: Move) -> int:
    """The part of a runner's advance that owed nothing to an error or a passed ball."""
    gained = move.end - move.start
    if move.rbi:
        return gained
    if (move.cause or play.event) is Event.PASSED_BALL:
        return 0
    if not play.misplays:
        return gained
    if play.event in HIT_BASES:
        bases = HIT_BASES[play.event]
        if move.start == BATTER or _in_infield(play):
            return min(gained - (move.scores and move.start != BATTER), bases)
        return max(gained - 1, min(bases, gained - move.scores)) if move.errors or move.scores else gained
    if move.start == BATTER:
        return FIRST
    if running_event(play, move) is Event.STOLEN_BASE or has(play, Event.WILD_PITCH):
        return min(gained, 1)
    if play.event in (Event.OUT, Event.FIELDERS_CHOICE) or play.sacrifice:
        return min(gained - bool(move.errors or move.scores), 1)
    return 0
