"""Cards made from statistics."""

import random
from functools import cache

import pytest
from msgspec.structs import replace

from pressbox.teams.majors import load_team, team_ids
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Position, Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.formats.team_file import unnamed_club
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.cardmaker import styles
from pressbox_rules.games.strat_o_matic.cardmaker.maker import MAKER
from pressbox_rules.games.strat_o_matic.computer.scout import SCOUT
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards
from pressbox_rules.games.strat_o_matic.rules.cell_text import X, read_cell
from pressbox_rules.table.asks import Called, Roll
from pressbox_rules.table.cards import Club, Origin
from pressbox_rules.table.charts import with_owners_cells
from pressbox_rules.table.odds import chances
from tests.rules.harness import Game

CHARTS = RULESET.charts


@cache
def made(team):
    season = load_team(team)
    return season, MAKER.cards(season, CHARTS)


def man(team, name):
    season, hand = made(team)
    (player,) = (one for one in season.team.players if one.name == name)
    return player, hand[player.id]


def check_whole(season, hand):
    for player in season.team.players:
        card = hand[player.id]
        assert card.origin is Origin.HOUSE
        assert all(RULESET.cell_forms[key].parse(text) == text for key, text in card.cells.items())
        assert {
            "running",
            "stealing",
            *map(cards.fielding_key, FIELD),
            *cards.KEYS[cards.BATTING],
        } <= card.cells.keys()
        if player.is_pitcher:
            assert {"pow", "wild pitch", "balk", *cards.KEYS[cards.PITCHING]} <= card.cells.keys()


@pytest.mark.parametrize("year", random.Random(8).sample(range(1901, 2026), 8))
def test_a_real_team_gets_whole_cards_and_the_same_ones_each_time(year):
    season, hand = made(random.Random(year).choice(team_ids(year)))
    check_whole(season, hand)
    assert MAKER.cards(season, CHARTS) == hand


ODD_BATTING = [
    Batting(),
    Batting(at_bats=300, hits=300, home_runs=300, steals=400),
    Batting(at_bats=300, strikeouts=300, double_plays=0),
    Batting(walks=280, hit_by_pitch=90),
    Batting(at_bats=400, hits=330, doubles=90, triples=70, home_runs=40, walks=30, strikeouts=60),
    Batting(sacrifices=4),
]
ODD_PITCHING = [
    None,
    Pitching(),
    Pitching(games=3, starts=3, batters=300, hits=150, walks=150, wild_pitches=80),
    Pitching(games=40, outs=300, batters=300, strikeouts=300),
]


@pytest.mark.parametrize("league", ["empty", "wild", "real"])
def test_odd_records_give_whole_cards_that_play(league):
    team = unnamed_club("Sandlot").team
    records = tuple(
        Record(one, ODD_BATTING[n % 6], ODD_PITCHING[n % 4] if one.is_pitcher or n == 2 else None)
        for n, one in enumerate(team.players)
    )
    leagues = {
        "empty": League(2024, "", 0, Batting(), Batting(), Pitching(), ()),
        "wild": League(2024, "", 20, ODD_BATTING[4], Batting(), Pitching(outs=90, batters=430, runs=300), ()),
        "real": made("1927-NYA")[0].league,
    }
    season = TeamSeason(team, leagues[league], records)
    hand = MAKER.cards(season, CHARTS)
    check_whole(season, hand)
    facts = Simulator(RULESET, RULESET.level("advanced"), 1).play(Setup((team, team)), (hand, hand))
    assert len(facts) > 50


def test_a_pitchers_card_has_the_thirty_x_chances():
    _, card = man("1927-NYA", "Waite Hoyt")
    ways = dict.fromkeys(FIELD, 0)
    for key in cards.KEYS[cards.PITCHING]:
        if (result := read_cell(card.cells[key])[0][1]).word == X:
            ways[result.fielder] += card_odds.WAYS[int(key.split()[-1])]
    assert list(ways.values()) == [2, 3, 2, 6, 3, 7, 2, 3, 2]


def test_on_base_is_what_walking_the_rules_gives():
    (home, hand), (batter, card) = made("1927-NYA"), man("1927-NYA", "Earle Combs")
    order = home.team.lineup.order
    lineup = replace(home.team.lineup, order=tuple(sorted(order, key=lambda spot: spot.player != batter.id)))
    gloves = {cards.fielding_key(position): "3" for position in FIELD}
    average = {player: replace(one, cells=one.cells | gloves) for player, one in hand.items()}
    clubs = [Club(replace(home.team, lineup=lineup), hand), Club(home.team, average)]
    game = Game(RULESET, rules=("advanced-side", "ballparks"), clubs=clubs)
    assert game.state.batter == batter
    weights = {(): 1}

    def weigh(question, answers, every):
        assert isinstance(question, Roll)
        rolls = [one for one in every if not isinstance(one, Called)]
        for roll in rolls:
            weights[*answers, roll] = weights[answers]
            for part, total in zip(question.parts, roll.totals, strict=True):
                weights[*answers, roll] *= chances(*part)[total]
        return rolls

    ends = list(game.walk(narrow=weigh))
    reached = sum(weights[path] for path, end in ends if end.plays[0].event in {*HIT_BASES, *FREE_PASSES})
    pitcher = game.state.pitcher
    walks = batter.habits.intentional_walks
    odds = MAKER.on_base((batter, card), (pitcher, hand[pitcher.id]), CHARTS)
    assert odds == pytest.approx(walks + (1 - walks) * float(reached))


