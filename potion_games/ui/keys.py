"""The one table of keys. A key here does the same thing in every game, and no game may use it for anything else."""

ENTER = "enter"
BACK = "escape"
SPACE = "space"
HELP = "?"
QUIT = "q"
MORE = "m"
UNDO = "u"
HINT = "i"
LOG = "g"
HIDE = "v"
END_TURN = "e"
WHOLE = "w"
SKIP = "z"
TALK = "/"
CLICK = "click"
"""Stands for a mouse click wherever input is told apart by key."""

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
AREAS = {"tab": 1, "shift+tab": -1}
HARMLESS = frozenset({*ARROWS, *AREAS, BACK, HELP, QUIT, LOG, HIDE, WHOLE, SKIP, TALK, "ctrl+c"})
"""Keys that never make a move, so they needn't be dropped when the turn passes."""

COMMON = {
    "Arrows": "move the cursor; whatever is under it is explained below the table",
    "Tab": "jump to the next area",
    "Enter": "do the obvious thing, or open that thing's actions",
    "Space": "select or unselect, where several things can be chosen; lift the curtain",
    "Esc": "back out; it is always harmless",
    END_TURN: "end your turn",
    UNDO: "undo",
    HINT: "show a hint; press it again to play it",
    HIDE: "hide your hand, in games that have one; with none on show, look at yours out of turn",
    WHOLE: "see all that a player has, with every card in full",
    SKIP: "skip the bots' turns, straight to the recap",
    LOG: "read the log, the cards named in it, and the whole recap",
    MORE: "more: every action, seats and bots, cards, settings, the main menu",
    QUIT: "quit; the game is already saved",
    "Mouse": "point to preview, click to act; the keys in the footer can be clicked too",
}

_NAMES = {
    BACK: "Esc",
    "left": "←",
    "right": "→",
    "up": "↑",
    "down": "↓",
    "pageup": "PgUp",
    "pagedown": "PgDn",
}


def name(key: str) -> str:
    """A key as the footer spells it."""
    return _NAMES.get(key, key if len(key) == 1 else key.capitalize())
