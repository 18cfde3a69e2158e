"""What a guest's app may ask of the server. Each request is answered by one `Reply`, in order."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from potion_games.bots.orders import Asking, Orders
from potion_games.core.errors import IllegalMove

MOST_BYTES = 8192
MOST_TALK = 64
MOST_ADDRESS = 200
"""A table's name, or the whole command that leads to it."""

Name = Annotated[str, Field(max_length=40)]
Level = Literal["random", "easy", "normal", "hard"]
Player = Annotated[int, Field(ge=0, lt=8)]


class _Request(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid", defer_build=True)


# Finding a table


class ListTables(_Request):
    do: Literal["list_tables"] = "list_tables"


class Open(_Request):
    """A table with a name of the server's choosing."""

    do: Literal["open"] = "open"
    game: Name
    name: Name


class Join(_Request):
    do: Literal["join"] = "join"
    table: Annotated[str, Field(max_length=MOST_ADDRESS)]
    game: Name = ""
    """With a game, a table that isn't there is opened."""
    name: Name = ""
    """The guest's own. One who is known at the table needs none."""


class Leave(_Request):
    do: Literal["leave"] = "leave"


class Talk(_Request):
    do: Literal["talk"] = "talk"
    text: str


# In the waiting room, where players go by name, since their order may change while a request is on its way


class Arrange(_Request):
    do: Literal["arrange"] = "arrange"
    game: Name
    options: dict[str, bool | int | str | tuple[str, ...]]
    listed: bool


class AddPlayer(_Request):
    do: Literal["add_player"] = "add_player"
    name: Name
    """Of someone at this guest's keyboard. With none, it is a bot."""


class ChangePlayer(_Request):
    do: Literal["change_player"] = "change_player"
    name: Name
    new_name: Name
    bot: Level | None


class RemovePlayer(_Request):
    do: Literal["remove_player"] = "remove_player"
    name: Name


class Start(_Request):
    do: Literal["start"] = "start"


# At a seat. `seen` is the serial number of the update that is being answered.


class Play(_Request):
    do: Literal["play"] = "play"
    seen: int
    moves: Annotated[tuple[tuple[Player, str], ...], Field(min_length=1, max_length=64)]


class CastVote(_Request):
    do: Literal["vote"] = "vote"
    seen: int
    agree: bool


class HandOver(_Request):
    do: Literal["hand_over"] = "hand_over"
    player: Player
    level: Level | None


class GiveOrders(_Request):
    do: Literal["give_orders"] = "give_orders"
    player: Player
    orders: Orders


class Look(_Request):
    do: Literal["look"] = "look"
    player: Player


class Prefer(_Request):
    """How this guest's screen would have the game go on. The table grants what is fair to the others."""

    do: Literal["prefer"] = "prefer"
    pace: Annotated[float, Field(ge=0, le=2)] = 0.0
    asking: Asking = "always"
    animating: bool = False
    aiming: bool = False


class Plain(_Request):
    """A request with no particulars."""

    do: Literal["undo", "wrap_up", "show_hand", "hide_hand", "retry_save", "replay"]


Finding = ListTables | Open | Join | Leave
Arranging = Arrange | AddPlayer | ChangePlayer | RemovePlayer | Start
Playing = Play | CastVote | HandOver | GiveOrders | Look | Prefer | Plain
Request = Finding | Talk | Arranging | Playing

_ADAPTER: TypeAdapter[Request] = TypeAdapter(
    Annotated[Request, Field(discriminator="do")], config=ConfigDict(defer_build=True)
)


def encode(request: Request) -> bytes:
    return request.model_dump_json().encode() + b"\n"


def decode(line: bytes) -> Request:
    """Raises `IllegalMove`."""
    if len(line) > MOST_BYTES:
        raise IllegalMove(f"That message is over the limit of {MOST_BYTES:,} bytes.")
    try:
        return _ADAPTER.validate_json(line)
    except ValidationError:
        raise IllegalMove("The server can't make sense of that message.") from None
