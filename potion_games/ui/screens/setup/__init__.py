"""The set-up screen: seats, names, bots, options and cards."""
