"""A replay's totals, beside the real ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from pressbox_rules.baseball.scoring import BoxScore
from pressbox_rules.baseball.stats import Batting, TeamSeason
from pressbox_rules.baseball.teams import Side

Counts = Counter[str]
_BATTING = ("at_bats", "hits", "doubles", "triples", "home_runs", "walks", "hit_by_pitch", "strikeouts")


class Totals:
    """Keyed by whatever names the caller gives the two sides."""

    def __init__(self) -> None:
        self.teams: dict[str, Counts] = defaultdict(Counter)
        self._batters: dict[tuple[str, str], list[int]] = defaultdict(lambda: [0] * 13)
        self.pitchers: dict[tuple[str, str], Counts] = defaultdict(Counter)

    def add(self, names: tuple[str, str], box: BoxScore) -> None:
        for side, name, team in zip(Side, names, box.teams, strict=True):
            runs, against, record = team.runs, box.teams[side.other].runs, self.teams[name]
            record["wins" if runs > against else "losses" if runs < against else "ties"] += 1
            record["games"] += 1
            record["runs"] += runs
            record["against"] += against
            record["errors"] += team.errors
            for one in team.batting:
                if one.plays or one.stolen_bases:
                    sums = self._batters[name, one.player.id]
                    counts = (
                        *(one.at_bats, one.hits, one.doubles, one.triples, one.home_runs, one.walks),
                        *(one.hit_by_pitch, one.strikeouts, one.sacrifice_hits, one.sacrifice_flies),
                        *(one.stolen_bases, one.double_plays, one.intentional_walks),
                    )
                    sums[:] = map(int.__add__, sums, counts)
            for line in team.pitching:
                pitcher = self.pitchers[name, line.player.id]
                pitcher["outs"] += line.outs
                pitcher["earned_runs"] += line.earned_runs
                pitcher["strikeouts"] += line.strikeouts
                record["pitchers"] += 1

    def batting(self, team: str | None = None, player: str | None = None) -> Batting:
        """One player's, one team's or everyone's."""
        if team and player:
            lines = [self._batters[team, player]]
        else:
            lines = [sums for (its, _), sums in self._batters.items() if team in (None, its)]
        names = (*_BATTING, "sacrifices", "sacrifice_flies", "steals", "double_plays", "intentional_walks")
        return Batting(**dict(zip(names, map(sum, zip(*lines, strict=True)), strict=False)))

    def rates(self, team: str | None = None) -> dict[str, float | None]:
        sums = sum((counts for name, counts in self.teams.items() if team in (None, name)), Counter[str]())
        return _rates([self.batting(team)], sums["games"], sums["runs"], sums["errors"], sums["pitchers"])


def real_rates(seasons: Iterable[TeamSeason]) -> dict[str, float | None]:
    seasons = list(seasons)
    records = [record for season in seasons for record in season.records]
    return _rates(
        [record.batting for record in records],
        sum(season.games for season in seasons),
        sum(record.batting.runs for record in records),
        sum(line.errors for record in records for line in record.fielding),
        sum(record.pitching.games for record in records if record.pitching),
    )


def _rates(
    lines: list[Batting], games: int, runs: int, errors: int, pitchers: int
) -> dict[str, float | None]:
    """None where the figure was not kept."""

    def total(name: str) -> int:
        return sum(getattr(line, name) or 0 for line in lines)

    def per_hundred(name: str) -> float | None:
        kept = [line for line in lines if getattr(line, name) is not None]
        turns = sum(line.plate_appearances for line in kept)
        return 100 * total(name) / turns if turns else None

    everyone = Batting(**{name: total(name) for name in Batting.__struct_fields__})
    games = max(games, 1)
    return {
        "Batting average": everyone.average,
        "On-base average": everyone.on_base,
        "Runs a game": runs / games,
        "Home runs %": per_hundred("home_runs"),
        "Walks %": per_hundred("walks"),
        "Strikeouts %": per_hundred("strikeouts"),
        "Doubles %": per_hundred("doubles"),
        "Triples %": per_hundred("triples"),
        "Intentional walks %": per_hundred("intentional_walks"),
        "Sacrifices %": per_hundred("sacrifices"),
        "Double plays %": per_hundred("double_plays"),
        "Steals a game": everyone.steals / games,
        "Errors a game": errors / games,
        "Pitchers a game": pitchers / games,
    }
