"""Pages are made here, in parts. A browser only puts each part in the element that has its name."""

from collections.abc import Callable, Mapping

import jinja2

from pressbox.output.reports import columns, summary
from pressbox.play import field_places, matchup
from pressbox.play.team_colours import colour_code
from pressbox.web import limits
from pressbox.web.changes import bench_in_order, changes_for
from pressbox.web.drop_box import DropBox
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.teams import Side
from pressbox_rules.games import has_rules

Parts = Mapping[str, str]
# The parts that each kind of page has.
PARTS = {
    "watch": ("score", "news", "field", "matchup", "box", "plays"),
    "strip": ("strip",),
    "manager": ("score", "news", "ask", "field", "matchup", "team", "box", "plays"),
    "files": ("sent", "offered"),
}

templates = jinja2.Environment(
    loader=jinja2.ChoiceLoader([jinja2.PackageLoader(one) for one in (__package__, summary.__package__)]),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.globals.update(
    Side=Side,
    bench_in_order=bench_in_order,
    changes_for=changes_for,
    colour_code=colour_code,
    columns=columns,
    has_rules=has_rules,
    limits=limits,
    hands=matchup,
    narration=narration,
    places=field_places,
    summary=summary,
)


def load() -> None:
    """Compiles the parts ahead of the first play that needs them."""
    for name in ("game_parts", "manager_parts"):
        templates.get_template(f"{name}.html")


def macro(template: str, name: str) -> Callable[..., str]:
    made: Callable[..., str] = getattr(templates.get_template(f"{template}.html").module, name)
    return made


def whole_page(kind: str, base: str, parts: Parts) -> str:
    """`base` is the path of its link."""
    return templates.get_template(f"{kind}_page.html").render(kind=kind, base=base, parts=parts)


def file_parts(box: DropBox) -> Parts:
    return {name: str(macro("file_parts", name)(box)) for name in PARTS["files"]}


def no_game_parts(kind: str) -> Parts:
    return {name: str(macro("game_parts", "no_game")()) if name == "score" else "" for name in PARTS[kind]}
