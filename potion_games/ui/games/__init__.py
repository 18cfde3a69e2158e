"""One package a game, each with the same files for the same jobs."""
