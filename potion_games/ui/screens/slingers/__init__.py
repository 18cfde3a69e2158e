"""The screen of PotionSlingers."""
