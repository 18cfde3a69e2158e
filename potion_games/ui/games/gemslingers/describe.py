"""The words: what the top line asks, and what is said of the spot under the cursor."""

from collections.abc import Sequence
from math import ceil

from potion_games.core.words import plural
from potion_games.engines.gemslingers.pieces import Prompt
from potion_games.ui.canvas import SpotKey
from potion_games.ui.fit import first_that_fits
from potion_games.ui.games.gemslingers.scene import PASS_BUTTON, Scene
from potion_games.ui.games.gemslingers.showdown import consequence
from potion_games.ui.text import Line, Span, joined

STALL_WARNING = 3
"""For how many rounds the top line counts down to a stall."""
HURRY = 5
"""The seconds left at which the Lightning clock turns red."""


def status(scene: Scene) -> Line:
    """The goal, or a warning when someone can end the game or nobody is getting anywhere."""
    preview, view = scene.preview, scene.preview.view
    if view.result:
        return ""
    if winning := [name for seat, name in enumerate(view.names) if not preview.to_find(seat)]:
        return [(f" {winning[0] if len(winning) == 1 else f'{len(winning)} players'} can win! ", "bold bad chip")]
    if (left := preview.rounds_to_stall) <= STALL_WARNING:
        return [("Last round unless a stash grows" if left == 1 else f"Stall in {left} rounds", "bold warn")]
    close = [name for seat, name in enumerate(view.names) if preview.to_find(seat) == 1]
    who = f"{close[0]} needs" if len(close) == 1 else f"{len(close)} players need"
    return [(f"{who} 1 more", "bold warn")] if close else _goal(view.goals)


def _goal(goals: Sequence[int]) -> str:
    return f"First to stash {goals[0]}" if len(set(goals)) == 1 else "First to fill their stash"


def go(scene: Scene, seconds_left: float | None, width: int) -> Line:
    """The top line of a Lightning Round, a race, or at one keyboard a go for each."""
    view, seat = scene.preview.view, scene.playing
    waiting = "A look, in someone else's go" if scene.looking else "The others are playing"
    parts: list[Line] = [[(f" {waiting}", "bold")]]
    if seat is not None:
        parts = [[(f" {view.names[seat]} ", f"{scene.name(seat)[1]} chip"), (f" {_go(scene)}", "bold")]]
    if seconds_left is not None:
        parts.append([(f"{ceil(seconds_left)} s left", "bold warn" if seconds_left > HURRY else "bold bad chip")])
    round_ = ("Last round", "bold warn") if view.wrapping_up else (f"Lightning Round {view.round}", "dim")
    after: Line = [("then ", "dim"), scene.name(scene.asked[1])] if scene.asked[1:] else ""
    if scene.shared and not after:
        rivals = len(set(view.to_act) - set(scene.asked))
        after = [(f"{rivals} more playing", "dim") if rivals else ("The others are done", "warn")]
    parts += filter(None, (status(scene), after, [round_] if view.round else ""))
    return first_that_fits([joined(parts[:count], "   ") for count in range(len(parts), 0, -1)], width)


def _go(scene: Scene) -> str:
    if scene.actor is None:
        return "press Space to see your hand"
    if scene.aiming or scene.discarding or not scene.all_at_once:
        return prompt(scene)
    if touch := scene.touched_by:
        whose = "your" if touch.seat == scene.actor else f"{scene.preview.view.names[touch.seat or 0]}'s"
        return f"another go, after {whose} {scene.preview.box.spells[touch.spell].name}"
    return "go! It's a race" if scene.shared else "your go"


def bot_answering(scene: Scene) -> Line:
    """The top line while a bot is asked in someone else's turn."""
    view = scene.preview.view
    if scene.asked or view.actor is None or not all(scene.bots[seat] for seat in view.asked):
        return ""
    words = {Prompt.NEGATE: "may Negate", Prompt.LAST_CALL: "may cast a last spell"}.get(view.prompt)
    return [(f" {view.names[view.actor]} ", f"{scene.name(view.actor)[1]} chip"), (f" {words}", "dim")] if words else ""


def plan(scene: Scene) -> str:
    box, (kept, discarded, left) = scene.preview.box, (scene.plan.kept, scene.plan.discarded, scene.plan.left)
    parts = [f"Your pouch gets {box.describe(kept)}."]
    parts += [f"You discard {box.describe(discarded)}."] if discarded else []
    return " ".join([*parts, *([f"In hand you keep {box.describe(left)}."] if left else [])])


