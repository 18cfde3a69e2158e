"""Computer players: one strategy a game, and the search that they share."""
