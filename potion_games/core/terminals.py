"""What a terminal's name says about it, for the app and the server alike."""

_TRUE_COLOUR = ("alacritty", "contour", "direct", "foot", "ghostty", "iterm", "kitty", "truecolor", "wezterm")


def has_true_colour(term: str) -> bool:
    """They say so in `COLORTERM`, which SSH and sudo drop, and would then be taken for 16 colours."""
    return any(name in term.lower() for name in _TRUE_COLOUR)
