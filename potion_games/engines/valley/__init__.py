"""Potion Valley: claim a recipe, fill it with Ingredients, and brew it for points."""
