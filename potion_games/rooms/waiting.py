"""What guests may change in a waiting room. Each function raises `SetupError`, and then nothing has changed."""

from collections.abc import Container

from potion_games.core.errors import SetupError
from potion_games.core.words import listed, quoted
from potion_games.rooms import requests
from potion_games.rooms.lineup import Place, check_name
from potion_games.rooms.record import Member, Record
from potion_games.table.catalogue import CATALOGUE, find_game
from potion_games.table.draft import Draft
from potion_games.table.players import bot_name, name_key
from potion_games.table.setup import CardSource, Setup, set_up

MOST_ABSENT_WATCHERS = 20


def leader(record: Record, present: Container[str]) -> str | None:
    """The guest in charge: of those who are here, the first to have come, and a player before a watcher."""
    here = [guest for guest in record.members if guest in present]
    return next((guest for guest in here if record.seats_of(guest)), next(iter(here), None))


def has_room(record: Record) -> bool:
    return not record.save and len(record.places) < CATALOGUE[record.game].most


def introduce(record: Record, guest: str, name: str, present: Container[str]) -> None:
    """Make a member of a newcomer, with a place if there is one. A connection that is gone doesn't keep a name."""
    for ghost, member in list(record.members.items()):
        if name_key(member.name) == name_key(name) and ghost not in present:
            if record.save and record.seats_of(ghost):
                raise SetupError(
                    f"{member.name} has a seat in the unfinished game here, which only their code gives back: "
                    "put it before the @. For a new game, choose another name for the table."
                )
            forget(record, ghost)
    record.members[guest] = Member(check_name(name, record.names))
    if has_room(record):
        record.places.append(Place(record.members[guest].name, guest))


def seat_watchers(record: Record, present: Container[str]) -> None:
    for guest, member in record.members.items():
        taken = [name_key(place.name) for place in record.places]
        if guest in present and has_room(record) and not record.seats_of(guest) and name_key(member.name) not in taken:
            record.places.append(Place(member.name, guest))


def forget(record: Record, guest: str) -> None:
    del record.members[guest]
    _keep(record, [place for place in record.places if place.guest != guest])


def forget_old_watchers(record: Record, present: Container[str]) -> None:
    absent = [guest for guest in record.members if guest not in present and not record.seats_of(guest)]
    for guest in absent[:-MOST_ABSENT_WATCHERS]:
        forget(record, guest)


def check_allowed(record: Record, guest: str, present: Container[str], request: requests.Arranging) -> None:
    """Anyone may look after the players at their own keyboard. All else is for whoever is in charge."""
    if isinstance(request, requests.ChangePlayer | requests.RemovePlayer):
        own = _find_place(record, request.name).guest == guest
    else:
        own = isinstance(request, requests.AddPlayer) and bool(request.name)
    if not own and (in_charge := leader(record, present)) and in_charge != guest:
        raise SetupError(f"{record.members[in_charge].name} is in charge of that.")


def change(record: Record, guest: str, request: requests.Arranging) -> None:
    match request:
        case requests.Arrange():
            _arrange(record, request)
        case requests.AddPlayer():
            _add_player(record, guest, request.name)
        case requests.ChangePlayer():
            _change_player(record, _find_place(record, request.name), request)
        case requests.RemovePlayer():
            _keep(record, [each for each in record.places if each.name != request.name])


def _arrange(record: Record, request: requests.Arrange) -> None:
    game = find_game(request.game)
    declared = {option.name: option for option in game.engine.options_type.declared()}
    if unknown := request.options.keys() - declared.keys():
        raise SetupError(f"There is no option {quoted(min(unknown))}.")
    options = {name: declared[name].read(value) for name, value in request.options.items()}
    record.game, record.options, record.listed = game.id, options, request.listed
    _keep(record, record.places)


def _add_player(record: Record, guest: str, name: str) -> None:
    game, own = CATALOGUE[record.game], record.members[guest].name
    if not has_room(record):
        raise SetupError(f"{game.title} seats {game.most} at most.")
    if not name:
        record.places.append(Place(bot_name(record.names), bot="normal"))
    else:
        taken = [place.name for place in record.places] if name == own else record.names
        record.places.append(Place(check_name(name, taken), guest))


def _find_place(record: Record, name: str) -> Place:
    for place in record.places:
        if place.name == name:
            return place
    raise SetupError(f"{quoted(name)} has left the table.")


def _change_player(record: Record, place: Place, request: requests.ChangePlayer) -> None:
    if (request.bot is None) != (place.bot is None):
        raise SetupError("A person can't become a bot here, nor a bot a person. Remove one, and add the other.")
    name = check_name(request.new_name, [each for each in record.names if each != place.name])
    if place.guest and (member := record.members[place.guest]).name == place.name:
        member.name = name
    place.name, place.bot = name, request.bot


def _keep(record: Record, places: list[Place]) -> None:
    record.places = places
    if isinstance(first := record.options.get("first"), int) and first > len(places):
        del record.options["first"]


def settle(record: Record, present: Container[str], cards: CardSource) -> Setup:
    """Raises `CardError` too."""
    if away := [place.name for place in record.places if place.guest and place.guest not in present]:
        raise SetupError(f"{listed(away)} {'are' if away[1:] else 'is'} away. Wait, or remove them.")
    draft = Draft(CATALOGUE[record.game], [])
    draft.players = [place.player for place in record.places]
    draft.chosen = {name: draft.options[name].read(value) for name, value in record.options.items()}
    options = {**draft.values(), **draft.game.engine.shared_options}
    return set_up(record.game, draft.players, None, options, cards)
