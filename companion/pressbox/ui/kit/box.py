"""Layout. Sizes are in units that are pixels on an 800x480 screen, measured from the top left."""

from pressbox.output.box import GAP, Box

__all__ = ["GAP", "Box"]
