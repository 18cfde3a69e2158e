"""The table of Potion Explosion: a school lab."""
