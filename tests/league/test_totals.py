"""A league's figures are always the sum of its box scores."""

import csv
import sqlite3
from contextlib import closing

import pytest
from msgspec.structs import replace

from pressbox.game.corrections import SavedGame
from pressbox.game.session import Session
from pressbox.season.league import fixtures, new_league, players, reports
from pressbox.season.league.league import League
from pressbox.season.league.lines import SPLIT
from pressbox.season.league.plan import Form, Plan
from pressbox.storage import StorageError, Store, trash
from pressbox.storage.leagues import list_leagues
from pressbox.teams import find
from pressbox_rules.baseball.facts import Decisions, Event, Play
from pressbox_rules.baseball.scoring import box_score, corrections
from pressbox_rules.games import find_ruleset, ruleset_ids
from tests.league.office import (
    as_kept,
    at_the_table,
    decide,
    from_box_scores,
    from_sample,
    made_up,
    quick,
    statuses,
)


def real_season(store, ruleset_id="baseball-classics", games=6, printed=False):
    ruleset = find_ruleset(ruleset_id)
    teams = [find.real_club(ruleset, one.id, printed) for one in new_league.season_entries(1954, ["nl"])]
    plan = Plan(Form.SEASON, ruleset.id, ruleset.level("advanced"), playoff_teams=2, best_of=3, year=1954)
    return new_league.found(store, "1954", plan, teams, games)


def test_a_quick_played_seasons_totals_are_the_sum_of_its_box_scores_whatever_is_changed(store):
    league, seen = quick(real_season(store)), []

    def changed_and_still_adds_up():
        assert as_kept(league) == from_box_scores(league)
        assert as_kept(league) not in seen
        seen.append(as_kept(league))

    changed_and_still_adds_up()
    assert sum(one.games for one in league.standings()) == 8 * 6
    assert as_kept(league, True) == from_box_scores(league, True) != {}

    book = SavedGame(store, store.load(league.match(3).game))
    number, error = next(
        (moment.number, option.play)
        for moment in book.game.moments()
        if isinstance(moment.fact, Play) and moment.fact.event is Event.SINGLE
        for option in corrections(moment.before, moment.fact)
        if option.play.event is Event.ERROR
    )
    book.rescore(number, error)
    changed_and_still_adds_up()

    book, box = next(
        (SavedGame(store, game), box)
        for game in (store.load(match.game) for match in league.rows.matches())
        if len((box := box_score(game.setup, game.facts)).teams[box.decisions.winning_side].pitching) > 1
    )
    staff = [line.player for line in box.teams[box.decisions.winning_side].pitching]
    book.overrule(Decisions(winner=next(one.id for one in staff if one != box.decisions.winner)))
    changed_and_still_adds_up()

    deleted = league.match(7).game
    trash.delete_game(store, deleted)
    changed_and_still_adds_up()
    assert "counts in its league" in trash.bring_back(store, deleted)
    assert as_kept(league) == seen[-2]

    Session(store, store.load(league.match(9).game)).undo()
    changed_and_still_adds_up()
    assert statuses(league)[7:10] == "FBF"

    league.rows.forget_sums()
    assert as_kept(league) == seen[-1]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_games_league_adds_up(store, ruleset):
    league = quick(made_up(store, 2, 9, ruleset=ruleset))
    assert statuses(league) == "F" * 9
    assert as_kept(league) == from_box_scores(league)


def test_splits_add_up_and_follow_the_hands(store):
    league = quick(real_season(store, games=3), 4)
    faced = {"L": 0, "R": 0}
    game = store.load(league.match(1).game)
    for moment in game.moments():
        before = moment.before
        if isinstance(moment.fact, Play) and before.batting == 0 and moment.fact.event is Event.STRIKEOUT:
            faced[before.pitcher.throws] += 1
    everyone = players.seasons(league, league.match(1).away)
    assert {hand: sum(one.figures(f"batting {hand}")["SO"] for one in everyone) for hand in faced} == faced
    for one in players.Leaders(league).players:
        for part, whole, split in [*(("batting", key, key) for key in SPLIT), ("pitching", "BF", "PA")]:
            assert sum(row[split] for _, row in one.splits(part)) == one.figures(part)[whole]
    mays = next(one for one in players.Leaders(league).players if one.player.id == "mayswi01")
    assert [mays.real_figures("batting")[key] for key in ("AVG", "HR", "SLG")] == [".345", 41, ".667"]


