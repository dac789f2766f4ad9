"""What each play would gain the team at bat, in runs. An unknown rating is yellow, and a row a stand-in's.

A swing's or a bunt's endings come from running the rules, for average players in a level game with no errors.
A runner's chance is the one that the rules show a player, with errors at a yellow team's rate.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from operator import mul, sub

from msgspec import Struct
from msgspec.structs import replace

from pressbox_rules.baseball import running
from pressbox_rules.baseball.facts import BATTER, REMEMBERED_PLAYS, Event, Play
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.computer.outcomes import ANYONE, outcomes, sample_state
from pressbox_rules.computer.worth import Ending, Stakes, ending, gain, rough_stakes
from pressbox_rules.games.baseball_classics.rules import (
    at_bat,
    bunts,
    card_odds,
    chances,
    extra_bases,
    options,
    ratings,
    results,
    steals,
)
from pressbox_rules.games.baseball_classics.rules.card_odds import NAMES, Charts
from pressbox_rules.games.baseball_classics.rules.cards import AVERAGE, LOWERED, RED, ROWS, YELLOW
from pressbox_rules.games.baseball_classics.rules.chart_forms import OVERTHROWN_TO, SAFE_ON
from pressbox_rules.games.baseball_classics.rules.dice import Throw
from pressbox_rules.games.baseball_classics.rules.orders import (
    FRESH_COUNT,
    NO_ORDERS,
    Bases,
    Count,
    Orders,
    Plan,
)
from pressbox_rules.games.baseball_classics.rules.topics import Race
from pressbox_rules.table.caches import for_the_latest, remembered
from pressbox_rules.table.cards import Card
from pressbox_rules.table.parts.scout import Scout
from pressbox_rules.table.table import NO_CARD, Table

WORTH_SENDING = 0.01  # runs
RULES_WEIGHED = frozenset({options.CONTACT_PLAY, options.EXTRA_BASES, options.SHOWDOWN})
ANY_PITCHER = Player("", "", positions=(Position.PITCHER,))
Shares = tuple[float, ...]  # the chance of each plain result, in the order of `NAMES`
Endings = Mapping[Ending, float]  # the chance of each


class Reader:
    """Each card's odds under one set of charts, worked out once."""

    def __init__(self, charts: Charts) -> None:
        def batting(card: Card, is_pitcher: bool, throws: str) -> Shares:
            player = ANY_PITCHER if is_pitcher else ANYONE
            return tuple(card_odds.batting(player, card, charts, throws).values())

        def pitching(card: Card, is_pitcher: bool, hole: bool = False) -> Shares:
            player = ANY_PITCHER if is_pitcher else ANYONE
            return tuple(card_odds.pitching(player, card, charts, hole).values())

        def opened(card: Card, is_pitcher: bool) -> list[tuple[int, float]]:
            """The places in `NAMES` of the results whose chances a hole changes, and by how much."""
            changes = map(sub, pitching(card, is_pitcher, hole=True), pitching(card, is_pitcher))
            return [(result, change) for result, change in enumerate(changes) if change]

        self.opened = remembered(opened)
        self.charts, self.plunked = charts, card_odds.hit_by_pitch(charts)
        self.batting = remembered(batting)
        self.pitching: Callable[..., Shares] = remembered(pitching)


reader = for_the_latest(Reader)


class Situation(Struct, frozen=True, cache_hash=True):
    """All that a gain depends on besides the players. The same few come up all season, so it keys caches."""

    reader: Reader  # it holds the charts, which cannot be hashed themselves
    rules: frozenset[str]
    at: Stakes
    bases: str
    outs: int


def situation(state: State, table: Table) -> Situation:
    return Situation(reader(table.charts), table.rules, rough_stakes(state), state.bases, state.outs)


def colour(state: State, table: Table, base: int, skill: str) -> str:
    return ratings.known(state, table, base, skill) or YELLOW


def hole_gain(state: State, table: Table, now: Situation) -> float:
    """What it gives the batter for a runner to be held, which changes only the pitcher's card."""
    opened = now.reader.opened(table.card(state.fielding, state.pitcher), state.pitcher.is_pitcher)
    gains = _result_gains(now, NO_ORDERS)
    return sum([chance * gains[result] for result, chance in opened]) / 2


def hit_and_run_gain(state: State, table: Table, now: Situation) -> float:
    """Over a plain swing."""
    batter, pitcher, cards = state.batter, state.pitcher, now.reader
    batting = cards.batting(table.card(state.batting, batter), batter.is_pitcher, "")
    pitching = cards.pitching(table.card(state.fielding, pitcher), pitcher.is_pitcher, False)
    return _from_cards(_running_gains(now), batting, pitching)


