"""What can be seen. Nobody has secrets: only marbles under the lid and tiles under the stack tops are hidden."""

from dataclasses import dataclass

from potion_games.core.rng import Rng
from potion_games.core.state import View
from potion_games.engines.explosion.box import track_length
from potion_games.engines.explosion.marbles import VISIBLE, heap
from potion_games.engines.explosion.pieces import Player, Prompt, Stack
from potion_games.engines.explosion.state import ExplosionState


@dataclass(frozen=True, slots=True, kw_only=True)
class ExplosionView(View):
    tracks: tuple[str, ...]
    """The visible marbles of each track, bottom first."""
    hand: str
    tank: str
    """The marbles under the lid, as a heap. Anyone could work them out by counting."""
    stacks: tuple[Stack, ...]
    buried: tuple[int, ...]
    """The tiles under the stack tops, sorted."""
    kinds: tuple[int, ...]
    offer: tuple[int, ...]
    cauldron: str
    countdown: int
    players: tuple[Player, ...]
    varnished: tuple[str, ...]
    picked: bool
    helped: bool
    prompt: Prompt | None
    tied: tuple[int, ...]
    last_round: bool

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    @property
    def supply(self) -> str:
        return self.hand + self.player.flask


def view_of(state: ExplosionState, seat: int | None) -> ExplosionView:
    return ExplosionView(
        **state.common(),
        seat=seat,
        actor=None if state.result else state.turn,
        tracks=tuple(track[:VISIBLE] for track in state.tracks),
        hand=state.hand,
        tank=heap("".join(track[VISIBLE:] for track in state.tracks)),
        stacks=tuple(Stack(stack[0] if stack else None, len(stack)) for stack in state.stacks),
        buried=tuple(sorted(tile for stack in state.stacks for tile in stack[1:])),
        kinds=state.kinds,
        offer=state.offer,
        cauldron=state.cauldron,
        countdown=state.countdown,
        players=tuple(state.players),
        varnished=state.varnished,
        picked=state.picked,
        helped=state.helped,
        prompt=state.prompt,
        tied=state.tied,
        last_round=state.last_round,
    )


def deal(view: ExplosionView, rng: Rng) -> ExplosionState:
    tracks, length = list(view.tracks), track_length(len(view.names))
    room = [index for index, track in enumerate(tracks) if len(track) == VISIBLE] * (length - VISIBLE)
    for marble, index in zip(rng.sample(view.tank, len(view.tank)), rng.sample(room, len(view.tank)), strict=True):
        tracks[index] += marble
    buried = rng.sample(view.buried, len(view.buried))
    stacks = [() if top is None else (top, *(buried.pop() for _ in range(height - 1))) for top, height in view.stacks]
    return ExplosionState(
        **view.common(),
        rng=rng.fork(),
        kinds=view.kinds,
        tracks=tracks,
        stacks=stacks,
        offer=view.offer,
        cauldron=view.cauldron,
        countdown=view.countdown,
        players=list(view.players),
        hand=view.hand,
        varnished=view.varnished,
        picked=view.picked,
        helped=view.helped,
        prompt=view.prompt,
        tied=view.tied,
    )
