"""A game at the table, for every face: the controller, its view, the roller and the announcer."""
