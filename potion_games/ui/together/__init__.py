"""The app's side of shared tables: finding one, its waiting room, and table talk."""
