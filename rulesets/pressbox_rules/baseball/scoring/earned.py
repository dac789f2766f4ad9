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
from pressbox_rules.baseball.scoring.book import Half, PlayEntry, Run, Trip, played_before
from pressbox_rules.baseball.scoring.counts import credit
from pressbox_rules.baseball.scoring.credits import (
    FIELDED,
    has,
    is_choice,
    muffed,
    retired_by_batter,
    running_event,
)
from pressbox_rules.baseball.teams import Position

TEAM_UNEARNED_RULE = 1969


def earned_runs(half: Half) -> dict[Run, Earned]:
    """The ruling on each run. One that the play itself records stands."""
    rulings = {run: run.move.earned or Earned.YES for run in half.runs}
    open_runs = [run for run in half.runs if not run.move.earned]
    placed = any(trip.placed_on for trip in half.trips)
    if not open_runs or (not placed and all(credit(entry.play).flawless for entry in half.entries)):
        return rulings
    for_team = ErrorlessInning(half, half.entries).scored
    shared_benefit = played_before(half.entries[0].before.setup, TEAM_UNEARNED_RULE)
    for run in open_runs:
        trip = run.entry.trip(run.move)
        if trip not in for_team:
            # Rule 9.16(i): a reliever gets no benefit of chances missed before he came in.
            pitchers = [entry.before.defence.pitcher for entry in half.entries]
            entered = pitchers.index(run.pitcher) if run.pitcher in pitchers and not shared_benefit else 0
            his_own = entered and trip in ErrorlessInning(half, half.entries[entered:]).scored
            rulings[run] = Earned.PITCHER_ONLY if his_own else Earned.NO
    return rulings


class ErrorlessInning:
    """The inning as errorless play would have had it. Doubt goes to the pitcher (rule 9.16(f))."""

    def __init__(self, half: Half, entries: list[PlayEntry]) -> None:
        self.scored: set[Trip] = set()
        self.missed_outs = 0
        # Those who should not be on base, and whether this inning has counted an out for each.
        self.ghosts = {trip: False for trip in half.trips if trip.placed_on and not trip.by_umpire}
        self.behind: dict[Trip, int] = {}  # for each runner whom a misplay sent further, where he would be
        self.reprieved = False  # the batter's foul fly was dropped
        for entry in entries:
            if entry.before.outs + self.missed_outs >= 3 or not self._play_again(entry):
                break

    def _play_again(self, entry: PlayEntry) -> bool:
        """False if the inning would have ended with no run on the play."""
        play = entry.play
        if play.event is Event.FOUL_ERROR:
            self.missed_outs += not self.reprieved
            self.reprieved = True
            return True
        outs, missed = entry.before.outs + self.missed_outs, self.missed_outs
        never_batted = self.reprieved and play.event in PLATE_APPEARANCES
        self._count_outs(entry, outs)
        ends = outs + play.outs + self.missed_outs - missed >= 3
        if ends and (self.missed_outs or not play.runs) and not _is_time_play(play, outs):
            return False
        if never_batted:
            retired = {entry.trip(move) for move in play.moves if move.out}
            self.behind = {trip: base for trip, base in self._bases(entry).items() if trip not in retired}
            return True
        if ends and play.event not in HIT_BASES and not play.runs:
            return False
        self._run_bases(entry, outs)
        return True

    def _count_outs(self, entry: PlayEntry, outs: int) -> None:
        play, batter = entry.play, entry.trips[BATTER]
        if batter and self.reprieved:
            self.ghosts[batter], self.reprieved = True, False
        if batter and play.event is Event.INTERFERENCE:
            self.ghosts.setdefault(batter, False)
        batter_safe = any(move.start == BATTER and not move.out for move in play.moves)
        spared = _spared(play)
        played_on = retired_by_batter(play)
        if is_choice(play) and not play.outs:
            played_on = spared or [max(play.moves, key=lambda move: move.start)]
            if outs == 2 and entry.before.outs < 2 and not spared:  # with two out the throw goes to first
                self.missed_outs += 1
        for move in play.moves:
            trip = entry.trip(move)
            if trip not in self.ghosts:
                if move in spared:
                    self.ghosts[trip] = True
                    self.missed_outs += not move.out
            elif batter and batter_safe and batter not in self.ghosts and move in played_on:
                # With no runner there to play on, the batter would have been the out.
                self.ghosts[batter] = True
                self.missed_outs += not move.out
            elif move.out and not move.force:  # scorers let a double play stand
                self.missed_outs -= self.ghosts[trip]

    def _bases(self, entry: PlayEntry) -> dict[Trip, int]:
        """Where the batter and the runners would have stood before the play."""
        bases = {trip: base for base, trip in enumerate(entry.trips) if trip} | self.behind
        return {
            trip: base for trip, base in bases.items() if trip not in self.ghosts and trip not in self.scored
        }

    def _run_bases(self, entry: PlayEntry, outs: int) -> None:
        play = entry.play
        moves = {entry.trip(move): move for move in play.moves}
        actual = {trip: base for base, trip in enumerate(entry.trips) if trip}
        actual |= {trip: move.end for trip, move in moves.items()}
        ends: dict[Trip, int] = {}
        taken = BATTER  # the furthest base that the batter forces anyone to
        # A bunt that only moves up those who should not be on base says nothing of the others.
        needless = play.bunt and all(trip in self.ghosts for trip, move in moves.items() if move.start)
        for trip, base in sorted(self._bases(entry).items(), key=lambda pair: pair[1]):
            move = moves.get(trip)
            if not (move and move.out):
                forced = base <= taken
                gain = _gain(play, move, base, outs, follows=trip not in actual and not needless)
                ends[trip] = min(base + gain, actual.get(trip, HOME))
                if forced:
                    taken += 1
                    ends[trip] = min(max(ends[trip], taken), actual.get(trip, HOME))
        self.behind, ahead = {}, HOME + 1
        for trip, end in reversed(ends.items()):
            end = min(end, ahead - 1)
            if end == HOME:
                self.scored.add(trip)
                continue
            ahead = end
            if end != actual.get(trip):
                self.behind[trip] = end


