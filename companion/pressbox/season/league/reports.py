"""A league's report: one HTML page with no scripts, or a CSV file for each table."""

from collections.abc import Sequence
from pathlib import Path

from pressbox.errors import PressboxError
from pressbox.files.atomic import name_part, save_new, writing_to
from pressbox.output.reports.tables import csv_file
from pressbox.season.league import carry_over, players, tables
from pressbox.season.league.league import League
from pressbox.season.league.tables import Listing, Row

FORMATS = ("html", "csv")
LEADERS = 10
PARTS = ("batting", "pitching", "fielding")


def write_report(league: League, format: str, folder: Path) -> list[Path]:
    """No file is ever replaced. The league must have caught up."""
    if format not in FORMATS:
        raise PressboxError(f"{format!r} is not a format. Use {' or '.join(FORMATS)}.")
    contents = (
        {".html": _web_page(league).encode(errors="replace")} if format == "html" else _csv_files(league)
    )
    with writing_to(folder):
        return save_new(folder, name_part(league.name) or "league", contents)


def news_table(league: League, games: int = -1) -> Listing:
    rows: list[Row] = [
        {"Game": number, "Team": league.short(team), "News": line}
        for number, team, line in carry_over.news(league, games)
    ]
    return Listing("News", ("Game", "Team", "News"), rows, 3)


def _stages(league: League) -> dict[str, players.Leaders]:
    stages = {"season": players.Leaders(league), "playoffs": players.Leaders(league, postseason=True)}
    return {name: stage for name, stage in stages.items() if stage.players or name == "season"}


def _team_tables(its: Sequence[players.Season]) -> list[Listing]:
    totals = [players.totals_table(its, part) for part in PARTS]
    return totals + [players.splits_table(its, part) for part in PARTS[:2]]


def _web_page(league: League) -> str:
    import jinja2  # slow to load

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("pressbox.output.reports"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    stages = _stages(league)
    return environment.get_template("league.html").render(
        name=league.name,
        game=league.ruleset.name,
        headline=tables.headline(league),
        doubts=league.doubts(),
        standings=tables.standings(league),
        playoffs=tables.playoffs(league),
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
        lists=[news_table(league), tables.schedule(league, league.rows.matches())],
        no_real_splits=players.NO_REAL_SPLITS,
    )


def _csv_files(league: League) -> dict[str, bytes]:
    who = ("Stage", "Team", "id", "Player")
    sheets: dict[str, tuple[Sequence[str], list[Row]]] = {}
    for part in PARTS:
        shown = [*players.SHOWN[part], *["outs"] * (part == "pitching")]
        sheets[part] = (*who, *shown, *(f"real {heading}" for heading in shown)), []
    sheets["splits"] = (*who, "As", "Against", *players.SPLITS), []
    sheets["leaders"] = ("Stage", "Category", "Rank", "Player", "Team", "Figure", "Real"), []
    for name, stage in _stages(league).items():
        for one in stage.players:
            row: Row = dict(
                zip(
                    who,
                    (name, league.plan.members[one.team].name, one.player.id, one.player.name),
                    strict=True,
                )
            )
            for part in filter(one.parts.__contains__, PARTS):
                real = {
                    f"real {heading}": figure for heading, figure in (one.real_figures(part) or {}).items()
                }
                sheets[part][1].append({**row, **one.figures(part), **real})
                for hand, figures in one.splits(part) if part != "fielding" and one.has(part) else ():
                    sheets["splits"][1].append({**row, "As": part, "Against": hand, **figures})
        for category in players.CATEGORIES:
            sheets["leaders"][1].extend(
                {
                    "Stage": name,
                    "Category": category.name,
                    "Rank": rank,
                    "Figure": line[category.heading],
                    **line,
                }
                for rank, line in enumerate(stage.table(category, LEADERS).rows, 1)
            )
    groups = tables.standings(league)
    members = league.plan.members
    standings: list[Row] = [
        {"League": members[int(row["team"])].group, **row} for table in groups for row in table.rows
    ]
    sheets = {"standings": (("League", *groups[0].headings), standings), **sheets}
    for table in (
        tables.schedule(league, league.rows.matches()),
        tables.playoffs(league),
        news_table(league),
    ):
        if table.rows:
            sheets[table.title.lower()] = table.headings, list(table.rows)
    return {
        f"-{name}.csv": csv_file(
            headings, [{key: _cell(row.get(key, "")) for key in headings} for row in rows]
        )
        for name, (headings, rows) in sheets.items()
    }


def _cell(value: str | int) -> str | int | float:
    """A figure that was not kept is an empty cell, and one below nought is a number, not a formula."""
    if isinstance(value, str) and value[:1] == "-" and value[1:].replace(".", "", 1).isdecimal():
        return float(value)
    return "" if value == tables.NOT_KEPT else value
