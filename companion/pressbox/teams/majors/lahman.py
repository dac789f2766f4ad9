"""From the tables of SABR's Lahman database to team-seasons. The bundle and an import both come this way."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.retrosheet.ids import PLAYER_ID, TEAM_CODE
from pressbox.teams.majors import totals
from pressbox.teams.majors.archive import Entry, Stored
from pressbox.teams.majors.names import clean_name, nickname
from pressbox_rules.baseball.stats import Batting, Fielding, League, Pitching, Record
from pressbox_rules.baseball.teams import FIELD, OUTFIELD, Player, Position
from pressbox_rules.formats.rosters import MOST_PLAYERS

RowsOf = Callable[[str], Iterable[Sequence[str]]]  # a table's rows by its name, with the headings first
Figures = list[int | None]

FIRST_YEAR = 1901
LARGEST_FIGURE = 20_000
LONGEST_ID = 20
BLANKS = ("", "NA", "NULL")
OUTS_IN_A_GAME = 27
FULL_TIME_TURNS = 3.8  # plate appearances a game, for one who plays every inning
LEAST_OF_A_GAME = 0.25  # the share of each game that a substitute is taken to have played
PINCH_HITTERS_TURNS, DH_TURNS = 1.5, 4  # plate appearances a game
FEWEST_PER_OUT, MOST_PER_OUT = 0.93, 1.05  # batters retired for each out that the pitchers are credited with
LEAGUE_LEEWAY, PITCHER_LEEWAY, SPARE_BATTERS = 0.006, 0.1, 4  # how far batters faced may be from the estimate
# The columns that are read. Those after the bar may be blank or missing.
TEAMS = "teamID lgID name yearID G W L | park divID teamIDretro"
PEOPLE = "playerID nameFirst nameLast | bats throws retroID"
# These are a player's figures, and the first three are in the order of the fields of their structs.
FIGURES = {
    "Batting": "G AB R H 2B 3B HR BB HBP SH SB | SO RBI CS IBB SF GIDP",
    "Pitching": "G GS IPouts BFP H HR BB SO R ER W L SV CG SHO | HBP IBB WP BK",
    "Fielding": "G InnOuts PO A E DP | PB SB CS",
    "Appearances": "G_all G_lf G_cf G_rf | G_dh GS",
}
TABLES = ("Teams", "People", *FIGURES)
PLACES = {position.short: position for position in FIELD}


@dataclass
class _Team:
    entry: Entry
    park: str
    lines: dict[str, dict[str, Figures]]  # by player, and then by table or by position
    stints: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))  # by player


def read_teams(tables: RowsOf, wanted: Callable[[Entry], bool]) -> list[Stored]:
    """A league is totalled from all its teams, whether or not they are `wanted`."""
    teams = dict(_teams(tables))
    leagues = {(team.entry.year, team.entry.league) for team in teams.values() if wanted(team.entry)}
    teams = {key: team for key, team in teams.items() if (team.entry.year, team.entry.league) in leagues}
    for table in FIGURES:
        _gather(tables, table, teams)
    people = dict(_people(tables, {player for team in teams.values() for player in team.lines}))
    _keep_only_moves(list(teams.values()))
    members = defaultdict(list)
    for team in teams.values():
        if len(team.lines) > MOST_PLAYERS:
            raise PressboxError(f"{team.entry.name} has more than the limit of {MOST_PLAYERS} players.")
        if team.lines:
            members[team.entry.year, team.entry.league].append(team)
    return [one for group in members.values() for one in _league(group, people) if wanted(one.entry)]


def _rows(tables: RowsOf, table: str, columns: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's number, and its cells under those headings."""
    rows = iter(tables(table))
    headings = [heading.strip().casefold().removeprefix("x") for heading in next(rows, ())]  # R writes X2B
    needed, _, optional = (part.split() for part in columns.partition("|"))
    if missing := [name for name in needed if name.casefold() not in headings]:
        raise PressboxError(f"{table}.csv has no column {', '.join(missing)}.")
    names = [name.casefold() for name in needed + optional]
    places = [headings.index(name) if name in headings else None for name in names]
    for number, row in enumerate(rows, 2):
        if len(row) == len(headings):
            yield number, ["" if place is None else row[place].strip() for place in places]
        elif any(row):
            raise PressboxError(
                f"{table}.csv, line {number}: {len(row)} cells under {len(headings)} headings."
            )


def _figures(cells: Sequence[str], table: str, line: int) -> Figures:
    figures: Figures = []
    for cell in cells:
        digits = cell.removesuffix(".0")
        if len(digits) < 6 and digits.isdecimal() and int(digits) <= LARGEST_FIGURE:
            figures.append(int(digits))
        elif cell in BLANKS:
            figures.append(None)
        else:
            raise PressboxError(f"{table}.csv, line {line}: {cell[:20]!r} is not a count.")
    return figures


