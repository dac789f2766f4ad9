# What a bracketed result on a batter's card becomes when the second binary die shows 0.
# The book's example gives [Double]. The house cells turn each into the plainest out of its kind.
version: 1
title: Batter's brackets
columns: [result]
rulebook: [[result, "[Double]"]]
rows:
  "[Single]": [Groundout]
  "[Double]": [Popout]
  "[Triple]": [Flyout]
  "[Home Run]": [Flyout]
  "[Walk]": [Strikeout]
  "[Strikeout]": [Popout]
  "[Double Play]": [Groundout]
  "[(Flyout)]": [Flyout]
  "[Groundout]": [Groundout]
  "[Groundout*]": [Groundout]
  "[Flyout]": [Flyout]
  "[Flyout*]": [Flyout]
  "[Popout]": [Popout]
  "[Lineout]": [Lineout]
  "[Triple Play]": [Lineout]
