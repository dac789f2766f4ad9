"""Cards made from statistics."""

import random
from functools import cache
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox.teams import majors
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.facts import FREE_PASSES, HIT_BASES, PLATE_APPEARANCES, Event
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Setup
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.statis_pro import RULESET
from pressbox_rules.games.statis_pro.cardmaker.maker import MAKER
from pressbox_rules.games.statis_pro.computer.odds import RUNNERS_ON
from pressbox_rules.games.statis_pro.rules.card_lookup import listed_results
from pressbox_rules.games.statis_pro.rules.cards import BATTING, ON_HIS_CARD, PITCHING
from pressbox_rules.games.statis_pro.rules.chart_forms import home_park
from pressbox_rules.games.statis_pro.rules.dice import D6, NUMBERS, span
from pressbox_rules.table.answers import Recorded
from pressbox_rules.table.asks import Roll
from pressbox_rules.table.cards import Club, Origin
from tests.rules.harness import Game, Outcome
from tests.rules.statis_pro.ballgame import Ballgame

CHANCE = random.Random(8)
SAMPLE = [CHANCE.choice(majors.team_ids(year)) for year in range(1901, 2026, 11)]


@cache
def made(team_id):
    season = majors.load_team(team_id)
    return season, MAKER.cards(season, RULESET.charts)


def cells(team_id, name):
    season, hand = made(team_id)
    return next(hand[one.id].cells for one in season.team.players if one.name == name)


def numbers(its, key):
    return sum(number in span(its.get(key, "none")) for number in NUMBERS)


def check_whole(season, hand):
    assert hand.keys() == {player.id for player in season.team.players}
    for card in hand.values():
        assert card.origin is Origin.HOUSE
        assert all(RULESET.cell_forms[key].parse(text) == text for key, text in card.cells.items())
        for face in (BATTING, PITCHING) if "pb" in card.cells else (BATTING,):
            spans = [span(card.cells[key]) for key in face.range_keys if key in card.cells]
            assert tuple(number for one in spans for number in one if number in NUMBERS) == NUMBERS


def play_without_questions(season, hand, seed):
    """A simulator's table refuses any question about a card."""
    team = replace(season.team, lineup=lineups.with_dh(season.team, seed % 2 == 0))
    assert Simulator(RULESET, frozenset(), seed).play(Setup((team, team)), (hand, hand))


@pytest.mark.parametrize("team_id", SAMPLE)
def test_a_real_teams_cards_are_whole(team_id):
    season, hand = made(team_id)
    check_whole(season, hand)
    assert hand == MAKER.cards(season, RULESET.charts)
    play_without_questions(season, hand, season.league.year)


@pytest.mark.parametrize("team_id", ["1927-WS1", "1927-BOS", "1983-LAN"])
def test_a_teams_home_runs_allow_for_its_park(team_id):
    def home_runs(season):
        at_home = RULESET.charts["deep"].cell("home run", home_park(season)["park"]).text
        gone = (numbers({"deep": at_home}, "deep") / len(NUMBERS) + 0.5) / 2
        hand = MAKER.cards(season, RULESET.charts)
        cards = [(one.batting.plate_appearances, hand[one.player.id].cells) for one in season.records]
        return sum(turns * (numbers(its, "bat hr") + gone * numbers(its, "bat deep")) for turns, its in cards)

    season = majors.load_team(team_id)
    homeless = replace(season, team=replace(season.team, name="Nowhere"))
    assert 0 < home_runs(season) == pytest.approx(home_runs(homeless), rel=0.05)


ODD_LINES = (
    (Batting(), None),
    (Batting(20, 300, hits=300, home_runs=300), Pitching(9, 9, batters=300, hits=300, home_runs=300)),
    (Batting(20, 300, strikeouts=300), Pitching(9, 0, 900, 900, strikeouts=900)),
    (Batting(20, walks=300, steals=900), Pitching(9, 9, 0, 300, walks=300, runs=300, earned_runs=300)),
    (
        Batting(20, 300, hits=200, doubles=90, triples=90, hit_by_pitch=90),
        Pitching(wild_pitches=99, balks=99),
    ),
)


@pytest.mark.parametrize(("line", "league"), list(product(ODD_LINES, (*ODD_LINES, None))))
def test_odd_records_in_odd_leagues_give_whole_cards(line, league):
    season = made(SAMPLE[0])[0]
    records = tuple(Record(one.player, line[0], line[1] if one.pitching else None) for one in season.records)
    season = replace(season, records=records, games=0)
    if league:
        season = replace(season, league=League(0, "", 0, league[0], Batting(), league[1] or Pitching(), ()))
    check_whole(season, MAKER.cards(season, RULESET.charts))


def test_anyone_can_start_on_the_mound():
    season, hand = made("1927-NYA")
    spare = next(
        one
        for one in season.team.players
        if "pb" not in hand[one.id].cells and one.id not in {spot.player for spot in season.team.lineup.order}
    )
    team = replace(season.team, lineup=lineups.with_player(season.team.lineup, 0, spare.id))
    game = Game(RULESET, clubs=[Club(team, hand)] * 2)
    assert game.ask("3 4 8 4 14").why[0].endswith("has no PB (house)")


