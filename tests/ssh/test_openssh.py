"""What a person meets with the real OpenSSH client."""

import asyncio
import shutil

import asyncssh
import pytest

from tests.ssh.guests import HOST

pytestmark = pytest.mark.skipif(not shutil.which("ssh"), reason="needs the OpenSSH client")


@pytest.mark.parametrize("flags", [[], ["-t"]])
async def test_no_command_is_run(host, tmp_path, flags):
    venue = await host()
    ssh = await venue.openssh(*flags, f"guest@{HOST}", "touch", str(tmp_path / "made"))
    assert await ssh.leaves() == 1
    assert "it has no shell, commands or file transfer" in ssh.text
    assert not (tmp_path / "made").exists()
    assert venue.guest_folders == []


@pytest.mark.parametrize(("program", "flags"), [("sftp", []), ("scp", []), ("scp", ["-O"])])
async def test_no_file_is_handed_over(host, tmp_path, program, flags):
    (tmp_path / "private").write_text("the host's")
    arguments = (*flags, f"guest@{HOST}:{tmp_path / 'private'}", str(tmp_path / "copy"))
    client = await (await host()).openssh(*arguments, program=program)
    assert await client.leaves() != 0
    assert "it has no shell, commands or file transfer" in client.text
    assert not (tmp_path / "copy").exists()


async def test_no_terminal_no_game(host):
    ssh = await (await host()).openssh("-T", f"guest@{HOST}")
    assert await ssh.leaves() == 1
    assert "The games need a terminal. Connect with ssh -t." in ssh.text


async def test_nothing_is_forwarded(host, tmp_path):
    venue = await host()
    for forward, complaint in (
        (["-W", f"{HOST}:{venue.port}"], "stdio forwarding failed"),
        (["-R", f"{HOST}:0:{HOST}:{venue.port}"], "remote port forwarding failed"),
        (["-R", f"{tmp_path / 's'}:{HOST}:{venue.port}"], "remote port forwarding failed"),
    ):
        ssh = await venue.openssh("-oExitOnForwardFailure=yes", *forward, f"guest@{HOST}")
        assert await ssh.leaves() == 255
        assert complaint in ssh.text


async def test_no_socket_agent_or_display_is_forwarded(host, tmp_path):
    venue = await host()
    async with await asyncio.start_unix_server(lambda _, writer: writer.close(), tmp_path / "s"):
        connection = await venue.connect(agent_forwarding=True, agent_path=str(tmp_path / "s"))
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_unix_connection(str(tmp_path / "s"))
        channel, _ = await connection.create_session(asyncssh.SSHClientSession, term_type="xterm")
        # Asked by hand, since clients don't wait for these answers.
        assert not await channel._make_request(b"auth-agent-req@openssh.com")
        assert not await channel._make_request(b"x11-req", bytes(13))


async def test_a_connection_without_a_session_is_not_kept(host):
    ssh = await (await host(login_time=2)).openssh("-N", f"guest@{HOST}")
    assert await ssh.leaves() == 255
    assert "logging in took too long" in ssh.text


async def test_a_busy_server_says_so(host):
    venue = await host(max_connections=1)
    await venue.connect()
    ssh = await venue.openssh(f"guest@{HOST}")
    assert await ssh.leaves() == 255
    assert "Sorry, the server is busy." in ssh.text


async def test_a_password_is_asked_for_and_tries_run_out(host):
    venue = await host(password="newt", login_tries=1)
    for password, answer in (("frog", "too many tries"), ("newt", "ready")):
        ssh = await venue.openssh(f"guest@{HOST}")
        await ssh.reads("password:")
        ssh.press(f"{password}\n")
        await ssh.reads(answer)


async def test_a_key_is_known_by_its_private_half_only(host, keys, tmp_path):
    venue = await host(password="newt", authorized_keys=tmp_path / "authorized_keys")
    (tmp_path / "ann").touch(0o600)
    keys["ann"].write_private_key(tmp_path / "ann")
    ann = await venue.openssh("-i", str(tmp_path / "ann"), f"guest@{HOST}")
    await ann.facts()
    ann.press("m")
    await ann.reads("saved 1.")

    (tmp_path / "borrowed.pub").touch(0o600)
    keys["ann"].write_public_key(tmp_path / "borrowed.pub")
    other = await venue.openssh("-v", "-i", str(tmp_path / "borrowed.pub"), f"guest@{HOST}")
    await other.reads("Server accepts key")
    await other.reads("password:")
    other.press("newt\n")
    assert (await other.facts())["moves"] == 0