class Prospects:
    """The gain from each play that could be called on this pitch, with the cards looked at only once."""

    def __init__(self, state: State, table: Table) -> None:
        self.state, self.table, self.now = state, table, situation(state, table)
        batter = state.batter
        self._batting = self.now.reader.batting(table.card(state.batting, batter), batter.is_pitcher, "")
        self._pitchers_card = table.card(state.fielding, state.pitcher)

    @property
    def groups(self) -> tuple[Bases, ...]:
        """The runners who could go together."""
        return steals.groups(self.state, self.table)

    def swing(self, orders: Orders = NO_ORDERS, count: Count = FRESH_COUNT) -> float:
        hole = bool(at_bat.hole(self.state, self.table, orders, count))
        pitching = self.now.reader.pitching(self._pitchers_card, self.state.pitcher.is_pitcher, hole)
        # Holding a runner changes only the pitcher's odds.
        gains = _result_gains(self.now, replace(orders, held=0) if orders.held else orders)
        if options.SHOWDOWN in self.table.rules:
            gains = [gains[changed] for changed in _showdown_changes(orders, count)]
        return _from_cards(gains, self._batting, pitching)

    def bunt(self, kind: Plan) -> float:
        return _bunt_gain(self.now, colour(self.state, self.table, BATTER, "bunt"), kind)

    def throws(self, group: Bases, slowed: bool = False) -> list[float]:
        """What a steal gains with the throw made for each of its runners. The defence takes the least."""
        table, gains = self.table, []
        catcher = ratings.known_glove(self.state, table, Position.CATCHER) or YELLOW
        for base in group:
            runner = colour(self.state, table, base, "steal")
            safe = steal_chance(table.charts, table.rules, runner, base, catcher, slowed)
            stolen, caught = _stolen_or_caught(self.now, group, base)
            gains.append(safe * stolen + (1 - safe) * caught)
        return gains

    def steals(self, slowed: bool = False) -> list[float]:
        """For each of `groups`."""
        return [min(self.throws(group, slowed)) for group in self.groups]


@lru_cache(REMEMBERED_PLAYS)
def _gain(now: Situation, play: Play) -> float:
    return gain(now.at, now.bases, now.outs, ending(play, now.bases, now.outs))


def _mean_gain(now: Situation, endings: Endings) -> float:
    return sum(chance * gain(now.at, now.bases, now.outs, end) for end, chance in endings.items())


def _from_cards(gains: Sequence[float], batting: Shares, pitching: Shares) -> float:
    """Each of the two cards is read half the time."""
    return float(sum(map(mul, gains, batting)) + sum(map(mul, gains, pitching))) / 2


@lru_cache(REMEMBERED_PLAYS)
def _result_gains(now: Situation, orders: Orders) -> list[float]:
    endings = result_endings(now.reader.charts, now.rules & RULES_WEIGHED, now.bases, now.outs, orders)
    return [_mean_gain(now, endings[result]) for result in NAMES]


@lru_cache(REMEMBERED_PLAYS)
def _running_gains(now: Situation) -> list[float]:
    """How much more each result gains with the runners going."""
    return list(map(sub, _result_gains(now, Orders(Plan.HIT_AND_RUN)), _result_gains(now, NO_ORDERS)))


@lru_cache(REMEMBERED_PLAYS)
def _showdown_changes(orders: Orders, count: Count) -> list[int]:
    """For each plain result, the place in `NAMES` of the one that it becomes."""
    return [NAMES.index(at_bat.showdown_change(result, orders, count)[0]) for result in NAMES]


class _Coach(Scout):
    """Sends the lead runner when that pays. The others hold, which keeps the rolls to be tried few."""

    def choice(self, state: State, table: Table, topic: object) -> int:
        return int(isinstance(topic, Race) and not topic.trailing and worth_sending(state, table, topic))


@remembered
def result_endings(
    charts: Charts, rules: frozenset[str], bases: str, outs: int, orders: Orders
) -> dict[str, Endings]:
    """For each plain result."""
    state = sample_state(bases, outs)

    def endings(result: str) -> Endings:
        def play(table: Table) -> Ending:
            table.begin_turn(state, _Coach())
            return ending(results.play_for(result, state, table, orders, Throw(row=0)), bases, outs)

        return outcomes(play, charts, Card(AVERAGE), rules)

    return {result: endings(result) for result in NAMES}


