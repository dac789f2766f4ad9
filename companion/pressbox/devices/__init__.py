"""The camera, the tower and the buttons, each posting events to one queue."""
