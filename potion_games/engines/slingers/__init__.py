"""The rules of PotionSlingers."""
