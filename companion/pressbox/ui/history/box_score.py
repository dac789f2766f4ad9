"""The box score: batting with each batter's day, pitching with the decisions, and fielding."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pressbox.game.corrections import Scorebook
from pressbox.output.reports.columns import BATTING, FIELDING, PITCHING, counts
from pressbox.ui.app import Console, Screen
from pressbox.ui.kit import BAR, Box, Canvas, Ink, Option, choices, draw_bar, theme
from pressbox_rules.baseball.facts import Decisions
from pressbox_rules.baseball.scoring import BoxScore, PitchingLine, TeamBox, box_score
from pressbox_rules.baseball.teams import Player, Side

LINES = 11
Figures = tuple[Sequence[str], list[list[str]]]  # the headings, and a row for each player


def _picked(line: object, columns: dict[str, str], headings: Sequence[str]) -> list[str]:
    numbers = counts(line, columns)
    return [str(numbers[heading]) for heading in headings]


def _batting(team: TeamBox) -> Figures:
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


def _pitching(team: TeamBox) -> Figures:
    heads = ("H", "R", "ER", "BB", "SO", "HR", "BF")
    rows = [
        [line.player.surname, line.innings, *_picked(line, PITCHING, heads), line.decision]
        for line in team.pitching
    ]
    return ("Pitching", "IP", *heads, "Decision"), rows


def _fielding(team: TeamBox) -> Figures:
    rows = [
        [
            f"{line.player.surname}, {line.position.short}" if line.player else "Not named",
            *_picked(line, FIELDING, list(FIELDING)),
            "",
        ]
        for line in team.fielding
    ]
    return ("Fielding", *FIELDING, ""), rows


PARTS = {"Batting": _batting, "Pitching": _pitching, "Fielding": _fielding}


class BoxScoreScreen(Screen):
    def __init__(self, console: Console, book: Scorebook) -> None:
        super().__init__(console)
        self.book, self.side, self.part = book, Side.AWAY, "Batting"

    def _turn_to(self, side: Side, part: str) -> None:
        self.side, self.part, self.page = side, part, 0

    def draw(self, canvas: Canvas, room: Box) -> None:
        box = box_score(self.book.game.setup, self.book.game.facts)
        team = box.teams[self.side]
        heads, rows = PARTS[self.part](team)
        shown, turners = self.paged(rows, LINES)
        tabs, body, bar = room.rows(50, 0, BAR, gap=6)
        scores = {side: f"{box.teams[side].team.nickname} {box.teams[side].runs}" for side in Side}
        sides = choices(scores, self.side, partial(self._turn_to, part=self.part))
        parts = choices({name: name for name in PARTS}, self.part, partial(self._turn_to, self.side))
        draw_bar(canvas, tabs, *sides, *parts)
        canvas.panel(body)
        top, *lines, foot = body.inset(10, 4).grid(1, LINES + 2, gap=0)
        _draw_line(canvas, top, heads, 16, theme.QUIET)
        for cells, line in zip(shown, lines, strict=False):
            _draw_line(canvas, line, cells, 19, theme.TEXT)
        judgement = box.decisions.judgement if self.part == "Pitching" else ""
        proof = f"{'Proved' if team.proof.holds else 'Does not prove'}: {team.proof}"
        canvas.label(foot.inset(4, 0), judgement or proof, 16, theme.QUIET if team.proof.holds else theme.BAD)
        overrule = Option("Decisions", partial(self._decisions, box), "overrule the scorer")
        draw_bar(canvas, bar, self.back_option(), *turners, overrule if box.state.over else None)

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


def _draw_line(canvas: Canvas, line: Box, cells: Sequence[str], size: float, ink: Ink) -> None:
    """Words at each end, and figures between them."""
    aligns = ["left", *["center"] * (len(cells) - 2), "left"]
    places = line.columns(220, *[46] * (len(cells) - 2), 0, gap=2)
    for words, place, align in zip(cells, places, aligns, strict=True):
        canvas.label(place.inset(4, 0), words, size, ink, bold=cells[0] == "Totals", align=align)
