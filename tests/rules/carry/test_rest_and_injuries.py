"""Baseball Classics, Statis-Pro, Strat-O-Matic and Championship Baseball, from one game to the next."""

import pytest
from msgspec.structs import replace

from pressbox_rules.baseball.facts import Mark, Substitution
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.games.strat_o_matic.rules import injuries, marks
from pressbox_rules.season.rest import SHORT_HANDED, SHORT_REST
from pressbox_rules.table.charts import with_owners_cells
from tests.rules.carry.series import OUT, Series

STARTER, MOSTLY_STARTER, MOSTLY_RELIEVER, RELIEVER = 0, 4, 5, 6  # places in the Classics sample staff


@pytest.mark.parametrize(
    ("outs", "starter", "reliever"),
    [(1, 1, 0), (5, 1, 0), (6, 2, 1), (14, 2, 1), (15, 3, 2), (20, 3, 2), (21, 4, 3), (30, 4, 3)],
)
def test_the_classics_rest_table(outs, starter, reliever):
    series = Series("baseball-classics")
    series.play((series.arms[STARTER], outs), (series.arms[RELIEVER], outs))
    assert [series.games_missed(series.arms[one]) for one in (STARTER, RELIEVER)] == [starter, reliever]


@pytest.mark.parametrize(
    ("role", "starts", "rest"),
    [
        (MOSTLY_STARTER, False, 2),
        (MOSTLY_RELIEVER, False, 1),
        (MOSTLY_STARTER, True, 2),
        (MOSTLY_RELIEVER, True, 2),
    ],
)
def test_page_37_gives_the_column_for_a_pitcher_with_two_roles(role, starts, rest):
    series = Series("baseball-classics")
    series.play(*[(series.arms[STARTER], 3)] * (not starts), (series.arms[role], 9))
    assert series.games_missed(series.arms[role]) == rest


def test_an_owners_rest_table_is_used():
    series = Series("baseball-classics")
    series.charts = with_owners_cells(series.charts, {("rest", "starter", "7 or more"): "5 games"})
    assert series.play((series.arms[0], 27)).games_missed(series.arms[0]) == 5


def test_a_starter_taken_out_before_his_first_pitch_needs_no_rest():
    series = Series("statis-pro")
    named, used = series.arms[:2]
    series.play((named, 0), then=[Substitution(Side.HOME, used, 0, Position.PITCHER), OUT])
    assert (series.games_missed(named), series.games_missed(used)) == (0, 3)


@pytest.mark.parametrize(
    ("layoff", "missed"), [("this game", 0), ("1 game", 1), ("60 games", 60), ("season", 200)]
)
def test_a_classics_injury_lasts_as_the_table_says(layoff, missed):
    series = Series("baseball-classics")
    hurt, namesake = series.batters[:2]
    series.play(then=[Mark(f"injured 1 {hurt}", layoff), Mark(f"injured 0 {namesake}", "5 games")])
    assert (series.games_missed(hurt, "absent"), len(series.news)) == (missed, bool(missed))
    assert namesake not in series.today.absent


def test_with_every_starter_tired_the_one_nearest_to_ready_may_start():
    series = Series("baseball-classics")
    series.play(then=[Mark(f"injured 1 {one}", "10 games") for one in series.arms[4:RELIEVER]])
    for pitcher in series.arms[:4]:
        series.play((pitcher, 27))
    today = series.today
    assert today.notes == {series.arms[0]: SHORT_REST}
    assert set(today.cannot_pitch) == set(series.arms[1:4])
    assert set(today.cannot_start) == set(series.arms[RELIEVER:])


def test_with_everyone_hurt_there_are_still_nine_and_a_pitcher():
    series = Series("baseball-classics")
    everyone = series.club.team.by_id
    layoffs = dict.fromkeys(everyone, "10 games") | {series.batters[0]: "season"}
    today = series.play(then=[Mark(f"injured 1 {one}", text) for one, text in layoffs.items()]).today
    assert today.notes == dict.fromkeys(everyone.keys() - today.absent.keys(), SHORT_HANDED)
    assert (len(today.notes), len(today.notes.keys() & series.arms)) == (10, 1)
    assert today.absent[series.batters[0]] == "is injured for the season"


