"""Pressbox's own Statis-Pro cards, from a season's statistics."""

from collections.abc import Mapping

from pressbox_rules.baseball.stats import Pitching, Record, TeamSeason
from pressbox_rules.baseball.teams import Player, Position
from pressbox_rules.cardmaker import talent
from pressbox_rules.cardmaker.fitting import batters_calls, with_walks_given
from pressbox_rules.cardmaker.talent import Rates
from pressbox_rules.games.statis_pro.cardmaker import fitting, grades
from pressbox_rules.games.statis_pro.cardmaker.fitting import ALL, STRONG_SPLIT, WEAK_SPLIT, Fitter, Line
from pressbox_rules.games.statis_pro.computer import odds, tactics
from pressbox_rules.games.statis_pro.rules import cards
from pressbox_rules.games.statis_pro.rules.bunts import ANY_PITCHER
from pressbox_rules.games.statis_pro.rules.cards import BATTING, CLUTCH_BATTING, NO_SPLIT, PITCHING, Face
from pressbox_rules.games.statis_pro.rules.chart_forms import home_park
from pressbox_rules.games.statis_pro.rules.dice import NUMBERS, span
from pressbox_rules.table.cards import Card, Hand, Origin
from pressbox_rules.table.charts import Chart

# Against left-handers and right-handers. No splits were kept, so each side of the plate has the usual one.
SPLITS = {"L": (WEAK_SPLIT, STRONG_SPLIT), "R": (STRONG_SPLIT, NO_SPLIT)}
CONTACT_SPLITS = SPLITS | {"L": (NO_SPLIT, STRONG_SPLIT)}  # for one who hardly ever struck out
NO_SPLITS = (NO_SPLIT, NO_SPLIT)
POWER = 0.025  # home runs a plate appearance: fifteen in a season
INFIELD_HITS, INFIELD_HITS_ALLOWED = (
    {"A": 0.2, "B": 0.1},
    0.1,
)  # of a batter's singles by his OBR; a pitcher's
GOOD_BAT = 40  # plate appearances, from which a pitcher who hit like his league bats against the PB


def _in_ranges(face: Face, counts: dict[str, int]) -> dict[str, str]:
    """The cells of a face that has this many numbers for each result."""
    cells, used = {}, 0
    for key, result in face.range_keys.items():
        if count := counts.get(result):
            first, last = NUMBERS[used], NUMBERS[used + count - 1]
            cells[key] = f"{first}-{last}" if count > 1 else str(first)
            used += count
    return cells


def _fields(hit: str, count: int, pulls_to: str) -> dict[str, int]:
    """A third to each field, and what is over to the pull side first."""
    each, over = divmod(count, 3)
    favoured = ("987" if pulls_to == "9" else "789")[:over]
    return {hit + field: each + 1 if field in favoured else each for field in "789"}


def _singles(count: int, pulls_to: str, infield: float) -> dict[str, int]:
    beaten_out = round(count * infield)
    return {"1Bf": beaten_out} | _fields("1B", count - beaten_out, pulls_to)


def _finished(counts: dict[str, int], line: Line) -> dict[str, int]:
    """The singles and doubles in `counts`, with the rest of the line and the outs."""
    counts |= {"3B8": line.triples, "HR": line.home_runs, "Deep": line.deep}
    counts |= {"K": line.strikeouts, "W": line.walks, "HBP": line.hit_by_pitch}
    return counts | {"Out": ALL - sum(counts.values())}


def _batter(record: Record, fitter: Fitter, rates: Rates, obr: str) -> dict[str, str]:
    side = record.player.bats if record.player.bats in ("L", "R", "") else "S"
    splits = (SPLITS if fitter.has_strikeouts_to_spare(rates) else CONTACT_SPLITS).get(side, NO_SPLITS)
    clutch, pulls_to = fitting.clutch_batting(rates), "9" if side == "L" else "7"
    line = fitter.batter(record, rates, splits, clutch)
    counts = _singles(line.singles, pulls_to, INFIELD_HITS.get(obr, 0))
    return {
        **_in_ranges(BATTING, _finished(counts | _fields("2B", line.doubles, pulls_to), line)),
        **_in_ranges(CLUTCH_BATTING, clutch),
        cards.CHT.key: (side or "R") + ("P" if rates.home_run >= POWER else "N"),
        **dict(zip((cards.VS_LEFT.key, cards.VS_RIGHT.key), splits, strict=True)),
    }


