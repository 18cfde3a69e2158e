"""Making any move of Potion Explosion on the real screen."""

from potion_games.engines.explosion.moves import Help, Keep, Place, read, read_as
from potion_games.ui.games.explosion.art import in_order


def walk_to(sitter, key):
    """A marble is reached by its track's number, unless the cursor is in that track already and no further off."""
    here = sitter.controls.cursor.key
    if key[0] == "marble" and not (here[:2] == key[:2] and abs(here[2] - key[2]) <= 1 + abs(4 - key[2])):
        sitter.press(str(key[1]))
    return sitter.go_to(*key)


def make_by_keys(sitter, move):
    """Make any move as a person would, by pointing at the thing."""
    made = len(sitter.match.record)
    if move.verb == "take":
        for key in sitter.controls.spots_of(move):
            walk_to(sitter, key).press("space")
        sitter.press("t")
    elif move.verb == "keep":
        row = in_order(sitter.match.view(None).supply)
        for number in range(1, len(row) + 1):
            if (
                "✓"
                in sitter.text.splitlines()[(rect := sitter.canvas.spots["keep", number].rect).y][rect.x : rect.right]
            ):
                sitter.go_to("keep", number).press("space")
        for letter in read_as(Keep, move).marbles:
            sitter.go_to("keep", row.index(letter) + 1).press("enter")
            row[row.index(letter)] = ""
        sitter.press("k")
    elif move.verb == "repay":
        sitter.press("r", "enter")
    else:
        if isinstance(read(move), Help):
            sitter.press("h")
        walk_to(sitter, sitter.controls.spots_of(move)[0]).press("enter")
        if sitter.dialog and move.verb == "place" and sitter.dialog.heading.startswith("Place which"):
            sitter.press(read_as(Place, move).colour.lower())
        if len(sitter.match.record) == made:
            sitter.press("y")
    assert sitter.match.record[made].move.verb == move.verb
