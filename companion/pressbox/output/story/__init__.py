"""A finished game as a newspaper would tell it."""

from collections.abc import Sequence
from dataclasses import dataclass

from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import Setup


@dataclass(frozen=True)
class Credit:
    role: str  # Win, Loss, Save or Star
    name: str
    line: str  # as in "7 IP, 2 ER, 5 K"


@dataclass(frozen=True)
class Story:
    headline: str
    words: str
    credits: tuple[Credit, ...]


def story_of(setup: Setup, facts: Sequence[Fact]) -> Story:
    box = box_score(setup, facts)
    credits = tuple(
        Credit(role, line.player.name, f"{line.innings} IP, {line.earned_runs} ER, {line.strikeouts} K")
        for role, mark in (("Win", "W"), ("Loss", "L"), ("Save", "S"))
        for team in box.teams
        for line in team.pitching
        if mark in line.decision
    )
    return Story(narration.final_score(box.state), "", credits)
