"""The box score: batting with each batter's day, pitching with the decisions, and fielding."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pressbox.game.corrections import Scorebook
from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.ui.app import BAR, Console, Screen
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_bar
from pressbox_rules.baseball.facts import Decisions
from pressbox_rules.baseball.scoring import BoxScore, TeamBox, box_score
from pressbox_rules.baseball.teams import Side

LINES = 11
Table = tuple[Sequence[str], list[list[str]]]


def _picked(line: object, columns: dict[str, str], headings: Sequence[str]) -> list[str]:
    numbers = counts(line, columns)
    return [str(numbers[heading]) for heading in headings]


def _batting(team: TeamBox) -> Table:
    heads = ("AB", "R", "H", "RBI", "BB", "SO")
    rows = [
        [
            f"{f'{line.slot}.' if line.starter else '+'} {line.player.surname}, {line.played}",
            *_picked(line, BATTING, heads),
            ", ".join(line.day),
        ]
        for line in team.batting
    ]
    totals = [str(sum(int(row[column]) for row in rows)) for column in range(1, len(heads) + 1)]
    return ("Batting", *heads, "His day"), [*rows, ["Totals", *totals, f"{team.left_on_base} left on base"]]


def _pitching(team: TeamBox) -> Table:
    heads = ("H", "R", "ER", "BB", "SO", "HR", "BF")
    rows = [
        [line.player.surname, line.innings, *_picked(line, PITCHING, heads), line.decision]
        for line in team.pitching
    ]
    return ("Pitching", "IP", *heads, "Decision"), rows


def _fielding(team: TeamBox) -> Table:
    rows = [
        [
            f"{line.player.surname}, {line.position.short}" if line.player else "Not named",
            *_picked(line, FIELDING, list(FIELDING)),
            "",
        ]
        for line in team.fielding
    ]
    return ("Fielding", *FIELDING, ""), rows


TABLES = {"Batting": _batting, "Pitching": _pitching, "Fielding": _fielding}


class BoxScoreScreen(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book, self.side, self.table = book, Side.AWAY, "Batting"

    def _turn_to(self, side: Side, table: str) -> None:
        self.side, self.table, self.page = side, table, 0

    def draw(self, sheet: Sheet, room: Box) -> None:
        box = box_score(self.book.game.setup, self.book.game.facts)
        team = box.teams[self.side]
        heads, rows = TABLES[self.table](team)
        shown, turners = self.paged(rows, LINES)
        tabs, body, bar = room.rows(50, 0, BAR, gap=6)
        sides = [
            Option(
                f"{box.teams[side].team.nickname} {box.teams[side].runs}",
                partial(self._turn_to, side, self.table),
                chosen=side is self.side,
            )
            for side in Side
        ]
        tables = [
            Option(name, partial(self._turn_to, self.side, name), chosen=name == self.table)
            for name in TABLES
        ]
        draw_bar(sheet, tabs, *sides, *tables)
        sheet.panel(body)
        *lines, foot = body.inset(10, 4).grid(1, LINES + 2, gap=0)
        for number, (cells, line) in enumerate(zip([heads, *shown], lines, strict=False)):
            places = line.columns(220, *[46] * (len(heads) - 2), 0, gap=2)
            for column, (words, place) in enumerate(zip(cells, places, strict=True)):
                align = "center" if 0 < column < len(heads) - 1 else "left"
                sheet.label(
                    place.inset(4, 0),
                    words,
                    19 if number else 16,
                    theme.TEXT if number else theme.QUIET,
                    bold=cells[0] == "Totals",
                    align=align,
                )
        judgement = box.decisions.judgement if self.table == "Pitching" else ""
        proof = f"{'Proved' if team.proof.holds else 'Does not prove'}: {team.proof}"
        sheet.label(foot.inset(4, 0), judgement or proof, 16, theme.QUIET if team.proof.holds else theme.BAD)
        overrule = [
            Option("Decisions", partial(self._decisions, box), "overrule the scorer")
        ] * box.state.over
        draw_bar(sheet, bar, Option("Back", self.console.back), *turners, *overrule)

    def _decisions(self, box: BoxScore) -> None:
        console, book, awards = self.console, self.book, box.decisions
        options = []
        if (side := awards.winning_side) is not None:
            for words, field, staff in (
                ("Win", "winner", side),
                ("Loss", "loser", side.other),
                ("Save", "save", side),
            ):
                holder = getattr(awards, field)
                arms = [
                    line.player
                    for line in box.teams[staff].pitching
                    if field != "save" or not (line.starter or line.player == awards.winner)
                ]
                names = {player.name: player.id for player in arms} | (
                    {"No one": ""} if field == "save" else {}
                )
                picks = [
                    Option(name, partial(book.overrule, replace(book.overruled, **{field: one})))
                    for name, one in names.items()
                ]
                options.append(
                    Option(
                        words,
                        partial(console.show, Picker(console, f"Who gets the {words.lower()}?", picks)),
                        holder.name if holder else "no one",
                    )
                )
        held = ", ".join(player.surname for staff_held in awards.holds for player in staff_held)
        options.append(Option("Holds", partial(self._holds, box), held or "no one"))
        options.append(
            Option(
                "Leave all to the scorer",
                partial(book.overrule, Decisions()) if book.overruled != Decisions() else None,
            )
        )
        console.show(Picker(console, "Decisions", options))

    def _holds(self, box: BoxScore) -> None:
        options = []
        for side in Side:
            for line in box.teams[side].pitching[1:]:
                holds = [{player.id for player in staff} for staff in box.decisions.holds]
                has_one = line.player.id in holds[side]
                holds[side] ^= {line.player.id}
                ruling = replace(
                    self.book.overruled, holds=(tuple(sorted(holds[0])), tuple(sorted(holds[1])))
                )
                options.append(
                    Option(
                        line.player.name,
                        partial(self.book.overrule, ruling),
                        "take his hold away" if has_one else "give him a hold",
                        has_one,
                    )
                )
        self.console.show(Picker(self.console, "Holds", options, "No reliever pitched."))