def _is_time_play(play: Play, outs: int) -> bool:
    """The third out would have been a tag, after a run could score (rule 5.08(a))."""
    if play.event in HIT_BASES:
        return True
    return play.event is Event.OUT and outs < 2 and not any(move.force for move in play.moves)


def _spared(play: Play) -> list[Move]:
    """The moves of those who would have been out but for an error or a passed ball."""
    spared = [move for move in play.moves if muffed(move)]
    batter = play.move_from(BATTER)
    if not batter or batter in spared:
        return spared
    # A wild pitch is the pitcher's own fault (rule 9.16(a)).
    dropped_third = play.event is Event.STRIKEOUT and not batter.out and not has(play, Event.WILD_PITCH)
    if dropped_third or play.event is Event.ERROR:
        return [*spared, batter]
    # A sacrifice says that the runner played on had the throw beaten (rule 9.08), so no out was lost.
    if is_choice(play) and play.misplays and not (play.outs or spared or play.sacrifice):
        # The error lost the out that the fielder chose: of the runner it gave one base, or else the easiest.
        given = [move for move in play.moves if move.errors and move.end == move.start + 1 < HOME]
        return given[:1] or [batter if batter.errors else play.move_from(FIRST) or batter]
    return spared


def _gain(play: Play, move: Move | None, base: int, outs: int, follows: bool) -> int:
    """How many bases a runner who would have stood on `base` would have taken unforced.

    One who `follows` is no longer on the field, and moves up on a ground ball if others did.
    """
    if play.event in FREE_PASSES:
        return int(base != BATTER and has(play, Event.WILD_PITCH))
    if move and move.start == base:
        return _without_misplays(play, move)
    hit = HIT_BASES.get(play.event, 0)
    if alike := play.move_from(base):  # as the runner who was really there did
        return hit if alike.out else max(hit, _without_misplays(play, alike))
    runners = [one for one in play.moves if one.start != BATTER and not one.out]
    if hit:
        short = any(one.end == one.start + hit < HOME for one in runners)
        extra_base = base == SECOND and not _in_infield(play) and (outs == 2 or not short)
        return hit + 1 if extra_base else hit
    if has(play, Event.WILD_PITCH) or play.event is Event.BALK:
        return 1
    if play.event is Event.OUT and play.ball not in (None, Ball.GROUND) and not play.bunt:
        return int(base == THIRD and play.ball is Ball.FLY and not _in_infield(play))
    if play.event not in FIELDED:  # stealing one base does not show that he would have stolen another
        return 0
    if move:
        return min(_without_misplays(play, move), 1)
    on_the_ground = play.ball in (None, Ball.GROUND)
    return int(on_the_ground and follows and any(one.end > one.start for one in runners))


def _in_infield(play: Play) -> bool:
    return play.bunt or Position.UNKNOWN < play.fielder < Position.LEFT_FIELD


def _without_misplays(play: Play, move: Move) -> int:
    """The part of a runner's advance that owed nothing to an error or a passed ball."""
    gained = move.end - move.start
    if move.rbi or not gained:
        return gained
    if (move.cause or play.event) is Event.PASSED_BALL:
        return 0
    if not play.misplays:
        return gained
    helped = move.scores or move.cause is Event.ERROR or bool(move.errors and not is_choice(play))
    unhelped = gained - 1 if helped else gained
    if play.event in HIT_BASES:
        if move.start == BATTER:
            return HIT_BASES[play.event]
        return min(unhelped, HIT_BASES[play.event]) if helped or _in_infield(play) else gained
    if move.start == BATTER:
        return FIRST
    if running_event(play, move) is Event.STOLEN_BASE or has(play, Event.WILD_PITCH):
        return min(gained, 1)
    if play.event not in FIELDED:
        return 0
    dropped = play.event is Event.ERROR and play.ball in (Ball.FLY, Ball.LINE, Ball.POP) and not play.bunt
    return 0 if dropped else min(unhelped, 1)
