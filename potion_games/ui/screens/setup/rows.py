"""The rows of the set-up screen's right half, and the lists that they open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from potion_games.core.errors import CardError
from potion_games.core.options import Option
from potion_games.ui.action import Action, nothing
from potion_games.ui.screen import Screen
from potion_games.ui.screens.cards import show_problems
from potion_games.ui.screens.setup.draft import Draft


@dataclass(frozen=True, slots=True)
class Row:
    name: str
    label: str
    value: str
    help: str
    step: Callable[[int], None] | None
    """What left and right do."""
    open: Callable[[], None] | None = None
    """What Enter does, if not a step to the right."""
    changed: bool = False


def option_rows(screen: Screen, draft: Draft, type_number: Callable[[Option], None]) -> list[Row]:
    rows, values = [], draft.values()
    if draft.game.engine.presets:
        step = partial(_step_preset, draft)
        rows.append(Row("preset", "Preset", draft.preset, _preset_help(draft), step))
    for option in draft.options.values():
        value, is_list = values[option.name], option.kind == "list"
        opens: Callable[[Option], None] = partial(_open_list, screen, draft) if is_list else type_number
        rows.append(
            Row(
                option.name,
                option.label,
                _spelt(draft, option, value),
                option.help,
                None if is_list else partial(draft.step, option),
                partial(opens, option) if is_list or option.kind == "number" else None,
                value != option.default,
            )
        )
    if draft.has_hands:
        why = "No curtain between players, for teaching. It holds for this sitting only."
        flip = partial(_flip_open_hands, draft)
        rows.append(
            Row("open_hands", "Open hands", "on" if draft.open_hands else "off", why, flip, None, draft.open_hands)
        )
    if not screen.stage.home.guest:
        folder = screen.stage.home.data / "cards" / draft.game.id
        why = f"To write your own: potion-games cards copy {draft.game.id} {folder / 'NAME'}"
        name = draft.source.name if draft.source else "built in"
        rows.append(Row("cards", "Cards", name, why, None, partial(_open_sets, screen, draft), bool(draft.source)))
    return rows


def _spelt(draft: Draft, option: Option, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        labels = {choice.id: choice.label for choice in draft.choices(option)}
        return ", ".join(labels.get(each, str(each)) if len(value) == 1 else each for each in value) or "automatic"
    if option.kind == "seat" and isinstance(value, int):
        return draft.players[value - 1].name
    return "automatic" if option.kind == "number" and value == option.default == 0 else str(value)


def _preset_help(draft: Draft) -> str:
    values = {draft.options[name]: value for name, value in draft.presets.get(draft.preset, {}).items()}
    changes = [f"{option.label}: {_spelt(draft, option, option.read(value))}." for option, value in values.items()]
    why = [option.help for option in values] if len(values) == 1 else []
    return " ".join(["A preset fills in the options below.", *changes, *why])


def _step_preset(draft: Draft, direction: int) -> None:
    names = list(draft.presets)
    draft.use_preset(names[(names.index(draft.preset) + direction) % len(names)] if draft.preset in names else names[0])


def _flip_open_hands(draft: Draft, direction: int) -> None:
    draft.open_hands = not draft.open_hands


def _open_list(screen: Screen, draft: Draft, option: Option, index: int = 0) -> None:
    """Tick ids in any order. Where there is one a seat, the order of ticking is the order of seats."""
    ids: Sequence[str] = draft.values()[option.name]
    by_seat, choices = option.name in draft.game.engine.lists_by_seat, draft.choices(option)

    def tick(index: int) -> None:
        draft.toggle(option, choices[index])
        _open_list(screen, draft, option, index)

    actions = []
    for place, choice in enumerate(choices):
        mark = " " if choice.id not in ids else str(ids.index(choice.id) + 1) if by_seat else "✓"
        actions.append(Action("", f"[{mark}] {choice.label}", partial(tick, place), preview=choice.help))
    screen.ask(option.label, [*actions, Action("d", "Done", nothing)], [(option.help, "dim")])
    if screen.popup:
        screen.popup.index = index


def _open_sets(screen: Screen, draft: Draft) -> None:
    def use(source: Path | None) -> None:
        try:
            draft.use_cards(source)
        except CardError as error:
            show_problems(screen.stage, error)

    sets = dict.fromkeys([None, *screen.stage.home.card_sets(draft.game.id), draft.source])
    screen.ask("Cards", [Action("", path.name if path else "Built in", partial(use, path)) for path in sets])
