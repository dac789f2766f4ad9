"""A real team is run as it really was, even with its whole roster on the bench, as it is at the table."""

from collections import Counter
from functools import cache
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from pressbox.teams import find, majors
from pressbox_rules.baseball import lineups, narration, plays, substitutions
from pressbox_rules.baseball.facts import Mark, Substitution
from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.scoring import box_score
from pressbox_rules.baseball.teams import FIELD, PITCHER, Position, Setup, Side
from pressbox_rules.computer import bench, tips
from pressbox_rules.computer.manager import Manager
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.errors import RulesError
from pressbox_rules.files.yaml_file import YamlFile
from pressbox_rules.formats.team_file import club_as_yaml, club_in, read_club
from pressbox_rules.games import find_ruleset
from pressbox_rules.season import depth_chart, staff_habits
from pressbox_rules.season.playing_time import Usage, Workload
from pressbox_rules.table.cards import Card
from pressbox_rules.table.forced_changes import LEAVING
from tests.app.table import CLASSICS, SAMPLES
from tests.rules.harness import Game

PRO = find_ruleset("statis-pro")
GAMES = 80
OLD, MIDDLE, NEW = ("1927-NYA", "1927-CHA"), ("1968-SLN", "1968-SFN"), ("2017-LAN", "2017-COL")


@cache
def club(team_id):
    return find.real_club(PRO, team_id)


def starting(its, pitcher):
    return find.with_lineup(its, lineups.with_player(its.team.lineup, 0, pitcher))


@cache
def series(teams):
    """Each game's set-up, facts, states and box score."""
    simulator, games = Simulator(PRO, PRO.level("advanced"), 1), []
    for number in range(GAMES):
        both = [starting(its, its.team.rotation[number % 4]) for its in map(club, teams)]
        setup = Setup((both[0].team, both[1].team), date=f"{teams[0][:4]}-06-01", info=PRO.park(None))
        facts, states = simulator.play_out(setup, (both[0].cards, both[1].cards))
        games.append((setup, facts, states, box_score(setup, facts)))
    return games


def staffs(teams):
    return [team.pitching for *_, box in series(teams) for team in box.teams]


def changes(teams):
    for _, facts, states, _ in series(teams):
        for fact, before, after in zip(facts, states, states[1:], strict=False):
            if isinstance(fact, Substitution):
                yield before, fact, after


@pytest.mark.parametrize("teams", [OLD, MIDDLE, NEW])
def test_starters_finish_and_relievers_come_about_as_often_as_they_did(teams):
    seasons = [majors.load_team(one) for one in teams]
    real = [one.pitching for its in seasons for one in its.records if one.player.id in its.team.rotation[:4]]
    finished = sum(line.complete_games / line.starts for line in real) / len(real)
    assert sum(len(staff) == 1 for staff in staffs(teams)) / (2 * GAMES) == pytest.approx(
        finished, rel=0.35, abs=0.03
    )
    relievers = sum(len(staff) - 1 for staff in staffs(teams)) / (2 * GAMES)
    assert relievers == pytest.approx(sum(its.team.habits.relievers for its in seasons) / 2, abs=0.5)


