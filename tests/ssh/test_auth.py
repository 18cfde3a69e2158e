"""Passwords and keys, and what a code is worth beside them."""

from functools import partial

import asyncssh
import pytest

from potion_games.rooms.token_bucket import TokenBucket
from potion_games.ssh.auth import GUESSES_AT_ONCE, Authenticator
from potion_games.ssh.errors import Refusal
from tests.clock import ManualClock

PASSWORD = "eye of ﬁve newts"  # with a ligature, which SSH normalises


class Guesser(asyncssh.SSHClient):
    guesses = 0

    def password_auth_requested(self):
        self.guesses += 1
        return "toe of frog"


async def test_a_password_is_needed_even_with_a_code(host):
    venue = await host(password=PASSWORD)
    guest = await venue.ready(login={"password": PASSWORD})
    for user in ("guest", "demo", guest.code):
        for login in ({}, {"password": "wrong"}, {"password": ""}):
            with pytest.raises(asyncssh.PermissionDenied):
                await venue.connect(user, **login)
    guest.press("m")  # still there: a code alone doesn't even end its connection
    await guest.reads("saved 1.")
    assert (await (await venue.visit(guest.code, {"password": PASSWORD})).facts())["moves"] == 1


async def test_wrong_passwords_end_the_connection(host):
    venue, guesser = await host(password=PASSWORD, login_tries=2), Guesser()
    with pytest.raises(asyncssh.DisconnectError, match="too many tries"):
        await venue.connect(client_factory=lambda: guesser)
    assert guesser.guesses == 2


@pytest.fixture
def clock(monkeypatch):
    clock = ManualClock()
    monkeypatch.setattr("potion_games.ssh.auth.TokenBucket", partial(TokenBucket, now=clock.now))
    return clock


async def test_reconnecting_buys_few_guesses_and_locks_out_no_key(host, keys, tmp_path, clock):
    venue = await host(password=PASSWORD, authorized_keys=tmp_path / "authorized_keys", login_tries=5)
    for _ in range(GUESSES_AT_ONCE // 5):
        with pytest.raises(asyncssh.DisconnectError, match="too many tries"):
            await venue.connect(client_factory=Guesser)
    with pytest.raises(asyncssh.DisconnectError, match="Please wait a minute"):
        await venue.connect(password=PASSWORD)
    await venue.ready(login={"client_keys": [keys["ann"]]})


def test_guesses_are_counted_by_address_and_come_back_with_time(clock):
    auth = Authenticator(PASSWORD)
    assert not any(auth.accepts_password("wrong", "here") for _ in range(GUESSES_AT_ONCE))
    with pytest.raises(Refusal):
        auth.accepts_password(PASSWORD, "here")
    assert auth.accepts_password(PASSWORD, "elsewhere")
    clock.run(60)
    assert auth.accepts_password(PASSWORD, "here")


async def test_a_guest_with_a_key_needs_no_code(host, keys, tmp_path):
    venue = await host(authorized_keys=tmp_path / "authorized_keys")
    ann = {"client_keys": [keys["cy"], keys["ann"]]}
    first = await venue.ready("explosion", ann)
    await venue.ready("demo", ann)  # a second table, which leaves the first alone
    first.press("m")
    await first.reads("saved 1.")

    back = await (await venue.visit("whoever", ann)).facts()
    assert (back["arguments"], back["moves"]) == (["--guest", "resume"], 1)
    await first.reads(f"with the same key:\r\n  ssh -p {venue.port} 127.0.0.1\r\n")
    assert (await (await venue.visit("whoever", {"client_keys": [keys["bo"]]})).facts())["moves"] == 0


async def test_only_a_key_that_is_listed_now_gets_in(host, keys, tmp_path):
    listed = tmp_path / "authorized_keys"
    venue = await host(authorized_keys=listed)
    for login in ({}, {"password": "any"}, {"client_keys": [keys["cy"]]}):
        with pytest.raises(asyncssh.PermissionDenied):
            await venue.connect(**login)

    listed.write_bytes(keys["cy"].export_public_key() + b'from="!127.0.0.1,*" ' + keys["bo"].export_public_key())
    await venue.connect(client_keys=[keys["cy"]])
    for name in ("ann", "bo"):
        with pytest.raises(asyncssh.PermissionDenied):
            await venue.connect(client_keys=[keys[name]])
    listed.unlink()
    with pytest.raises(asyncssh.PermissionDenied):
        await venue.connect(client_keys=[keys["cy"]])


async def test_a_restriction_in_capitals_holds_and_a_bad_line_locks_nobody_else_out(host, keys, tmp_path):
    ann, bo = (keys[name].export_public_key().decode().strip() for name in ("ann", "bo"))
    listed = tmp_path / "authorized_keys"
    listed.write_text(f'from="127.0.0.1 {ann}\nFROM="192.0.2.1" {ann}\n{bo} zoë@laptop\n', encoding="utf-16")
    venue = await host(authorized_keys=listed)
    await venue.connect(client_keys=[keys["bo"]])
    with pytest.raises(asyncssh.PermissionDenied):
        await venue.connect(client_keys=[keys["ann"]])


async def test_a_client_may_offer_only_so_many_keys(host, keys, tmp_path):
    venue = await host(authorized_keys=tmp_path / "authorized_keys")
    with pytest.raises(asyncssh.DisconnectError, match="too many tries"):
        await venue.connect(client_keys=[keys["cy"]] * 20 + [keys["ann"]])
