"""The decisions and the star, each with his line."""

from dataclasses import dataclass

from pressbox.output.story.recap import Line, Recap
from pressbox_rules.baseball.scoring import PitchingLine

DECISIONS = {"W": "Win", "L": "Loss", "S": "Save"}


@dataclass(frozen=True)
class Credit:
    role: str  # Win, Loss, Save or Star
    name: str
    line: str  # as in "7 IP, 2 ER, 5 K" or "2 for 4, 3 RBI"


def credits_of(recap: Recap) -> tuple[Credit, ...]:
    pitchers = [line for team in recap.box.teams for line in team.pitching]
    credited: list[tuple[str, Line]] = [
        (role, line) for mark, role in DECISIONS.items() for line in pitchers if mark in line.decision
    ]
    credited += [("Star", line) for line in recap.stars[:1]]
    return tuple(Credit(role, line.player.name, _figures(line)) for role, line in credited)


def _figures(line: Line) -> str:
    if isinstance(line, PitchingLine):
        return f"{line.innings.removesuffix('.0')} IP, {line.earned_runs} ER, {line.strikeouts} K"
    figures = [f"{line.hits} for {line.at_bats}"]
    if line.home_runs:
        figures.append("HR" if line.home_runs == 1 else f"{line.home_runs} HR")
    if line.rbi:
        figures.append(f"{line.rbi} RBI")
    elif line.runs:
        figures.append(f"{line.runs} R")
    return ", ".join(figures)
