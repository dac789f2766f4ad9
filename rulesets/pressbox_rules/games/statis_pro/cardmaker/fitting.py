"""How many of the 64 numbers each result needs, so that batter and pitcher together give a player's rates."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from pressbox_rules.baseball.stats import League, Pitching, Record
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.statis_pro.computer.odds import (
    AGAIN,
    CLUTCH_BATTING_SHARE,
    RUNNERS_ON,
    TWENTY,
    Park,
)
from pressbox_rules.games.statis_pro.rules.cards import NO_SPLIT, ON_HIS_CARD, PB_LADDER
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS
from pressbox_rules.table.parts.scout import RUNS

RESULTS = ("1B", "2B", "3B", "HR", "W", "HB", "K")  # in the order of Rates
ALL = len(NUMBERS)
MOST_USED = ALL - 1  # 88 is always an out
USUAL_PB = ON_HIS_CARD["4-7"]
PRINTED_PBS = PB_LADDER[:7]
PB_SPREAD = 1.3  # a little wider than his longer hits and runs ask, so that aces have the PBs of aces
LEFT_HANDERS = 0.28  # of batters faced
# The average pitcher's card, as multiples of the league's rates. Batters differ more, so they get more room.
PITCHERS_PART = Rates(0.95, 0, 0, 0, 0.85, 0, 0.9)
CATCHERS_TESTS = 2
# Of plate appearances. Whole games add the computer's intentional walks, and the relievers that it favours.
WALKS_ADDED = 0.002
# Of hits. Whole games lose a few, which sacrifice flies make up for where the league kept none.
HITS_LOST = 0.006


class Rounder:
    """Rounds a team's cards in turn, each making up a little of what the last ones lost or gained."""

    def __init__(self) -> None:
        self._owed: defaultdict[str, float] = defaultdict(float)

    def nudged(self, key: str, wanted: float, weight: float, most: float = 0.5) -> float:
        """`weight` is how many times a season each number comes up."""
        return wanted + max(-most, min(self._owed[key] / weight, most)) if weight else wanted

    def note(self, key: str, wanted: float, given: float, weight: float) -> None:
        self._owed[key] += (wanted - given) * weight

    def count(self, key: str, wanted: float, weight: float, room: float, most: float = 0.5) -> int:
        count = max(min(round(self.nudged(key, wanted, weight, most)), int(room)), 0)
        self.note(key, wanted, count, weight)
        return count


class Line(NamedTuple):
    """The numbers on one face of a card."""

    singles: int
    doubles: int
    triples: int
    home_runs: int
    deep: int
    walks: int
    hit_by_pitch: int
    strikeouts: int


def _rounded(wanted: Rates, rounder: Rounder, weight: float, room: int) -> Line:
    """Singles make up the hits and walks the times on base, so those totals are within a number."""
    squeeze = min(1, room / max(sum(max(count, 0) for count in wanted[:-1]), 1))
    wanted = Rates(*(count * squeeze for count in wanted))
    room -= 1  # every card begins with a single
    halves = rounder.count("HR", 2 * wanted.home_run, weight, 2 * room - 4)
    deep = 1 if halves % 2 else 2 * (halves >= 4)
    home_runs = (halves - deep) // 2
    room -= home_runs + deep
    triples = rounder.count("3B", wanted.triple, weight, room) if wanted.triple else 0
    doubles = rounder.count("2B", wanted.double, weight, room - triples) if wanted.double else 0
    hits = halves / 2 + triples + doubles + 1
    singles = rounder.count("hits", wanted.hit - hits, weight, room := room - triples - doubles, 0.3)
    hit = rounder.count("HB", wanted.hit_by_pitch, weight, room - singles) if wanted.hit_by_pitch else 0
    short = wanted.on_base - hits - singles - hit
    if (over := min(round(-short), singles)) > 0:  # he walked less than the pitchers' cards allow
        singles, short = singles - over, short + over
        rounder.note("hits", over, 0, weight)
    walks = rounder.count("on base", short, weight, room := room - singles - hit, 0.2)
    strikeouts = rounder.count("K", wanted.strikeout, weight, room - walks, 1)
    return Line(singles + 1, doubles, triples, home_runs, deep, walks, hit, strikeouts)


