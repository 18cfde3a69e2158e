import json
import os
import random
from pathlib import Path

import pytest

from potion_games import GAMES, IllegalMove, SaveError, load_match, new_match
from potion_games.core.cards.files import builtin_folder, card_files
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.home import Home
from potion_games.table.match import Match
from potion_games.table.saves import latest_unfinished, listings, scoreboard
from tests.playing import advance, finished, under_way

FIXTURES = Path(__file__).parents[1] / "fixtures"


def document(match):
    return json.loads(match.as_json())


@pytest.mark.parametrize("name", ["v1-turn", "v1-prompt"])
@pytest.mark.parametrize("game", GAMES)
def test_a_released_save_opens_and_plays_to_the_end(game, name):
    match = load_match(FIXTURES / game / f"{name}.json")
    assert match.game.id == game
    assert match.result is None
    assert advance(match, 5000).result


@pytest.mark.parametrize("name", ["v1-turn", "v1-prompt", "v1-finished"])
@pytest.mark.parametrize("game", GAMES)
def test_the_moves_of_a_released_save_still_lead_to_it(game, name):
    match = load_match(FIXTURES / game / f"{name}.json")
    assert match.replayed().state == match.state


@pytest.mark.parametrize("game", GAMES)
def test_a_save_outlives_its_card_files(game, tmp_path):
    files = [tmp_path / file.name for file in card_files(builtin_folder(game))]
    for file in files:
        file.write_bytes((builtin_folder(game) / file.name).read_bytes())
    match = advance(new_match(game, 2, 1, cards=tmp_path), 15)
    match.save(tmp_path / "game.json")
    for file in files:
        file.write_text("ruined")
    assert advance(load_match(tmp_path / "game.json"), 15).state == advance(match, 15).state


def test_after_a_rules_fix_the_game_resumes_and_undo_stops_at_the_snapshot():
    match = under_way()
    saved = document(match)
    saved["moves"][5][1] = "a move that is no longer legal"
    loaded = Match.from_document(saved)
    assert loaded.state == match.state
    advance(loaded, 1).undo()
    with pytest.raises(IllegalMove, match="no move to undo"):
        loaded.undo()
    assert len(loaded.replayed().record) == 5


def test_an_older_state_is_migrated_step_by_step(monkeypatch):
    match, engine = under_way("gemslingers"), CATALOGUE["gemslingers"].engine
    saved = document(match) | {"state_version": 1}
    monkeypatch.setattr(engine, "state_version", 3)
    monkeypatch.setattr(engine, "migrate", lambda state, version: state | {"round": state["round"] * 10 + version})
    assert Match.from_document(saved).state.round == match.state.round * 100 + 12


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: "[" * 100_000, "damaged"),
        (lambda text: "[1, 2]", "isn't a Potion Games save"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "newer version"),
        (lambda text: text.replace('"state_version": 1', '"state_version": 99'), "newer version"),
        (lambda text: text.replace('"game": "explosion"', '"game": "chess"'), "header is damaged"),
        (lambda text: text.replace('"name": "Ann"', '"name": "\\u001b[2J"'), "header is damaged"),
        (lambda text: text.replace('"wrapping_up": false', '"wrapping_up": true'), "changed since it was saved"),
    ],
)
def test_a_bad_save_is_refused_and_left_as_it_is(spoil, cause, tmp_path):
    path, text = tmp_path / "game.json", spoil(under_way().as_json())
    path.write_text(text)
    with pytest.raises(SaveError, match=rf"game\.json can't be opened: .*{cause}"):
        load_match(path)
    assert path.read_text() == text


def test_a_save_that_is_missing_or_unwritable_says_so(tmp_path):
    with pytest.raises(SaveError, match="no such file"):
        load_match(tmp_path / "nothing.json")
    with pytest.raises(SaveError, match="isn't a file"):
        load_match(tmp_path)
    (tmp_path / "folder").mkdir()
    with pytest.raises(SaveError, match="can't be written"):
        under_way().save(tmp_path / "folder")
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]


@pytest.mark.parametrize("path", [None, 3, "", "a\0b", "\ud800", ["game.json"], "x" * 5000])
def test_what_is_no_path_raises_a_save_error(path):
    with pytest.raises(SaveError):
        load_match(path)
    with pytest.raises(SaveError):
        new_match("gemslingers").save(path)


def test_a_tilde_is_the_home_folder_but_a_save_left_in_a_folder_of_that_name_still_opens(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path / "ann"))
    monkeypatch.chdir(tmp_path)
    old, new = new_match("gemslingers", seed=1), new_match("gemslingers", seed=2)
    old.save(tmp_path / "~" / "x.json")
    assert load_match("~/x.json").state == old.state
    new.save("~/x.json")
    assert load_match(tmp_path / "ann" / "x.json").state == load_match(Path("~/x.json")).state == new.state


def test_saving_never_replaces_a_pipe_or_a_link_that_leads_nowhere(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "loop").symlink_to("loop")
    for name in ("pipe", "loop"):
        with pytest.raises(SaveError, match="can't be written"):
            new_match("gemslingers").save(tmp_path / name)
    assert (tmp_path / "pipe").is_fifo()
    assert (tmp_path / "loop").is_symlink()


def test_a_save_survives_being_reformatted():
    match = under_way("valley")
    assert Match.from_document(json.loads(json.dumps(document(match), indent=4))).state == match.state


def mangle(node, rng):
    key = rng.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if isinstance(node[key], dict | list) and node[key] and rng.random() < 0.85:
        mangle(node[key], rng)
    elif rng.random() < 0.25:
        del node[key]
    else:
        node[key] = rng.choice([None, -1, 0, 1, 7, 10**30, 0.5, True, "", "x", "\x1b[2J", [], {}, [[]]])


@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_save_is_refused_or_plays(game):
    rng, text, refused = random.Random(game), under_way(game, 30).as_json(), 0
    for _ in range(150):
        saved = json.loads(text)
        mangle(saved, rng)
        try:
            match = Match.from_document(saved)
        except SaveError:
            refused += 1
            continue
        advance(match, 4, "random").undo()
        assert Match.from_document(document(match)).state == match.state
        assert "\x1b" not in "".join(event.text for event in match.log)
    assert 0 < refused < 150


def test_a_damaged_save_hides_no_other(tmp_path):
    home = Home.at(tmp_path)
    under_way().save(home.saves / "good.json")
    (home.saves / "bad.json").write_text("{")
    assert {each.slot.path.name: bool(each.problem) for each in listings(home)} == {
        "good.json": False,
        "bad.json": True,
    }
    assert latest_unfinished(home).slot.path.name == "good.json"


def test_the_scoreboard_counts_finished_games(tmp_path):
    home, matches = Home.at(tmp_path), [finished(seed=seed) for seed in range(3)]
    for number, match in enumerate([*matches, under_way()]):
        match.save(home.saves / f"{number}.json")
    ann = scoreboard(listings(home))["Ann"]
    assert ann.played == {"gemslingers": 3}
    assert ann.won.total() == sum(0 in match.result.winners for match in matches)
