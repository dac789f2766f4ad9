"""Markers on real printed cards: found, never mistaken, never taken for dice, and shown once."""

from random import Random

import cv2
import numpy as np
import pytest

from pressbox.output.print.marker_codes import Code
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset
from pressbox_vision import Watcher
from pressbox_vision.markers import find_cards
from tests import printed
from training.tray import render_tray

DICE = [("d6", 4, "red", (0.72, 0.3)), ("d6", 2, "blue", (0.8, 0.65))]


def first_page(ruleset_id):
    ruleset = find_ruleset(ruleset_id)
    cards, (sheet,) = printed.printed_cards(ruleset, sample_clubs(ruleset)[0], 1)
    return [(code, picture) for _, code, picture in cards], sheet


@pytest.fixture(scope="module")
def narrow():
    return first_page("baseball-classics")


@pytest.fixture(scope="module")
def wide():
    return first_page("strat-o-matic")


def codes(picture):
    return [card.code for card in find_cards(picture)]


def test_cards_are_identified_through_a_poor_camera(narrow, wide):
    chance = Random(1)
    for code, picture in (narrow[0] + wide[0]) * 2:
        assert codes(printed.any_view(picture, chance, (640, 480), (180, 320))) == [code]


def test_a_whole_page_is_read_in_order(narrow):
    cards, sheet = narrow
    chance = Random(2)
    scene = printed.lay(printed.any_floor(chance, (1280, 960)), sheet, across=420, turn=4, tilt=10)
    assert codes(printed.spoil(scene, chance)) == codes(sheet) == [code for code, _ in cards]


def drawn(pattern):
    squares = np.pad(np.where(pattern, 0, 255).astype(np.uint8), 4, constant_values=255)
    return cv2.cvtColor(np.kron(squares, np.ones((6, 6), np.uint8)), cv2.COLOR_GRAY2BGR)


def test_a_spoilt_marker_is_not_read_as_another():
    chance, code = Random(3), Code.of("a-game", "a-team", "a-player")
    assert codes(drawn(code.pattern())) == [code.number]
    for _ in range(150):
        pattern = np.array(code.pattern())
        for place in chance.sample(range(64), chance.randint(1, 8)):
            pattern[1 + place // 8, 1 + place % 8] ^= True
        assert codes(drawn(pattern)) in ([], [code.number])


@pytest.mark.parametrize("turn", [0, 130])
def test_the_outline_is_the_card_and_little_more(narrow, wide, turn):
    for _, picture in (narrow[0][0], wide[0][0]):
        scene = printed.lay(np.zeros((480, 640, 3), np.uint8), picture, turn=turn)
        inside = cv2.fillPoly(np.zeros((480, 640), np.uint8), [find_cards(scene)[0].outline.astype(int)], 1)
        paper = scene[..., 0] > 0
        assert inside[paper].mean() > 0.99 and inside.sum() < 1.2 * paper.sum()


def tray(*cards, dice=(), hand=None, shift=0.0):
    scene = render_tray(dice, hand=hand)
    for number, (_, picture) in enumerate(cards):
        scene = printed.lay(scene, picture, (0.3 + shift + 0.02 * number, 0.5), 180, 8 - 11 * number)
    return scene


def test_a_card_is_no_die_but_those_beside_it_are(reader, narrow):
    for card in narrow[0][:3]:
        assert [die.value for die in reader.read(tray(card, dice=DICE))] == [4, 2]


class Scene:
    def __init__(self, reader, first):
        self.watcher, self.frame, self.shown, self.throws = Watcher(reader), 0, [], []
        self.show(first)

    def show(self, *pictures, frames=8):
        for picture in (picture for picture in pictures for _ in range(frames)):
            self.frame += 1
            if throw := self.watcher.feed(picture, self.frame / 15):
                self.throws.append([die.value for die in throw.dice])
            self.shown += [card.code for card in self.watcher.take_shown()]


def test_a_lying_card_is_shown_once_and_dice_are_read_beside_it(reader, narrow):
    card = narrow[0][0]
    scene = Scene(reader, tray())
    scene.show(tray(card), tray(card, dice=DICE), tray(card, hand=(0.7, 0.5)), tray(card, shift=0.03))
    assert (scene.shown, scene.throws) == ([card[0]], [[4, 2]])
    scene.show(tray(), tray(card, shift=0.03))
    assert scene.shown == [card[0]] * 2


def test_a_card_there_from_the_start_or_uncovered_is_not_shown(reader, narrow):
    one, other = narrow[0][:2]
    scene = Scene(reader, tray(one))
    blotted = cv2.circle(
        tray(one), find_cards(tray(one))[0].corners.mean(axis=0).astype(int), 22, (0, 0, 0), -1
    )
    scene.show(blotted, tray(one), tray(one, other), tray(one))
    assert (scene.shown, scene.throws) == ([other[0]], [])


def test_a_card_that_trembles_in_a_hand_is_shown_once(reader, narrow):
    card, scene = narrow[0][1], Scene(reader, tray())
    scene.show(*[tray(card, hand=(0.3, 0.9), shift=shift) for shift in (0, 0.04, 0.08)] * 8, frames=1)
    assert (scene.shown, scene.throws) == ([card[0]], [])


def test_a_card_that_takes_the_place_of_another_is_shown(reader, narrow):
    one, other = narrow[0][:2]
    scene = Scene(reader, tray())
    scene.show(tray(one), tray(other), tray(one))
    assert scene.shown == [one[0], other[0], one[0]]


def test_a_card_held_still_is_not_shown_again_as_it_is_whisked_away(reader, narrow):
    card, scene = narrow[0][1], Scene(reader, tray())
    scene.show(tray(card, hand=(0.75, 0.5)), frames=50)
    blurred = cv2.blur(tray(card, hand=(0.75, 0.7), shift=0.05), (41, 1))
    scene.show(blurred, frames=3)
    scene.show(tray(card, hand=(0.75, 0.9), shift=0.1), tray())
    assert scene.shown == [card[0]]


def test_a_still_tray_is_not_searched(reader, narrow, monkeypatch):
    scene, still = Scene(reader, tray()), tray(narrow[0][0])
    scene.show(still)
    monkeypatch.setattr("pressbox_vision.shown.find_cards", pytest.fail)
    scene.show(still, frames=40)
    assert len(scene.shown) == 1
