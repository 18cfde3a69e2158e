"""Reading the screen as a player would."""


def made(sitter):
    return [str(move) for _, move in sitter.match.record]


def words(sitter):
    """The screen's text, with wrapped lines run on."""
    return " ".join(sitter.text.split())


def under(sitter, *key):
    """What is drawn within a spot."""
    x, y, width, height = sitter.canvas.spots[key].rect
    return "\n".join("".join(row[x : x + width]) for row in sitter.canvas.characters[y : y + height])
