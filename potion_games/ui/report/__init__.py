"""What has happened, told from the typed events: the recap that opens a turn, and the log."""
