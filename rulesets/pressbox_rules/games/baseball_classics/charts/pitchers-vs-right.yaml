# The eight pitcher batting cards of page 62, in printed order.
version: 1
title: Pitcher batting vs. right-handers
columns: [pitcher-1a, pitcher-1b, pitcher-2a, pitcher-2b, pitcher-3a, pitcher-3b, pitcher-4a, pitcher-4b]
rulebook: all
rows:
  3: [Flyout, Flyout, Walk, Walk, "[Triple]", Triple, "[Triple]", "[Triple]"]
  4: ["[Single]", Single, Walk, Walk, Double, Double, "[Home Run]", "[Home Run]"]
  5: [Strikeout, Single, Strikeout, Strikeout, Single, Single, Lineout, Lineout]
  6: [Double Play, Double Play, Double Play, Double Play, Walk, Walk, Single, Single]
  7: [Groundout, Groundout, Strikeout, Strikeout, Popout, Popout, Double Play, Double Play]
  8: [Popout, Popout, Popout, Popout, Flyout, Flyout, Strikeout, Strikeout]
  9: [Groundout, Groundout, Strikeout, Strikeout, Single, Single, Strikeout, Strikeout]
  10: [Strikeout, Strikeout, Groundout, Groundout, Strikeout, Strikeout, Flyout, Flyout]
  11: [Strikeout, Strikeout, Flyout, Flyout, Groundout, Groundout, Groundout, Groundout]
  12: [Flyout, Flyout, Popout, Popout, Lineout, Lineout, "[Single]", "[Single]"]
  13: [Lineout, Lineout, Lineout, Lineout, Groundout, Groundout, Popout, Popout]
  14: [Double Play, Double Play, Double Play, Double Play, Double Play, Double Play, Strikeout, Single]
  15: [Strikeout, Strikeout, "[Double]", Double, Strikeout, Single, "[Double]", "[Double]"]
  16: [Groundout, Groundout, "[Single]", Single, "[Double]", Double, Walk, Walk]
  17: [Walk, Walk, Strikeout, Strikeout, "[Home Run]", Home Run, "[(Flyout)]", "[(Flyout)]"]
  18: [Double Play, Double Play, Strikeout, Strikeout, "[(Flyout)]", (Flyout), Strikeout, Double]