def test_statis_pro_starters_go_every_fourth_game_and_relievers_every_other():
    series = Series("statis-pro")
    series.play((series.arms[0], 2), (series.arms[4], 1), (series.arms[5], 24))
    assert [series.games_missed(series.arms[one]) for one in (0, 4, 5, 6)] == [3, 1, 1, 0]


def test_a_statis_pro_injury_lasts_for_the_series():
    series = Series("statis-pro")
    hurt = series.batters[0]
    series.play().play(then=[Mark(f"injured 1 {hurt}", "series")])
    assert series.today.absent == series.play().today.absent == {hurt: "is injured for this series"}
    assert not series.at(series_game=1).today.absent
    assert not series.play().today.absent
    assert not series.ledger


def test_strat_o_matic_suspensions_and_injuries_are_served_but_an_ejection_is_not():
    series = Series("strat-o-matic")
    brawler, hurt, ejected = map(series.club.team.player, series.batters[:3])
    facts = [
        marks.put(marks.SUSPENDED, Side.HOME, brawler, 3),
        marks.put(marks.INJURED, Side.HOME, brawler, 1),
        marks.put(marks.INJURED, Side.HOME, hurt, 2),
        *injuries.eject(Side.HOME, ejected),
    ]
    assert series.play(then=facts).today.absent == {
        brawler.id: "is suspended for 3 more games",
        hurt.id: "is injured for 2 more games",
    }
    assert series.play().play().today.absent == {brawler.id: "is suspended for 1 more game"}
    assert not series.play().ledger


def test_a_man_hurt_on_the_last_play_still_rolls_on_the_chart():
    series = Series("strat-o-matic")
    hurt = series.club.team.player(series.batters[0])
    series.play(then=injuries.injure(Side.HOME, hurt), draws=[19])
    assert series.games_missed(hurt.id, "absent") == 10


@pytest.mark.parametrize(
    ("wins", "losses", "figure"),
    [(0, 0, None), (2, 1, ".667"), (0, 3, ".000"), (1, 0, "1.000"), (3, 2, ".600"), (61, 40, ".604")],
)
def test_the_winning_percentage_is_that_of_the_standings(wins, losses, figure):
    assert Series("strat-o-matic", wins=wins, losses=losses).today.ratings.get("winning-percentage") == figure


def test_house_rest_says_that_it_is():
    series = Series("strat-o-matic")
    series.play(*zip(series.arms, (1, 5, 6, 12, 30), strict=False))
    assert [series.games_missed(one) for one in series.arms[:5]] == [3, 0, 1, 2, 3]
    assert series.today.cannot_pitch[series.arms[0]] == "rests 3 more games (house)"
    series = Series("championship-baseball")
    series.play((series.arms[0], 3), (series.arms[1], 24))
    assert series.today.cannot_pitch == {series.arms[0]: "rests 2 more games (house)"}


@pytest.mark.parametrize("ruleset", ["baseball-classics", "statis-pro", "strat-o-matic", "baseball-strategy"])
def test_players_who_have_left_the_team_are_passed_over(ruleset):
    series = Series(ruleset).at(number=4)
    gone = series.arms[1], series.batters[-1]
    draws = [gone[1], "E"] if ruleset == "baseball-strategy" else None
    series.play((gone[0], 90), then=[Mark(f"injured 1 {gone[1]}", "5 games")], draws=draws)
    assert (set(series.today.cannot_pitch), set(series.today.absent)) == ({gone[0]}, {gone[1]})
    team = series.club.team
    series.club = replace(
        series.club, team=replace(team, players=tuple(one for one in team.players if one.id not in gone))
    )
    today = series.today
    assert not (today.cannot_pitch or today.absent or today.cards or today.notes)
