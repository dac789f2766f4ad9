"""Roster cards from a season's statistics. The tables are the book's; what they are fed is house."""

from collections.abc import Mapping, Sequence

from pressbox_rules.baseball.stats import League, Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import FIELD, Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.games.baseball_strategy.computer import prospects
from pressbox_rules.games.baseball_strategy.rules import grades
from pressbox_rules.games.baseball_strategy.rules.cards import ACE, BOTH, RELIEVER, SECOND_LINE, STARTER
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart

AT_BATS, OUTS, STEAL_TRIES = 100, 90, 20  # enough for a record to be taken as it stands
FEWEST_AT_BATS = 0.1  # for each plate appearance
SPARE_PITCHERS_RUNS = 1.35  # times the league's
USUAL_EARNED_RUNS_AN_OUT, USUAL_CAUGHT = 0.15, 0.35
MOST_UNEARNED = 0.2  # of a league's runs; the big leagues had more until 1920
SUPERSTAR_OUTS, SUPERSTAR_RUNS = 300, 0.6  # times the league's
STARTERS_SHARE = 0.75  # of his games
STAFF, PITCHERS_WHO_FIELD = 10, 2  # the surest two of the ten busiest pitchers are rated 1
BUSY_POSITIONS = (Position.SECOND_BASE, Position.SHORTSTOP, Position.CENTRE_FIELD, Position.RIGHT_FIELD)


class RosterCards:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        records, league = season.records, season.league
        at_bats = _enough(AT_BATS, [record.batting.at_bats for record in records])
        outs = _enough(OUTS, [_outs(record) for record in records])
        fielding, hand = _fielding(season), {}
        for record in records:
            player, starts = record.player, talent.is_down_to_start(record, season.team)
            cells = _batting(record, league, at_bats) | {"fielding": fielding[player.id]}
            if player.positions and not set(player.positions) & set(FIELD):
                cells["position"] = Position.FIRST_BASE.short
            elif not player.positions or Position.CATCHER in player.positions:
                cells["throwing"] = _throwing(record, league)
            if player.is_pitcher or starts or _outs(record) >= outs:
                cells |= _pitching(record, league, outs, starts)
            if not player.throws:
                cells["throws"] = "Right"
            hand[player.id] = Card(cells, Origin.HOUSE)
        return hand

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        """With the bases empty, and both sides guessing as well as they can."""
        return prospects.on_base(batter, pitcher, charts)