def prompt(scene: Scene) -> str:
    view, box = scene.preview.view, scene.preview.box
    if scene.aiming:
        return f"aim your {box.names[scene.aiming.gem]}"
    if scene.discarding:
        return f"pick {'two gems' if scene.discarding.under is None else 'one more gem'} to discard"
    if scene.reopened:
        return "a spell reopened your turn: e ends it"
    spell = box.spell_name(view.casts[-1].gem, view.casts[-1].spell) if view.casts else ""
    return {
        Prompt.RUSH: "Rush Round: purify what you like",
        Prompt.PLAY: "purify, cast, or be done" if box.lightning else "purify and cast",
        Prompt.PAY: f"pay for {spell}: discard {view.owed} from your pouch",
        Prompt.CAVE_IN: f"{spell}! Discard {view.owed} from your pouch",
        Prompt.POLISH: f"{spell}: pick {plural(view.owed, 'gem')} for your pouch",
        Prompt.NEGATE: f"Negate the {spell}?",
        Prompt.LAST_CALL: "last call for spells",
        Prompt.STASH: "stash your gems",
    }[view.prompt]


def slinging(scene: Scene) -> Line:
    seats = [scene.aiming.seat] if scene.aiming else scene.slingers
    names = joined([[scene.name(seat)] for seat in seats], ", ")
    return [
        (" Sling! ", "bold accent chip"),
        " ",
        *names,
        (f": {prompt(scene) if scene.aiming else 'cast a gem'}", "bold"),
    ]


def explain(scene: Scene, key: SpotKey) -> list[Line]:
    if scene.aiming:
        return [_enter(scene.preview.foresee(scene.aiming.seat, scene.aiming.targets[key])), *_about(scene, key)[:1]]
    return _about(scene, key)


def _about(scene: Scene, key: SpotKey) -> list[Line]:
    view = scene.preview.view
    match key:
        case ("hand", _) if scene.discarding:
            return [_in_hand(scene, scene.gem_at(key)), _card(scene, scene.gem_at(key))]
        case ("hand", _):
            return [_card(scene, scene.gem_at(key)), _in_hand(scene, scene.gem_at(key))]
        case ("purify",):
            return [_enter(plan(scene)), [("Or point at a gem, to purify by your own choice.", "dim")]]
        case ("pouch", seat, _):
            return [_card(scene, scene.gem_at(key)), _in_pouch(scene, seat, scene.gem_at(key))]
        case ("seat", seat):
            return _player(scene, seat)
        case ("stash", count):
            total, goal = view.stashes[view.turn] + count, view.goals[view.turn]
            return [_enter(f"your stash will hold {total} of {goal}{', and that is a win!' if total >= goal else '.'}")]
        case ("answer", seat):
            return _answer(scene, None if key == PASS_BUTTON else seat)
        case ("cave",):
            return [
                [("The Cave", "bold"), f" holds {plural(view.cave, 'gem')}. A turn starts by drawing up to ten."],
                [("When it runs out, the discard pile is shuffled into a new one.", "dim")],
            ]
        case ("pile",) if view.pile:
            return [[("On top: ", "dim"), *_card(scene, view.pile[-1])], _enter("look through the pile.")]
        case ("pile",):
            return [[("The discard pile", "bold"), " is empty."]]
    return [[scene.name(scene.front), f" holds {plural(view.hand_sizes[scene.front], 'gem')}, face down."]]


def pile_page(scene: Scene) -> list[Line]:
    view, preview = scene.preview.view, scene.preview
    lines: list[Line] = [[("From the top: ", "dim"), ", ".join(preview.box.names[gem] for gem in view.pile[::-1])], ""]
    for gem, unseen in enumerate(preview.unseen):
        lines.append([scene.gem(gem), f": {view.pile.count(gem)} in the pile, {unseen} not yet seen"])
    return lines


def _enter(text: str) -> list[Span]:
    return [("Enter: ", "bold accent"), (text, "")]


def _card(scene: Scene, gem: int) -> list[Span]:
    spell = scene.preview.box.spells[gem]
    return [scene.gem(gem), (" · ", "faint"), (f"{spell.name}. ", "bold"), (spell.text, "")]


