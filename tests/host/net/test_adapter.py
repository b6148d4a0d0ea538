"""What the adapter assumes of python-engineio's and python-socketio's internals."""

import socket
import threading
from contextlib import suppress
from queue import Queue

import pytest
from flask import Flask

from host.net import limits
from host.net.loops.threading_loop import ThreadingLoop
from host.net.transport.adapter import Adapter
from host.net.transport.outbox import text_frame
from tests.host.net.clients import HANDSHAKE, UPGRADE, WEBSOCKET, eventually, frame, session_in
from tests.hosting import PATIENCE_S


class Rig:
    """The real libraries behind the adapter, called through WSGI."""

    def __init__(self):
        self.packets, self.gone, self.threads = Queue(), [], set()
        app = Flask(__name__)
        self.adapter = Adapter(app, ThreadingLoop())
        self.adapter.listen(self._take, self.gone.append)
        self.http = app.test_client()

    def _take(self, session, packet):
        self.threads.add(threading.current_thread())
        if packet in ("0", "1"):
            self.adapter.pass_on(session, packet)
        self.packets.put((session, packet))

    def next_packet(self):
        return self.packets.get(timeout=PATIENCE_S)

    def open(self, address="127.0.0.1"):
        response = self.http.get(HANDSHAKE, environ_base={"REMOTE_ADDR": address})
        return session_in(response.data)

    def connect(self):
        session = self.open()
        self.post(session, "40")
        self.next_packet()
        return session, self.adapter.connection_of(session)

    def post(self, session, *packets):
        return self.http.post(f"{HANDSHAKE}&sid={session}", data="\x1e".join(packets)).status_code

    def poll(self, session):
        return self.http.get(f"{HANDSHAKE}&sid={session}").text

    def websocket(self, query=""):
        ours, theirs = socket.socketpair()
        ours.settimeout(PATIENCE_S)

        def serve():
            with theirs, suppress(ConnectionError):
                environ = {"werkzeug.socket": theirs}
                self.http.get(WEBSOCKET + query, headers=UPGRADE, environ_base=environ)

        threading.Thread(target=serve, daemon=True).start()
        assert ours.recv(12) == b"HTTP/1.1 101"
        return ours


@pytest.fixture
def rig(monkeypatch):
    monkeypatch.setattr(limits, "PING_TIMEOUT_S", 600)
    return Rig()


def read_until(wire, wanted):
    heard = b""
    while wanted not in heard:
        data = wire.recv(1 << 16)
        assert data
        heard += data


def test_packets_reach_our_handler_as_text_in_the_thread_that_read_them(rig):
    session = rig.open()
    rig.post(session, '42["slap",{}]')
    assert rig.next_packet() == (session, '2["slap",{}]')
    assert rig.threads == {threading.current_thread()}


def test_a_connect_packet_that_is_passed_on_makes_a_connection(rig):
    assert rig.adapter.connection_of(rig.open()) is None
    session, connection = rig.connect()
    assert rig.adapter.is_connected(connection)
    assert f'40{{"sid":"{connection}"}}' in rig.poll(session)


@pytest.mark.parametrize("packet", ["41", "1"])
def test_the_end_of_a_connection_or_its_session_is_reported_once(rig, packet):
    session, connection = rig.connect()
    rig.post(session, packet, packet)
    assert rig.gone == [connection] and not rig.adapter.is_connected(connection)


def test_a_connect_packet_after_a_close_leaves_no_connection(rig):
    session = rig.open()
    rig.post(session, "1", "40")
    assert rig.next_packet() == (session, "0")
    assert rig.adapter.connection_of(session) is None and rig.gone == []


def test_one_request_may_hold_a_whole_burst(rig):
    assert rig.post(rig.open(), *["42[]"] * limits.MESSAGE_BURST) == 200
    assert rig.packets.qsize() == limits.MESSAGE_BURST


def test_open_sessions_are_listed_with_their_addresses(rig):
    first, *others = (rig.open(f"127.0.0.{last}") for last in (1, 1, 2, 2))
    rig.post(first, "1")
    rig.adapter.drop_the_unresponsive()
    assert rig.adapter.sessions() == set(others)
    assert rig.adapter.sessions_by_address() == {"127.0.0.1": 1, "127.0.0.2": 2}


def test_a_session_is_dropped_when_its_queue_is_too_long(rig, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_MESSAGES", 10)
    (_, deaf), (session, _) = rig.connect(), rig.connect()
    for number in range(11):
        rig.adapter.emit("count", number, [deaf])
    rig.adapter.drop_the_unresponsive()
    assert rig.gone == [deaf] and rig.adapter.sessions() == {session}


def test_a_session_is_dropped_when_it_answers_no_ping(monkeypatch):
    monkeypatch.setattr(limits, "PING_INTERVAL_S", 0.01)
    monkeypatch.setattr(limits, "PING_TIMEOUT_S", 0.2)
    rig = Rig()
    rig.open()
    eventually(lambda: rig.adapter.drop_the_unresponsive() or not rig.adapter.sessions())
    assert not rig.adapter.sessions_by_address()


def test_engineio_runs_on_our_websocket_whose_outbox_is_found_by_connection(rig):
    with rig.websocket() as wire:
        wire.sendall(frame("40"))
        session, _ = rig.next_packet()
        connection = rig.adapter.connection_of(session)
        assert not rig.adapter.is_polling(session)
        rig.adapter.outbox_of(connection).write(text_frame(b"direct"))
        read_until(wire, b"direct")
    eventually(lambda: rig.gone == [connection])
    eventually(lambda: rig.adapter.outbox_of(connection) is None)


def test_an_upgraded_session_is_still_written_to_through_its_queue(rig):
    session, connection = rig.connect()
    assert rig.adapter.is_polling(session)
    with rig.websocket(f"&sid={session}") as wire:
        wire.sendall(frame("2probe") + frame("5"))
        rig.adapter.emit("queued", {}, [connection])
        read_until(wire, b'42["queued",{}]')
        assert not rig.adapter.is_polling(session) and rig.adapter.outbox_of(connection) is None
