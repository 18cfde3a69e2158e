"""The keys of Potion Explosion: picking, placing, drinking, and answering what a potion or a professor asks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from potion_games.bots.explosion.strategy import STRATEGY
from potion_games.core.moves import Move
from potion_games.core.rng import Rng
from potion_games.core.words import plural
from potion_games.engines.explosion.brewing import untidiness
from potion_games.engines.explosion.ending import idle_answers, worth_placing
from potion_games.engines.explosion.events import Drank, Repeated
from potion_games.engines.explosion.marbles import FLASK, LETTERS, NAMES, TRACKS, Slot, counted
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
    Repeat,
    Steal,
    Take,
    read_as,
)
from potion_games.engines.explosion.pieces import Ask
from potion_games.engines.explosion.preview import ExplosionSight, biggest_haul, extensions, filling, largest_selection
from potion_games.engines.explosion.view import ExplosionView
from potion_games.engines.explosion.vocabulary import Rule
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.game.controls import Controls
from potion_games.ui.games.explosion import describe, pointing
from potion_games.ui.games.explosion.art import wanted
from potion_games.ui.games.explosion.player_page import player_page
from potion_games.ui.games.explosion.scene import Scene, slot_at
from potion_games.ui.games.explosion.stock import shelved, stocks
from potion_games.ui.games.explosion.tray import answer_at, taking_verb
from potion_games.ui.presenters.base import Presenter


class ExplosionControls(Controls[ExplosionSight, ExplosionView]):
    scene: Scene

    def __init__(self, presenter: Presenter, do: Callable[[Action], None]) -> None:
        super().__init__(presenter, do)
        self._briefing_due = self._drafting = self.view.round == 0
        self._first_resting_place: SpotKey | None = None
        """Where the cursor was put after the draft, until it moves."""
        self._own: int | None = None
        """The person at this keyboard who played last."""

    def changed(self) -> None:
        if self.view.turn in self.humans or self._own not in self.humans:
            self._own = self.view.turn if self.view.turn in self.humans else next(iter(self.humans), None)
        self.scene = scene = Scene(self.sight, self.actor, self.bots, self._own if self.shared else None)
        self._first_resting_place = None
        if self._briefing_due and self.humans:
            self._briefing_due = False
            if briefing := describe.briefing(scene.box, self.view):
                self.ask("Before the draft", [Action("", "Begin", nothing)], *briefing, stops_timer=True)
        if self.actor is None:
            return
        if scene.ask is Ask.KEEP:
            scene.keep(read_as(Keep, STRATEGY.normal(self.sight, Rng.seeded("keep", self.made))).marbles)
        self.cursor.key = pointing.resting_place(scene, self.cursor)
        if self._drafting and self.view.round:
            self._drafting, self._first_resting_place = False, self.cursor.key

    def table_moved(self) -> None:
        """A Scolding from the timer must not cost the player the selection that they are in the middle of."""
        self.scene.see(self.sight)

    def play(self, *moves: Move, seat: int | None = None) -> bool:
        return super().play(*moves, *idle_answers(self.sight, moves), seat=seat)

    def jump_to_track(self, track: int) -> None:
        self.cursor.key = pointing.middle_of_track(self.scene, track) or self.cursor.key
        self._first_resting_place = None

    def _next_track(self) -> None:
        slot = slot_at(self.cursor.key)
        self.jump_to_track((slot.track + 1) % TRACKS if slot else 0)

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return pointing.spots_of(move)

    def other_actions(self) -> list[Action]:
        waiting = self.humans and self.actor is None and not self.view.result
        return [self._look_closer(self.cursor.key)] if waiting and self.cursor.key[:1] == ("rival",) else []

    def actions(self) -> list[Action]:
        key = self.cursor.key
        if key != self._first_resting_place:
            self._first_resting_place = None
        found = [self._enter(key)]
        if self.scene.choosable or any(each.verb == "pick" for each in self.sight.moves) or self.scene.asking_help:
            found.append(Action(f"1-{TRACKS}", "Track", self._next_track, preview="A number jumps to that track."))
        if self.scene.ask is Ask.TAKE or self.scene.ask is Ask.KEEP:
            found += [self._confirm(), self._select(keys.SPACE, key)]
        elif self.scene.ask is Ask.CHAIN:
            found.append(self.offer("b", "Biggest haul", *biggest_haul(self.sight)))
        elif self.scene.ask is Ask.RECOLOUR and (answer := answer_at(self.scene, key)):
            found.append(self._spare(read_as(Recolour, answer)))
        elif self.sight.allows(PASS):
            found.append(self.offer("p", "Pass", PASS))
        if self.scene.asking_help or self.scene.chosen or self.scene.one_by_one:
            found.append(Action(keys.BACK, "Back", self.scene.drop_choice))
        else:
            found += self._putting_back()
        if self.scene.ask is None and not self.scene.asking_help:
            found += [self._fill("f"), self._end(keys.END_TURN), self._drink(), self._little_help(), *self._repay()]
        # Space still works where it does just what Enter does, but gives up its room in the footer.
        return [replace(each, in_footer=each.key != keys.SPACE or each.label != found[0].label) for each in found]

    def _enter(self, key: SpotKey) -> Action:
        offer = partial(self.offer, keys.ENTER)
        match key:
            case ("marble" | "keep", *_) if self.scene.ask in (Ask.TAKE, Ask.KEEP):
                return self._select(keys.ENTER, key)
            case ("marble", *_) if slot := slot_at(key):
                return offer("Take", Help(slot).move) if self.scene.asking_help else self._pick(slot)
            case ("answer", *_) if answer := answer_at(self.scene, key):
                return offer("Choose", answer)
            case ("confirm",):
                return self._confirm(keys.ENTER)
            case ("layer", burner, layer):
                return self._place(burner - 1, layer - 1)
            case ("hand" | "flask",):
                return self._fill(keys.ENTER)
            case ("end",):
                return self._end(keys.ENTER)
            case ("singly",):
                return Action(keys.ENTER, "Choose", self._one_by_one)
            case ("potion", word) if self.scene.ask is Ask.REPEAT:
                return offer("Use again", Repeat(word).move)
            case ("potion", word):
                return self._use(keys.ENTER, word)
            case ("starter", number):
                return offer("Take tile", Draft(number - 1).move)
            case ("stack", number) if self.scene.ask is Ask.DRAW:
                return offer("Take tile", Draw(number - 1).move)
            case ("rival", seat) if self.scene.ask is Ask.ROB:
                return offer("Steal", Steal(seat - 1).move)
        return self._look_closer(key)

    def _pick(self, slot: Slot) -> Action:
        pick = self.offer(keys.ENTER, "Pick", Pick(slot).move)
        if self._first_resting_place is None:
            return pick
        # The last starter is dealt unasked, so an Enter that was meant for it would make the first pick.
        answers = [Action("n", "Look first", nothing), replace(pick, key="y", label="Pick it")]
        return replace(pick, run=partial(self.ask, "The draft is over", answers, "Is this marble your first pick?"))

    def _look_closer(self, key: SpotKey) -> Action:
        """What Enter does on something that can't be acted on."""
        if key[:1] not in (("rival",), ("score",)):
            why_not = "New tiles are taken at the end of your turn." if key[:1] == ("stack",) else "Nothing to do here."
            return Action(keys.ENTER, "Choose", nothing, why_not)
        seat = key[1] - 1 if key[1:] else self.scene.seat
        page = player_page(self.scene, seat)
        return Action(keys.ENTER, "Look", partial(self.show, self.view.names[seat], page))

    def _putting_back(self) -> list[Action]:
        """The way to put back a potion, if the player's last move was to uncork it."""
        last = next((entry.events for entry in reversed(self.log) if entry.mover is not None), ())
        uncorked = self.scene.potion and any(isinstance(event, Drank | Repeated) for event in last)
        return self.backing_out("Put it back") if uncorked else []

    # Placing marbles, and ending the turn

    def _fill(self, key: str) -> Action:
        if self.scene.ask is Ask.PLACE:
            return Action(key, "Fill", nothing, "Point at the layer that the marble should go in.")
        if moves := filling(self.sight).moves:
            return self.offer(key, "Fill", *moves, preview="Complete the most potions, then place the most marbles.")
        if any(each.verb == "place" for each in self.sight.moves):
            return Action(key, "Fill", nothing, "What is left would earn a Scolding. To place it, point at a layer.")
        why_not = "None of your marbles fits." if self.view.supply else "You have no marbles."
        return Action(key, "Fill", nothing, why_not)

    def _place(self, burner: int, layer: int) -> Action:
        brew = self.view.player.burners[burner]
        if brew is None:
            return self.offer(keys.ENTER, "Place", Place(LETTERS[0], burner, layer).move)
        allowed = [each for letter in LETTERS if self.sight.allows(each := Place(letter, burner, layer).move)]
        cost = untidiness(self.scene.box, self.view.player, brew, layer)
        confirm = f"A lower layer has holes, so this earns {plural(cost, 'Scolding')}. Go on?" if cost else ""
        if len(allowed) > 1:
            menu = [self._placing(each, confirm) for each in allowed]
            return Action(keys.ENTER, "Place…", partial(self.ask, "Place which marble?", menu))
        own = wanted(self.scene.box.tiles[brew.tile].layers[layer][0], brew.bound[layer])
        return self.offer(keys.ENTER, "Place", *allowed or [Place(own, burner, layer).move], confirm=confirm)

    def _placing(self, placing: Move, confirm: str) -> Action:
        letter = read_as(Place, placing).colour
        label = f"{NAMES[letter].capitalize()} (you have {self.view.supply.count(letter)})"
        return self.offer(letter.lower(), label, placing, confirm=confirm)

    def _end(self, key: str) -> Action:
        end = self.offer(key, "End turn", END)
        if end.why_not or self.scene.ending_wins or not (placing := worth_placing(self.sight)):
            return end
        menu = [self.offer("f", "Place them, then end", *placing.moves, END), self.offer("y", "End anyway", END)]
        return replace(end, run=partial(self.ask, "End turn", menu, describe.left_undone(self.scene, placing)))

    # Potions and Little Help

    def _use(self, key: str, word: str, label: str = "") -> Action:
        """Drink a potion, or with Shuimo's leave use a drunk one again."""
        text, again = self.scene.box.kind_named[word].text, HelpRepeat(word).move
        full = any(stock.full for stock in stocks(self.scene.box, self.view, self.view.turn) if stock.kind.id == word)
        if not full and self.scene.box.professor(self.view.player, Rule.HELP_REPEATS):
            confirm = "Ask for a Little Help (-2) to use it again?"
            return self.offer(key, label or "Use again", again, preview=text, confirm=confirm)
        return self.offer(key, label or "Drink", Drink(word).move, preview=text)

    def _drink(self) -> Action:
        held = shelved(self.scene.box, self.view, self.view.turn)
        menu = [self._use("", stock.kind.id, describe.in_menu(stock)) for stock in held]
        usable = any(stock.full for stock in held) or any(not action.why_not for action in menu)
        why_not = "" if usable else "You have no full potion. Complete a tile to get one."
        return Action("d", "Drink", partial(self.ask, "Drink a potion", menu), why_not)

    def _little_help(self) -> Action:
        allowed = next((each for each in self.sight.moves if each.verb == "help"), Help(Slot(0, 0)).move)
        preview = "Take one marble for -2 points. Nothing explodes."
        return Action("h", "Little Help", self._ask_help, self.sight.why_not(allowed), preview)

    def _ask_help(self) -> None:
        self.scene.asking_help = True
        self.cursor.key = pointing.nearest_marble(self.scene, self.cursor)

    def _repay(self) -> list[Action]:
        if not (professor := self.scene.box.professor(self.view.player, Rule.FORGIVE_HELP)):
            return []
        ways = [read_as(Repay, each) for each in self.sight.moves if each.verb == "repay"]
        menu = [self.offer("", f"Discard {counted(way.marbles)}", way.move) for way in ways]
        why_not = "" if ways else self.sight.why_not(Repay("").move)
        return [Action("r", "Repay", partial(self.ask, "Pay off a Little Help", menu), why_not, professor.text)]

    def _spare(self, recolour: Recolour) -> Action:
        sparings = [recolour._replace(spared=spared) for spared in range(1, FLASK + 1)]
        ways = [way for way in sparings if self.sight.allows(way.move)]
        menu = [self.offer(str(way.spared), f"Leave {way.spared} unchanged", way.move) for way in ways]
        why_not = "" if ways else "You have only one marble of that colour."
        return Action("s", "Spare some", partial(self.ask, "Shelter marbles in the flask", menu), why_not)

    # Choosing several marbles

    def _confirm(self, key: str = "t") -> Action:
        if self.scene.ask is Ask.KEEP:
            why_not = "" if len(self.scene.kept) == FLASK else f"Select {FLASK} marbles to keep."
            keep = partial(self.play, Keep(self.scene.keeping).move)
            return Action("k" if key == "t" else key, "Keep these", keep, why_not)
        return self.offer(key, f"{taking_verb(self.scene)} these", Take(self.scene.chosen).move)

    def _one_by_one(self) -> None:
        self.scene.one_by_one = True
        self.cursor.key = pointing.nearest_marble(self.scene, self.cursor)

    def _select(self, key: str, spot_key: SpotKey) -> Action:
        match spot_key:
            case ("keep", number):
                return Action(key, "Select", partial(self.scene.toggle_kept, number))
            case ("marble", *_) if self.scene.choosable is not None and (slot := slot_at(spot_key)):
                together = tuple(sorted({*self.scene.chosen, slot}))
                if slot not in self.scene.choosable:
                    return Action(key, "Select", nothing, self.sight.why_not(Take(together).move))
                if key == keys.ENTER and self.scene.takes_all_it_can:
                    most = largest_selection(self.sight, slot)
                    return self.offer(key, f"{taking_verb(self.scene)} {len(most)}", Take(most).move)
                # Enter goes ahead once there is nothing to add, or when it is pressed on a chosen marble.
                finished = slot in self.scene.chosen or extensions(self.sight, together) == set(together)
                if key == keys.ENTER and finished and self.sight.allows(Take(together).move):
                    label = self._confirm().label if together[1:] else taking_verb(self.scene)
                    return self.offer(key, label, Take(together).move)
                return Action(
                    key, "Unselect" if slot in self.scene.chosen else "Select", partial(self.scene.toggle_chosen, slot)
                )
        return Action(key, "Select", nothing, "Point at one of the marbles that you are choosing from.")