def _as_odds(rates: Rates) -> dict[str, float]:
    return dict(zip(RESULTS, rates, strict=True))


def _extra_bases(rates: Rates) -> float:
    """What the longer hits are worth beyond singles, in runs a batter."""
    longer = zip(rates[1:4], ("double", "triple", "home_run"), strict=True)
    return sum(rate * (RUNS[hit] - RUNS["single"]) for rate, hit in longer)


class Fitter:
    """Fits one team's players against their league's average card of the other kind."""

    def __init__(self, league: League, park: Park) -> None:
        self.league, self._park = league, park
        self._batters, self._pitchers = Rounder(), Rounder()
        everyone, theirs = talent.league_rates(league), talent.pitchers_batting_rates(league)
        # Pitchers at bat never read the pitcher's card.
        self._unfaced = min(
            league.pitchers_batting.plate_appearances / max(league.batting.plate_appearances, 1), 0.2
        )
        hitters = Rates(
            *(
                (one - self._unfaced * its) / (1 - self._unfaced)
                for one, its in zip(everyone, theirs, strict=True)
            )
        )
        whole = Record(Player("", ""), pitching=league.pitching)
        self._allowed = talent.pitching_rates(whole, league) if league.pitching.batters else everyone
        self._pitcher = Rates(*(rate * part for rate, part in zip(hitters, PITCHERS_PART, strict=True)))
        balks, wild_pitches = self._wildness(league.pitching)
        oddities = {"BK": balks, "WP": wild_pitches, "CD": CATCHERS_TESTS}
        self._faced = self._apart({result: USUAL_PB * count / ALL for result, count in oddities.items()})
        self._alone = self._apart({})
        self._batter = self._on_his_card(hitters, 0.0, 0.0)

    def _apart(self, oddities: Mapping[str, float]) -> tuple[float, Rates]:
        """A rate is the first times its chance on the cards, plus the second."""
        plain = {AGAIN: 1.0}
        without, with_it = (self._park.appearance({**oddities, "K": k}, plain) for k in (0.0, 1.0))
        return with_it["K"] - without["K"], Rates(*(without[result] for result in RESULTS))

    def _wanted(self, rates: Rates, apart: tuple[float, Rates]) -> Rates:
        """The chances that the two cards must give between them."""
        scale, added = apart
        lost = HITS_LOST * rates.hit * (self.league.batting.sacrifice_flies is not None)
        rates = rates._replace(single=rates.single + lost, walk=rates.walk - WALKS_ADDED)
        return Rates(*((rate - extra) / scale for rate, extra in zip(rates, added, strict=True)))

    def _on_his_card(self, rates: Rates, hits_lost: float, hits_gained: float) -> Rates:
        both = self._wanted(rates, self._faced)
        both = both._replace(
            single=both.single + hits_lost - hits_gained, strikeout=both.strikeout - hits_lost
        )
        return Rates(
            *((rate - USUAL_PB * its) / (1 - USUAL_PB) for rate, its in zip(both, self._pitcher, strict=True))
        )

    def has_strikeouts_to_spare(self, rates: Rates) -> bool:
        """A Cht number of 11 strikes him out on either card."""
        return self._on_his_card(rates, LEFT_HANDERS / ALL, 0.0).strikeout > 1 / ALL

    def clutch_batting(self, rates: Rates) -> dict[str, int]:
        """His longer hits again, with more home runs, as on the book's card."""
        share = ALL / (1 - USUAL_PB) / max(4 * sum(rates[1:4]), 1)
        counts = (
            max(round(share * rates.double), 1),
            round(share * rates.triple),
            round(1.5 * share * rates.home_run),
        )
        return dict(zip(("2B", "3B", "HR"), counts, strict=True))

    def batter(self, record: Record, rates: Rates, splits: tuple[str, str], bd: Mapping[str, int]) -> Line:
        """One who bats against the PB."""
        lost = gained = 0.0
        for share, split in zip((LEFT_HANDERS, 1 - LEFT_HANDERS), splits, strict=True):
            if split != NO_SPLIT:
                lost += share * (int(split) - 10) * (int(split) <= 14) / ALL
                gained += share * (89 - int(split)) * (int(split) >= 85) / ALL
        clutch = RUNNERS_ON * TWENTY * CLUTCH_BATTING_SHARE / ALL
        rates = Rates(*(rate - clutch * bd.get(result, 0) for result, rate in _as_odds(rates).items()))
        wanted = Rates(*(ALL * chance for chance in self._on_his_card(rates, lost, gained)))
        weight = record.batting.plate_appearances * (1 - USUAL_PB)
        return _rounded(wanted, self._batters, weight, MOST_USED)

    def pitcher_at_bat(self, record: Record, rates: Rates) -> Line:
        wanted = Rates(*(ALL * chance for chance in self._wanted(rates, self._alone)))
        return _rounded(wanted, self._batters, record.batting.plate_appearances, MOST_USED)

    def _wildness(self, line: Pitching | None) -> tuple[float, float]:
        """The numbers for BK, which is a balk one time in three, and for WP."""
        usual, line = self.league.pitching, line or Pitching()
        a_number = RUNNERS_ON * USUAL_PB / ALL

        def numbers(own: int | None, everyone: int | None, otherwise: float) -> float:
            rate = everyone / usual.batters if everyone and usual.batters else otherwise
            return (rate if own is None else talent.against(own, line.batters, rate, 300)) / a_number

        balks = 3 * numbers(line.balks, usual.balks, 0.0007)
        return min(balks, 2), min(numbers(line.wild_pitches, usual.wild_pitches, 0.006), 4)

    def _pb(self, line: Pitching, rates: Rates) -> str:
        """Only the batter's card has longer hits, so the PB is set by those and by his runs."""
        league, usual = self.league.pitching, _extra_bases(self._allowed)
        longer = (_extra_bases(rates) - usual) / max(usual, 0.01)
        runs = league.runs / max(league.batters, 1)
        scoring = talent.against(line.runs, line.batters, runs, 150) / runs - 1 if runs else longer
        wanted = 1 - (1 - USUAL_PB) * (1 + PB_SPREAD * (longer + scoring) / 2)
        aim = self._pitchers.nudged("PB", wanted, line.batters, 0.04)
        pb = min(PRINTED_PBS, key=lambda one: abs(ON_HIS_CARD[one] - aim))
        self._pitchers.note("PB", wanted, ON_HIS_CARD[pb], line.batters)
        return pb

    def pitcher(self, record: Record) -> tuple[str, Line, dict[str, int]]:
        """His PB, his card, and its BK, WP and CD-C."""
        line, rates = record.pitching or Pitching(), talent.pitching_rates(record, self.league)
        pb = self._pb(line, rates)
        kept, reach = ON_HIS_CARD[pb], self._faced[0] * (1 - self._unfaced)
        needed = Rates(
            *(
                ALL * ((own - usual) / reach + USUAL_PB * pitcher + (kept - USUAL_PB) * batter) / kept
                for own, usual, pitcher, batter in zip(
                    rates, self._allowed, self._pitcher, self._batter, strict=True
                )
            )
        )
        wanted = Rates(needed.hit, 0, 0, 0, needed.walk, 0, needed.strikeout)
        weight = line.batters * kept
        balks, wild_pitches = (count * USUAL_PB / kept for count in self._wildness(line))
        oddities = {
            "BK": self._pitchers.count("BK", balks, weight, 2),
            "WP": self._pitchers.count("WP", wild_pitches, weight, 4),
            "CD-C": CATCHERS_TESTS,
        }
        room = MOST_USED - sum(oddities.values())
        return pb, _rounded(wanted, self._pitchers, weight, room), oddities
