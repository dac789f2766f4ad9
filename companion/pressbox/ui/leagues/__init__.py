"""The screens for leagues."""
