"""Camera, serial and GPIO drivers, each beside its simulator."""


class HardwareError(Exception):
    """A device or its file cannot be used. The message is fit to show a player."""
