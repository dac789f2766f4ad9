"""A game for spreadsheets and scripts: CSV and JSON."""

import csv
import io
import json
import re
from collections.abc import Mapping, Sequence

import msgspec

from pressbox.output.reports import summary
from pressbox.output.reports.box_json import box_record
from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact, Play
from pressbox_rules.baseball.scoring import BoxScore, TeamBox, box_score
from pressbox_rules.baseball.teams import Player, Setup, Side

FORMULA = re.compile(r"[\t\r]|\s*[-=+@]")
PLAY_COLUMNS = (
    *("inning", "half", "outs", "bases", "batter", "pitcher", "result", "notation", "text"),
    *("away_score", "home_score", "home_win_probability"),
)
CsvRow = Mapping[str, object]  # by heading


def json_files(game_id: str, setup: Setup, facts: Sequence[Fact]) -> dict[str, bytes]:
    box = box_score(setup, facts)
    record = box_record(game_id, box) | {
        "notes": summary.footnotes(box, facts),
        "plays": _plays(setup, facts),
        "setup": msgspec.to_builtins(setup),
        "facts": msgspec.to_builtins(list(facts)),
    }
    return {".json": (json.dumps(record, indent=1) + "\n").encode()}


def csv_files(game_id: str, setup: Setup, facts: Sequence[Fact]) -> dict[str, bytes]:
    box = box_score(setup, facts)
    game = {"game": game_id, "date": setup.date}
    tables: dict[str, list[CsvRow]] = {"teams": [], "batting": [], "pitching": [], "fielding": []}
    for side, team in zip(Side, box.teams, strict=True):
        for name, rows in _team_rows(box, team).items():
            tables[name] += [
                {**game, "side": side.name.lower(), "team": team.team.name, **row} for row in rows
            ]
    files = {f"-{name}.csv": csv_file(list(rows[0]), rows) for name, rows in tables.items()}
    plays = [game | row for row in _plays(setup, facts)]
    return files | {"-plays.csv": csv_file([*game, *PLAY_COLUMNS], plays)}


def _team_rows(box: BoxScore, team: TeamBox) -> dict[str, list[CsvRow]]:
    def who(player: Player | None) -> CsvRow:
        return {"id": player.id if player else "", "player": player.name if player else ""}

    innings = {str(inning): runs for inning, runs in enumerate(summary.line_score(box, team), 1)}
    return {
        "teams": [{"R": team.runs, "H": team.hits, "E": team.errors, "LOB": team.left_on_base, **innings}],
        "batting": [
            {**who(line.player), "slot": line.slot, "positions": line.played, **counts(line, BATTING)}
            for line in team.batting
        ],
        "pitching": [
            {**who(line.player), "decision": line.decision, **counts(line, PITCHING)}
            for line in team.pitching
        ],
        "fielding": [
            {**who(line.player), "position": line.position.short, **counts(line, FIELDING)}
            for line in team.fielding
        ],
    }


def _plays(setup: Setup, facts: Sequence[Fact]) -> list[dict[str, object]]:
    rows = []
    for moment in summary.play_by_play(setup, facts):
        state, fact = moment.before, moment.fact
        situation = (state.inning, state.half, state.outs, state.bases, state.batter.name, state.pitcher.name)
        what = (narration.result(fact) if isinstance(fact, Play) else "", moment.notation, moment.text)
        values = (*situation, *what, *moment.after.score, round(moment.home_chance, 3))
        rows.append(dict(zip(PLAY_COLUMNS, values, strict=True)))
    return rows


def csv_file(columns: Sequence[str], rows: Sequence[CsvRow]) -> bytes:
    """With a byte-order mark, without which Excel garbles accents."""
    text = io.StringIO()
    csv.writer(text).writerows([columns, *([_as_text(row[column]) for column in columns] for row in rows)])
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _as_text(value: object) -> object:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{value}" if isinstance(value, str) and FORMULA.match(value) else value
