"""Socket.IO: turns events into typed requests, and letters into events."""

from collections import Counter
from contextlib import suppress
from typing import Any, Protocol, get_args
from wsgiref.types import WSGIEnvironment

import engineio.json
import msgspec
from flask import Flask
from flask_socketio import SocketIO

from host.net import limits
from host.net.loop import Loop
from host.net.watch import now_ms
from host.net.websocket import in_order, websocket_driver
from host.table.letters import Goodbye, Letter, Message, Refused
from host.table.refusals import Reason
from host.table.requests import Request

_REQUESTS = {kind.__struct_config__.tag: kind for kind in get_args(Request)}
# Connect, disconnect and event. The protocol has no acknowledgements and no binary.
_PACKET_KINDS = ("0", "1", "2")


class Listener(Protocol):
    def hear(self, connection: str, request: Request, at: float, *, in_order: bool) -> None: ...
    def gone(self, connection: str) -> None: ...


class _Json:
    loads = staticmethod(engineio.json.loads)

    @staticmethod
    def dumps(value: object, **_: object) -> str:
        return msgspec.json.encode(value).decode()


class Alarm:
    """A sleep that another thread, green or real, can cut short."""

    def __init__(self, server: engineio.Server) -> None:
        self._rings = server.create_queue()
        self._timed_out = server.get_queue_empty_exception()

    def ring(self) -> None:
        self._rings.put(None)

    def wait(self, seconds: float) -> None:
        with suppress(self._timed_out):
            self._rings.get(timeout=seconds)


class Sockets:
    def __init__(self, app: Flask, loop: Loop) -> None:
        options: dict[str, Any] = {
            "async_mode": loop.backend,
            # A handler in a thread of its own would lose its place in the order.
            "async_handlers": False,
            "json": _Json,
            "ping_interval": limits.PING_INTERVAL_S,
            "ping_timeout": limits.PING_TIMEOUT_S,
            "max_http_buffer_size": limits.MESSAGE_BYTES,
            "http_compression": False,
            # `drop_the_unresponsive` does this, and sooner.
            "monitor_clients": False,
        }
        extension: Any = SocketIO(app, **options)
        self._server = extension.server
        self._engine = self._server.eio
        self._engine._async = self._engine._async | {"websocket": websocket_driver(loop)}
        self._budgets: dict[str, limits.Budget] = {}
        self._pass_on = self._engine.handlers["message"]
        self._engine.on("message", self._screen_packet)

    def listen(self, listener: Listener) -> None:
        """Handlers go on the server itself: Flask-SocketIO's build a request context each time."""

        def on_event(name: object, connection: str, *payload: object) -> None:
            at = now_ms()
            kind = _REQUESTS.get(name) if isinstance(name, str) else None
            request = _typed(kind, payload) if kind else None
            if request is None:
                self._refuse(connection, str(name) if kind else "", "malformed")
            else:
                listener.hear(connection, request, at, in_order=in_order.get())

        self._server.on("*", on_event)
        self._server.on("disconnect", lambda connection, _reason: listener.gone(connection))

    def new_alarm(self) -> Alarm:
        return Alarm(self._engine)

    def send(self, letter: Letter) -> None:
        if letter.to:
            self._emit(letter.message, list(letter.to))

    def say_goodbye(self) -> None:
        self._emit(Goodbye(), None)

    def has_room(self, environ: WSGIEnvironment) -> bool:
        """A long-polling session holds no socket between polls, so sessions are counted too."""
        sessions = list(self._server.environ.values())
        addresses = Counter(session.get("REMOTE_ADDR", "") for session in sessions)
        return limits.has_room(addresses, environ.get("REMOTE_ADDR", ""))

    def drop_the_unresponsive(self) -> None:
        """Closes the sessions that have stopped answering pings, or reading."""
        for session, client in list(self._engine.sockets.items()):
            if client.queue.qsize() > limits.UNREAD_MESSAGES:
                client.close(wait=False, abort=True)
            if client.closed or not client.check_ping_timeout():
                self._engine.sockets.pop(session, None)
        for session in self._budgets.keys() - self._engine.sockets.keys():
            self._budgets.pop(session, None)

    def _screen_packet(self, session: str, data: str | bytes) -> None:
        now = now_ms()
        budget = self._budgets.get(session) or self._budgets.setdefault(session, limits.Budget(now))
        reason: Reason | None = None
        if not budget.spend(now):
            reason = "too_fast" if budget.should_warn(now) else None
        elif not (isinstance(data, str) and data.startswith(_PACKET_KINDS)):
            reason = "malformed"
        else:
            try:
                self._pass_on(session, data)
            except (ValueError, TypeError, LookupError, RecursionError):
                reason = "malformed"
        if reason and (connection := self._server.manager.sid_from_eio_sid(session, "/")):
            self._refuse(connection, "", reason)

    def _refuse(self, connection: str, request: str, reason: Reason) -> None:
        self._emit(Refused(request, reason), [connection])

    def _emit(self, message: Message, to: list[str] | None) -> None:
        self._server.emit(message.__struct_config__.tag, message, to=to)


def _typed(kind: type[Request], payload: tuple[object, ...]) -> Request | None:
    if len(payload) > 1:
        return None
    try:
        return msgspec.convert(payload[0] if payload else {}, kind)
    except (msgspec.ValidationError, UnicodeError):
        return None
