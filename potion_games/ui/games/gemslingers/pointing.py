"""Where the cursor is put, so that Enter alone does something sensible, where hints point, and what is marked."""

from collections.abc import Iterable

from potion_games.core.moves import Move
from potion_games.engines.gemslingers.events import Attack, Rustled, Stashed
from potion_games.engines.gemslingers.moves import read_stash
from potion_games.engines.gemslingers.pieces import WAYS, Prompt, Verb, Way
from potion_games.engines.gemslingers.worth import spell_worths
from potion_games.ui.canvas import SpotKey
from potion_games.ui.games.gemslingers.scene import PASS_BUTTON, PURIFY_ALL, Aiming, Scene
from potion_games.ui.report.recap import Recap


def by_worth(scene: Scene, seat: int, gems: Iterable[int]) -> list[int]:
    """From the gem that a seat would miss least to the one it would miss most."""
    worths, affinity = spell_worths(scene.preview.box), scene.preview.view.affinities[seat]
    return sorted(gems, key=lambda gem: (gem == affinity, worths[gem]))


def changes(scene: Scene, recap: Recap) -> dict[SpotKey, int]:
    """Who has stashed, who was hit, and the gems that were rustled."""
    marks: dict[SpotKey, int] = {}
    for event in recap.events:
        if event.seat is None or event.seat == recap.seat:
            continue
        if isinstance(event, Stashed):
            marks.setdefault(("seat", event.seat), event.seat)
        elif isinstance(event, Attack):
            marks["seat", event.target] = event.seat
        if isinstance(event, Rustled):
            marks[scene.pouch_key(event.seat, event.gem)] = event.seat
    return marks


def player_at(key: SpotKey) -> int | None:
    return int(key[1]) if key[:1] in (("seat",), ("pouch",)) else None


def resting_place(scene: Scene, seat: int, *, by_hand: bool) -> SpotKey:
    """Where the cursor belongs when a seat is asked. `by_hand` if they are purifying gem by gem."""
    view = scene.preview.view
    if scene.in_window:  # Enter, pressed by habit, mustn't give the game away
        winning = any(scene.preview.about_to_win(rival) for rival in range(len(view.names)) if rival != seat)
        return ("answer", seat) if winning and view.prompt is Prompt.LAST_CALL else PASS_BUTTON
    if view.prompt is Prompt.STASH:
        return "stash", view.at_stake[seat]
    if view.prompt in (Prompt.PAY, Prompt.CAVE_IN):
        return scene.pouch_key(seat, by_worth(scene, seat, view.pouches[seat])[0])
    if scene.purifying and scene.plan.moves and not by_hand:
        return PURIFY_ALL
    usable = [gem for gem in scene.hand if view.prompt is Prompt.POLISH or scene.preview.ways(seat, gem)]
    return scene.hand_key(by_worth(scene, seat, usable)[-1]) if usable else ("seat", seat)


def best_gem(scene: Scene, seat: int) -> SpotKey:
    """The strongest gem that a seat can cast, short of its affinity gem."""
    affinity = scene.preview.view.affinities[seat]
    gems = by_worth(scene, seat, scene.preview.casts(seat))
    return scene.pouch_key(seat, next((gem for gem in reversed(gems) if gem != affinity), affinity))


def likeliest_target(scene: Scene, aiming: Aiming) -> SpotKey:
    """A rival before oneself, an affinity gem before another, and the leader before the rest.

    One's own affinity gem is worth stealing, and the last to break.
    """
    view, worths = scene.preview.view, spell_worths(scene.preview.box)
    cast = scene.preview.spell_of(aiming.seat, next(iter(aiming.targets.values())))
    steals = scene.preview.box.spells[cast.spell].targeting is Verb.RUSTLE

    def appeal(key: SpotKey) -> tuple[bool, bool, bool, bool, int, float]:
        victim, gem = key[1], scene.gem_at(key) if key[0] == "pouch" else None
        own = gem == view.affinities[aiming.seat]
        wanted, worth = gem == view.affinities[victim] or (own and steals), 0.0 if gem is None else worths[gem]
        at_stake = wanted and view.at_stake[victim] > 0
        return victim != aiming.seat, at_stake, wanted, not own or steals, view.stashes[victim], worth

    return max(aiming.targets, key=appeal)


def spots_of(scene: Scene, seat: int, move: Move) -> list[SpotKey]:
    notation = scene.preview.box.notation
    if move.verb in WAYS:
        way, gem, discards = notation.read_purification(move)
        return [scene.hand_key(each) for each in (gem, *(discards if way is Way.UNIQUE else ()))]
    if move.verb == "cast":
        pouch = scene.pouch_key(seat, notation.read_activation(move).gem)
        return [key for key in (pouch, scene.target_of(move)) if key]
    if move.verb == "discard":
        return [scene.pouch_key(seat, notation.read_choice(move))]
    if move.verb == "polish":
        return [scene.hand_key(notation.read_choice(move))]
    if move.verb == "stash":
        return [("stash", read_stash(move))]
    return [PASS_BUTTON] if move.verb == "pass" else []
