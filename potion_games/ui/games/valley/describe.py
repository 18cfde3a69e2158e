"""The words: what the top line asks, and what is said of a spot."""

from itertools import groupby

from potion_games.core.moves import Move
from potion_games.core.words import listed, plural, tallied
from potion_games.engines.valley import outcomes, preview
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND, QUIET_ROUNDS
from potion_games.engines.valley.countdown import brews
from potion_games.engines.valley.legal import asked
from potion_games.engines.valley.moves import (
    DestroyObjective,
    Discard,
    Revive,
    Take,
    TargetBoard,
    TargetEquip,
    TargetHand,
    read,
    use_move,
)
from potion_games.engines.valley.pieces import Board
from potion_games.engines.valley.preview import Fit
from potion_games.engines.valley.wording import ISOLATED
from potion_games.ui import keys
from potion_games.ui.canvas import SpotKey
from potion_games.ui.colours import SEATS
from potion_games.ui.fit import rows_for
from potion_games.ui.games.valley.board_lines import board_slots, equip_lines
from potion_games.ui.games.valley.race import arrival_ink, reaches, when
from potion_games.ui.games.valley.scene import Scene
from potion_games.ui.games.valley.tags import item_tags, kind_tags, named, tags
from potion_games.ui.text import Line, Span, joined, plain

_SMALL_PANEL, _ROOMY_PANEL, _PANEL_BESIDE_RECAP = (78, 4), (59, 5), (48, 5)
_MOST_SEEN = 18
"""Of a peeked hand. The player's page has it all."""
_PILES = {
    "items": "The Item Deck. You draw one card a turn. When it runs out, the discards are shuffled in.",
    "potions": "The Potion Deck. It replaces each objective that is claimed or destroyed.",
    "discards": "The discard pile. Destroyed cards lie here too, but only an effect that names them reaches them.",
}


def prompt(scene: Scene, *, looking: bool) -> str:
    card = scene.view.in_use
    if looking:
        return f"waits while {scene.view.names[scene.front]} looks"
    if scene.task:
        return f"{'new board' if card is None else scene.box.items[card].name}: {asked(scene.task)}"
    if scene.aiming:
        return "choose a card for the recipe"
    if scene.wins_by_keeping:
        return "finish your brew, and win"
    if scene.winning_card is not None:
        return f"{scene.box.items[scene.winning_card].name} can win you the game"
    return "destroy one objective, or keep them all" if scene.view.phase == "destroy" else "claim, fill and brew"


def status(scene: Scene) -> Line:
    view = scene.view
    if view.last_round and not view.result:
        return [(f"Last round: {max(player.score for player in view.players)} to beat", "bold warn")]
    if scene.arrivals:
        first = scene.arrivals[0]
        return [(f"{view.names[first.seat]} {reaches(scene, first)}", arrival_ink(scene, first.seat))]
    if view.round - view.last_stir >= QUIET_ROUNDS and not view.result:
        return [("Act, or the game ends", "bold warn")]
    return f"First to {scene.box.target}"


def answer_label(scene: Scene, answer: Move) -> str:
    box, view = scene.box, scene.view
    match read(answer):
        case Take(card=card) | Discard(card=card):
            return box.items[card].name
        case Revive(potion=potion, board=board):
            equips = listed(box.items[card].name for card in scene.player.boards[board].equips)
            return f"{box.potions[potion].name} onto board {board + 1}{equips and f', with {equips}'}"
        case DestroyObjective(objective=objective):
            return box.potions[view.objectives[objective]].name
        case TargetHand(seat=seat):
            return view.names[seat]
        case TargetBoard(seat=seat, board=board):
            return f"{view.names[seat]}: {scene.potion_name(view.players[seat].boards[board])}"
        case TargetEquip(seat=seat, board=board, card=card):
            return (
                f"{box.items[card].name} on {view.names[seat]}'s {scene.potion_name(view.players[seat].boards[board])}"
            )
    return "Spare them all"


def answer_preview(scene: Scene, answer: Move) -> Line:
    match read(answer):
        case Take(card=card) | Discard(card=card):
            return item_line(scene, card)
        case TargetEquip(seat=seat, card=card):
            return equip_lines(scene, seat, Board(equips=(card,)), whole=True)[0]
    return ""


def explain(scene: Scene, key: SpotKey, *, roomy: bool) -> list[Line]:
    """What matters comes first. The lines after it are left out whole where the smallest panel would cut them."""
    lines, flavour = _explanation(scene, key, roomy=roomy)
    lines = [line for line in lines if line]
    if any(ISOLATED in plain(line) for line in lines):
        lines.append([(f"{ISOLATED}: no other card can take, destroy or change it.", "dim")])
    if roomy and flavour:
        lines.append([(flavour, "italic faint")])
    width, height = _SMALL_PANEL if not roomy else _PANEL_BESIDE_RECAP if scene.may_destroy else _ROOMY_PANEL
    while lines[1:] and rows_for(lines, width) > height:
        lines.pop()
    return lines


