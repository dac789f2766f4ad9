# What a starter gains by six scoreless innings, and by eight.
version: 1
title: Pitching gains
columns: [7th and 8th, 9th]
rulebook: all
rows:
  Ace: [No result, No result]
  1st line: [A, No result]
  2nd line: [B, A]
