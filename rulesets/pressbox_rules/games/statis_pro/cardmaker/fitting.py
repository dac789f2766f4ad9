"""How many of the 64 numbers each result needs, so that batter and pitcher together give a player's rates."""

from collections.abc import Mapping
from typing import NamedTuple

from pressbox_rules.baseball.stats import League, Pitching, Record
from pressbox_rules.baseball.teams import Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import Calls, batters_calls, other_card, pitchers_calls, when_swinging
from pressbox_rules.cardmaker.rounding import Rounder
from pressbox_rules.cardmaker.scales import clamp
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
# The average pitcher's card, as multiples of the league's rates. Batters differ more, so they get more room.
PITCHERS_PART = Rates(single=0.95, walk=0.85, strikeout=0.9)
MOST_UNFACED = 0.2  # the share of a league's batting by pitchers, who never read the pitcher's card
LEFT_HANDERS = 0.28  # of batters faced
# A Cht number of 11 turns a hit on that number into a strikeout, and one of 88 turns that out into a single.
WEAK_SPLIT, STRONG_SPLIT = "11", "88"
CLUTCH_HOME_RUNS = 1.5  # times his usual share, as on the book's card
MOST_CLUTCH = 0.25  # a rate of longer hits beyond which they would not fit on the clutch-batting line

# Only a batter's card has longer hits, and tired pitchers have it read so much more often than their PBs say.
TIRED_PITCHERS = 0.04
USUAL_PB = ON_HIS_CARD["4-7"]
PRINTED_PBS = PB_LADDER[:7]
PB_SPREAD = 1.3  # a little wider than his longer hits and runs ask, so that aces have the PBs of aces
FEWEST_EXTRA_BASES, DOUBT_OF_RUNS = 0.01, 150
USUAL_BALKS, USUAL_WILD_PITCHES, DOUBT_OF_WILDNESS = 0.0007, 0.006, 300  # for each batter, if none were kept
BKS_A_BALK = 3
MOST_BALKS, MOST_WILD_PITCHES, USUAL_TESTS, MOST_TESTS = 2, 4, 2, 4  # numbers; the tests are the catcher's
PASSED_BALLS_A_TEST, PASSED_BALLS_ANYWAY = 0.25, 0.0003  # with an average catcher; by other rolls, a batter
USUAL_FAILURES, BUNTS_STRUCK_OUT = 0.5, 0.55  # bad bunts for each good one, and those that are strikeouts
# The most that one card makes up of the rounding of those before it.
CARRIED_HITS, CARRIED_ON_BASE, CARRIED_STRIKEOUTS, CARRIED_PB = 0.3, 0.2, 1, 0.04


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


def _rounded(odds: Rates, rounder: Rounder, weight: float, room: int, deep_gone: float = 0.5) -> Line:
    """Singles make up the hits and walks the times on base, so those totals are within a number.

    `deep_gone` is the share of his Deep drives that will be home runs. Team-mates make up what it adds.
    """
    wanted = odds.scaled(ALL)
    wanted = wanted.scaled(room / max(wanted.at_least_nothing().on_base, room))
    room -= 1  # every card begins with a single

    def take(result: str, count: float, most: float = 0.5) -> int:
        nonlocal room
        taken = rounder.count(result, count, weight, room, most)
        room -= taken
        return taken

    # A Deep drive is half a home run. An odd half is one, and a batter with two home runs or more has two.
    halves = rounder.count("HR", 2 * wanted.home_run, weight, 2 * (room - 2))
    deep = halves % 2
    if not deep and halves >= 4:
        deep = 2
    home_runs = (halves - deep) // 2
    rounder.note("HR", deep, 2 * deep * deep_gone, weight)
    room -= home_runs + deep
    triples = take("3B", wanted.triple) if wanted.triple else 0
    doubles = take("2B", wanted.double) if wanted.double else 0
    hits = halves / 2 + triples + doubles + 1
    singles = take("hits", wanted.hit - hits, CARRIED_HITS)
    hit_by_pitch = take("HB", wanted.hit_by_pitch) if wanted.hit_by_pitch else 0
    short = wanted.on_base - hits - singles - hit_by_pitch
    # One who walked less than the pitchers' cards alone would have him walk gives up singles for it.
    given_up = min(round(-short), singles)
    if given_up > 0:
        singles, short, room = singles - given_up, short + given_up, room + given_up
        rounder.note("hits", given_up, 0, weight)
    walks = take("on base", short, CARRIED_ON_BASE)
    strikeouts = take("K", wanted.strikeout, CARRIED_STRIKEOUTS)
    return Line(singles + 1, doubles, triples, home_runs, deep, walks, hit_by_pitch, strikeouts)


