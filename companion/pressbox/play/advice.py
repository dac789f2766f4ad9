"""The computer's advice, in lines of text."""

from collections.abc import Sequence

from pressbox.game.computer import NO_ADVICE
from pressbox_rules.baseball.state import State
from pressbox_rules.computer.tips import Tip


def advice_in_words(state: State, tips: Sequence[Tip]) -> str:
    lines = [
        f"{state.team(tip.side).nickname}: {tip.words}, {tip.how_often}".removesuffix(", ")
        for tip in tips
        if tip.share
    ]
    return "\n".join([*lines, *(tip.aside for tip in tips if tip.aside)]) or NO_ADVICE
