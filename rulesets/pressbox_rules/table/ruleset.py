"""What a game must provide to be played. docs/building/adding-a-game.md walks through it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from pressbox_rules.baseball.facts import Fact, Substitution
from pressbox_rules.baseball.state import State
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import SLOTS, Player, Side, Team
from pressbox_rules.errors import RulesError
from pressbox_rules.table.asks import Die
from pressbox_rules.table.cards import Card, CellForm
from pressbox_rules.table.charts import Chart, ChartForm, read_chart
from pressbox_rules.table.parts.carry import Carry, NoCarry
from pressbox_rules.table.parts.extras import Extra, Scorecard, scorecard
from pressbox_rules.table.parts.grid import PrintedFace
from pressbox_rules.table.parts.insight import Insight
from pressbox_rules.table.parts.layout import CardFace, Layout, Paper, plain_layout
from pressbox_rules.table.parts.maker import Maker
from pressbox_rules.table.parts.scout import Scout
from pressbox_rules.table.parts.sheet_form import SheetForm
from pressbox_rules.table.table import Table

LEVELS = ("basic", "intermediate", "advanced")
RULES_VERSION = 1  # stored with the optional rules of a game or a league
LOOK_UP = "look_up"  # in a set-up's info when there is no game round the play


@dataclass(frozen=True)
class OptionalRule:
    """`level` is the lowest that turns it on. With None only its own switch does: it replaces another."""

    id: str
    name: str
    level: str | None = "advanced"
    does: str = ""  # one sentence, shown with its switch
    brings: tuple[str, ...] = ()  # the rules that go on or off with it when it is named on the command line
    was_always_on: bool = False  # so it is on in a game or a league that was stored before it had a switch


@dataclass(frozen=True)
class TeamRating:
    """Something about a whole team that the player may set before the game."""

    id: str
    name: str
    values: tuple[str, ...]
    default: str
    used: str = ""  # what it is for, shown after its value, as in "(for rare plays)"

    def key(self, side: Side) -> str:
        return f"{self.id} {side.name.lower()}"

    def of(self, state: State, side: Side) -> str:
        return state.setup.info.get(self.key(side), self.default)


def _no_notes(state: State, table: Table) -> Sequence[str]:
    return ()


def _no_objection(state: State, table: Table, change: Substitution) -> str | None:
    return None


def _no_home_park(host: TeamSeason) -> Mapping[str, str]:
    return {}


@dataclass(frozen=True)
class Ruleset:
    """`folder` holds charts/<name>.yaml for each of `chart_forms`, and the sample teams in teams/.

    `notes` are the bookkeeping shown beside the field, and `objection` says why the book forbids a
    substitution. Neither may ask the table a question. The parts from `scout` on are described in parts/.
    """

    id: str
    name: str
    folder: Path
    dice: tuple[Die, ...]  # the at-bat roll
    play: Callable[[State, Table], Sequence[Fact]]
    chart_forms: Mapping[str, ChartForm]
    cell_forms: Mapping[str, CellForm]  # every cell that a card may have
    average_ratings: Mapping[str, str]
    stand_in: Callable[[Player, Mapping[str, Chart]], Card]  # a house card for a player who has none
    options: tuple[OptionalRule, ...] = ()
    built_in_cards: Mapping[str, Card] = field(default_factory=dict)
    other_dice: tuple[Die, ...] = ()  # kinds not in the at-bat roll; one thrown with it is kept for that play
    parks: Mapping[str, str] = field(default_factory=dict)  # names by code; the first is the default
    team_ratings: tuple[TeamRating, ...] = ()
    notes: Callable[[State, Table], Sequence[str]] = _no_notes
    objection: Callable[[State, Table, Substitution], str | None] = _no_objection
    scout: Scout = field(default_factory=Scout)
    maker: Maker | None = None
    carry: Carry = field(default_factory=NoCarry)
    layout: Layout | None = None
    paper: Paper = field(default_factory=Paper)
    sheets: SheetForm = field(default_factory=SheetForm)
    insight: Insight = field(default_factory=Insight)
    printed: tuple[PrintedFace, ...] = ()  # with none, a picture is read by the labels of `layout` alone
    edition: str = ""  # a few words under its name, where the boxes differ in how they are played
    limits_relief: bool = False  # a reliever must leave at some point, so a replay keeps arms in reserve
    always_dh: bool = False  # the book has a designated hitter, whatever a team is used to
    home_park: Callable[[TeamSeason], Mapping[str, str]] = _no_home_park  # the set-up's info for a real host
    extras: tuple[Extra, ...] = (scorecard(Scorecard()),)

    @cached_property
    def charts(self) -> dict[str, Chart]:
        forms = self.chart_forms.items()
        return {name: read_chart(self.folder / "charts" / f"{name}.yaml", form) for name, form in forms}

    @property
    def card_maker(self) -> Maker:
        if self.maker is None:
            raise RulesError(f"Pressbox cannot make {self.name} cards from statistics.")
        return self.maker

    def card_faces(self, player: Player, card: Card) -> tuple[CardFace, ...]:
        return (self.layout or plain_layout(self.cell_forms))(player, card)

    def calls_for_dh(self, *teams: Team) -> bool:
        """Whether the book gives these teams a designated hitter. Nine men have no one to spare."""
        return self.always_dh and all(len(team.players) > SLOTS for team in teams)

    def level(self, name: str) -> frozenset[str]:
        reached = LEVELS[: LEVELS.index(name) + 1]
        return frozenset(option.id for option in self.options if option.level in reached)

    def switched(self, level: str, on: Iterable[str], off: Iterable[str] = ()) -> frozenset[str]:
        """A level's rules, with some turned on or off. One that is named outranks one that is brought."""
        on, off = self.optional_rules(list(on)), self.optional_rules(list(off))

        def brought(names: frozenset[str]) -> set[str]:
            return {part for option in self.options if option.id in names for part in option.brings}

        with_those_brought = (self.level(level) - brought(off)) | brought(on)
        return (with_those_brought - off) | on

    def in_force(self, stored: frozenset[str], version: int) -> frozenset[str]:
        """The optional rules of a game or a league that was stored with these, at that RULES_VERSION."""
        return stored if version else stored | {option.id for option in self.options if option.was_always_on}

    def optional_rules(self, names: Iterable[str]) -> frozenset[str]:
        known = [option.id for option in self.options]
        for name in names:
            if name not in known:
                listing = f"It has: {', '.join(known)}." if known else "It has none."
                raise RulesError(f"{self.name} has no optional rule {name[:40]!r}. {listing}")
        return frozenset(names)

    def park(self, words: str | None, host: TeamSeason | None = None) -> dict[str, str]:
        """The set-up's info for a park's code or name, in any letter case, or else for the host's own."""
        if not self.parks:
            return {}
        if words is None and host:
            return {**self.park(None), **self.home_park(host)}
        for code, name in self.parks.items():
            if words is None or words.casefold() in (code.casefold(), name.casefold()):
                return {"park": code}
        raise RulesError(f"{self.name} has no park {(words or '')[:40]!r}. It has: {', '.join(self.parks)}.")

    def rated(self, ratings: Mapping[str, Sequence[str]]) -> dict[str, str]:
        """The set-up's info for team ratings, each given as its id with the visitors' and home values."""
        known, info = {rating.id: rating for rating in self.team_ratings}, {}
        for name, values in ratings.items():
            if name not in known:
                raise RulesError(
                    f"{self.name} has no team rating {name[:40]!r}. It has: {', '.join(known) or 'none'}."
                )
            for side, value in zip(Side, values, strict=True):
                if value not in known[name].values:
                    raise RulesError(
                        f"{known[name].name} is one of {', '.join(known[name].values)}, not {value[:40]!r}."
                    )
                info[known[name].key(side)] = value
        return info
