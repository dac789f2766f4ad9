"""The Pico's GP numbers. The wiring diagram is drawn from these."""

BEAM = 2  # the receiver pulls it low while the beam is broken
BUTTON = 3  # to ground
STATUS_LIGHT = 14
TRAY_LIGHT = 15  # a MOSFET's gate
