"""Between games. The book carries nothing, and its pitchers change no result, so they only take turns."""

from pressbox_rules.season.rest import RestRule

CARRY = RestRule(starter=2, house=True)  # a sample team has three pitchers
