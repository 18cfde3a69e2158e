"""What the keys do for the player who is to act, and the choice that they have half made."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.explosion.brewing import untidiness
from potion_games.engines.explosion.marbles import FLASK, LETTERS, NAMES, Slot, counted, heap, without
from potion_games.engines.explosion.moves import (
    END,
    PASS,
    Draft,
    Draw,
    Drink,
    Help,
    HelpRepeat,
    Keep,
    Pick,
    Place,
    Recolour,
    Repay,
    Steal,
    Take,
    read_as,
)
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import (
    ExplosionSight,
    biggest_haul,
    filling,
    filling_after,
    greediest_answer,
)
from potion_games.engines.explosion.vocabulary import DISCARDS, Rule
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.screens.explosion import focus
from potion_games.ui.screens.explosion.desk import stocks
from potion_games.ui.screens.explosion.marbles import in_order, slot_at, wanted
from potion_games.ui.screens.explosion.scene import Focus
from potion_games.ui.screens.explosion.tray import LISTED, answer_key, answer_label, keep_buttons
from potion_games.ui.text import Line

if TYPE_CHECKING:
    from potion_games.ui.screens.explosion.screen import ExplosionScreen


class Controls:
    """Made afresh for each position, so that no half-made choice outlives it."""

    def __init__(self, screen: "ExplosionScreen", sight: ExplosionSight) -> None:
        self.screen, self.sight = screen, sight
        self.view, self.box = sight.view, sight.engine.box
        self.ask = self.view.prompt.ask if self.view.prompt else None
        self.asking_help = False
        self.chosen: tuple[Slot, ...] = ()
        self.choosable = focus.extensions(sight, ()) if self.ask is Ask.TAKE else None
        self.kept: list[int] = []
        """Places in the row of the player's marbles, from 1, the latest last."""

    # What shows

    @property
    def listed(self) -> list[Move]:
        """The answers in the tray. Varnish's ways of sparing marbles are kept behind a key of their own."""
        return [each for each in self.sight.moves if each.verb != "recolour" or not read_as(Recolour, each).spared]

    def _answer_at(self, key: SpotKey) -> Move | None:
        return next((each for each in self.listed if answer_key(each) == key), None) if key[:1] == ("answer",) else None

    def likeliest_answer(self) -> Move:
        """The one that takes the most marbles, or else that does the most for the tiles."""
        if self.ask is Ask.CHAIN:
            return greediest_answer(self.sight)
        if self.ask in (Ask.GIVE, Ask.REPEAT):
            return self.listed[0]
        fits = {each: filling_after(self.sight, each) for each in self.listed}
        return max(fits, key=lambda each: (len(fits[each].completes), len(fits[each].moves)))

    def tray(self) -> list[tuple[SpotKey, Line]]:
        if self.ask in LISTED:
            return [(answer_key(each), answer_label(self.box, self.view, each)) for each in self.listed]
        if self.ask is Ask.KEEP:
            return [(("confirm",), [("Keep", "bold accent chip")]), *keep_buttons(self.view, self.kept)]
        if self.ask is Ask.TAKE and self.chosen:
            return [(("confirm",), [(f" {self._confirm().label} ", "bold accent chip")])]
        return [(answer_key(PASS), "That is enough")] if self.sight.allows(PASS) else []

    def focus(self, key: SpotKey) -> Focus:
        slot = slot_at(key)
        if self.choosable is not None:
            return focus.on_selection(self.sight, self.chosen, slot if slot in self.choosable else None)
        if slot and self.asking_help and self.sight.allows(Help(slot).move):
            return focus.on_help(self.sight, slot)
        if slot and self.sight.allows(Pick(slot).move):
            return focus.on_blast(self.sight, Pick(slot).move)
        if answer := self._answer_at(key):
            return focus.on_answer(self.sight, answer)
        match key:
            case ("hand" | "flask",) if self.ask is None:
                return focus.on_fill(self.sight)
            case ("keep" | "confirm", *_) if self.ask is Ask.KEEP:
                spilt = counted(without(self.view.supply, self._keeping))
                text = f"Keep {counted(self._keeping)}; discard {spilt}."
                return Focus(text=[(text, "bold"), " Select a marble to change that."])
        return Focus()

    # What the keys do

    def actions(self, key: SpotKey) -> list[Action]:
        found = [self._enter(key)]
        if self.ask is Ask.TAKE or self.ask is Ask.KEEP:
            found += [self._confirm(), self._select(keys.SPACE, key)]
        elif self.ask is Ask.CHAIN:
            found.append(self.screen.offer("b", "Biggest haul", *biggest_haul(self.sight)))
        elif self.ask is Ask.RECOLOUR and (answer := self._answer_at(key)):
            found.append(self._spare(read_as(Recolour, answer)))
        elif self.sight.allows(PASS):
            found.append(self.screen.offer("p", "Pass", PASS))
        if self.asking_help or self.chosen:
            found.append(Action(keys.BACK, "Back", self._drop_choice))
        else:
            found += self.screen.putting_back()
        if self.ask is None and not self.asking_help:
            found += [self._fill("f"), self._end(keys.END_TURN), self._drink(), self._little_help(), *self._repay()]
        # Space still works where it does just what Enter does, but gives up its room in the footer.
        return [replace(each, in_footer=each.key != keys.SPACE or each.label != found[0].label) for each in found]

    def _enter(self, key: SpotKey) -> Action:
        offer = partial(self.screen.offer, keys.ENTER)
        match key:
            case ("marble" | "keep", *_) if self.ask in (Ask.TAKE, Ask.KEEP):
                return self._select(keys.ENTER, key)
            case ("marble", *_) if slot := slot_at(key):
                return offer("Take", Help(slot).move) if self.asking_help else offer("Pick", Pick(slot).move)
            case ("answer", *_) if answer := self._answer_at(key):
                return offer("Choose", answer)
            case ("confirm",):
                return self._confirm(keys.ENTER)
            case ("layer", burner, layer):
                return self._place(burner - 1, layer - 1)
            case ("hand" | "flask",):
                return self._fill(keys.ENTER)
            case ("end",):
                return self._end(keys.ENTER)
            case ("potion", word):
                return self._use(keys.ENTER, word)
            case ("starter", number):
                return offer("Take tile", Draft(number - 1).move)
            case ("stack", number) if self.ask is Ask.DRAW:
                return offer("Take tile", Draw(number - 1).move)
            case ("rival", seat) if self.ask is Ask.ROB:
                return offer("Steal", Steal(seat - 1).move)
        return self.screen.look_closer(key)

    def _fill(self, key: str) -> Action:
        if self.ask is Ask.PLACE:
            return Action(key, "Fill", nothing, "Point at the layer that the marble should go in.")
        if moves := filling(self.sight).moves:
            return self.screen.offer(key, "Fill", *moves, preview="Place every marble that fits at no cost.")
        if any(each.verb == "place" for each in self.sight.moves):
            return Action(key, "Fill", nothing, "What is left fits only at a price. To place it, point at a layer.")
        why_not = "None of your marbles fits." if self.view.supply else "You have no marbles."
        return Action(key, "Fill", nothing, why_not)

    def _place(self, burner: int, layer: int) -> Action:
        brew = self.view.player.burners[burner]
        if brew is None:
            return self.screen.offer(keys.ENTER, "Place", Place(LETTERS[0], burner, layer).move)
        allowed = [each for letter in LETTERS if self.sight.allows(each := Place(letter, burner, layer).move)]
        cost = untidiness(self.box, self.view.player, brew, layer)
        confirm = f"A lower layer has holes, so this earns {plural(cost, 'Scolding')}. Go on?" if cost else ""
        if len(allowed) > 1:
            menu = [self._placing(each, confirm) for each in allowed]
            return Action(keys.ENTER, "Place…", partial(self.screen.ask, "Place which marble?", menu))
        own = wanted(self.box.tiles[brew.tile].layers[layer][0], brew.bound[layer])
        return self.screen.offer(keys.ENTER, "Place", *allowed or [Place(own, burner, layer).move], confirm=confirm)

    def _placing(self, placing: Move, confirm: str) -> Action:
        letter = read_as(Place, placing).colour
        label = f"{NAMES[letter].capitalize()} (you have {self.view.supply.count(letter)})"
        return self.screen.offer(letter.lower(), label, placing, confirm=confirm)

    def _end(self, key: str) -> Action:
        end, placings = self.screen.offer(key, "End turn", END), filling(self.sight).moves
        if end.why_not or not placings:
            return end
        menu = [self.screen.offer("f", "Fill, then end", *placings, END), self.screen.offer("y", "End anyway", END)]
        return replace(
            end, run=partial(self.screen.ask, "End turn", menu, "Some of your marbles still fit your tiles.")
        )

    def _use(self, key: str, word: str, label: str = "") -> Action:
        """Drink a potion, or with Shuimo's leave use a drunk one again."""
        text, again = self.box.kind_named[word].text, HelpRepeat(word).move
        full = any(stock.full for stock in stocks(self.box, self.view, self.view.turn) if stock.kind.id == word)
        if not full and self.box.professor(self.view.player, Rule.HELP_REPEATS):
            confirm = "Ask for a Little Help (-2) to use it again?"
            return self.screen.offer(key, label or "Use again", again, preview=text, confirm=confirm)
        return self.screen.offer(key, label or "Drink", Drink(word).move, preview=text)

    def _drink(self) -> Action:
        held = stocks(self.box, self.view, self.view.turn)
        menu = [self._use("", stock.kind.id, stock.kind.label + ("" if stock.full else " (drunk)")) for stock in held]
        usable = any(stock.full for stock in held) or any(not action.why_not for action in menu)
        why_not = "" if usable else "You have no full potion. Complete a tile to get one."
        return Action("d", "Drink", partial(self.screen.ask, "Drink a potion", menu), why_not)

    def _little_help(self) -> Action:
        allowed = next((each for each in self.sight.moves if each.verb == "help"), Help(Slot(0, 0)).move)
        preview = "Take one marble for -2 points. Nothing explodes."
        return Action("h", "Little Help", self._ask_help, self.sight.why_not(allowed), preview)

    def _ask_help(self) -> None:
        self.asking_help = True
        self.screen.point_at_dispenser()

    def _repay(self) -> list[Action]:
        if not (professor := self.box.professor(self.view.player, Rule.FORGIVE_HELP)):
            return []
        ways = [read_as(Repay, each) for each in self.sight.moves if each.verb == "repay"]
        menu = [self.screen.offer("", f"Discard {counted(way.marbles)}", way.move) for way in ways]
        why_not = "" if ways else self.sight.why_not(Repay("").move)
        return [Action("r", "Repay", partial(self.screen.ask, "Pay off a Little Help", menu), why_not, professor.text)]

    def _spare(self, recolour: Recolour) -> Action:
        sparings = [recolour._replace(spared=spared) for spared in range(1, FLASK + 1)]
        ways = [way for way in sparings if self.sight.allows(way.move)]
        menu = [self.screen.offer(str(way.spared), f"Leave {way.spared} unchanged", way.move) for way in ways]
        why_not = "" if ways else "You have only one marble of that colour."
        return Action("s", "Spare some", partial(self.screen.ask, "Shelter marbles in the flask", menu), why_not)

    # Choosing several marbles

    def suggest_keeping(self, letters: str) -> None:
        row = in_order(self.view.supply)
        for letter in letters:
            self.kept.append(next(at for at, each in enumerate(row, 1) if each == letter and at not in self.kept))

    @property
    def _keeping(self) -> str:
        return heap("".join(in_order(self.view.supply)[at - 1] for at in self.kept))

    def _confirm(self, key: str = "t") -> Action:
        if self.ask is Ask.KEEP:
            why_not = "" if len(self.kept) == FLASK else f"Select {FLASK} marbles to keep."
            keep = partial(self.screen.play, Keep(self._keeping).move)
            return Action("k" if key == "t" else key, "Keep these", keep, why_not)
        discards = self.view.prompt is not None and self.box.kinds[self.view.prompt.kind].power in DISCARDS
        return self.screen.offer(key, "Discard these" if discards else "Take these", Take(self.chosen).move)

    def _select(self, key: str, spot_key: SpotKey) -> Action:
        match spot_key:
            case ("keep", number):
                return Action(key, "Select", partial(self._toggle_kept, number))
            case ("marble", *_) if self.choosable is not None and (slot := slot_at(spot_key)):
                together = tuple(sorted({*self.chosen, slot}))
                if slot not in self.choosable:
                    return Action(key, "Select", nothing, self.sight.why_not(Take(together).move))
                # Enter goes ahead once there is nothing to add, or when it is pressed on a chosen marble.
                finished = slot in self.chosen or focus.extensions(self.sight, together) == set(together)
                if key == keys.ENTER and finished and self.sight.allows(Take(together).move):
                    label = self._confirm().label if together[1:] else self._confirm().label.split()[0]
                    return self.screen.offer(key, label, Take(together).move)
                return Action(key, "Unselect" if slot in self.chosen else "Select", partial(self._toggle, slot))
        return Action(key, "Select", nothing, "Point at one of the marbles that you are choosing from.")

    def _toggle(self, slot: Slot) -> None:
        self.chosen = tuple(sorted(set(self.chosen) ^ {slot}))
        self.choosable = focus.extensions(self.sight, self.chosen)

    def _toggle_kept(self, number: int) -> None:
        self.kept = [at for at in self.kept if at != number] if number in self.kept else [*self.kept, number][-FLASK:]

    def _drop_choice(self) -> None:
        self.asking_help, self.chosen = False, ()
        self.choosable = focus.extensions(self.sight, ()) if self.ask is Ask.TAKE else None
