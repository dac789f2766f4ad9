"""Setting up a league. Everything has a default, so one more tap starts it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from pressbox.game.session import GAME_LENGTHS
from pressbox.season.league import new_league
from pressbox.season.league.plan import Form, Others, Plan
from pressbox.teams import find
from pressbox.ui.app import Console, Screen
from pressbox.ui.dialogs.games import first_playable
from pressbox.ui.dialogs.keyboard import TextEntry
from pressbox.ui.dialogs.progress import work
from pressbox.ui.kit import Box, Canvas, Option, TeamKey, by_room, draw_form, field_choices, theme
from pressbox.ui.leagues.new_season import SeasonChoices
from pressbox.ui.new_game.house_rules import HouseRules, game_options
from pressbox.ui.new_game.pick_team import TeamPicker
from pressbox_rules.errors import RulesError
from pressbox_rules.formats.team_file import sample_clubs
from pressbox_rules.games import has_rules
from pressbox_rules.table.cards import Club
from pressbox_rules.table.ruleset import Ruleset

Value = TypeVar("Value")
FORMS = {Form.SERIES: "Series", Form.ROUND_ROBIN: "Round robin", Form.SEASON: "Real season"}
SERIES = {n: f"Best of {n}" for n in (1, 3, 5, 7, 9)}
MEETINGS = {n: f"{n} for each pair" for n in (1, 2, 3, 4, 5, 6, 8, 10, 12, 14, 16, 18, 22, 24, 30)}
AS_THEY_WERE = -1  # in the place of a number of playoff teams
BATTING = {None: "The usual rule", True: "Designated hitter", False: "Pitchers bat"}
CARDS = {
    find.WITH_HOUSE: "Pressbox's cards",
    find.WITH_PRINTED: "My printed cards",
    find.WITH_MIXED: "Mixed cards",
}


class NewLeague(Screen):
    """`opened` is given the new league's id. `cards` is the kind that real teams get."""

    adapts = True

    def __init__(self, console: Console, opened: Callable[[int], None]) -> None:
        super().__init__(console)
        self._opened, self.form, self.name = opened, Form.SERIES, ""
        self.innings: int = console.settings.innings
        self.dh: bool | None = None
        self.best_of, self.meetings, self._wanted_playoffs = 7, 6, AS_THEY_WERE
        self.cards = find.WITH_HOUSE
        self.teams: list[Club] = []
        self.season = SeasonChoices(console)
        self._set_ruleset(first_playable([console.settings.ruleset]))

    def _set_ruleset(self, ruleset: Ruleset) -> None:
        """Real teams stay. Others belong to one game, so the samples take their place."""
        real = [club for club in self.teams if find.real_id(club.team.id)]
        self.ruleset, self.teams = ruleset, real + sample_clubs(ruleset)[len(real) :]
        unrated = replace(ruleset, team_ratings=())  # a league's teams bring their own ratings
        self.house = HouseRules.as_last_played(unrated, self.console.settings)

    @property
    def _entered(self) -> list[Club]:
        return self.teams[:2] if self.form is Form.SERIES else self.teams

    @property
    def _playoff_sizes(self) -> dict[int, str]:
        season, teams = self.season, len(self.teams)
        real = {}
        if self.form is Form.SEASON:
            teams = len(season.entries) if season.has_every_result else 0
            real = {AS_THEY_WERE: f"As in {season.year}"} if teams and season.playoffs else {}
        sizes = {size: f"{size} teams" for size in new_league.PLAYOFF_SIZES if 0 < size <= teams}
        return {0: "None"} | real | sizes

    @property
    def playoff_teams(self) -> int:
        """What he has asked for, or the nearest that these teams can have."""
        wanted, sizes = self._wanted_playoffs, self._playoff_sizes
        if wanted in sizes:
            return wanted
        return 0 if wanted == AS_THEY_WERE else max(sizes)

    @playoff_teams.setter
    def playoff_teams(self, teams: int) -> None:
        self._wanted_playoffs = teams

    def _usual_name(self) -> str:
        if self.form is Form.SEASON:
            name = self.season.name
        else:
            names = [club.team.nickname for club in self._entered]
            name = " vs. ".join(names) if len(names) == 2 else f"League of {len(names)}"
        return new_league.free_name(self.console.store, name)

    def _setting(self, field: str, title: str, values: dict[Value, str], detail: str = "") -> Option:
        pick = partial(self.console.pick, title, field_choices(self, field, values))
        return Option(values[getattr(self, field)], pick, detail)

    def draw(self, canvas: Canvas, room: Box) -> None:
        console, name = self.console, self.name or self._usual_name()
        innings = self._setting("innings", "How many innings?", {n: f"{n} innings" for n in GAME_LENGTHS})
        rename = partial(setattr, self, "name")
        type_name = console.opens(TextEntry, "Name", name, rename, new_league.LONGEST_NAME, may_be_empty=True)
        lines = {
            "Game": game_options(console, self.house, self._set_ruleset),
            "Type": field_choices(self, "form", FORMS),
            "Teams": self._team_options() + self._card_options(),
            "Length": self._length_options(),
            "Play": [innings, self._setting("dh", "Who bats?", BATTING, "DH or not")],
            "Name": [Option(name, type_name)],
        }
        if self.form is Form.SEASON:
            lines["Play"] += self.season.rest_options()
        if canvas.is_small:
            lines["Play"] += lines.pop("Name")
        body = self.frame(canvas, room, "New league", Option("Start", self.start, fill=theme.GOLD))
        draw_form(canvas, body, lines.items(), width=by_room(room, 80, 100, 110), gap=6)

    def _team_options(self) -> list[Option]:
        if self.form is Form.SEASON:
            return self.season.team_options()
        if self.form is Form.ROUND_ROBIN:
            return [Option(f"{len(self.teams)} teams", self.console.opens(_Teams, self), "add or take out")]
        names = [club.team.name for club in self._entered] + ["Choose", "Choose"]
        places = ("opens away", "opens at home")
        return [
            TeamKey(names[at], partial(self.pick, at), place, team=names[at])
            for at, place in enumerate(places)
        ]

    def _card_options(self) -> list[Option]:
        """Only real teams have a choice of cards."""
        real = self.form is Form.SEASON or any(find.real_id(club.team.id) for club in self._entered)
        return (
            [self._setting("cards", "Which cards for games with dice?", CARDS)]
            if real and has_rules(self.ruleset)
            else []
        )

    def _length_options(self) -> list[Option]:
        if self.form is Form.SERIES:
            return field_choices(self, "best_of", SERIES)
        meetings = self._setting("meetings", "How many games?", MEETINGS, "games")
        options = [
            *(self.season.length_options() if self.form is Form.SEASON else [meetings]),
            self._setting("playoff_teams", "How many go to the playoffs?", self._playoff_sizes, "playoffs"),
        ]
        if self.playoff_teams > 0:
            options.append(self._setting("best_of", "Each playoff round is", SERIES, "each round"))
        return options

    def pick(self, at: int) -> None:
        """A team for that place, which may be one past the last."""

        def take(club: Club) -> None:
            key = find.real_id(club.team.id) or club.team.id
            others = self._entered[:at] + self._entered[at + 1 :]
            if key in [find.real_id(one.team.id) or one.team.id for one in others]:
                raise RulesError(f"{club.team.name} is in the league already.")
            self.teams[at : at + 1] = [club]
            self.cards = self.cards or find.kind_of_cards(club)

        self.console.show(TeamPicker(self.console, self.ruleset, "Which team?", take))

    def start(self) -> None:
        console, house, season = self.console, self.house, self.form is Form.SEASON
        plan = Plan(
            self.form,
            self.ruleset.id,
            house.rules,
            self.innings,
            self.dh,
            house.park,
            house.printed_charts,
            playoff_teams=max(self.playoff_teams, 0),
            best_of=self.best_of,
            real_playoffs=self.season.playoffs if self.playoff_teams == AS_THEY_WERE else None,
        )
        plan, log = (self.season.planned(plan), self.season.log) if season else (plan, None)
        entered: list[Club] = []

        def dealing() -> Iterator[tuple[str, float]]:
            teams: Sequence[str | Club] = [find.real_id(club.team.id) or club for club in self._entered]
            if season:
                teams = [entry.id for entry in self.season.entries]
            for team in teams:
                club = find.club_with_cards(self.ruleset, team, self.cards) if isinstance(team, str) else team
                entered.append(club)
                yield club.team.name, len(entered) / len(teams)
            if log and plan.others is not Others.HISTORY:
                for count, game in enumerate(log.schedule):
                    log.game(game)
                    yield "The real lineups", count / len(log.schedule)

        def found() -> None:
            name, games = self.name or self._usual_name(), self.season.games if season else self.meetings
            league = new_league.found(console.store, name, plan, entered, games, log)
            console.back()
            self._opened(league.id)
            if log:
                console.notify(log.shortfall)

        work(console, "Getting the teams ready", dealing(), found)

    def key(self, name: str) -> None:
        if name == "enter":
            self.start()


class _Teams(Screen):
    adapts = True

    def __init__(self, console: Console, league: NewLeague) -> None:
        super().__init__(console)
        self.league = league

    def draw(self, canvas: Canvas, room: Box) -> None:
        teams = self.league.teams
        options = [
            TeamKey(club.team.name, partial(teams.pop, at), "tap to take out", team=club.team.name)
            for at, club in enumerate(teams)
        ]
        pick = partial(self.league.pick, len(teams)) if len(teams) < new_league.MOST_TEAMS else None
        add = Option("Add a team", pick, fill=theme.GOLD)
        self.draw_list(canvas, room, f"Teams: {len(teams)}", options, add)
