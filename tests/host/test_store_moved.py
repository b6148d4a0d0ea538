"""Files that are moved, swapped, cut or put back by hand, under a host or between two runs."""

import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from host.store import backups, family, files, pairing, wal
from host.store.database import REPLACED
from tests.host.storing import (
    ROOT,
    Party,
    assert_saved,
    fill,
    game,
    game_ids,
    history,
    opened,
    saved_move,
    wait_until,
)

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows moves no open file")
FROZEN = ROOT / "tests" / "frozen"


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def path(folder):
    return folder / "lukoshko.db"


@pytest.fixture(params=["between writes", "during a write"])
def meddle(request, monkeypatch):
    """Plays a game, and does something to the files after it is saved or just before."""

    def meddle(store, id, action):
        if request.param == "between writes":
            play(store, id)
            action()
            return
        keep, actions = family.keep, [action]

        def keep_and_act(*args):
            keep(*args)
            while actions:
                actions.pop()()

        monkeypatch.setattr(family, "keep", keep_and_act)
        play(store, id)
        assert not actions

    return meddle


def play(store, *ids):
    for id in ids:
        store.keep_game(game(id), {"seed": id})
        store.save_party(Party(id))
        history(store)


def run_and_kill(folder, *ids):
    """A kill leaves the files as they are at that moment."""
    image = folder.with_name("image")
    with opened(folder) as store:
        play(store, *ids)
        shutil.copytree(folder, image)
    shutil.rmtree(folder)
    image.rename(folder)


def games_in(file):
    return files.peek(file, lambda db: [id for (id,) in db.execute("SELECT id FROM games")])


def to_another_disk(source, target):
    shutil.copytree(source, target)
    shutil.rmtree(source)


@posix
@pytest.mark.parametrize("move", [shutil.move, to_another_disk])
@pytest.mark.parametrize("afterwards", [(), (4, 5)], ids=["idle", "playing"])
def test_a_folder_moved_away_and_back_loses_nothing(folder, tmp_path, meddle, move, afterwards):
    fill(folder)
    with opened(folder) as store:
        meddle(store, 2, lambda: move(folder, tmp_path / "away"))
        play(store, 3)
        store.delete_game(1)
        history(store)
        shutil.rmtree(folder)
        move(tmp_path / "away", folder)
        play(store, *afterwards)
    assert store.status == "ok"
    assert_saved(folder, max((3, *afterwards)), [*reversed(afterwards), 3, 2])


@posix
@pytest.mark.parametrize("name", ["lukoshko.db", "lukoshko.db-wal"])
def test_one_file_moved_away_and_back_loses_nothing(folder, tmp_path, meddle, name):
    fill(folder)
    with opened(folder) as store:
        meddle(store, 2, lambda: (folder / name).rename(tmp_path / name))
        play(store, 3)
        (tmp_path / name).rename(folder / name)
        play(store, 4)
        shutil.copytree(folder, tmp_path / "killed")
    assert_saved(tmp_path / "killed", 4, [4, 3, 2, 1])


@posix
def test_a_folder_that_comes_back_is_noticed_with_no_further_call_and_locked(folder, tmp_path):
    fill(folder)
    with opened(folder) as store:
        folder.rename(tmp_path / "away")
        play(store, 2)
        shutil.rmtree(folder)
        (tmp_path / "away").rename(folder)
        wait_until(
            lambda: list(folder.glob("*replaced*")) and (folder / "lukoshko.db-wal").exists()
        )
        assert game_ids(store) == [2, 1]
        with opened(folder) as second:
            assert second.status == "busy"


@posix
def test_saving_fails_aloud_while_the_folder_cannot_be_made_again(folder, tmp_path):
    fill(folder)
    with opened(folder) as store:
        folder.rename(tmp_path / "away")
        folder.write_text("in the way")
        play(store, 2)
        assert store.status == "failing"
        folder.unlink()
        (tmp_path / "away").rename(folder)
        assert (game_ids(store), store.status) == ([2, 1], "ok")
    assert_saved(folder, 2, [2, 1])


