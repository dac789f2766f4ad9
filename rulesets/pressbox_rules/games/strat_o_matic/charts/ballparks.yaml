# The d20 range for a home run at a diamond, and for a single at a triangle, by the side that he bats from.
version: 1
title: Ballpark chart
columns: [home run left, home run right, single left, single right]
rows:
  outdoors: [1-10, 1-10, 1-10, 1-10]
  indoors: [1-10, 1-10, 1-10, 1-10]
  hitters: [1-16, 1-16, 1-15, 1-15]
  pitchers: [1-4, 1-4, 1-5, 1-5]
  short-left: [1-7, 1-17, 1-10, 1-10]
  short-right: [1-17, 1-7, 1-10, 1-10]
