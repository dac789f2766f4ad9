# Where each range ends, by the catcher's CD. Past the last, the lead runner is out.
version: 1
title: CD-C
columns: [foul out, passed ball, infield single]
rulebook: all
rows:
  CD1: [to 18, to 58, to 88]
  CD2: [to 28, to 58, to 78]
  CD3: [to 38, to 58, to 68]
  CD4: [to 48, to 58, to 64]
  CD5: [to 58, to 64, to 66]
