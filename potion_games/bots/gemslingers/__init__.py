"""The bots of Gemslingers."""
