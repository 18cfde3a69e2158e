"""Parts that are drawn on a canvas."""
