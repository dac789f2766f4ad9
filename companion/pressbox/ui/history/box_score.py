"""The box score: batting with each batter's day, pitching with the decisions, and fielding."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pressbox.game.corrections import SavedGame
from pressbox.output.reports.columns import (
    BATTING,
    BOX_BATTING,
    BOX_PITCHING,
    FIELDING,
    PITCHING,
    counts,
    totals,
)
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import BAR, Box, Canvas, Option, TeamKey, by_room, choices, draw_row, theme
from pressbox.ui.kit.pages import above_bar, page_words
from pressbox.ui.kit.table import Chip, Column, Row, draw_table
from pressbox_rules.baseball.facts import Decisions
from pressbox_rules.baseball.scoring import BoxScore, PitchingLine, TeamBox, box_score
from pressbox_rules.baseball.teams import Player, Side

Figures = tuple[list[Column], list[Row]]
NAME = Column("", 150, "left", bold=True)
POSITION = Column("", 50, quiet=True)
EXTRAS = ("HR", "SB", "2B", "3B")  # of a batter's figures, shown where there is room


def _picked(line: object, columns: dict[str, str], headings: Sequence[str]) -> list[str]:
    numbers = counts(line, columns)
    return [str(numbers[heading]) for heading in headings]


def _batting(team: TeamBox) -> Figures:
    heads = (*BOX_BATTING, *EXTRAS)
    rows = [
        Row(
            [
                str(line.slot) if line.starter else "",
                line.player.surname,
                line.played,
                *_picked(line, BATTING, heads),
                ", ".join(line.day),
            ]
        )
        for line in team.batting
    ]
    sums = map(str, totals(team.batting, BATTING, heads))
    rows.append(Row(["", "Totals", "", *sums, f"{team.left_on_base} left on base"], ink=theme.GOLD))
    figures = [Column(head, 36, spare=2 if head in EXTRAS else 0) for head in heads]
    return [
        Column("", 24, quiet=True),
        NAME,
        POSITION,
        *figures,
        Column("His day", 220, "left", spare=1),
    ], rows


def _pitching(team: TeamBox) -> Figures:
    heads = (*BOX_PITCHING, "BF")
    rows = [
        Row(
            [
                line.player.surname,
                line.decision and Chip(line.decision, theme.GOLD),
                line.innings,
                *_picked(line, PITCHING, heads),
            ]
        )
        for line in team.pitching
    ]
    return [NAME, Column(""), *map(Column, ("IP", *heads))], rows


def _fielding(team: TeamBox) -> Figures:
    rows = [
        Row(
            [
                line.player.surname if line.player else "Not named",
                line.position.short if line.player else "",
                *_picked(line, FIELDING, list(FIELDING)),
            ]
        )
        for line in team.fielding
    ]
    return [NAME, POSITION, *map(Column, FIELDING)], rows


PARTS = {"Batting": _batting, "Pitching": _pitching, "Fielding": _fielding}


class BoxScoreScreen(Screen):
    adapts = True

    def __init__(self, console: Console, book: SavedGame) -> None:
        super().__init__(console)
        self.book, self.side, self.part = book, Side.AWAY, "Batting"

    def _turn_to(self, side: Side, part: str) -> None:
        self.side, self.part, self.page = side, part, 0

    def notice_box(self, room: Box) -> Box:
        return above_bar(room)

    def draw(self, canvas: Canvas, room: Box) -> None:
        box = box_score(self.book.game.setup, self.book.game.facts)
        team, lines = box.teams[self.side], by_room(room, 10, 11, 13)
        columns, rows = PARTS[self.part](team)
        shown, turners = self.paged(rows, lines)
        tabs, body, foot, bar = room.rows(48, 0, 20, BAR, gap=3)
        sides = [
            TeamKey(
                f"{its.team.nickname} {its.runs}",
                partial(self._turn_to, side, self.part),
                chosen=side is self.side,
                team=its.team.name,
            )
            for side, its in zip(Side, box.teams, strict=True)
        ]
        left, right = tabs.columns(0, 0, gap=16)
        draw_row(canvas, left, sides)
        draw_row(
            canvas,
            right,
            choices({name: name for name in PARTS}, self.part, partial(self._turn_to, self.side)),
        )
        draw_table(canvas, body, columns, shown, lines)
        judgement = box.decisions.judgement if self.part == "Pitching" else ""
        proof = f"{'It adds up' if team.proof.holds else 'It does not add up'}: {team.proof}"
        words, page = foot.inset(6, 0).columns(0, 100 if turners else 1)
        canvas.label(words, judgement or proof, 16, theme.QUIET if team.proof.holds else theme.BAD)
        canvas.label(page, page_words(turners), 17, bold=True, align="right")
        overrule = Option("Decisions", partial(self._decisions, box), "win, loss and save")
        self.draw_toolbar(canvas, bar, *turners, overrule if box.state.over else None)

    def _decisions(self, box: BoxScore) -> None:
        book, awards = self.book, box.decisions
        options = []
        if (side := awards.winning_side) is not None:
            winners, losers = box.teams[side].pitching, box.teams[side.other].pitching
            savers = [line for line in winners if not line.starter and line.player != awards.winner]
            options = [
                self._award("Win", "winner", awards.winner, _ids(winners)),
                self._award("Loss", "loser", awards.loser, _ids(losers)),
                self._award("Save", "save", awards.save, _ids(savers) | {"No one": ""}),
            ]
        held = ", ".join(player.surname for staff in awards.holds for player in staff)
        holds = Option("Holds", partial(self._holds, box), held or "no one")
        undo = partial(book.overrule, Decisions()) if book.overruled != Decisions() else None
        self.console.pick("Decisions", [*options, holds, Option("Leave all to the scorer", undo)])

    def _award(self, words: str, field: str, holder: Player | None, ids: dict[str, str]) -> Option:
        picks = [Option(name, partial(self._overrule, **{field: one})) for name, one in ids.items()]
        pick = partial(self.console.pick, f"Who gets the {words.lower()}?", picks)
        return Option(words, pick, holder.name if holder else "no one")

    def _holds(self, box: BoxScore) -> None:
        options = []
        for side in Side:
            for line in box.teams[side].pitching[1:]:
                holds = [{player.id for player in staff} for staff in box.decisions.holds]
                has_one = line.player.id in holds[side]
                holds[side] ^= {line.player.id}
                toggle = partial(self._overrule, holds=tuple(tuple(sorted(staff)) for staff in holds))
                detail = "take his hold away" if has_one else "give him a hold"
                options.append(Option(line.player.name, toggle, detail, has_one))
        self.console.pick("Holds", options, "No reliever pitched.")

    def _overrule(self, **decisions: object) -> None:
        self.book.overrule(replace(self.book.overruled, **decisions))


def _ids(lines: Sequence[PitchingLine]) -> dict[str, str]:
    return {line.player.name: line.player.id for line in lines}