def _teams(tables: RowsOf) -> Iterator[tuple[tuple[str, str], _Team]]:
    for line, (code, league, name, *cells, park, division, retro_id) in _rows(tables, "Teams", TEAMS):
        year, games, wins, losses = (figure or 0 for figure in _figures(cells, "Teams", line))
        if year < FIRST_YEAR:
            continue
        if not (code.isascii() and code.isalnum() and len(code) <= 8 and year < 3000):
            raise PressboxError(
                f"Teams.csv, line {line}: {code[:20]!r} in {year} is not a team's id and year."
            )
        club = clean_name(name) or code
        entry = Entry(
            f"{year}-{code.upper()}", year, clean_name(league)[:8], club, nickname(club), games, wins, losses
        )
        entry = replace(
            entry,
            division=clean_name(division)[:1].upper() if division not in BLANKS else "",
            retro_id=retro_id if retro_id != code and TEAM_CODE.fullmatch(retro_id) else "",
        )
        yield (cells[0], code), _Team(entry, clean_name(park), defaultdict(dict))


def _gather(tables: RowsOf, table: str, teams: dict[tuple[str, str], _Team]) -> None:
    """A player's spells with one team are added together."""
    keys = ["yearID", "teamID", "playerID", *(["POS"] if table == "Fielding" else [])]
    for line, cells in _rows(tables, table, f"{' '.join(keys)} {FIGURES[table]} stint"):
        (year, code, player, position), stint = cells[:4], cells.pop()
        if team := teams.get((year, code)):
            if not (player and len(player) <= LONGEST_ID and player.isprintable()):
                raise PressboxError(f"{table}.csv, line {line}: {player[:20]!r} is not a player's id.")
            lines, name = team.lines[player], position.upper() if table == "Fielding" else table
            figures = _figures(cells[len(keys) :], table, line)
            if name in lines:
                pairs = zip(lines[name], figures, strict=True)
                figures = [None if a is None and b is None else (a or 0) + (b or 0) for a, b in pairs]
            lines[name] = figures
            team.stints[player].update(filter(None, _figures([stint], table, line)))


def _keep_only_moves(teams: list[_Team]) -> None:
    """A man who stayed with one team all season needs no list of his spells."""
    moved = {(team.entry.year, one) for team in teams for one, his in team.stints.items() if his - {1}}
    for team in teams:
        team.stints = {one: his for one, his in team.stints.items() if (team.entry.year, one) in moved}


def _people(tables: RowsOf, wanted: set[str]) -> Iterator[tuple[str, Player]]:
    for _, (key, first, last, bats, throws, retro_id) in _rows(tables, "People", PEOPLE):
        if key in wanted:
            side = {"L": "L", "R": "R", "B": "S", "S": "S"}.get(bats.upper(), "")
            hand = throws.upper() if throws.upper() in ("L", "R") else ""
            player = Player(key, clean_name(f"{first} {last}") or key, "", side, hand)
            player = replace(player, retro_id=retro_id if PLAYER_ID.fullmatch(retro_id) else "")
            yield (
                key,
                player if player.surname == clean_name(last) else replace(player, short=clean_name(last)),
            )


def _known(figures: Figures, table: str) -> list[int]:
    """Blanks become zeros, except in the figures that a line may lack."""
    counted = len(FIGURES[table].partition("|")[0].split())
    return [figure or 0 for figure in figures[:counted]] + figures[counted:]  # type: ignore[operator]


def _record(player: Player, lines: dict[str, Figures]) -> Record:
    games, *outfield, as_dh, starts = lines.get("Appearances") or [0, 0, 0, 0, 0, None]
    batting = Batting(*_known(lines["Batting"], "Batting")) if "Batting" in lines else Batting()
    pitching = Pitching(*_known(lines["Pitching"], "Pitching")) if "Pitching" in lines else None
    fielding = {
        place: Fielding(place, *_known(lines[name], "Fielding"))
        for name, place in PLACES.items()
        if name in lines
    }
    if "OF" in lines and not fielding.keys() & set(OUTFIELD):
        whole = Fielding(Position.UNKNOWN, *_known(lines["OF"], "Fielding"))
        counts = [count or 0 for count in outfield] if any(outfield) else [math.ceil(whole.games / 3)] * 3
        for place, count in zip(OUTFIELD, counts, strict=True):
            if count:
                his_share = totals.scaled(whole, count / sum(counts))
                fielding[place] = replace(his_share, position=place, games=count)
    for place, line in fielding.items():
        if place is not Position.CATCHER:
            fielding[place] = replace(line, passed_balls=None, steals_allowed=None, caught_stealing=None)
    if pitching:
        line = fielding.get(Position.PITCHER, Fielding(Position.PITCHER))
        fielding[Position.PITCHER] = replace(line, games=pitching.games, outs=pitching.outs)
    never_fielded = "Appearances" not in lines and not fielding  # the 2025 table leaves such players out
    if never_fielded and batting.plate_appearances > PINCH_HITTERS_TURNS * batting.games:
        as_dh = min(batting.games, round(batting.plate_appearances / DH_TURNS))
    batting = replace(batting, games=max(batting.games, games or 0))
    return Record(player, batting, pitching, totals.by_games(fielding.values()), as_dh or 0, starts)