@lru_cache(REMEMBERED_PLAYS)
def _bunt_gain(now: Situation, bunter: str, kind: Plan) -> float:
    """What average cards would gain by a swing is added, so that this compares fairly with a swing."""
    endings = _bunt_endings(now.reader.charts, now.bases, now.outs, bunter, kind)
    average_cards = now.reader.batting(NO_CARD, False, ""), now.reader.pitching(NO_CARD, True)
    return _mean_gain(now, endings) + _from_cards(_result_gains(now, NO_ORDERS), *average_cards)


@remembered
def _bunt_endings(charts: Charts, bases: str, outs: int, bunter: str, kind: Plan) -> Endings:
    """Those of a fair bunt, since a foul costs nothing until the third."""

    def bunt(table: Table) -> Ending | None:
        *_, play = bunts.attempt(sample_state(bases, outs), table, Orders(kind), FRESH_COUNT)
        return ending(play, bases, outs) if isinstance(play, Play) and play.bunt else None

    fair = {end: chance for end, chance in outcomes(bunt, charts, Card({"bunt": bunter})).items() if end}
    return {end: chance / sum(fair.values()) for end, chance in fair.items()}


@remembered
def _safe(
    charts: Charts, rules: frozenset[str], chart: str, column: str, words: tuple[str, ...], catcher: str
) -> float:
    """The chance of one of these words, or of a bad throw. `catcher` is his rating if the throw is his."""

    def rows(chart: str, column: str, words: tuple[str, ...]) -> tuple[int, ...]:
        return tuple(int(row) for row in ROWS if charts[chart].cell(column, row).text in words)

    errors = rows("errors", YELLOW, ("error",)) if options.TEAM_FIELDING in rules else ()
    overthrown_to = OVERTHROWN_TO[catcher] if catcher and options.OVERTHROWS in rules else 0
    return float(chances.chance(rows(chart, column, words), errors, overthrown_to))


@remembered
def event_chance(charts: Charts, runner: str, event: str) -> float:
    """How often the simulator has that event, with a runner of that Steal rating."""
    ways = card_odds.actions(charts, runner)
    return ways[event] / ways.total()


@remembered
def steal_chance(
    charts: Charts, rules: frozenset[str], runner: str, base: int, catcher: str, slowed: bool
) -> float:
    """Unless he has been slowed already, the simulator may yet call a pitchout."""

    def safe_as(rating: str) -> float:
        return 0.0 if rating == RED else _safe(charts, rules, "stealing", rating, SAFE_ON[base], catcher)

    pitchout = float(slowed)
    if not slowed and options.PLAY_ACTION in rules and options.SHOWDOWN not in rules:
        pitchout = event_chance(charts, runner, "pitchout")
    return (1 - pitchout) * safe_as(runner) + pitchout * safe_as(LOWERED[runner])


@lru_cache(REMEMBERED_PLAYS)
def _stolen_or_caught(now: Situation, group: Bases, base: int) -> tuple[float, float]:
    return _gain(now, running.steal(group)), _gain(now, running.steal(group, caught=base))


@lru_cache(REMEMBERED_PLAYS)
def pickoff_gain(now: Situation, base: int) -> float:
    # With no words to find on a chart, only a bad throw counts.
    wild = _safe(now.reader.charts, now.rules, "errors", YELLOW, (), "")
    moved_up = running.all_move_up(sample_state(now.bases, now.outs), Event.PICKOFF)
    return steals.PICKOFF_CHANCE * _gain(now, running.pickoff(base)) + wild * _gain(now, moved_up)


def _race_gain(state: State, now: Situation, race: Race, followed: bool) -> float:
    """With `followed`, each runner behind him then tries too if that pays."""

    def after(out: bool) -> float:
        play = running.with_extra_base(race.play, race.start, out)
        trailing = extra_bases.follower(state, play, race.start) if followed else None
        held = _gain(now, play)
        return max(held, _race_gain(state, now, trailing, followed)) if trailing else held

    safe_on = extra_bases.safe_on(state, race.play)
    safe = _safe(now.reader.charts, now.rules, "running", race.colour or YELLOW, safe_on, "")
    return safe * after(out=False) + (1 - safe) * after(out=True)


def worth_sending(state: State, table: Table, race: Race) -> bool:
    now = situation(state, table)
    return _race_gain(state, now, race, followed=False) > _gain(now, race.play) + WORTH_SENDING


def worth_conceding(state: State, table: Table, race: Race) -> bool:
    """Whether the throw would give up more, to the runners behind him, than it might save."""
    now, conceded = situation(state, table), running.with_extra_base(race.play, race.start)
    return _gain(now, conceded) < _race_gain(state, now, race, followed=True)
