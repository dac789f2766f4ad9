"""The optional taps after a result is entered: which fielder, which runner went on, and the like."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pressbox.storage import Game
from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, FREE_PASSES, HIT_BASES, Ball, Event, Play
from pressbox_rules.baseball.results import End, Kind, Result
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Position

NOT_OUTFIELD = tuple(position for position in FIELD if position not in OUTFIELD)
RUNNERS_STAY = (*FREE_PASSES, Event.STRIKEOUT, Event.BALK, Event.FOUL_ERROR)


class Alternative(NamedTuple):
    words: str
    result: Result


@dataclass(frozen=True)
class Entered:
    """The last play, while its fielder and its runners can still be changed."""

    result: Result
    before: State
    play: Play

    @property
    def likely_fielders(self) -> Sequence[Position]:
        """Empty once the fielder is named."""
        play = self.play
        if self.result.fielders:
            return ()
        if play.misplays or play.ball in (Ball.LINE, Ball.POP):
            return FIELD
        if play.event in HIT_BASES or play.ball is Ball.FLY:
            return OUTFIELD
        return NOT_OUTFIELD if play.ball else ()

    @property
    def may_go_on(self) -> Mapping[int, int]:
        """The base of each runner who might have gone further, by where he began."""
        before, play = self.before, self.play
        if play.event in RUNNERS_STAY or play.ball is Ball.POP or running.ends_the_half(before, play):
            return {}
        return running.standing(before, play) if before.occupied or play.misplays else {}

    @property
    def could_have_held(self) -> list[int]:
        """The bases of those who moved up on a groundout without being forced."""
        before, play = self.before, self.play
        if self.result.kind is not Kind.GROUND_OUT or running.ends_the_half(before, play):
            return []
        moved = (move.start for move in play.moves if move.end > move.start and not move.out)
        return sorted(start for start in moved if start != BATTER and not before.is_forced(start))

    @property
    def alternative(self) -> Alternative | None:
        """The commonest way in which this play goes otherwise than is usual."""
        result = self.result
        if result.kind is Kind.STOLEN_BASE and not self.play.outs:
            stealer = result.draft(self.before).usual.moves[0].start
            return Alternative("Caught stealing", self._with_out(stealer))
        if result.kind is Kind.FIELDERS_CHOICE and not self.play.outs:
            return Alternative("Runner is out", self._with_out(self.before.occupied[0]))
        held = self.could_have_held
        for start in held:
            result = result.with_runner(self.before, End(start, start))
        return Alternative("Runners hold" if len(held) > 1 else "Runner holds", result) if held else None

    def _with_out(self, start: int) -> Result:
        return self.result.with_runner(self.before, End(start, start + 1, out=True))

    @property
    def hint(self) -> str:
        """What the taps on the field are for."""
        play, unnamed = self.play, bool(self.likely_fielders)
        if unnamed and play.misplays:
            return "Whose error?"
        if unnamed and play.event not in HIT_BASES:
            return "Who fielded it?" if play.ball is Ball.GROUND else "Who caught it?"
        if self.may_go_on:
            return "Tap + for an extra base"
        return "Where to?" if unnamed else ""


def last_entered(game: Game) -> Entered | None:
    """None unless the game's last step was a result."""
    if not game.steps or (result := game.steps[-1].result) is None:
        return None
    moment = game.moments_made_by(game.steps[-1])[0]
    assert isinstance(moment.fact, Play)
    return Entered(result, moment.before, moment.fact)
