"""A connection may end at any point of the protocol. The host's log stays free of tracebacks."""

import socket
import struct
from contextlib import suppress
from itertools import product

import pytest
from websocket import ABNF

from tests.host.net.clients import (
    HANDSHAKE,
    UPGRADE,
    WEBSOCKET,
    Poller,
    connect,
    fetch,
    frame,
    round_trip,
    session_in,
)
from tests.hosting import packet

HELLO = packet("hello", {"screen": "phone"})
CLOSE, PING = frame(b"\x03\xe8", ABNF.OPCODE_CLOSE), frame("", ABNF.OPCODE_PING)
AFTER_A_CLOSE = [["1", "40"], ["40", "1", "40", HELLO], ["40", "1", "41", "5", "3", "1"]]
FRAMES = [
    [],
    [CLOSE],
    [frame("2probe")],
    [frame("2probe"), CLOSE],
    [frame("2probe"), frame("x"), PING],
    [frame("2probe"), frame("5"), frame("40"), frame(HELLO), CLOSE, PING],
    [frame("40"), frame(HELLO)[:9]],
    *([frame(text) for text in ("2probe", "5", *texts)] for texts in AFTER_A_CLOSE),
]


def half_close(caller):
    caller.shutdown(socket.SHUT_WR)
    while caller.recv(1 << 16):
        pass


def reset(caller):
    caller.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def request(host, path, headers):
    lines = [f"{name}: {value}" for name, value in headers.items()]
    return "\r\n".join(
        [f"GET {path} HTTP/1.1", f"Host: 127.0.0.1:{host.port}", *lines, "", ""]
    ).encode()


def new_session(host):
    return f"&sid={session_in(fetch(host, HANDSHAKE).body)}"


@pytest.fixture
def own_host(start_host, backend):
    host = start_host("--backend", backend)
    announced = host.printed
    yield host
    round_trip(host.phone())
    host.stop()
    assert "Traceback" not in host.log() and host.printed == announced, host.log()


def test_a_websocket_may_end_at_any_step_of_its_opening_or_its_upgrade(own_host):
    for frames, end, upgrade in product(FRAMES, (half_close, reset), (False, True)):
        path = WEBSOCKET + (new_session(own_host) if upgrade else "")
        with connect(own_host) as caller:
            caller.sendall(request(own_host, path, UPGRADE))
            if frames:
                assert caller.recv(12) == b"HTTP/1.1 101"
            with suppress(OSError):
                caller.sendall(b"".join(frames))
                end(caller)


def test_packets_after_a_close_are_ignored(own_host):
    for texts in AFTER_A_CLOSE:
        path = HANDSHAKE + new_session(own_host)
        fetch(own_host, path, "\x1e".join(texts).encode())
        assert fetch(own_host, path).status == 400


def test_an_upgrade_that_lacks_a_header_is_refused_and_long_polling_goes_on(own_host):
    phone = Poller(own_host)
    for lacking, path in product(UPGRADE, (WEBSOCKET, phone.path.replace("polling", "websocket"))):
        headers = {name: value for name, value in UPGRADE.items() if name != lacking}
        assert fetch(own_host, path, **headers).status == 400
    phone.post(packet("sync", {"sent": 1}))
    phone.until("synced")


def test_long_polling_goes_on_after_an_upgrade_that_broke_off(own_host):
    for last in (b"", CLOSE):
        phone = Poller(own_host)
        with connect(own_host) as caller:
            caller.sendall(request(own_host, phone.path.replace("polling", "websocket"), UPGRADE))
            assert caller.recv(12) == b"HTTP/1.1 101"
            caller.sendall(frame("2probe") + last)
            half_close(caller)
        phone.post(packet("sync", {"sent": 1}))
        phone.until("synced")
