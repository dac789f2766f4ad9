"""Real seasons as they were played, from Retrosheet's game logs. None is bundled."""

from pressbox.teams.game_logs.real_games import RealGame, RealSide
from pressbox.teams.game_logs.real_season import RealSeason, next_in_series, season_log

__all__ = ["RealGame", "RealSeason", "RealSide", "next_in_series", "season_log"]
