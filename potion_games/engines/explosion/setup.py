"""Setting the table, and saying what stands in the way."""

from collections.abc import Iterator

from potion_games.core.cards.model import Fault
from potion_games.core.errors import SetupError
from potion_games.core.events import Log
from potion_games.core.rng import Rng
from potion_games.core.words import listed, plural, quoted, suggestion
from potion_games.engines.explosion.box import Box, kinds_wanted, stacks_wanted
from potion_games.engines.explosion.events import PotionsChosen, ProfessorsChosen
from potion_games.engines.explosion.marbles import TRACKS, WILD, WILDS
from potion_games.engines.explosion.pieces import Ask, Player, Prompt
from potion_games.engines.explosion.state import ExplosionState
from potion_games.engines.explosion.vocabulary import DRAWS, USES_CAULDRON, Expansion, Rule


def shortages(box: Box, players: int) -> Iterator[Fault]:
    _check_kinds(box, players)
    _check_professors(box)
    named, spare = _kinds_on_offer(box, players)
    wanted = kinds_wanted(players)
    if len(named) + len(spare) < wanted:
        have = len(named) + len(spare)
        yield Fault(("kinds",), f"{players} players need {wanted} kinds of potion, and these options leave {have}")
        return
    # The draw may bring the kinds with the fewest starters.
    starters = {
        kind: sum(tile.copies for tile in box.cards.kinds[kind].tiles if tile.starter) for kind in named + spare
    }
    fewest = sum(starters[kind] for kind in (named + sorted(spare, key=starters.__getitem__))[:wanted])
    if fewest < 2 * players:
        yield Fault(("kinds",), f"{players} players need {2 * players} starter tiles, and there may be only {fewest}")
    if len(drawn := _draw_professors(box, players, Rng(0))) < (needed := _professors_drawn(box, players)):
        cause = f"this table needs {plural(needed, 'professor')} with different rules, and can have {len(drawn)}"
        yield Fault(("professors",), cause)


def _check_kinds(box: Box, players: int) -> None:
    for word in box.options.kinds:
        if word not in box.kind_named:
            raise SetupError(f"There is no kind of potion {quoted(word)}. {suggestion(word, box.kind_named)}")
        if box.options.simple and box.cards.kinds[box.kind_named[word].index].advanced:
            raise SetupError(f"The simple game leaves out {word}. Take it out of kinds, or turn simple off.")
    if (named := len(box.options.kinds)) > (wanted := kinds_wanted(players)):
        raise SetupError(f"{players} players use {wanted} kinds of potion, but the option kinds names {named}.")


def _check_professors(box: Box) -> None:
    rules = {professor.id: professor.rule for professor in box.professors}
    named = [word for word in box.options.professors if word not in DRAWS]
    for word in named:
        if word not in rules:
            raise SetupError(f"There is no professor {quoted(word)}. {suggestion(word, [*rules, *DRAWS])}")
    if len({rules[word] for word in named}) < len(named):
        raise SetupError(f"The professors {listed(named)} have the same rule. Choose one of them.")


def _kinds_on_offer(box: Box, players: int) -> tuple[list[int], list[int]]:
    """The kinds that the options name, and those that may top them up."""
    options = box.options
    switched_on = {
        None: True,
        Expansion.FIFTH_INGREDIENT: options.fifth_ingredient,
        Expansion.SIXTH_STUDENT: box.has_mandragora(players),
        Expansion.SERUM: options.serum,
    }
    spare = [
        index
        for index, kind in enumerate(box.cards.kinds)
        if switched_on[kind.expansion] and kind.id not in options.kinds and not (options.simple and kind.advanced)
    ]
    return [box.kind_named[word].index for word in options.kinds], spare


def _professors_drawn(box: Box, players: int) -> int:
    return {"random": 1, "random2": 2, "each": players}.get(",".join(box.options.professors), 0)


def _draw_professors(box: Box, players: int, rng: Rng) -> list[int]:
    """As many as the options ask for, no two with the same rule."""
    shuffled = rng.sample(range(len(box.professors)), len(box.professors))
    by_rule = {box.professors[index].rule: index for index in shuffled}
    if box.options.professors == ("each",):
        by_rule.pop(Rule.SCOLD_SLOW, None)  # one player alone can't be made to hurry
    return list(by_rule.values())[: _professors_drawn(box, players)]


def _seat_professors(box: Box, players: int, rng: Rng) -> list[tuple[int, ...]]:
    drawn = _draw_professors(box, players, rng)
    if box.options.professors == ("each",):
        return [(index,) for index in drawn]
    named = [index for index, professor in enumerate(box.professors) if professor.id in box.options.professors]
    return [tuple(named + drawn)] * players


def has_cauldron(box: Box, kinds: tuple[int, ...], players: list[Player]) -> bool:
    return any(box.kinds[kind].power in USES_CAULDRON for kind in kinds) or any(
        box.professors[index].rule in USES_CAULDRON for player in players for index in player.professors
    )


def start(box: Box, names: tuple[str, ...], first: int, rng: Rng, log: Log) -> ExplosionState:
    seats = len(names)
    named, spare = _kinds_on_offer(box, seats)
    kinds = tuple(sorted(named + rng.sample(spare, kinds_wanted(seats) - len(named))))
    players = [Player(professors=professors) for professors in _seat_professors(box, seats, rng)]
    marbles = list(box.marbles(seats))
    rng.shuffle(marbles)
    tiles = box.tiles_of(kinds)
    offer = sorted(rng.sample([tile for tile in tiles if box.tiles[tile].starter], 2 * seats))
    for tile in offer:
        tiles.remove(tile)
    rng.shuffle(tiles)
    stacks = stacks_wanted(seats)
    state = ExplosionState(
        names=names,
        rng=rng,
        first=first,
        turn=first,
        round=0,
        kinds=kinds,
        tracks=["".join(marbles[track::TRACKS]) for track in range(TRACKS)],
        stacks=[tuple(tiles[stack::stacks]) for stack in range(stacks)],
        offer=tuple(offer),
        cauldron=WILD * WILDS if has_cauldron(box, kinds, players) else "",
        countdown=box.options.skill_tokens or seats + 2,
        players=players,
        prompt=Prompt(Ask.DRAFT),
    )
    _announce(box, state, log)
    return state


def _announce(box: Box, state: ExplosionState, log: Log) -> None:
    text = f"Today's potions: {', '.join(box.kinds[kind].label for kind in state.kinds)}."
    log.add(PotionsChosen(None, text, potions=state.kinds))
    if box.options.professors == ("each",):
        for seat, player in enumerate(state.players):
            text = f"{state.names[seat]} studies with {box.professors[player.professors[0]].name}."
            log.add(ProfessorsChosen(seat, text, target=seat, professors=player.professors))
    elif teaching := state.player.professors:
        text = f"The class is taken by {listed(box.professors[index].name for index in teaching)}."
        log.add(ProfessorsChosen(None, text, professors=teaching))