def test_leaders_must_qualify_for_an_average(store):
    leaders = players.Leaders(quick(real_season(store, games=3), 12))
    average, era = (next(one for one in players.CATEGORIES if one.heading == key) for key in ("AVG", "ERA"))
    batters = [one.parts["batting"] for one in leaders.top(average, 999)]
    assert {id(line) for line in batters} == {
        id(one.parts["batting"]) for one in leaders.players if one.figures("batting")["PA"] >= 9
    }
    assert (averages := [line["H"] / line["AB"] for line in batters]) == sorted(averages, reverse=True)
    runs = [float(row["ERA"]) for row in leaders.table(era, 99).rows]
    assert runs == sorted(runs) and len(set(runs)) > 1


def test_ties_and_tie_breaks(store):
    league = made_up(store, 3, 2)
    scores = {(0, 1): [(0, 1), (2, 2)], (0, 2): [(9, 0), (2, 2)], (1, 2): [(0, 1), (2, 2)]}
    for match in league.rows.matches():
        score = scores[tuple(sorted(match.teams))].pop()
        decide(league, match.number, *(score if match.away < match.home else score[::-1]))
    assert [(one.team, one.wins, one.losses, one.ties) for one in league.standings()] == [
        (team, 1, 1, 2) for team in (0, 1, 2)
    ]
    league = made_up(store, 4, 1, name="Head to head")
    winners = {(0, 1): 1, (0, 2): 0, (0, 3): 0, (1, 2): 1, (1, 3): 3, (2, 3): 2}
    for match in league.rows.matches():
        winner = winners[tuple(sorted(match.teams))]
        decide(league, match.number, *((9 if winner == 0 else 1) * (team == winner) for team in match.teams))
    assert [one.team for one in league.standings()] == [1, 0, 2, 3]


def test_quick_games_are_small_whole_and_out_of_the_way(store):
    league = real_season(store, "strat-o-matic", printed=True)
    own = at_the_table(league, 2).game
    quick(league, 5)
    assert statuses(league)[:6] == "FBFFFD"
    assert [one.id for one in store.summaries(quick=False)] == [own.id]
    assert [one.id for one in store.summaries(1, unfinished=True)] == [own.id]
    query = "SELECT max(length(header) + length(entry)) FROM games JOIN log ON id = game WHERE quick"
    assert store.database.connection.execute(query).fetchone()[0] < 5000
    # The player reads his printed cards, and the computer has Pressbox's.
    game = store.load(league.match(1).game)
    assert own.cards == ({}, {}) and len(game.cards[0][game.setup.teams[0].lineup.pitcher].cells) > 30
    assert Session.take_over(store, game, 20, league.ruleset, False).question
    assert statuses(league)[:6] == "FBFFFD"


def test_a_deleted_game_can_come_back_after_its_place_is_taken(store):
    league = quick(made_up(store))
    first = store.load(league.match(1).game)
    trash.delete_game(store, first.id)
    with pytest.raises(StorageError, match="deleted"):
        SavedGame(store, first).overrule(Decisions())
    quick(league, seed=2)
    (gone,) = trash.deleted_games(store)
    before = as_kept(league)
    assert "does not count" in trash.bring_back(store, gone.id)
    assert store.load(gone.id).facts == first.facts != store.load(first.id).facts
    assert [one.id for one in store.summaries(quick=False)] == [gone.id]
    assert as_kept(league) == before == from_box_scores(league)


