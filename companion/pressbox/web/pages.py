"""Pages are made here, in parts. A browser only puts each part in the element that has its name."""

from collections.abc import Callable, Mapping
from functools import cached_property
from itertools import groupby

import jinja2

from pressbox.output.reports import columns, summary
from pressbox.output.story import Story, story_of
from pressbox.play import field_places, matchup
from pressbox.play.commentary.telling import described
from pressbox.play.team_colours import colour_code
from pressbox.storage.game import Moment
from pressbox.web import limits
from pressbox.web.changes import bench_in_order, changes_for
from pressbox.web.drop_box import DropBox
from pressbox.web.snapshot import Snapshot
from pressbox_rules.baseball import narration
from pressbox_rules.baseball.facts import Fact
from pressbox_rules.baseball.scoring import BoxScore, box_score
from pressbox_rules.baseball.teams import Player, Position, Side
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Card

Parts = Mapping[str, str]
# The parts that each kind of page has.
PARTS = {
    "watch": ("score", "news", "field", "matchup", "box", "plays"),
    "strip": ("strip",),
    "manager": ("score", "news", "ask", "field", "matchup", "team", "box", "plays"),
    "files": ("sent", "offered"),
}
PRIVATE = ("ask", "team")
OF_FACTS = ("box", "plays")  # these need not be made again until there is a new fact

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


class GameParts:
    """Those of one snapshot. Each is made once, however many pages show it."""

    def __init__(self, snapshot: Snapshot, earlier: "GameParts | None" = None) -> None:
        self.snapshot, self.view, self.state = snapshot, snapshot.view, snapshot.view.state
        self._made: dict[tuple[str, Side | None], str] = {}
        if earlier and earlier.state is self.state:
            self._made = {key: html for key, html in earlier._made.items() if key[0] in OF_FACTS}

    def of(self, kind: str, side: Side | None) -> Parts:
        return {name: self._part(name, side if name in PRIVATE else None) for name in PARTS[kind]}

    def _part(self, name: str, side: Side | None) -> str:
        if (name, side) not in self._made:
            made = (
                macro("game_parts", name)(self) if side is None else macro("manager_parts", name)(self, side)
            )
            self._made[name, side] = str(made)
        return self._made[name, side]

    def card_sheet(self, viewer: Side, side: Side, player_id: str) -> str | None:
        """A manager may see his own cards, and that of the man whom he faces."""
        state = self.state
        player, facing = state.team(side).by_id.get(player_id), state.pitcher
        if side is state.batting:
            facing = state.batter
        if player is None or (side is not viewer and player is not facing):
            return None
        faces = self.snapshot.ruleset.card_faces(player, self._card(side, player))
        return str(macro("manager_parts", "card_sheet")(player, faces))

    def change_sheet(self, side: Side, name: str) -> str | None:
        change = changes_for(self.state, side).get(name)
        return str(macro("manager_parts", "change_sheet")(self, side, name, change)) if change else None

    def about(self, side: Side, player: Player, pitching: bool) -> str:
        """His hand, his real season and his ratings, in a line."""
        insight, card = self.snapshot.ruleset.insight, self._card(side, player)
        usual = next(iter(player.positions), Position.UNKNOWN)
        ratings = insight.pitcher(player, card) if pitching else insight.batter(player, card, usual)
        words = [
            matchup.THROWS.get(player.throws) if pitching else matchup.BATS.get(player.bats),
            matchup.season_words(self.state.team(side), player, pitching),
            *(f"{rating.heading} {rating.text}" for rating in ratings if rating.text),
        ]
        return " · ".join(filter(None, words))

    def _card(self, side: Side, player: Player) -> Card:
        return self.snapshot.cards[side].get(player.id, Card())

    @cached_property
    def facts(self) -> list[Fact]:
        return [moment.fact for moment in self.snapshot.moments]

    def box(self) -> BoxScore:
        return box_score(self.state.setup, self.facts)

    def story(self) -> Story:
        return story_of(self.state.setup, self.facts)

    @cached_property
    def last_told(self) -> str:
        """A quick opponent may begin the next play before this one has been read."""
        return next(filter(None, map(described, reversed(self.snapshot.moments))), "")

    def halves(self) -> list[tuple[str, list[tuple[Moment, str]]]]:
        """The play-by-play by half-innings, with the latest first."""
        told = [(moment, words) for moment in self.snapshot.moments[::-1] if (words := described(moment))]
        grouped = groupby(told, lambda line: narration.half_inning(line[0].before))
        return [(half, list(lines)) for half, lines in grouped]
