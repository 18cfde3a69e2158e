"""Textual widgets. Text reaches them as inked lines, and is never parsed."""
