"""Teams made from the player's own files of statistics.

`files` runs the steps: `sections` finds the rows, `rosters` sorts them into teams and players, `records`
makes each player's season whole, and `leagues` finds what to measure it against.
"""
