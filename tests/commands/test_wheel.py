import os
import subprocess
import sys
import zipfile
from pathlib import Path

PROGRAM = """
from pathlib import Path
import potion_games
from potion_games.table import catalogue, lesson, manual
for game in catalogue.CATALOGUE.values():
    assert potion_games.new_match(game.id).moves() and lesson.load_steps(game.id) and manual.rules(game)
assert Path(potion_games.__file__).with_name("ui").joinpath("app.tcss").exists()
print(potion_games.__file__)
"""


def test_a_built_wheel_holds_the_cards_manual_lessons_and_stylesheet(tmp_path):
    root = Path(__file__).parents[2]
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", "-o", tmp_path, root], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")
    env = {**os.environ, "PYTHONPATH": str(tmp_path / "site")}
    done = subprocess.run([sys.executable, "-c", PROGRAM], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.stdout.startswith(str(tmp_path)), done.stderr
