"""A team's players as rows of a table: their hands, their real season, and the game's own ratings."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from pressbox.play.card_grade import card_grade
from pressbox.season.figures import thousandths
from pressbox.teams.find import season_of
from pressbox.teams.majors.stand_ins import is_stand_in
from pressbox.ui.app import Console
from pressbox.ui.dialogs.card import CardScreen, Holder
from pressbox.ui.kit import Callback, Option, icons, theme
from pressbox.ui.kit.table import Chip, Column, Row
from pressbox_rules.baseball.stats import Batting, Pitching, Record
from pressbox_rules.baseball.teams import Player, Position, Team
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Card, Club
from pressbox_rules.table.parts.insight import ROLE, Rating
from pressbox_rules.table.ruleset import Ruleset

NAME = Column("", 156, "left", bold=True)
BATTING = (
    Column("Bats", 38),
    Column("AVG", 52),
    Column("OBP", 52, spare=3),
    Column("HR", 36, spare=2),
    Column("RBI", 42, spare=5),
    Column("SB", 38, spare=3),
    Column("AB", 46, spare=4),
)
PITCHING = (
    Column("Throws", 52),
    Column("W-L", 58, spare=2),
    Column("ERA", 56),
    Column("SV", 36, spare=3),
    Column("IP", 46, spare=3),
    Column("BB", 44, spare=5),
    Column("SO", 44, spare=4),
)
RATING_WIDTH = 60
GRADES = {"good": theme.GREEN, "fair": theme.NAMED["yellow"], "poor": theme.RED, "": theme.FAINT}
MOST_POSITIONS = 2


def _batting(line: Batting | None) -> list[str]:
    if line is None or not line.at_bats:
        return [""] * len(BATTING[1:])
    counts = (line.home_runs, line.runs_batted_in, line.steals, line.at_bats)
    rates = [thousandths(line.average), thousandths(line.on_base)]
    return rates + ["" if count is None else str(count) for count in counts]


def _pitching(line: Pitching | None) -> list[str]:
    if line is None:
        return [""] * len(PITCHING[1:])
    counts = (line.saves, round(line.outs / 3), line.walks, line.strikeouts)
    average = f"{line.earned_run_average:.2f}" if line.outs else "-"
    return [f"{line.wins}-{line.losses}", average, *map(str, counts)]


def _chip(rating: Rating) -> Chip | str:
    """Where the rating is itself a colour, it wears that one."""
    fill = theme.NAMED.get(rating.tone, GRADES[rating.grade])
    return Chip(rating.text, fill) if rating.text else ""


@dataclass(frozen=True)
class Roster:
    """`pitching` says which side of a man's game is wanted, whatever his position."""

    ruleset: Ruleset
    club: Club
    rules: frozenset[str] = frozenset()  # the optional ones of the game that it is in

    @property
    def team(self) -> Team:
        return self.club.team

    @cached_property
    def _records(self) -> dict[str, Record]:
        season = season_of(self.team.id)
        records = season.records if season else ()
        return {one.player.id: one for one in records if not is_stand_in(one.player)}

    def card(self, player: Player) -> Card:
        return self.club.cards.get(player.id, Card())

    def card_option(self, console: Console, player: Player) -> Option | None:
        holder = Holder(lambda: player, lambda: self.card(player))
        show = console.opens(CardScreen, self.ruleset, holder)
        return Option("Card", show, icon=icons.CARD) if has_rules(self.ruleset) else None

    def _ratings(self, player: Player, pitching: bool, position: Position | None = None) -> Sequence[Rating]:
        """A team with no season's figures has each card graded in their place."""
        insight, card = self.ruleset.insight.under(self.rules), self.card(player)
        graded = () if self._records else (card_grade(self.ruleset, player, card, pitching),)
        if pitching:
            return *graded, *insight.pitcher(player, card)
        usual = next(iter(player.positions), Position.UNKNOWN)
        return *graded, *insight.batter(player, card, position or usual)

    def figure_columns(self, pitching: bool) -> list[Column]:
        ratings = self._ratings(Player("", ""), pitching)
        rated = [Column(rating.heading, RATING_WIDTH, spare=1) for rating in ratings]
        return [*(PITCHING if pitching else BATTING), *rated]

    def figures(self, player: Player, pitching: bool, position: Position | None = None) -> list[str | Chip]:
        record, ratings = self._records.get(player.id), self._ratings(player, pitching, position)
        chips = [_chip(rating) for rating in ratings]
        if pitching:
            return [player.throws, *_pitching(record.pitching if record else None), *chips]
        return [player.bats, *_batting(record.batting if record else None), *chips]

    def columns(self, pitching: bool) -> list[Column]:
        return [NAME, Column("", 68, quiet=True), *self.figure_columns(pitching)]

    def row(self, player: Player, pitching: bool, action: Callback | None) -> Row:
        on_his_card = any(one.heading == ROLE and one.text for one in self._ratings(player, pitching))
        role = "" if on_his_card else self._role(player)
        return Row([player.name, role, *self.figures(player, pitching)], action, player.name)

    def _role(self, player: Player) -> str:
        if player.is_pitcher and self.team.rotation:
            return "starter" if player.id in self.team.rotation else "relief"
        return " ".join(position.short for position in player.positions[:MOST_POSITIONS])

    def pitcher_in_brief(self, player: Player) -> list[str]:
        """As phrases, for a table whose columns are the batters'."""
        record = self._records.get(player.id)
        won_lost, average, *_ = _pitching(record.pitching if record else None)
        season = f"{won_lost}, {average} ERA" if won_lost else ""
        ratings = [f"{one.heading}: {one.text}" for one in self._ratings(player, True) if one.text]
        return [f"throws {player.throws}" if player.throws else "", season, *ratings]
