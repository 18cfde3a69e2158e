"""The badlands in blocks, where there is no paint. Each of ten gems has a cut of its own, in two sizes."""

Picture = tuple[str, ...]


def _sheet(text: str, width: int) -> tuple[Picture, ...]:
    """Pictures drawn side by side, two columns apart."""
    rows = text.strip("\n").splitlines()
    starts = range(0, max(map(len, rows)), width + 2)
    return tuple(tuple(row[start : start + width].ljust(width) for row in rows) for start in starts)


SMALL_CUTS = _sheet(
    """
▄███▄   ▄█▄    ▄█▄    ▄█▄   ▐███▌  ▄ █ ▄  ▄███▄   ▄▄▄▄  ▄▀▀▀▄  ▀▄█▄▀
▀███▀  ▀███▀   ▀█▀   █████  ▐███▌  ▀███▀   ▀█▀   ████▀  ▀▄▄▄▀  ▄▀█▀▄
""",
    5,
)
LARGE_CUTS = _sheet(
    """
 ▄█████▄      ▄█▄        ▄█▄        ▄█▄      ▄▄▄▄▄▄▄    ▄ ▄█▄      ▄█▓█▓█▄      ▄▄▄▄▄▄   ▄█████▄    ▀▄ █ ▄▀
██▒▓█████   ▄█▒▓██▄    ██▒▓███     █▒▓██     █▒▓████    █▄█▒█▄█    ▀█▒███▀    ▄█▒▓████  ██▒ ░ ▒██   ▄██▒██▄
 ▀█████▀    ▀█████▀      ▀█▀     ▄███████▄   ███████    ▀█████▀      ▀█▀     ███████▀    ▀█████▀    ▄▀ █ ▀▄
""",
    9,
)

CAVE: Picture = (
    "     ▄▄▓▓▓▄▄    ",
    "  ▄▓▓▓▀▀▀▀▓▓▓▄  ",
    " ▓▓▓▀ ✦  · ▀▓▓▓ ",
    "▓▓▓▓ ·  ✧ ✦ ▓▓▓▓",
)
CACTUS: Picture = (
    "▄ █  ",
    "▀▄█ █",
    "  █▀ ",
)
BACK = "░✦░░░·░░░░✧░░·░░░"
"""The back of a gem card: a cave wall, repeated."""
