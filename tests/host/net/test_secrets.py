"""What reaches a screen, read on the wire."""

import json

import pytest

from host import cli
from rules.gribok.cards import CARDS
from rules.record import play_through, read_record
from tests.host.net.clients import fetch
from tests.host.net.playing import Party, Player, progress
from tests.hosting import Host, Screen

OPEN_EVENTS = ("placed", "animal_played", "snatched", "carried", "searched", "harvested", "lost")


def hidden_cards(value, seat, key=""):
    """Every card that is named anywhere but where this seat may see one."""
    if isinstance(value, str):
        return [(key, value)] if value in CARDS else []
    if isinstance(value, list):
        return [found for item in value for found in hidden_cards(item, seat, key)]
    if not isinstance(value, dict) or is_open(key, value, seat):
        return []
    named = [(key, name) for name in value if name in CARDS]
    return named + [found for k, item in value.items() for found in hidden_cards(item, seat, k)]


def is_open(key, value, seat):
    mine = seat is not None and value.get("seat") == seat
    if key in ("events", "recent"):
        robbed = seat is not None and value.get("victim") == seat
        return value["what"] in OPEN_EVENTS or mine or robbed
    return key in ("places", "discards", "points") or (key in ("own", "moves", "hints") and mine)


def leaks(messages, seat, record):
    """What the messages gave away before the game was over."""
    found = []
    secrets = (record["seed"], json.dumps(record["deal"]["baskets"][-6:])[1:])
    for message in messages:
        if not (message.get("match") or {}).get("results"):
            found += hidden_cards(message, seat)
            found += [secret for secret in secrets if str(secret) in json.dumps(message)]
    return found


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    """A whole game of GribOK, in which the first phone and a TV reconnect."""
    with Host(tmp_path_factory.mktemp("game"), "--seed", 3, "--speed", 100) as host:
        party = Party(host)
        early_tv, early_phone = Screen(host.port, "tv"), party.phones[0]
        number = party.start("gribok")
        party.play()
        party.until(lambda match: progress(match) >= 10)
        party.play(None)
        party.pause()
        early_record = fetch(host, f"/records/{number}.json")
        for screen in (early_tv, early_phone):
            screen.close()
        tv, party.phones[0] = Screen(host.port, "tv"), Player(host.port, early_phone.token)
        party.laptop.send("resume", match=number)
        party.play()
        party.until(lambda match: match["results"])
        tv.until(lambda: tv.match["results"])
        download = fetch(host, tv.match["results"]["record_url"])
        yield {
            "party": party,
            "tvs": party.laptop.messages + early_tv.messages + tv.messages,
            "phone": early_phone.messages + party.phones[0].messages,
            "early_record": early_record,
            "download": download,
            "record": json.loads(download.body),
        }


def test_the_tv_is_sent_no_hidden_card_and_no_seed(game):
    events = {event["what"] for m in game["tvs"] for event in m.get("events", ())}
    assert {"drew", "stolen", "game_ended"} <= events
    assert leaks(game["tvs"], None, game["record"]) == []


def test_a_phone_is_sent_its_own_cards_and_no_others(game):
    assert leaks(game["phone"], 0, game["record"]) == []
    states = play_through(read_record(game["download"].body))
    held = {tuple(sorted(state.players[0].hand)) for state, _ in states}
    owns = (m["match"]["table"]["own"] for m in game["phone"] if m.get("match"))
    assert {tuple(sorted(card["card"] for card in own["hand"])) for own in owns} == held


def test_the_search_finds_what_is_meant_for_others(game):
    record = game["record"]
    assert leaks(game["phone"], None, record)
    rival = game["party"].phones[1].messages
    assert leaks([{"events": view.get("events")} for view in rival], 0, record)
    for secret in (record["seed"], record["deal"]["baskets"], record["deal"]["deck"]):
        assert leaks([{"anything": secret}], 0, record)


def test_no_screen_is_sent_another_s_token(game):
    party = game["party"]
    sent = json.dumps(game["phone"])
    assert [screen.token in sent for screen in party.screens] == [False, True, False, False]


def test_the_record_is_served_only_at_the_end_and_replays_to_the_result_shown(game, capsys):
    assert game["early_record"].status == 404
    assert game["download"].headers["Content-Type"] == "application/json"
    assert game["download"].headers["Content-Disposition"].startswith("attachment")
    file = game["party"].host.folder / "downloaded.json"
    file.write_bytes(game["download"].body)
    assert cli.main(["replay", str(file), "--json"]) == 0
    shown = game["party"].laptop.match["results"]
    assert json.loads(capsys.readouterr().out) == {
        "game": "gribok",
        "over": True,
        "winners": shown["winners"],
        "scores": [seat["score"] for seat in shown["seats"]],
    }
