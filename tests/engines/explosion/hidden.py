"""What nobody can see: the marbles above the ninth row, how they are shared out, and the tiles under the tops."""


def reshuffle(state, seat, rng):
    length = 22 if len(state.players) >= 5 else 16
    marbles = [marble for track in state.tracks for marble in track[9:]]
    rng.shuffle(marbles)
    state.tracks = [track[:9] for track in state.tracks]
    for marble in marbles:
        state.tracks[rng.choice([at for at, track in enumerate(state.tracks) if 9 <= len(track) < length])] += marble
    tiles = [tile for stack in state.stacks for tile in stack[1:]]
    rng.shuffle(tiles)
    state.stacks = [(*stack[:1], *(tiles.pop() for _ in stack[1:])) for stack in state.stacks]