def _pitcher_at_bat(record: Record, fitter: Fitter, rates: Rates) -> dict[str, str]:
    usual = talent.league_rates(fitter.league)
    faces = record.batting.plate_appearances >= GOOD_BAT and rates.on_base >= usual.on_base
    line = fitter.batter(record, rates, NO_SPLITS, {}) if faces else fitter.pitcher_at_bat(record, rates)
    return {
        **_in_ranges(BATTING, _finished({"1B": line.singles, "2B": line.doubles}, line)),
        cards.CHT.key: cards.PITCHER_AT_BAT,
        cards.SAC.key: ANY_PITCHER,
        cards.FACES_PB.key: "Yes" if faces else "No",
    }


def _pitcher(record: Record, fitter: Fitter) -> dict[str, str]:
    pb, line, oddities = fitter.pitcher(record)
    counts = (
        _singles(line.singles, "7" if record.player.throws == "L" else "9", INFIELD_HITS_ALLOWED) | oddities
    )
    return {
        **_in_ranges(PITCHING, _finished(counts, line)),
        cards.PB.key: pb,
        **grades.stamina(record.pitching or Pitching(), fitter.league),
    }


def _gone_at_home(season: TeamSeason, charts: Mapping[str, Chart]) -> float:
    """The share of Deep drives that are home runs in the team's own park."""
    gone = span(charts["deep"].cell("home run", home_park(season)["park"]).text)
    return sum(number in gone for number in NUMBERS) / ALL


class StatisProMaker:
    def cards(self, season: TeamSeason, charts: Mapping[str, Chart]) -> Hand:
        """Those who played most go first, so that the rest can make up for their rounding."""
        league = season.league
        fitter = Fitter(league, odds.park(charts), _gone_at_home(season, charts))
        usual = grades.usual_errors(league)
        cells: dict[str, dict[str, str]] = {record.player.id: {} for record in season.records}
        for record in sorted(season.records, key=lambda one: -one.batting.plate_appearances):
            rates = talent.batting_rates(record, league)
            running = grades.running(record, season, rates)
            pitcher = talent.only_pitched(record)
            bunt = tactics.sacrifice(charts, ANY_PITCHER if pitcher else running[cards.SAC.key])
            failures = bunt.fails / bunt.works if bunt.works else 0
            rates = fitter.swinging(rates, batters_calls(record.batting, league), failures)
            if pitcher:
                cells[record.player.id] |= running | _pitcher_at_bat(record, fitter, rates)
            else:
                cells[record.player.id] |= _batter(record, fitter, rates, running[cards.OBR.key]) | running
        for record in sorted(season.records, key=lambda one: -(one.pitching or Pitching()).batters):
            player = record.player
            listed = Position.PITCHER in player.positions or talent.is_down_to_start(record, season.team)
            pitches = listed or record.pitching is not None
            if pitches:
                cells[player.id] |= _pitcher(record, fitter)
            cells[player.id] |= grades.fielding(record, league, usual, pitches)
            cells[player.id][cards.THROWS.key] = "Left" if player.throws == "L" else "Right"
        return {player: Card(its, Origin.HOUSE) for player, its in cells.items()}

    def ratings(self, season: TeamSeason) -> dict[str, str]:
        return {}

    def on_base(
        self, batter: tuple[Player, Card], pitcher: tuple[Player, Card], charts: Mapping[str, Chart]
    ) -> float:
        return with_walks_given(odds.on_base(batter, pitcher, charts), batter[0])


MAKER = StatisProMaker()
