"""Injuries: the two draws, and the call-up for a man lost for the season."""

from collections.abc import Mapping, Sequence
from random import Random

import msgspec
from msgspec import Struct

from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_strategy.rules import cards, grades
from pressbox_rules.games.baseball_strategy.rules.chart_forms import FAST, GRADES
from pressbox_rules.season.ledger import SEASON, OpenLedger, games
from pressbox_rules.table.cards import Card, Club, Origin
from pressbox_rules.table.charts import Chart
from pressbox_rules.table.parts.carry import PlayedGame
from pressbox_rules.table.table import NO_CARD

SERIES = 4  # games, as in Series Play. House: the book does not say when to draw, so it is between series
PITCH_CARDS, DRAW_AGAIN = "ABCDEFG", "G"
# By the pitch card, which is also the kind of note that keeps it. A is no effect.
AILMENTS = {
    "B": ("an upset stomach", 1),
    "C": ("the flu", 3),
    "D": ("a pulled muscle", 2),
    "E": ("a spike wound", 4),
    "F": ("a sore arm", 2 * SERIES),
    DRAW_AGAIN: ("a broken leg", SEASON),
}
CALLED_UP = "called-up"
# The Characteristic Table's categories, best first. House: a worse average is the middle of its band.
AVERAGES = ("average", *cards.SPLITS.values())
BAND_MIDDLES = {12: ".325", 10: ".275", 7: ".225", 4: ".175"}  # by the swings that the band allows
LADDERS: dict[str, Sequence[str]] = {
    "fielding": "43210",
    "power": [word.text for word in cards.POWERS.common],
    "speed": (*reversed(FAST), cards.SLOW),
    "throwing": "3210",
    "grade": GRADES,
}
STEPS_DOWN = {1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 2}  # categories, by the die
Cells = dict[str, str]


class CallUp(Struct, frozen=True):
    player: Player
    cells: Cells


def add_call_ups(club: Club, ledger: OpenLedger) -> tuple[Club, dict[str, Player]]:
    """The club with them added, and each by the id of the man he replaces. They join the ledger's team."""
    players, called, hand = dict(club.team.by_id), {}, dict(club.cards)
    # A call-up's id is longer than his man's, so one who is lost in his turn has been added by then.
    for lost, text in sorted(ledger.notes[CALLED_UP].items(), key=lambda note: len(note[0])):
        if lost in players:
            one = msgspec.json.decode(text, type=CallUp)
            called[lost] = players[one.player.id] = one.player
            hand[one.player.id] = Card(one.cells, Origin.HOUSE)
    if called:
        ledger.team = msgspec.structs.replace(club.team, players=tuple(players.values()))
    return Club(ledger.team, hand, club.named), called


def draw(ledger: OpenLedger, chance: Random) -> Player | None:
    """Gives the man, if he is lost for the season."""
    lost, roster = ledger.notes[DRAW_AGAIN], ledger.team.players
    player = chance.choice([one for one in roster if one.id not in lost] or roster)
    card = chance.choice(PITCH_CARDS)
    if card == DRAW_AGAIN:
        card = chance.choice(PITCH_CARDS)
    if card not in AILMENTS:
        return None
    ailment, count = AILMENTS[card]
    ledger.lay_off(card, player.id, count)
    ledger.tell(player.id, f"has {ailment}, and misses {'the season' if count == SEASON else games(count)}")
    return player if count == SEASON else None


def known_cells(player: Player, club: Club, game: PlayedGame) -> Cells:
    """The club's card is as it was when the league began. The game's has what has been read off it since."""
    played, first = (hand.get(player.id, NO_CARD).cells for hand in (game.cards, club.cards))
    return {key: text for key, text in (played | first).items() if key != cards.UNRESTED}


def call_up(
    ledger: OpenLedger, player: Player, known: Cells, charts: Mapping[str, Chart], chance: Random
) -> None:
    name = f"Call-up {len(ledger.notes[CALLED_UP]) + 1}"
    rookie = Player(f"{player.id}-up", name, name, player.bats, player.throws, player.positions)
    cells = characteristics(player, known, charts, chance)
    ledger.notes[CALLED_UP][player.id] = msgspec.json.encode(CallUp(rookie, cells)).decode()
    ledger.tell(player.id, f"is replaced by {name}, from the minor leagues")


def characteristics(player: Player, known: Cells, charts: Mapping[str, Chart], chance: Random) -> Cells:
    """A die for each rating. There is no printed card to read, so an unknown one is an average player's."""
    cells = cards.stand_in(player, charts).cells | known | {"superstar": "No"}
    if not player.is_pitcher:
        overall = f"{cards.points(cells['average']) / 1000:.3f}"
        for hand, key in cards.SPLITS.items():
            cells.setdefault(key, grades.average_against(overall, player.bats, hand))
    for key in (*LADDERS, *AVERAGES):
        if key in cells:
            steps = STEPS_DOWN[chance.randint(1, 6)]
            cells[key] = _worse(key, cells[key], steps) if steps else cells[key]
    return cells


def _worse(key: str, text: str, steps: int) -> str:
    if key in LADDERS:
        ladder = LADDERS[key]
        return ladder[min(ladder.index(text) + steps, len(ladder) - 1)]
    bands = list(BAND_MIDDLES)
    lower = BAND_MIDDLES[bands[min(bands.index(cards.most_swings(text)) + steps, len(bands) - 1)]]
    return min(text, lower, key=cards.points)
