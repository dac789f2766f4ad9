# Three d6 against the batter's Bunt rating.
# docs/games/baseball-classics.md gives the method for the house cells.
version: 1
title: Bunting table
columns: [green, yellow, blue, red]
rulebook: [[yellow, 7], [yellow, 8], [yellow, 11], [yellow, 13]]
rows:
  3: [any bunt, popout, suicide squeeze, popout]
  4: [any bunt, any bunt, double play, double play]
  5: [any bunt, any bunt, popout, groundout]
  6: [any bunt, double play, suicide squeeze, double play]
  7: [any bunt, sacrifice, sacrifice, sacrifice]
  8: [any bunt, suicide squeeze, sacrifice, sacrifice]
  9: [any bunt, any bunt, sacrifice, popout]
  10: [groundout, popout, groundout, groundout]
  11: [any bunt, groundout, popout, groundout]
  12: [any bunt, any bunt, any bunt, any bunt]
  13: [sacrifice, double play, groundout, popout]
  14: [any bunt, sacrifice, double play, double play]
  15: [suicide squeeze, any bunt, any bunt, sacrifice]
  16: [sacrifice, popout, groundout, popout]
  17: [any bunt, suicide squeeze, groundout, popout]
  18: [any bunt, groundout, groundout, double play]
