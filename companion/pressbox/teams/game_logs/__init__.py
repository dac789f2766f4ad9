"""Real seasons as they were played, from Retrosheet's game logs. None is bundled."""

from pressbox.teams.game_logs.real_games import RealGame, RealSeason, RealSide, season, season_log

__all__ = ["RealGame", "RealSeason", "RealSide", "season", "season_log"]
