"""The key file, against "AUTHORIZED_KEYS FILE FORMAT" in sshd(8). No address here is ever dialled."""

import os

import asyncssh
import pytest

from potion_games.ssh.authorized_keys import AuthorizedKeys
from potion_games.ssh.errors import ServeError

ANN, BO = (asyncssh.generate_private_key(kind) for kind in ("ssh-ed25519", "ecdsa-sha2-nistp256"))
ANNS, BOS = (key.export_public_key().decode().strip() for key in (ANN, BO))
HERE = "192.0.2.7"


@pytest.fixture
def listed(tmp_path):
    def write(text, encoding="utf-8"):
        (tmp_path / "keys").write_bytes(text.encode(encoding))
        return AuthorizedKeys(tmp_path / "keys")

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_means_the_same_however_it_was_saved(listed, encoding, end, caplog):
    lines = [f"{ANNS} zoë@laptop", "", "  # Zoë’s brother", f'\tfrom="{HERE}"\t{BOS}  it\'s "his']
    keys = listed(end.join(lines), encoding)
    assert keys.allows(ANN, HERE)
    assert keys.allows(BO, HERE)
    assert caplog.text == ""
    assert not keys.allows(BO, "192.0.2.8")


def test_files_may_be_joined_and_a_comment_hides_the_whole_of_its_line(listed):
    keys = listed(f"\ufeff# gone\u2028{ANNS}\n#\f{ANNS}\n\ufeff{BOS} {ANNS}\n")
    assert keys.allows(BO, HERE)
    assert not keys.allows(ANN, HERE)


@pytest.mark.parametrize(
    "options",
    [
        'FROM="192.0.2.7"',
        'from="198.51.100.1,192.0.2.0/24"',
        'from="192.0.2.?,!192.0.2.8"',
        'from="home.example,192.0.*"',
        'Expiry-Time="29990101"',
        'expiry-time="299901011230Z"',
        "restrict,PTY",
        "no-pty,,pty,",
        "no-port-forwarding,No-X11-Forwarding,no-agent-forwarding,no-user-rc,no-touch-required",
        r'environment="GREETING=say \"hi\", twice",permitopen="192.0.2.1:80",permitlisten="8080",tunnel="0"',
    ],
)
def test_options_that_allow_this_guest(listed, options, caplog):
    assert listed(f"{options} {ANNS}").allows(ANN, HERE)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ('FROM="10.0.0.1"', "from= doesn't allow 192.0.2.7"),
        ('from="*,!192.0.2.0/28"', "from= doesn't allow"),
        ('from="!10.0.0.1"', "from= doesn't allow"),
        ('from="::/0"', "from= doesn't allow"),
        ('from="*.example"', "host names such as '*.example' aren't looked up"),
        ('from="*,!bad.example"', "not '!bad.example'"),
        ('from="*, !192.0.2.7"', "not ' !192.0.2.7'"),
        ('from="*,!192.0.2.7/24"', "not '!192.0.2.7/24'"),
        ('from="192.0.2.0/255.255.255.0"', "from= takes addresses"),
        ('permitopen="nowhere"', "doesn't take 'nowhere' for permitopen"),
        ('from=""', "from= takes addresses"),
        ('from="*",from="*"', "given twice"),
        ("from=192.0.2.7", "with plain quotes"),
        ("from=“192.0.2.7”", "with plain quotes"),
        ('form="10.0.0.1"', "no option 'form='"),
        ("from", "no option 'from'"),
        ('pty="no"', "no option 'pty='"),
        ('expiry-time="20200101"', "has passed"),
        ('expiry-time="20200101000000Z",expiry-time="29990101"', "has passed"),
        ('expiry-time="2999-01-01"', "takes YYYYMMDD"),
        ('expiry-time="29991301"', "takes YYYYMMDD"),
        ("RESTRICT", "Write restrict,pty"),
        ("pty,no-pty", "forbid a terminal"),
        ('Command="backup"', "runs no commands"),
        ('command=""', "runs no commands"),
        ("Cert-Authority", "certificates aren't accepted"),
        ('principals="ann"', "certificates aren't accepted"),
        ("verify-required", "PIN"),
    ],
)
def test_a_key_whose_options_are_unmet_or_cannot_be_honoured_is_refused_and_logged(listed, options, cause, caplog):
    keys = listed(f"{BOS}\n{options} {ANNS}")
    caplog.clear()
    assert not keys.allows(ANN, HERE)
    assert f"line 2: refused this key from {HERE}" in caplog.text
    assert cause in caplog.text
    assert keys.allows(BO, HERE)


@pytest.mark.parametrize(
    ("pattern", "peer", "allowed"),
    [
        ("2001:DB8::/32", "2001:db8::7", True),
        ("2001:db8:*", "2001:db8::7", True),
        ("2001:db8:0:0::7", "2001:db8::7", True),
        ("*,!192.0.2.7", "::ffff:192.0.2.7", False),
    ],
)
def test_ipv6_guests(listed, pattern, peer, allowed):
    assert listed(f'from="{pattern}" {ANNS}').allows(ANN, peer) is allowed


def test_any_one_of_a_keys_lines_will_do(listed):
    assert listed(f'from="10.0.0.1" {ANNS}\nfrom="{HERE}" {ANNS}').allows(ANN, HERE)


@pytest.mark.parametrize(
    "line",
    [f'from="{HERE} {ANNS}', f'no-user-rc, from="{HERE}" {ANNS}', ANNS[:-9], ANNS.replace("ed25519", "rsa", 1), "é\0"],
    ids=["open quote", "space in options", "cut short", "wrong type", "no key"],
)
def test_a_bad_line_is_skipped_and_logged_once_for_each_edit(listed, line, caplog, tmp_path):
    keys = listed(f"# friends\n{line}\n{BOS}\n")
    assert keys.allows(BO, HERE)
    assert not keys.allows(ANN, HERE)
    assert caplog.text.count("line 2: skipped") == 1
    (tmp_path / "keys").write_text(f"{line}\n{BOS}\n", encoding="utf-8")
    assert keys.allows(BO, HERE)
    assert caplog.text.count("line 1: skipped") == 1


def test_a_private_key_given_by_mistake_is_refused_and_not_shown(listed, caplog):
    private = ANN.export_private_key().decode()
    with pytest.raises(ServeError, match="must hold public keys"):
        listed(private * 10)
    assert private.split("\n")[3][:20] not in caplog.text
    assert len(caplog.records) == 21


def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "keys")
    with pytest.raises(ServeError, match="it isn't a file"):
        AuthorizedKeys(tmp_path / "keys")
