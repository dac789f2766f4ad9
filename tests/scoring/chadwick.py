"""Chadwick as an outside check. It is GPL, so it is only ever run as a subprocess."""

import csv
import io
import subprocess
import sys
from collections import Counter, defaultdict
from pathlib import Path

from pressbox.output.reports.box_json import box_record

BATTING = {key: key for key in ("PA", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "IBB", "SO", "SB", "CS")}
BATTING |= {"SH": "SH", "SF": "SF", "GIDP": "GDP", "HBP": "HP"}
PITCHING = {key: key for key in ("GS", "H", "R", "ER", "BB", "SO", "HR", "WP", "BK")}
PITCHING |= {"outs": "OUT", "BF": "TBF", "HBP": "HP"}
TEAM = {"R": "SCORE_CT", "H": "HITS_CT", "E": "ERR_CT", "LOB": "LOB_CT"}
DECISIONS = {"winner": "WIN_PIT_ID", "loser": "LOSE_PIT_ID", "save": "SAVE_PIT_ID"}


def run(tool, files, year, *options):
    command = [
        Path(sys.executable).with_name(tool),
        "-Q",
        "-y",
        year,
        *options,
        *(path.name for path in files),
    ]
    done = subprocess.run(command, cwd=files[0].parent, capture_output=True, check=False)
    assert (done.returncode, done.stderr.decode(errors="replace")) == (0, "")
    return done.stdout.decode(errors="replace")


def rows(tool, files, year, *options):
    return list(csv.DictReader(io.StringIO(run(tool, files, year, "-n", *options))))


def their_counts(files, year):
    """By game id, every count that is not nought."""
    games = defaultdict(Counter)
    for row in rows("cwdaily", files, year):
        for prefix, columns in (("B_", BATTING), ("P_", PITCHING)):
            for key, column in columns.items():
                games[row["GAME_ID"]][row["PLAYER_ID"], prefix + key] += int(row[prefix + column] or 0)
    for row in rows("cwgame", files, year):
        game = games[row["GAME_ID"]]
        for side in ("away", "home"):
            game.update({(side, key): int(row[f"{side.upper()}_{column}"]) for key, column in TEAM.items()})
        game.update((row[column], key) for key, column in DECISIONS.items() if row[column])
    return {
        game_id: {key: count for key, count in counts.items() if count} for game_id, counts in games.items()
    }


def our_counts(box):
    return counts_in(box_record("", box))


def counts_in(record):
    counts = {(record[key], key): 1 for key in DECISIONS if record[key]}
    for side in ("away", "home"):
        team = record[side]
        counts |= {(side, key): team[key] for key in TEAM}
        for group, prefix, columns in (("batters", "B_", BATTING), ("pitchers", "P_", PITCHING)):
            counts |= {(line["id"], prefix + key): line[key] for line in team[group] for key in columns}
    return {key: count for key, count in counts.items() if count}


def game_id(event_file):
    return event_file.read_text(encoding="utf-8").splitlines()[0].removeprefix("id,")
