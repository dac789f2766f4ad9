"""What a batter's card and a pitcher's must each hold, for the two together to give real rates."""

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from pressbox_rules.baseball.stats import Batting, League, Pitching
from pressbox_rules.baseball.teams import Player
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.scales import TINY, clamp
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.season import habits

MOST_SACRIFICES = 0.15  # of plate appearances: there are no more chances to bunt
SACRIFICE_FLIES = 0.007  # of at-bats
DOUBT_OF_WALKS_GIVEN = 100  # batters
MOST_DISAGREEMENT = 0.1  # between a league's pitching and its batting
LEAST_SCALE, MOST_SCALE = 0.25, 1.2  # how far balancing may shrink or stretch one result
MOST_RESTORED = 0.3  # of a rate that came from a small sample


def other_card(both: Rates, met: Rates, share: float = 0.5) -> Rates:
    """The card that gives `both` against the card `met`, which is the one read this share of the time.

    A result's rate on it may be negative, which `balance` mends.
    """
    return both.minus(met.scaled(share)).scaled(1 / (1 - share))


class Calls(NamedTuple):
    """The shares of a player's plate appearances that managers settled, and will again."""

    bunts: float  # that were sacrifices
    walks: float


def batters_calls(line: Batting, league: League) -> Calls:
    """Also for a whole league's batting."""
    turns = max(line.plate_appearances, 1)
    bunts = min(habits.sacrifice_bunts(line, league) / turns, MOST_SACRIFICES)
    return Calls(bunts, habits.intentional_walks(line, league) / turns)


def pitchers_calls(line: Pitching | None, league: League) -> Calls:
    usual = batters_calls(league.batting, league)
    if line is None or line.intentional_walks is None or not league.pitching.intentional_walks:
        return usual
    # A league's pitchers did not give quite the walks that its batters got, once leagues met.
    given = league.pitching.intentional_walks / max(league.pitching.batters, 1)
    his = talent.against(line.intentional_walks, line.batters, given, DOUBT_OF_WALKS_GIVEN)
    return usual._replace(walks=usual.walks * his / given)


def when_swinging(
    rates: Rates, league: League, calls: Calls, failures: float, struck_out: float = 0.0
) -> Rates:
    """What the cards must give between them, for real rates when managers bunt and walk as they really did.

    `failures` are the game's bad bunts for each good one, and `struck_out` the share of those that are
    strikeouts. Singles keep the batting average, allowing for the scorer's taking sacrifice flies out of the
    at-bats where the league did not, and leaving in those that it counted with the bunts.
    """
    average = rates.average
    if league.batting.sacrifice_flies is None:
        average *= 1 - SACRIFICE_FLIES
    everyone = league.batting
    flies = (everyone.sacrifices - habits.sacrifice_bunts(everyone, league)) / max(
        everyone.plate_appearances, 1
    )
    unbunted = rates.scaled(1 - flies).with_average(average).scaled(1 - calls.bunts)
    walks, failed = min(calls.walks, unbunted.walk), min(calls.bunts * failures, MOST_SACRIFICES)
    swung = unbunted.minus(Rates(walk=walks, strikeout=failed * struck_out)).at_least_nothing()
    return swung.scaled(1 / max(1 - calls.bunts - failed - walks, sum(swung), TINY))


def with_walks_given(on_base: float, batter: Player) -> float:
    """His on-base average, from that of his swings and the intentional walks that the computer gives him."""
    walks = batter.habits.intentional_walks or 0
    return walks + (1 - walks) * on_base


def pitching_correction(league: League) -> Rates:
    """The factors that make a league's pitching agree with its batting.

    The two differ a little, through games against another league and estimates of the batters faced.
    """
    pairs = zip(talent.league_rates(league), talent.allowed_rates(league), strict=True)
    factors = (batted / allowed if allowed else 1 for batted, allowed in pairs)
    return Rates(*(clamp(factor, 1 - MOST_DISAGREEMENT, 1 + MOST_DISAGREEMENT) for factor in factors))


def total(cards: Sequence[Rates], weights: Sequence[float]) -> Rates:
    """Each result, summed over cards that are read so many times."""
    return Rates(*(sum(map(mul, column, weights)) for column in zip(*cards, strict=True)))


def adding_up(rates: Sequence[Rates], turns: Sequence[int], team: Rates) -> list[Rates]:
    """The players' rates, adjusted to add up to their team's. Those who played least are adjusted most.

    Drawing small samples towards the usual would otherwise change the totals of a short season.
    """
    doubts = [max(1 - count / talent.WHOLE_SAMPLE, 0) ** 2 for count in turns]
    missing = team.scaled(sum(turns)).minus(total(rates, turns))
    pairs = zip(missing, total(rates, list(map(mul, doubts, turns))), strict=True)
    steps = Rates(*(clamp(short / max(held, TINY), -MOST_RESTORED, MOST_RESTORED) for short, held in pairs))
    return [own.plus(own.times(steps).scaled(doubt)) for own, doubt in zip(rates, doubts, strict=True)]


def balance(wanted: Sequence[Rates], weights: Sequence[float], room: float) -> list[Rates]:
    """Cards that can be printed, and that between them have the totals wanted of the team.

    No rate can be negative, nor a card hold more than its `room`, so team-mates make up what one cannot.
    Each man's singles keep his own on-base average meanwhile, and are the last to be balanced.
    """
    due = total(wanted, weights)
    on_bases = [clamp(card.on_base, 0, room) for card in wanted]

    def trimmed(cards: Sequence[Rates]) -> list[Rates]:
        return [_with_on_base(card, on_base, room) for card, on_base in zip(cards, on_bases, strict=True)]

    def corrections(cards: Sequence[Rates]) -> Rates:
        pairs = zip(due, total(cards, weights), strict=True)
        return Rates(*(clamp(owed / held, LEAST_SCALE, MOST_SCALE) if held else 1 for owed, held in pairs))

    cards = trimmed([card.at_least_nothing() for card in wanted])
    factors = corrections(cards)
    cards = trimmed([card.times(factors) for card in cards])
    factors = corrections(cards)
    return [card._replace(single=card.single * factors.single) for card in cards]


def _with_on_base(card: Rates, on_base: float, room: float) -> Rates:
    """Singles are what the other ways of reaching base leave. If those are too many, they all shrink."""
    others = card._replace(single=0.0).on_base
    kept = card.scaled(on_base / others) if others > on_base else card
    return kept._replace(single=max(on_base - others, 0), strikeout=min(card.strikeout, room - on_base))
