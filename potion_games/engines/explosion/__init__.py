"""The rules of Potion Explosion, with the Fifth Ingredient and the Sixth Student."""
