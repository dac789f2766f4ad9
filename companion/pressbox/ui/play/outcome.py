"""What just happened, in words, and the dice that did it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.game.computer import QUICK_PLAYED
from pressbox.game.session import Session
from pressbox.play.announcer.reveal import turned_up
from pressbox.storage import Game
from pressbox.storage.game import Moment
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.theme import Ink
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import HIT_BASES, Decisions, Play, Substitution
from pressbox_rules.baseball.scoring import box_score, notation
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Side
from pressbox_rules.table.asks import Rolled

MOST_TOLD = 3  # facts in one outcome; the play-by-play has them all


@dataclass(frozen=True)
class Outcome:
    headline: str
    words: str
    ink: Ink = theme.TEXT
    sign: str = ""
    why: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()  # turned up by the play

    def draw(self, sheet: Sheet, headline: Box, words: Box, size: float) -> None:
        left, right = headline.columns(0, 210 if self.secrets else 110)
        sheet.label(left, self.headline, size, self.ink, bold=True)
        if self.secrets:
            sheet.panel(right, theme.TEXT, 8)
            for secret, line in zip(
                self.secrets, right.inset(6, 1).grid(1, len(self.secrets), 0), strict=True
            ):
                sheet.label(line, secret, 18, theme.BACKGROUND, bold=True, align="center")
        else:
            sheet.label(right, self.sign, 24, theme.QUIET, bold=True, align="right")
        sheet.label(words, self.words, 19 if size < 50 else 23)


def outcome_of(moments: Sequence[Moment]) -> Outcome:
    """Of facts that are shown together."""
    if not moments:
        return Outcome("Play ball", "")
    if played_out := [moment for moment in moments if QUICK_PLAYED in moment.why]:
        return _played_out(played_out[0].before, played_out[-1].after)
    plays = [(moment, moment.fact) for moment in moments if isinstance(moment.fact, Play)]
    told = [moment for moment in moments if not (plays and isinstance(moment.fact, Substitution))]
    sentences = [words for moment in told if (words := narration.describe(moment.before, moment.fact))]
    words = " ".join(sentences if len(sentences) <= MOST_TOLD else ["…", sentences[-1]])
    if not plays:
        changed = any(isinstance(moment.fact, Substitution) for moment in moments)
        return Outcome(
            "Substitution" if changed else "Time" if words else "Play on",
            words,
            why=moments[-1].why,
        )
    moment, play = plays[-1]
    if moment.after.bottom != moment.before.bottom:
        words += " Side retired."
    ink = theme.GOOD if play.event in HIT_BASES else theme.TEXT if play.outs else theme.GOLD
    # The batter's or pitcher's card leads, as the first reason is the last to give way.
    owners = (moment.before.batter.surname, moment.before.pitcher.surname)
    cards = [line for line in moment.why if line.startswith(owners)][:1]
    return Outcome(
        narration.headline(play),
        words,
        ink,
        notation(moment.before, play),
        tuple(dict.fromkeys([*cards, *moment.why])),
    )


def _played_out(before: State, after: State) -> Outcome:
    gains = (
        (team.nickname, now.runs - then.runs, now.hits - then.hits)
        for side, team, then, now in zip(Side, before.setup.teams, before.dugouts, after.dugouts, strict=True)
        if side is before.batting or after.over
    )
    told = (
        f"{name}: {runs} run{'s' * (runs != 1)} on {hits} hit{'s' * (hits != 1)}."
        for name, runs, hits in gains
    )
    return Outcome("Played out", " ".join(told), why=(QUICK_PLAYED,))


def latest_outcome(game: Game) -> Outcome:
    """The scorer's rulings after the last out leave that play on show."""
    end = len(game.facts)
    for step in reversed(game.steps):
        facts = [fact for turn in step.turns for fact in turn.facts]
        if not all(isinstance(fact, Decisions) for fact in facts):
            return outcome_of(game.moments()[end - len(facts) : end])
        end -= len(facts)
    return outcome_of(())


def secrets_in_words(session: Session) -> tuple[str, ...]:
    """As in `Foxes: Pitch C`. A long one goes without its team."""
    lines = ((session.state.team(pick.side).nickname, pick.option) for pick in turned_up(session))
    return tuple(option if len(team + option) > 24 else f"{team}: {option}" for team, option in lines)


def latest_rolls(game: Game) -> list[tuple[int, Rolled]]:
    """The rolls of the open play, or else of the last, each with its step's index."""
    steps = game.steps
    first, last = game.settled, len(steps)
    if not game.under_way:
        last = game.settled if game.settled and steps[game.settled - 1].answer else 0  # not the umpire's
        first = next((at for at in range(last - 1, 0, -1) if steps[at - 1].turns), 0)
    return [(at, answer) for at in range(first, last) if isinstance(answer := steps[at].answer, Rolled)]


def batters_day(game: Game) -> str:
    """As in `1 for 2`. Empty the first time up."""
    state = game.state
    line = box_score(game.setup, game.facts).teams[state.batting].batter(state.batter.id)
    return f"{line.hits} for {line.at_bats}" if line and line.plays else ""
