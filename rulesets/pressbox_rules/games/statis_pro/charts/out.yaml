# The d20 after an Out, by the batter's Cht. docs/games/statis-pro.md explains the codes and the source.
version: 1
title: Out chart
columns: [RP, RN, LP, LN, P]
rows:
  1: [G6, G6, G4, G4, G6]
  2: [G6, G6, G4, G4, G4]
  3: [G6, G4, G4, G6, G5]
  4: [G4, G5, G6, G3, G1]
  5: [Gx5, "Gx?", Gx3, "Gx?", G3]
  6: ["G?A", "G?A", "G?A", "G?A", Gx3]
  7: [G5A, G6A, G3A, G4A, Gx6]
  8: [G5, L6, G3, L4, L4]
  9: [G6, L8, G4, L8, L6]
  10: [F2, F2, F2, F2, "L?"]
  11: [F6, F2, F4, F2, F2]
  12: ["F?", "F?", "F?", "F?", F3]
  13: [F9, F9, F7, F7, F4]
  14: [F8, F8, F8, F8, F5]
  15: [F7, F7, F9, F9, F9]
  16: [FD7, F7, FD9, F9, F8]
  17: [FD7, FD7, FD9, FD9, F7]
