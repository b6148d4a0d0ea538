"""A player's round trips while another client, in a process of its own, misbehaves."""

import multiprocessing
import socket
import time
from contextlib import suppress
from statistics import quantiles

from websocket import ABNF

from tests.host.net.clients import frame, round_trip
from tests.hosting import PATIENCE_S, Host, Screen, open_socket, packet
from tests.soak.tally import report

# Keeps the bystander itself within the limit of messages a second.
BETWEEN_TRIPS_S = 0.006


def flood(port, token):
    """10,000 events, of which every fourth is one that all screens must be told of."""
    phone = Screen(port, "phone", token)
    events = [
        event
        for name in ("Up", "Down")
        for event in (
            packet("edit", {"player": phone.you["player"], "name": name}),
            packet("sync", {"sent": 0}),
            packet("slap", {"step": 1, "place": 0}),
            packet("cheer", {"kind": "clap"}),
        )
    ]
    phone.socket.sock.sendall(b"".join(map(frame, events)) * 1250 + frame("1"))
    phone.until(lambda: phone.closed)
    assert any(refusal["reason"] == "too_fast" for refusal in phone.heard("refused"))
    phone.close()


def fragments(port, _token):
    """One message of 20 MB, or as much of it as the host lets through."""
    wire = open_socket(port)
    piece = frame("x" * 4000, ABNF.OPCODE_CONT, last=False)
    with suppress(OSError):
        wire.sock.sendall(frame("42", last=False))
        for _ in range(50):
            wire.sock.sendall(piece * 100)
        wire.sock.sendall(frame("", ABNF.OPCODE_CONT))
    wire.shutdown()


def deafness(port, token):
    """Keeps asking for the table, and answers pings blindly, but reads nothing."""
    wire = open_socket(port, sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)])
    asking = frame(packet("hello", {"screen": "phone", "token": token})) + frame("3")
    with suppress(OSError):
        wire.sock.sendall(asking * 400)
        while True:
            wire.sock.sendall(asking)
            time.sleep(0.005)
    wire.shutdown()


def _keep_at(mischief, port, token, begun):
    begun.send(True)
    while True:
        mischief(port, token)


def run(folder, seconds):
    """Returns the worst of the three 99th percentiles, in milliseconds."""
    with Host(folder) as host:
        player, rival = host.phone("Bystander"), host.phone("Rival")
        report(f"bystander: p99 {_p99_ms(player, seconds / 2):.1f} ms when left alone")
        figures = []
        for mischief in (flood, fragments, deafness):
            context = multiprocessing.get_context("spawn")
            begins, begun = context.Pipe()
            arguments = (mischief, host.port, rival.token, begun)
            other = context.Process(target=_keep_at, args=arguments, daemon=True)
            other.start()
            try:
                assert begins.poll(PATIENCE_S)
                figures.append(_p99_ms(player, seconds))
                assert other.is_alive(), f"the {mischief.__name__} broke off"
            finally:
                other.kill()
                other.join()
            report(f"bystander: p99 {figures[-1]:.1f} ms beside {mischief.__name__}")
    return max(figures)


def _p99_ms(player, seconds):
    trips, deadline = [], time.perf_counter() + seconds
    while (began := time.perf_counter()) < deadline or len(trips) < 2:
        round_trip(player)
        trips.append((time.perf_counter() - began) * 1000)
        time.sleep(BETWEEN_TRIPS_S)
    return quantiles(trips, n=100, method="inclusive")[-1]
