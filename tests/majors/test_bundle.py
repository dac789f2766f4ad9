"""The bundled seasons, against facts from the record books."""

import pytest
from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.teams import majors
from pressbox.teams.majors import archive, library
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Position


def record(team_id, player):
    return next(one for one in majors.load_team(team_id).records if one.player.id == player)


def test_every_team_season_is_listed():
    entries = majors.entries()
    assert len(entries) == 2722 and {entry.league for entry in entries} == {"AL", "NL", "FL"}
    assert majors.years() == list(range(1901, 2026))
    assert len(majors.team_ids(1914)) == 24 and "CC BY-SA" in majors.CREDIT
    assert "Creative Commons" in archive.NOTICE.read_text()


def test_the_1927_yankees():
    season = majors.load_team("1927-nya")
    team = season.team
    assert (team.id, team.name, team.short) == ("1927-NYA", "1927 New York Yankees", "Yankees")
    assert (season.wins, season.losses, season.league.designated_hitter) == (110, 44, False)
    order = [(team.player(spot.player).surname, spot.position.short) for spot in team.lineup.order]
    assert order[0] == ("Combs", "CF") and order[2:4] == [("Ruth", "RF"), ("Gehrig", "1B")]
    assert order[8] == ("Hoyt", "P") and "pennohe01" in team.rotation
    ruth = record("1927-NYA", "ruthba01")
    assert (ruth.batting.home_runs, ruth.player.bats) == (60, "L")
    assert [line.position.short for line in ruth.fielding] == ["RF", "LF"]
    assert season.league.batting.home_runs == 439  # the American League's alone


def test_a_figure_that_was_not_kept_is_unknown():
    waner, ruth = record("1927-PIT", "wanerpa01").batting, record("1927-NYA", "ruthba01").batting
    assert waner.caught_stealing is None and ruth.caught_stealing == 6
    assert (ruth.double_plays, ruth.sacrifice_flies, ruth.intentional_walks) == (None, None, None)


@pytest.mark.parametrize("team_id", ["1906-CHN", "1914-IND", "1915-CHF", "1928-NYA", "1968-DET"])
def test_batters_faced_add_up(team_id):
    season = majors.load_team(team_id)
    assert season.league.pitching.batters == pytest.approx(season.league.batting.plate_appearances, rel=0.007)
    assert all(one.pitching.batters >= 0.8 * one.pitching.outs for one in season.records if one.pitching)


def test_who_counts_as_a_pitcher():
    assert Position.PITCHER not in record("1993-TEX", "cansejo01").player.positions  # one inning
    ohtani = record("2023-LAA", "ohtansh01")
    assert [one.short for one in ohtani.player.positions] == ["DH", "P"]
    assert (ohtani.batting.home_runs, ohtani.pitching.wins) == (44, 10)
    assert record("1916-BOS", "ruthba01").player.is_pitcher
    assert record("2025-ATL", "ozunama01").player.positions == (Position.DESIGNATED_HITTER,)


def test_namesakes_are_told_apart():
    surnames = [player.surname for player in majors.load_team("1927-PIT").team.players]
    assert {"P. Waner", "L. Waner"} <= set(surnames)
    mets = majors.load_team("1962-NYN").team.players
    assert len({player.name for player in mets}) == len(mets)  # two Bob Millers


def test_the_designated_hitter_follows_the_league():
    found = [
        majors.load_team(one).team.lineup.has_dh for one in ("1972-BOS", "1973-BOS", "2020-ATL", "2021-ATL")
    ]
    assert found == [False, True, True, False]


def test_teams_of_every_era_have_legal_lineups():
    for entry in majors.entries()[::23]:
        season = majors.load_team(entry.id)
        team = season.team
        assert tuple(one.player for one in season.records) == team.players
        assert len({player.surname for player in team.players}) == len(team.players)
        assert all(spot.position in team.player(spot.player).positions for spot in team.lineup.order)
        for dh in (True, False):
            lineups.check(replace(team, lineup=lineups.with_dh(team, dh)))


def test_an_unknown_team_is_refused():
    with pytest.raises(PressboxError, match="no team '1927-XXX'"):
        majors.load_team("1927-XXX")


def test_a_newer_format_is_refused(tmp_path, monkeypatch):
    with (tmp_path / "new.zip").open("wb") as file, monkeypatch.context() as patch:
        patch.setattr(archive, "VERSION", archive.VERSION + 1)
        archive.write(file, [library.stored(majors.entries()[0])], "")
    with pytest.raises(PressboxError, match="newer Pressbox"):
        archive.Archive(tmp_path / "new.zip")
