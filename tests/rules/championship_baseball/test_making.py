"""Keys and ratings made from statistics, and what the scout reads in them."""

import random
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox.teams.majors import load_team, team_ids
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Player, Position, Setup
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import with_walks_given
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.championship_baseball import RULESET
from pressbox_rules.games.championship_baseball.cardmaker.innings import (
    LIVELIEST,
    STILLEST,
    liveliness,
    runs_an_inning,
)
from pressbox_rules.games.championship_baseball.cardmaker.maker import MAKER
from pressbox_rules.games.championship_baseball.cardmaker.ways import rounded_together
from pressbox_rules.games.championship_baseball.computer.key_odds import SACRIFICE_SPOTS, WIDTHS, key_rates
from pressbox_rules.games.championship_baseball.computer.scout import SCOUT
from pressbox_rules.games.championship_baseball.rules.actions import ACTIONS
from pressbox_rules.table.cards import Card, Origin
from tests.rules.harness import Game, Outcome

CHARTS = RULESET.charts
YEARS = (1901, 1908, 1914, 1930, 1945, 1968, 1987, 1999, 2020, 2023)


def made(team_id, name):
    season = load_team(team_id)
    (player,) = (one for one in season.team.players if one.name == name)
    return player, MAKER.cards(season, CHARTS)[player.id]


def check_whole(season):
    cards = MAKER.cards(season, CHARTS)
    assert cards.keys() == {record.player.id for record in season.records}
    for card in cards.values():
        assert card.origin is Origin.HOUSE
        assert card.cells.keys() == RULESET.cell_forms.keys()
        assert all(RULESET.cell_forms[key].parse(text) == text for key, text in card.cells.items())
        assert any(text.startswith(("OUT", "STRIKEOUT")) for text in card.cells.values())
    return cards


@pytest.mark.parametrize("year", YEARS)
def test_a_team_has_whole_cards_that_hit_as_it_did(year):
    season = load_team(random.Random(year).choice(team_ids(year)))
    cards = check_whole(season)
    assert cards == MAKER.cards(season, CHARTS)
    real, keyed = [0.0] * 7, [0.0] * 7
    for record in season.records:
        share = record.batting.plate_appearances / sum(
            one.batting.plate_appearances for one in season.records
        )
        his = talent.batting_rates(record, season.league)
        key = key_rates(record.player, cards[record.player.id], CHARTS)
        real = [total + share * rate for total, rate in zip(real, his, strict=True)]
        keyed = [total + share * rate for total, rate in zip(keyed, key, strict=True)]
        if share > 0.07:
            assert key.hit == pytest.approx(his.hit, abs=0.025)
    assert keyed == pytest.approx(real, abs=0.008)


