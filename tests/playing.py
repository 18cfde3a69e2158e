"""Getting a match under way, for tests that need one but don't care which."""

from potion_games import new_match


def advance(match, moves, level="normal"):
    for _ in range(moves):
        if match.actor is not None:
            match.play(match.choose(match.actor, level))
    return match


def advance_until(match, condition):
    while not condition(match):
        assert match.actor is not None, "the game ended first"
        advance(match, 1)
    return match


def under_way(game="explosion", moves=20, players=("Ann", "Bo"), seed=1, **options):
    return advance(new_match(game, players, seed, options), moves)


def finished(game="gemslingers", players=("Ann", "Bo"), seed=1):
    return advance_until(new_match(game, players, seed), lambda match: match.result)
