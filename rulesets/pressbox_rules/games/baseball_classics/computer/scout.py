"""What the computer manager makes of a card, and its answers when the rules consult it."""

from collections.abc import Sequence

from pressbox_rules.baseball.facts import THIRD
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player
from pressbox_rules.games.baseball_classics.computer import habits, showdown_picks
from pressbox_rules.games.baseball_classics.computer.prospects import (
    Prospects,
    worth_conceding,
    worth_sending,
)
from pressbox_rules.games.baseball_classics.rules import card_odds, cards, fatigue, topics
from pressbox_rules.games.baseball_classics.rules.calls import OpenCall
from pressbox_rules.games.baseball_classics.rules.card_odds import ON_BASE, Charts, Odds
from pressbox_rules.games.baseball_classics.rules.cards import BLUE, COLOURS, GLOVES, GREEN, RED, YELLOW
from pressbox_rules.games.baseball_classics.rules.options import FATIGUE
from pressbox_rules.games.baseball_classics.rules.orders import NO_ORDERS
from pressbox_rules.table.asks import Call
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import AVERAGE_RUNS, NO_TRY, RUNS, Report, Scout, Try
from pressbox_rules.table.table import Table

WEIGHTS = {result: RUNS[result.lower().replace(" ", "_")] for result in ON_BASE}
SPEEDS = {GREEN: 0.8, YELLOW: 0.2, BLUE: -0.3, RED: -0.8}
RUNS_A_POINT = 0.04  # a game, for each fielding point: five or so move a team down a colour
USUAL_BATTERS_CARD = AVERAGE_RUNS * 1.13  # batters' cards carry more of the hits than pitchers' do
USUAL_PITCHERS_CARD = 2 * AVERAGE_RUNS - USUAL_BATTERS_CARD
USUAL_WALKS, BATTERS_AN_INNING = 0.08, 4.3
SHORTEST_RELIEF, LONGEST_RELIEF, SHORTEST_START, SPOT_START, COMPLETE_GAME = 3, 7, 12, 15, 27  # outs


def _runs(odds: Odds) -> float:
    return sum(odds[result] * weight for result, weight in WEIGHTS.items())


def _lengths(card: Card, walks: float) -> tuple[int, int]:
    """The outs in his usual start and relief outing. The IPG counts a walk as an inning, so he lasts less."""
    ipg = fatigue.printed_ipg(card.cells)
    if ipg is None:
        return Report().starting_outs, Report().relief_outs
    outs = round(ipg / (1 + BATTERS_AN_INNING * walks))
    if card.cells.get("role", cards.STARTER) == cards.STARTER and outs >= SHORTEST_START:
        return min(outs, COMPLETE_GAME), LONGEST_RELIEF
    # A man who also relieves goes an inning longer when he starts, or until he is tired in a spot start.
    start = max(outs + 3, min(ipg + fatigue.OUTS_PAST_IPG[fatigue.TIRED], SPOT_START))
    return min(start, COMPLETE_GAME), max(SHORTEST_RELIEF, min(outs, LONGEST_RELIEF))


def _who_steals(prospects: Prospects, slowed: bool) -> int:
    """Those who gain most, but no one steals home at a loss while another could go."""
    options = zip(prospects.steals(slowed), prospects.groups, strict=True)
    ranks = [(gain > 0 or THIRD not in group, gain) for gain, group in options]
    return ranks.index(max(ranks))


class ClassicsScout(Scout):
    def report(self, player: Player, card: Card, charts: Charts) -> Report:
        """A card is read half the time, so it makes half of the difference."""
        cells, saved, walks = card.cells, None, USUAL_WALKS
        if card_odds.pitches(player, card):
            odds = card_odds.pitching(player, card, charts)
            saved = (USUAL_PITCHERS_CARD - _runs(odds)) / 2
            walks = (odds["Walk"] + USUAL_WALKS) / 2
        return Report(
            (_runs(card_odds.batting(player, card, charts)) - USUAL_BATTERS_CARD) / 2,
            saved,
            *_lengths(card, walks),
            speed=(SPEEDS[cells.get("run", YELLOW)] + SPEEDS[cells.get("steal", YELLOW)]) / 2,
            fielding={
                position: RUNS_A_POINT * (COLOURS.index(YELLOW) - COLOURS.index(cells[key]))
                for position, key in GLOVES.items()
                if key in cells
            },
        )

    def weariness(self, state: State, table: Table) -> float:
        """Tiring only sends more rolls to the batter's card, which costs a poor pitcher nothing."""
        ipg = fatigue.known_ipg(state, table) if FATIGUE in table.rules else None
        if ipg is None or (stage := fatigue.stage(table.stint(state), ipg)) == fatigue.FRESH:
            return 0.0
        card = table.card(state.fielding, state.pitcher)
        own = _runs(card_odds.pitching(state.pitcher, card, table.charts))
        more_rolls = fatigue.BATTERS_FACES[stage] / 6 - 1 / 2
        return more_rolls * max(USUAL_BATTERS_CARD - own, 0.0)

    def attempt(self, state: State, table: Table, call: Call) -> Try:
        """The offence is asked again after the defence's call, but it has had its one chance."""
        if isinstance(call, OpenCall) and call.orders != NO_ORDERS:
            return NO_TRY
        return habits.steal(state, table) if call.name == "steal" else habits.bunt(state, table)

    def calls(self, state: State, table: Table, offered: Sequence[Call]) -> Sequence[float]:
        return [
            habits.how_often(state, table, call) if isinstance(call, OpenCall) else 0.0 for call in offered
        ]

    def choice(self, state: State, table: Table, topic: object) -> int | Sequence[float]:
        match topic:
            case topics.Race():
                return int(worth_sending(state, table, topic))
            case topics.Concede(race):
                return int(worth_conceding(state, table, race))
            case topics.WhoSteals(slowed):
                return _who_steals(Prospects(state, table), slowed)
            case topics.ThrowAt(group, slowed):
                gains = Prospects(state, table).throws(group, slowed)
                return gains.index(min(gains))
            case topics.WhichBunt(kinds):
                return kinds.index(max(kinds, key=Prospects(state, table).bunt))
            case topics.WhomToWatch(bases):
                return bases.index(habits.threat(state, table) or bases[0])
            case topics.SecretCall(side):
                return showdown_picks.mix(Prospects(state, table), side)
            case topics.LeaveIn(position):
                return int(not any(position in one.positions for one in state.bench(state.fielding)))
        return super().choice(state, table, topic)


SCOUT = ClassicsScout()
