"""Before a league game: the lineups, who is out and why, and who manages."""

from collections.abc import Iterator
from functools import partial

from pressbox.game.session import Session
from pressbox.season.league import fixtures, listings
from pressbox.season.league.available_players import Selector, Squad
from pressbox.season.league.league import League
from pressbox.season.league.plan import Others
from pressbox.season.league.quick_play import QuickPlay, until_team
from pressbox.storage.leagues import Match
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.players import bench_options, object_to
from pressbox.ui.dialogs.progress import work
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import Box, Canvas, Ink, Option, TeamKey, beside_label, by_room, draw_row, theme
from pressbox.ui.kit.table import Row
from pressbox.ui.leagues.quick import quick_play
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox.wording import counted
from pressbox_rules.baseball.teams import Lineup, Player, Position, Side
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Club, Hand
from pressbox_rules.table.ruleset import Ruleset

ALL_READY = "Everyone can play."


def sit_down(console: Console, league: League, match: Match) -> None:
    if match.game:
        console.play(Session(console.store, console.store.load(match.game)))
        return
    selector = Selector(league)
    plan = league.plan

    def steps() -> Iterator[None]:
        if plan.others is Others.QUICK_PLAY and plan.mine in match.teams and has_rules(league.ruleset):
            yield from QuickPlay(league).playing(until_team(plan.mine))
        yield from selector.preparing(match)

    def show() -> None:
        console.show(Matchday(console, league, match, selector.squads(match)))

    work(console, "Seeing who can play", steps(), show)


class Matchday(Screen):
    """The computer takes the bench that faces the player's own team, unless he says otherwise."""

    adapts = True

    def __init__(self, console: Console, league: League, match: Match, squads: tuple[Squad, Squad]) -> None:
        super().__init__(console)
        self.league, self.match, self.squads = league, match, squads
        self._usual = [squad.team.lineup for squad in squads]
        self.computer = tuple(side.other for side in Side if match.teams[side] == league.plan.mine)

    def draw(self, canvas: Canvas, room: Box) -> None:
        league, match = self.league, self.match
        title = f"{listings.meeting(league, match)}: {listings.when(league, match)}"
        bar = (
            Option("Quick-play", self._quick_play, "no dice") if has_rules(league.ruleset) else None,
            Option("Play ball", self.start, fill=theme.GOLD),
        )
        teams, benches = self.frame(canvas, room, title, *bar).rows(0, 58)
        for squad, column in zip(self.squads, teams.grid(2, 1), strict=True):
            self._draw_team(canvas, column, squad, by_room(room, 4, 6, 8))
        names = [league.short(team) for team in match.teams]
        options = bench_options(names, self.computer, partial(setattr, self, "computer"))
        draw_row(canvas, beside_label(canvas, benches, "Computer manages", 110, size=19), options)

    def _draw_team(self, canvas: Canvas, box: Box, squad: Squad, lines: int) -> None:
        console, league, team, number = self.console, self.league, squad.team, self.match.teams[squad.side]
        short, cards = league.short(number), league.club(number).cards
        button, panel = box.rows(64, 0)
        lineup = console.opens(LeagueLineup, league.ruleset, cards, squad, self._usual[squad.side])
        starter = team.player(team.lineup.pitcher).surname
        TeamKey(f"{short} lineup", lineup, f"{starter} pitches", team=team.name).draw(canvas, button)
        canvas.panel(panel)
        absent, tired = squad.readiness.absent, squad.readiness.cannot_pitch
        traded = squad.real.elsewhere if squad.real else {}
        out = [
            (f"{team.player(player).surname} {words}", theme.BAD if player in absent else theme.QUIET)
            for player, words in squad.bulletin().items()
            if (player in absent or player in tired) and player not in squad.allowed and player not in traded
        ]
        said = self._about_the_lineup(squad) + out or [(ALL_READY, theme.QUIET)]
        if len(said) > lines:
            said[lines - 1 :] = [(f"and {len(said) - lines + 1} more: tap to see", theme.QUIET)]
        for (words, ink), line in zip(said, panel.inset(10, 4).grid(1, lines, 0), strict=False):
            canvas.label(line, words, 20, ink)
        canvas.target(panel, f"{short} availability", console.opens(Availability, squad))

    def _about_the_lineup(self, squad: Squad) -> list[tuple[str, Ink]]:
        if (real := squad.real) is None:
            return []
        if real.note:
            said = [("Not quite the real lineup: tap to see.", theme.GOLD)]
        else:
            said = [
                ("The real lineup" + ("." if squad.team.lineup == real.lineup else ", changed."), theme.TEXT)
            ]
        if traded := len(real.elsewhere.keys() - squad.allowed):
            said.append((f"With another team: {counted(traded, 'player')}", theme.QUIET))
        return said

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

    adapts = True

    def __init__(self, console: Console, squad: Squad) -> None:
        super().__init__(console)
        self.squad = squad

    def draw(self, canvas: Canvas, room: Box) -> None:
        squad, options = self.squad, []
        if squad.real and squad.real.note:
            options.append(
                Option("About the lineup", partial(self.console.tell, "The lineup", squad.real.note))
            )
        for player, words in squad.bulletin().items():
            name, allowed = squad.team.player(player).name, player in squad.allowed
            if squad.reason(player, pitching=True):
                toggle = partial(squad.allowed.symmetric_difference_update, {player})
                heading = f"{name}: may play" if allowed else name
                options.append(Option(heading, toggle, words, allowed, theme.RED))
            else:
                options.append(Option(name, None, words, fill=theme.PANEL))
        title = f"{squad.team.nickname}: tap one who is out to let him play"
        self.draw_list(canvas, room, title, options, empty=ALL_READY)


class LeagueLineup(StartingLineup):
    def __init__(self, console: Console, ruleset: Ruleset, cards: Hand, squad: Squad, usual: Lineup) -> None:
        super().__init__(
            console, lambda: Roster(ruleset, Club(squad.team, cards)), squad.change, lambda: usual
        )
        self.squad = squad

    def more(self) -> list[Option]:
        out = counted(len(self.squad.absences), "player")
        return [*super().more(), Option("Who is out", self.console.opens(Availability, self.squad), out)]

    def _reason(self, player: Player, pitching: bool) -> str | None:
        squad = self.squad
        return None if player.id in squad.allowed else squad.reason(player.id, pitching, starting=True)

    def rank(self, position: Position, player: Player) -> tuple[int, ...]:
        """Rested pitchers come before tired ones."""
        unsuited, *rest = super().rank(position, player)
        tired = position is Position.PITCHER and self._reason(player, True) is not None
        return unsuited, tired, *rest

    def bench_row(self, player: Player, pitching: bool) -> Row:
        row = super().bench_row(player, pitching)
        who = row.cells[:3]  # his name, position and hand
        if why := self._reason(player, pitching):
            anyway = Option("Start him anyway", row.action)
            ask = partial(object_to, self.console, f"{player.name} {why}.", anyway)
            return Row(who, ask, row.name, why, theme.BAD)
        note = self.squad.readiness.notes.get(player.id)
        return Row(who, row.action, row.name, note) if note else row