@posix
@pytest.mark.parametrize("put", [shutil.move, shutil.copyfile], ids=["swapped", "written over"])
def test_other_saves_put_under_a_host_stay_whole_and_so_do_its_own(
    folder, path, tmp_path, meddle, put
):
    with opened(tmp_path / "other") as other:
        play(other, 7, 8)
    with opened(folder) as store:
        meddle(store, 1, lambda: put(tmp_path / "other" / path.name, path))
        play(store, 2)
        assert (game_ids(store), store.status) == ([2, 1], REPLACED)
    assert_saved(folder, 8, [8, 7])
    assert [games_in(file) for file in folder.glob("*replaced*.db")] == [[1, 2]]


def test_a_file_that_is_only_touched_changes_nothing(folder, path):
    fill(folder)
    with opened(folder) as store:
        play(store, 2)
        path.touch()
        play(store, 3)
        assert store.status == "ok"
    assert_saved(folder, 3, [3, 2, 1])
    assert not list(folder.glob("lukoshko-*"))


@posix
def test_saving_goes_on_in_a_new_folder_when_the_old_one_is_deleted(folder, meddle):
    with opened(folder) as store:
        meddle(store, 1, lambda: shutil.rmtree(folder))
        play(store, 2)
    assert_saved(folder, 2, [2])


@pytest.mark.parametrize("reader", [False, True], ids=["alone", "beside a backup"])
def test_a_checkpoint_is_not_taken_for_a_stranger_s_work(folder, path, caplog, reader):
    """A reader lets a checkpoint write only some pages, and not the first."""
    with opened(folder) as store, closing(files.connect(path, "mode=ro")) as backup:
        play(store, 1)
        size = path.stat().st_size
        if reader:
            backup.execute("BEGIN")
            backup.execute("SELECT count(*) FROM games").fetchall()
        store.keep_game(game(2), "x" * 5_000_000)
        play(store, 3)
        assert path.stat().st_size > size
    assert not caplog.records


@pytest.mark.parametrize("between", ["damage", "another run", "another branch"])
def test_a_file_put_back_beside_a_leftover_log_opens_whole(folder, path, between):
    with opened(folder) as store:
        play(store, 1, 2)
    copy, expected = path.read_bytes(), [2, 1]
    if between == "damage":
        path.write_bytes(b"not a database" * 100)
    else:
        with opened(folder) as store:
            play(store, 3)
    if between == "another branch":
        base, copy, expected = copy, path.read_bytes(), [3, 2, 1]
        path.write_bytes(base)
    run_and_kill(folder, 4, 5)
    log = files.side(path, "-wal").read_bytes()
    path.write_bytes(copy)
    assert_saved(folder, expected[0], expected)
    assert [file.read_bytes() for file in folder.glob("*replaced*-wal")] == [log]
    (rebuilt,) = folder.glob("*replaced*.db")
    assert games_in(rebuilt)[-2:] == [4, 5]