def test_cards_differ_as_the_players_did():
    ruth, combs = cells("1927-NYA", "Babe Ruth"), cells("1927-NYA", "Earle Combs")
    assert (ruth["cht"], combs["cht"]) == ("LP", "LN")
    assert numbers(ruth, "bat hr") >= 9 > 2 > numbers(combs, "bat hr")
    assert numbers(ruth, "bat k") > 3 * numbers(combs, "bat k")
    henderson = cells("1983-OAK", "Rickey Henderson")
    assert (henderson["obr"], henderson["stl"]) == ("A", "AA")
    gibson = cells("1968-SLN", "Bob Gibson")
    assert gibson["pb"] in ("2-9", "2-8") and gibson["cht"] == "P" and float(gibson["ip start"]) > 8
    ohtani = cells("2021-LAA", "Shohei Ohtani")
    assert ohtani["cht"] == "LP" and "pb" in ohtani


def test_regulars_reach_base_as_they_did_against_their_league():
    teams = [made(one) for one in majors.team_ids(1954) if majors.load_team(one).league.id == "NL"]
    everyone = [(one, (one.player, hand[one.player.id])) for season, hand in teams for one in season.records]
    faced = [(one.pitching.batters, card) for one, card in everyone if one.pitching]
    total = sum(count for count, _ in faced)
    assert sum(count * ON_HIS_CARD[card.cells["pb"]] for count, (_, card) in faced) / total == pytest.approx(
        0.5, abs=0.02
    )
    for record, batter in [one for one in everyone if one[0].batting.plate_appearances > 400][::3]:
        reached = sum(count * MAKER.on_base(batter, pitcher, RULESET.charts) for count, pitcher in faced)
        assert reached / total == pytest.approx(record.batting.on_base, abs=0.01)


def chances(game, answers):
    """Of reaching, and of the plate appearance ending, down every later roll."""
    found = game.run(Recorded(answers))
    if isinstance(found, Outcome):
        event = found.plays[-1].event
        ends = event in PLATE_APPEARANCES and event is not Event.INTERFERENCE
        return ends and (event in HIT_BASES or event in FREE_PASSES), ends
    if not isinstance(found, Roll):
        return chances(game, (*answers, found.pick(0)))
    later = [chances(game, (*answers, found.by_totals(one))) for one in product(*found.spans)]
    return tuple(sum(column) / len(later) for column in zip(*later, strict=True))


def walked(game):
    """A d20 of 1 stands for all but the 20: it never turns a hit into an out, or an out into a hit."""
    roll, reached, ended = game.ask(), 0, 0
    kept = span(game.table().card(game.state.fielding, game.state.pitcher).cells["pb"])
    on_his = sum(sum(d6s) in kept for d6s in product(D6.faces, repeat=2))
    throws = [((1, kept[0] - 1), 1, 19 * on_his), ((6, 6), 1, 19 * (36 - on_his))]
    if game.state.occupied:
        throws += [((1, 1), 20, 6), ((6, 6), 20, 6)]
        pairs = [
            (low, high) for low, high in product(D6.faces, repeat=2) if low <= high and 5 <= low + high <= 9
        ]
        throws += [(pair, 20, len(set(pair))) for pair in pairs]
    for (d6s, d20, ways), number in product(throws, NUMBERS):
        on_base, over = chances(game, (roll.by_totals((*d6s, *divmod(number, 10), d20)),))
        reached, ended = reached + ways * on_base, ended + ways * over
    return reached / ended


@pytest.mark.parametrize(
    ("batter", "left"), [("Babe Ruth", True), ("Bob Meusel", False), ("Herb Pennock", False)]
)
def test_on_base_is_what_the_rules_give(batter, left):
    pitcher = {
        key: text for key, text in cells("1927-PHA", "Lefty Grove").items() if key[:2] not in ("e ", "cd")
    }
    exact = {}
    for bases in ("---", "1--"):
        game = Ballgame(bases).left_hander() if left else Ballgame(bases)
        (away, home), state = game.cards, game.state
        away[state.batter.id] = replace(away[state.batter.id], cells=cells("1927-NYA", batter))
        home[state.pitcher.id] = replace(home[state.pitcher.id], cells=RULESET.average_ratings | pitcher)
        exact[bases] = walked(game)
    odds = MAKER.on_base(
        (state.batter, away[state.batter.id]), (state.pitcher, home[state.pitcher.id]), RULESET.charts
    )
    assert odds == pytest.approx((1 - RUNNERS_ON) * exact["---"] + RUNNERS_ON * exact["1--"])


def test_ranges_that_overlap_are_not_read_at_a_glance():
    card = RULESET.built_in_cards["betts"].learn("bat hr", "27-38")
    cells = map(listed_results(card, BATTING).get, (35, 36, 38, 41))
    assert [cell and cell.text for cell in cells] == ["HR", None, None, "K"]


def test_the_catchers_tests_follow_the_leagues_passed_balls():
    def numbers(team):
        season = majors.load_team(team)
        ace = MAKER.cards(season, RULESET.charts)[season.team.lineup.pitcher]
        return sum(cell.text == "CD-C" for cell in listed_results(ace, PITCHING).values())

    assert numbers("1905-NY1") >= 3 and numbers("2023-ATL") <= 2
