"""The four games' own card files, saved as people save them, and mangled."""

import random
import re
from pathlib import Path

import pytest
import yaml

from potion_games import GAMES, CardError, IllegalMove, new_match
from potion_games.commands.cards import schema
from potion_games.core.cards.files import builtin_folder, card_files
from potion_games.table.catalogue import CATALOGUE
from potion_games.table.setup import card_set
from tests.playing import advance

CARDS = Path(__file__).parents[2] / "cards"
FREE_TEXT = ("name", "flavour", "spell", "playstyle", "title", "short", "family", "proficiency", "motto")


def rewritten(text, key=str, value=lambda name, word: word, **style):
    def walk(node, name=""):
        if isinstance(node, dict):
            return {key(each): walk(inner, each) for each, inner in node.items()}
        return [walk(inner, name) for inner in node] if isinstance(node, list) else value(name, node)

    return yaml.safe_dump(walk(yaml.safe_load(text)), sort_keys=False, allow_unicode=True, **style).encode()


def shouted(name, word):
    return word.upper() if isinstance(word, str) and name not in FREE_TEXT and re.fullmatch("[a-z_]+", word) else word


WAYS = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16-be without a mark": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: f"# Zoë’s “Spaß” café\n{text}".encode("cp1252"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "stray spaces": lambda text: text.replace("\n", "  \t\n").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "capital keys": lambda text: rewritten(text, key=lambda key: str(key).replace("_", " ").title()),
    "capital keywords": lambda text: rewritten(text, value=shouted),
    "quoted numbers": lambda text: rewritten(text, value=lambda _, word: f" {word}" if type(word) is int else word),
    "flow style": lambda text: rewritten(text, default_flow_style=True),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize("game", GAMES)
def test_a_set_is_the_same_however_it_was_saved(game, way, tmp_path):
    for number, file in enumerate(reversed(card_files(builtin_folder(game)))):
        (tmp_path / f"{number}.YML").write_bytes(WAYS[way](file.read_text(encoding="utf-8")))
    assert card_set(CATALOGUE[game], tmp_path).as_data() == card_set(CATALOGUE[game], None).as_data()


def mangled(text, rng):
    lines = text.splitlines()
    words = re.findall(r"\w+", text)
    for _ in range(rng.choice((1, 1, 2))):
        at = rng.randrange(len(lines))
        line, cut = lines[at], rng.randrange(len(lines[at]) + 1)
        lines[at : at + 1] = rng.choice(
            [
                [],
                [line, line],
                [line, rng.choice(lines)],
                [line[:cut] + rng.choice("\t:[]{}&*!#'\"-,|> \0é") + line[cut:]],
                [re.sub(r"\w+", lambda found: rng.choice(words) if rng.random() < 0.4 else found[0], line)],
                *[[re.sub(r"\d+", lambda _: rng.choice(["0", "1", "7", "40", "999", "-1"]), line)]] * 4,
            ]
        )
    return "\n".join(lines)


def play_a_while(match, rng, moves):
    for _ in range(moves):
        if match.actor is None:
            return
        try:
            match.play(rng.choice([rng.choice(match.moves()), match.choose(match.actor, "normal")]))
        except IllegalMove as refusal:
            assert "never come to an end" in str(refusal)


@pytest.mark.parametrize("game", GAMES)
def test_a_mangled_set_is_refused_or_plays(game, tmp_path):
    rng, files, refused = random.Random(game), card_files(builtin_folder(game)), 0
    for seed in range(80):
        victim = rng.choice(files)
        for file in files:
            text = file.read_text(encoding="utf-8")
            (tmp_path / file.name).write_text(mangled(text, rng) if file == victim else text, encoding="utf-8")
        try:
            match = new_match(game, 2, seed, cards=tmp_path)
        except CardError as error:
            assert str(tmp_path) in str(error)
            refused += 1
        else:
            play_a_while(match, rng, 40)
    assert 0 < refused < 80


def part_of_the_page(game):
    page = (CARDS / "README.md").read_text(encoding="utf-8")
    return page.split(f"\n## {CATALOGUE[game].title}\n")[1].split("\n## ")[0]


def example(game):
    (text,) = re.findall(r"```yaml\n(format: 1.*?)```", part_of_the_page(game), re.S)
    return text


@pytest.mark.parametrize("game", GAMES)
def test_the_worked_example_is_a_set_that_plays_to_the_end(game, tmp_path):
    (tmp_path / "set.yaml").write_text(example(game), encoding="utf-8")
    match = new_match(game, 2, 1, cards=tmp_path / "set.yaml")
    assert advance(match, 5000).result


def vocabulary(node):
    if isinstance(node, dict):
        yield from node.get("properties", ())
        yield from (word for word in node.get("enum", ()) if isinstance(word, str))
    for inner in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from vocabulary(inner)


@pytest.mark.parametrize("game", GAMES)
def test_every_word_of_the_vocabulary_is_documented(game):
    documented = {
        word for code in re.findall(r"`([^`\n]+)`", part_of_the_page(game)) for word in re.findall(r"\w+", code)
    }
    assert set(vocabulary(schema(CATALOGUE[game]))) - documented <= {"format", "extends", "remove", "templates"}


def tenfold(game, folder):
    """The built-in set with nine more of each card that may be repeated."""
    data = card_set(CATALOGUE[game], None).as_data()
    for section, cards in data.items():
        more = [
            card | {key: f"{card[key]}{'_' if key == 'id' else ' '}{copy}" for key in ("name", "id") if key in card}
            for copy in range(9)
            for card in cards
        ]
        (folder / "set.yaml").write_text(yaml.safe_dump({"format": 1, **data, section: cards + more}, sort_keys=False))
        try:
            card_set(CATALOGUE[game], folder)
        except CardError:
            continue  # a section, such as the starters, that has a fixed size
        data[section] = cards + more
    (folder / "set.yaml").write_text(yaml.safe_dump({"format": 1, **data}, sort_keys=False))
    return folder


@pytest.mark.parametrize("game", GAMES)
def test_a_set_ten_times_the_size_plays(game, tmp_path):
    match = new_match(game, 3, 1, cards=tenfold(game, tmp_path))
    assert len(match.engine.cards.entries()) > 5 * len(card_set(CATALOGUE[game], None).entries())
    assert len(advance(match, 60).record) == 60
