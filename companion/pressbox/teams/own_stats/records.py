"""A roster's figures as records. A column that a sheet lacks is given a league's rate, or left unknown."""

import re
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from pressbox.teams.majors import totals
from pressbox.teams.majors.lahman import FULL_TIME_TURNS
from pressbox.teams.own_stats.columns import BATTING, FIELDING, PITCHING
from pressbox.teams.own_stats.rosters import Person, Roster
from pressbox_rules.baseball.stats import Batting, Fielding, League, Pitching, Record
from pressbox_rules.baseball.teams import FIELD, Player, Position

P, DH = Position.PITCHER, Position.DESIGNATED_HITTER
REGULAR = 0.35  # of the busiest batter's at-bats: a pitcher with that many plays somewhere else too
# For estimating the figures that a sheet lacks.
EARNED_SHARE, RUNS_PER_EARNED = 0.9, 1.1
HITS_FOLLOW_RUNS = 0.4  # how much of a pitcher's hits goes with his earned runs rather than his innings
# The outs in a game for any pitcher, a reliever, a starter and a fielder.
OUTS_IN_AN_APPEARANCE, RELIEF_OUTS, START_OUTS, FIELDERS_OUTS = 12, 5, 13, 24


class _Figures:
    """Gives a player's figure, or `otherwise` if the sheet has no such column. A blank cell is a zero."""

    def __init__(self, figures: Mapping[str, float], columns: Collection[str]) -> None:
        self._figures, self._columns = figures, columns

    def kept(self, name: str) -> int | None:
        return round(self._figures.get(name, 0)) if name in self._columns or name in self._figures else None

    def __call__(self, name: str, otherwise: float = 0) -> int:
        figure = self.kept(name)
        return round(otherwise) if figure is None else figure


def _batting(get: _Figures, usual: Batting) -> Batting:
    at_bats, hits = get("AB"), get("H")
    spare = hits - get("1B") - get("2B") - get("3B") - get("HR")
    long_hits = []
    for name, share in (("2B", usual.doubles), ("3B", usual.triples), ("HR", usual.home_runs)):
        long_hits.append(get(name, min(max(spare, 0), hits * share / max(usual.hits, 1))))
        spare -= long_hits[-1] - get(name)
    walks = get("BB", at_bats * usual.walks / max(usual.at_bats, 1))
    doubles, triples, home_runs = long_hits
    return Batting(
        games=get("G") or max(round((at_bats + walks) / FULL_TIME_TURNS), min(at_bats, 1)),
        at_bats=at_bats,
        runs=get("R", hits / 2),
        hits=hits,
        doubles=doubles,
        triples=triples,
        home_runs=home_runs,
        walks=walks,
        hit_by_pitch=get("HBP"),
        sacrifices=get("SH"),
        steals=get("SB"),
        strikeouts=get.kept("SO"),
        runs_batted_in=get.kept("RBI"),
        caught_stealing=get.kept("CS"),
        intentional_walks=get.kept("IBB"),
        sacrifice_flies=get.kept("SF"),
        double_plays=get.kept("GDP"),
    )


def _pitching(get: _Figures, usual: Pitching) -> Pitching:
    outs = get("IP")
    like = totals.over_outs(usual, outs)
    earned = get("ER", get("R", like.runs) * EARNED_SHARE)
    games = max(1, get("G") or round(outs / OUTS_IN_AN_APPEARANCE), get("GS"))
    leakiness = 1 - HITS_FOLLOW_RUNS + HITS_FOLLOW_RUNS * earned / max(like.earned_runs, 1)
    hits = get("H", max(get("HR"), like.hits * leakiness))
    line = Pitching(
        games=games,
        starts=get("GS", games * min(1, max(0, (outs / games - RELIEF_OUTS) / (START_OUTS - RELIEF_OUTS)))),
        outs=outs,
        batters=get("BF"),
        hits=hits,
        home_runs=get("HR", hits * usual.home_runs / max(usual.hits, 1)),
        walks=get("BB", like.walks),
        strikeouts=get("SO", like.strikeouts),
        runs=max(earned, get("R", earned * RUNS_PER_EARNED)),
        earned_runs=earned,
        wins=get("W"),
        losses=get("L"),
        saves=get("SV"),
        complete_games=get("CG"),
        shutouts=get("SHO"),
        hit_batters=get.kept("HBP"),
        intentional_walks=get.kept("IBB"),
        wild_pitches=get.kept("WP"),
        balks=get.kept("BK"),
    )
    fewest = line.hits + line.walks + line.strikeouts + (line.hit_batters or 0)
    if not line.batters or line.batters < fewest:
        line = replace(line, batters=max(fewest, totals.estimated_batters(line)))
    return line


