"""The player's own cards and teams: importing, keeping, changing and exporting them.

On import, `reader` tells what kind each file is, `grid` finds the fields of each card in a sheet, `listed`
makes a card of them, `team_groups` sorts the cards into teams, and `import_plan` puts them on the `shelf`.
`joining` also gives a card's cells to the real player whom `real_players` finds for it.
"""
