"""The screen of Gemslingers: pouches and stashes above, the hand below."""