def _fielding(
    shares: Mapping[Position, float], games: int, figures: Mapping[str, float], league: League
) -> list[Fielding]:
    """His own chances where they are all from one position. Otherwise the league's, with his errors."""
    lines = []
    for place, share in shares.items():
        if place is DH:
            continue
        outs = round(figures.get("INN", FIELDERS_OUTS * games) * share)
        line = totals.over_outs(league.fielding[place - 1], outs)
        line = replace(line, games=max(1, round(games * share)), outs=outs)
        if "E" in figures:
            line = replace(line, errors=round(figures["E"] * share))
        if len(shares) == 1 and "PO" in figures:
            line = replace(line, putouts=int(figures["PO"]), assists=int(figures.get("A", 0)))
            line = replace(line, double_plays=int(figures.get("DP", line.double_plays)))
        if place is Position.CATCHER:
            behind = {"passed_balls": "PB", "steals_allowed": "SB", "caught_stealing": "CS"}
            line = replace(line, **{k: int(figures[n]) if n in figures else None for k, n in behind.items()})
        lines.append(line)
    return lines


def _record(key: str, person: Person, roster: Roster, league: League) -> Record:
    at_bat, on_mound = person.figures(BATTING), person.figures(PITCHING)
    batting = _batting(_Figures(at_bat, roster.columns.get(BATTING, ())), league.batting)
    pitching = None
    if on_mound:
        pitching = _pitching(_Figures(on_mound, roster.columns[PITCHING]), league.pitching)
    stated = (row.places for row in person.rows if row.kind == BATTING)
    shares = next(filter(None, stated), {})
    fielding: dict[Position, Fielding] = {}
    rows = [row for row in person.rows if row.kind == FIELDING]
    for row in sorted(rows, key=lambda row: len(row.places) != 1):  # LF's own row before an OF total
        places = row.places or ({Position.CATCHER: 1} if row.figures.get("PB") else shares)
        if not fielding.keys() & places.keys():
            games = int(row.figures.get("G", batting.games))
            fielding |= {line.position: line for line in _fielding(places, games, row.figures, league)}
    if not fielding:
        with_glove = {name: figure for name, figure in at_bat.items() if name in ("PO", "A", "E")}
        fielding = {line.position: line for line in _fielding(shares, batting.games, with_glove, league)}
    if pitching is None and fielding and totals.by_games(fielding.values())[0].position is P:
        pitching = Pitching(games=fielding[P].games)  # a pitcher of whom nothing is known
    if pitching:
        (average,) = _fielding({P: 1}, pitching.games, {"INN": pitching.outs}, league)
        fielding[P] = replace(fielding.get(P, average), games=pitching.games, outs=pitching.outs)
    else:
        fielding.pop(P, None)
    batting = replace(batting, games=max(batting.games, pitching.games if pitching else 0))
    player = Player(key, person.name, bats=person.bats, throws=person.throws)
    as_dh = round(batting.games * shares.get(DH, 0))
    return Record(player, batting, pitching, totals.by_games(fielding.values()), as_dh)


def records_of(roster: Roster, league: League) -> list[Record]:
    records: dict[str, Record] = {}
    for person in roster.people:
        key = re.sub(r"\W+", "-", person.name.casefold()).strip("-") or "player"
        while key in records:
            key += "-2"
        records[key] = _record(key, person, roster, league)
    return _placed(list(records.values()), league)


def _placed(records: list[Record], league: League) -> list[Record]:
    """Batters whose positions the sheet does not give take the emptiest ones, as average fielders."""
    busiest = max(one.batting.at_bats for one in records)
    games = dict.fromkeys(FIELD[1:], 0)
    for line in (line for one in records for line in one.fielding if line.position is not P):
        games[line.position] += line.games
    for index, record in sorted(enumerate(records), key=lambda pair: -pair[1].batting.at_bats):
        has_place = record.games_as_dh or any(line.position is not P for line in record.fielding)
        if not has_place and record.batting.at_bats > (REGULAR * busiest if record.pitching else 0):
            place, played = min(games, key=games.__getitem__), max(1, round(record.batting.at_bats / 3))
            games[place] += played
            lines = (*record.fielding, *_fielding({place: 1}, played, {}, league))
            records[index] = replace(record, fielding=totals.by_games(lines))
    return records
