# What an Offense chart result comes to, by the quality of that section of the defence. A 7 is a long belt.
version: 1
title: Defense chart
columns: [section, poor, average, excellent]
rulebook: [[section, 1], [section, 1 to the outfield], [section, 2], [section, 6], [section, 9],
           [average, 6], [excellent, 6]]
rows:
  1: [infield, Two-base error, Error, "Groundout, all advance"]
  1 to the outfield: [outfield, Double, Single, "Flyout, 3rd scores"]
  2: [catcher, "Strikeout, 1st to 2nd", Strikeout, Strikeout]
  3: [outfield, "Single, scores from 2nd", "Single, scores from 2nd", Single]
  4: [infield, Groundout, Popout, Popout]
  5: [infield, Walk, Walk, Walk]
  6: [infield, "Groundout, all advance", Force at any base, "Fielder's choice"]
  8: [infield, "Double play, or 3rd-out strikeout", "Double play, or 3rd-out strikeout",
      "Double play, or 3rd-out strikeout"]
  9: [catcher, Runners advance, "Advance, but not home", Runners hold]
  10: [outfield, "Flyout, 2nd and 3rd tag", "Flyout, 3rd scores", Flyout]
