"""Setting up a league. Everything has a default, so one more tap starts it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pressbox.game.session import GAME_LENGTHS
from pressbox.season.league import new_league
from pressbox.season.league.plan import Form, Plan
from pressbox.teams import find, majors
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.picker import Picker
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import theme
from pressbox.ui.kit.box import Box
from pressbox.ui.kit.canvas import Sheet
from pressbox.ui.kit.options import Option, draw_grid
from pressbox.ui.new_game.house_rules import HouseRules, HouseRulesScreen
from pressbox.ui.new_game.pick_team import Seasons, pick_club
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import find_ruleset, ruleset_ids
from pressbox_rules.table.cards import Club

Value = TypeVar("Value")
FORMS = {Form.SERIES: "Series", Form.ROUND_ROBIN: "Round robin", Form.SEASON: "Real season"}
SERIES = {n: f"Best of {n}" for n in (1, 3, 5, 7, 9)}
MEETINGS = {n: f"{n} for each pair" for n in (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 22, 24, 30)}
SEASONS = {0: "The real number"} | {n: f"{n} for each team" for n in (6, 12, 21, 30, 42, 60, 81, 120)}
BATTING = {None: "As the home team", True: "Designated hitter", False: "Pitchers bat"}
CARDS = {False: "Pressbox's cards", True: "My printed cards"}


class NewLeague(Screen):
    """`opened` is given the new league's id. `printed` is for real teams' cards."""

    def __init__(self, console: Console, opened: Callable[[int], None]) -> None:
        super().__init__(console)
        self._opened, self.form, self.name = opened, Form.SERIES, ""
        self.innings: int = console.settings.innings
        self.dh: bool | None = None
        self.best_of, self.meetings, self.season_games, self.playoff_teams = 7, 6, 0, 0
        self.printed = False
        self.teams: list[Club] = []
        self._set_year(majors.years()[-1])
        last = console.settings.ruleset
        self._set_ruleset(last if last in ruleset_ids() else ruleset_ids()[0])

    def _set_ruleset(self, ruleset_id: str) -> None:
        """Real teams stay. Others belong to one game, so the samples take their place."""
        ruleset, settings = find_ruleset(ruleset_id), self.console.settings
        real = [club for club in self.teams if find.real_id(club.team.id)]
        self.ruleset, self.teams = ruleset, real + sample_clubs(ruleset)[len(real) :]
        rules = settings.rules.get(ruleset_id, frozenset()) & {rule.id for rule in ruleset.options}
        # A league's teams bring their own ratings.
        self.house = HouseRules(
            replace(ruleset, team_ratings=()), rules, ruleset_id in settings.printed_charts
        )

    def _set_year(self, year: int, groups: Sequence[str] = ()) -> None:
        self.year, self.entries = year, new_league.season_entries(year, groups)

    @property
    def _groups(self) -> list[str]:
        return list(dict.fromkeys(entry.league for entry in self.entries))

    @property
    def _entered(self) -> list[Club]:
        return self.teams[:2] if self.form is Form.SERIES else self.teams

    @property
    def _playoff_sizes(self) -> dict[int, str]:
        teams = len(self.entries if self.form is Form.SEASON else self.teams)
        return {
            size: f"{size} teams" if size else "None" for size in new_league.PLAYOFF_SIZES if size <= teams
        }

    def _usual_name(self) -> str:
        if self.form is Form.SEASON:
            name = f"{self.year} {self._groups[0] if len(self._groups) == 1 else 'season'}"
        else:
            names = [club.team.nickname for club in self._entered]
            name = " v ".join(names) if len(names) == 2 else f"League of {len(names)}"
        return new_league.free_name(self.console.store, name)

    def _setting(self, field: str, title: str, values: dict[Value, str], detail: str = "") -> Option:
        now = getattr(self, field)
        options = [
            Option(words, partial(setattr, self, field, one), chosen=one == now)
            for one, words in values.items()
        ]
        return Option(values[now], partial(self.console.show, Picker(self.console, title, options)), detail)

    def draw(self, sheet: Sheet, room: Box) -> None:
        console = self.console
        if self.playoff_teams not in self._playoff_sizes:
            self.playoff_teams = max(self._playoff_sizes)
        rules = Option("Rules", partial(console.show, HouseRulesScreen(console, self.house)), str(self.house))
        forms = [
            Option(words, partial(setattr, self, "form", form), chosen=form is self.form)
            for form, words in FORMS.items()
        ]
        innings = self._setting("innings", "How many innings?", {n: f"{n} innings" for n in GAME_LENGTHS})
        lines = {
            "Game": [Option(self.ruleset.name, self._pick_ruleset), rules],
            "Form": forms,
            "Teams": self._team_options(),
            "Length": self._length_options(),
            "Play": [innings, self._setting("dh", "Who bats?", BATTING, "designated hitter or not")],
            "Name": [Option(self.name or self._usual_name(), self._type_name)],
        }
        body = self.frame(sheet, room, "New league", Option("Start", self.start, fill=theme.GOLD))
        for (name, options), row in zip(lines.items(), body.grid(1, len(lines), 6), strict=True):
            label, keys = row.columns(100, 0)
            sheet.label(label.inset(6, 0), name, 21, theme.QUIET)
            draw_grid(sheet, keys, options, len(options), 1)

    def _team_options(self) -> list[Option]:
        console = self.console
        real = self.form is Form.SEASON or any(find.real_id(club.team.id) for club in self._entered)
        cards = [self._setting("printed", "Which cards for games with dice?", CARDS)] * real
        if self.form is Form.SEASON:
            return [
                Option(str(self.year), lambda: console.show(_Years(console, self._set_year)), "the season"),
                Option(" and ".join(self._groups), self._pick_groups, f"{len(self.entries)} teams"),
                *cards,
            ]
        if self.form is Form.ROUND_ROBIN:
            show = partial(console.show, _Teams(console, self))
            return [Option(f"{len(self.teams)} teams", show, "add or take out"), *cards]
        places = ("opens away", "opens at home")
        return [
            Option(
                self.teams[at].team.name if at < len(self.teams) else "Choose", partial(self.pick, at), place
            )
            for at, place in enumerate(places)
        ] + cards

    def _length_options(self) -> list[Option]:
        if self.form is Form.SERIES:
            return [
                Option(words, partial(setattr, self, "best_of", n), chosen=n == self.best_of)
                for n, words in SERIES.items()
            ]
        field, values = ("season_games", SEASONS) if self.form is Form.SEASON else ("meetings", MEETINGS)
        return [
            self._setting(field, "How many games?", values, "games"),
            self._setting("playoff_teams", "How many go to the playoffs?", self._playoff_sizes, "playoffs"),
            *[self._setting("best_of", "Each playoff round is", SERIES, "each round")]
            * bool(self.playoff_teams),
        ]

    def pick(self, at: int) -> None:
        """A team for that place, which may be one past the last."""

        def take(club: Club) -> None:
            key = find.real_id(club.team.id) or club.team.id
            others = self._entered[:at] + self._entered[at + 1 :]
            if key in [find.real_id(one.team.id) or one.team.id for one in others]:
                raise RulesError(f"{club.team.name} is in the league already.")
            self.teams[at : at + 1] = [club]
            self.printed |= club.team.id.endswith(find.WITH_PRINTED)

        pick_club(self.console, self.ruleset, "Which team?", take)

    def _pick_ruleset(self) -> None:
        options = [
            Option(find_ruleset(one).name, partial(self._set_ruleset, one), chosen=one == self.ruleset.id)
            for one in ruleset_ids()
        ]
        self.console.show(Picker(self.console, "Which game?", options))

    def _pick_groups(self) -> None:
        usual = tuple(dict.fromkeys(entry.league for entry in new_league.season_entries(self.year)))
        choices = dict.fromkeys([usual, *((one,) for one in new_league.real_leagues(self.year))])
        options = [Option(" and ".join(one), partial(self._set_year, self.year, one)) for one in choices]
        self.console.show(Picker(self.console, f"{self.year}: which leagues?", options))

    def _type_name(self) -> None:
        name, done = self.name or self._usual_name(), partial(setattr, self, "name")
        self.console.show(
            TextEntry(self.console, "Name", name, done, new_league.LONGEST_NAME, may_be_empty=True)
        )

    def start(self) -> None:
        console, house, season = self.console, self.house, self.form is Form.SEASON
        plan = Plan(
            *(
                self.form,
                self.ruleset.id,
                house.rules,
                self.innings,
                self.dh,
                house.park,
                house.printed_charts,
            ),
            playoff_teams=self.playoff_teams,
            best_of=self.best_of,
            year=self.year if season else 0,
        )
        entered: list[Club] = []

        def dealing() -> Iterator[tuple[str, float]]:
            teams: Sequence[str | Club] = (
                [entry.id for entry in self.entries]
                if season
                else [find.real_id(club.team.id) or club for club in self._entered]
            )
            for team in teams:
                entered.append(
                    find.real_club(self.ruleset, team, self.printed) if isinstance(team, str) else team
                )
                yield entered[-1].team.name, len(entered) / len(teams)

        def found() -> None:
            games = self.season_games if season else self.meetings
            league = new_league.found(console.store, self.name or self._usual_name(), plan, entered, games)
            console.back()
            self._opened(league.id)

        work(console, "Making the cards", dealing(), found)

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()


class _Years(Seasons):
    def __init__(self, console: Console, take: Callable[[int], None]) -> None:
        super().__init__(console, lambda entry: None)
        self._take_year = take

    def _open(self, year: int) -> None:
        self.console.back()
        self._take_year(year)


class _Teams(Screen):
    def __init__(self, console: Console, league: NewLeague) -> None:
        super().__init__(console)
        self.league = league

    def draw(self, sheet: Sheet, room: Box) -> None:
        teams = self.league.teams
        options = [
            Option(club.team.name, partial(teams.pop, at), "tap to take out") for at, club in enumerate(teams)
        ]
        shown, turners = self.paged(options, 10)
        add = partial(self.league.pick, len(teams)) if len(teams) < new_league.MOST_TEAMS else None
        body = self.frame(
            sheet, room, f"Teams: {len(teams)}", *turners, Option("Add a team", add, fill=theme.GOLD)
        )
        draw_grid(sheet, body, shown, 2, 5)
