"""594 real games against the box scores that Chadwick made of them."""

import json
from collections import Counter

import pytest

from pressbox.output.reports.box_json import box_record
from pressbox.retrosheet import read_games
from pressbox.retrosheet.writer import write_game
from pressbox_rules.baseball.scoring import box_score
from tests.scoring import chadwick
from tests.scoring.ballpark import unruled

DECISIONS = ("winner", "loser", "save")


@pytest.fixture(scope="module")
def real(shared):
    """Each game, its box score and the expected one."""
    root, games = shared / "baseball" / "retrosheet", []
    for path in sorted(root.glob("*/*.EV?")):
        lines = (root / "expected" / f"{path.name}.jsonl").read_text().splitlines()
        for game, line in zip(read_games(path), lines, strict=True):
            games.append((game, box_score(game.setup, game.facts), json.loads(line)))
    assert len(games) == 594
    return games


def shaped_like(expected, ours):
    if isinstance(expected, dict):
        return {key: shaped_like(expected[key], ours[key]) for key in expected}
    if isinstance(expected, list):
        return [shaped_like(*pair) for pair in zip(expected, ours, strict=True)]
    return ours


def test_every_count_and_earned_run_matches(real):
    for game, box, expected in real:
        counts = {key: value for key, value in expected.items() if key not in DECISIONS}
        assert shaped_like(counts, box_record(game.id, box)) == counts
        assert box.proves and box.state.over


def test_decisions_match_in_96_percent(real):
    records = ((box_record(game.id, box), expected) for game, box, expected in real)
    assert (
        sum(all(ours[key] == expected[key] for key in DECISIONS) for ours, expected in records) >= 0.96 * 594
    )


def test_earned_runs_without_the_marks_do_as_well_as_the_manual_says(real):
    def earned(box):
        return [line.earned_runs for team in box.teams for line in team.pitching]

    agree = sum(
        earned(box_score(game.setup, map(unruled, game.facts))) == earned(box) for game, box, _ in real
    )
    assert agree >= 574


def test_inherited_runners_and_wild_pitches_agree_with_cwevent(real, shared):
    """cwdaily's own count of those who scored looks at the bases one play too early."""
    path = shared / "baseball" / "retrosheet" / "2020" / "2020NYN.EVN"
    theirs, last, half, inherited = Counter(), None, None, set()
    for row in chadwick.rows("cwevent", [path], "2020", "-f", "0-96"):
        key = row["GAME_ID"], row["PIT_ID"]
        ends = {row[f"BASE{base}_RUN_ID"]: int(row[f"RUN{base}_DEST_ID"]) for base in (1, 2, 3)}
        if key != last:  # a new pitcher, or a new half-inning
            inherited = set(ends) if half == (row["INN_CT"], row["BAT_HOME_ID"]) else set()
        theirs[*key, "IRS"] += sum(end >= 4 for runner, end in ends.items() if runner in inherited)
        theirs[*key, "WP"] += row["WP_FL"] == "T"
        last, half = key, (row["INN_CT"], row["BAT_HOME_ID"])
    ours = Counter()
    for game, box, _ in real:
        for line in box.away.pitching + box.home.pitching if game.id.startswith("NYN2020") else ():
            ours[game.id, line.player.id, "IRS"] = line.inherited_scored
            ours[game.id, line.player.id, "WP"] = line.wild_pitches
    assert ours.total() and ours == theirs


def test_games_written_again_read_the_same_here_and_in_chadwick(real, tmp_path):
    sample = real[::12]
    path = tmp_path / "2000ALL.EVN"
    (tmp_path / "TEAM2000").touch()
    lines = [
        line for game, *_ in sample for line in (f"id,{game.id}", *write_game(game.setup, game.facts).events)
    ]
    path.write_text("\n".join(lines) + "\n")
    theirs = chadwick.their_counts([path], "2000")
    for (game, box, _), again in zip(sample, read_games(path), strict=True):
        assert theirs[game.id] == chadwick.our_counts(box)
        ours = box_score(again.setup, again.facts)
        assert chadwick.our_counts(ours) == chadwick.our_counts(box)
        assert [chances(team) for team in ours.teams] == [chances(team) for team in box.teams]


def chances(team):
    return [(line.putouts, line.assists, line.errors, line.double_plays) for line in team.fielding]
