"""A real host, whose files are moved, put back and cut as a family might."""

import os
import shutil
import signal
import sys
from contextlib import closing, contextmanager

import pytest

from tests.host.net.playing import Party, progress
from tests.hosting import ROOT

FROZEN = ROOT / "tests" / "frozen"


def history(host):
    """Also waits until all is saved: the store does its jobs in order."""
    with closing(host.laptop()) as tv:
        tv.send("read_history")
        games = tv.until(lambda: tv.latest.get("history"))["page"]["games"]
        return [game["id"] for game in games], tv.party["saving"]


def play(party):
    number = party.start()
    party.play(0.01)
    party.until(lambda match: progress(match) >= 2)
    party.play(None)
    party.end()
    return number


@contextmanager
def held_still(host):
    """A save between two of the test's steps would make the folder again."""
    host.process.send_signal(signal.SIGSTOP)
    os.waitpid(host.process.pid, os.WUNTRACED)
    try:
        yield
    finally:
        host.process.send_signal(signal.SIGCONT)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no open file")
def test_games_played_after_the_folder_was_away_are_there_after_a_kill(start_host, tmp_path):
    host = start_host("--speed", 100)
    party = Party(host)
    played = [play(party)]
    host.folder.rename(tmp_path / "away")
    played.append(play(party))
    history(host)
    with held_still(host):
        shutil.rmtree(host.folder)
        (tmp_path / "away").rename(host.folder)
    played += [play(party), play(party)]
    assert history(host) == (played[::-1], "ok")
    host.kill()
    host.start()
    assert history(host) == (played[::-1], "ok")


def test_a_database_is_put_back_after_damage_and_a_kill(start_host, tmp_path):
    database = tmp_path / "data" / "lukoshko.db"
    database.parent.mkdir()
    database.write_bytes(b"not a database" * 100)
    host = start_host()
    host.phone("Gleb")
    assert history(host) == ([], "set_aside")
    host.kill()
    shutil.copyfile(FROZEN / "format_1.db", database)
    host.start()
    games, saving = history(host)
    assert (len(games), saving) == (2, "ok")


def test_a_database_cut_to_nothing_comes_back_from_its_log_with_a_notice(start_host):
    host = start_host("--speed", 100)
    played = play(Party(host))
    history(host)
    host.kill()
    (host.folder / "lukoshko.db").write_bytes(b"")
    host.start()
    assert history(host) == ([played], "set_aside")
    assert len(host.laptop().party["players"]) == 3
