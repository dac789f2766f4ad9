"""Setting up a game. Everything has a default, so one more tap starts it."""

from functools import partial

from msgspec.structs import replace

from pressbox.devices.events import Laid, Shown
from pressbox.errors import PressboxError
from pressbox.game import computer
from pressbox.game.session import GAME_LENGTHS, Session
from pressbox.teams import find, majors
from pressbox.teams.game_logs import RealGame, next_in_series
from pressbox.teams.recent import ClubChoices
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.games import first_playable
from pressbox.ui.dialogs.players import bench_options
from pressbox.ui.dialogs.roster import Roster
from pressbox.ui.kit import (
    Box,
    Canvas,
    Option,
    TeamKey,
    beside_label,
    by_room,
    choices,
    draw_row,
    field_choices,
    theme,
)
from pressbox.ui.new_game.card_lineup import CardLineup
from pressbox.ui.new_game.house_rules import HouseRules, game_options
from pressbox.ui.new_game.pick_team import TeamPicker, record_of
from pressbox.ui.new_game.starting_lineup import StartingLineup
from pressbox.wording import in_full
from pressbox_rules.baseball.teams import Lineup, Setup, Side
from pressbox_rules.computer.lineup import best_lineup
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

SIDES = ("Visitors", "Home")
BATTING = {True: "Designated hitter", False: "Pitchers bat"}
HOUSE, PRINTED, MIXED = "house", "printed", "mixed"
CARDS = {
    HOUSE: ("Pressbox's cards", "made from statistics"),
    PRINTED: ("My printed cards", "with real names"),
    MIXED: ("Mixed cards", "mine, or Pressbox's"),
}


def _kind_of_cards(club: Club) -> str:
    if not club.team.id.endswith(find.WITH_PRINTED):
        return HOUSE
    return MIXED if club.cards else PRINTED


