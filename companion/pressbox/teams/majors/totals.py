"""Adding lines of statistics up, and scaling them, where a figure that was not kept is None."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import asdict, astuple, fields, replace

from pressbox_rules.baseball.stats import Batting, Fielding, League, Pitching, Record
from pressbox_rules.baseball.teams import FIELD
from pressbox_rules.season import depth_chart

Stats = TypeVar("Stats", Batting, Pitching, Fielding)
Defence = TypeVar("Defence", Pitching, Fielding)
MOSTLY = 0.8  # a figure was kept if it is known for this share of the playing time
SELDOM = {"balks", "passed_balls"}  # so rare that a whole league may truly have none


def _weight(line: Stats, figure: str) -> int:
    """How much of a total this line should account for."""
    if not isinstance(line, Batting):
        return line.outs
    return line.steals if figure == "caught_stealing" else line.plate_appearances


def total(lines: Sequence[Stats], blank: Stats) -> Stats:
    """A figure that a few lack is scaled up to cover them, and one that many lack is None."""
    sums: dict[str, int | None] = {}
    for name, column in zip(blank.__struct_fields__, zip(*map(astuple, lines), strict=True), strict=False):
        if name == "position":
            continue
        if None not in column:
            sums[name] = sum(column)
            continue
        weights = [_weight(line, name) + 0.01 for line in lines]
        known = sum(w for w, value in zip(weights, column, strict=True) if value is not None) / sum(weights)
        sums[name] = round(sum(filter(None, column)) / known) if known >= MOSTLY else None
    return replace(blank, **sums)


def scaled(line: Stats, factor: float) -> Stats:
    figures = asdict(line).items()
    return replace(line, **{name: round(n * factor) for name, n in figures if n and name != "position"})


def over_outs(line: Defence, outs: int) -> Defence:
    """The figures that this line's rates would give in that many outs."""
    return scaled(line, outs / max(line.outs, 1))


def league_totals(year: int, league_id: str, team_games: int, records: Sequence[Record]) -> League:
    fielding = [line for record in records for line in record.fielding]
    return League(
        year,
        league_id,
        team_games,
        _kept(total([one.batting for one in records], Batting())),
        total([one.batting for one in records if depth_chart.is_pitcher(one)], Batting()),
        _kept(total([one.pitching for one in records if one.pitching], Pitching())),
        tuple(_kept(total([one for one in fielding if one.position is at], Fielding(at))) for at in FIELD),
        designated_hitter=2 * sum(one.games_as_dh for one in records) > team_games,
    )


def _kept(line: Stats) -> Stats:
    """If a whole league has none of an optional figure, it did not count it, so that becomes None."""
    names = [field.name for field in fields(line) if field.default is None]
    return replace(line, **{name: None for name in names if name not in SELDOM and not getattr(line, name)})


def without_unkept(line: Stats, whole: Stats) -> Stats:
    """Where a league did not keep a figure, the odd zero or scrap of it is not to be trusted."""
    return replace(line, **{name: None for name, figure in asdict(whole).items() if figure is None})


def by_games(lines: Iterable[Fielding]) -> tuple[Fielding, ...]:
    return tuple(sorted(lines, key=lambda line: (-line.games, -line.outs, line.position)))


def estimated_batters(line: Pitching, per_out: float = 0.97) -> int:
    """Those who reached, and about one for each out: errors add some, and outs on the bases save some."""
    return round(per_out * line.outs) + line.hits + line.walks + (line.hit_batters or 0)
