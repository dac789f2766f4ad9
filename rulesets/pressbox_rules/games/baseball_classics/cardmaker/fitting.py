"""The odds wanted of a card. The batter's and the pitcher's are each read half the time."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple
from zlib import crc32

from pressbox_rules.baseball.stats import League, Record
from pressbox_rules.cardmaker import fitting, talent
from pressbox_rules.cardmaker.rounding import Rounder
from pressbox_rules.cardmaker.scales import clamp
from pressbox_rules.cardmaker.talent import NO_ONE, Rates
from pressbox_rules.games.baseball_classics.cardmaker import grades, outs, rows
from pressbox_rules.games.baseball_classics.rules import card_odds
from pressbox_rules.games.baseball_classics.rules.card_odds import THROWS, Charts
from pressbox_rules.games.baseball_classics.rules.cards import BUILT_IN

RESULTS = ("Single", "Double", "Triple", "Home Run", "Walk", "", "Strikeout")  # in the order of Rates
# An average pitcher's card, as a multiple of the league's rates. No batter can do less than half of it, and
# batters differ most in power, so theirs carry more. That is also what makes tiring cost a pitcher runs.
PITCHERS_PART = Rates(single=0.9, double=0.8, triple=0.5, home_run=0.7, walk=1.0, strikeout=0.9)
LUCKY_HOME_RUNS = 0.002  # in a league with this rate, half of how pitchers differed in allowing them is luck
MOST_PLUNKED = 1.25  # times the simulator's rate; a league's hit batters beyond that become walks
ON_BASE_COST = 2  # of missing the on-base total, beside `rows.MISS_COSTS`
MOST_ON_BASE, MOST_NOT_IN_PLAY = 200 / THROWS, 210 / THROWS  # so that every card keeps some outs
MOST_MADE_UP = 1.5 / THROWS  # of a batter's on-base total, for his team's pitchers
MOST_CARRIED = 1.0  # ways
USUAL_FAILURES = 0.3  # bad bunts for each good one, over a league


class Wanted(NamedTuple):
    """One side of a card that has yet to be given its rows."""

    player: str
    weight: int  # his plate appearances, or the batters that he faced
    odds: Rates
    double_plays: float  # for each plate appearance


class Fitter:
    """Fits cards against one league's average card of the other kind, under the advanced rules."""

    def __init__(self, league: League, charts: Charts) -> None:
        self._league, self._everyone, self._charts = league, talent.league_rates(league), charts
        self._plunked = card_odds.hit_by_pitch(charts)
        self.thrift = outs.thrift(league, self._plunked)
        # The simulator ends some turns before a card is read. Half of its interferences are by the batter.
        actions = card_odds.actions(charts, "empty")
        self._swings = 1 - self._plunked - actions["interference"] / actions.total() / 2
        self._skill = self._everyone.home_run / (self._everyone.home_run + LUCKY_HOME_RUNS)
        both = self._on_cards(self._everyone, fitting.batters_calls(league.batting, league))
        pitcher = both.times(PITCHERS_PART)
        self._pitcher = pitcher._replace(home_run=pitcher.home_run * self._skill)
        self._batter = fitting.other_card(both, self._pitcher)
        self._correction = fitting.pitching_correction(league)
        self._double_plays = talent.double_plays(Record(NO_ONE), league)
        printed = {name: card_odds.batting(NO_ONE, card, charts) for name, card in BUILT_IN.items()}
        self._books = {name: Rates(*(odds.get(one, 0) for one in RESULTS)) for name, odds in printed.items()}

    def _on_cards(self, rates: Rates, calls: fitting.Calls, failures: float = USUAL_FAILURES) -> Rates:
        """The simulator hits every batter alike, so being hit more often than most is made up in walks."""
        extra = rates.hit_by_pitch - min(self._everyone.hit_by_pitch, MOST_PLUNKED * self._plunked)
        swung = fitting.when_swinging(rates, self._league, calls, failures)
        on_cards = swung._replace(walk=swung.walk + extra, hit_by_pitch=0.0)
        return on_cards.scaled(1 / self._swings).with_average(swung.average)

    def batter(self, record: Record) -> Wanted:
        league = self._league
        works, fails = card_odds.sacrifice(self._charts, grades.as_a_bunter(record, league))
        calls = fitting.batters_calls(record.batting, league)
        both = self._on_cards(talent.batting_rates(record, league), calls, fails / works if works else 0)
        double_plays = 2 * talent.double_plays(record, league) - self._double_plays
        turns = record.batting.plate_appearances - record.batting.sacrifices
        return Wanted(record.player.id, turns, fitting.other_card(both, self._pitcher), double_plays)

    def pitcher(self, record: Record) -> Wanted:
        rates = talent.pitching_rates(record, self._league).times(self._correction)
        usual = self._everyone.home_run
        rates = rates._replace(home_run=usual + (rates.home_run - usual) * self._skill)
        both = self._on_cards(rates, fitting.pitchers_calls(record.pitching, self._league))
        faced = record.pitching.batters if record.pitching else 0
        return Wanted(record.player.id, faced, fitting.other_card(both, self._batter), self._double_plays)

    def nearest_book_card(self, wanted: Wanted) -> str:
        """The name of the best of the book's cards for a pitcher at bat."""

        def cost(name: str) -> float:
            miss = self._books[name].minus(wanted.odds)
            each = sum(rows.MISS_COSTS[result] * ways**2 for result, ways in _ways(miss).items())
            return each + ON_BASE_COST * (THROWS * miss.on_base) ** 2

        return min(self._books, key=cost)

    def making_up(self, batters: Sequence[Wanted], pitchers: Sequence[Wanted]) -> list[Wanted]:
        """The batters, each less his share of what the book's cards give these pitchers beyond their due."""
        beyond = [self._books[self.nearest_book_card(one)].minus(one.odds) for one in pitchers]
        surplus = fitting.total(beyond, [one.weight for one in pitchers])
        share = surplus.scaled(1 / max(sum(one.weight for one in batters), 1))
        too_much = share.on_base - clamp(share.on_base, -MOST_MADE_UP, MOST_MADE_UP)
        share = share._replace(single=share.single - too_much)
        return [one._replace(odds=one.odds.minus(share)) for one in batters]

    def cells(self, team: Sequence[Wanted], side: str) -> Iterator[tuple[str, dict[str, str]]]:
        """Each player, with the rows of his `bat` or `pitch` side."""
        team = sorted(team, key=lambda one: -one.weight)
        cards = fitting.balance([one.odds for one in team], [one.weight for one in team], MOST_NOT_IN_PLAY)
        rounder, outs_owed, chances = Rounder(), dict[str, float](), outs.double_play_chances(self._league)
        for one, card in zip(team, cards, strict=True):
            wanted = _ways(_with_room_for_outs(card))
            aims = {key: rounder.aim(key, ways, one.weight, MOST_CARRIED) for key, ways in wanted.items()}
            picks = rows.search(aims, rows.PITCHERS_BRACKETS if side == "pitch" else rows.BATTERS_BRACKETS)
            for result, pick in picks.items():
                rounder.note(result, wanted[result], pick.ways, one.weight)
            in_play = 1 - sum(pick.ways for pick in picks.values()) / THROWS
            kinds = outs.shares(one.double_plays / chances, in_play, self.thrift)
            seed = crc32(f"{side} {one.player}".encode(errors="replace"))
            results = rows.lay_out(picks, kinds, outs_owed, seed)
            yield one.player, {f"{side} {row}": result for row, result in results.items()}


def _ways(odds: Rates) -> dict[str, float]:
    return {result: THROWS * chance for result, chance in zip(RESULTS, odds, strict=True) if result}


def _with_room_for_outs(card: Rates) -> Rates:
    kept = card.scaled(MOST_ON_BASE / max(card.on_base, MOST_ON_BASE))
    return kept._replace(strikeout=min(card.strikeout, MOST_NOT_IN_PLAY - kept.on_base))
