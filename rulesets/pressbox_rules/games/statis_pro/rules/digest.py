"""What is plain from a card, worked out once: its ranges number by number, and what they are worth."""

from pressbox_rules.baseball.teams import Player, Side
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.built_in import AVERAGE_RATINGS
from pressbox_rules.games.statis_pro.rules.cards import BATTING, NO_SPLIT, PITCHER_AT_BAT, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, span
from pressbox_rules.games.statis_pro.rules.outing import innings_allowed
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import RUNS
from pressbox_rules.table.table import NO_CARD, Table

# By a result's first two letters. A Deep drive is gone half the time in the neutral park.
WORTH = {
    **{"1B": RUNS["single"], "2B": RUNS["double"], "3B": RUNS["triple"], "HR": RUNS["home_run"]},
    **{"De": RUNS["home_run"] / 2, "W": RUNS["walk"], "HB": RUNS["walk"]},
}
AS_STARTER, IN_RELIEF = (cards.SR.key, cards.INNINGS_A_START.key), (cards.RR.key, cards.INNINGS_IN_RELIEF.key)
PITCHERS_RATINGS = {cards.PB.key, *AS_STARTER, *IN_RELIEF}
READ_OUT = {face: {f"{face.key} {number}": number for number in NUMBERS} for face in cards.FACES}
MOST_DIGESTS = 2000  # more than a season's cards
Results = tuple[str, ...]  # by number; empty where no range or two ranges have it
UNREAD: Results = ("",) * (NUMBERS[-1] + 1)


def laid_out(card: Card, face: Face) -> tuple[Results, float | None]:
    """With the runs that a roll is worth above an out, if most numbers are known."""
    cells, results, taken = card.cells, list(UNREAD), set[int]()
    for key, result in face.range_keys.items():
        if key in cells and (numbers := span(cells[key])):
            results[numbers.start : numbers.stop] = [result] * len(numbers)
            for number in taken.intersection(numbers):
                results[number] = ""
            taken.update(numbers)
    if not taken:
        return UNREAD, None
    for key in cells.keys() & READ_OUT[face].keys():
        results[READ_OUT[face][key]] = cells[key]
    known = [result for number in NUMBERS if (result := results[number])]
    runs = sum([WORTH.get(result[:2], 0.0) * known.count(result) for result in dict.fromkeys(known)])
    return tuple(results), runs / len(NUMBERS) if len(known) > len(NUMBERS) / 2 else None


class Digest:
    """Whatever is empty or None here is left to the rules to work out, or to ask for."""

    __slots__ = (
        *("card", "cells", "bat", "bat_runs", "pitch", "pitch_runs"),
        *("cht", "faces_pb", "plain_numbers", "has_stamina", "pb", "limits"),
    )

    def __init__(self, card: Card) -> None:
        self.card, self.cells = card, (cells := card.cells)
        self.bat, self.bat_runs = laid_out(card, BATTING)
        self.pitch, self.pitch_runs = laid_out(card, PITCHING)
        self.cht = cells.get(cards.CHT.key, "")
        self.faces_pb = self.cht != PITCHER_AT_BAT or cells.get(cards.FACES_PB.key) == "Yes"
        self.has_stamina = cells.keys() >= PITCHERS_RATINGS
        # A missing rating counts as average here. His endurance and innings, as a starter and in relief:
        rated = AVERAGE_RATINGS | cells
        self.pb = rated[cards.PB.key]
        self.limits = [
            (int(rated[endurance]), innings_allowed(rated[average], relief))
            for relief, (endurance, average) in ((False, AS_STARTER), (True, IN_RELIEF))
        ]
        # Those that his Cht numbers cannot change.
        scales = () if self.cht == PITCHER_AT_BAT else (cards.VS_LEFT, cards.VS_RIGHT)
        splits = [cells.get(scale.key) for scale in scales]
        edges = [14, 85] if None in splits else [int(one) for one in splits if one and one != NO_SPLIT]
        low, high = [10, *(one for one in edges if one <= 14)], [89, *(one for one in edges if one >= 85)]
        self.plain_numbers = (
            range(max(low) + 1, min(high)) if self.cht and self.bat is not UNREAD else range(0)
        )


# A card cannot be hashed. Each digest holds its card, so no other can take its id.
_digests: dict[int, Digest] = {}


def digest(card: Card) -> Digest:
    if (found := _digests.get(id(card))) is None:
        if len(_digests) >= MOST_DIGESTS:
            _digests.clear()
        found = _digests[id(card)] = Digest(card)
    return found


def digest_of(table: Table, side: Side, player: Player) -> Digest:
    """As the card stood before this play."""
    card = table.cards[side].get(player.id, NO_CARD)
    return _digests.get(id(card)) or digest(card)
