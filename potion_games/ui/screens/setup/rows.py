"""The rows of the set-up screen's right half, and the lists that they open."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from potion_games.core.errors import CardError
from potion_games.core.options import Option
from potion_games.table.draft import BY_THE_BOOK, Draft
from potion_games.ui.action import Action, nothing
from potion_games.ui.navigation import Ask, Push, card_problems
from potion_games.ui.screens.base import AppScreen
from potion_games.ui.screens.dialog import ChoiceDialog, TextDialog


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


def option_rows(screen: AppScreen, draft: Draft) -> list[Row]:
    rows, values = [], draft.values()
    if len(draft.presets) > 1:
        step = partial(_step_preset, draft)
        rows.append(Row("preset", "Preset", draft.preset, _preset_help(draft), step))
    for option in draft.options.values():
        value, is_list = values[option.name], option.kind == "list"
        opens = partial(_open_list if is_list else _type_number, screen, draft, option)
        rows.append(
            Row(
                option.name,
                option.label,
                _spelt(draft, option, value),
                option.help,
                None if is_list else partial(draft.step, option),
                opens if is_list or option.kind == "number" else None,
                value != option.default,
            )
        )
    if draft.has_hands:
        why = "No curtain between players, for teaching. It holds for this sitting only."
        flip = partial(_flip_open_hands, draft)
        rows.append(
            Row("open_hands", "Open hands", "on" if draft.open_hands else "off", why, flip, None, draft.open_hands)
        )
    home = screen.context.home
    if not home.guest or draft.game.id in home.default_cards:
        copy = f"potion-games cards copy {draft.game.id} {home.data / 'cards' / draft.game.id / 'NAME'}"
        why = "Your host's own cards, or the built-in ones." if home.guest else f"To write your own: {copy}"
        name = draft.source.name if draft.source else "built in"
        rows.append(Row("cards", "Cards", name, why, None, partial(_open_sets, screen, draft), bool(draft.source)))
    return rows


def _spelt(draft: Draft, option: Option, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, tuple):
        labels = {choice.id: choice.label for choice in draft.choices(option)}
        return ", ".join(labels.get(each, str(each)) if len(value) == 1 else each for each in value) or option.unset
    if option.kind == "seat" and isinstance(value, int):
        return draft.players[value - 1].name
    return option.unset if option.kind == "number" and value == option.default == 0 else str(value)


def _preset_help(draft: Draft) -> str:
    values = {draft.options[name]: value for name, value in draft.presets.get(draft.preset, {}).items()}
    changes = [f"{option.label}: {_spelt(draft, option, option.read(value))}." for option, value in values.items()]
    if draft.preset == BY_THE_BOOK:
        return " ".join(["The printed rules, with no house rule.", *changes])
    why = [option.help for option in values] if len(values) == 1 else []
    return " ".join(["A preset fills in the options below.", *changes, *why])


def _step_preset(draft: Draft, direction: int) -> None:
    names = list(draft.presets)
    draft.use_preset(names[(names.index(draft.preset) + direction) % len(names)] if draft.preset in names else names[0])


def _flip_open_hands(draft: Draft, direction: int) -> None:
    draft.open_hands = not draft.open_hands


def _type_number(screen: AppScreen, draft: Draft, option: Option) -> None:
    def take(text: str) -> None:
        draft.chosen[option.name] = option.read(text)

    value = str(draft.values()[option.name])
    screen.go(Push(TextDialog(screen, option.label, value, take, f"{option.values.capitalize()}.")))


def _open_list(screen: AppScreen, draft: Draft, option: Option) -> None:
    screen.go(Push(TickDialog(screen, draft, option)))


class TickDialog(ChoiceDialog):
    """Tick ids in any order. Where there is one a seat, the order of ticking is the order of seats."""

    def __init__(self, owner: AppScreen, draft: Draft, option: Option) -> None:
        self._draft, self._option = draft, option
        super().__init__(owner, Ask(option.label, self._ticks(), [[(option.help, "dim")]]))

    def _ticks(self) -> list[Action]:
        draft, option, ticks = self._draft, self._option, []
        ids: Sequence[str] = draft.values()[option.name]
        by_seat = option.name in draft.game.engine.lists_by_seat
        for choice in draft.choices(option):
            mark = " " if choice.id not in ids else str(ids.index(choice.id) + 1) if by_seat else "✓"
            ticks.append(Action("", f"[{mark}] {choice.label}", partial(draft.toggle, option, choice), "", choice.help))
        return [*ticks, Action("d", "Done", nothing)]

    def choose(self, answer: Action) -> None:
        if answer.key:
            super().choose(answer)
        else:
            answer.run()
            self.answers = self._ticks()


def _open_sets(screen: AppScreen, draft: Draft) -> None:
    def use(source: Path | None) -> None:
        try:
            draft.use_cards(source)
        except CardError as error:
            screen.go(card_problems(error))

    sets = dict.fromkeys([None, *screen.context.home.card_sets(draft.game.id), draft.source])
    screen.ask("Cards", [Action("", path.name if path else "Built in", partial(use, path)) for path in sets])
