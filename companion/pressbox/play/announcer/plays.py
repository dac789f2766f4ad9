"""What has happened, as a broadcaster would call it. The facts' wording is the scorer's, varied."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from pressbox.game.computer import QUICK_PLAYED
from pressbox.play.announcer import phrases
from pressbox.play.announcer.phrases import Phrases, sentence
from pressbox.play.outcome import gains
from pressbox.storage.game import Moment
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Event, Play, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side

MOST_PLAYS = 3  # more come at once only when the computer plays itself
WORTH_NAMING = ("Double play", "Triple play", "Grand slam", "Sacrifice fly", "Sacrifice bunt")


def call(
    pick: Phrases, moments: Sequence[Moment], computer: Sequence[Side], secrets: Sequence[str] = ()
) -> Iterator[str]:
    """Call facts that came together. `secrets` are options picked unseen, which a note may name."""
    stretch, told = is_a_stretch(moments), len(moments)
    if stretch:
        yield _summed_up(moments[0].before, moments[-1].after)
    else:
        while told > 1 and isinstance(moments[told - 1].fact, Substitution):
            told -= 1  # these come after the outs and the score
        yield from (_fact(pick, moment, computer, secrets) for moment in moments[:told])
    yield from _situation(pick, moments[0].before, moments[-1].after, stretch)
    yield from (_fact(pick, moment, computer, secrets) for moment in moments[told:])


def _situation(pick: Phrases, before: State, after: State, stretch: bool) -> Iterator[str]:
    if after.over and not before.over:
        yield f"{pick(phrases.FINAL)} {narration.final_score(after)}."
    elif (after.inning, after.bottom) != (before.inning, before.bottom):
        if not stretch:
            yield pick(phrases.RETIRED)
        yield f"{score(pick, after)} {pick(phrases.NEW_HALF, half=half(after))}"
    else:
        if after.outs > before.outs:
            yield pick(phrases.OUTS[after.outs])
        if after.score != before.score:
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


def _fact(pick: Phrases, moment: Moment, computer: Sequence[Side], secrets: Sequence[str]) -> str:
    state, fact = moment.before, moment.fact
    if isinstance(fact, Play) and fact.note:
        fact = _without(fact, secrets)
    words = narration.describe(state, fact)
    if isinstance(fact, Substitution):
        change = phrases.COMPUTERS_CHANGE if fact.side in computer else phrases.CHANGE
        return f"{pick(change, team=state.team(fact.side).nickname)} {words}"
    if not isinstance(fact, Play):
        return words
    name, to = state.batter.surname, f" to {fact.fielder.words}" if fact.fielder else ""
    for verb, ways in phrases.BATTER.items():
        if words.startswith(opening := f"{name} {verb}{to if verb in narration.OUT_VERBS.values() else ''}."):
            words = pick(ways, name=name, to=to) + words.removeprefix(opening)
            break
    headline = narration.headline(fact)
    return f"{sentence(headline)} {words}" if headline in WORTH_NAMING else words


def _without(play: Play, secrets: Sequence[str]) -> Play:
    """Drop the sentences that name a secret, but not the first if the note is all that happened."""
    kept = [
        words
        for number, words in enumerate(re.split(r"(?<=\.) ", play.note))
        if (play.event is Event.NO_PLAY and not number)
        or not any(secret.casefold() in words.casefold() for secret in secrets)
    ]
    return replace(play, note=" ".join(kept))


def _summed_up(before: State, after: State) -> str:
    told = [
        f"{before.team(side).nickname}, {gains(before, after, side, zero='no')}"
        for side, then, now in zip(Side, before.dugouts, after.dugouts, strict=True)
        if side is before.batting or (now.runs, now.hits) != (then.runs, then.hits)
    ]
    return f"Played out: {'; '.join(told)}."
