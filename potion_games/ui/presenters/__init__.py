"""What stands between a feed of updates and a game screen: live play, a replay, a demo or a lesson."""