@pytest.mark.parametrize("year", [1911, 1962])
def test_regulars_reach_base_against_their_league_as_they_did(year):
    teams = [made(team) for team in team_ids(year) if load_team(team).league.id == "AL"]
    arms = [
        (one.pitching.batters, (one.player, hand[one.player.id]))
        for season, hand in teams
        for one in season.records
        if one.pitching
    ]
    season, hand = teams[0]
    regulars = [one for one in season.records if one.batting.plate_appearances > 400]
    assert regulars
    for one in regulars:
        reached = sum(n * MAKER.on_base((one.player, hand[one.player.id]), arm, CHARTS) for n, arm in arms)
        assert reached / sum(n for n, _ in arms) == pytest.approx(one.batting.on_base, abs=0.01)


def test_cards_differ_as_the_players_did():
    def odds(team, name):
        return card_odds.of_card(*man(team, name), cards.BATTING, CHARTS)

    ruth, combs = odds("1927-NYA", "Babe Ruth"), odds("1927-NYA", "Earle Combs")
    assert ruth["HOMERUN"] > 0.14 > 0.02 > combs["HOMERUN"]
    assert ruth["strikeout"] > 2 * combs["strikeout"]
    assert man("1983-OAK", "Rickey Henderson")[1].cells["stealing"] == "AAA"
    assert man("1983-SLN", "Ozzie Smith")[1].cells["fielding ss"] in "12"
    assert man("1983-SLN", "Ozzie Smith")[1].cells["fielding c"] == "5"
    assert [man("1983-SLN", name)[1].cells["pow"] for name in ("Bruce Sutter", "Dave LaPoint")] in (
        ["1", "6"],
        ["2", "6"],
    )


def test_the_scout_ranks_them_as_they_played():
    ruth, dugan, hoyt = (
        SCOUT.report(*man("1927-NYA", name), CHARTS) for name in ("Babe Ruth", "Joe Dugan", "Waite Hoyt")
    )
    assert ruth.batting > 0.1 > dugan.batting > hoyt.batting
    assert ruth.pitching is None
    assert hoyt.pitching > SCOUT.report(*man("1927-NYA", "Joe Giard"), CHARTS).pitching
    assert hoyt.starting_outs > 20
    assert ruth.fielding[Position.RIGHT_FIELD] > ruth.fielding[Position.SHORTSTOP]


def test_a_league_that_scored_more_from_the_same_hits_moves_runners_further():
    league = made("1927-NYA")[0].league
    livelier = replace(league, pitching=replace(league.pitching, runs=round(1.08 * league.pitching.runs)))
    assert styles.basic(CHARTS, livelier).liveliness > styles.basic(CHARTS, league).liveliness + 0.3


def test_an_x_chart_with_more_errors_leaves_less_for_the_runners_to_make_up():
    league = made("1927-NYA")[0].league
    errors = {("x-ss", rating, str(face)): "two-base error" for rating in "34" for face in range(15, 21)}
    owners = with_owners_cells(CHARTS, errors)
    assert styles.basic(owners, league).liveliness < styles.basic(CHARTS, league).liveliness - 0.3


@pytest.mark.parametrize(
    ("wins", "losses", "rating"),
    [
        (110, 44, ".700"),
        (98, 64, ".650"),
        (97, 65, ".600"),
        (80, 82, ".450"),
        (64, 98, ".350"),
        (0, 0, ".500"),
    ],
)
def test_the_winning_percentage_stays_in_the_booklets_band(wins, losses, rating):
    season = replace(made("1927-NYA")[0], wins=wins, losses=losses)
    assert MAKER.ratings(season) == {"winning-percentage": rating}


def test_a_generated_batter_does_better_against_the_other_hand_and_a_switch_hitter_alike():
    arms = [man("1961-NYA", name) for name in ("Whitey Ford", "Ralph Terry")]
    edges = {}
    for name in ("Roger Maris", "Elston Howard", "Mickey Mantle"):
        left, right = (MAKER.on_base(man("1961-NYA", name), arm, CHARTS) for arm in arms)
        edges[name] = right - left
    switch = edges["Mickey Mantle"]  # the two pitchers' own difference
    assert edges["Roger Maris"] - switch == pytest.approx(0.025, abs=0.008)
    assert edges["Elston Howard"] - switch == pytest.approx(-0.014, abs=0.008)


def test_advanced_ratings_follow_the_real_ones():
    ruth, koenig = (man("1927-NYA", name)[1].cells for name in ("Babe Ruth", "Mark Koenig"))
    assert ruth["power vs left"] == "N"
    assert 50 < int(koenig["errors ss"]) < 65  # he made 47 in 122 games
    assert man("1983-SLN", "Ozzie Smith")[1].cells["power vs right"] == "W"
    assert man("1983-OAK", "Rickey Henderson")[1].cells["lead"].startswith("*")
    assert int(man("1999-TEX", "Ivan Rodriguez")[1].cells["catcher arm"]) <= -3
    assert int(man("1961-BAL", "Gus Triandos")[1].cells["passed ball"]) >= 7


def test_the_best_gloves_have_the_best_ranges():
    for team, name, position in (("1985-SLN", "Ozzie Smith", "ss"), ("2017-MIN", "Byron Buxton", "cf")):
        cells = man(team, name)[1].cells
        assert int(cells.get(f"range {position}", cells[f"fielding {position}"])) <= 2
