"""A box score for the terminal."""

import unicodedata
from collections.abc import Sequence

from pressbox.output.reports import summary
from pressbox.output.reports.columns import BATTING, PITCHING
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore, TeamBox

BATTING_SHOWN = ("AB", "R", "H", "RBI", "BB", "SO")
PITCHING_SHOWN = ("H", "R", "ER", "BB", "SO", "HR")


def box_text(game_id: str, box: BoxScore, facts: Sequence[Fact]) -> str:
    setup = box.state.setup
    heading = "  ".join(filter(None, (summary.title(setup), setup.date, game_id)))
    innings = [summary.line_score(box, team) for team in box.teams]
    score = [[summary.status(box, facts), *range(1, len(innings[0]) + 1), "", "R", "H", "E", ""]]
    for team, runs in zip(box.teams, innings, strict=True):
        score.append([team.team.nickname, *runs, "", team.runs, team.hits, team.errors, ""])
    lines = [heading, "", *_table(score), _listed(summary.decisions(box))]
    for team in box.teams:
        lines += ["", *_team(team)]
    lines += ["", *summary.footnotes(box, facts)]
    return "\n".join(_printable(line) for line in lines).rstrip() + "\n"


def _team(team: TeamBox) -> list[str]:
    batting: list[list[object]] = [[team.team.name, *BATTING_SHOWN, ""]]
    for line in team.batting:
        name = f"{'' if line.starter else '  '}{line.player.name} {line.played.lower()}"
        batting.append([name, *(getattr(line, BATTING[key]) for key in BATTING_SHOWN), ", ".join(line.day)])
    totals = (sum(getattr(line, BATTING[key]) for line in team.batting) for key in BATTING_SHOWN)
    pitching: list[list[object]] = [["Pitching", "IP", *PITCHING_SHOWN, ""]]
    for arm in team.pitching:
        name = f"{arm.player.name} ({arm.decision})" if arm.decision else arm.player.name
        pitching.append([name, arm.innings, *(getattr(arm, PITCHING[key]) for key in PITCHING_SHOWN), ""])
    notes = _listed(summary.notes(team))
    return [
        *_table([*batting, ["Totals", *totals, ""]]),
        "",
        *_table(pitching),
        notes,
        f"Proof: {team.proof}",
    ]


def _listed(pairs: Sequence[tuple[str, str]]) -> str:
    return "  ".join(f"{label}: {text}" for label, text in pairs)


def _table(rows: Sequence[Sequence[object]]) -> list[str]:
    """The first and last columns are words, and those between are numbers."""
    cells = [[str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*cells, strict=True)]
    lines = []
    for first, *numbers, last in cells:
        figures = " ".join(
            number.rjust(max(width, 2)) for number, width in zip(numbers, widths[1:], strict=False)
        )
        lines.append(f"{first}{' ' * (widths[0] - _width(first))}  {figures}  {last}".rstrip())
    return lines


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char)
    )


def _printable(line: str) -> str:
    """A name must not be able to send the terminal commands."""
    return line if line.isprintable() else "".join(char if char.isprintable() else " " for char in line)