def test_a_damaged_game_spares_its_league(store):
    league = quick(made_up(store, games=4), 3)
    store.database.connection.execute("UPDATE log SET crc = 1 WHERE game = 'L1-2'")
    league.rows.forget_sums()
    assert statuses(quick(league)) == "FBFF"
    assert league.doubts() == ["Game 2 is damaged, so it is not counted. Delete it to play it again."]
    trash.delete_game(store, "L1-2")
    assert as_kept(quick(league)) == from_box_scores(league)
    assert statuses(league) == "FFFF" and not league.doubts()


def test_a_file_that_cannot_be_read_just_now_is_not_taken_for_a_damaged_game(store):
    league = quick(made_up(store))
    match = league.match(1)
    store.database.connection.execute("PRAGMA busy_timeout = 0")
    with closing(sqlite3.connect(store.database.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(StorageError, match="Another program"):
            league.load(match)


def test_a_fixture_can_be_quick_played_when_its_first_game_is_back_in_past_games(store):
    league = quick(made_up(store))
    first = store.load("L1-1")
    trash.delete_game(store, first.id)
    second = decide(league, 1, 2, 1).game
    trash.bring_back(store, first.id)
    trash.delete_game(store, second.id)
    assert statuses(quick(league, seed=2)) == "FF" and as_kept(league) == from_box_scores(league)
    assert store.load(first.id).facts == first.facts != store.load(league.match(1).game).facts


def test_two_copies_that_each_let_a_man_play_keep_both(store):
    one = at_the_table(quick(made_up(store, games=4), 2), 3)
    out = [absence for absence in one.game.header.absences if absence.player.is_pitcher][:2]
    with Store.open() as second_store:
        other = Session(second_store, second_store.load(one.game.id))
        fixtures.admit(one, out[0])
        fixtures.admit(other, out[1])
        fixtures.admit(one, out[1])
    teams = store.load(one.game.id).setup.teams
    assert [teams[absence.side].players.count(absence.player) for absence in out] == [1, 1]


def test_a_full_disk_stops_quick_play_with_the_league_whole(store):
    league = quick(made_up(store, games=30), 2)
    store.database.connection.execute("PRAGMA max_page_count = 1")
    with pytest.raises(StorageError, match="disk is full"):
        quick(league)
    store.database.connection.execute("PRAGMA max_page_count = 100000")
    assert as_kept(league) == from_box_scores(league) and statuses(league).endswith("D")


def test_reports_keep_names_as_text(store, tmp_path):
    league = made_up(store, name="../<b>League")
    members = (replace(league.plan.members[0], name='=HYPERLINK("<script>")'), league.plan.members[1])
    league.rows.set_plan(replace(league.plan, members=members))
    league = quick(League(store, league.id))
    (page,) = reports.write_report(league, "html", tmp_path / "out")
    assert page.parent == tmp_path / "out"
    assert "&lt;script&gt;" in page.read_text() and "<script" not in page.read_text()
    sheets = {
        path.stem.rpartition("-")[2]: list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))
        for path in reports.write_report(league, "csv", tmp_path / "out")
    }
    assert {row["Team"] for row in sheets["standings"]} == {"'" + members[0].name, "Team 1"}
    runs = sum(one.scored for one in league.standings())
    assert sum(int(row["R"]) for row in sheets["batting"]) == runs
    assert sum(int(row["Away R"]) + int(row["Home R"]) for row in sheets["schedule"]) == runs


def test_a_version_1_file_takes_a_league_and_keeps_its_game(home):
    with from_sample(home, "saves-1.sql") as store:
        assert statuses(quick(made_up(store))) == "FF"
        assert [one.id for one in store.summaries(quick=False)] == ["20261225-1"]
        assert store.load("20261225-1").state.score == (2, 0)


def test_a_version_2_file_opens_whole(home):
    with from_sample(home, "saves-2.sql") as store:
        assert list_leagues(store.database) == [(1, "Sample")]
        league = League(store, 1)
        assert statuses(league) == "FDBSS"
        assert as_kept(league) == from_box_scores(league) != {}
        assert Session(store, store.load(league.match(3).game)).question
        assert "counts" in trash.bring_back(store, "L1-2")
        assert sum(one.games for one in quick(league).standings()) >= 4