class PlayEffect(NamedTuple):
    """What play does to the cards' odds: a rate is `kept` times its chance on the cards, plus `added`."""

    kept: float
    added: Rates

    @classmethod
    def of(cls, park: Park, oddities: Mapping[str, float]) -> "PlayEffect":
        """Found by trying cards that hold only the `oddities`, and then those with a sure strikeout too."""
        no_clutch = {AGAIN: 1.0}
        blank, struck = (park.appearance({**oddities, "K": chance}, no_clutch) for chance in (0.0, 1.0))
        added = Rates(*(blank[result] for result in RESULTS))
        return cls(struck["K"] - blank["K"], added)

    def undone(self, rates: Rates) -> Rates:
        """The chances that the cards must hold to give these rates."""
        return rates.minus(self.added).scaled(1 / self.kept)


def clutch_batting(rates: Rates) -> dict[str, int]:
    """His longer hits again, with more home runs."""
    numbers = ALL / (1 - USUAL_PB) / max((rates.hit - rates.single) / MOST_CLUTCH, 1)
    return {
        "2B": max(round(numbers * rates.double), 1),
        "3B": round(numbers * rates.triple),
        "HR": round(CLUTCH_HOME_RUNS * numbers * rates.home_run),
    }


def _extra_bases(rates: Rates) -> float:
    """What the longer hits are worth beyond singles, in runs a batter."""
    longer = {"double": rates.double, "triple": rates.triple, "home_run": rates.home_run}
    return sum(rate * (RUNS[hit] - RUNS["single"]) for hit, rate in longer.items())


def _catchers_tests(league: League) -> float:
    """The CD-C numbers that give the league its passed balls, at the usual PB."""
    catchers = talent.fielding_at(Position.CATCHER, league)
    if catchers is None or catchers.passed_balls is None or not league.pitching.batters:
        return USUAL_TESTS
    wanted = catchers.passed_balls / league.pitching.batters - PASSED_BALLS_ANYWAY
    return clamp(wanted / (PASSED_BALLS_A_TEST * RUNNERS_ON * USUAL_PB / ALL), 1, MOST_TESTS)


