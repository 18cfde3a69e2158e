"""Setting the table."""

from collections.abc import Iterator

from potion_games.core.cards.model import Fault
from potion_games.core.errors import SetupError
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.core.words import plural, quoted, suggestion
from potion_games.engines.slingers import fair_start
from potion_games.engines.slingers.box import Box
from potion_games.engines.slingers.holster import give_starters
from potion_games.engines.slingers.options import CROWD
from potion_games.engines.slingers.pieces import LANE_SIZE, Player, Step, Tally, Task
from potion_games.engines.slingers.state import Context, SlingersState
from potion_games.engines.slingers.turn import proceed


def starting_essence(players: int) -> int:
    return 4 if players <= 2 else 3 if players <= 4 else 2 if players <= 6 else 1


def shortages(box: Box, players: int) -> Iterator[Fault]:
    wanted, known = box.options.characters, [character.id for character in box.characters]
    for name in wanted:
        if name not in known:
            raise SetupError(f"There is no character {quoted(name)}. {suggestion(name, known)}")
    if wanted and len(wanted) != players:
        raise SetupError(f"The option characters needs one for each of the {players} players, and has {len(wanted)}.")
    if len(known) < players:
        yield Fault(("characters",), f"{players} players need {players} characters, and there are {len(known)}")
    for section, noun, lane in zip(("potions", "vessels"), ("potion", "item"), box.lanes, strict=True):
        if len(lane) < LANE_SIZE:
            yield Fault((section,), f"the market needs {plural(LANE_SIZE, noun)} to open, and the set has {len(lane)}")
    if box.options.achievements and not box.achievements:
        yield Fault(("achievements",), "the option achievements is on, but the set has none")


def start(box: Box, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> SlingersState:
    count = len(names)
    potions, items = (tuple(rng.sample(lane, len(lane))) for lane in box.lanes)
    ids = [character.id for character in box.characters]
    characters = [ids.index(name) for name in box.options.characters]
    # In a crowd the last to pick goes first, so the picking starts one seat further on.
    pickers = [] if characters else [(first + (count >= CROWD) + step) % count for step in range(count)]
    state = SlingersState(
        names=names,
        rng=rng,
        first=first,
        turn=first,
        round=0,
        players=[Player(characters[seat] if characters else None, starting_essence(count)) for seat in range(count)],
        market=potions[:LANE_SIZE] + items[:LANE_SIZE],
        decks=(potions[LANE_SIZE:], items[LANE_SIZE:]),
        trash=(),
        pips=0,
        tally=Tally(),
        pending=(*(Task(Step.PICK, seat) for seat in pickers), Task(Step.BEGIN, first)),
        record=0,
        last_loss=0,
    )
    context = Context(box, state, log)
    for seat in range(count):
        give_starters(context, seat)
    if box.options.fair_start:
        fair_start.announce(context)
    proceed(context)
    return state
