"""The open question, aloud. Its options and odds are left to the screen, so no answer is ever spoken."""

import re

from pressbox.play.announcer import phrases
from pressbox.play.announcer.phrases import Phrases, sentence
from pressbox.play.roller import Roller
from pressbox.storage import Game
from pressbox_rules.baseball.facts import PLATE_APPEARANCES, Event, Play
from pressbox_rules.table.asks import Choice, Roll


def ask(pick: Phrases, table: Roller) -> str:
    question, game = table.session.question, table.session.game
    if question is None:
        return ""
    if isinstance(question, Roll):
        return _roll(pick, question, game)
    if isinstance(question, Choice) and question.secret and not table.session.computer:
        team = game.state.team(question.side).nickname
        whose = "In secret." if team in question.text else pick(phrases.IN_SECRET, team=team)
        return f"{whose} {sentence(question.text)}"
    return sentence(question.text)


def doubt(table: Roller) -> tuple[tuple[str, ...], str] | None:
    """The ways to ask about a die that a device could not settle, and its name."""
    if which := table.which_die:
        return phrases.WHICH_DIE, which.name
    if not (table.roll and table.seen and table.missing):
        return None
    die, seen = table.roll.dice[table.missing[0]], table.seen.get(table.missing[0])
    if seen is None:
        return phrases.MISSING_DIE, die.name
    name = f"{seen.colour.name} {die.name.removeprefix(die.role).strip()}".strip()
    return phrases.COCKED_DIE if seen.cocked else phrases.UNSURE_DIE, name


def _roll(pick: Phrases, roll: Roll, game: Game) -> str:
    batter, pitcher = game.state.batter.surname, game.state.pitcher.surname
    text = re.sub(r" \([^()]*\)$", "", roll.text)  # the orders in force, which may have been secret
    if text in (f"{batter} against {pitcher}", f"{batter} at bat"):
        return pick(phrases.STILL_UP if _still_up(game) else phrases.BATTER_UP, name=batter)
    if len(set(roll.kinds)) > 1:
        return sentence(text)
    dice = f"the {roll.dice[0].name}" if len(roll.dice) == 1 else f"{len(roll.dice)} {roll.kinds[0]}"
    return f"{sentence(text)} {pick(phrases.THROW, dice=dice)}"


def _still_up(game: Game) -> bool:
    last = next((one for one in reversed(game.moments()) if isinstance(one.fact, Play)), None)
    if last is None or not isinstance(last.fact, Play) or last.fact.event in PLATE_APPEARANCES:
        return False
    if last.fact.event is Event.NO_PLAY:
        return False
    return (last.before.batting, last.before.batter) == (game.state.batting, game.state.batter)