class NewGame(Screen):
    """`picked` are the clubs as they were loaded, and `clubs` the same with today's lineups.

    `after` is the game that has just ended. If it was a real one, the next of its series is set up.
    """

    adapts = True

    def __init__(self, console: Console, after: Setup | None = None) -> None:
        super().__init__(console)
        self.innings: int = console.settings.innings
        self.dh = console.settings.designated_hitter
        self.computer = computer.BENCHES[console.settings.computer]
        self._real: dict[Side, str] = {}  # picked on this screen, and kept if the ruleset then changes
        self.real_game: RealGame | None = None
        self._set_ruleset(first_playable([console.settings.ruleset]))
        if after and (following := next_in_series(after)):
            self._set_real_game(following)

    def _set_ruleset(self, ruleset: Ruleset) -> None:
        clubs, samples = ClubChoices(ruleset, self.console.notify), sample_clubs(ruleset)
        last = clubs.last_met(samples)
        picked = [
            clubs.real(self._real[side]) if side in self._real else last[side] or samples[side]
            for side in Side
        ]
        self.ruleset, self._choices, self.samples, self.picked = ruleset, clubs, samples, picked
        self.house = HouseRules.as_last_played(ruleset, self.console.settings)
        self.house.ratings = find.game_ratings(ruleset, *picked)
        if ruleset.calls_for_dh(*(club.team for club in picked)):
            self.dh = True
        elif Side.HOME not in self._real and (dh := find.league_dh(picked[Side.HOME])) is not None:
            self.dh = dh
        self.clubs = [clubs.ready(club, self.dh) for club in picked]
        if self.real_game:
            self.picked = [self._on_the_day(side, picked[side]) for side in Side]
            self.clubs, self.dh = list(self.picked), self.picked[Side.HOME].team.lineup.has_dh

    def _on_the_day(self, side: Side, club: Club) -> Club:
        return (
            replace(club, team=self.real_game.sides[side].on_the_day(club.team)) if self.real_game else club
        )

    def _pick_real_game(self) -> None:
        from pressbox.ui.new_game.pick_real_game import pick_real_game  # loaded late, as it is seldom wanted

        hosts = majors.find_entry(find.real_id(self.clubs[Side.HOME].team.id) or "")
        pick_real_game(self.console, self._set_real_game, hosts.year if hosts else None)

    def _set_real_game(self, game: RealGame) -> None:
        house = self.house
        self.real_game, self._real = game, {side: game.sides[side].team for side in Side}
        self._set_ruleset(self.ruleset)
        house.ratings, self.house = self.house.ratings, house
        self.innings = min(self.console.settings.innings, game.innings)
        self.console.notify(" ".join(dict.fromkeys(side.note for side in game.sides)).strip())

    def _league_dh(self, club: Club) -> bool | None:
        """Whether a real team's league used the DH. None where the rulebook always has one."""
        return None if self.ruleset.always_dh else find.league_dh(club)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, rules = self.console, has_rules(self.ruleset)
        by_cards = Option("Show cards", self._by_cards, "to the camera")
        start = Option("Play ball", self.start, fill=theme.GOLD)
        real = Option("Real game", self._pick_real_game, "any day's lineups")
        title = f"The game of {in_full(self.real_game.date)}" if self.real_game else "New game"
        body = self.frame(
            canvas, room, title, real, by_cards if console.devices.camera and rules else None, start
        )
        lines = {
            "Game": game_options(console, self.house, self._set_ruleset),
            "Visitors": self._team_options(Side.AWAY, "Visiting team"),
            "Home": self._team_options(Side.HOME, "Home team"),
        }
        settings = {
            "Innings": field_choices(self, "innings", {n: str(n) for n in GAME_LENGTHS}),
            "Batting": choices(BATTING, self.dh, self._set_dh),
            "Computer manages": bench_options(SIDES, self.computer, partial(setattr, self, "computer")),
        }
        if canvas.is_small:
            body, foot = body.rows(0, 64)
            draw_row(canvas, foot, [self._folded(name, options) for name, options in settings.items()])
        else:
            lines |= settings
        for (name, options), row in zip(lines.items(), body.grid(1, len(lines)), strict=True):
            keys = beside_label(canvas, row, name, by_room(room, 78, 110, 130), 20)
            real_team = name in SIDES and len(options) > 2  # its long name needs the room
            beside = keys.width * 0.28
            cells = keys.columns(0, beside, beside) if real_team else keys.grid(len(options), 1)
            for option, cell in zip(options, cells, strict=True):
                option.draw(canvas, cell)

    def _folded(self, name: str, options: list[Option]) -> Option:
        """One key in the place of a row of choices."""
        now = next(option.words for option in options if option.chosen)
        return Option(name, partial(self.console.pick, name, options), now)

    def _team_options(self, side: Side, title: str) -> list[Option]:
        console, ruleset, team = self.console, self.ruleset, self.clubs[side].team
        lineup = console.opens(
            StartingLineup,
            lambda: Roster(ruleset, console.store.with_learned_cells(ruleset.id, self.clubs[side])),
            partial(self._set_lineup, side),
            partial(self._usual, side),
            partial(self._best, side) if has_rules(ruleset) else None,
        )
        pick = console.opens(TeamPicker, ruleset, title, partial(self._set_club, side), side)
        starter = team.player(team.lineup.pitcher).surname
        edit = Option(f"{team.nickname} lineup", lineup, f"{starter} pitches")
        entry = majors.find_entry(find.real_id(team.id) or "")
        kind = record_of(entry) if entry else self._kind_of(self.clubs[side])
        name = f"{entry.year} {entry.short}" if entry and console.canvas.is_small else team.name
        choose = TeamKey(name, pick, kind, name=team.name, team=team.name)
        if entry is None or not has_rules(ruleset):
            return [choose, edit]
        words, detail = CARDS[_kind_of_cards(self.clubs[side])]
        return [choose, Option(words, partial(self._change_cards, side), detail), edit]

    def _best(self, side: Side) -> Lineup:
        return best_lineup(self.clubs[side], self.ruleset.scout, self.ruleset.charts)

    def _kind_of(self, club: Club) -> str:
        if not club.named:
            return "my printed cards" if has_rules(self.ruleset) else "no names"
        return "sample team" if club.team.id in (sample.team.id for sample in self.samples) else "my team"

    def _set_club(self, side: Side, club: Club) -> None:
        if self.real_game:  # it is no longer that game, so the other team has its whole roster again
            self.real_game, self.innings = None, self.console.settings.innings
            self._set_club(side.other, self._choices.real(self._real[side.other]))
        self.clubs[side], self.picked[side] = self._choices.ready(club, self.dh), club
        self._real.pop(side, None)
        if real := find.real_id(club.team.id):
            self._real[side] = real
        for name, value in find.team_ratings(self.ruleset, club).items():
            self.house.ratings[name][side] = value
        if side is Side.HOME and (dh := self._league_dh(club)) is not None:
            self._set_dh(dh)

    def _change_cards(self, side: Side) -> None:
        """There is a third way only once some of his cards for the team are known."""
        console, now = self.console, _kind_of_cards(self.clubs[side])
        printed_id = f"{find.real_id(self.clubs[side].team.id)}{find.WITH_PRINTED}"
        if printed_id not in console.store.learned_teams(self.ruleset.id):
            self._set_cards(side, PRINTED if now == HOUSE else HOUSE)
            return
        options = [
            Option(words, partial(self._set_cards, side, kind), detail, kind == now)
            for kind, (words, detail) in CARDS.items()
        ]
        console.pick(f"Whose cards for the {self.clubs[side].team.nickname}?", options)

    def _set_cards(self, side: Side, kind: str) -> None:
        club = self._choices.with_cards(self.picked[side], kind != HOUSE, kind == MIXED)
        self.picked[side] = club = self._on_the_day(side, club)
        self.clubs[side] = find.with_lineup(club, self.clubs[side].team.lineup)

    def _usual(self, side: Side) -> Lineup:
        return find.with_dh(self.picked[side], self.dh).team.lineup

    def _set_lineup(self, side: Side, lineup: Lineup) -> None:
        self.clubs[side] = find.with_lineup(self.clubs[side], lineup)
        if not self.real_game:
            self._choices.keep_lineup(self.picked[side], lineup)

    def _set_dh(self, dh: bool) -> None:
        """A lineup that was edited only the other way is carried over."""

        def changed(side: Side) -> Club:
            club = self.clubs[side]
            if self.real_game:
                unchanged = club.team.lineup == self._usual(side)
                return find.with_dh(self.picked[side] if unchanged else club, dh)
            if club.team.lineup == self._usual(side) or self._choices.edited_lineup(club, dh):
                return self._choices.ready(self.picked[side], dh)
            return find.with_dh(club, dh)

        if dh != self.dh:
            self.clubs, self.dh = [changed(side) for side in Side], dh

    def see(self, shown: Shown) -> None:
        self._by_cards().see(shown)

    def lay(self, laid: Laid) -> None:
        if laid.is_unmarked_and_new:
            self._by_cards().lay(laid)

    def _by_cards(self) -> CardLineup:
        def pick(side: Side, club: Club, first: bool) -> None:
            """Only the first card settles the DH, as later it would undo a lineup."""
            league, dh = self._league_dh(club) if first else None, self.dh
            self._set_club(side, club)
            self._set_dh(dh if league is None else league)

        screen = CardLineup(
            self.console, self.ruleset, lambda: self.clubs, pick, self._set_lineup, self.start
        )
        self.console.show(screen)
        return screen

    def start(self) -> None:
        console, house, game = self.console, self.house, self.ruleset.id
        away, home = self.clubs
        session = Session.new(
            console.store,
            self.ruleset,
            away,
            home,
            self.innings,
            rules=house.rules,
            park=house.park,
            printed_charts=house.printed_charts,
            ratings=house.ratings,
            computer=self.computer,
            real=self.real_game,
        )
        console.play(session)
        self._choices.met(away, home)
        printed = console.settings.printed_charts - {game}
        try:
            console.change_settings(
                ruleset=game,
                rules=console.settings.rules | {game: house.rules},
                printed_charts=printed | {game} if house.printed_charts else printed,
                innings=console.settings.innings if self.real_game else self.innings,
                designated_hitter=self.dh,
                computer=computer.name_of(self.computer),
            )
        except PressboxError as error:
            console.notify(str(error))

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()
