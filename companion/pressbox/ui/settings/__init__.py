"""The screens for settings, devices and backups."""
