"""The rules of the advanced side, each by its own switch."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from pressbox.game.session import Session
from pressbox.play.outcome import latest_outcome
from pressbox.storage import Store
from pressbox.teams import find
from pressbox_rules.baseball import plays
from pressbox_rules.baseball.facts import Event
from pressbox_rules.baseball.running import fielder
from pressbox_rules.baseball.state import start
from pressbox_rules.baseball.teams import FIELD, Position, Setup, Side
from pressbox_rules.computer.simulator import Simulator
from pressbox_rules.games.strat_o_matic import RULESET
from pressbox_rules.games.strat_o_matic.computer.scout import MORE_STEALS, SCOUT
from pressbox_rules.games.strat_o_matic.rules import card_odds, cards, chart_forms
from pressbox_rules.games.strat_o_matic.rules.dice import D6
from pressbox_rules.table.asks import Call, Choice, Reading, Roll
from pressbox_rules.table.cards import Card
from pressbox_rules.table.lookup import Query, resolve
from pressbox_rules.table.odds import chart_chance
from tests.rules.harness import BASE_OUT_STATES, Game
from tests.rules.strat_o_matic.dugout import EVERYTHING, KNOWN, SIDE, game, playing, read, samples, swing


@pytest.mark.parametrize(
    ("bats", "throws", "batters_grid", "pitchers_grid"),
    [
        ("Left", "Right", "right", "left"),
        ("Right", "Left", "left", "right"),
        ("Switch", "Left", "left", "right"),
        ("Switch", "Right", "right", "left"),
    ],
)
def test_the_opponents_hand_picks_the_grid(bats, throws, batters_grid, pitchers_grid):
    made = playing(SIDE, bats=bats, throws=throws)
    assert made.ask("1 3 4").key == f"vs {batters_grid} column 1 7"
    assert made.ask("4 3 4").key == f"vs {pitchers_grid} column 4 7"
    assert playing(bats=bats, throws=throws).ask("1 3 4").key == "column 1 7"


def test_a_hand_that_is_not_known_is_asked_for():
    assert game(rules=(SIDE,)).ask("4 3 4", "Switch", "Left").key == "vs right column 4 7"


@pytest.mark.parametrize("rules", [(), (SIDE,)])
@pytest.mark.parametrize(("hands", "grid"), [([""], "card, 1-7"), (["L", "R"], "card vs ")])
def test_a_card_with_one_side_plays_that_side(rules, hands, grid):
    made = Game(RULESET, rules=rules)
    cells = {key: "WALK" for hand in hands for key in cards.GRIDS[cards.BATTING, hand]}
    made.cards[Side.AWAY][made.state.batter.id] = Card(cells)
    assert grid in made.ask("1 3 4").why[0]


def test_a_stand_in_for_an_unknown_hand_brings_no_other_side():
    away, home = samples()[:2]
    team = replace(away.team, players=tuple(replace(one, bats="") for one in away.team.players))
    always_hit = Card(dict.fromkeys(cards.KEYS[cards.BATTING], "HBP"))
    hand = away.cards | {one.id: always_hit for one in team.players if not one.is_pitcher}
    simulator = Simulator(RULESET, frozenset([SIDE]), 1)
    facts = simulator.play(Setup((team, home.team)), (hand, home.cards))
    assert len(simulator.stood_in) >= 9
    assert Counter(getattr(fact, "event", None) for fact in facts)[Event.HIT_BY_PITCH] > 25


def test_a_generated_card_is_never_asked_for_a_hand():
    club = find.real_club(RULESET, "1906-PHI")
    unknown = [one for one in club.team.players if not one.bats]
    assert unknown
    assert all(club.cards[one.id].cells["bats"] == "Right" for one in unknown)


def test_an_n_hr_goes_by_his_power_against_that_hand():
    made = playing(SIDE, power_vs_left="N", power_vs_right="W", bases="1--")
    assert read(made, "N-HR").tally == (0, 0, "1-3")
    assert read(made, "HR").result == "home_run"
    assert (
        read(playing(SIDE, power_vs_left="N", power_vs_right="W", throws="Left"), "N-HR").result == "home_run"
    )


def test_the_park_decides_a_diamond_and_a_triangle():
    diamond, triangle = "◆ HR 1-16 fly(lf)B 17-20", "▼ SINGLE (lf)"
    assert read(playing(SIDE), diamond, "16").result == "home_run"
    assert read(playing(SIDE), triangle).result == "single"
    made = playing(SIDE, "ballparks", bases="--3")
    assert read(made, diamond, "10").result == "home_run"
    assert read(made, diamond, "11").tally == (1, 1, "---")
    assert [read(made, triangle, roll).result for roll in ("10", "11")] == ["single", "out"]
    for bats, result in (("Left", "home_run"), ("Right", "out")):
        assert (
            read(playing(SIDE, "ballparks", park="short-right", bats=bats), "◆ fly B", "17", column=1).result
            == result
        )


def test_an_open_triangle_is_its_first_line_or_with_ballparks_its_split():
    cell = "△ gb(p)A SI* 1-5 lo(ss) 6-20"
    assert read(playing(SIDE), cell).result == "out"
    assert read(playing(SIDE, "ballparks"), cell, "5").result == "single"


@pytest.mark.parametrize(("bases", "outs"), BASE_OUT_STATES)
def test_clutch_needs_two_out_and_a_man_on_second_or_third(bases, outs):
    made, clutch = playing(SIDE, "clutch", bases=bases, outs=outs), outs == 2 and bases[1:] != "--"
    assert read(made, "Ω SINGLE*", column=1).result == ("out" if clutch else "single")
    assert read(made, "Ω strikeout", column=1).result == ("single" if clutch else "strikeout")
    assert read(playing(SIDE, bases=bases, outs=outs), "Ω SINGLE*", column=1).result == "single"


def test_a_printed_card_is_asked_about_a_mark_only_when_it_matters():
    assert playing(SIDE, "clutch", "tiring").ask("1 3 4", "strikeout").result == "strikeout"
    assert playing(SIDE, "clutch", "tiring").ask("4 3 4", "strikeout").result == "strikeout"
    in_the_clutch = playing(SIDE, "clutch", bases="-2-", outs=2)
    assert in_the_clutch.ask("1 3 4", "strikeout", "yes").result == "single"
    assert in_the_clutch.ask("1 3 4", "WALK").result == "walk"
    assert playing(SIDE, "ballparks").ask("1 3 4", "[diamond]", "3").result == "home_run"
    assert playing(SIDE).ask("1 3 4", "[diamond]", "split", "3", "DOUBLE").result == "double"
    assert playing(SIDE, "ballparks").ask("1 3 4", "[open", "3", "SINGLE*").result == "single"


def looked_up(card, *rolls, rules=(SIDE,), **more):
    return resolve(RULESET, Query(RULESET.id, rules=rules, card=(card,), roll=rolls, **more))


def test_a_look_up_takes_a_marked_cell_under_any_rules():
    diamond = "◆ HR 1-16 fly (lf) B 17-20"
    assert looked_up(diamond, "1 3 4", "16", rules=()).result == "home_run"
    assert looked_up(diamond, "1 3 4", "16", rules=("ballparks",)).result == "out"
    assert looked_up("Ω SINGLE (cf)", "1 3 4", rules=("clutch",), bases="-2-", outs=2).result == "out"
    assert looked_up("strikeout ●", "4 3 4", rules=()).result == "strikeout"


def test_a_look_up_takes_the_cell_as_whole():
    assert looked_up("strikeout", "1 3 4", rules=EVERYTHING, bases="-2-", outs=2).result == "strikeout"
    assert isinstance(looked_up("SINGLE", "1 3 4", bases="-2-"), Choice)


def test_a_look_up_takes_an_xs_dice_together_or_the_d20_first():
    x = "GB (ss) X"
    assert looked_up(x, "4 3 4", "20", "3 3 3").why == looked_up(x, "4 3 4", "20 3 3 3").why
    assert looked_up(x, "4 3 4", "20").kinds == ("d6",) * 3


def test_my_printed_charts_asks_for_the_range_and_the_error():
    made = game(rules=["range-and-errors"], ratings=KNOWN | {"errors ss": "8"}, printed_charts=True)
    asked = read(made, "gb(ss)X", "20 3 3 3", "groundball A", hand="")
    assert asked.text.startswith("Shortstop error chart, total 9, e8")
    assert made.ask("4 3 4", "20 3 3 3", "groundball A", "OK").result == "out"
    assert made.ask("4 3 4", "20 3 3 3", "groundball A", "E2").tally == (0, 0, "-2-")


def test_my_printed_charts_asks_for_a_hitting_card_even_if_it_is_split():
    made = game(rules=["hitting-cards"], ratings=KNOWN | {"hitting card": "3"}, printed_charts=True)
    team = made.setup.teams[0]
    players = tuple(replace(one, positions=(Position.PITCHER,)) for one in team.players)
    made.state = start(replace(made.setup, teams=(replace(team, players=players), made.setup.teams[1])))
    assert made.ask("1 3 4").text.startswith("Pitchers' hitting card 3, column 1, row 7")
    assert made.ask("1 3 4", "split", "4", "TRIPLE").result == "triple"


def test_range_is_a_d20_and_an_error_three_dice():
    made = playing("range-and-errors", bases="1--", fielding_ss="2", errors_ss="1")
    assert swing(playing("range-and-errors", errors_ss="0"), "gb(ss)X", "20").result == "out"
    assert swing(playing("range-and-errors", errors_ss=cards.UNSTATED), "gb(ss)X", "5").result == "error"
    made.set_cells(Side.HOME, made.state.pitcher, {"column 4 7": "GROUNDBALL (ss) X"})
    assert made.ask("4 3 4").kinds == ("d20", "d6", "d6", "d6")
    assert made.ask("4 3 4", "20 3 3 3").result == "double_play"
    assert made.ask("4 3 4", "20 1 1 1").result == "error"
    assert made.ask("4 3 4", "1 3 3 3").tally == (0, 0, "12-")
    hit_and_error = made.ask("4 3 4", "1 1 1 1")
    assert (hit_and_error.result, hit_and_error.after.bases, hit_and_error.after.defence.errors) == (
        "single",
        "-23",
        1,
    )


@pytest.mark.parametrize("position", FIELD)
def test_an_e_number_is_about_a_seasons_errors(position):
    chances = 6200 * cards.X_WAYS[position] / 216
    for errors in (0, 3, 8, 20, 44):
        odds = card_odds.of_range_and_errors(position, 1, errors, RULESET.charts)
        assert chances * sum(odds.get(kind, 0) for kind in chart_forms.ERRORS) == pytest.approx(errors, abs=1)


def test_an_extra_base_is_running_plus_the_arm_and_two_with_two_out():
    made = playing("arms", bases="-2-", outs=2, running="1-12")
    made.set_cells(Side.HOME, fielder(made.state, Position.RIGHT_FIELD), {"outfield arm": "-4"})
    assert read(made, "SINGLE (rf)", "Try", hand="").text.endswith("1-10")
    assert read(made, "SINGLE (lf)", "Try", hand="").text.endswith("1-14")
    on_third = playing("arms", bases="--3", outfield_arm="+2")
    assert read(on_third, "fly (lf) B?", "Try", hand="").text.endswith("1-14")
    assert read(playing(bases="-2-", outfield_arm="-4"), "SINGLE (rf)", "Try", hand="").text.endswith("1-12")


def test_a_runner_who_cannot_be_thrown_out_is_not_asked_about():
    made = playing("arms", bases="--3", running="1-17", outfield_arm="+3")
    assert read(made, "fly (lf) B?", hand="").tally == (1, 1, "---")


def test_the_catchers_arm_and_the_hold_add_to_a_steal():
    assert playing("arms", bases="1--", catcher_arm="-3", hold="+1").ask("steal").text.endswith("1-11")
    assert playing(bases="1--", catcher_arm="-3", hold="+1").ask("steal").text.endswith("1-13")


def test_two_dice_give_a_good_lead_an_out_or_neither():
    made = playing("leads", "arms", bases="1--", lead="8-10/11,12 (19-14)", catcher_arm="-2")
    assert made.ask("steal", "4 4").text.endswith("1-17")
    assert made.ask("steal", "6 5").result == "pickoff"
    stayed = made.ask("steal", "3 4")
    assert stayed.kinds == ("d6",) * 3
    assert stayed.calls[0] == Call("steal", "Steal anyway", Side.AWAY, "60% safe")
    assert made.ask("steal", "3 4", "steal", "13").result == "caught_stealing"
    assert made.ask().calls[0].detail == "85% with a lead"
    assert not SCOUT.attempt(made.state, made.table(), stayed.calls[0]).works
    odds = SCOUT.attempt(made.state, made.table(), made.ask().calls[0])
    assert (odds.works / MORE_STEALS, odds.fails / MORE_STEALS, odds.edge) == pytest.approx(
        (12 / 36 * 0.95, 12 / 36 * 0.05 + 3 / 36, -0.1)
    )


def test_a_star_gives_the_lead_unless_he_is_held():
    made = playing("leads", bases="1--", lead="*3/- (19-6)")
    assert made.ask("steal").kinds == ("d6", "d6")
    assert made.ask("play-behind", "steal").text.endswith("1-19")
    assert playing("leads", bases="-2-", lead="*3/- (19-6)").ask("steal").text.endswith("1-17")


def test_a_printed_lead_is_asked_for_in_pieces():
    made = playing("leads", bases="1--")
    made.set_cells(Side.AWAY, made.state.player_on(1), {"lead": None})
    assert made.ask("steal", "no star", "3 4", "good", "17", "17").result == "stolen_base"
    assert made.ask("steal", "not on the card").text.endswith("1-13")


def test_a_better_bunter_bunts_better():
    calls = [playing("bunt-grades", bases="1--", bunting=grade).ask().calls[1] for grade in "ABCDE"]
    assert [call.detail for call in calls] == [
        "92% works",
        "83% works",
        "72% works",
        "53% works",
        "53% works",
    ]
    assert playing("bunt-grades", bases="1--", bunting="A").ask("bunt", "4 5").result == "sacrifice"
    assert playing(bases="1--", bunting="A").ask("bunt", "4 5").result != "sacrifice"


def test_a_hit_and_run_is_a_hit_by_his_grade_and_a_grade_better_when_the_defence_is_drawn_in():
    table = playing().table()
    hits = [chart_chance(table, "hit-and-run", grade, (D6, D6), "single".__eq__) for grade in "ABCD"]
    assert hits == [Fraction(ways, 36) for ways in (8, 7, 5, 3)]
    made = playing("hit-and-run", "leads", bases="1-3", hit_and_run="D")
    assert made.ask("hit-and-run", "1 2").tally == (1, 0, "1-3")
    assert made.ask("hit-and-run", "1 3", "13").result == "stolen_base"
    assert made.ask("hit-and-run", "3 4").tally == (1, 1, "-2-")
    assert made.ask("infield-in", "hit-and-run", "1 3").result == "single"
    held = playing("hit-and-run", "leads", bases="1--", hit_and_run="D", lead="*3/- (19-6)")
    assert held.ask("hit-and-run", "1 3").result == "single"
    assert isinstance(held.ask("play-behind", "hit-and-run", "1 3"), Roll)


def test_beside_a_person_the_computer_has_a_good_contact_man_hit_and_run():
    def share(grade, solo=True, hits_well=False):
        made = playing("hit-and-run", bases="1--", hit_and_run=grade)
        if hits_well:
            made.set_cells(Side.AWAY, made.state.batter, dict.fromkeys(cards.KEYS[cards.BATTING], "DOUBLE"))
        table = made.table()
        table.solo = solo
        return SCOUT.calls(made.state, table, [Call("hit-and-run", "", Side.AWAY)])[0]

    assert 0 < share("A") < 1
    assert share("D") == share("A", hits_well=True) == share("A", solo=False) == 0


@pytest.mark.parametrize(("pair", "result"), [("5 6", "wild_pitch"), ("1 1", "balk"), ("6 6", "passed_ball")])
def test_the_pair_calls_for_a_check_and_the_roll_then_stands(pair, result):
    made = playing("wild-pitches", bases="1--", wild_pitch="4", balk="4", passed_ball="4")
    assert made.ask(f"1 {pair}", "5", "WALK").tally == (0, 0, "12-")
    assert made.play(f"1 {pair}", "4").result == result
    assert made.play("HOMERUN").tally == (2, 0, "---")
    assert not made.state.marks


def test_no_check_is_thrown_for_when_it_cannot_matter():
    assert isinstance(playing("wild-pitches").ask("1 5 6"), Reading)
    assert isinstance(playing("wild-pitches", bases="1--").ask("1 3 4"), Reading)
    assert isinstance(playing("wild-pitches", bases="1--", wild_pitch="0").ask("1 5 6"), Reading)
    assert isinstance(playing(bases="1--").ask("1 5 6"), Reading)


def test_a_roll_does_not_stand_for_another_batter():
    made = playing("wild-pitches", bases="1--")
    made.play("1 5 6", "1")
    made.add(plays.strikeout())
    assert isinstance(made.ask(), Roll)


def test_a_d20_may_call_for_the_checks_instead():
    made = playing("wild-pitches", "wild-pitch-die", bases="1--")
    assert made.ask("1 3 4", "1", "5").result == "wild_pitch"
    assert [made.ask("1 3 4", "2", roll, "1").result for roll in "34"] == ["balk", "passed_ball"]
    assert isinstance(made.ask("1 5 6", "3"), Reading)


def test_a_pitcher_bats_from_the_hitting_card_that_he_names():
    away, home = samples()[:2]
    pitcher = away.team.lineup.pitcher
    order = (
        replace(away.team.lineup.order[4], player=pitcher, position=Position.PITCHER),
        *away.team.lineup.order[:4],
        *away.team.lineup.order[5:],
    )
    clubs = [replace(away, team=replace(away.team, lineup=replace(away.team.lineup, order=order))), home]
    for rules, chart in ((("hitting-cards",), "hitting card 8"), ((), "Out-of-role")):
        made = Game(RULESET, rules=rules, clubs=clubs)
        assert (
            chart in made.set_cells(Side.AWAY, made.state.batter, {"hitting card": "8"}).ask("1 3 4").why[-1]
        )
    odds = [
        card_odds.of_chart(f"hitting-card-{number}", cards.BATTING, RULESET.charts) for number in range(1, 9)
    ]
    on_base = [sum(one.get(kind, 0) for kind in card_odds.ON_BASE) for one in odds]
    assert on_base == sorted(on_base)


def test_naming_the_advanced_side_brings_its_parts_and_each_can_be_left_out():
    assert RULESET.switched("basic", [SIDE], ["leads"]) == {
        *(SIDE, "range-and-errors", "arms", "bunt-grades", "hit-and-run", "hitting-cards")
    }
    assert RULESET.switched("advanced", ["arms"], [SIDE]) == {
        *("arms", "tiring", "wild-pitches", "ballparks", "clutch", "rare-plays")
    }


@pytest.mark.parametrize("seed", range(4))
def test_whole_games_with_every_rule(seed):
    made = game(rules=EVERYTHING, ratings={}) if seed % 2 else Game(RULESET, rules=EVERYTHING)
    assert made.play_out(seed, calls=0.3).state.over


def test_the_scout_sees_left_against_right():
    club = samples()[0]
    reports = {one: SCOUT.report(one, club.cards[one.id], RULESET.charts) for one in club.team.players}
    assert all(
        (report.batting_split < -0.01) == (one.bats == "L")
        for one, report in reports.items()
        if not one.is_pitcher and one.bats != "S"
    )
    assert all(
        (report.pitching_split > 0) == (one.throws == "L")
        for one, report in reports.items()
        if one.is_pitcher
    )


def test_the_screen_tells_of_a_wild_pitch_before_the_roll_that_stands():
    with Store.open() as store:
        session = Session.new(store, RULESET, *samples()[:2], rules=["wild-pitches"])
        for column, row in product(cards.BATTING, cards.ROWS):
            if session.game.cards[0][session.state.batter.id].cells[cards.cell_key(column, row)] == "WALK":
                walk = (column, row)
        for totals in (walk, (3, 11), (1,)):
            session.answer(session.question.by_totals(totals))
        assert latest_outcome(session.game).headline.startswith("Wild pitch, ")