def _explanation(scene: Scene, key: SpotKey, *, roomy: bool) -> tuple[list[Line], str]:
    box, view = scene.box, scene.view
    match key:
        case ("objective", place):
            potion = view.objectives[place - 1]
            lines = [
                potion_line(scene, potion, labelled=roomy),
                _winning_brew(scene, key),
                *fit_lines(scene, scene.fits[place - 1]),
            ]
            if scene.acting and preview.free_board(scene.sight, place - 1) is None:
                lines.append([(f"You have no empty board for it. Another costs {BOARD_PRICE} cards.", "warn")])
            return lines, box.potions[potion].flavour
        case ("lost", number):
            lines = [potion_line(scene, number - 1), *fit_lines(scene, preview.potion_fit(scene.sight, number - 1))]
            gone = (box.potions[each] for each in (*view.destroyed_potions, *view.abandoned_potions))
            if sealed := [each.name for each in gone if each.isolated]:
                lines.append([(f"Isolated, so not on offer: {_some(sealed)}.", "dim")])
            return lines, ""
        case ("card" | "offer", number):
            return [item_line(scene, number - 1), *_uses(scene, key, number - 1)], box.items[number - 1].flavour
        case ("board", seat, place):
            return _board(scene, key, seat - 1, view.players[seat - 1].boards[place - 1]), ""
        case ("seat", seat):
            return _seat(scene, seat - 1), ""
        case ("pile", word):
            return [_PILES[word]], ""
        case ("keep",):
            points = sum(brew.points for brew in brews(box, view, scene.front) if brew.turns == 1)
            if scene.wins_by_keeping:
                return [[(f"Your last counter comes off: you score {points} and win the game.", "bold good")]], ""
            then = f"Then a counter comes off each of your brews{f', and you score {points}' if points else ''}."
            return ["Keep the objectives, or move to one and destroy it: a new one takes its place.", then], ""
        case ("build",):
            return [
                f"Discard {BOARD_PRICE} cards for another Alchemy Board. Each board brews one potion at a time."
            ], ""
    limit = scene.player.hand_limit
    rule = (
        f"At {limit} you draw nothing; spend {BOARD_PRICE} on a board to make room." if limit else "There is no limit."
    )
    return [f"{view.names[scene.front]} holds {plural(scene.player.hand_size, 'card')}. {rule}"], ""


def potion_line(scene: Scene, potion: int, *, labelled: bool = False) -> list[Span]:
    card = scene.box.potions[potion]
    facts = f": {plural(card.quality, 'point')}, {plural(card.time, 'turn')}. "
    kinds = groupby(card.recipe, key=lambda each: scene.box.attributes[each].kind)
    recipe = [[(f"{kind.title()} ", "dim"), *named(scene.box, alike, " ")] for kind, alike in kinds]
    return [
        (card.name, "bold"),
        (facts, ""),
        (f"{ISOLATED} " * card.isolated, "dim"),
        *(joined(recipe, ", ", "dim") if labelled else named(scene.box, card.recipe, " ")),
    ]


def _winning_brew(scene: Scene, key: SpotKey) -> Line:
    if (mine := scene.arrival_with(key)) is None:
        return ""
    news = f"It brings you to {mine.score} {when(mine)}"
    if sooner := [each.seat for each in scene.arrivals if each.wait < mine.wait]:
        return [(f"{news}, but {scene.view.names[sooner[0]]} gets there first.", "bold warn")]
    feat = "end the game" if scene.box.finishes_round(len(scene.view.players)) else "win"
    return [(f"{news}: enough to {feat}.", "bold good")]


def fit_lines(scene: Scene, fit: Fit) -> list[Line]:
    if not scene.hand_shown or not fit.needs:
        return []
    cards = tallied(scene.box.items[card].name for card, _ in fit.pairs)
    if not fit.missing:
        return [[("Your hand fills it", "bold good"), f" with {cards}."]]
    return [[("You lack ", "warn"), *named(scene.box, fit.missing), f". You could add {cards}." if cards else "."]]


def item_line(scene: Scene, card: int) -> list[Span]:
    item = scene.box.items[card]
    sort = joined(kind_tags(scene.box, card), " or ") or [("Equip", "teal") if item.equip else ("Special", "yellow")]
    text = f" Or use it: {item.text}" if item.attributes and item.tasks else f" {item.text}"
    return [(f"{item.name}: ", "bold"), *sort, (f".{text}".rstrip(), "")]


