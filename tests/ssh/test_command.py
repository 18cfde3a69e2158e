"""`potion-games serve`: its flags and its mistakes. Other addresses are only ever checked, never listened on."""

import argparse
import socket
import subprocess
import sys
import tomllib
from dataclasses import fields
from importlib.resources import files
from pathlib import Path

import pytest

from potion_games.commands import serve
from potion_games.commands.main import main
from potion_games.ssh.errors import ServeError
from potion_games.ssh.limits import Limits, flag


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("POTION_GAMES_HOME", str(tmp_path))
    monkeypatch.delenv(serve.PASSWORD_VARIABLE, raising=False)
    monkeypatch.chdir(tmp_path)


def settings(*arguments):
    parser = argparse.ArgumentParser()
    serve.add_serve_arguments(parser)
    return serve.read_settings(parser.parse_args(arguments))


def test_the_default_is_loopback_2222(tmp_path):
    default = settings()
    assert (default.host, default.port, default.folder) == ("127.0.0.1", 2222, tmp_path / "ssh")
    assert settings("--host", "localhost").host == "127.0.0.1"
    assert settings("--host", "::1").host == "::1"


@pytest.mark.parametrize("address", ["0.0.0.0", "::", "0", "192.0.2.1", "games.example", "127.0.0.1.example"])
def test_any_other_address_needs_keys_a_password_or_open(address, monkeypatch):
    with pytest.raises(ServeError, match="say who may come in"):
        settings("--host", address)
    assert settings("--host", address, "--open").password is None
    assert settings("--host", address, "--authorized-keys", "keys").authorized_keys.name == "keys"
    monkeypatch.setenv(serve.PASSWORD_VARIABLE, "newt")
    assert settings("--host", address).password == "newt"
    assert "newt" not in repr(settings())


@pytest.mark.parametrize(
    ("arguments", "password", "message"),
    [
        (["--open"], "newt", "--open lets anyone in"),
        (["--open", "--authorized-keys", "keys"], None, "--open lets anyone in"),
        ([], "", "can't be empty"),
        (["--ask-password"], None, "needs a terminal"),
        (["--host", "", "--open"], None, "--host must be a name or an address"),
        (["--public-host", "games.example:22"], None, "without a port"),
        (["--port", "65536"], None, "--port must be from 0 to 65535"),
        (["--max-guests", "0"], None, "--max-guests must be from 1"),
        (["--max-columns", "79"], None, "--max-columns must be from 80"),
    ],
)
def test_a_mistake_in_the_flags_is_named(arguments, password, message, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False)
    if password is not None:
        monkeypatch.setenv(serve.PASSWORD_VARIABLE, password)
    with pytest.raises(ServeError, match=message):
        settings(*arguments)


def test_a_password_is_never_an_argument(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", "0", "--password", "newt"])
    assert "unrecognized arguments: --password" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("file", "arguments", "message"),
    [
        ("other", ["--authorized-keys", "keys"], "Can't read the keys in"),
        ("other", ["--authorized-keys", ""], "Can't read the keys in"),
        ("keys", ["--authorized-keys", "keys"], "must hold public keys"),
        ("ssh/host_key", [], "is damaged"),
        ("ssh", [], "Can't keep the server's files in"),
    ],
)
def test_a_bad_file_is_named_and_left_alone(file, arguments, message, tmp_path, capsys):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("nonsense")
    assert main(["serve", "--port", "0", *arguments]) == 2
    assert message in capsys.readouterr().err
    assert (tmp_path / file).read_text() == "nonsense"


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "Address already in use. Try another --port" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("tool", "command"),
    [
        ("pip", "'/my tools/python' -m pip install"),
        ("uv", "uv pip install --python '/my tools/python'"),
        ("pipx", "pipx inject potion-games"),
    ],
)
def test_without_the_extra_it_says_how_to_add_it_to_this_installation(tool, command, tmp_path, monkeypatch, capsys):
    (prefix := tmp_path / "potion-games").mkdir()
    if tool == "pipx":
        (prefix / "pipx_metadata.json").touch()
    monkeypatch.setattr(serve, "find_spec", lambda name: name if name == "pip" and tool != "uv" else None)
    monkeypatch.setattr(sys, "prefix", str(prefix))
    monkeypatch.setattr(sys, "executable", "/my tools/python")
    assert main(["serve", "--port", "0"]) == 2
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().err.endswith(f"\n  {command} '{project['optional-dependencies']['ssh'][0]}'\n")


def test_the_flags_cost_no_heavy_import():
    script = "import sys, potion_games.commands.serve; print(*{'asyncssh', 'asyncio', 'termios'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""


def test_the_manual_states_every_limit_and_its_default():
    page = (files("potion_games") / "manual" / "hosting.md").read_text(encoding="utf-8")
    for limit in fields(Limits):
        assert f"| `{flag(limit.name)}` | {limit.default} " in page
