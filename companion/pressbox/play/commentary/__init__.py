"""A play as a broadcaster would tell it, with a sense of the game so far.

Nothing here adds a detail, such as a swing or a gap, that the facts do not hold. The wording
follows from the facts alone, so it is the same after an undo or a resume.
"""
