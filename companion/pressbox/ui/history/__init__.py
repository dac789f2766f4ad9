"""The screens for games already played."""
