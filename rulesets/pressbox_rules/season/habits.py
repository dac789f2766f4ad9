"""A team's habits and its players', worked out from their season's figures."""

from msgspec.structs import replace

from pressbox_rules.baseball.habits import PlayerHabits, TeamHabits
from pressbox_rules.baseball.stats import Record, TeamSeason
from pressbox_rules.season import staff_habits
from pressbox_rules.season.staff_habits import OUTS_A_GAME

UNCOUNTED_STEAL_SUCCESS = 0.56  # in the seasons next to those that did not count men caught stealing


def with_habits(season: TeamSeason) -> TeamSeason:
    used = staff_habits.runners(season), staff_habits.pitchers(season)

    def filled(record: Record) -> Record:
        habits = _his(record)
        for rates in used:
            habits = replace(habits, **_rounded(rates.get(record.player.id, {})))
        return replace(record, player=replace(record.player, habits=habits))

    records = tuple(map(filled, season.records))
    its = replace(_its(season), **_rounded(staff_habits.team(season)))
    team = replace(season.team, players=tuple(one.player for one in records), habits=its)
    return replace(season, team=team, records=records)


def _rounded(rates: staff_habits.Rates) -> staff_habits.Rates:
    return {name: round(rate, 3 if rate < 1 else 2) for name, rate in rates.items()}


def _rate(count: float | None, chances: float) -> float | None:
    return round(count / chances, 3) if count is not None and chances > 0 else None


def _his(record: Record) -> PlayerHabits:
    line = record.batting
    caught = line.caught_stealing
    tries = line.steals / UNCOUNTED_STEAL_SUCCESS if caught is None else line.steals + caught
    return PlayerHabits(
        steal_tries=_rate(tries, line.singles + line.walks + line.hit_by_pitch),
        steal_success=_rate(line.steals, tries),
        sacrifices=_rate(line.sacrifices, line.plate_appearances),
        intentional_walks=_rate(line.intentional_walks, line.plate_appearances),
    )


def _its(season: TeamSeason) -> TeamHabits:
    staff = [one.pitching for one in season.records if one.pitching]
    counted = [line for line in staff if line.intentional_walks is not None]
    walks = sum(line.intentional_walks or 0 for line in counted)
    return TeamHabits(intentional_walks=_rate(walks, sum(line.outs for line in counted) / OUTS_A_GAME))
