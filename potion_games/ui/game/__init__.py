"""What the four game screens share."""