def _with_innings(records: list[Record], team_outs: int) -> list[Record]:
    """Where innings in the field were not kept, what is left of the team's are shared out by games."""

    def weight(record: Record, line: Fielding) -> float:
        turns = record.batting.plate_appearances / max(record.batting.games, 1)
        return line.games * min(1.0, max(LEAST_OF_A_GAME, turns / FULL_TIME_TURNS))

    def unknown(line: Fielding) -> bool:
        return line.position is not Position.PITCHER and line.outs < line.games

    left, weights = dict.fromkeys(FIELD, team_outs), dict.fromkeys(FIELD, 0.0)
    for record in records:
        for line in record.fielding:
            if unknown(line):
                weights[line.position] += weight(record, line)
            else:
                left[line.position] -= line.outs

    def estimated(record: Record, line: Fielding) -> Fielding:
        if not unknown(line):
            return line
        outs = left[line.position] * weight(record, line) / weights[line.position]
        fewest, most = max(line.putouts, line.games), OUTS_IN_A_GAME * line.games
        return replace(line, outs=round(min(most, max(outs, fewest))))

    return [replace(one, fielding=tuple(estimated(one, line) for line in one.fielding)) for one in records]


def _with_batters(rosters: list[list[Record]]) -> list[list[Record]]:
    """Batters faced may be blank, a false zero, or short for a whole league that left sacrifices out."""
    everyone = [record for roster in rosters for record in roster]
    batting = totals.total([one.batting for one in everyone], Batting())
    arms = [one.pitching for one in everyone if one.pitching]
    retired = batting.plate_appearances - batting.hits - batting.walks - batting.hit_by_pitch
    per_out = min(MOST_PER_OUT, max(FEWEST_PER_OUT, retired / max(sum(line.outs for line in arms), 1)))
    expected = sum(totals.estimated_batters(line, per_out) for line in arms if line.batters)
    sound = abs(sum(line.batters for line in arms) - expected) <= LEAGUE_LEEWAY * expected

    def mended(record: Record) -> Record:
        if (line := record.pitching) is None:
            return record
        estimate = totals.estimated_batters(line, per_out)
        near = abs(line.batters - estimate) <= PITCHER_LEEWAY * estimate + SPARE_BATTERS
        if sound and line.batters and near:
            return record
        return replace(record, pitching=replace(line, batters=estimate))

    return [[mended(record) for record in roster] for roster in rosters]


def _trusted(record: Record, league: League) -> Record:
    """Without the figures that his league did not keep."""
    return replace(
        record,
        batting=totals.without_unkept(record.batting, league.batting),
        pitching=record.pitching and totals.without_unkept(record.pitching, league.pitching),
        fielding=tuple(
            totals.without_unkept(one, league.fielding[one.position - 1]) for one in record.fielding
        ),
    )


def _league(teams: list[_Team], people: dict[str, Player]) -> Iterator[Stored]:
    rosters = []
    for team in teams:
        records = [_record(people.get(key, Player(key, key)), team.lines[key]) for key in sorted(team.lines)]
        records = [replace(one, stints=tuple(sorted(team.stints.get(one.player.id, ())))) for one in records]
        outs = sum(one.pitching.outs for one in records if one.pitching)
        rosters.append(_with_innings(records, outs or OUTS_IN_A_GAME * team.entry.games))
    rosters = _with_batters(rosters)
    first, games = teams[0].entry, sum(team.entry.games for team in teams)
    league = totals.league_totals(
        first.year, first.league, games, [one for roster in rosters for one in roster]
    )
    league = replace(league, pitchers_batting=totals.without_unkept(league.pitchers_batting, league.batting))
    for team, roster in zip(teams, rosters, strict=True):
        yield Stored(team.entry, league, team.park, tuple(_trusted(one, league) for one in roster))
