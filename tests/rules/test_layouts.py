"""Every game lays out whole, partly known and blank cards, and hides no cell."""

import random
import re

import pytest

from pressbox_rules.formats.team_file import sample_clubs, unnamed_club
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.layout import plain_layout


@pytest.fixture(params=ruleset_ids())
def ruleset(request):
    return find_ruleset(request.param)


def shown(layout, player, card, advanced=False):
    faces = [face for face in layout(player, card) if bool(face.banner) == advanced]
    return [entry for face in faces for entry in face.entries if entry.key]


def meaning(ruleset, entry):
    """An advanced side has short forms, and its marks go before the label."""
    return ruleset.cell_forms[entry.key].parse(f"{re.sub('[ -~]', '', entry.label)} {entry.text}".strip())


def test_each_known_cell_is_shown_once_with_its_text(ruleset):
    layout, chance = ruleset.layout, random.Random(1)
    club = sample_clubs(ruleset)[0]
    for player in club.team.players:
        whole = club.cards[player.id]
        part = Card({key: text for key, text in whole.cells.items() if chance.random() < 0.5})
        for card in (whole, part, ruleset.stand_in(player, ruleset.charts), *ruleset.built_in_cards.values()):
            entries = shown(layout, player, card)
            assert len({entry.key for entry in entries}) == len(entries)
            backs = {one.key: meaning(ruleset, one) for one in shown(layout, player, card, True) if one.text}
            assert card.cells.items() <= {(entry.key, entry.text) for entry in entries} | backs.items()


def test_a_blank_card_has_a_place_for_what_a_whole_one_says(ruleset):
    layout, club = ruleset.layout, sample_clubs(ruleset)[0]
    for player in map(club.team.player, (club.team.lineup.order[0].player, club.team.lineup.pitcher)):
        back = {entry.key for entry in shown(layout, player, club.cards[player.id], advanced=True)}
        front = club.cards[player.id].cells.keys() - back
        assert {entry.key for entry in shown(layout, player, Card())} >= front
    for player in unnamed_club("Home").team.players:
        for entry in shown(layout, player, Card()):
            assert entry.key in ruleset.cell_forms
            assert not entry.text


def test_the_plain_layout_has_every_cell(ruleset):
    player = unnamed_club("Home").team.players[0]
    assert [entry.key for entry in shown(plain_layout(ruleset.cell_forms), player, Card())] == list(
        ruleset.cell_forms
    )
