import json
import multiprocessing
import signal
import subprocess
import sys

import jsonschema
import pytest
import yaml

from potion_games import GAMES, __version__
from potion_games.commands import simulate
from potion_games.commands.main import main
from potion_games.core.cards.files import builtin_folder, card_files
from potion_games.table import simulation
from potion_games.table.catalogue import CATALOGUE
from tests.playing import under_way


@pytest.fixture
def run(capsys):
    def run(line, status=0):
        assert main(line.split()) == status
        return capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("play explosoin", "Did you mean 'explosion'?"),
        ("play explosion --players Ann", "for 2 to 6 players, not 1"),
        ("play explosion --players Ann;Bo", "Put commas between the names"),
        ("play explosion --players 7", "for 2 to 6 players, not 7"),
        ("play explosion --players 0", "for 2 to 6 players, not 0"),
        ("simulate valley --bots 9", "players, not 9"),
        ("demo valley --cards nowhere", "no card file or folder at nowhere"),
        ("--guest demo --cards cards/valley", "guest can't open files"),
        ("serve --port 0 --cards nowhere", "no card file or folder at nowhere"),
        ("play explosion --players Ann,bot:genius", "no bot level 'genius'"),
        ("play explosion --players Ann,Bo --set simple", "OPTION=VALUE"),
        ("play explosion --players Ann,Bo --set simpel=true", "Did you mean 'simple'?"),
        ("play explosion --set kinds=wisdon", "wisdom"),
        ("play explosion --players Ann,Bo --cards nowhere", "no card file or folder at nowhere"),
        ("play explosion --players Ann,Bo", "needs a terminal"),
        ("", "needs a terminal"),
        ("resume", "no unfinished game"),
        ("resume nothing.json", "nothing.json can't be opened"),
        ("replay", "no saved game"),
        ("demo chess", "no game 'chess'"),
        ("rules chess", "no game 'chess'"),
        ("simulate valley --bots normal", "not 1"),
        ("simulate valley --games 0", "1 or more"),
        ("simulate valley --jobs 0", "--jobs must be"),
        ("--guest simulate valley", "guest can't run simulate"),
        ("--guest play valley --cards cards/valley", "guest can't open files"),
        ("resume game.json --guest", "guest can't open files"),
    ],
)
def test_a_mistake_gives_one_clear_line_and_status_2(run, line, cause, tmp_path):
    (message,) = run(line, 2).err.splitlines()
    assert cause in message
    assert list(tmp_path.glob("home/saves/*")) == []


def test_a_stray_argument_is_not_echoed_to_the_terminal(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["rules", "valley", "\x1b[31m"])
    assert capsys.readouterr().err == "potion-games: unrecognized arguments: \\x1b[31m. See potion-games --help.\n"


def test_resuming_without_a_terminal_leaves_the_save_untouched(run, tmp_path):
    path = tmp_path / "home" / "saves" / "game.json"
    under_way().save(path)
    written = path.stat().st_mtime_ns
    assert "needs a terminal" in run("resume", 2).err
    assert path.stat().st_mtime_ns == written


def test_the_module_runs_as_a_program():
    done = subprocess.run(
        [sys.executable, "-m", "potion_games", "--version"], capture_output=True, text=True, check=True
    )
    assert done.stdout == f"potion-games {__version__}\n"


def test_the_menu_loads_no_engine_and_no_heavy_library():
    program = "import sys, potion_games.commands.main, potion_games.commands.menu, potion_games.ui.screens.menu"
    program += "; print(*sys.modules)"
    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout.split()
    assert [name for name in modules if name.startswith(("pydantic", "yaml", "asyncssh", "potion_games.engines"))] == []


@pytest.mark.parametrize("game", GAMES)
def test_rules_prints_the_page_and_every_option(run, game):
    text = run(f"rules {game}").out
    assert text.startswith(f"# {CATALOGUE[game].title}")
    assert all(f"- `{name}`: " in text for name in CATALOGUE[game].engine.options_type.model_fields)


@pytest.mark.parametrize("game", GAMES)
def test_simulate_gives_the_same_figures_with_any_number_of_jobs(game):
    def figures(jobs):
        command = [sys.executable, "-m", "potion_games", "simulate", game, "--bots=normal,easy", "--games=4", "--json"]
        data = json.loads(subprocess.run([*command, f"--jobs={jobs}"], capture_output=True, check=True).stdout)
        assert data.pop("moves_per_second") > 0
        return data

    alone = figures(1)
    assert alone == figures(3)
    assert (alone["games"], alone["finished"]) == (4, 4)
    assert sum(alone["wins"]["by_seat"]) == pytest.approx(1) == sum(alone["wins"]["by_level"].values())


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_in_simulate_gives_the_results_so_far(run, jobs, monkeypatch):
    def interrupted(*arguments):
        for number, outcome in enumerate(simulation.simulate(*arguments), 1):
            if number == 3:
                signal.raise_signal(signal.SIGINT)
            yield outcome

    whole = json.loads(run("simulate gemslingers --bots easy,easy --games 3 --jobs 1 --json").out)
    monkeypatch.setattr(simulate, "simulate", interrupted)
    stopped = run(f"simulate gemslingers --bots easy,easy --games 1000000000 --jobs {jobs} --json", 130)
    assert stopped.err == "Stopped after 3 of 1,000,000,000 games.\n"
    assert json.loads(stopped.out) | {"moves_per_second": 0} == whole | {"moves_per_second": 0}
    assert multiprocessing.active_children() == []


def test_simulate_prints_tables_with_intervals(run):
    text = run("simulate gemslingers --games 10 --jobs 1").out
    for heading in (
        "10 of 10 games",
        "Wins by seat",
        "by level",
        "by affinity",
        "How games ended",
        "95% range",
        "Ruby",
    ):
        assert heading in text


@pytest.mark.parametrize("game", GAMES)
def test_a_copied_set_checks_lists_and_is_never_overwritten(run, game, tmp_path):
    folder = tmp_path / "mine"
    run(f"cards copy {game} {folder}")
    assert run(f"cards check {game} --cards {folder}").out.startswith("OK")
    cards = json.loads(run(f"cards list {game} --cards {folder} --json").out)
    assert cards == json.loads(run(f"cards list {game} --json").out)
    listing = run(f"cards list {game}").out
    assert all(card["name"] in listing for card in cards)
    assert "already exists" in run(f"cards copy {game} {folder}", 2).err


def test_check_reports_problems_as_json_too(run, tmp_path):
    (tmp_path / "set.yaml").write_text("format: 1\ngmes: []\n")
    report = json.loads(run(f"cards check gemslingers --cards {tmp_path} --json", 2).out)
    assert not report["ok"]
    assert "set.yaml, line 2: there is no section 'gmes'. Did you mean 'gems'?" in report["problems"][0]


@pytest.mark.parametrize("game", GAMES)
def test_the_schema_accepts_the_shipped_files_and_refuses_a_misspelt_section(run, game):
    validator = jsonschema.Draft202012Validator(json.loads(run(f"cards schema {game}").out))
    for file in card_files(builtin_folder(game)):
        assert [error.message[:200] for error in validator.iter_errors(yaml.safe_load(file.read_bytes()))][:3] == []
    assert not validator.is_valid({"format": 1, "potons": []})
