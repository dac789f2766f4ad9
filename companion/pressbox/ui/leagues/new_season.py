"""What is chosen for a real season: its year and leagues, its schedule, and whose games are replayed."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from pressbox.errors import PressboxError
from pressbox.season.league import eras, new_league
from pressbox.season.league.plan import Others, Plan, RealPlayoffs
from pressbox.teams import game_logs, majors
from pressbox.ui.app import Console
from pressbox.ui.kit import Option, TeamKey, sets
from pressbox.ui.leagues.pickers import pick_rest, rest_words, show_teams
from pressbox.ui.new_game.get_log import GetLog
from pressbox.ui.new_game.pick_team import Seasons
from pressbox_rules.baseball.narration import listed

LENGTHS = {0: "Full season"} | {n: f"{n} for each team" for n in (6, 12, 21, 30, 42, 60, 81, 120)}


class SeasonChoices:
    """It is as played while it has a `log`, which it has at first if the year's has been imported."""

    def __init__(self, console: Console) -> None:
        self.console, self.games, self.book_rest = console, 0, False
        self.mine: majors.Entry | None = None
        self.others = Others.HIS_CHOICE
        self._set_year(majors.years()[-1])

    def _set_year(self, year: int) -> None:
        self.year, self._wanted = year, self._leagues_of(new_league.season_entries(year))
        self._use_log(None if self.games else self._kept_log())

    def _kept_log(self) -> game_logs.RealSeason | None:
        """One that is damaged can be got again."""
        try:
            return game_logs.season_log(self.year)
        except PressboxError as error:
            self.console.notify(str(error))
            return None

    def _use_log(self, log: game_logs.RealSeason | None) -> None:
        self.entries, self.log = new_league.season_entries(self.year, self._wanted, log), log
        if log:
            self.games = 0
        if self.mine not in self.entries:
            self.mine, self.others = None, Others.HIS_CHOICE

    @staticmethod
    def _leagues_of(entries: Sequence[majors.Entry]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(entry.league for entry in entries))

    @property
    def name(self) -> str:
        leagues = self._leagues_of(self.entries)
        return f"{self.year} {self.mine.short if self.mine else 'season' if leagues[1:] else leagues[0]}"

    @property
    def playoffs(self) -> RealPlayoffs | None:
        return eras.real_playoffs(self.year, (entry.league for entry in self.entries))

    @property
    def has_every_result(self) -> bool:
        """Playoffs need them."""
        return bool(self.log) or self.others is not Others.HISTORY

    def planned(self, plan: Plan) -> Plan:
        mine = self.entries.index(self.mine) if self.mine else None
        return replace(plan, year=self.year, mine=mine, others=self.others, book_rest=self.book_rest)

    def team_options(self) -> list[Option]:
        others = {Others.HISTORY: "their games only", Others.QUICK_PLAY: "and the rest"}.get(
            self.others, "or just one"
        )
        return [
            Option(str(self.year), self.console.opens(Seasons, self._take_year), "the season"),
            Option(listed(self._leagues_of(self.entries)), self._pick_leagues, f"{len(self.entries)} teams"),
            Option(self.mine.short if self.mine else "Every team", self._pick_team, others),
        ]

    def length_options(self) -> list[Option]:
        lengths = [Option(words, partial(self._make_up, games)) for games, words in LENGTHS.items()]
        made_up = partial(self.console.pick, "How many games?", lengths)
        has = "some of the games" if self.log and self.log.shortfall else "real lineups"
        return [
            Option("As played", self._as_played, has, chosen=bool(self.log)),
            Option(LENGTHS[self.games], made_up, "made-up dates", chosen=not self.log),
        ]

    def rest_options(self) -> list[Option]:
        pick = partial(pick_rest, self.console, self.book_rest, partial(setattr, self, "book_rest"))
        return [Option(rest_words(self.book_rest), pick, "rest, injuries")] if self.log else []

    def _make_up(self, games: int) -> None:
        self.games = games
        self._use_log(None)

    def _as_played(self) -> None:
        """A log that lacks some games can be played as it is, or got again."""
        if log := self._kept_log():
            self._use_log(log)
        if log is None or log.shortfall:
            self.console.show(GetLog(self.console, self.year, lambda: self._use_log(self._kept_log())))

    def _take_year(self, year: int) -> None:
        self.console.back()
        self._set_year(year)

    def _pick_leagues(self) -> None:
        def take(leagues: tuple[str, ...]) -> None:
            new_league.season_entries(self.year, leagues, self.log)  # a log may lack them
            self._wanted = leagues
            self._use_log(self.log)

        usual = (self._leagues_of(new_league.season_entries(self.year, log=log)) for log in (None, self.log))
        groupings = dict.fromkeys([*usual, *((one,) for one in new_league.real_leagues(self.year))])
        options = [Option(listed(one), partial(take, one)) for one in groupings]
        self.console.pick(f"{self.year}: which leagues?", options)

    def _pick_team(self) -> None:
        everyone = Option("Every team", sets(self, mine=None, others=Others.HIS_CHOICE))
        teams = [
            TeamKey(one.short, partial(self._pick_others, one), chosen=one == self.mine, team=one.name)
            for one in sorted(self.entries, key=lambda one: one.short)
        ]
        show_teams(self.console, "Whose season?", [everyone, *teams] if self.mine else teams)

    def _pick_others(self, team: majors.Entry) -> None:
        alone = ("From history", "they end as they really did") if self.log else ("Left out", "")
        quick = sets(self, mine=team, others=Others.QUICK_PLAY)
        options = [
            Option(alone[0], sets(self, mine=team, others=Others.HISTORY), alone[1]),
            Option("Quick-played", quick, "by the computer, day by day"),
        ]
        self.console.pick("And the other teams' games?", options)
