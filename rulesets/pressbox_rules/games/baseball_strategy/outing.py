"""How a team's pitcher has done so far, from the game's facts, so that the umpire's plays count too."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pressbox_rules.baseball.facts import (
    HIT_BASES,
    PLATE_APPEARANCES,
    Adjustment,
    Event,
    Fact,
    Play,
    Substitution,
)
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Position, Side

CHARGED_BASES = HIT_BASES | {Event.WALK: 1}


@dataclass
class Outing:
    pitcher: str
    started: bool
    outs: int = 0
    this_inning: list[int] = field(default_factory=list)  # the bases of each hit and unintentional walk
    loaded_with_none_out: bool = False  # kept only until the first run, which is all that it is needed for


def outing(state: State, side: Side, history: Sequence[Fact]) -> Outing:
    """Counts outs itself, as folding the whole game again on every pitch would slow a season's replay."""
    found = Outing(state.team(side).lineup.pitcher, started=True)
    in_the_field = (side is Side.HOME) != state.setup.home_bats_first
    outs = on_base = 0
    begun = False
    for fact in history:
        before = outs
        if isinstance(fact, Play):
            outs += fact.outs
            on_base += fact.event in PLATE_APPEARANCES
            if in_the_field and fact.event in CHARGED_BASES:
                found.this_inning.append(CHARGED_BASES[fact.event])
        elif isinstance(fact, Adjustment):
            outs, on_base = fact.outs, sum(map(bool, fact.runners))
        else:
            if isinstance(fact, Substitution) and _takes_over(fact, side, found.pitcher):
                found = Outing(fact.player, started=not begun)
            continue
        begun = True
        if in_the_field:
            found.outs += outs - before
            found.loaded_with_none_out |= on_base >= 3 and not outs
        if outs == 3:
            outs, on_base, in_the_field = 0, 0, not in_the_field
            found.this_inning = []
    return found


def _takes_over(change: Substitution, side: Side, pitcher: str) -> bool:
    return change.side is side and change.position is Position.PITCHER and change.player != pitcher
