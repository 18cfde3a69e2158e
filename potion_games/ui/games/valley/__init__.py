"""The screen of Potion Valley."""
