"""Teams made from the player's own files of statistics.

`files` runs the steps: `columns` finds the tables and `sections` reads their rows, which `rates` turns into
counts and `impossible` checks. `rosters` sorts them into teams and players, `records` makes each player's
season whole, and `leagues` finds what to measure it against.
"""
