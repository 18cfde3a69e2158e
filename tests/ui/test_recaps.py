"""Over whole games of bots, every loss reaches its player's next recap, and no recap tells a secret."""

import importlib
import random
import re

import pytest

from potion_games import GAMES, new_match
from potion_games.table.secrecy import visible
from potion_games.ui.canvas import Canvas
from potion_games.ui.drawing.panel import News, draw_panel, panel_height
from potion_games.ui.geometry import FILL
from potion_games.ui.report.recap import opens_turn, recap_for
from potion_games.ui.report.recap_rows import recap_rows
from tests.playing import advance_until
from tests.ui.sitter import Sitter

NAMES = ("Annabella", "Bo", "Cyrus", "Di", "Ed")


def part(game, name):
    return importlib.import_module(f"tests.ui.{game}.{name}")


def reporter_for(match):
    screen = importlib.import_module(f"potion_games.ui.games.{match.game.id}.screen").SCREEN
    return screen.reporter_type(match.engine, match.state.names)


def at_80x24(recap, names):
    canvas = Canvas(80, 24)
    news = News(lambda *size: recap_rows(recap, names, *size), "What you missed", first=True)
    draw_panel(canvas, canvas.rect.rows(FILL, panel_height(canvas), 1)[1], ["An explanation."], news, "")
    return " ".join(str(canvas).split())


def openings(match, belongings):
    """Play on. As a turn opens: its player, their log, and the moves by others that cost them since the last."""
    costly = [set() for _ in match.players]
    while (mover := match.actor) is not None:
        log = visible(match.entries, mover)
        if opens_turn(log, mover):
            yield mover, log, costly[mover]
        before = match.state
        events = match.play(match.choose(mover, "normal"))
        if opens_turn(log, mover) and any(event.visible_to(mover) for event in events):
            costly[mover] = set()
        for seat, moves in enumerate(costly):
            if seat != mover and belongings(before, seat) - belongings(match.state, seat):
                moves.add(len(match.record))


def games(game):
    for seed, (players, options) in enumerate(part(game, "belongings").TABLES):
        match = new_match(game, NAMES[:players], seed, options)
        yield match, reporter_for(match), openings(match, part(game, "belongings").belongings)


@pytest.mark.parametrize("game", GAMES)
def test_every_loss_is_in_the_next_recap_or_counted_there(game):
    checked = 0
    for match, reporter, turns in games(game):
        for seat, log, costly in turns:
            recap = recap_for(reporter, log, seat)
            losses = recap.losses if recap else []
            missed = costly - {loss.at for loss in losses}
            assert not missed, [event.text for entry in log if entry.at in missed for event in entry.events]
            if losses:
                text = at_80x24(recap, match.state.names)
                counted = re.search(r"(\d+) (more to you|things? done to you) \(g\)", text)
                shown = losses[: len(losses) - int(counted[1]) if counted else None]
                assert " ".join(loss.text for loss in shown) in text
            checked += len(costly)
    assert checked >= 10


@pytest.mark.parametrize("game", GAMES)
def test_no_recap_tells_a_secret(game, tmp_path):
    """On the curtain, and behind it, with the secrets of others made different."""
    (match, _, turns), rng = next(games(game)), random.Random(0)
    next(each for each in turns if (match.state.round >= 3 and each[2]) or match.state.round >= 5)
    seat, other = match.actor, match.branch(match.state)
    importlib.import_module(f"tests.engines.{game}.hidden").reshuffle(other.state, seat, rng)
    other.entries = visible(match.entries, seat)
    seen = []
    for each in (match.branch(match.state), other):
        sitter = Sitter(tmp_path, (120, 36)).sit(each)
        curtain = sitter.text, sitter.press("g").text
        sitter.press("escape", *["space"] * (sitter.hidden_hand is not None))
        seen.append((curtain, sitter.text, sitter.press("g").text))
        secrets = {event.text for event in match.log if event.seen_by} - {e.text for e in match.log if not e.seen_by}
        assert not [text for text in secrets if text in "".join(curtain)]
    assert "What you missed" in seen[0][1]
    assert seen[0] == seen[1]


@pytest.mark.parametrize("game", GAMES)
def test_the_recap_costs_no_key_stays_until_the_first_move_and_is_whole_one_key_away(game, tmp_path):
    match = advance_until(new_match(game, NAMES[:4], 1), lambda match: match.state.round >= 3 and match.actor == 0)
    for seat in (1, 2, 3):
        match.hand_over(seat, "normal")
    sitter = Sitter(tmp_path).sit(match).follow_hints(40, until=lambda: opens_turn(match.entries, 0))
    assert "What you missed" in sitter.text
    sitter.press("right", "tab").resize(120, 36)  # on a small screen a long card may take all its rows
    assert "What you missed" in sitter.text
    page = " ".join(sitter.press("g").text.replace("│", " ").split())
    assert all(loss.text[:30] in page for loss in sitter.game.recap.losses)
    assert sitter.press("escape").follow_hints(1).game.recap is None or match.state.round > 3


def test_the_last_round_has_its_recap_too(tmp_path):
    match = new_match("explosion", NAMES[:2], 1, {"skill_tokens": 1})
    match.hand_over(1, "normal")
    sitter = Sitter(tmp_path).sit(match).follow_hints().press("escape")
    assert sitter.game.recap.rivals[1][0].words[:20] in sitter.press("g").text