def _uses(scene: Scene, key: SpotKey, card: int) -> list[Line]:
    """Where an Ingredient would go, or why a Special can't be used."""
    box, item = scene.box, scene.box.items[card]
    if not item.attributes:
        why_not = scene.sight.why_not(use_move(card)) if scene.acting else ""
        return [[(why_not, "warn")]] if why_not else [use_line(scene, card)]
    if card == scene.winning_card:
        return [use_line(scene, card)]
    recipes = [
        *zip(map(scene.potion_name, scene.player.boards), scene.board_fits, strict=True),
        *zip((box.potions[each].name for each in scene.view.objectives), scene.fits, strict=True),
    ]
    if key[0] == "offer":
        helped = sorted((len(fit.missing), name) for name, fit in recipes if set(fit.missing) & set(item.attributes))
        if names := [name for lacking, name in helped if lacking == 1]:
            return [[(f"It is all that you lack for {_some(names)}.", "good")]]
        return [[(f"You would then lack {lacking - 1} for {name}.", "dim")] for lacking, name in helped[:1]]
    if names := [name for name, fit in recipes if not fit.missing and card in fit.cards]:
        return [[(f"With it, your hand fills {_some(names)}.", "good")]]
    names = [name for name, fit in recipes if any(each in fit.needs for each in item.attributes)]
    return [[(f"It suits {_some(names)}." if names else "No recipe on the table calls for it.", "dim")]]


def use_line(scene: Scene, card: int) -> Line:
    """What using a card would come to."""
    if not scene.sight.allows(use_move(card)):
        return ""
    line = outcome_line(scene, *outcomes.using(scene.sight, card))
    return line or ([("It can win you the game now.", "bold good")] if card == scene.winning_card else "")


def outcome_line(scene: Scene, *moves: Move) -> list[Span]:
    clauses, obstacles, wins = outcomes.outcome(scene.sight, *moves)
    line = [(f"Now it would {listed(clauses + ['win the game'] * wins)}.", "bold good" if wins else "good")]
    return joined([line] * bool(clauses) + [[(text, "warn")] for text in obstacles], " ")


def _some(names: list[str]) -> str:
    return listed(names if len(names) <= 2 else [*names[:2], f"{len(names) - 2} more"])


def _board(scene: Scene, key: SpotKey, seat: int, board: Board) -> list[Line]:
    lines: list[Line] = [[(f"{scene.view.names[seat]}'s ", SEATS[seat]), *board_line(scene, board, scene.fit_at(key))]]
    if len(choices := scene.choices.get(key, ())) == 1:
        lines.append(outcome_line(scene, *choices))
    lines.append(_winning_brew(scene, key))
    if (fit := scene.fit_at(key)) is not None:
        lines += fit_lines(scene, fit)
    lines.append(joined(equip_lines(scene, seat, board, whole=len(board.equips) == 1), ". ", "dim"))
    if board.potion is None and seat == scene.front:
        lines.append([(f"Claim an objective onto it, or return it to draw {BOARD_REFUND} cards.", "dim")])
    return lines


def board_line(scene: Scene, board: Board, fit: Fit | None = None) -> list[Span]:
    if board.potion is None:
        return [("empty board", "bold"), (".", "")]
    left = f"{plural(board.counters, 'turn')} left" if board.counters else "being filled"
    facts = f": {plural(scene.box.points(board.potion, board), 'point')}, {left}. "
    sealed = f"{ISOLATED} " * scene.box.potions[board.potion].isolated
    return [(scene.potion_name(board), "bold"), (facts + sealed, ""), *tags(scene.box, board_slots(scene, board, fit))]


def standing_line(scene: Scene, seat: int) -> list[Span]:
    player, box = scene.view.players[seat], scene.box
    points = sum(brew.points for brew in brews(box, scene.view, seat))
    brewing = f", and {points} more brewing" if points else ""
    holds = f"{plural(player.hand_size, 'card')} in hand, {plural(len(player.boards), 'board')}."
    warning = [(f" {reaches(scene, each).capitalize()}.", "bold warn") for each in scene.arrivals if each.seat == seat]
    facts = f": {player.score} of {box.target} points{brewing}. {holds}"
    return [(scene.view.names[seat], f"bold {SEATS[seat]}"), (facts, ""), *warning]


def _seat(scene: Scene, seat: int) -> list[Line]:
    player, box = scene.view.players[seat], scene.box
    if player.hand and seat != scene.front:
        cards = [item_tags(box, card) or [(box.items[card].name, "yellow")] for card in player.hand[:_MOST_SEEN]]
        more = f" and {len(player.hand) - _MOST_SEEN} more" if player.hand[_MOST_SEEN:] else ""
        several = sum(bool(each.hand) for at, each in enumerate(scene.view.players) if at != scene.front) > 1
        others = f". {keys.WHOLE} shows the other hands too." * several
        sees: Line = [("You see: ", "bold hint"), *joined(cards, ", "), more, (others, "dim")]
        return [sees, standing_line(scene, seat)]
    potions = listed(f"{box.potions[each.potion].name} ({each.points})" for each in player.inventory)
    boards = [board_line(scene, board) for board in player.boards if board.potion is not None]
    return [standing_line(scene, seat), *boards, [(f"Inventory: {potions or 'nothing yet'}.", "dim")]]
