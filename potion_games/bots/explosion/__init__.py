"""The bots of Potion Explosion."""
