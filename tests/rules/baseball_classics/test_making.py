"""Cards made from statistics."""

import random
import re
from collections import Counter
from functools import cache

import pytest
from msgspec.structs import replace

from pressbox.teams import majors
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, PLATE_APPEARANCES, DueUp, Event
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Position, Setup
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.baseball_classics import RULESET
from pressbox_rules.games.baseball_classics.cardmaker import grades, outs, rows
from pressbox_rules.games.baseball_classics.cardmaker.maker import MAKER
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.cards import COLOURS, PITCHER_CARDS, PLAIN, ROWS
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.cards import Club, Origin
from pressbox_rules.table.odds import chances
from tests.rules.baseball_classics.table_for_tests import Classics, without_dh

CHARTS = RULESET.charts


@cache
def made(team_id):
    season = majors.load_team(team_id)
    return season, MAKER.cards(season, CHARTS)


def cells_of(team_id, name):
    season, hand = made(team_id)
    return hand[next(one.id for one in season.team.players if one.name == name)].cells


def check_whole(season, hand):
    assert hand.keys() == {player.id for player in season.team.players}
    for player in season.team.players:
        cells = hand[player.id].cells
        assert hand[player.id].origin is Origin.HOUSE
        assert all(RULESET.cell_forms[key].parse(text) == text for key, text in cells.items())
        assert cells.keys() >= {"bunt", "steal", "run", "throws"}
        assert sum(f"bat {row}" in cells for row in ROWS) == (0 if "batting card" in cells else 16)
        pitching = sum(key in cells for key in ("role", "ipg", *(f"pitch {row}" for row in ROWS)))
        assert pitching == 18 or (pitching == 0 and not player.is_pitcher)
    assert all(hand[one].cells["role"] != "reliever" for one in season.team.rotation)
    simulator = Simulator(RULESET, RULESET.level("advanced"), 1)
    assert simulator.play(Setup((season.team, season.team)), (hand, hand))  # it refuses to ask for a cell


@pytest.mark.parametrize("year", range(1901, 2026, 9))
def test_a_team_of_any_season_has_whole_cards(year):
    check_whole(*made(random.Random(year).choice(majors.team_ids(year))))


def test_cards_are_the_same_every_time():
    season, hand = made("1927-NYA")
    made("1968-DET")
    assert MAKER.cards(season, CHARTS) == hand


@pytest.mark.parametrize(
    ("batting", "pitching"),
    [
        (Batting(), None),
        (Batting(), Pitching()),
        (
            Batting(at_bats=300, hits=300, home_runs=300),
            Pitching(games=1, batters=300, hits=300, home_runs=300),
        ),
        (
            Batting(at_bats=300, strikeouts=300),
            Pitching(games=1, starts=1, outs=300, batters=300, strikeouts=300),
        ),
        (Batting(walks=300, steals=900), Pitching(games=2, batters=300, walks=300)),
        (Batting(at_bats=40, hits=25, triples=12, hit_by_pitch=9, sacrifices=30), Pitching(games=9, outs=1)),
    ],
)
@pytest.mark.parametrize("own_league", [False, True])
def test_odd_statistics_still_make_cards(batting, pitching, own_league):
    season, _ = made("1983-BAL")
    records = tuple(Record(one, batting, pitching if one.is_pitcher else None) for one in season.team.players)
    league = (
        League(2026, "", 0, batting, Batting(), pitching or Pitching(), ()) if own_league else season.league
    )
    odd = replace(season, records=records, league=league, games=0)
    check_whole(odd, MAKER.cards(odd, CHARTS))


def test_the_rows_come_within_a_way_or_two_of_what_is_wanted():
    chance = random.Random(1)
    for _ in range(200):
        wanted = [chance.uniform(0, most) for most in (4, 16, 16, 30, 50, 70)]
        picks = rows.search(dict(zip(rows.MISS_COSTS, wanted, strict=True)), rows.BATTERS_BRACKETS)
        laid = rows.lay_out(picks, outs.shares(0.02, 0.5, 0), {}, chance.getrandbits(8))
        card = replace(
            made("1927-NYA")[1]["ruthba01"], cells={f"bat {row}": text for row, text in laid.items()}
        )
        odds = card_odds.batting(made("1927-NYA")[0].team.player("ruthba01"), card, CHARTS)
        got = [216 * odds[result] for result in rows.MISS_COSTS]
        assert got == pytest.approx([pick.ways for pick in picks.values()])
        assert got == pytest.approx(wanted, abs=4)
        assert sum(got[:5]) == pytest.approx(sum(wanted[:5]), abs=2.5)


