"""Before a league game: the lineups, who is out and why, and who manages."""

from collections.abc import Callable
from functools import partial

from pressbox.game.session import Session
from pressbox.season.league import fixtures, tables
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.storage.leagues import Match
from pressbox.ui.app import Console, Message, Screen
from pressbox.ui.dialogs.players import about, bench_options
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.leagues.pickers import WidePicker
from pressbox.ui.leagues.quick import quick_play
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.teams import Lineup, Player, Position, Side

RED = theme.NAMED["red"]
BULLETIN_LINES = 6


def sit_down(console: Console, league: League, match: Match) -> None:
    if match.game:
        return console.play(Session(console.store, console.store.load(match.game)))
    selector = Selector(league)

    def show() -> None:
        console.show(Matchday(console, league, match, selector.squads(match)))

    return work(console, "Seeing who is fit", selector.preparing(match), show)


class Matchday(Screen):
    """The computer takes the bench that faces the player's own team, unless he says otherwise."""

    def __init__(self, console: Console, league: League, match: Match, dugouts: tuple[Squad, Squad]) -> None:
        super().__init__(console)
        self.league, self.match, self.dugouts = league, match, dugouts
        self._usual = [dugout.team.lineup for dugout in dugouts]
        self.computer = tuple(side.other for side in Side if match.teams[side] == league.plan.mine)

    def draw(self, sheet: Sheet, room: Box) -> None:
        league, match = self.league, self.match
        title = f"{tables.meeting(league, match)}: {tables.when(league, match)}"
        bar = (
            Option("Quick-play", self._quick_play, "no dice"),
            Option("Play ball", self.start, fill=theme.GOLD),
        )
        teams, benches = self.frame(sheet, room, title, *bar).rows(0, 58)
        for dugout, column in zip(self.dugouts, teams.grid(2, 1), strict=True):
            self._draw_team(sheet, column, dugout)
        label, keys = benches.columns(110, 0)
        sheet.label(label.inset(6, 0), "Computer manages", 19, theme.QUIET)
        names = [league.short(team) for team in match.teams]
        draw_grid(sheet, keys, bench_options(names, self.computer, partial(setattr, self, "computer")), 4, 1)

    def _draw_team(self, sheet: Sheet, box: Box, dugout: Squad) -> None:
        console, team, short = self.console, dugout.team, self.league.short(self.match.teams[dugout.side])
        button, panel = box.rows(64, 0)
        lineup = LeagueLineup(console, dugout, self._usual[dugout.side])
        starter = team.player(team.lineup.pitcher).surname
        Option(f"{short} lineup", partial(console.show, lineup), f"{starter} pitches").draw(sheet, button)
        sheet.panel(panel)
        said = [
            (f"{team.player(player).surname} {words}", player in dugout.readiness.absent)
            for player, words in dugout.bulletin().items()
            if player in dugout.readiness.absent or player in dugout.readiness.cannot_pitch
            if player not in dugout.allowed
        ] or [("Everyone is fit.", False)]
        if len(said) > BULLETIN_LINES:
            said[BULLETIN_LINES - 1 :] = [(f"and {len(said) - BULLETIN_LINES + 1} more: tap to see", False)]
        for (words, absent), line in zip(said, panel.inset(10, 4).grid(1, BULLETIN_LINES, 0), strict=False):
            sheet.label(line, words, 18, theme.BAD if absent else theme.QUIET)
        sheet.target(panel, f"{short} availability", lambda: console.show(Availability(console, dugout)))

    def _quick_play(self) -> None:
        self.console.back()
        quick_play(self.console, self.league, self.match, self.dugouts)

    def start(self) -> None:
        self.console.play(fixtures.begin(self.league, self.match, self.dugouts, self.computer))

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()


class Availability(Screen):
    """A tap overrules the book for this game, and another takes that back."""

    def __init__(self, console: Console, dugout: Squad) -> None:
        super().__init__(console)
        self.dugout = dugout

    def draw(self, sheet: Sheet, room: Box) -> None:
        dugout, options = self.dugout, []
        for player, words in dugout.bulletin().items():
            name, allowed = dugout.team.player(player).name, player in dugout.allowed
            if dugout.reason(player, pitching=True):
                toggle = partial(dugout.allowed.symmetric_difference_update, {player})
                options.append(Option(f"{name}: may play" if allowed else name, toggle, words, allowed, RED))
            else:
                options.append(Option(name, None, words, fill=theme.PANEL))
        shown, turners = self.paged(options, 10)
        body = self.frame(
            sheet, room, f"{dugout.team.nickname}: tap one who is out to let him play", *turners
        )
        draw_grid(sheet, body, shown, 2, 5)
        if not shown:
            sheet.label(body, "Everyone is fit.", 22, theme.QUIET, align="center")


class LeagueLineup(StartingLineup):
    def __init__(self, console: Console, dugout: Squad, usual: Lineup) -> None:
        super().__init__(console, lambda: dugout.team, dugout.change, lambda: usual)
        self.dugout = dugout

    def frame(self, sheet: Sheet, room: Box, title: str, *options: Option) -> Box:
        console, out = self.console, len(self.dugout.absences)
        show = partial(console.show, Availability(console, self.dugout))
        return super().frame(sheet, room, title, *options, Option("Who is out", show, f"{out or 'no one'}"))

    def _replace(self, slot: int) -> None:
        dugout, team = self.dugout, self.dugout.team
        lineup = team.lineup
        position = lineup.order[slot - 1].position if slot else Position.PITCHER
        pitching, playing = (
            position is Position.PITCHER,
            {lineup.pitcher, *(one.player for one in lineup.order)},
        )

        def reason(one: Player) -> str | None:
            return None if one.id in dugout.allowed else dugout.reason(one.id, pitching, starting=True)

        def rank(one: Player) -> tuple[bool, ...]:
            suited = position in one.positions
            return (
                not suited and one.is_pitcher != pitching,
                pitching and reason(one) is not None,
                one.id not in team.rotation or not pitching,
                not suited,
            )

        def start(one: Player) -> None:
            dugout.change(lineups.with_player(lineup, slot, one.id))

        options = [
            Option(one.name, partial(self._overrule, one, why, start), why, fill=RED)
            if (why := reason(one))
            else Option(one.name, partial(start, one), dugout.readiness.notes.get(one.id) or about(team, one))
            for one in sorted((one for one in team.players if one.id not in playing), key=rank)
        ]
        self.console.show(WidePicker(self.console, "Who starts?", options, "No one is left on the bench."))

    def _overrule(self, player: Player, reason: str, start: Callable[[Player], None]) -> None:
        anyway = Option("Start him anyway", partial(start, player))
        self.console.show(Message(self.console, "The rulebook says no", f"{player.name} {reason}.", anyway))
