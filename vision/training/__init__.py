"""Renders dice and trains the nets that pressbox_vision ships. Not part of the wheel."""
