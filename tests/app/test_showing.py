"""What cards shown to the camera do, in a game and before one."""

import random

import cv2
import numpy as np
import pytest
from msgspec.structs import replace

from pressbox.devices.events import Shown
from pressbox.game.session import Session
from pressbox.output.print.marker_codes import Code
from pressbox.play import card_lineup
from pressbox.play.roller import Roller
from pressbox.play.shown_cards import ShownCards
from pressbox.storage import Store
from pressbox.teams import find
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Position, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.cards import Card
from pressbox_rules.table.forced_changes import must_leave
from tests import printed
from tests.app.table import CLASSICS, FOXES, HERONS, json_lines, pressbox, sample_game, say

STRATEGY, CHAMPIONSHIP = find_ruleset("baseball-strategy"), find_ruleset("championship-baseball")


def code(club, player, ruleset=CLASSICS):
    return Code.of(ruleset.id, club.team.id, player)


def show(session, *codes):
    return ShownCards(Roller(session)).take(Shown(tuple(one.number for one in codes)))


def turn_up(showing, *names):
    return showing.take(Shown(tuple(printed.piece_code(showing.session.ruleset.id, one) for one in names)))


def test_a_bench_player_is_offered_where_he_fits(store):
    session = say(sample_game(store), "walk")
    hit, run = show(session, code(HERONS, "ben-rourke"))
    assert (hit.words, hit.detail, run.words) == ("Pinch-hit", "for Teo Vance", "Run at first")
    for player in session.state.bench(Side.HOME):
        (change,) = show(session, code(FOXES, player.id))[0].changes
        assert (change.side, change.player, change.position) == (Side.HOME, player.id, player.positions[0])
    assert show(session, code(HERONS, "teo-vance")) == "Teo Vance is already playing."


def test_a_marker_outlasts_changes_to_the_roster(store):
    players = [one for one in reversed(HERONS.team.players) if one.id != "otto-quill"]
    session = Session.new(
        store, CLASSICS, replace(HERONS, team=replace(HERONS.team, players=tuple(players))), FOXES
    )
    assert show(session, code(HERONS, "ben-rourke"))[0].player.name == "Ben Rourke"
    with pytest.raises(RulesError, match="no longer with Herons"):
        show(session, code(HERONS, "otto-quill"))


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        ([code(HERONS, "ben-rourke", STRATEGY)], "for Baseball Strategy, not Baseball Classics"),
        ([Code.of(CLASSICS.id, "other-herons", "ben-rourke")], "not from either"),
        ([code(HERONS, "ben-rourke")._replace(version=2)], "newer Pressbox"),
        ([code(HERONS, "ben-rourke"), code(HERONS, "otto-quill")], "one card at a time"),
    ],
)
def test_a_strange_card_is_refused(store, cards, cause):
    with pytest.raises(RulesError, match=cause):
        show(sample_game(store), *cards)


def test_no_one_comes_in_while_the_ball_is_in_play(store):
    session = sample_game(store)
    Roller(session).give({0: 1})
    with pytest.raises(RulesError, match="in play"):
        show(session, code(HERONS, "ben-rourke"))


def test_a_card_says_who_comes_in(store):
    session = sample_game(store)
    session.enter([must_leave(Side.AWAY, session.state.batter, "is injured")])
    assert "Who comes in?" in session.question.text
    assert show(session, code(HERONS, "ben-rourke")) == ""
    assert session.state.batter.name == "Ben Rourke"


def strategy(store, *rules):
    away, home = sample_clubs(STRATEGY)
    home.cards[home.team.lineup.pitcher].cells["grade"] = "2nd line"
    return ShownCards(Roller(Session.new(store, STRATEGY, away, home, rules=rules)))


def answers(showing):
    return [step.answer.label for step in showing.session.game.steps if hasattr(step.answer, "label")]


def test_a_pitch_card_answers_and_no_refusal_names_it(store):
    showing = strategy(store)
    for names in (["Pitch A"], ["Pitch C", "Pitch D"]):
        with pytest.raises(RulesError, match=r"^(That card answers nothing now|Show one card at a time)\."):
            turn_up(showing, *names)
    assert turn_up(showing, "Pitch E") == ""
    with pytest.raises(RulesError, match="nothing now"):
        turn_up(showing, "Pitch C")
    assert answers(showing) == ["Pitch E"] and "Which swing" in showing.session.question.text


