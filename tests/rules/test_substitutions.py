import pytest

from pressbox.teams.find import with_dh
from pressbox_rules.baseball import substitutions as moves
from pressbox_rules.baseball.facts import Adjustment
from pressbox_rules.baseball.teams import FIELD, Position, Side
from pressbox_rules.errors import RulesError
from pressbox_rules.table.forced_changes import must_leave
from tests.app.table import CLASSICS, FOXES, HERONS
from tests.rules.harness import Game

SIDE_RETIRED = Adjustment(3, (None, None, None), (0, 0))


def game(dh=True, bases="---"):
    return Game(CLASSICS, bases, clubs=[with_dh(HERONS, dh), with_dh(FOXES, dh)])


def fielders(state):
    """Each of the nine positions has its own player."""
    found = [state.defence.at(position) for position in FIELD]
    assert None not in found and len(set(found)) == 9
    return dict(zip(FIELD, found, strict=True))


def test_a_pinch_hitter_takes_the_field_with_no_question():
    one = game()
    one.add(*moves.pinch_hit(one.state, "cy-hollis"))
    assert one.state.batter.id == "cy-hollis"
    one.add(SIDE_RETIRED).play()
    assert fielders(one.state)[Position.CENTRE_FIELD] == "cy-hollis"


def test_a_pinch_runner_is_on_the_base():
    one = game(bases="-2-")
    assert one.add(*moves.pinch_run(one.state, 2, "cy-hollis")).state.player_on(2).id == "cy-hollis"


def test_no_one_comes_back():
    one = game()
    one.add(*moves.pinch_hit(one.state, "cy-hollis"))
    with pytest.raises(RulesError, match="Milo Okafor has left"):
        moves.pinch_hit(one.state, "milo-okafor")
    with pytest.raises(RulesError, match="already playing"):
        moves.pinch_hit(one.state, "eli-castell")


@pytest.mark.parametrize(("dh", "slot"), [(True, 0), (False, 9)])
def test_a_reliever_bats_where_the_pitcher_did(dh, slot):
    one = game(dh)
    state = one.add(*moves.relieve(one.state, "sid-varga")).state
    assert (state.pitcher.id, state.defence.slot_of("sid-varga")) == ("sid-varga", slot)


def test_batting_for_the_pitcher_leads_to_the_bullpen():
    one = game(dh=False, bases="1--")
    one.add(*moves.pinch_run(one.state, 1, "cy-hollis"), SIDE_RETIRED)
    starters = "Jon Mabry", "Wade Ennis", "Hugh Tierney", "Ned Sorley"
    assert one.ask().options == (*starters, "Vic Lindo", "Kit Yarrow", "Otto Quill")
    one.play("Otto Quill")
    assert one.state.defence.slot_of(fielders(one.state)[Position.PITCHER]) == 9


def test_a_double_switch():
    one = game(dh=False)
    state = one.add(*moves.double_switch(one.state, "sid-varga", 2, "finn-adeyemi")).state
    assert (state.defence.slot_of("sid-varga"), state.defence.slot_of("finn-adeyemi")) == (2, 9)
    assert fielders(state)[Position.LEFT_FIELD] == "finn-adeyemi"
    with pytest.raises(RulesError, match="designated hitter"):
        moves.double_switch(game().state, "sid-varga", 2, "finn-adeyemi")


@pytest.mark.parametrize("dh", [True, False])
@pytest.mark.parametrize("slot", range(1, 10))
def test_any_change_of_position_leaves_nine_in_the_field(dh, slot):
    for position in FIELD:
        one = game(dh)
        player, held = one.state.defence.order[slot - 1].player, one.state.defence.covers[slot - 1]
        if position is not held:
            state = one.add(*moves.change_position(one.state, slot, position)).state
            assert fielders(state)[position] == player
            keeps_dh = dh and held is not Position.DESIGNATED_HITTER and position is not Position.PITCHER
            assert (Position.DESIGNATED_HITTER in state.defence.covers) == keeps_dh


def test_an_injury_leads_straight_to_the_substitute():
    one = game()
    one.add(must_leave(Side.HOME, one.state.pitcher, "is injured"))
    assert one.ask().text == "Winslow is injured. Who comes in?"
    one.play("Sid Varga")
    assert (one.state.pitcher.id, one.state.marks) == ("sid-varga", {})


def test_with_an_empty_bench_he_stays_in():
    one = game()
    for player in one.state.bench(Side.AWAY):
        one.add(*moves.pinch_hit(one.state, player.id))
    batter = one.state.batter
    assert "bench is empty (house)" in one.add(must_leave(Side.AWAY, batter, "is ejected")).play().why[0]
    assert one.state.batter == batter
