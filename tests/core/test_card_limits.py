"""Each limit on size is refused by the real command, in a process that is short of memory and of time."""

import subprocess
import sys

import pytest

from potion_games import load_match, new_match
from potion_games.core.cards.files import MOST_BYTES, MOST_FILES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")

MEMORY = 400_000_000
CPU_SECONDS = 15
CAPPED = f"""
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS}, {CPU_SECONDS}))
from potion_games.commands.main import main
sys.exit(main(sys.argv[1:]))
"""
HEAD = "format: 1\nextends: built-in\n"


def multiplied(times, levels):
    """Anchors of which each holds the one before many times over. The last is `a{levels}`."""
    rows = (f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * times)}]\n" for n in range(1, levels + 1))
    return f"{HEAD}templates:\n  a0: &a0 {{}}\n{''.join(rows)}"


def kinds(count, tiles):
    rows = (f"- {{id: k{n}, name: K{n}, power: share, tiles: *tiles}}\n" for n in range(count))
    return f"{HEAD}templates: &tiles [{', '.join(tiles)}]\nkinds:\n{''.join(rows)}"


def listed(section, card, count):
    return f"{HEAD}{section}:\n" + "".join(f"- {{name: Card {n}, {card}}}\n" for n in range(count))


LEVELS = ", ".join(f"{{level: {n}, quality: 1, time: 1, recipe: sun, copies: 200}}" for n in range(1, 21))
CASES = {
    "files": ("valley", [HEAD] * (MOST_FILES + 1), "limit of 500 card files"),
    "brackets": ("valley", ["potions: " + "[" * (MOST_BYTES - 9)], "nested deeper than the limit of 24"),
    "nesting by alias": ("valley", [multiplied(1, 5_000)], "nested deeper than the limit of 24"),
    "aliases": ("valley", [multiplied(9, 20)] * MOST_FILES, "limit of 300,000 values"),
    "aliases over files": ("valley", [multiplied(10, 5)] * MOST_FILES, "the set passes the limit of 300,000 values"),
    "cards": ("slingers", [multiplied(100, 1) + f"characters: [{'*a0, ' * 20_000}]"], "limit of 10,000 cards"),
    "copies of a card": ("slingers", [listed("potions", f"buy: 1, copies: {10**12}", 1)], "it must be 200 or less"),
    "copies of cards": ("slingers", [listed("potions", "buy: 1, copies: 200", 51)], "limit of 10,000 cards"),
    "copies of levels": ("valley", [listed("potions", f"levels: [{LEVELS}]", 251)], "limit of 1,000,000 tiles"),
    "copies of tiles": ("explosion", [kinds(50, ["{recipe: R1, points: 1, copies: 200}"] * 100)], "of 1,000,000"),
    "problems": ("explosion", [kinds(1_000, ["{}"] * 100)], "problems, too many to list"),
}


def refusal(game, folder):
    command = [sys.executable, "-c", CAPPED, "cards", "check", game, "--cards", str(folder)]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2, done.stderr[-1000:]
    (line,) = done.stderr.splitlines()
    return line


@pytest.mark.parametrize("case", CASES)
def test_a_set_over_a_limit_is_refused_in_one_line(case, tmp_path):
    game, files, cause = CASES[case]
    for number, text in enumerate(files):
        (tmp_path / f"{number}.yaml").write_text(text)
    assert cause in refusal(game, tmp_path)


def test_a_file_larger_than_the_memory_is_refused_unread(tmp_path):
    with (tmp_path / "huge.yaml").open("wb") as file:
        file.truncate(2 * MEMORY)  # a hole, which takes no room on the disk
    assert "over the limit of 2,000,000 bytes" in refusal("valley", tmp_path)


@pytest.mark.parametrize(
    ("game", "text"),
    [
        ("valley", listed("potions", f"levels: [{LEVELS}]", 3)),
        ("explosion", kinds(1, ["{recipe: R1, points: 1, copies: 200}"] * 60)),
    ],
    ids=["levels", "tiles"],
)
def test_tiles_and_levels_do_not_count_as_cards_in_format_1(game, text, tmp_path):
    (cards := tmp_path / "house.yaml").write_text(text)
    match = new_match(game, 2, 1, cards=cards)
    match.save(tmp_path / "game.json")
    assert load_match(tmp_path / "game.json").state == match.state
