"""Before a league game: the lineups, who is out and why, and who manages."""

from functools import partial

from pressbox.game.session import Session
from pressbox.season.league import fixtures, listings
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.storage.leagues import Match
from pressbox.ui.app import Console, Picker, Screen
from pressbox.ui.dialogs.players import EMPTY_BENCH, about, bench_options, object_to
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import Box, Canvas, Option, beside_label, draw_row, theme
from pressbox.ui.leagues.quick import quick_play
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox_rules.baseball.teams import Lineup, Player, Position, Side

BULLETIN_LINES = 6


def sit_down(console: Console, league: League, match: Match) -> None:
    if match.game:
        console.play(Session(console.store, console.store.load(match.game)))
        return
    selector = Selector(league)

    def show() -> None:
        console.show(Matchday(console, league, match, selector.squads(match)))

    work(console, "Seeing who is fit", selector.preparing(match), show)


class Matchday(Screen):
    """The computer takes the bench that faces the player's own team, unless he says otherwise."""

    def __init__(self, console: Console, league: League, match: Match, squads: tuple[Squad, Squad]) -> None:
        super().__init__(console)
        self.league, self.match, self.squads = league, match, squads
        self._usual = [squad.team.lineup for squad in squads]
        self.computer = tuple(side.other for side in Side if match.teams[side] == league.plan.mine)

    def draw(self, canvas: Canvas, room: Box) -> None:
        league, match = self.league, self.match
        title = f"{listings.meeting(league, match)}: {listings.when(league, match)}"
        bar = (
            Option("Quick-play", self._quick_play, "no dice"),
            Option("Play ball", self.start, fill=theme.GOLD),
        )
        teams, benches = self.frame(canvas, room, title, *bar).rows(0, 58)
        for squad, column in zip(self.squads, teams.grid(2, 1), strict=True):
            self._draw_team(canvas, column, squad)
        names = [league.short(team) for team in match.teams]
        options = bench_options(names, self.computer, partial(setattr, self, "computer"))
        draw_row(canvas, beside_label(canvas, benches, "Computer manages", 110, size=19), options)

    def _draw_team(self, canvas: Canvas, box: Box, squad: Squad) -> None:
        console, team, short = self.console, squad.team, self.league.short(self.match.teams[squad.side])
        button, panel = box.rows(64, 0)
        lineup = console.opens(LeagueLineup, squad, self._usual[squad.side])
        starter = team.player(team.lineup.pitcher).surname
        Option(f"{short} lineup", lineup, f"{starter} pitches").draw(canvas, button)
        canvas.panel(panel)
        absent, tired = squad.readiness.absent, squad.readiness.cannot_pitch
        said = [
            (f"{team.player(player).surname} {words}", theme.BAD if player in absent else theme.QUIET)
            for player, words in squad.bulletin().items()
            if (player in absent or player in tired) and player not in squad.allowed
        ] or [("Everyone is fit.", theme.QUIET)]
        if len(said) > BULLETIN_LINES:
            said[BULLETIN_LINES - 1 :] = [
                (f"and {len(said) - BULLETIN_LINES + 1} more: tap to see", theme.QUIET)
            ]
        for (words, ink), line in zip(said, panel.inset(10, 4).grid(1, BULLETIN_LINES, 0), strict=False):
            canvas.label(line, words, 18, ink)
        canvas.target(panel, f"{short} availability", console.opens(Availability, squad))

    def _quick_play(self) -> None:
        self.console.back()
        quick_play(self.console, self.league, self.match, self.squads)

    def start(self) -> None:
        self.console.play(fixtures.begin(self.league, self.match, self.squads, self.computer))

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()


class Availability(Screen):
    """A tap overrules the book for this game, and another takes that back."""

    def __init__(self, console: Console, squad: Squad) -> None:
        super().__init__(console)
        self.squad = squad

    def draw(self, canvas: Canvas, room: Box) -> None:
        squad, options = self.squad, []
        for player, words in squad.bulletin().items():
            name, allowed = squad.team.player(player).name, player in squad.allowed
            if squad.reason(player, pitching=True):
                toggle = partial(squad.allowed.symmetric_difference_update, {player})
                heading = f"{name}: may play" if allowed else name
                options.append(Option(heading, toggle, words, allowed, theme.RED))
            else:
                options.append(Option(name, None, words, fill=theme.PANEL))
        title = f"{squad.team.nickname}: tap one who is out to let him play"
        self.draw_list(canvas, room, title, options, empty="Everyone is fit.")


class LeagueLineup(StartingLineup):
    def __init__(self, console: Console, squad: Squad, usual: Lineup) -> None:
        super().__init__(console, lambda: squad.team, squad.change, lambda: usual)
        self.squad = squad

    def bar(self) -> list[Option]:
        out = str(len(self.squad.absences) or "no one")
        return [*super().bar(), Option("Who is out", self.console.opens(Availability, self.squad), out)]

    def offer_bench(self, slot: int, position: Position, bench: list[Player]) -> None:
        squad, team, pitching = self.squad, self.squad.team, position is Position.PITCHER

        def reason(one: Player) -> str | None:
            return None if one.id in squad.allowed else squad.reason(one.id, pitching, starting=True)

        def rank(one: Player) -> tuple[bool, ...]:
            suited = position in one.positions
            return (
                not suited and one.is_pitcher != pitching,
                pitching and reason(one) is not None,
                one.id not in team.rotation or not pitching,
                not suited,
            )

        def option(one: Player) -> Option:
            start = partial(self.start_player, slot, one.id)
            if why := reason(one):
                anyway = Option("Start him anyway", start)
                ask = partial(object_to, self.console, f"{one.name} {why}.", anyway)
                return Option(one.name, ask, why, fill=theme.RED)
            return Option(one.name, start, squad.readiness.notes.get(one.id) or about(team, one))

        options = [option(one) for one in sorted(bench, key=rank)]
        self.console.show(Picker(self.console, "Who starts?", options, EMPTY_BENCH, across=2))