def _in_hand(scene: Scene, gem: int) -> Line:
    view, box = scene.preview.view, scene.preview.box
    name, ways = box.names[gem], scene.ways(gem)
    if discarding := scene.discarding:
        if gem in (discarding.kept, discarding.under):
            return _enter("put it back.")
        if discarding.under is None:
            return _enter(f"discard it, and one more, to purify {box.one[discarding.kept]}.")
        return _enter(f"purify {box.one[discarding.kept]}; discard {box.names[discarding.under]}, and {name} on top.")
    if view.prompt is Prompt.POLISH and scene.actor is not None:
        return _enter("put it into your pouch.")
    if not ways:
        return [("It can't be purified: that takes a pair, or three different gems.", "warn")]
    if not scene.purifying:
        return [(f"It can be purified by {' or '.join(way.title() for way in ways)}.", "dim")]
    if "affinity" in ways:
        copies = len(scene.preview.all_by_affinity(scene.front))
        just_one = [("  o: ", "bold accent"), ("just one.", "")] if copies > 1 else []
        return [*_enter(f"purify {box.count(gem, copies)} free, as your affinity gem."), *just_one]
    if "pair" in ways:
        unique = [("  x: ", "bold accent"), ("Unique instead.", "")] if "unique" in ways else []
        return [*_enter("Pair. One goes to your pouch, one is discarded."), *unique]
    return _enter("Unique. It goes to your pouch, and you discard two other kinds.")


def _in_pouch(scene: Scene, seat: int, gem: int) -> Line:
    preview, view = scene.preview, scene.preview.view
    if view.prompt in (Prompt.PAY, Prompt.CAVE_IN) and seat == scene.actor:
        return _enter(f"discard it. {plural(view.owed, 'gem')} to go.")
    if seat in scene.casters:
        if why_not := preview.why_not_cast(seat, gem):
            return [(why_not, "warn")]
        casts, copied = preview.casts(seat)[gem], preview.copied_by(gem)
        if len(casts) == 1:
            return _enter(preview.foresee(seat, casts[0]))
        return _enter("aim it." if copied is None else f"aim it as {preview.box.spells[copied].name}.")
    if seat in scene.slingers and gem in preview.casts(seat):
        return [scene.name(seat), (" can cast it even now: press s for Sling!", "dim")]
    wanted = " It is their affinity gem, and isn't safe until it is stashed." if gem == view.affinities[seat] else ""
    return [("In ", "dim"), scene.name(seat), (f"'s pouch.{wanted}", "dim")]


def _player(scene: Scene, seat: int) -> list[Line]:
    preview, view = scene.preview, scene.preview.view
    gem = view.affinities[seat]
    facts = f"{view.stashes[seat]} of {view.goals[seat]} stashed, {view.pouches[seat].count(gem)} in the pouch"
    first: Line = [scene.name(seat), " collects ", scene.gem(gem), f": {facts}, {preview.unseen[gem]} not yet seen."]
    if seat == scene.actor and scene.purifying:
        spells = "Press c to cast from your pouch, or" if preview.casts(seat) else "Press"
        return [first, [(f"{spells} e when you are done.", "dim")]]
    hand = view.hands[seat]
    if preview.box.face_up and hand:
        return [first, [(f"In hand: {preview.box.describe(hand)}.", "dim")]]
    card = preview.gemslinger(seat)
    return [first, [(f"Gemslinger: {card.name}. ", "dim"), (card.flavour, "italic dim")]]


def _answer(scene: Scene, seat: int | None) -> list[Line]:
    preview = scene.preview
    if seat is None and scene.slinging:
        return [_enter("carry on with the turn.")]
    if seat is None:
        whom = "pass" if len(scene.asked) == 1 else "all pass"
        if scene.looking and preview.view.casts:
            return [_enter(f"pass. {consequence(scene)}")]
        later = " Bots answer after you." * any(scene.bots[each] for each in preview.view.asked)
        return [[*_enter(f"{whom}.{later}"), (" To be asked more often or less, press t for standing orders.", "dim")]]
    spells = (f"{preview.box.names[gem]} ({preview.box.spells[gem].name})" for gem in preview.casts(seat))
    return [[scene.name(seat), f" can cast {', '.join(spells)}."]]
