"""The bots of Potion Valley."""
