"""What has just happened, in words."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from pressbox.game.computer import QUICK_PLAYED
from pressbox.output.story.prose import Remark, fitted
from pressbox.play.commentary.headline import headline_of
from pressbox.play.commentary.scene import Scene
from pressbox.play.commentary.telling import described, in_brief, is_announcement, remarks_on
from pressbox.storage import Game
from pressbox.storage.game import Moment
from pressbox.wording import plural
from pressbox_rules.baseball.facts import HIT_BASES, Decisions, Event, GameCalled, Play, Substitution
from pressbox_rules.baseball.scoring import notation
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

MOST_TOLD = 3  # facts in one outcome; the play-by-play has them all
ROOM = 110  # characters, which only a ruleset's notes or a very busy play overrun
CARD_CELL = re.compile(r"'s [\w -]+, (row )?[\d-]+: ")  # as in "Betts's card, 27: HR", and unlike a rating
CHART_CELL = re.compile(r" (chart|table), ")
LOOSE_PITCHES = (Event.WILD_PITCH, Event.PASSED_BALL, Event.BALK)  # one before the play shares its headline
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
            return outcome_of(game.moments()[:end], end - len(facts))
        end -= len(facts)
    return outcome_of((), 0)


def outcome_of(so_far: Sequence[Moment], first: int) -> Outcome:
    """Of the facts from number `first` on, which are shown together. Those before give them their sense."""
    moments = so_far[first:]
    if not moments:
        return Outcome("Play ball", "")
    if played_out := [moment for moment in moments if QUICK_PLAYED in moment.why]:
        return _played_out(played_out[0].before, played_out[-1].after)
    plays = [(moment, moment.fact) for moment in moments if isinstance(moment.fact, Play)]
    if plays:
        # A play is bigger news than an announcement that follows it.
        played = [(moment, play) for moment, play in plays if not is_announcement(play)]
        moment, _ = (played or plays)[-1]
        return _of_a_play(so_far, first, moment)
    words, why = " ".join(_at_most([described(moment) for moment in moments])), moments[-1].why
    if any(isinstance(moment.fact, Substitution) for moment in moments):
        return Outcome("Substitution", words, why=why)
    if any(isinstance(moment.fact, GameCalled) for moment in moments):
        return Outcome("Game called", words, why=why)
    return Outcome("Time" if words else "Play on", words, why=why)


def _at_most(told: Sequence[str]) -> list[str]:
    sentences = [words for words in told if words]
    return sentences if len(sentences) <= MOST_TOLD else ["…", sentences[-1]]


def _of_a_play(so_far: Sequence[Moment], first: int, moment: Moment) -> Outcome:
    def others(moments: Sequence[Moment]) -> Remark:
        told = [described(one) for one in moments if not isinstance(one.fact, Substitution)]
        return Remark(0, (" ".join(_at_most(told)),))

    place = moment.number
    scene = Scene(so_far[: place + 1])
    play, before = scene.play, scene.before
    words = fitted([others(so_far[first:place]), *remarks_on(scene), others(so_far[place + 1 :])], ROOM)
    tone: Tone = "plain" if play.outs and not (play.runs or scene.after.over) else "notable"
    if play.event in HIT_BASES or scene.walk_off:
        tone = "hit"
    why = deciding_cell_first(moment.why)
    sign, brief = notation(before, play), in_brief(scene)
    headline, earlier = headline_of(scene), so_far[first:place]
    if loose := [one for one in earlier if isinstance(one.fact, Play) and one.fact.event in LOOSE_PITCHES]:
        headline = f"{headline_of(Scene(so_far[: loose[0].number + 1]))}, {headline.lower()}"
    return Outcome(headline, words, tone, sign, why, brief=brief, play=play, before=before)


def deciding_cell_first(why: Sequence[str]) -> tuple[str, ...]:
    """A screen short of room always keeps the first reason. It is a card's cell, or else a chart's."""
    cells = [line for cell in (CARD_CELL, CHART_CELL) for line in why if cell.search(line)]
    return tuple(dict.fromkeys([*cells[:1], *why]))


def _played_out(before: State, after: State) -> Outcome:
    sides = tuple(Side) if after.over else (before.batting,)
    words = " ".join(f"{before.team(side).nickname}: {gains(before, after, side)}." for side in sides)
    return Outcome("Played out", words, why=(QUICK_PLAYED,))


def gains(before: State, after: State, side: Side, zero: str = "0") -> str:
    """As in `1 run on 3 hits`."""
    then, now = before.dugouts[side], after.dugouts[side]
    runs, hits = now.runs - then.runs, now.hits - then.hits
    return f"{runs or zero} {plural(runs, 'run')} on {hits or zero} {plural(hits, 'hit')}"
