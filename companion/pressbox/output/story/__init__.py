"""A game as a newspaper would tell it, with nothing that its facts do not hold."""

from collections.abc import Sequence
from dataclasses import dataclass

from pressbox.output.story.account import account_of
from pressbox.output.story.credits import Credit, credits_of
from pressbox.output.story.headline import headline_of
from pressbox.output.story.prose import nth
from pressbox.output.story.recap import Recap
from pressbox_rules.baseball.facts import Fact, is_no_game
from pressbox_rules.baseball.teams import Setup

__all__ = ["Credit", "Story", "story_of"]


@dataclass(frozen=True)
class Story:
    headline: str
    words: str  # two or three sentences
    credits: tuple[Credit, ...]


def story_of(setup: Setup, facts: Sequence[Fact]) -> Story:
    """An unfinished game has only a headline."""
    recap = Recap(setup, facts)
    if not recap.state.over:
        return Story(headline_of(recap), "", ())
    if is_no_game(facts):
        words = f"The game was called in the {nth(recap.state.inning)}, before it was official. No one wins."
        return Story("No game", f"{words} A league plays it again.", ())
    return Story(headline_of(recap), account_of(recap), credits_of(recap))