class Fitter:
    """Fits one team's players against their league's average card of the other kind."""

    def __init__(self, league: League, park: Park, gone_at_home: float) -> None:
        self._deep_gone = (gone_at_home + park.deep) / 2  # half of its games are away
        self.league, self._allowed = league, talent.allowed_rates(league)
        self._tests = _catchers_tests(league)
        self._batters, self._pitchers = Rounder(), Rounder()
        by_pitchers = league.pitchers_batting.plate_appearances / max(league.batting.plate_appearances, 1)
        self._unfaced = min(by_pitchers, MOST_UNFACED)
        everyone = self.swinging(talent.league_rates(league), batters_calls(league.batting, league))
        pitchers = self.swinging(
            talent.pitchers_batting_rates(league), batters_calls(league.pitchers_batting, league)
        )
        hitters = other_card(everyone, pitchers, self._unfaced)
        balks, wild_pitches = self._wildness(league.pitching)
        oddities = {"BK": balks, "WP": wild_pitches, "CD": self._tests}
        chances = {result: USUAL_PB * count / ALL for result, count in oddities.items()}
        self._faced = PlayEffect.of(park, chances)
        self._alone = PlayEffect.of(park, {})
        self._both, self._pitcher = self._faced.undone(hitters), hitters.times(PITCHERS_PART)
        self._batter = other_card(self._both, self._pitcher, USUAL_PB)

    def swinging(self, rates: Rates, calls: Calls, failures: float = USUAL_FAILURES) -> Rates:
        return when_swinging(rates, self.league, calls, failures, BUNTS_STRUCK_OUT)

    def _batters_card(self, rates: Rates, splits: tuple[str, str]) -> Rates:
        """`splits` are his Cht numbers against left-handers and right-handers."""
        both = self._faced.undone(rates)
        for share, split in zip((LEFT_HANDERS, 1 - LEFT_HANDERS), splits, strict=True):
            if split == WEAK_SPLIT:
                both = both.plus(Rates(single=share / ALL, strikeout=-share / ALL))
            elif split == STRONG_SPLIT:
                both = both.minus(Rates(single=share / ALL))
        card = other_card(both, self._pitcher, USUAL_PB)
        longer = Rates(double=card.double, triple=card.triple, home_run=card.home_run).scaled(TIRED_PITCHERS)
        return card.minus(longer).plus(Rates(single=longer.hit / 3))

    def has_strikeouts_to_spare(self, rates: Rates) -> bool:
        """Whether his card would still have one, were he weak against left-handers."""
        return self._batters_card(rates, (WEAK_SPLIT, NO_SPLIT)).strikeout > 1 / ALL

    def batter(
        self, record: Record, rates: Rates, splits: tuple[str, str], clutch: Mapping[str, int]
    ) -> Line:
        """One who bats against the PB."""
        a_number = RUNNERS_ON * TWENTY * CLUTCH_BATTING_SHARE / ALL
        in_the_clutch = Rates(*(a_number * clutch.get(result, 0) for result in RESULTS))
        weight = record.batting.plate_appearances * (1 - USUAL_PB)
        return _rounded(
            self._batters_card(rates.minus(in_the_clutch), splits),
            self._batters,
            weight,
            MOST_USED,
            self._deep_gone,
        )

    def pitcher_at_bat(self, record: Record, rates: Rates) -> Line:
        return _rounded(self._alone.undone(rates), self._batters, record.batting.plate_appearances, MOST_USED)

    def pitcher(self, record: Record) -> tuple[str, Line, dict[str, int]]:
        """His PB, his card, and its BK, WP and CD-C."""
        line, rates = record.pitching or Pitching(), talent.pitching_rates(record, self.league)
        pb = self._pb(line, rates)
        his_share = ON_HIS_CARD[pb]
        # All that he differs from the league by must show in the turns that go against his PB.
        swung = self.swinging(rates, pitchers_calls(line, self.league))
        usual = self.swinging(self._allowed, pitchers_calls(None, self.league))
        difference = swung.minus(usual).scaled(1 / (self._faced.kept * (1 - self._unfaced)))
        needed = other_card(self._both.plus(difference), self._batter, 1 - his_share)
        wanted = Rates(single=needed.hit, walk=needed.walk, strikeout=needed.strikeout)
        weight = line.batters * his_share
        balks, wild_pitches = (count * USUAL_PB / his_share for count in self._wildness(line))
        oddities = {
            "BK": self._pitchers.count("BK", balks, weight, MOST_BALKS),
            "WP": self._pitchers.count("WP", wild_pitches, weight, MOST_WILD_PITCHES),
            "CD-C": self._pitchers.count("CD-C", self._tests, weight, MOST_TESTS),
        }
        return pb, _rounded(wanted, self._pitchers, weight, MOST_USED - sum(oddities.values())), oddities

    def _pb(self, line: Pitching, rates: Rates) -> str:
        """Only the batter's card has longer hits, so the PB is set by those and by his runs."""
        usual = _extra_bases(self._allowed)
        worse_by = (_extra_bases(rates) - usual) / max(usual, FEWEST_EXTRA_BASES)
        if runs := self.league.pitching.runs / max(self.league.pitching.batters, 1):
            more_runs = talent.against(line.runs, line.batters, runs, DOUBT_OF_RUNS) / runs - 1
            worse_by = (worse_by + more_runs) / 2
        wanted = 1 - (1 - USUAL_PB) * (1 + PB_SPREAD * worse_by)
        aim = self._pitchers.aim("PB", wanted, line.batters, CARRIED_PB)
        pb = min(PRINTED_PBS, key=lambda one: abs(ON_HIS_CARD[one] - aim))
        self._pitchers.note("PB", wanted, ON_HIS_CARD[pb], line.batters)
        return pb

    def _wildness(self, line: Pitching) -> tuple[float, float]:
        """The numbers that BK and WP need at the usual PB."""
        everyone = self.league.pitching
        a_number = RUNNERS_ON * (1 - TWENTY) * (1 - self._unfaced) * USUAL_PB / ALL

        def numbers(own: int | None, leagues: int | None, usual: float) -> float:
            rate = leagues / everyone.batters if leagues and everyone.batters else usual
            if own is not None:
                rate = talent.against(own, line.batters, rate, DOUBT_OF_WILDNESS)
            return rate / a_number

        balks = BKS_A_BALK * numbers(line.balks, everyone.balks, USUAL_BALKS)
        wild_pitches = numbers(line.wild_pitches, everyone.wild_pitches, USUAL_WILD_PITCHES)
        return min(balks, MOST_BALKS), min(wild_pitches, MOST_WILD_PITCHES)
