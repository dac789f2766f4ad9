"""What has just happened, in words."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pressbox.game.computer import QUICK_PLAYED
from pressbox.storage import Game
from pressbox.storage.game import Moment
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import HIT_BASES, Decisions, Play, Substitution
from pressbox_rules.baseball.scoring import notation
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

MOST_TOLD = 3  # facts in one outcome; the play-by-play has them all
Tone = Literal["plain", "hit", "notable"]


@dataclass(frozen=True)
class Outcome:
    headline: str
    words: str
    tone: Tone = "plain"
    sign: str = ""  # the scorer's, such as 6-4-3
    why: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()  # the picks that the play turned face up
    brief: str = ""  # the words in about 45 characters, for when the dice keys are up
    play: Play | None = None  # the play on show
    before: State | None = None  # the state before that play


def latest_outcome(game: Game) -> Outcome:
    """The scorer's rulings after the last out leave that play on show."""
    end = len(game.facts)
    for step in reversed(game.steps):
        facts = [fact for turn in step.turns for fact in turn.facts]
        if not all(isinstance(fact, Decisions) for fact in facts):
            return outcome_of(game.moments()[end - len(facts) : end])
        end -= len(facts)
    return outcome_of(())


def outcome_of(moments: Sequence[Moment]) -> Outcome:
    """The outcome of facts that are shown together."""
    if not moments:
        return Outcome("Play ball", "")
    if played_out := [moment for moment in moments if QUICK_PLAYED in moment.why]:
        return _played_out(played_out[0].before, played_out[-1].after)
    no_changes = [moment for moment in moments if not isinstance(moment.fact, Substitution)]
    for moment in reversed(moments):
        if isinstance(moment.fact, Play):
            return _of_a_play(moment, moment.fact, _told(no_changes))
    words, why = _told(moments), moments[-1].why
    if len(no_changes) < len(moments):
        return Outcome("Substitution", words, why=why)
    return Outcome("Time" if words else "Play on", words, why=why)


def _told(moments: Sequence[Moment]) -> str:
    sentences = [words for moment in moments if (words := narration.describe(moment.before, moment.fact))]
    return " ".join(sentences if len(sentences) <= MOST_TOLD else ["…", sentences[-1]])


def _of_a_play(moment: Moment, play: Play, words: str) -> Outcome:
    if moment.after.bottom != moment.before.bottom:
        words += " Side retired."
    tone: Tone = "plain" if play.outs else "notable"
    if play.event in HIT_BASES:
        tone = "hit"
    # The batter's or pitcher's card comes first, as a screen short of room always keeps the first reason.
    owners = (moment.before.batter.surname, moment.before.pitcher.surname)
    cards = [line for line in moment.why if line.startswith(owners)]
    why = tuple(dict.fromkeys([*cards[:1], *moment.why]))
    sign, brief = notation(moment.before, play), words.partition(". ")[0]
    return Outcome(narration.headline(play), words, tone, sign, why, (), brief, play, moment.before)


def _played_out(before: State, after: State) -> Outcome:
    sides = tuple(Side) if after.over else (before.batting,)
    words = " ".join(f"{before.team(side).nickname}: {gains(before, after, side)}." for side in sides)
    return Outcome("Played out", words, why=(QUICK_PLAYED,))


def gains(before: State, after: State, side: Side, zero: str = "0") -> str:
    """As in `1 run on 3 hits`."""

    def counted(number: int, thing: str) -> str:
        return f"1 {thing}" if number == 1 else f"{number or zero} {thing}s"

    then, now = before.dugouts[side], after.dugouts[side]
    return f"{counted(now.runs - then.runs, 'run')} on {counted(now.hits - then.hits, 'hit')}"