def test_a_real_card_that_he_may_not_use_is_entered_as_that(store):
    showing = strategy(store, "real-cards")
    turn_up(showing, "Pitch A")
    assert answers(showing) == ["A card he may not use", "Pitch A"]


@pytest.mark.parametrize("rules", [(), ("hit-markers",)])
@pytest.mark.parametrize(("space", "outs"), [("Space 2", 1), ("Space 3", 0)])
@pytest.mark.parametrize("together", [False, True])
def test_a_hit_marker_and_a_space_settle_a_possible_hit(store, rules, space, outs, together):
    away, home = sample_clubs(CHAMPIONSHIP)
    away.cards[away.team.lineup.order[0].player] = Card({"key 1-1": "FLY LF; TRIPLE", "speed": "0"})
    showing = ShownCards(Roller(say(Session.new(store, CHAMPIONSHIP, away, home, rules=rules), "1 1")))
    for names in [[space, "Marker 2"]] if together else [["Marker 2"], [space]]:
        assert not any(map(str.isdigit, turn_up(showing, *names)))
    assert (showing.session.state.plays, showing.session.state.outs) == (1, outs)


@pytest.mark.parametrize("dh", [True, False])
def test_any_cards_make_a_legal_lineup_in_the_order_shown(dh):
    chance = random.Random(1)
    for club in (HERONS, find.printed_club(Side.HOME), find.find_club(CLASSICS, "1927-NYA", Side.HOME)):
        team = find.with_dh(club, dh).team
        hitters = [one for one in team.players if not one.is_pitcher]
        for count in (1, 4, 8 + dh):
            starter = chance.choice([one for one in team.players if one.is_pitcher])
            shown = chance.sample(hitters, count)
            lineup = card_lineup.lineup_from(team, [starter, *shown])
            lineups.check(replace(team, lineup=lineup))
            assert [spot.player for spot in lineup.order[:count]] == [one.id for one in shown]
            assert (lineup.pitcher, lineup.has_dh) == (starter.id, dh)


def test_a_substitute_takes_his_own_position_and_the_others_keep_theirs():
    team = HERONS.team
    lineup = card_lineup.lineup_from(team, [team.player("ben-rourke")])
    assert lineup.order[0].position is Position.FIRST_BASE
    assert set(lineup.order[1:]) < set(team.lineup.order)


@pytest.mark.parametrize("words", ["foxes", "1927-NYA", "1975-CIN:printed", "printed"])
def test_one_card_finds_its_team(words):
    team = find.find_club(CLASSICS, words, Side.HOME).team
    assert card_lineup.club_of(Code.of(CLASSICS.id, team.id, team.players[3].id), CLASSICS).team == team
    with pytest.raises(RulesError, match="No team here"):
        card_lineup.club_of(Code.of(CLASSICS.id, team.id, "no one"), CLASSICS)


@pytest.mark.parametrize("video", [False, True])
def test_the_terminal_takes_each_pitch_card_of_a_recording_in_turn(tmp_path, video):
    pieces, felt = printed.printed_pieces(STRATEGY.id), np.full((480, 640, 3), 70, np.uint8)
    frames = [printed.lay(felt, pieces[name]) for name in ("Pitch E", "Pitch E", "Pitch D")]
    source = tmp_path / ("cards.avi" if video else "cards")
    if video:
        writer = cv2.VideoWriter(str(source), cv2.VideoWriter.fourcc(*"MJPG"), 10, (640, 480))
        for frame in (one for card in frames for one in [felt] * 6 + [card] * 6):
            writer.write(frame)
        writer.release()
    else:
        source.mkdir()
        for number, frame in enumerate(frames):
            cv2.imwrite(str(source / f"{number}.png"), frame)
    done = pressbox("play", "--text", "--json", "--ruleset", STRATEGY.id, "--camera", source, typed="2\n" * 3)
    assert [one["event"] for one in json_lines(done)].count("rejected") == 0
    with Store.open() as store:
        steps = store.load(store.summaries(1)[0].id).steps
    assert [step.answer.label for step in steps if step.source == "camera"] == [
        "Pitch E",
        "Pitch E",
        "Pitch D",
    ]