def _enough(usual: int, counts: Sequence[int]) -> int:
    """In a short season, a quarter of the most that anyone on the team had is enough."""
    return min(usual, max(counts, default=0) // 4) or usual


def _outs(record: Record) -> int:
    return record.pitching.outs if record.pitching else 0


def _batting(record: Record, league: League, enough: int) -> dict[str, str]:
    """A short record is made up to `enough` at-bats with those of a player who hardly played."""
    line, player = record.batting, record.player
    spare, short = talent.batting_rates(Record(player), league), max(enough - line.at_bats, 0)
    turns, at_bats = short / max(spare.at_bat, FEWEST_AT_BATS), line.at_bats + short
    average = grades.batting_average(line.hits + spare.hit * turns, at_bats)
    cells = {"average": average}
    if not player.is_pitcher:
        cells["vs left"] = grades.average_against(average, player.bats, "L")
        cells["vs right"] = grades.average_against(average, player.bats, "R")
    home_runs = 0 if player.is_pitcher else line.home_runs + spare.home_run * turns
    cells["power"] = grades.power_rating(home_runs, at_bats)
    return cells | {"speed": grades.speed_rating(line.steals, at_bats)}


def _pitching(record: Record, league: League, enough: int, in_rotation: bool) -> dict[str, str]:
    line, everyone = record.pitching or Pitching(), league.pitching
    usual = _charged(everyone, league) / everyone.outs if everyone.outs else USUAL_EARNED_RUNS_AN_OUT
    short = max(enough - line.outs, 0)
    runs, outs = _charged(line, league) + SPARE_PITCHERS_RUNS * usual * short, line.outs + short
    grade = grades.grade_by_earned_runs(runs, outs) if line.outs else SECOND_LINE
    star = grade == ACE and line.outs >= SUPERSTAR_OUTS and runs <= SUPERSTAR_RUNS * usual * outs
    # Pitching Rotation, paragraph 1c, lets the second line do both. So may anyone who really did.
    role = BOTH
    if grade != SECOND_LINE and line.games and line.starts >= STARTERS_SHARE * line.games:
        role = STARTER
    elif grade != SECOND_LINE and not line.starts and not in_rotation:
        role = RELIEVER
    return {"grade": grade, "role": role, "superstar": "Yes" if star else "No"}


def _charged(line: Pitching, league: League) -> int:
    """The runs that he is graded by.

    House: the charts make too few errors for the dead-ball years, so there his unearned runs count too.
    """
    everyone = league.pitching
    if everyone.runs - everyone.earned_runs > MOST_UNEARNED * everyone.runs:
        return max(line.runs, line.earned_runs)
    return line.earned_runs


def _throwing(record: Record, league: League) -> str:
    """Where his runners were not counted, his assists stand in for them."""
    own, everyone = talent.fielding_at(Position.CATCHER, record), talent.fielding_at(Position.CATCHER, league)
    usual = USUAL_CAUGHT
    if everyone and everyone.caught_stealing and everyone.steals_allowed:
        usual = everyone.caught_stealing / (everyone.caught_stealing + everyone.steals_allowed)
    if own and own.caught_stealing is not None and own.steals_allowed is not None:
        tries = own.caught_stealing + own.steals_allowed
        short = max(STEAL_TRIES - tries, 0)
        return grades.throwing_rating(own.caught_stealing + usual * short, tries + short)
    glove = talent.glove(record, league, Position.CATCHER) or talent.Glove()
    return grades.throwing_rating(usual * glove.arm, 1)


def _fielding(season: TeamSeason) -> dict[str, str]:
    """The fifteen who fielded most share the book's ratings, the surest first. No other is above a 2."""
    errors = {record.player.id: _errors(record, season.league) for record in season.records}
    pitchers = [one for one in season.records if one.player.is_pitcher]
    fielders = [one for one in season.records if not one.player.is_pitcher]
    ratings = dict.fromkeys(errors, "0")
    staff = sorted(pitchers, key=_outs, reverse=True)[:STAFF]
    ratings |= dict.fromkeys(_surest_first(staff, errors)[:PITCHERS_WHO_FIELD], "1")
    measured = sorted((one for one in fielders if one.fielding), key=_games_afield, reverse=True)
    ranked = _surest_first(measured[: grades.FIELDERS], errors)
    decided = season.wins + season.losses
    ladder = grades.fielding_ratings(
        season.wins / decided if decided else 0.5, _fielding_average(season.league)
    )
    if len({errors[player] for player in ranked}) < 2:
        return ratings | {one.player.id: _by_position(one.player) for one in fielders}

    def rating(rank: int) -> str:
        return ladder[min(rank * len(ladder) // len(ranked), len(ladder) - 1)]

    for one in fielders:
        player = one.player.id
        if player in ranked:
            ratings[player] = rating(ranked.index(player))
        elif one.fielding:
            ratings[player] = min(rating(sum(errors[other] <= errors[player] for other in ranked)), "2")
        else:
            ratings[player] = "1"
    return ratings


def _fielding_average(league: League) -> float:
    clean = sum(line.putouts + line.assists for line in league.fielding)
    errors = talent.league_errors(league)
    return clean / (clean + errors) if clean and errors else grades.TYPICAL_FIELDING


def _games_afield(record: Record) -> int:
    return sum(line.games for line in record.fielding)


def _surest_first(records: Sequence[Record], errors: Mapping[str, float]) -> list[str]:
    return sorted((record.player.id for record in records), key=errors.__getitem__)


def _errors(record: Record, league: League) -> float:
    """His rate of errors at his main position, as a multiple of the league's there."""
    glove = talent.glove(record, league, record.fielding[0].position) if record.fielding else None
    return glove.errors if glove else 1.0


def _by_position(player: Player) -> str:
    """With nothing to rank them by, a team has an average defence."""
    return "3" if player.positions and player.positions[0] in BUSY_POSITIONS else "2"


MAKER = RosterCards()
