# A d20. The booklet's injuries read "shaken up" as the rest of the game.
version: 1
title: Injury chart
columns: [layoff]
rows:
  1: shaken up
  2: shaken up
  3: shaken up
  4: shaken up
  5: shaken up
  6: shaken up
  7: shaken up
  8: shaken up
  9: rest of the game
  10: rest of the game
  11: rest of the game
  12: rest of the game
  13: rest of the game
  14: 1 more game
  15: 1 more game
  16: 2 more games
  17: 3 more games
  18: 5 more games
  19: 10 more games
  20: 15 more games
