"""A box score for the terminal."""

import unicodedata
from collections.abc import Sequence

from pressbox.output.reports import summary
from pressbox.output.reports.columns import BATTING, BOX_BATTING, BOX_PITCHING, totals
from pressbox.wording import printable
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore, TeamBox


def box_text(game_id: str, box: BoxScore, facts: Sequence[Fact]) -> str:
    setup = box.state.setup
    heading = "  ".join(filter(None, (summary.title(setup), setup.date, game_id)))
    rows, split = summary.line_score_rows(box, corner=summary.status(box, facts)), -len(summary.TOTALS)
    score = [[*row[:split], "", *row[split:], ""] for row in rows]
    lines = [heading, "", *_aligned(score), _listed(summary.decisions(box))]
    for team in box.teams:
        lines += ["", *_team(team)]
    lines += ["", *summary.footnotes(box, facts)]
    return "\n".join(printable(line) for line in lines).rstrip() + "\n"


def _team(team: TeamBox) -> list[str]:
    batting: list[list[object]] = [[team.team.name, *BOX_BATTING, ""]]
    for line in team.batting:
        name = f"{'' if line.starter else '  '}{line.player.name} {line.played.lower()}"
        batting.append([name, *totals([line], BATTING, BOX_BATTING), ", ".join(line.day)])
    batting.append(["Totals", *totals(team.batting, BATTING, BOX_BATTING), ""])
    pitching: list[list[object]] = [["Pitching", "IP", *BOX_PITCHING, ""]]
    pitching += [[*summary.pitching_row(line, BOX_PITCHING), ""] for line in team.pitching]
    return [*_aligned(batting), "", *_aligned(pitching), _listed(summary.notes(team)), f"Proof: {team.proof}"]


def _listed(pairs: Sequence[tuple[str, str]]) -> str:
    return "  ".join(f"{label}: {text}" for label, text in pairs)


def _aligned(rows: Sequence[Sequence[object]]) -> list[str]:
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
    """In a terminal's cells, of which an East Asian character takes two and a combining accent none."""
    shown = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in shown)
