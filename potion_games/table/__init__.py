"""A game being played: its match, saves and simulation."""
