"""A league's report: one HTML page with no scripts, or a CSV file for each table."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox.output.reports.data_files import csv_file
from pressbox.retrosheet import CREDIT
from pressbox.season.figures import NOT_KEPT, Row
from pressbox.season.league import carry_over, listings, players
from pressbox.season.league.league import League
from pressbox.season.league.listings import Listing
from pressbox.season.league.players import PARTS, SPLIT_PARTS

FORMATS = ("html", "csv")
LEADERS = 10
WHO = ("Stage", "Team", "id", "Player")  # the first columns of a player's row in a CSV file


def write_report(league: League, format: str, folder: Path) -> list[Path]:
    """No file is ever replaced. For the news to be whole, a Carrier must have caught up."""
    if format not in FORMATS:
        raise PressboxError(f"{format!r} is not a format. Use {' or '.join(FORMATS)}.")
    if format == "html":
        contents = {".html": _web_page(league).encode(errors="replace")}
    else:
        contents = {f"-{listing.title.lower()}.csv": _csv_file(listing) for listing in _csv_listings(league)}
    with writing_to(folder):
        return save_new(folder, name_part(league.name) or "league", contents)


def news_table(league: League, games: int = -1) -> Listing:
    rows: list[Row] = [
        {"Game": number, "Team": league.short(team), "News": line}
        for number, team, line in carry_over.news(league, games)
    ]
    return Listing("News", ("Game", "Team", "News"), rows, words=3)


def _stages(league: League) -> dict[str, players.Leaders]:
    stages = {"season": players.Leaders(league), "playoffs": players.Leaders(league, postseason=True)}
    return {name: stage for name, stage in stages.items() if stage.players or name == "season"}


def _team_tables(its: Sequence[players.Season]) -> list[Listing]:
    totals = [players.totals_table(its, part) for part in PARTS]
    return totals + [players.splits_table(its, part) for part in SPLIT_PARTS]


def _web_page(league: League) -> str:
    from pressbox.output.reports.web_page import template  # Jinja2 is slow to load

    stages = _stages(league)
    return template("league.html").render(
        name=league.name,
        game=league.game_name,
        headline=listings.headline(league),
        doubts=league.doubts(),
        standings=listings.standings(league),
        playoffs=listings.playoffs(league),
        leaders={
            name: [stage.table(category, LEADERS) for category in players.CATEGORIES]
            for name, stage in stages.items()
        },
        teams=[
            (f"{member.name}, playoffs" if name == "playoffs" else member.name, _team_tables(its))
            for name, stage in stages.items()
            for team, member in enumerate(league.plan.members)
            if (its := [one for one in stage.players if one.team == team])
        ],
        lists=[news_table(league), listings.schedule(league, league.rows.matches())],
        no_real_splits=players.NO_REAL_SPLITS,
        credit=CREDIT if league.plan.real_results else "",
    )


def _csv_listings(league: League) -> Iterator[Listing]:
    members, stages, groups = league.plan.members, _stages(league), listings.standings(league)
    teams = [(members[int(row["team"])], row) for group in groups for row in group.rows]
    rows = [{"League": member.group, "Division": member.division, **row} for member, row in teams]
    divided = ["Division"] if any(member.division for member in members) else []
    yield Listing("Standings", ("League", *groups[0].headings, *divided), rows)

    everyone = [
        ({"Stage": name, "Team": members[one.team].name, "id": one.player.id, "Player": one.player.name}, one)
        for name, stage in stages.items()
        for one in stage.players
    ]
    for part in PARTS:
        shown = [*players.SHOWN[part], "outs"] if part == "pitching" else players.SHOWN[part]
        rows = [{**who, **_beside_real(one, part)} for who, one in everyone if part in one.parts]
        yield Listing(part, (*WHO, *shown, *(f"real {heading}" for heading in shown)), rows)
    rows = [
        {**who, "As": part, "Against": hand, **figures}
        for who, one in everyone
        for part in filter(one.has, SPLIT_PARTS)
        for hand, figures in one.splits(part)
    ]
    yield Listing("Splits", (*WHO, "As", "Against", *players.SPLITS), rows)
    rows = [
        {"Stage": name, "Category": category.name, "Rank": rank, "Figure": row[category.heading], **row}
        for name, stage in stages.items()
        for category in players.CATEGORIES
        for rank, row in enumerate(stage.table(category, LEADERS).rows, 1)
    ]
    yield Listing("Leaders", ("Stage", "Category", "Rank", "Player", "Team", "Figure", "Real"), rows)
    others = listings.schedule(league, league.rows.matches()), listings.playoffs(league), news_table(league)
    yield from (listing for listing in others if listing.rows)


def _beside_real(one: players.Season, part: str) -> Row:
    real = {f"real {heading}": figure for heading, figure in (one.real_figures(part) or {}).items()}
    return {**one.figures(part), **real}


def _csv_file(listing: Listing) -> bytes:
    rows = [{key: _cell(row.get(key, "")) for key in listing.headings} for row in listing.rows]
    return csv_file(listing.headings, rows)


def _cell(value: str | int) -> str | int | float:
    """A figure that was not kept is an empty cell, and one below nought is a number, not a formula."""
    if isinstance(value, str) and value[:1] == "-" and value[1:].replace(".", "", 1).isdecimal():
        return float(value)
    return "" if value == NOT_KEPT else value
