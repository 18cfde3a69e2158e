"""The bots of PotionSlingers."""
