"""A log's starting lineup in a team's own players, or the nearest to it that can be played."""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec.structs import replace

from pressbox.retrosheet.game_log import LoggedTeam
from pressbox_rules.baseball import lineups
from pressbox_rules.baseball.stats import TeamSeason
from pressbox_rules.baseball.teams import FIELD, PITCHER, Lineup, Player, Position, Spot
from pressbox_rules.errors import RulesError
from pressbox_rules.season import depth_chart

LINEUP_PLACES = ({*FIELD}, {*FIELD[1:], Position.DESIGNATED_HITTER})
NO_LINEUP = "The log has no lineup for this game, so the regulars play."
NEVER_BEGUN = "The real game was forfeited before it began, so the regulars play."


@dataclass(frozen=True)
class LineupMaker:
    """For one team. Its players' `ids` and the log's `names` are both by Retrosheet's id."""

    season: TeamSeason
    ids: Mapping[str, str]
    names: Mapping[str, str]

    def lineup(self, team: LoggedTeam, forfeited: bool, absent: set[str]) -> tuple[Lineup, str]:
        """With a note of why, if it is not quite the real one."""
        places = [place for _, place in team.order]
        starter = team.pitcher or next((one for one, place in team.order if place == PITCHER), "")
        if len(places) != len(FIELD) or set(places) not in LINEUP_PLACES:
            return self._regulars(starter, absent), NEVER_BEGUN if forfeited else NO_LINEUP
        men, notes = {place: one for one, place in team.order}, []
        if men.get(PITCHER, starter) != starter:
            notes.append(f"{self.names.get(men[PITCHER])} was in the lineup, but did not start.")
        men[PITCHER] = starter
        chosen = {place: self.ids[one] for place, one in men.items() if one in self.ids}
        for place, one in men.items():
            if place not in chosen:  # he is not in the team's statistics, so he has no card
                cover = self._cover(Position(place), set(chosen.values()), absent)
                chosen[place], name = cover.id, self.names.get(one, "The starter")
                notes.append(f"{name} is not in the team's statistics, so {cover.name} plays.")
        lineup = Lineup(tuple(Spot(chosen[place], Position(place)) for place in places), chosen[PITCHER])
        try:
            lineups.check(replace(self.season.team, lineup=lineup))
        except RulesError as error:
            return self._regulars(starter, absent), f"The log is wrong: {error} The regulars play."
        return lineup, " ".join(notes)

    def _regulars(self, logged_starter: str, absent: set[str]) -> Lineup:
        season, starter = self.season, self.ids.get(logged_starter)
        present = [one for one in season.records if one.player.id not in absent or one.player.id == starter]
        records = present if len(present) > len(FIELD) + 1 else season.records
        starters = [starter] if starter else [one for one in season.team.rotation if one not in absent]
        return depth_chart.lineup(records, season.league.designated_hitter, starters)

    def _cover(self, place: Position, taken: set[str], absent: set[str]) -> Player:
        free = [one for one in self.season.records if one.player.id not in taken]
        best = max(free, key=lambda one: (one.player.id not in absent, depth_chart.fitness(one, place)))
        return best.player
