"""Dealing a team's lines onto the 21 pairs of the dice."""

import random
from collections.abc import Sequence
from itertools import cycle

from pressbox_rules.cardmaker.rounding import Quota
from pressbox_rules.games.championship_baseball.cardmaker.innings import DOUBLE_PLAY_SPOTS, Liveliness
from pressbox_rules.games.championship_baseball.cardmaker.ways import Hitter, Ways, team_ways
from pressbox_rules.games.championship_baseball.computer.key_odds import FALLS_IN, WAYS, WIDTHS

# Where a right-handed batter hits the ball, each place as often as it is listed.
FLIES = ("LF", "LF", "LF", "CF", "CF", "CF", "RF", "RF")
GROUNDERS = ("SS", "SS", "SS", "3RD", "3RD", "2ND", "2ND", "1ST")
MIRRORED = {"LF": "RF", "RF": "LF", "SS": "2ND", "2ND": "SS", "3RD": "1ST", "1ST": "3RD"}
# The outs of each sort, in the order that they are dealt.
GROUNDER, FLY = "GB {ground}", "FLY {fly}"
MOVING_OUTS = (GROUNDER, FLY, GROUNDER, GROUNDER, FLY, GROUNDER, "GB P")
PLAIN_OUTS = (FLY, "LD {ground}", FLY, "POP {ground}", GROUNDER, "POP FOUL C", GROUNDER, FLY)
SINGLES_ON_THE_GROUND = 0.7
BUNTER = 0.003  # sacrifices a plate appearance, from which even a slugger's line is a bunt
SURE_SINGLE, POSSIBLE_SINGLE = "sure", "possible"  # these stand in a key until their lines are chosen


class Dealer:
    """Deals one team's keys in turn."""

    def __init__(self, lively: Liveliness) -> None:
        self._lively = lively
        self._two_bases, self._moves_up, self._double_plays = Quota(), Quota(), Quota()

    def key(self, hitter: Hitter, ways: Ways) -> dict[str, str]:
        chance, turns = random.Random(hitter.name), max(hitter.turns, 1)
        key, left = _deal(hitter, ways, chance)
        self._two_bases.open(self._lively.two_bases * (ways.sure_singles + FALLS_IN * ways.singles), turns)
        for kind in (POSSIBLE_SINGLE, SURE_SINGLE):
            key |= {cell: self._single(kind, WIDTHS[cell], chance) for cell in key if key[cell] == kind}
        key |= self._outs(hitter, left)
        placed = {cell: _with_fielder(line, hitter.bats, chance) for cell, line in key.items()}
        return {cell: placed[cell] for cell in WIDTHS}

    def _single(self, kind: str, width: int, chance: random.Random) -> str:
        if kind == SURE_SINGLE:
            line = "GB TH INF SINGLE" if chance.random() < SINGLES_ON_THE_GROUND else "TEX LEAGUE SINGLE"
            return f"{line}; RA2" if self._two_bases.takes(width) else line
        if self._two_bases.takes(width * FALLS_IN):
            return f"{FLY}; SINGLE; RA2"
        return f"{GROUNDER if chance.random() < SINGLES_ON_THE_GROUND else FLY}; SINGLE"

    def _outs(self, hitter: Hitter, cells: list[str]) -> dict[str, str]:
        turns, left = max(hitter.turns, 1), sum(WIDTHS[cell] for cell in cells)
        doubled = min(WAYS * hitter.double_plays * self._lively.double_plays / DOUBLE_PLAY_SPOTS, left)
        self._double_plays.open(doubled, turns)
        self._moves_up.open((left - doubled) * self._lively.moves_up, turns)
        outs, moving, plain = {}, cycle(MOVING_OUTS), cycle(PLAIN_OUTS)
        for cell in cells:
            if self._double_plays.takes(WIDTHS[cell]):
                outs[cell] = f"OUT; {GROUNDER}; DP"
            elif self._moves_up.takes(WIDTHS[cell]):
                outs[cell] = f"OUT; {next(moving)}; RA1"
            else:
                outs[cell] = f"OUT; {next(plain)}"
        return outs


def _deal(hitter: Hitter, ways: Ways, chance: random.Random) -> tuple[dict[str, str], list[str]]:
    """All of a key but its outs in play, and the cells that are left for those."""
    doubles = [cell for cell, width in WIDTHS.items() if width == 1]
    pairs = [cell for cell, width in WIDTHS.items() if width == 2]
    chance.shuffle(pairs)
    sacrifice = "SAC FLY OR WALK" if hitter.power > 1 and hitter.sacrifices < BUNTER else "SAC BUNT OR WALK"
    # In the order of `Ways`. Home runs come first, so that a lone one is on 6-6 as on the book's cards.
    hits = ("HOME RUN", f"{FLY}; TRIPLE", f"{FLY}; DOUBLE", SURE_SINGLE, POSSIBLE_SINGLE)
    key: dict[str, str] = {}
    for line, count in zip((*hits, "WALK", "HBP", sacrifice, "STRIKEOUT"), ways.counts, strict=True):
        on_pairs = min(count // 2, len(pairs))
        key |= {pairs.pop(): line for _ in range(on_pairs)}
        key |= {doubles.pop(): line for _ in range(count - 2 * on_pairs)}
    return key, pairs + doubles


def _with_fielder(line: str, bats: str, chance: random.Random) -> str:
    if "{" not in line:
        return line
    place = chance.choice(FLIES if "{fly}" in line else GROUNDERS)
    if bats == "L":
        place = MIRRORED.get(place, place)
    return line.format(fly=place, ground=place)


def team_keys(hitters: Sequence[Hitter], lively: Liveliness) -> list[dict[str, str]]:
    """Each hitter's `key` cells. The busiest are dealt first, and the others make up what they miss."""
    dealer, ways = Dealer(lively), team_ways(hitters)
    busiest = sorted(range(len(hitters)), key=lambda at: -hitters[at].turns)
    keys = {at: dealer.key(hitters[at], ways[at]) for at in busiest}
    return [keys[at] for at in range(len(hitters))]
