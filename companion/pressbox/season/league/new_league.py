"""Starting a league, and finding, renaming and deleting one."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.game.session import GAME_LENGTHS
from pressbox.season import schedules
from pressbox.season.league.as_played import as_played
from pressbox.season.league.league import League
from pressbox.season.league.plan import DIVISIONS, Entrant, Form, Member, Others, Plan
from pressbox.storage import Store, compression
from pressbox.storage.leagues import LeagueRows, Match, list_leagues
from pressbox.teams import find, majors
from pressbox.teams.game_logs import RealSeason
from pressbox.teams.majors import MAJOR_LEAGUES
from pressbox_rules.baseball import lineups
from pressbox_rules.errors import RulesError
from pressbox_rules.games import find_ruleset
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import RULES_VERSION, Ruleset

LONGEST_NAME = 60
ROOM_FOR_A_NUMBER = 5  # at the end of a name that is taken
MOST_NAMES_LISTED = 8
MOST_TEAMS = 64
MOST_GAMES = 50_000
LONGEST_SERIES = 99
PLAYOFF_SIZES = (0, 2, 4, 8, 16)


def real_leagues(year: int) -> list[str]:
    """The leagues of that year, the AL and the NL first."""
    found = list(dict.fromkeys(entry.league for entry in majors.entries(year)))
    if not found:
        known = majors.years()
        raise PressboxError(f"There is no season {year}. Pressbox has {known[0]} to {known[-1]}.")
    return found


def season_entries(
    year: int, wanted: Collection[str] = (), log: RealSeason | None = None
) -> list[majors.Entry]:
    """Those leagues' teams, or else the AL's and the NL's. With a log, its teams, of any league."""
    known = real_leagues(year)
    usual = set(known) if log else set(MAJOR_LEAGUES) & set(known) or set(known)
    chosen = {name.upper() for name in wanted or usual}
    if unknown := chosen - {name.upper() for name in known}:
        raise PressboxError(f"{year} has no league {min(unknown)[:20]!r}. It has: {', '.join(known)}.")
    entries = [entry for entry in majors.entries(year) if entry.league.upper() in chosen]
    if log:
        logged = {team for game in log.schedule for team in log.team_ids(game)}
        entries = [entry for entry in entries if entry.id in logged]
    if not entries:
        raise PressboxError(f"The game log has no games of the {' or '.join(sorted(chosen))}.")
    return entries


def found(
    store: Store,
    name: str,
    plan: Plan,
    entered: Sequence[Club],
    games: int = 0,
    log: RealSeason | None = None,
) -> League:
    """`games` is for each pair in a round robin. In a season it is each team's, or 0 for the real number.

    With a `log` the season is as it was played.
    """
    ruleset = find_ruleset(plan.ruleset)
    plan = replace(plan, playoff_teams=2) if plan.form is Form.SERIES else plan
    if plan.dh is None and not log and ruleset.calls_for_dh(*(club.team for club in entered)):
        plan = replace(plan, dh=True)
    _check(plan, entered, games)
    if plan.others is Others.HISTORY and plan.rounds and not log:
        raise PressboxError(
            "With no game log the other teams' games have no results, so there are no playoffs."
        )
    ruleset.optional_rules(plan.rules)
    ruleset.park(plan.park)
    entrants = [_entrant(ruleset, club) for club in entered]
    members = _members(plan, entered)
    if log:
        plan, entrants, matches = as_played(plan, entrants, log)
    else:
        matches = _schedule(plan, entrants, members, games)
    counts = Counter(team for match in matches for team in match.teams)
    members = [replace(member, games=counts[team]) for team, member in enumerate(members)]
    with store.database.writing() as connection:
        kept = []
        for one, club in zip(entrants, entered, strict=True):
            quick_hand = ""
            printed = club.team.id.endswith(find.WITH_PRINTED)
            if printed and one.season and (made := ruleset.card_maker.cards(one.season, ruleset.charts)):
                quick_hand = compression.share(connection, made).digest
            hand = compression.share(connection, club.cards).digest
            kept.append(replace(one, hand=hand, quick_hand=quick_hand))
        plan = replace(plan, members=tuple(members), season_games=len(matches), rules_version=RULES_VERSION)
        rows = LeagueRows.create(store.database, _usable(store, name), plan, kept)
        rows.add(matches)
        league = League(store, rows.id)
        league.draw_playoffs()
    return league


