"""A database of format 1, as a real host left it, must open in every release. Never edit it."""

import shutil
import sqlite3
from contextlib import closing

from rules.catalogue import games
from rules.record import play_through, read_record
from tests.host.net.clients import fetch
from tests.host.net.playing import Player, progress
from tests.hosting import ROOT

# What the first seat's phone held.
TOKEN = "Mw1KGV0lYTpLyI-it6B_x4sh7gnGrUDPJatGOum-NjY"
HAND = ["saffron_milk_cap", "honey_fungus", "russula", "squirrel", "squirrel"]
HISTORY = [("gribok", (17, 2, 16)), ("khrum", (38, 10, 0))]


def test_its_history_is_there_and_its_paused_game_goes_on(start_host, tmp_path):
    (tmp_path / "data").mkdir()
    copy = shutil.copy(ROOT / "tests" / "frozen" / "format_1.db", tmp_path / "data" / "lukoshko.db")
    # An old party, whatever this machine's calendar says.
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("UPDATE party SET saved_at = 0")
    host = start_host("--speed", 100)
    tv = host.laptop()
    tv.send("read_history")
    past = tv.until(lambda: tv.latest.get("history"))["page"]["games"]
    assert [(g["game"], tuple(seat["score"] for seat in g["seats"])) for g in past] == HISTORY
    for game, (name, scores) in zip(past, HISTORY, strict=True):
        *_, (state, _) = play_through(read_record(fetch(host, f"/records/{game['id']}.json").body))
        assert games()[name].result(state).scores == scores

    assert [face["name"] for face in tv.party["earlier"]["faces"]] == ["Аня", "Boris", "Вера"]
    phone = Player(host.port, TOKEN)
    tv.send("continue_party")
    match = phone.until(lambda: phone.match)
    assert (match["paused"], match["seat"], progress(match)) == ("restart", 0, 8)
    assert [card["card"] for card in match["table"]["own"]["hand"]] == HAND
    for seat in (1, 2):
        tv.send("play_on", match=match["id"], seat=seat)
    tv.send("resume", match=match["id"])
    phone.play(0)
    phone.until(lambda: progress(phone.match) > 10)
    assert tv.party["saving"] == "ok"
