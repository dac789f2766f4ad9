"""The Rare Play Booklet: one function for each entry, in the booklet's order. `s` is the turn's `Scene`."""
