import select
import sys
from contextlib import ExitStack, suppress

import pytest
from websocket import ABNF

from host.net import limits
from tests.host.net.clients import (
    HANDSHAKE,
    Poller,
    connect,
    eventually,
    fetch,
    frame,
    launcher,
    round_trip,
)
from tests.host.net.playing import Party, Player
from tests.hosting import PATIENCE_S, packet
from tests.proxy import Proxy

SYNC = packet("sync", {"sent": 0})
SLAP = packet("slap", {"step": 2**50, "place": 0, "reaction_ms": 812.3})


def padded(size):
    """A sync of so many bytes, in letters that take two each."""
    start = '42["sync",{"sent":0,"padding":"'
    room = size - len(start) - 3
    return f'{start}{"ж" * (room // 2)}{"x" * (room % 2)}"}}]'


def in_fragments(text, size):
    data = text.encode()
    return b"".join(
        frame(data[at : at + size], ABNF.OPCODE_CONT if at else 1, last=at + size >= len(data))
        for at in range(0, len(data), size)
    )


@pytest.mark.parametrize("fragment", [10**6, 501])
def test_the_longest_message_is_heard_and_a_longer_one_closes_the_socket(host, fragment):
    phone = host.phone()
    for size in (limits.MESSAGE_BYTES, limits.MESSAGE_BYTES + 1):
        phone.socket.sock.sendall(in_fragments(padded(size), fragment))
        phone.until(lambda: phone.heard("synced"))
    phone.until(lambda: phone.closed)
    assert len(phone.heard("synced")) == 1


@pytest.mark.parametrize("text", ["x" * 1000, ""], ids=["full", "empty"])
def test_fragments_without_end_close_the_socket(host, text):
    phone = host.phone()
    with pytest.raises(OSError):  # noqa: PT011, PT012
        phone.socket.sock.sendall(frame("42", last=False))
        for _ in range(100_000):
            phone.socket.sock.sendall(frame(text, ABNF.OPCODE_CONT, last=False) * 100)


def test_a_long_body_is_refused_unread_and_the_session_goes_on(host):
    phone = Poller(host)
    for claim in ({"Content_Length": limits.MESSAGE_BYTES + 1}, {"Transfer_Encoding": "chunked"}):
        assert fetch(host, phone.path, b"", **claim).status == 413
    assert fetch(host, phone.path, b"", Content_Length=-1).status in (400, 413)
    assert phone.post(*["3"] * (limits.MESSAGE_BURST + 1)) == 400
    assert phone.post(padded(limits.MESSAGE_BYTES)) == 200
    phone.until("synced")


def test_a_flood_is_refused_and_costs_nobody_else(host):
    flooder, bystander, flood = host.phone(), host.phone(), 25 * limits.MESSAGE_BURST
    flooder.socket.sock.sendall(frame(SYNC) * flood + frame("1"))
    round_trip(bystander)
    flooder.until(lambda: flooder.closed)
    assert {refusal["reason"] for refusal in flooder.heard("refused")} == {"too_fast"}
    assert limits.MESSAGE_BURST - 2 <= len(flooder.heard("synced")) < flood
    assert not bystander.heard("refused")


def test_the_budget_comes_back_at_its_rate():
    budget = limits.Budget(0)
    assert sum(budget.spend(60_000) for _ in range(1000)) == limits.MESSAGE_BURST
    assert sum(budget.spend(61_000) for _ in range(1000)) == limits.MESSAGES_A_SECOND
    assert [budget.should_warn(now) for now in (0, 999, 1000)] == [True, False, True]


def test_ten_fingers_that_drum_ten_times_a_second_never_run_out():
    budget = limits.Budget(0)
    assert all(budget.spend(now) for now in range(0, 600_000, 100) for _ in range(10))


def test_a_second_of_drumming_that_arrives_at_once_is_all_heard(host):
    phone, poller = host.phone(), Poller(host)
    phone.socket.sock.sendall(frame(SLAP) * 100)
    round_trip(phone)
    assert poller.post(*[SLAP] * 100) == 200
    for refusals in (phone.heard("refused"), poller.until("refused", 100)):
        assert [refusal["request"] for refusal in refusals] == ["slap"] * 100


def test_a_client_that_answers_pings_but_never_reads_is_dropped(start_host, backend):
    host = start_host("--backend", backend)
    deaf = Poller(host)
    deaf.post(packet("join", {"name": "Deaf"}))
    for _ in range(3 * limits.UNREAD_MESSAGES // 200):
        laptop = host.laptop()
        for number in range(200):
            laptop.send("lock", locked=number % 2 == 0)
        round_trip(laptop)
        laptop.close()
        if deaf.post("3") == 400:
            break
    assert [player["away"] for player in host.laptop().party["players"]] == [True]


def test_a_silent_phone_is_shown_as_away_and_gets_its_seat_back(start_host, backend):
    party = Party(start_host("--backend", backend), 2)
    party.start("gribok")
    token, hand = party.phones[1].token, party.phones[1].match["table"]["own"]
    with Proxy(party.host.port) as wifi:
        Player(wifi.port, token)
        wifi.silence()
        party.laptop.until(lambda: party.laptop.match["seats"][1]["away"])
        party.phones[1] = Player(party.host.port, token)
    # The old socket's end arrives only now.
    round_trip(party.phones[1])
    party.until(lambda match: not match["seats"][1]["away"])
    assert party.phones[1].match["table"]["own"] == hand


@pytest.mark.skipif(sys.platform != "linux", reason="needs more than one loopback address")
def test_sockets_are_limited_by_address_and_in_all(start_host, backend):
    host = start_host("--backend", backend, launcher=idle_for(PATIENCE_S))
    with ExitStack() as held:

        def one_is_refused(sources):
            callers = [held.enter_context(connect(host, source)) for source in sources]
            (refused,), _, _ = select.select(callers, [], [], PATIENCE_S)
            return refused.recv(12) == b"HTTP/1.1 503"

        assert one_is_refused(["127.0.0.2"] * (limits.SOCKETS_FROM_ONE_ADDRESS + 1))
        phone = host.phone()
        left = limits.SOCKETS - limits.SOCKETS_FROM_ONE_ADDRESS - 1
        assert one_is_refused(f"127.0.0.{3 + number % 4}" for number in range(left + 1))
        round_trip(phone)

    def is_served():
        with suppress(ConnectionError):
            return fetch(host, "/").status == 200

    eventually(is_served)


def test_long_polling_sessions_count_as_sockets(start_host):
    change = "from host.net import limits; limits.PING_TIMEOUT_S = 600"
    host = start_host(launcher=launcher(change))
    most = limits.SOCKETS_FROM_ONE_ADDRESS
    assert [fetch(host, HANDSHAKE).status for _ in range(most + 1)] == [200] * most + [503]
    assert fetch(host, "/").status == 200


def test_an_idle_connection_is_closed(start_host, backend):
    with connect(start_host("--backend", backend, launcher=idle_for(0.05))) as caller:
        assert caller.recv(1) == b""


def idle_for(seconds):
    return launcher(f"from host.net import limits; limits.IDLE_HTTP_S = {seconds}")
