"""Plays that the umpire enters by hand: each starts as it usually goes, and any runner can be changed."""

from dataclasses import dataclass

from msgspec.structs import replace

from pressbox_rules.baseball import plays, running
from pressbox_rules.baseball.facts import (
    BATTER,
    FIRST,
    FREE_PASSES,
    HIT_BASES,
    PLATE_APPEARANCES,
    THIRD,
    Ball,
    Event,
    Misplay,
    Move,
    Play,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.errors import RulesError

RUNNING = (Event.STOLEN_BASE, Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK, Event.INDIFFERENCE)


@dataclass
class Draft:
    """`ends` has, for each runner's starting base, the base where he ends and whether he is out there."""

    name: str
    state: State
    usual: Play
    ends: dict[int, tuple[int, bool]]
    error: bool = False

    def play(self) -> Play:
        moves = [
            self._move(start, end, out) for start, (end, out) in self.ends.items() if out or end != start
        ]
        self._check(moves)
        # Forces come first; after them a lead runner's run beats the tag on a runner behind him.
        moves.sort(key=lambda move: (not move.force, move != plays.BATTER_OUT, -move.start))
        caught = self.usual.ball in (Ball.FLY, Ball.LINE) and plays.BATTER_OUT in moves
        play = replace(self.usual, moves=tuple(moves), sacrifice=self.usual.sacrifice or caught)
        return plays.settle(self.state, self._with_error(play) if self.error else play)

    def _with_error(self, play: Play) -> Play:
        """It caused what runners gained beyond the usual. On a hit, one base more is their own doing."""
        if play.event in (Event.ERROR, Event.FOUL_ERROR):
            return play

        def gain(move: Move) -> int:
            usual = self.usual.move_from(move.start) or Move(move.start, move.start)
            usual_end = usual.end - 1 if usual.out else usual.end
            return 0 if move.out else move.end - usual_end

        def own_doing(move: Move) -> int:
            return 1 if play.event in HIT_BASES and move.start != BATTER else 0

        helped = [move for move in play.moves if gain(move) > own_doing(move)]
        helped = helped or [move for move in play.moves if gain(move) > 0]
        if not helped:
            return replace(play, errors=(Misplay(),))
        usual = self.usual.move_from(helped[0].start)
        blamed = {move: replace(move, cause=Event.ERROR) for move in helped[1:] if play.move_from(BATTER)}
        blamed[helped[0]] = replace(helped[0], errors=(Misplay(cost_out=bool(usual and usual.out)),))
        return replace(play, moves=tuple(blamed.get(move, move) for move in play.moves))

    def _move(self, start: int, end: int, out: bool) -> Move:
        on_the_ground = self.usual.ball is Ball.GROUND or self.usual.event in HIT_BASES
        forced = start != BATTER and on_the_ground and end == start + 1 and self.state.is_forced(start)
        return Move(start, end, out, force=out and forced)

    def _check(self, moves: list[Move]) -> None:
        event = self.usual.event
        if self.state.outs + sum(move.out for move in moves) > 3:
            raise RulesError("That makes more than three outs.")
        safe = [end for _, (end, out) in sorted(self.ends.items()) if not out]
        if safe != sorted(safe):
            raise RulesError("A runner cannot pass the one ahead of him.")
        if event not in PLATE_APPEARANCES:
            if not moves and event is not Event.FOUL_ERROR:
                raise RulesError("No runner has moved.")
            retired = any(move.out for move in moves)
            if event is Event.STOLEN_BASE and any(move.out and move.end <= move.start + 1 for move in moves):
                raise RulesError("With a runner thrown out it is no steal. Enter it as caught stealing.")
            if event in (Event.CAUGHT_STEALING, Event.PICKOFF) and not (retired or self.error):
                raise RulesError("No one is out. If an error saved him, say so.")
            return
        end, out = self.ends[BATTER]
        reached = end - 1 if out else end
        if reached < HIT_BASES.get(event, FIRST if event in FREE_PASSES else 0):
            raise RulesError(f"On that play the batter gets further: {self.name.lower()}.")
        if event in HIT_BASES and any(move.force for move in moves):  # rule 9.05(b)(1)
            raise RulesError("With a runner forced out it is no hit. Enter it as a fielder's choice.")
        if event is Event.OUT and not any(move.out for move in moves):
            raise RulesError("No one is out. Enter it as an error or a fielder's choice.")


def drafts(state: State) -> list[Draft]:
    """Every kind of play that can happen now."""
    return [draft_of(name, state, play) for name, play in usual_plays(state).items()]


def usual_plays(state: State) -> dict[str, Play]:
    on, forced = state.occupied, plays.forced(state)
    pushed = (*plays.advances(forced), plays.BATTER_SAFE)
    usual = {
        event.replace("_", " ").capitalize(): plays.hit(state, bases) for event, bases in HIT_BASES.items()
    }
    usual |= {
        "Walk": plays.free_pass(state),
        "Hit by pitch": plays.free_pass(state, Event.HIT_BY_PITCH),
        "Strikeout": plays.strikeout(),
        "Groundout": plays.batter_out(Ball.GROUND, *plays.advances(forced)),
        "Flyout": plays.batter_out(Ball.FLY),
        "Lineout": plays.batter_out(Ball.LINE),
        "Popout": plays.batter_out(Ball.POP),
        "Reached on error": Play(Event.ERROR, pushed, Ball.GROUND),
    }
    if FIRST in on and state.outs < 2:
        others = plays.advances(base for base in forced if base != FIRST)
        usual["Double play"] = Play(
            Event.OUT, (plays.force_out(FIRST), plays.BATTER_OUT, *others), Ball.GROUND
        )
    if on:
        lead = on[0]
        stealer = FIRST if on == (THIRD, FIRST) else lead
        usual["Fielder's choice"] = Play(Event.FIELDERS_CHOICE, pushed, Ball.GROUND)
        usual["Sacrifice bunt"] = running.sacrifice_bunt(on)
        for event in RUNNING:
            movers = [stealer] if event in (Event.STOLEN_BASE, Event.INDIFFERENCE) else on
            usual[event.replace("_", " ").capitalize()] = Play(event, plays.advances(movers))
        usual["Caught stealing"] = running.steal([stealer], caught=stealer)
        usual["Pickoff"] = running.pickoff(on[-1])
        usual["Other advance or out"] = Play(Event.OTHER_ADVANCE, plays.advances([lead]))
    usual["Interference"] = plays.free_pass(state, Event.INTERFERENCE)
    usual["Dropped foul"] = Play(Event.FOUL_ERROR)
    return usual


def draft_of(name: str, state: State, play: Play) -> Draft:
    ends = {base: (base, False) for base in state.occupied}
    ends |= {move.start: (move.end, move.out) for move in play.moves}
    return Draft(name, state, play, ends)
