# The eight pitcher batting cards of page 62, in printed order.
version: 1
title: Pitcher batting vs. left-handers
columns: [pitcher-1a, pitcher-1b, pitcher-2a, pitcher-2b, pitcher-3a, pitcher-3b, pitcher-4a, pitcher-4b]
rulebook: all
rows:
  3: [Flyout, Flyout, Double, "[Double]", (Flyout), "[(Flyout)]", Double, Strikeout]
  4: [Single, "[Single]", Double, "[Double]", Single, Single, "[(Flyout)]", "[(Flyout)]"]
  5: [Walk, Walk, Single, "[Single]", Home Run, "[Home Run]", Walk, Walk]
  6: [Strikeout, Strikeout, Strikeout, Strikeout, Groundout, Groundout, "[Double]", "[Double]"]
  7: [Double Play, Double Play, Double Play, Double Play, Walk, Walk, Single, Strikeout]
  8: [Lineout, Lineout, Strikeout, Strikeout, Popout, Popout, Popout, Popout]
  9: [Flyout, Flyout, Popout, Popout, Flyout, Flyout, Strikeout, Strikeout]
  10: [Strikeout, Strikeout, Flyout, Flyout, Single, Single, Groundout, Groundout]
  11: [Strikeout, Strikeout, Groundout, Groundout, Strikeout, Strikeout, Flyout, Flyout]
  12: [Groundout, Groundout, Lineout, Lineout, Groundout, Groundout, "[Single]", "[Single]"]
  13: [Popout, Popout, Strikeout, Strikeout, Lineout, Lineout, Strikeout, Strikeout]
  14: [Groundout, Groundout, Strikeout, Strikeout, Double, "[Double]", Double Play, Double Play]
  15: [Double Play, Double Play, Double Play, Double Play, Single, Strikeout, Single, Single]
  16: [Single, Strikeout, Walk, Walk, Double Play, Double Play, Lineout, Lineout]
  17: [Groundout, Groundout, Double, "[Double]", Single, Single, "[Home Run]", "[Home Run]"]
  18: [Double Play, Double Play, Double, "[Double]", Triple, "[Triple]", "[Triple]", "[Triple]"]