def shutouts_taken_away(teams):
    """In games where nobody was hurt or ejected."""
    forced = [any(isinstance(one, Mark) and LEAVING in one.key for one in game[1]) for game in series(teams)]
    calm = [staff for number, staff in enumerate(staffs(teams)) if not forced[number // 2]]
    return sum(len(staff) > 1 and not staff[0].runs and 15 <= staff[0].outs < 27 for staff in calm)


def test_a_shutout_is_taken_away_only_in_an_era_that_did_so():
    assert shutouts_taken_away(OLD) == shutouts_taken_away(MIDDLE) == 0
    assert shutouts_taken_away(NEW) > 5


def perfect_through(innings, away, home):
    game = Game(PRO, clubs=[away, home])
    return game.add(*[plays.strikeout()] * 6 * innings)


@pytest.mark.parametrize(
    ("team", "pitcher", "innings", "stays"),
    [("2017-LAN", "woodal02", 8, True), ("2018-TBA", "stanery01", 2, False)],
)
def test_a_no_hitter_is_left_alone_but_an_opener_is_not(team, pitcher, innings, stays):
    game = perfect_through(innings, club("2017-COL"), starting(club(team), pitcher))
    assert bool(Manager(PRO).changes(game.state, game.table(), [Side.HOME])) != stays


def test_a_man_whose_only_real_start_was_short_keeps_his_shutout_in_an_old_season():
    phillies = starting(club("1927-PHI"), "taberle01")
    assert phillies.team.player("taberle01").habits.start_outs < 9
    game = perfect_through(6, club("1927-NYA"), phillies)
    assert not Manager(PRO).changes(game.state, game.table(), [Side.HOME])


def test_a_reliever_faces_three_batters_or_ends_an_inning_once_that_was_the_rule():
    def leaves_sooner(team):
        its, manager = club(team), Manager(PRO)
        arm = max(its.team.players, key=lambda one: one.habits.reliefs or 0)
        game = perfect_through(7, its, its)
        game.add(Substitution(Side.HOME, arm.id, substitutions.pitchers_slot(game.state), PITCHER))
        game.add(plays.strikeout()).place("123", 1)
        draws = (game.state.but(plays=number) for number in range(100))
        return any(manager.changes(state, game.table(), [Side.HOME]) for state in draws)

    assert leaves_sooner("2019-SFN") and not leaves_sooner("2021-SFN")


def test_a_season_with_no_record_of_starts_has_its_own_few_pinch_hitters():
    assert all(one.starts is None for one in majors.load_team("1901-PIT").records)
    assert 0 < club("1901-PIT").team.habits.pinch_hitters < 0.2 < club("1961-PIT").team.habits.pinch_hitters


def test_a_pinch_hitter_who_cannot_play_the_position_gives_way_to_any_glove_that_can():
    reds = club("1975-CIN")
    game = Game(PRO, clubs=[reds, reds])
    slot = game.state.offence.covers.index(Position.CATCHER) + 1
    game.add(Substitution(Side.AWAY, "crowlte01", slot, Position.PINCH_HITTER), *[plays.strikeout()] * 3)
    change = bench.defensive_change(Manager(PRO), game.state, game.table())
    assert change.slot == slot and Position.CATCHER in reds.team.player(change.player).positions


def test_the_closers_get_the_saves():
    saves = Counter(box.decisions.save.id for *_, box in series(NEW) if box.decisions.save)
    assert saves["janseke01"] + saves["hollagr01"] > 0.7 * saves.total() > 15


def test_pinch_runners_come_at_the_teams_own_rate_and_are_the_men_who_really_ran():
    teams = "1974-OAK", "1906-CHN"
    runners = [change for _, change, _ in changes(teams) if change.position is Position.PINCH_RUNNER]
    athletics = Counter(change.player for change in runners if change.side is Side.AWAY)
    assert athletics["washihe01"] == pytest.approx(92 * GAMES / 162, rel=0.3)  # he did nothing else
    assert len(runners) - athletics.total() < 10


def test_a_double_switch_fills_every_position_and_puts_off_the_pitchers_turn():
    moves, switches = list(changes(NEW)), 0
    for (before, pitcher, between), (_, fielder, after) in pairwise(moves):
        old_slot = substitutions.pitchers_slot(before)
        if pitcher.position is PITCHER and pitcher.slot != old_slot:
            switches += 1
            assert fielder.slot == old_slot and sorted(after.defence.covers) == list(FIELD)
            assert narration.describe(before, pitcher).endswith("'s slot.")
            assert f" plays {fielder.position.words}, in " in narration.describe(between, fielder)
            due_up = before.defence.due_up
            assert (pitcher.slot - due_up) % 9 > (old_slot - due_up) % 9
    assert switches > 20


def test_the_pinch_hitter_is_chosen_against_the_pitchers_hand():
    reds = club("1975-CIN")
    first, second, *_ = (one for one in Game(PRO, clubs=[reds, reds]).state.bench(Side.AWAY) if one.bats)
    best = reds.cards["morgajo02"].cells
    hands = {
        first.id: Card(best | {"vs left": "85", "vs right": "14"}),
        second.id: Card(best | {"vs left": "14", "vs right": "85"}),
    }
    for pitcher, wanted in (("gulledo01", first), ("nolanga01", second)):
        game = Game(PRO, clubs=[replace(reds, cards=reds.cards | hands), starting(reds, pitcher)])
        game.add(*[plays.strikeout()] * 6, *[plays.strikeout()] * 6, *[plays.strikeout()] * 2)
        assert game.state.batter.is_pitcher
        game.place("123", 2)
        assert bench.bat_for_pitcher(Manager(PRO), game.state, game.table()).player == wanted.id


def test_advice_is_by_the_odds_and_says_what_the_real_team_would_do():
    asides, manager = set(), Manager(PRO)
    for setup, facts, _, _ in series(OLD)[:8] + series(NEW)[:2]:
        game = Game(PRO, clubs=[replace(club(team.id), team=team) for team in setup.teams])
        table = game.table()
        for fact in facts:
            manager.new_game(PRO.charts)
            for tip in tips.changes(manager, game.state, table, list(Side)):
                best = manager.changes(game.state, table, [tip.side], by_odds=True)
                assert best == ((tip.move,) if tip.share else ())
                asides.add((tip.share, tip.aside))
            game.add(fact)
    assert any(share and aside.endswith(" in.") and "would leave" in aside for share, aside in asides)
    assert any(not share and aside.endswith("here, but the odds say no.") for share, aside in asides)


@pytest.mark.parametrize(
    ("team", "player", "slots"),
    [
        ("1975-CIN", "rosepe01", {1}),
        ("1927-NYA", "combsea01", {1}),
        ("1927-NYA", "gehrilo01", {4}),
        ("1968-SLN", "brocklo01", {1}),
        ("1968-SLN", "maxvida01", {8}),
        ("1998-SLN", "mcgwima01", {3, 4}),
    ],
)
def test_men_bat_where_they_really_did(team, player, slots):
    order = [spot.player for spot in majors.load_team(team).team.lineup.order]
    assert order.index(player) + 1 in slots


def test_left_handed_batters_take_their_days_off_against_left_handers():
    usage, lefties = Usage(majors.load_team("1983-BAL")), Counter()
    for hand in "LRR" * 30:
        team = usage.next_game(True, facing=hand)
        usage.count(Workload({spot.player: 4 for spot in team.lineup.order}, {}, team.lineup.pitcher))
        lefties[hand] += sum(team.player(spot.player).bats == "L" for spot in team.lineup.order)
    assert lefties["L"] / 30 < lefties["R"] / 60 - 1


def test_a_reliever_who_is_wanted_every_day_still_pitches_only_his_real_games():
    usage, games = Usage(majors.load_team("2017-LAN")), ""
    for _ in range(162):
        team = usage.next_game(False)
        pitches = "janseke01" in team.by_id
        usage.count(Workload({}, {"janseke01": 4} if pitches else {}, team.lineup.pitcher))
        games += "x" if pitches else "."
    assert 63 <= games.count("x") <= 67 and "xxxx" not in games  # he pitched in 65


def test_complete_games_that_a_file_left_out_are_judged_from_the_innings():
    def without(team):
        season = majors.load_team(team)
        records = [
            replace(one, pitching=one.pitching and replace(one.pitching, complete_games=0))
            for one in season.records
        ]
        return staff_habits.pitchers(replace(season, records=tuple(records)))

    assert 0.4 < without("1927-NYA")["hoytwa01"]["complete_games"] < 0.85  # it was 0.72
    assert without("2017-COL")["marquge01"]["complete_games"] < 0.02


@pytest.mark.parametrize("figure", [None, 0.0, 999.0])
def test_any_habits_that_a_file_can_hold_give_whole_games(figure):
    its, rates = club("1998-ATL"), [figure] * len(PlayerHabits.__struct_fields__)
    players = tuple(replace(one, habits=PlayerHabits(*rates)) for one in its.team.players)
    habits = TeamHabits(*[figure or 0.0] * len(TeamHabits.__struct_fields__))
    team, simulator = replace(its.team, players=players, habits=habits), Simulator(PRO, frozenset(), 1)
    for _ in range(3):
        _, states = simulator.play_out(Setup((team, team), info=PRO.park(None)), (its.cards, its.cards))
        assert states[-1].over and states[-1].inning >= 9


def test_a_habit_that_is_no_number_is_refused_with_its_line():
    text = club_as_yaml(club("1927-NYA"), PRO).decode().replace("  relievers: ", "  relievers: -", 1)
    with pytest.raises(RulesError, match=r"team.yaml, line \d+: relievers is a number from 0 to 999"):
        club_in(YamlFile.of("team.yaml", text.encode()), PRO)


def test_habits_are_read_from_a_team_file():
    team = read_club(SAMPLES / "team-1-habits.yaml", CLASSICS).team
    assert team.habits == TeamHabits(relievers=1.5, league_complete_games=0.25)
    assert team.player("ada-two").habits == PlayerHabits(steals=0.125, pinch_runs=0.2)


def test_saved_habits_keep_their_places():
    his = msgspec.json.decode(b"[0.1,0,0,0.2,3.5,0.3,4,0.05,21,0.4]", type=PlayerHabits)
    assert (his.steals, his.pinch_runs, his.runs_allowed, his.reliefs) == (0.1, 0.2, 3.5, 0.3)
    assert (his.relief_outs, his.saves, his.start_outs, his.complete_games) == (4, 0.05, 21, 0.4)
    its = msgspec.json.decode(b"[1,2,0.3,0.4,0.5,0.6,3]", type=TeamHabits)
    assert (its.relievers, its.league_complete_games, its.pinch_hitters) == (2, 0.3, 0.4)
    assert (its.pinch_runners, its.closers_saves, its.fewest_batters) == (0.5, 0.6, 3)


def test_a_file_with_few_columns_still_bats_its_best_men_near_the_top():
    season = majors.load_team("1961-NYA")
    sparse = [
        replace(
            one,
            starts=None,
            batting=replace(one.batting, games=0, runs=one.batting.hits // 2, runs_batted_in=None),
        )
        for one in season.records
    ]
    order = [spot.player for spot in depth_chart.lineup(sparse, False, season.team.rotation).order]
    assert {"mantlmi01", "marisro01"} <= set(order[:4])
