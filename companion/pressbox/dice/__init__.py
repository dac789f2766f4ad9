"""Dice from devices and from taps, put together into the answer to a roll."""
