"""What a terminal's name says about it, for the app and the server alike."""

_TRUE_COLOUR = ("alacritty", "contour", "direct", "foot", "ghostty", "iterm", "kitty", "truecolor", "wezterm")


def has_true_colour(term: str) -> bool:
    """They say so in `COLORTERM`, which SSH and sudo drop, and would then be taken for 16 colours."""
    return any(name in term.lower() for name in _TRUE_COLOUR)


# The window's own title is put aside and brought back. A terminal that can't do that is left with the app's name.
TITLE_ON = "\x1b[22;2t\x1b]2;Your turn - Potion Games\x1b\\"
TITLE_OFF = "\x1b]2;Potion Games\x1b\\\x1b[23;2t"