def odd_line(chance):
    at_bats = chance.choice((0, 1, 7, 60, 700))
    hits = round(at_bats * chance.choice((0, 0.1, 0.4, 0.7, 1)))
    doubles, triples, homers = (chance.randint(0, hits // 3) for _ in range(3))
    if chance.random() < 0.1:
        doubles, triples, homers = chance.sample((hits, 0, 0), 3)
    walks, plunked, bunts = (chance.choice((0, 3, 20, 60, 900)) for _ in range(3))
    strikeouts = chance.choice((None, 0, (at_bats - hits) // 3, at_bats - hits))
    return Batting(9, at_bats, hits, hits, doubles, triples, homers, walks, plunked, bunts, 4, strikeouts)


def test_any_amateur_line_makes_a_whole_card():
    chance, season = random.Random(1), load_team("1983-BAL")
    for _ in range(40):
        league = League(2024, "", 0, odd_line(chance), Batting(), Pitching(), ())
        check_whole(
            replace(
                season,
                league=league,
                records=tuple(Record(player, odd_line(chance)) for player in season.team.players),
            )
        )


@pytest.mark.parametrize(
    ("team_id", "name", "speed", "power"),
    [("1983-ML4", "Robin Yount", "2", "3"), ("1983-LAN", "Steve Sax", "4", "0")],
)
def test_the_books_own_ratings_come_out(team_id, name, speed, power):
    cells = made(team_id, name)[1].cells
    assert (cells["speed"], cells["power"]) == (speed, power)


def test_a_slugger_and_a_pitcher_look_the_part():
    (ruth, his), (hoyt, card) = made("1927-NYA", "Babe Ruth"), made("1927-NYA", "Waite Hoyt")
    assert sum(width for cell, width in WIDTHS.items() if his.cells[cell] == "HOME RUN") in (3, 4)
    assert "HOME RUN" not in card.cells.values()
    assert SCOUT.report(ruth, his, CHARTS).batting > 0.14
    assert SCOUT.report(hoyt, card, CHARTS).batting < -0.03
    assert (SCOUT.report(ruth, his, CHARTS).pitching, SCOUT.report(hoyt, card, CHARTS).pitching) == (None, 0)


def test_a_rare_result_is_not_rounded_away():
    assert rounded_together([0.3, 0.4, 0.2, 0.1], [500] * 4) == [0, 1, 0, 0]


def reached_and_turns(card, bases):
    """Down every throw, marker and space, with no gamble on the bases."""
    game = Game(RULESET, bases, rules=["hit-markers"])
    game.cards[0][game.state.batter.id] = card
    reached = turns = 0
    for dice, space in product(product("123456", repeat=2), "123"):
        lines = [" ".join(dice)]
        while not isinstance(outcome := game.ask(*lines), Outcome):
            lines.append(space if "Where" in outcome.text else "1")
        (play,) = outcome.plays
        reached += play.event in FREE_PASSES or play.event in HIT_BASES
        turns += not play.bunt
    return reached, turns


@pytest.mark.parametrize("name", ["Ozzie Smith", "George Hendrick", "Bob Forsch"])
def test_on_base_is_what_the_rules_give(name):
    batter = made("1983-SLN", name)
    empty, manned = (reached_and_turns(batter[1], bases) for bases in ("---", "1--"))
    reached, turns = (a + (b - a) * SACRIFICE_SPOTS for a, b in zip(empty, manned, strict=True))
    assert MAKER.on_base(batter, batter, CHARTS) == pytest.approx(
        with_walks_given(reached / turns, batter[0])
    )


def test_a_league_that_scored_more_on_the_same_hitting_gets_livelier_keys():
    season = load_team("1968-DET")

    def advances(runs):
        league = replace(season.league, batting=replace(season.league.batting, runs=runs))
        cards = MAKER.cards(replace(season, league=league), CHARTS).values()
        return sum(bool(ACTIONS[card.cells[cell]].advance) for card in cards for cell in WIDTHS)

    assert advances(6500) > 1.5 * advances(4500)


def test_liveliness_gives_the_runs_asked_for_within_its_ends():
    league = talent.league_rates(load_team("1983-BAL").league), 0.01, 0.02
    assert runs_an_inning(*league, liveliness(*league, 0.5)) == pytest.approx(0.5, abs=0.01)
    assert liveliness(*league, 0) == STILLEST
    assert liveliness(*league, 9) == pytest.approx(LIVELIEST)


def test_the_computer_plays_generated_cards_without_asking_for_a_cell():
    seasons = [load_team("1908-CHN"), load_team("2017-HOU")]
    cards = tuple(MAKER.cards(season, CHARTS) for season in seasons)
    setup = Setup(tuple(season.team for season in seasons))
    facts = Simulator(RULESET, RULESET.level("advanced"), 1).play(setup, cards)
    assert sum(getattr(fact, "outs", 0) for fact in facts) >= 51


def test_the_scout_takes_a_printed_card_as_average_until_it_is_read():
    player = Player("x", "X", positions=(Position.CATCHER,))
    unread = SCOUT.report(player, Card(), CHARTS)
    assert (unread.batting, unread.speed) == pytest.approx((0, 0), abs=0.02)
    read = SCOUT.report(player, Card({"key 1-6": "HOME RUN", "speed": "4"}), CHARTS)
    assert read.batting > unread.batting + 0.03
    assert read.speed == 1
