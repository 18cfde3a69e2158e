"""The keys of Potion Valley: claiming, filling, using cards and answering effects."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from potion_games.core.moves import Move
from potion_games.core.words import plural
from potion_games.engines.valley import outcomes, preview
from potion_games.engines.valley.box import BOARD_PRICE, BOARD_REFUND
from potion_games.engines.valley.engine import ValleySight
from potion_games.engines.valley.events import Peeked
from potion_games.engines.valley.moves import (
    BUILD,
    END,
    KEEP,
    SPARE,
    Add,
    Claim,
    Placing,
    abandon_move,
    destroy_move,
    read_as,
    return_move,
)
from potion_games.engines.valley.view import ValleyView
from potion_games.ui import keys
from potion_games.ui.action import Action, nothing
from potion_games.ui.canvas import SpotKey
from potion_games.ui.game.controls import Controls
from potion_games.ui.games.valley import pointing
from potion_games.ui.games.valley.describe import answer_label, answer_preview, fit_lines, item_line, use_line
from potion_games.ui.games.valley.player_page import discard_page, player_page
from potion_games.ui.games.valley.scene import BUILD_SPOT, KEEP_SPOT, Aiming, Scene
from potion_games.ui.text import Line

_NOTHING_FITS = "No card in your hand fits it."


class ValleyControls(Controls[ValleySight, ValleyView]):
    scene: Scene
    _situation: object = None
    """The cursor stays where the player left it for as long as this is the same."""
    _saving_for: SpotKey = ()

    def changed(self) -> None:
        sight, view = self.sight, self.view
        self.scene = Scene(sight, pointing.choices(sight), preview.fresh_cards(sight, self.latest_events()))
        discarding = self.scene.task is not None and self.scene.task.verb == "discard"
        self.scene.saving_for = self._saving_for = (self._saving_for or self.cursor.key) if discarding else ()
        situation = view.seat, view.actor == view.seat, view.phase, view.tasks, view.peeked
        if situation != self._situation:
            if self.actor is not None:
                self.cursor.key = pointing.resting_place(self.scene, just_peeked=self._just_peeked())
            elif view.seat is None or not self.cursor.key:
                self.cursor.key = ("objective",)
        self._situation = situation

    def _just_peeked(self) -> bool:
        last_move = takewhile(lambda entry: entry.at == self.made, reversed(self.log))
        return any(isinstance(event, Peeked) for entry in last_move for event in entry.events)

    def spots_of(self, move: Move) -> Sequence[SpotKey]:
        return pointing.spots_of(self.sight, move)

    def actions(self) -> list[Action]:
        scene, key = self.scene, self.cursor.key
        if scene.task:
            spare = self.offer("s", "Spare them all", SPARE)
            return [self._answer_at(key), *([] if spare.why_not else [spare]), *self.backing_out()]
        if scene.may_destroy:
            return self._destroying_actions(key)
        if aiming := scene.aiming:
            return [self._aimed_card(aiming), Action(keys.BACK, "Done", partial(self._stop_aiming, aiming))]
        return self._actions_at(key)

    def other_actions(self) -> list[Action]:
        scene = self.scene
        match self.cursor.key:
            case ("pile", "discards"):
                return [Action(keys.ENTER, "Look", lambda: self.show("Discard pile", discard_page(scene)))]
            case ("seat", seat) | ("board", seat, _) if scene.own_board(self.cursor.key) is None:
                name = self.view.names[seat - 1]
                return [Action(keys.ENTER, "Look", lambda: self.show(name, player_page(scene, seat - 1)))]
        return []

    def _actions_at(self, key: SpotKey) -> list[Action]:
        scene = self.scene
        build = self.offer("b", "New board", BUILD, preview=f"Discard {BOARD_PRICE} cards for another board.")
        here: list[Action] = []
        if (place := scene.objective(key)) is not None:
            here = self._objective_actions(key, place)
        elif (place := scene.own_board(key)) is not None:
            here = self._board_actions(key, place)
        elif (card := scene.card(key)) is not None:
            here = [self._card_action(card)]
        elif key == BUILD_SPOT:
            here = [replace(build, key=keys.ENTER)]
        return [*here[:1], self._end_turn(), *here[1:], replace(build, in_footer=key != BUILD_SPOT)]

    def _end_turn(self) -> Action:
        scene, missed = self.scene, ""
        if scene.winning_card is not None:
            missed = f"{scene.box.items[scene.winning_card].name} can win you the game now."
        elif ready := scene.unbrewed:
            name, points = scene.box.potions[ready.potion].name, plural(ready.brew.points, "point")
            enough = f", enough to reach {scene.box.target}" if scene.arrival_with(scene.spot_of(ready)) else ""
            missed = f"You could set {name} brewing now, for {points}{enough}."
        return self.offer(keys.END_TURN, "End turn", END, confirm=missed and f"{missed} End your turn without it?")

    def _brew_label(self, key: SpotKey) -> str:
        mine = self.scene.arrival_with(key)
        return "Brew to win" if mine and all(mine.wait < each.wait for each in self.scene.arrivals) else "Brew it"

    def _menu(self, label: str, title: str, actions: list[Action], *text: Line) -> Action:
        return Action(keys.ENTER, label, partial(self.ask, title, actions, *text))

    def _answer_at(self, key: SpotKey) -> Action:
        """Enter, while an effect waits. Away from the things that it can choose, they are offered as a list."""
        here = self.scene.choices.get(key, [])
        if len(here) == 1:
            return self.offer(keys.ENTER, "Choose" if here[0].verb == "target" else here[0].verb.title(), here[0])
        answers = here or outcomes.distinct(self.view, self.sight.moves)
        options = [
            self.offer("", answer_label(self.scene, each), each, preview=answer_preview(self.scene, each))
            for each in answers
        ]
        return self._menu("Choose" if here else "List choices", "Choose one", options)

    # The start of a turn

    def _destroying_actions(self, key: SpotKey) -> list[Action]:
        keep = self.offer("k", "Score and win" if self.scene.wins_by_keeping else "Keep all", KEEP)
        late = Action(keys.END_TURN, "End turn", self._keep_and_end)
        if (place := self.scene.objective(key)) is not None:
            return [self.offer(keys.ENTER, "Destroy", destroy_move(place)), keep, late]
        if key == KEEP_SPOT:
            return [replace(keep, key=keys.ENTER), replace(keep, in_footer=False), late]
        return [*(self.other_actions() or [Action(keys.ENTER, "Play", nothing, self.sight.why_not(END))]), keep, late]

    def _keep_and_end(self) -> None:
        if self.play(KEEP) and self.actor is not None:
            self.do(self._end_turn())

    # Objectives, boards and cards

    def _objective_actions(self, key: SpotKey, place: int) -> list[Action]:
        scene, fit = self.scene, self.scene.fits[place]
        board = preview.free_board(scene.sight, place) or 0
        moves = preview.claim_and_fill(scene.sight, place, board)
        if not moves:
            return [Action(keys.ENTER, "Claim", nothing, _NOTHING_FITS)]
        fill = self.offer("f", "Claim and add all that fits", *moves, preview="Cards on a board can't be taken back.")
        choose = Action("c", "Choose cards", partial(self._aim_at, key), fill.why_not, "Pick each Ingredient yourself.")
        fill_key = replace(fill, in_footer=False)
        question = f"You have no empty board. Discard {BOARD_PRICE} cards for another?"
        build = self.offer(keys.ENTER, "Build a board", BUILD, confirm=question)
        if not (fit.missing or build.why_not) and preview.free_board(scene.sight, place) is None:
            return [build, choose, fill_key]
        if not fit.missing or fill.why_not:
            return [
                replace(fill, key=keys.ENTER, label="Claim" if fit.missing else self._brew_label(key)),
                choose,
                fill_key,
            ]
        first = scene.box.items[read_as(Claim, moves[0]).card].name
        reserve = self.offer("o", f"Claim with only {first}", moves[0], preview="Your other cards stay free.")
        name = scene.box.potions[scene.view.objectives[place]].name
        options = [reserve, fill, choose] if len(moves) > 1 else [reserve, choose]
        return [self._menu("Claim", name, options, *fit_lines(scene, fit)), choose, fill_key]

    def _board_actions(self, key: SpotKey, place: int) -> list[Action]:
        scene, board = self.scene, self.scene.player.boards[place]
        name, warning = scene.potion_name(board), preview.return_warning(scene.sight, place)
        give_back = self.offer(
            "r",
            "Return board",
            return_move(place),
            preview=f"Draw {BOARD_REFUND} cards.",
            confirm=warning and f"{warning} Return it?",
        )
        if board.potion is None:
            return [self._menu("Actions", name, [give_back]), give_back]
        loss = f"{name} and {plural(len(board.ingredients), 'Ingredient')} go to the discard pile."
        abandon = self.offer("a", "Abandon", abandon_move(place), preview=loss, confirm=f"{loss} Abandon it?")
        if board.counters:
            return [self._menu("Actions", name, [abandon, give_back]), abandon]
        fit, moves = scene.board_fits[place], preview.fill(scene.sight, place)
        why_not = "" if moves else _NOTHING_FITS
        fill = Action("f", "Add all that fits", partial(self.play, *moves), why_not, in_footer=False)
        choose = Action("c", "Choose cards", partial(self._aim_at, key), why_not, "Pick each Ingredient yourself.")
        if not fit.missing:
            return [replace(fill, key=keys.ENTER, label=self._brew_label(key), in_footer=True), choose, abandon, fill]
        return [self._menu("Actions", name, [fill, choose, abandon], *fit_lines(scene, fit)), abandon, choose, fill]

    def _card_action(self, card: int) -> Action:
        """A card that can be played in only one way is played at once."""
        scene, item, wins = self.scene, self.scene.box.items[card], card == self.scene.winning_card
        label = "Play and win" if wins else "Use its effect" if item.attributes else "Play"
        use = self.offer("", label, *outcomes.using(self.sight, card), preview=use_line(scene, card))
        ways = [(move, placing) for move, placing in scene.placings if placing.card == card]
        adds = [self._placing_action(move, placing) for move, placing in ways if isinstance(placing, Add)]
        nearest_first = sorted(
            ((move, placing) for move, placing in ways if isinstance(placing, Claim)),
            key=lambda way: len(scene.fits[way[1].objective].missing),
        )
        claims = [self._placing_action(*way) for way in nearest_first]
        options = [use] if wins else adds + [use] * bool(item.tasks) + claims
        if not options:
            why_not = f"{item.name} fits none of your potions, and no objective that you have a board for."
            return Action(keys.ENTER, "Play", nothing, why_not)
        if len(allowed := [option for option in options if not option.why_not] or options) == 1:
            return replace(allowed[0], key=keys.ENTER, run=partial(self._play_card, allowed[0]))
        return self._menu("Play", item.name, options, item_line(scene, card))

    def _play_card(self, way: Action) -> None:
        way.run()
        if not self.view.tasks:
            self.drop_queued_keys()  # the cursor slides to the next card, which a doubled Enter would spend

    # Putting cards in a recipe one by one

    def _placing_action(self, move: Move, placing: Placing) -> Action:
        scene = self.scene
        attribute = scene.box.attributes[scene.box.by_word[placing.attribute]].name
        if isinstance(placing, Add):
            board = scene.player.boards[placing.board]
            label, fit = f"Add to {scene.potion_name(board)}", scene.board_fits[placing.board]
        else:
            potion = scene.box.potions[scene.view.objectives[placing.objective]]
            label, fit = f"Claim {potion.name}", scene.fits[placing.objective]
        place = partial(self._place, move, placing)
        return Action("", f"{label} as {attribute}", place, preview=fit_lines(scene, fit)[0])

    def _place(self, move: Move, placing: Placing) -> None:
        """Someone who was choosing cards goes on choosing."""
        aiming, board = self.scene.aiming, ("board", self.view.turn + 1, placing.board + 1)
        if self.play(move) and aiming:
            self.cursor.key = board
            self._aim_at(board)

    def _aim_at(self, key: SpotKey) -> None:
        """Begin to choose cards for the recipe at a spot, if any fit."""
        if ways := [(move, placing) for move, placing in self.scene.placings if self.spots_of(move)[0] == key]:
            self.dismiss_hint()
            _, first = ways[0]
            self.scene.aiming, self.cursor.key = Aiming(key, ways), ("card", first.card + 1)

    def _stop_aiming(self, aiming: Aiming) -> None:
        self.scene.aiming, self.cursor.key = None, aiming.recipe

    def _aimed_card(self, aiming: Aiming) -> Action:
        card = self.scene.card(self.cursor.key)
        ways = [(move, placing) for move, placing in aiming.ways if placing.card == card]
        if card is None or not ways:
            return Action(keys.ENTER, "Add", nothing, "Point at a card in your hand that fits the recipe.")
        if len(ways) == 1:
            return Action(keys.ENTER, "Add", partial(self._place, *ways[0]))
        return self._menu("Add", self.scene.box.items[card].name, [self._placing_action(*way) for way in ways])
