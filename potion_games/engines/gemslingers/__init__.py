"""Gemslingers: purify gems into your pouch, sling their spells at any time, and stash six of your own."""
