"""What a seat can't see: the Cave, and the other hands unless they are face up."""


def reshuffle(state, seat, rng):
    _mix([state.cave, *(hand for each, hand in enumerate(state.hands) if each != seat)], rng)


def reshuffle_face_up(state, seat, rng):
    """For Lightning Rounds."""
    _mix([state.cave], rng)


def _mix(places, rng):
    gems = [gem for place in places for gem in place]
    rng.shuffle(gems)
    for place in places:
        place[:] = [gems.pop() for _ in place]
    for hand in places[1:]:
        hand.sort()
