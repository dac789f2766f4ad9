"""How often each result comes up on a key."""

from collections.abc import Mapping

from pressbox_rules.baseball.facts import Ball
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.championship_baseball.rules.actions import ACTIONS, Kind
from pressbox_rules.games.championship_baseball.rules.cards import KEY_CELLS, PAIRS, stand_in
from pressbox_rules.games.championship_baseball.rules.markers import CAUGHT
from pressbox_rules.table.cards import Card
from pressbox_rules.table.charts import Chart

WAYS = 36  # that two dice can fall
WIDTHS = {cell: len(set(pair.split("-"))) for cell, pair in zip(KEY_CELLS, PAIRS, strict=True)}
FALLS_IN = 1 - CAUGHT
SACRIFICE_SPOTS = 0.255  # the share of turns at bat with a runner on and fewer than two out
RATE_NAMES = {Kind.WALK: "walk", Kind.HIT_BY_PITCH: "hit_by_pitch", Kind.STRIKEOUT: "strikeout"}
HIT_NAMES = {1: "single", 2: "double", 3: "triple", 4: "home_run"}


def key_rates(player: Player, card: Card, charts: Mapping[str, Chart]) -> Rates:
    """What a key gives when neither manager can read the other. An unknown line is the house key's."""
    cells = card.cells
    if not cells.keys() >= WIDTHS.keys():
        cells = stand_in(player, charts).cells | cells
    ways, bunts = dict.fromkeys(Rates._fields, 0.0), 0.0
    for cell, width in WIDTHS.items():
        action = ACTIONS[cells[cell]]
        if action.bases:
            ways[HIT_NAMES[action.bases]] += width * (FALLS_IN if action.kind is Kind.POSSIBLE_HIT else 1)
        elif action.kind is Kind.SACRIFICE_OR_WALK:
            ways["walk"] += width * (1 - SACRIFICE_SPOTS)
            if action.ball is Ball.GROUND:
                bunts += width * SACRIFICE_SPOTS
        elif action.kind in RATE_NAMES:
            ways[RATE_NAMES[action.kind]] += width
    return Rates._make(count / (WAYS - bunts) for count in ways.values())
