import signal
import socket
import sys
from types import SimpleNamespace

import httpx
import pytest
import segno

from tests.support import PATIENCE
from tests.web_support import ServerProcess
from trainer.web import addresses, qr
from trainer.web.addresses import EVERYWHERE
from trainer.web.server import Server


def adapters(monkeypatch, **found):
    """An address is on a network of 256, unless it ends in another prefix, such as /32."""
    listed = []
    for name, ip in found.items():
        ip, _, prefix = ip.partition("/") if isinstance(ip, str) else (ip, "", "64")
        listed.append(SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip, network_prefix=int(prefix or 24))]))
    monkeypatch.setattr("ifaddr.get_adapters", lambda: listed)


@pytest.fixture
def asked(monkeypatch):
    """What the server asks to listen on. No socket is made."""
    asked = []

    def fake(where, family):
        asked.append(where)
        return SimpleNamespace(getsockname=lambda: where, setsockopt=lambda *_: None)

    monkeypatch.setattr(socket, "create_server", fake)
    monkeypatch.setattr(Server, "serve_until_stopped", lambda self: None)
    monkeypatch.setattr(addresses, "EVERYWHERE", EVERYWHERE)
    return asked


def test_by_default_it_listens_on_the_private_network_and_shows_the_wi_fi_address(byheart, asked, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.4", en0="10.0.0.7", en1=("::2", 0, 0))
    lines = byheart("serve", "--port", 8000).out.splitlines()
    assert asked == [("127.0.0.1", 8000), ("10.0.0.7", 8000)]
    assert lines[0].startswith("Join: http://10.0.0.7:8000/k/")
    code = qr.as_lines(lines[0].removeprefix("Join: "))
    assert lines[1 : 1 + len(code)] == code
    assert "Host's page: http://127.0.0.1:8000/host/k/" in lines[-2] and "not encrypted" in lines[-1]


@pytest.mark.parametrize(
    ("name", "address"),
    [
        ("eth1", "203.0.113.9"),
        ("eth1", "100.64.0.9"),
        ("utun3", "10.8.0.2"),
        ("ppp0", "192.168.9.2"),
        ("office", "10.9.0.2/32"),
        ("WireGuard Tunnel", "10.6.0.2"),
        ("Cisco AnyConnect Virtual Miniport Adapter", "172.20.0.2"),
    ],
)
def test_by_default_no_public_address_or_vpn_is_listened_on(byheart, asked, monkeypatch, name, address):
    adapters(monkeypatch, eth0="172.16.4.4", wlan0="192.168.1.20", **{name: address})
    out = byheart("serve", "--port", 8000).out
    assert [host for host, _ in asked] == ["127.0.0.1", "192.168.1.20", "172.16.4.4"]
    assert "open http://192.168.1.20:8000 or http://172.16.4.4:8000 and" in out


def test_every_address_is_still_there_for_the_asking(byheart, asked, monkeypatch):
    adapters(monkeypatch, eth0="203.0.113.9")
    out = byheart("serve", "--host", "0.0.0.0", "--port", 8000).out
    assert (
        asked == [("0.0.0.0", 8000)] and "Join: http://203.0.113.9:8000" in out and "http://127.0.0.1:8000/host" in out
    )


def test_with_no_network_it_says_so(byheart, asked, monkeypatch):
    adapters(monkeypatch, lo="127.0.0.1")
    assert "Only this computer can reach" in byheart("serve").out


def test_on_one_address_the_hosts_page_is_still_on_loopback(byheart, asked):
    assert byheart("serve", "--host", "192.0.2.1", "--port", 8000).out.startswith("Join: http://192.0.2.1:8000/k/")
    assert asked == [("192.0.2.1", 8000), ("127.0.0.1", 8000)]


def test_the_longest_link_has_a_code_that_fits_the_screen_and_is_drawn_true():
    link = f"http://192.168.100.200:65535/k/{'k' * 22}"
    lines = qr.as_lines(link)
    assert (len(lines), len(lines[0])) == (19, 37)
    dark = [[int(cell not in light) for cell in line] for line in lines for light in ("█▀", "█▄")]
    assert dark[:-1] == [list(row) for row in segno.make_qr(link, error="l").matrix_iter()]


@pytest.mark.parametrize(
    ("host", "port", "message"),
    [("127.0.0.1", 70000, "from 0 to 65535"), ("127.0.0.1", -1, "from 0 to 65535"), ("my laptop", 0, "not an address")],
)
def test_a_bad_address_is_explained(byheart, asked, host, port, message):
    done = byheart("serve", "--host", host, "--port", port)
    assert (done.status, done.out, asked) == (2, "", []) and message in done.err


def test_a_connection_does_not_hold_small_writes_back(store):
    [listening] = Server(store, "127.0.0.1", 0).sockets
    with listening, socket.create_connection(listening.getsockname()), listening.accept()[0] as accepted:
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use_is_explained(byheart):
    with socket.create_server(("127.0.0.1", 0)) as other:
        done = byheart("serve", "--host", "127.0.0.1", "--port", other.getsockname()[1])
    assert (done.status, done.out) == (2, "") and "is in use" in done.err


def test_a_wrong_file_gets_the_usual_message(byheart, home, asked):
    home.mkdir()
    (home / "byheart.db").write_text("Dear diary, " * 100)
    done = byheart("serve", "--host", "127.0.0.1")
    assert (done.status, done.err, asked) == (2, byheart("players").err, []) and "damaged" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_waits_for_neither_a_stream_nor_a_slow_sender(server):
    with httpx.Client(base_url=server.url, trust_env=False, timeout=PATIENCE) as phone:
        phone.get(server.join_path)
        with socket.create_connection(("127.0.0.1", server.port)) as slow, phone.stream("GET", "/join/live") as live:
            slow.sendall(b"POST /join/code HTTP/1.1\r\nHost: localhost\r\nOrigin: http://localhost\r\n")
            slow.sendall(b"Content-Length: 9\r\n\r\n")
            lines = live.iter_lines()
            assert next(lines).startswith("data: ")
            server.process.send_signal(signal.SIGINT)
            assert server.process.wait(PATIENCE) == 0  # a wait that ran out would be told on stderr


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_a_file_that_is_taken_away_stops_it_with_a_message(home, tmp_path):
    server = ServerProcess(tmp_path / "errors.txt")
    try:
        server.start()
        (home / "byheart.db").rename(tmp_path / "moved.db")
        assert server.process.wait(PATIENCE) == 2
    finally:
        server.kill()
    assert server.errors.read_text().startswith(f"byheart: Cannot use {home / 'byheart.db'}")
