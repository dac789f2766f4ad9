"""Setting up a game. Everything has a default, so one more tap starts it."""

from functools import partial

from pressbox import clubs
from pressbox.errors import PressboxError
from pressbox.session import GAME_LENGTHS, Session
from pressbox.ui.console import Console
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.screen import Message, Option, Picker, Screen, draw_grid
from pressbox.ui.kit.sheet import Sheet
from pressbox.ui.play.screen import play
from pressbox.ui.screens.house_rules import HouseRules, HouseRulesScreen
from pressbox.ui.screens.lineup import StartingLineup
from pressbox_rules.baseball.teams import Lineup, Side
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Club
from pressbox_rules.table.team_file import sample_clubs


class NewGame(Screen):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.innings: int = console.settings.innings
        self.dh = console.settings.designated_hitter
        last = console.settings.ruleset
        self._choose_ruleset(last if last in ruleset_ids() else ruleset_ids()[0])

    def _choose_ruleset(self, ruleset_id: str) -> None:
        self.ruleset = find_ruleset(ruleset_id)
        settings = self.console.settings
        rules = settings.rules.get(ruleset_id, frozenset()) & {rule.id for rule in self.ruleset.options}
        self.house = HouseRules(self.ruleset, rules, ruleset_id in settings.printed_charts)
        self.samples = sample_clubs(self.ruleset)
        self.clubs = [clubs.with_dh(club, self.dh) for club in self.samples[:2]]

    def draw(self, sheet: Sheet, room: Box) -> None:
        start = Option("Play ball", self.start, fill=theme.GOLD)
        rows = self.frame(sheet, room, "New game", start).grid(1, 5)
        lines: list[tuple[str, list[Option]]] = [
            (
                "Game",
                [
                    Option(self.ruleset.name, self._pick_ruleset),
                    Option(
                        "Rules",
                        partial(self.console.show, HouseRulesScreen(self.console, self.house)),
                        str(self.house),
                    ),
                ],
            ),
            ("Visitors", self._team_options(Side.AWAY)),
            ("Home", self._team_options(Side.HOME)),
            (
                "Innings",
                [
                    Option(str(n), partial(setattr, self, "innings", n), chosen=n == self.innings)
                    for n in GAME_LENGTHS
                ],
            ),
            (
                "Batting",
                [
                    Option(words, partial(self._set_dh, dh), chosen=dh == self.dh)
                    for words, dh in (("Designated hitter", True), ("Pitchers bat", False))
                ],
            ),
        ]
        for (name, options), row in zip(lines, rows, strict=True):
            label, keys = row.columns(120, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            draw_grid(sheet, keys, options, len(options), 1)

    def _team_options(self, side: Side) -> list[Option]:
        club = self.clubs[side]
        lineup = StartingLineup(self.console, lambda: self.clubs[side].team, partial(self._set_lineup, side))
        starter = club.team.player(club.team.lineup.pitcher).surname
        return [
            Option(club.team.name, partial(self._pick_team, side), self._cards_of(club)),
            Option(f"{club.team.nickname} lineup", partial(self.console.show, lineup), f"{starter} pitches"),
        ]

    def _cards_of(self, club: Club) -> str:
        if not club.named:
            return "my printed cards"
        return "sample team" if club.team.id in (sample.team.id for sample in self.samples) else "my team"

    def _pick_ruleset(self) -> None:
        options = [
            Option(find_ruleset(one).name, partial(self._choose_ruleset, one), chosen=one == self.ruleset.id)
            for one in ruleset_ids()
        ]
        self.console.show(Picker(self.console, "Which game?", options))

    def _pick_team(self, side: Side) -> None:
        console, take = self.console, partial(self._set_club, side)
        saved, faults = clubs.saved_clubs(self.ruleset)
        options = [Option("My printed cards", partial(take, clubs.printed_club(side)), "any team, no typing")]
        options += [
            Option(club.team.name, partial(take, club), self._cards_of(club)) for club in saved + self.samples
        ]
        options += [
            Option(
                "A team file has faults",
                partial(console.show, Message(console, "Not loaded", fault)),
                "tap to see",
            )
            for fault in faults
        ]
        console.show(Picker(console, "Home team" if side else "Visiting team", options))

    def _set_club(self, side: Side, club: Club) -> None:
        self.clubs[side] = clubs.with_dh(club, self.dh)

    def _set_lineup(self, side: Side, lineup: Lineup) -> None:
        self.clubs[side] = clubs.with_lineup(self.clubs[side], lineup)

    def _set_dh(self, dh: bool) -> None:
        self.clubs, self.dh = [clubs.with_dh(club, dh) for club in self.clubs], dh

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
        )
        play(console, session)
        printed = console.settings.printed_charts - {game}
        try:
            console.change_settings(
                ruleset=game,
                rules=console.settings.rules | {game: house.rules},
                printed_charts=printed | {game} if house.printed_charts else printed,
                innings=self.innings,
                designated_hitter=self.dh,
            )
        except PressboxError as error:
            console.notify(str(error))

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()