@pytest.mark.parametrize("saves", [0, 3, 600], ids=["fresh", "short log", "log begun again"])
@pytest.mark.parametrize("put_back", [False, True])
def test_version_1_s_log_is_applied_only_to_its_own_database(folder, path, saves, put_back):
    """Version 1 stamped nothing. These are the statements that it ran."""
    folder.mkdir()
    old = folder / "old.db"
    with closing(sqlite3.connect(old, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript((ROOT / "tests/host/databases/version-1.sql").read_text("utf-8"))
        db.execute(f"PRAGMA wal_autocheckpoint = {500 if saves else 0}")
        if saves:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        for move in range(2, saves + 2):
            party = b'{"move":%d,"padding":"%b"}' % (move, b"x" * 2000 * (move % 5))
            db.execute("INSERT OR REPLACE INTO party VALUES (1, ?, ?)", (party, move))
        shutil.copy(files.side(old, "-wal"), files.side(path, "-wal"))
        shutil.copy(FROZEN / "format_1.db" if put_back else old, path)
    if not put_back:
        assert_saved(folder, saves + 1, [1])
        return
    with opened(folder) as store:
        assert store.status == "ok"
        assert sorted(game_ids(store)) == games_in(FROZEN / "format_1.db")
        assert "Вера".encode() in store.load_party()[0]


def test_version_1_s_log_is_not_applied_to_a_copy_from_two_runs_earlier(folder, path, tmp_path):
    old = tmp_path / "old.db"
    shutil.copy(FROZEN / "format_1.db", old)
    folder.mkdir()
    shutil.copy(old, path)
    for deleted in 0, games_in(old)[-1]:
        with closing(sqlite3.connect(old, isolation_level=None)) as db:
            db.execute("PRAGMA user_version = 1")
            db.execute("DELETE FROM games WHERE id = ?", (deleted,))
            shutil.copy(files.side(old, "-wal"), files.side(path, "-wal"))
    assert games_in(path) == games_in(FROZEN / "format_1.db")


def test_a_log_is_known_as_the_database_s_own_after_every_commit(folder, path, tmp_path):
    """Across the checkpoints too, after which the log starts again."""
    fill(folder)
    lengths = []
    with opened(folder) as store:
        for move in range(24):
            store.save_party(Party(move, str(move % 10) * 400_000))
            history(store)
            log = files.read_log(path)
            lengths.append(len(log))
            assert pairing.belongs(log, path)
    assert lengths != sorted(lengths)


@pytest.mark.parametrize("left", [b"", b"S", b"\0" * 5000, None], ids=["0", "1", "zeros", "gone"])
def test_a_lost_database_is_announced_and_made_again_from_its_log(folder, path, left):
    run_and_kill(folder, 1, 2)
    log = files.side(path, "-wal").read_bytes()
    path.unlink()
    if left is not None:
        path.write_bytes(left)
    with opened(folder) as store:
        assert (store.status, saved_move(store), game_ids(store)) == ("set_aside", 2, [2, 1])
    assert_saved(folder, 2, [2, 1])
    assert [file.read_bytes() for file in folder.glob("*damaged*-wal")] == [log]


def test_a_log_that_holds_only_the_last_run_gives_that_back(folder, path):
    with opened(folder) as store:
        store.keep_game(game(1), "x" * 50_000)
    run_and_kill(folder, 2, 3)
    path.write_bytes(b"")
    with opened(folder) as store:
        assert (store.status, saved_move(store)) == ("set_aside", 3)
        assert (game_ids(store), store.last_game_id()) == ([3, 2, 1], 3)
        assert [store.record(id).result() for id in (1, 3)] == [None, b'{"seed":3}']


def test_an_empty_file_with_no_log_is_announced(folder, path):
    fill(folder)
    path.write_bytes(b"")
    with opened(folder) as store:
        assert (store.status, game_ids(store)) == ("set_aside", [])
    assert_saved(folder, None, [])


@posix
def test_a_database_cut_under_a_host_is_announced_and_made_again(folder, path, meddle):
    with opened(folder) as store:
        meddle(store, 1, lambda: path.write_bytes(b""))
        play(store, 2)
        assert store.status == "set_aside"
    assert_saved(folder, 2, [2, 1])


def test_a_backup_put_back_by_hand_is_not_given_the_moves_made_since(folder, path, tmp_path):
    with opened(folder) as store:
        play(store, 1)
        backups.back_up(folder, tmp_path / "backup")
        store.delete_game(1)
        play(store, 2)
        shutil.copytree(folder, tmp_path / "killed")
    shutil.copyfile(tmp_path / "backup", tmp_path / "killed" / path.name)
    assert_saved(tmp_path / "killed", 1, [1])


def test_half_a_transaction_at_the_end_of_a_log_is_left_out(folder, path):
    run_and_kill(folder, 1)
    log = files.side(path, "-wal").read_bytes()
    assert wal.commits(log[:-1]) == wal.commits(log)[:-1] != []
