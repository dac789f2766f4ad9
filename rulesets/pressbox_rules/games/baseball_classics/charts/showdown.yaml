# Page 55: the offence across, the defence down. A cell is what happens now. What pitchouts and
# pickoffs cost for the rest of the at-bat goes by their count, in at_bat.py and bunts.py.
version: 1
title: Showdown
columns: [swing away, steal, hit and run, bunt, suicide squeeze, contact play]
# It does not say that a second or third pitchout is no pitch, which page 56 shows only for the second
# against a swing. The other five such cells are house.
rulebook: [["*", no play], ["*", first pitchout], ["*", pickoff], ["*", infield in],
           [steal, "*"], [bunt, "*"], [suicide squeeze, "*"], [swing away, second pitchout]]
rows:
  no play: [as called, as called, as called, as called, as called, as called]
  first pitchout: [no pitch, slowed steal, no pitch, no pitch, steal of home, no pitch]
  second pitchout: [no pitch, slowed steal, no pitch, as called, as called, no pitch]
  third pitchout: [no pitch, slowed steal, no pitch, as called, as called, no pitch]
  pickoff: [pickoff, slowed steal, pickoff, pickoff, pickoff, pickoff]
  infield in: [infield in, as called, infield in, infield in, infield in, infield in]
