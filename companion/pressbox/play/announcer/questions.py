"""The open question, aloud. Its options and odds are left to the screen, so no answer is ever spoken."""

import re

from pressbox.devices.events import READABLE_KINDS
from pressbox.output.story.prose import sentence
from pressbox.play.announcer import phrases
from pressbox.play.announcer.phrases import Phrases
from pressbox.play.roller import Roller
from pressbox.storage import Game
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Event, Play
from pressbox_rules.table.asks import Choice, Roll


def ask(pick: Phrases, roller: Roller) -> str:
    question, game = roller.session.question, roller.session.game
    if question is None:
        return ""
    if isinstance(question, Roll):
        return _roll(pick, question, game)
    if isinstance(question, Choice) and question.secret and not roller.session.computer:
        team = game.state.team(question.side).nickname
        whose = "In secret." if team in question.text else pick(phrases.IN_SECRET, team=team)
        return f"{whose} {sentence(question.text)}"
    return sentence(question.text)


def doubt(roller: Roller) -> tuple[tuple[str, ...], str] | None:
    """The ways to ask about a die that a device could not settle, and its name."""
    if roller.which_die and roller.roll:
        return phrases.WHICH_DIE, roller.which_die.words(roller.roll)
    if not (roller.roll and roller.seen and roller.missing):
        return None
    die, seen = roller.roll.dice[roller.missing[0]], roller.seen.get(roller.missing[0])
    if seen is None:
        return phrases.MISSING_DIE if die.kind in READABLE_KINDS else phrases.UNSURE_DIE, die.words
    name = f"{seen.colour.name} die" if seen.colour.name else die.words
    return phrases.COCKED_DIE if seen.cocked else phrases.UNSURE_DIE, name


def _roll(pick: Phrases, roll: Roll, game: Game) -> str:
    batter, pitcher = game.state.batter.surname, game.state.pitcher.surname
    text = re.sub(r" \([^()]*\)$", "", roll.text)  # the orders in force, which may have been secret
    if text in (f"{batter} against {pitcher}", f"{batter} at bat"):
        return pick(phrases.STILL_UP if _still_up(game) else phrases.BATTER_UP, name=batter)
    if len(set(roll.kinds)) > 1:
        return sentence(text)
    return f"{sentence(text)} {pick(phrases.THROW, dice=roll.words)}"


def _still_up(game: Game) -> bool:
    """Whether the last play, such as a steal, came in the middle of this batter's turn."""
    for moment in reversed(game.moments()):
        if isinstance(moment.fact, Play):
            same = (moment.before.batting, moment.before.batter) == (game.state.batting, game.state.batter)
            return same and moment.fact.event not in (*PLATE_APPEARANCES, Event.NO_PLAY)
    return False
