"""The screen of PotionSlingers: the arena above, the market in the middle, and one player's cards in front."""
