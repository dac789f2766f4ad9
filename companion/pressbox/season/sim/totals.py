"""A replay's totals and rates, and the real rates to set beside them."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from pressbox.output.reports import columns
from pressbox.season.figures import REAL_BATTING, Counts, fractions, real_counts, total
from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.stats import Batting, TeamSeason
from pressbox_rules.baseball.teams import Side

TURNS_AT_BAT = ("AB", "BB", "HBP", "SH", "SF")  # real statistics leave out interference, so these do too
Rates = dict[str, float | None]


class TeamGame(NamedTuple):
    """One team's counts in one game, by heading."""

    name: str
    record: dict[str, int]
    batters: list[tuple[str, dict[str, int]]]  # each with his id
    pitchers: list[tuple[str, dict[str, int]]]


def team_games(names: tuple[str, str], box: BoxScore) -> list[TeamGame]:
    both = []
    for side, name, team in zip(Side, names, box.teams, strict=True):
        runs, against = team.runs, box.teams[side.other].runs
        record = {"G": 1, "W": int(runs > against), "L": int(runs < against), "RS": runs, "RA": against}
        record.update(E=team.errors, pitchers=len(team.pitching))
        batters = [(line.player.id, columns.counts(line, columns.BATTING)) for line in team.batting]
        pitchers = [(line.player.id, columns.counts(line, columns.PITCHING)) for line in team.pitching]
        both.append(TeamGame(name, record, batters, pitchers))
    return both


class Totals:
    """Counts by heading: for each team by the name that the caller gives it, and then by a player's id."""

    def __init__(self) -> None:
        self.teams: dict[str, Counter[str]] = defaultdict(Counter)
        self.batters: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self.pitchers: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)

    def add(self, names: tuple[str, str], box: BoxScore) -> None:
        self.count(team_games(names, box))

    def count(self, teams: Iterable[TeamGame]) -> None:
        for team in teams:
            self.teams[team.name].update(team.record)
            for batter, counts in team.batters:
                self.batters[team.name, batter].update(counts)
            for pitcher, counts in team.pitchers:
                self.pitchers[team.name, pitcher].update(counts)

    def batting(self) -> Batting:
        """Everyone's batting as one line, like a real league's."""
        sums = sum(self.batters.values(), Counter[str]())
        return Batting(**{REAL_BATTING[key]: sums[key] for key in columns.BATTING if key != "PA"})

    def rates(self) -> Rates:
        sums = sum(self.teams.values(), Counter[str]())
        return _rates(list(self.batters.values()), sums["G"], sums["RS"], sums["E"], sums["pitchers"])


def real_rates(seasons: Iterable[TeamSeason]) -> Rates:
    seasons = list(seasons)
    records = [record for season in seasons for record in season.records]
    return _rates(
        [real_counts(record, "batting") for record in records],
        games=sum(season.games for season in seasons),
        runs=sum(record.batting.runs for record in records),
        errors=sum(line.errors for record in records for line in record.fielding),
        pitchers=sum(record.pitching.games for record in records if record.pitching),
    )


def rate(counts: Counts, heading: str) -> float:
    part, whole = fractions(counts)[heading]
    return part / max(whole, 1)


def _rates(batters: list[Counts], games: int, runs: int, errors: int, pitchers: int) -> Rates:
    everyone = {heading: sum(total(line, heading) for line in batters) for heading in columns.BATTING}
    games = max(games, 1)

    def per_hundred(heading: str) -> float | None:
        """Of the plate appearances for which the figure was kept, if there are any."""
        turns = sum(total(line, *TURNS_AT_BAT) for line in batters if line[heading] is not None)
        return 100 * everyone[heading] / turns if turns else None

    return {
        "Batting average": rate(everyone, "AVG"),
        "On-base average": rate(everyone, "OBP"),
        "Runs a game": runs / games,
        "Home runs %": per_hundred("HR"),
        "Walks %": per_hundred("BB"),
        "Strikeouts %": per_hundred("SO"),
        "Doubles %": per_hundred("2B"),
        "Triples %": per_hundred("3B"),
        "Intentional walks %": per_hundred("IBB"),
        "Sacrifices %": per_hundred("SH"),
        "Double plays %": per_hundred("GIDP"),
        "Steals a game": everyone["SB"] / games,
        "Errors a game": errors / games,
        "Pitchers a game": pitchers / games,
    }
