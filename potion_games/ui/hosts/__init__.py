"""What runs a game screen: people at a table, a replay, a demo or a lesson."""
