"""All that one player has, with every card's text in full."""

from collections import Counter

from potion_games.core.words import plural
from potion_games.engines.slingers import preview, wording
from potion_games.engines.slingers.pieces import HOLSTER_SIZE
from potion_games.ui.games.slingers import faces
from potion_games.ui.games.slingers.scene import Scene
from potion_games.ui.text import Line


def player_page(scene: Scene, seat: int) -> list[Line]:
    if scene.view.players[seat].character is None:
        return [[scene.name(seat), " has yet to pick a character."]]
    return [*_health(scene, seat), "", *_holster(scene, seat), "", *_character(scene, seat), "", *_deck(scene, seat)]


def _heading(words: str, note: str = "") -> Line:
    return [(words, "bold accent"), (f"  {note}", "dim")]


def _health(scene: Scene, seat: int) -> list[Line]:
    box, player = scene.box, scene.view.players[seat]
    if player.out:
        return [[scene.name(seat), " is out of the game."]]
    spare = plural(max(0, player.essence - 1), "spare cube")
    lines: list[Line] = [
        [scene.name(seat), f" has {player.hp} HP in the vial and {spare}: {player.total_hp} HP in all."]
    ]
    if box.capture:
        lines.append(
            f"Collected {player.cubes} of the {plural(box.goal, 'cube')} that win, {player.captured} from rivals."
        )
    for index, times in Counter(player.earned).items():
        feat = box.achievements[index]
        lines.append(f"Earned {plural(times, 'cube')} for {wording.feat_done(feat.feat, feat.count)} ({feat.name}).")
    if player.heckled:
        lines.append(f"Heckled out of {plural(player.heckled, 'pip')} of the next turn.")
    return lines


def _holster(scene: Scene, seat: int) -> list[Line]:
    cards, holster = scene.box.cards, scene.view.players[seat].holster
    lines = [_heading("Holster", f"{len(holster)} of {HOLSTER_SIZE} places filled")]
    for held in holster:
        sale = preview.prices(scene.sight, seat, held.card)[1]
        lines.append([*faces.in_full(cards[held.card]), (f" Sells for {sale}.", "dim")])
        lines += [[("  loaded: ", "dim"), *faces.in_full(cards[load.card], load)] for load in held.loaded]
    return lines


def _character(scene: Scene, seat: int) -> list[Line]:
    who, progress = scene.character(seat), preview.flip_progress(scene.sight, seat)
    assert progress is not None
    if progress.flipped:
        lines = [_heading(who.name, "flipped"), who.flipped_text]
    else:
        goal: Line = [(f"To flip ({progress.have} of {progress.need}): ", "bold"), who.flip_text]
        lines = [_heading(who.name, who.title), who.front_text, goal, [("The back adds: ", "bold"), who.back_text]]
    item = scene.box.item(scene.view.players[seat])
    return lines if item is None else [*lines, faces.in_full(scene.box.cards[item])]


def _deck(scene: Scene, seat: int) -> list[Line]:
    deck = scene.view.players[seat].deck
    note = f"{plural(len(deck), 'card')}, from the top" if deck else "empty"
    return [_heading("Deck", note), *(faces.in_full(scene.box.cards[index]) for index in deck)]