def _check(plan: Plan, entered: Sequence[Club], games: int) -> None:
    teams = len(entered)
    if plan.form is Form.SERIES and teams != 2:
        raise PressboxError(f"A series is between 2 teams, not {teams}.")
    if not 2 <= teams <= MOST_TEAMS:
        raise PressboxError(f"A league has 2 to {MOST_TEAMS} teams, not {teams}.")
    for at, club in enumerate(entered):
        lineups.check(club.team)
        if club in entered[:at]:
            raise PressboxError(f"{club.team.name} is in the league twice.")
    if plan.innings not in GAME_LENGTHS:
        raise PressboxError(f"A game has 5, 7 or 9 innings, not {plan.innings}.")
    if plan.playoff_teams not in PLAYOFF_SIZES or plan.playoff_teams > teams:
        sizes = ", ".join(str(size) for size in PLAYOFF_SIZES if size <= teams)
        raise PressboxError(f"With {teams} teams, the playoffs can have {sizes}; not {plan.playoff_teams}.")
    if not (plan.best_of % 2 and 0 < plan.best_of <= LONGEST_SERIES):
        raise PressboxError(
            f"A series is the best of an odd number up to {LONGEST_SERIES}, not {plan.best_of}."
        )
    fewest = 1 if plan.form is Form.ROUND_ROBIN else 0
    if games < fewest:
        raise PressboxError(f"Teams must meet at least once, not {games} times.")
    each = games * (teams - 1) if plan.form is Form.ROUND_ROBIN else games
    if (total := each * teams // 2) > MOST_GAMES:
        raise PressboxError(f"That is {total:,} games. A league can have up to {MOST_GAMES:,}.")


def _entrant(ruleset: Ruleset, club: Club) -> Entrant:
    other = None
    with suppress(RulesError):  # nine men cannot have a designated hitter, so their pitcher always bats
        other = find.with_dh(club, not club.team.lineup.has_dh).team.lineup
    ratings, season = find.team_ratings(ruleset, club), find.season_of(club.team.id)
    return Entrant(club.team, "", other, club.named, ratings, season, park=ruleset.park(None, season))


def _members(plan: Plan, entered: Sequence[Club]) -> list[Member]:
    members = []
    for club, name in zip(entered, _told_apart([club.team.name for club in entered]), strict=True):
        member = Member(name, _short_name(club, name, entered))
        if plan.form is Form.SEASON and (entry := majors.find_entry(find.real_id(club.team.id) or "")):
            member = replace(member, group=entry.league, division=DIVISIONS.get(entry.division, ""))
        members.append(member)
    return members


def _schedule(plan: Plan, entrants: Sequence[Entrant], members: Sequence[Member], games: int) -> list[Match]:
    if plan.form is Form.SERIES:
        return []
    if plan.form is Form.ROUND_ROBIN:
        return schedules.numbered(schedules.round_robin(len(entrants), games))
    lengths = [games or (one.season.games if one.season else 0) for one in entrants]
    by_group = [
        {team: lengths[team] for team, member in enumerate(members) if member.group == group}
        for group in dict.fromkeys(member.group for member in members)
    ]
    days = schedules.season(by_group, {team: member.division for team, member in enumerate(members)})
    if plan.others is Others.HISTORY:
        days = ([pair for pair in day if plan.mine in pair] for day in days)
    return schedules.numbered(days)


def _told_apart(names: Sequence[str]) -> list[str]:
    return [
        f"{name} ({names[:at].count(name) + 1})" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    ]


def _short_name(club: Club, full: str, entered: Sequence[Club]) -> str:
    """Its nickname. If another team shares that, `1927 Yankees` where the year tells them apart."""
    alike = [one.team.id[:4] for one in entered if one.team.nickname == club.team.nickname]
    if len(alike) == 1:
        return club.team.nickname
    year = club.team.id[:4]
    return f"{year} {club.team.nickname}" if year.isdecimal() and alike.count(year) == 1 else full


def _usable(store: Store, name: str, its_own: int | None = None) -> str:
    name = " ".join(name.split())
    if not (0 < len(name) <= LONGEST_NAME and name.isprintable()):
        raise PressboxError(f"A league's name has 1 to {LONGEST_NAME} printable characters.")
    if any(one != its_own and its.casefold() == name.casefold() for one, its in list_leagues(store.database)):
        raise PressboxError(f"There is already a league called {name!r}.")
    return name


def free_name(store: Store, wanted: str) -> str:
    taken = {name.casefold() for _, name in list_leagues(store.database)}
    names = (
        f"{wanted[: LONGEST_NAME - ROOM_FOR_A_NUMBER]} {n}" if n > 1 else wanted[:LONGEST_NAME]
        for n in itertools.count(1)
    )
    return next(name for name in names if " ".join(name.split()).casefold() not in taken)


def find_league(store: Store, name: str, deleted: bool = False) -> int:
    known = list_leagues(store.database, deleted)
    for league, its in known:
        if its.casefold() == " ".join(name.split()).casefold():
            return league
    hint = (
        f"There is: {', '.join(its for _, its in known[:MOST_NAMES_LISTED])}." if known else "There are none."
    )
    raise PressboxError(f"There is no {'deleted ' if deleted else ''}league {name[:LONGEST_NAME]!r}. {hint}")


def rename(store: Store, league: int, name: str) -> None:
    with store.database.writing():
        LeagueRows(store.database, league).label(_usable(store, name, league))


def delete(store: Store, league: int) -> None:
    """It is only hidden. Games played with dice stay in Past games."""
    rows = LeagueRows(store.database, league)
    rows.label(rows.name, deleted=True)


def bring_back(store: Store, league: int) -> str:
    """Gives its name, which is numbered if another league has taken it."""
    rows = LeagueRows(store.database, league)
    with store.database.writing():
        rows.label(free_name(store, rows.name))
    return rows.name
