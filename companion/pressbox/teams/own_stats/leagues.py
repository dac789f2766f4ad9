"""The league that a statistics file is measured against."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from pressbox.teams.majors import library, totals
from pressbox.teams.majors.archive import Entry
from pressbox.teams.own_stats.cells import name_key
from pressbox.teams.own_stats.columns import BATTING, FIELDING, PITCHING
from pressbox.teams.own_stats.rosters import Roster
from pressbox_rules.baseball.stats import Batting, League, Pitching, Record
from pressbox_rules.baseball.teams import Player

OWN = "own"  # the id of a league made from the file itself
USUAL = (1998, "AL")  # a middling big league with every figure kept, for what a sheet leaves out
USUAL_TURNS = 200  # of that league's plate appearances are added to a sheet's, in case it has few
BUSIEST = 6  # players who are looked for in the bundled seasons

Clue = tuple[str, str, int, int]  # a kind of line, a surname and two figures: enough to know a season by


def major_league(year: int, league: str) -> League | None:
    entry = next((one for one in library.entries(year) if one.league == league), None)
    return library.stored(entry).league if entry else None


def usual_league() -> League:
    league = major_league(*USUAL)
    assert league
    return league


def _surname(record: Record) -> str:
    return name_key(record.player.surname.split()[-1])


def _clues(record: Record) -> set[Clue]:
    surname, line = _surname(record), record.pitching
    clues = {(BATTING, surname, record.batting.at_bats, record.batting.hits)}
    clues |= {(FIELDING, surname, one.games, one.errors) for one in record.fielding}
    return clues | {(PITCHING, surname, line.outs, line.hits)} if line else clues


def real_team(roster: Roster, year: int | None) -> Entry | None:
    """The bundled team whose figures these are, if there is one."""
    kind = next(kind for kind in (BATTING, PITCHING, FIELDING) if kind in roster.columns)
    first, second = {BATTING: ("AB", "H"), PITCHING: ("IP", "H"), FIELDING: ("G", "E")}[kind]
    lines = [(one.figures(kind), Player("?", one.name).surname) for one in roster.people]
    lines = sorted(lines, key=lambda line: -line[0].get(first, 0))[:BUSIEST]
    clues = {
        (kind, name_key(name), int(line.get(first, 0)), int(line.get(second, 0))) for line, name in lines
    }
    needed, archive = max(2, len(clues) // 2), library.bundled()
    fewest_names = needed + 1 if needed > 2 else needed  # in a year, for it to be worth searching
    years = [year] if year else archive.years_with([name for _, name in lines], fewest_names)
    wanted = {surname for _, surname, _, _ in clues}
    scores: Counter[Entry] = Counter()
    for entry in (entry for entry in archive.entries.values() if entry.year in years):
        records = archive.team(entry).records
        scores[entry] = sum(bool(clues & _clues(one)) for one in records if _surname(one) in wanted)
    return next((entry for entry, score in scores.most_common(1) if score >= needed), None)


def own_league(rosters: Sequence[Sequence[Record]], games: int) -> League:
    """The teams' batting together with their opponents', as their pitchers' figures show it.

    Against a big league, amateurs' hitting and pitching would both add runs, and twice too many would score.
    """
    usual, everyone = usual_league(), [record for roster in rosters for record in roster]
    prior = totals.scaled(usual.batting, USUAL_TURNS / usual.batting.plate_appearances)
    batted = totals.total([prior, *(one.batting for one in everyone)], Batting())
    pitched = totals.total([one.pitching for one in everyone if one.pitching], Pitching())
    lines = [batted, _opponents(pitched, batted)] if pitched.outs else [batted]
    batting = totals.total(lines, Batting())
    if batting.strikeouts is None:
        outs, usual_outs = batting.at_bats - batting.hits, usual.batting.at_bats - usual.batting.hits
        batting = replace(batting, strikeouts=outs * (usual.batting.strikeouts or 0) // usual_outs)
    outs = batting.plate_appearances - batting.hits - batting.walks - batting.hit_by_pitch
    # As large as a real league, so that rounding loses nothing.
    batting = totals.scaled(batting, usual.pitching.outs / max(outs, 1))
    pitching = replace(
        usual.pitching,
        batters=batting.plate_appearances,
        hits=batting.hits,
        home_runs=batting.home_runs,
        walks=batting.walks,
        strikeouts=batting.strikeouts or 0,
        runs=batting.runs,
        earned_runs=round(batting.runs * (pitched.earned_runs + 9) / (pitched.runs + 10)),
        hit_batters=batting.hit_by_pitch,
        intentional_walks=batting.intentional_walks,
    )
    as_dh = sum(one.games_as_dh for one in everyone)
    pitchers_bat = any(one.pitching and one.batting.at_bats for one in everyone)
    dh = 2 * as_dh > games or not pitchers_bat
    return replace(usual, id=OWN, batting=batting, pitching=pitching, designated_hitter=dh)


def _opponents(pitched: Pitching, like: Batting) -> Batting:
    """What pitchers' figures do not tell of the batters they faced is taken to be as in `like`."""
    line = totals.scaled(like, pitched.batters / like.plate_appearances)
    hit_batters = line.hit_by_pitch if pitched.hit_batters is None else pitched.hit_batters
    others = pitched.walks + hit_batters + line.sacrifices + (line.sacrifice_flies or 0)
    in_the_park = (pitched.hits - pitched.home_runs) / max(like.hits - like.home_runs, 1)
    return replace(
        line,
        at_bats=max(pitched.batters - others, pitched.hits + pitched.strikeouts),
        runs=pitched.runs,
        hits=pitched.hits,
        doubles=int(like.doubles * in_the_park),
        triples=int(like.triples * in_the_park),
        home_runs=pitched.home_runs,
        walks=pitched.walks,
        hit_by_pitch=hit_batters,
        strikeouts=pitched.strikeouts,
    )