@pytest.mark.parametrize("year", [1911, 1954, 2004])
def test_a_league_adds_up_and_its_regulars_get_on_base_as_they_did(year):
    teams = [made(one) for one in majors.team_ids(year) if majors.load_team(one).league.id == "NL"]
    everyone = [(record, hand[record.player.id]) for season, hand in teams for record in season.records]
    league, pitched, batted = teams[0][0].league, Counter(), Counter()
    for record, card in everyone:
        share = record.pitching.batters / league.pitching.batters if record.pitching else 0
        pitched.update(
            {key: share * odds for key, odds in card_odds.pitching(record.player, card, CHARTS).items()}
        )
        share = record.batting.plate_appearances / league.batting.plate_appearances
        batted.update(
            {key: share * odds for key, odds in card_odds.batting(record.player, card, CHARTS).items()}
        )
    real = talent.league_rates(league)
    walks = real.walk - fitting.batters_calls(league.batting, league).walks  # managers give the rest
    for result, rate in {"Single": real.single, "Home Run": real.home_run, "Walk": walks}.items():
        assert (pitched[result] + batted[result]) / 2 == pytest.approx(rate, rel=0.04)
    plunked = card_odds.hit_by_pitch(CHARTS)
    for record, card in everyone:
        if record.batting.plate_appearances >= 400:
            odds = card_odds.batting(record.player, card, CHARTS)
            swung = sum(odds[result] + pitched[result] for result in card_odds.ON_BASE) / 2
            assert fitting.with_walks_given(plunked + (1 - plunked) * swung, record.player) == pytest.approx(
                record.batting.on_base, abs=0.01
            )


def chances_of_events(game, answers=(), share=1.0):
    """By walking every roll of one turn."""
    outcome = game.run(Recorded(answers))
    if not isinstance(outcome, Roll):
        return Counter({outcome.plays[0].event: share})
    if outcome.text.startswith(("An argument", "An injury")):
        return Counter()
    events, totals = Counter(), [((), share)]
    for part in outcome.parts:
        totals = [
            ((*so_far, n), one * other) for so_far, one in totals for n, other in chances(*part).items()
        ]
    for rolled, chance in totals:
        events.update(chances_of_events(game, (*answers, outcome.by_totals(rolled)), chance))
    return events


@pytest.mark.parametrize("slot", [3, 9])
def test_the_exact_on_base_average_is_what_the_rules_give(slot):
    clubs = without_dh([Club(season.team, hand) for season, hand in map(made, ("1927-NYA", "1968-SLN"))])
    game = Classics(rules="play-action injuries", clubs=clubs).catcher("yellow").pitches("[Home Run]", 3)
    game.add(DueUp(game.state.batting, slot))
    state, events = game.state, chances_of_events(game)
    reached = sum(events[event] for event in {*HIT_BASES, *FREE_PASSES} - {Event.INTERFERENCE})
    turns = sum(events[event] for event in PLATE_APPEARANCES - {Event.INTERFERENCE})
    pair = [(one, hand[one.id]) for one, hand in zip((state.batter, state.pitcher), game.cards, strict=True)]
    assert MAKER.on_base(*pair, CHARTS) == pytest.approx(
        fitting.with_walks_given(reached / turns, pair[0][0])
    )


def test_innings_per_game_and_roles_are_the_books():
    season, _ = made("1983-BAL")
    pitcher = next(
        one for one in season.team.players if one.is_pitcher and one.id not in season.team.rotation
    )

    def graded(starts):
        line = Pitching(games=30, starts=starts, outs=600, walks=50)
        return grades.on_the_mound(Record(pitcher, pitching=line), season.team)

    assert graded(30) == {"role": "starter", "ipg": "8 1/3 IP"}  # page 47's example
    assert [graded(starts)["role"] for starts in (20, 5, 0)] == [
        "starting-relief",
        "relief-starting",
        "reliever",
    ]


def test_the_pitcher_batting_cards_are_page_62_cell_for_cell(shared):
    book = (shared / "rulebooks" / "baseball-classics.txt").read_text(encoding="utf-8")
    names = sorted((re.escape(word.text) for word in PLAIN), key=len, reverse=True)
    result = rf"(\[?(?:{'|'.join(names)})\]?)"
    printed = re.findall(rf"{result} (\d+) {result}", book[book.index("62 PITCHER 1") :].title())
    assert printed == [
        (
            CHARTS["pitchers-vs-left"].cell(card, row).text,
            row,
            CHARTS["pitchers-vs-right"].cell(card, row).text,
        )
        for abreast in (PITCHER_CARDS[:4], PITCHER_CARDS[4:])
        for row in ROWS
        for card in abreast
    ]


def test_cards_differ_as_the_players_did():
    henderson, singleton = cells_of("1983-OAK", "Rickey Henderson"), cells_of("1983-BAL", "Ken Singleton")
    assert (henderson["steal"], henderson["run"], singleton["steal"]) == ("green", "green", "red")
    assert cells_of("1983-SLN", "Ozzie Smith")["field ss"] == "green"
    assert {"bat 10", "pitch 10"} <= cells_of("1919-BOS", "Babe Ruth").keys()
    assert "batting card" in cells_of("1968-SLN", "Bob Gibson")


def test_gloves_follow_the_errors_of_the_era():
    def points(team_id):
        season, hand = made(team_id)
        spots = [spot for spot in season.team.lineup.order if Position.PITCHER < spot.position < 10]
        return sum(
            COLOURS.index(hand[spot.player].cells[f"field {spot.position.short.lower()}"]) for spot in spots
        )

    assert points("1908-NYA") > points("1968-NYA") > points("2017-NYA")


def test_green_catchers_follow_the_eras_wild_pitches():
    def green(year):
        outs = Counter()
        for season, hand in map(made, majors.team_ids(year)[:6]):
            for record in season.records:
                if line := talent.fielding_at(Position.CATCHER, record):
                    outs[hand[record.player.id].cells["field c"]] += line.outs
        return outs["green"] / outs.total()

    assert green(1911) > 0.3 > green(2004)
