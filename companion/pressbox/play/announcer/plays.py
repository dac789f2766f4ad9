"""What has happened, as a broadcaster would call it."""

import re
from collections.abc import Iterator, Sequence

from pressbox.game.computer import QUICK_PLAYED
from pressbox.output.story.feats import lead
from pressbox.output.story.names import team_name
from pressbox.play.announcer import phrases
from pressbox.play.announcer.phrases import Phrases
from pressbox.play.commentary.headline import headline_of
from pressbox.play.commentary.scene import Scene
from pressbox.play.commentary.situation import OUTS
from pressbox.play.commentary.telling import described, spoken
from pressbox.play.outcome import gains
from pressbox.storage.game import Moment
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Event, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

MOST_PLAYS = 3  # more come at once only when the computer plays itself
WORTH_SHOUTING = ("Walk-off", "Out at the plate")  # headlines that add to the words


def call(
    pick: Phrases, so_far: Sequence[Moment], first: int, computer: Sequence[Side], secrets: Sequence[str] = ()
) -> Iterator[str]:
    """Call the facts from number `first` on. `secrets` are options picked unseen, which a note may name."""

    def called(moments: Sequence[Moment]) -> Iterator[str]:
        return (_fact(pick, so_far[: moment.number + 1], computer, secrets) for moment in moments)

    moments = so_far[first:]
    stretch, told = is_a_stretch(moments), len(moments)
    if stretch:
        yield _summed_up(moments[0].before, moments[-1].after)
    else:
        while told > 1 and isinstance(moments[told - 1].fact, Substitution):
            told -= 1  # these come after the outs and the score
        yield from called(moments[:told])
    yield from _situation(pick, moments[0].before, moments[-1].after, stretch)
    yield from called(moments[told:])


def _situation(pick: Phrases, before: State, after: State, stretch: bool) -> Iterator[str]:
    if after.over and not before.over:
        yield f"{pick(phrases.FINAL)} {narration.final_score(after)}."
    elif (after.inning, after.bottom) != (before.inning, before.bottom):
        if not stretch:
            yield pick(phrases.RETIRED)
        yield f"{score(pick, after)} {pick(phrases.NEW_HALF, half=half(after))}"
    else:
        if after.outs > before.outs:
            yield pick(OUTS[after.outs])
        if lead(before, after.batting) <= 0 < lead(after, after.batting):
            yield _new_lead(pick, after)
        elif after.score != before.score:
            yield score(pick, after)


def is_a_stretch(moments: Sequence[Moment]) -> bool:
    plays = sum(isinstance(moment.fact, Play) for moment in moments)
    return plays > MOST_PLAYS or any(QUICK_PLAYED in moment.why for moment in moments)


def half(state: State) -> str:
    return f"{state.half} of the {narration.ordinal(state.inning)}"


def score(pick: Phrases, state: State) -> str:
    least, most = sorted(state.score)
    if most == least:
        return pick(phrases.TIED if most else phrases.SCORELESS, most=most)
    side = Side(state.score.index(most))
    ahead, behind = state.team(side).nickname, state.team(side.other).nickname
    return pick(phrases.LEAD, ahead=ahead, behind=behind, most=most, least=least or "nothing")


def _new_lead(pick: Phrases, state: State) -> str:
    team, (least, most) = team_name(state, state.batting), sorted(state.score)
    blanks = {"take": team.does("take"), "go": team.does("go"), "most": most, "least": least or "nothing"}
    return pick(phrases.NEW_LEAD, **blanks)


def _fact(pick: Phrases, so_far: Sequence[Moment], computer: Sequence[Side], secrets: Sequence[str]) -> str:
    """The last of them."""
    state, fact = so_far[-1].before, so_far[-1].fact
    if isinstance(fact, Substitution):
        change = phrases.COMPUTERS_CHANGE if fact.side in computer else phrases.CHANGE
        return f"{pick(change, team=team_name(state, fact.side))} {described(so_far[-1])}"
    if not isinstance(fact, Play):
        return described(so_far[-1])
    scene = Scene(so_far)
    headline, words = headline_of(scene), spoken(scene, _note_without(fact, secrets))
    return f"{words} {headline}" if headline.startswith(WORTH_SHOUTING) else words


def _note_without(play: Play, secrets: Sequence[str]) -> str:
    """Drop the sentences that name a secret, but not the first if the note is all that happened."""
    kept = [
        words
        for number, words in enumerate(re.split(r"(?<=\.) ", play.note))
        if (play.event is Event.NO_PLAY and not number)
        or not any(secret.casefold() in words.casefold() for secret in secrets)
    ]
    return " ".join(kept)


def _summed_up(before: State, after: State) -> str:
    told = [
        f"{before.team(side).nickname}, {gains(before, after, side, zero='no')}"
        for side, then, now in zip(Side, before.dugouts, after.dugouts, strict=True)
        if side is before.batting or (now.runs, now.hits) != (then.runs, then.hits)
    ]
    return f"Played out: {'; '.join(told)}."
