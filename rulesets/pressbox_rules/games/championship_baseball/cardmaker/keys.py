"""Dealing a team's lines onto the 21 pairs of the dice."""

import random
from collections.abc import Sequence
from itertools import cycle

from pressbox_rules.games.championship_baseball.cardmaker.innings import DOUBLE_PLAY_SPOTS, Liveliness
from pressbox_rules.games.championship_baseball.computer.ways import (
    FALLS_IN,
    WAYS,
    WIDTHS,
    Hitter,
    Ways,
    team_ways,
)

# Where a right-handed batter hits the ball, each place as often as it is listed.
FLIES = ("LF", "LF", "LF", "CF", "CF", "CF", "RF", "RF")
GROUNDERS = ("SS", "SS", "SS", "3RD", "3RD", "2ND", "2ND", "1ST")
MIRRORED = {"LF": "RF", "RF": "LF", "SS": "2ND", "2ND": "SS", "3RD": "1ST", "1ST": "3RD"}
MOVING_OUTS = (
    *("OUT; GB {ground}; RA1", "OUT; FLY {fly}; RA1", "OUT; GB {ground}; RA1") * 2,
    "OUT; GB P; RA1",
)
PLAIN_OUTS = (
    *("OUT; FLY {fly}", "OUT; LD {ground}", "OUT; FLY {fly}", "OUT; POP {ground}"),
    *("OUT; GB {ground}", "OUT; POP FOUL C", "OUT; GB {ground}", "OUT; FLY {fly}"),
)


class Quota:
    """Says which lines get a mark such as RA2. What one key misses is made up on the next, within a way."""

    def __init__(self) -> None:
        self._owed, self._turns = 0.0, 1

    def open(self, ways: float, turns: int) -> None:
        self._owed, self._turns = ways + max(-1, min(self._owed * self._turns / turns, 1)), turns

    def takes(self, ways: float) -> bool:
        taken = self._owed >= ways / 2
        self._owed -= ways * taken
        return taken


class Dealer:
    def __init__(self, lively: Liveliness) -> None:
        self._lively = lively
        self._two_bases, self._moves_up, self._double_plays = Quota(), Quota(), Quota()

    def key(self, hitter: Hitter, ways: Ways) -> dict[str, str]:
        chance, turns = random.Random(hitter.name), max(hitter.turns, 1)
        ones, twos = ([cell for cell, width in WIDTHS.items() if width == size] for size in (1, 2))
        chance.shuffle(twos)
        sacrifice = "SAC FLY OR WALK" if hitter.power > 1 else "SAC BUNT OR WALK"
        # In the order of `Ways`. Home runs come first, so that a lone one is on 6-6 as on the book's cards.
        lines = ("HOME RUN", "FLY {fly}; TRIPLE", "FLY {fly}; DOUBLE", "sure", "possible")
        key: dict[str, str] = {}
        for line, count in zip((*lines, "WALK", "HBP", sacrifice, "STRIKEOUT"), ways.counts, strict=True):
            pairs = min(count // 2, len(twos))
            key |= {twos.pop(): line for _ in range(pairs)}
            key |= {ones.pop(): line for _ in range(count - 2 * pairs)}

        self._two_bases.open(self._lively.two_bases * (ways.sure_singles + FALLS_IN * ways.singles), turns)
        for cell in [cell for kind in ("possible", "sure") for cell in key if key[cell] == kind]:
            key[cell] = self._single(key[cell] == "sure", WIDTHS[cell], chance)
        key |= self._outs(hitter, twos + ones, chance)

        pulls_right = hitter.bats == "L"
        for cell, line in key.items():
            if "{" in line:
                place = chance.choice(FLIES if "{fly}" in line else GROUNDERS)
                place = MIRRORED.get(place, place) if pulls_right else place
                key[cell] = line.format(fly=place, ground=place)
        return {cell: key[cell] for cell in WIDTHS}

    def _single(self, sure: bool, width: int, chance: random.Random) -> str:
        if sure:
            line = "GB TH INF SINGLE" if chance.random() < 0.7 else "TEX LEAGUE SINGLE"
            return line + "; RA2" * self._two_bases.takes(width)
        if self._two_bases.takes(width * FALLS_IN):
            return "FLY {fly}; SINGLE; RA2"
        return "GB {ground}; SINGLE" if chance.random() < 0.7 else "FLY {fly}; SINGLE"

    def _outs(self, hitter: Hitter, cells: list[str], chance: random.Random) -> dict[str, str]:
        turns, left = max(hitter.turns, 1), sum(WIDTHS[cell] for cell in cells)
        doubled = min(WAYS * hitter.double_plays * self._lively.double_plays / DOUBLE_PLAY_SPOTS, left)
        self._double_plays.open(doubled, turns)
        self._moves_up.open((left - doubled) * self._lively.moves_up, turns)
        outs = {}
        moving, plain = cycle(MOVING_OUTS), cycle(PLAIN_OUTS)
        for cell in cells:
            if self._double_plays.takes(WIDTHS[cell]):
                outs[cell] = "OUT; GB {ground}; DP"
            else:
                outs[cell] = next(moving if self._moves_up.takes(WIDTHS[cell]) else plain)
        return outs


def team_keys(hitters: Sequence[Hitter], lively: Liveliness) -> list[dict[str, str]]:
    """Each hitter's `key` cells. The busiest are dealt first, and the others make up what they miss."""
    dealer, ways = Dealer(lively), team_ways(hitters)
    busiest = sorted(range(len(hitters)), key=lambda at: -hitters[at].turns)
    keys = {at: dealer.key(hitters[at], ways[at]) for at in busiest}
    return [keys[at] for at in range(len(hitters))]
