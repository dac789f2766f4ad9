"""The touch app. It draws questions and facts, and knows no ruleset."""

import os

# Unless told before its import, Kivy takes over the arguments, stderr and logging, and writes ~/.kivy.
os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1", KIVY_LOG_MODE="PYTHON")
