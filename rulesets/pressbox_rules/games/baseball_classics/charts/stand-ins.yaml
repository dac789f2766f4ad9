# House cards for a player who has none. docs/games/baseball-classics.md gives the method.
version: 1
title: Stand-in card
columns: [batter, pitcher, fielder pitching]
rows:
  3: [Triple, Triple, Strikeout]
  4: [Double, Double, Popout]
  5: [Double, Double, Single]
  6: [Lineout, (Flyout), Single]
  7: [Single, Groundout*, Walk]
  8: [Walk, Double Play, Walk]
  9: [Double Play, Groundout, Double Play]
  10: [Flyout, Single, Flyout]
  11: [Strikeout, Strikeout, Single]
  12: [Groundout, Flyout, Groundout]
  13: [Single, Walk, Double]
  14: [Groundout*, Popout, Home Run]
  15: [Popout, Single, Single]
  16: [(Flyout), Lineout, Groundout*]
  17: [Home Run, Home Run, Strikeout]
  18: [Home Run, Home Run, Triple]
