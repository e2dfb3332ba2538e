import threading
from pathlib import Path

import pytest

from gloobz.rules.events import Event, Turn
from gloobz.rules.recording import encode
from gloobz.storage.recordings import KEPT, Recorder, Shelf
from tests.storage.support import START, another_copy, only_warning


class End(Event, tag="end", frozen=True):
    winners: tuple[int, ...]


WHOLE = [START, *[Turn(0)] * 500, End((1,))]


def shelve(folder, content):
    path = Shelf(folder).new_path("gloobz")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else encode(content))
    return path


def test_events_reach_every_file_without_the_caller_touching_the_disk(folder, tmp_path, monkeypatch):
    paths = [Shelf(folder).new_path("gloobz"), tmp_path / "日本 語" / "copy.jsonl"]
    openers, really_open = set(), Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda *given: openers.add(threading.get_ident()) or really_open(*given))
        recorder = Recorder(paths, folder.warn)
        recorder.write([START])
        recorder.write(iter([Turn(1)]))
        recorder.flush()
    assert openers and threading.get_ident() not in openers
    assert [path.read_bytes() for path in paths] == [encode([START, Turn(1)])] * 2
    recorder.close()
    recorder.close()
    assert folder.take_warnings() == []


@pytest.mark.parametrize("trouble", ["folder", "cut", "taken", "full"])
def test_a_file_that_cant_be_added_to_warns_and_spares_the_others(folder, tmp_path, trouble):
    bad = {"folder": tmp_path, "full": Path("/dev/full")}.get(trouble, tmp_path / "bad")
    if trouble == "full" and not bad.exists():
        pytest.skip("needs a device that is always full")
    before = {"cut": b'{"eve', "taken": b""}.get(trouble)
    if before is not None:
        bad.write_bytes(before)
    rival = Recorder([bad] if trouble == "taken" else [], folder.warn)
    rival.flush()
    recorder = Recorder([bad, tmp_path / "good"], folder.warn)
    recorder.write([START])
    recorder.close()
    rival.close()
    assert (tmp_path / "good").read_bytes() == encode([START])
    assert before is None or bad.read_bytes() == before
    assert "can't be recorded" in only_warning(folder)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_shelf_lists_matches_newest_first(folder, encoding):
    old = shelve(folder, encode(WHOLE).decode().replace("\n", "\r\n").encode(encoding))
    new = shelve(folder, [START])
    first, second = Shelf(folder).recent()
    assert (first.path, first.finished, first.winners) == (new, False, ())
    assert (second.path, second.finished, second.winners) == (old, True, (1,))
    assert (second.game, second.names, second.seats) == ("gloobz", START.names, START.seats)


def test_every_unfinished_match_is_offered(folder):
    shelf = Shelf(folder)
    assert shelf.unfinished() == []
    path = shelve(folder, [START])
    shelve(folder, b"")
    assert shelf.unfinished()[0].path == path
    shelve(folder, WHOLE)
    newer = shelve(folder, [START])
    assert [entry.path for entry in shelf.unfinished()] == [newer, path]


def test_a_saved_match_outlasts_any_number_of_finished_ones(folder):
    saved = shelve(folder, [START])
    for _match in range(KEPT + 5):
        shelve(folder, WHOLE)
    assert [entry.path for entry in Shelf(folder).unfinished()] == [saved]


def test_a_match_is_offered_once_the_copy_playing_it_is_killed(folder):
    code = """
from gloobz.storage.home import Home
from gloobz.storage.recordings import Recorder, Shelf
from tests.storage.support import START
recorder = Recorder([Shelf(Home()).new_path("gloobz")], print)
recorder.write([START])
recorder.flush()
print(); input()
"""
    shelf = Shelf(folder)
    with another_copy(code) as copy:
        copy.stdout.readline()
        (live,) = shelf.recent()
        assert shelf.unfinished() == []
        own = shelf.reopen(live.path, [START, Turn(1)])
        assert (own.read_bytes(), live.path.read_bytes()) == (encode([START, Turn(1)]), encode([START]))
        own.unlink()
    assert shelf.unfinished()[0].path == live.path


def test_a_cut_recording_is_reopened_and_finished(folder):
    shelf, path = Shelf(folder), shelve(folder, encode(WHOLE)[:-4])
    assert shelf.unfinished()[0].path == shelf.reopen(path, WHOLE[:-1]) == path
    recorder = Recorder([path], folder.warn)
    recorder.write(WHOLE[-1:])
    recorder.close()
    assert path.read_bytes() == encode(WHOLE)


def test_a_save_that_cant_be_reopened_is_not_added_to(folder, monkeypatch):
    path = shelve(folder, [START, Turn(0)])
    monkeypatch.setattr(folder, "write", lambda path, data: False)
    recorder = Recorder([Shelf(folder).reopen(path, [START])], folder.warn)
    recorder.write([Turn(0)])
    recorder.close()
    assert path.read_bytes() == encode([START, Turn(0)])


def test_old_matches_make_room_but_other_files_stay(folder):
    newer = shelve(folder, b'{"event": "start", "format": 99}\n')
    favourite = folder.recordings / "favourite.jsonl"
    favourite.write_bytes(encode(WHOLE))
    paths = [shelve(folder, [START]) for _ in range(KEPT + 5)]
    assert set(folder.recordings.iterdir()) == {newer, favourite, *paths[-KEPT:]}
    assert [entry.path for entry in Shelf(folder).recent()] == paths[::-1][:KEPT]


def test_a_newer_recording_is_left_untouched(folder):
    path = shelve(folder, b'{"event": "start", "format": 99}\n')
    assert Shelf(folder).unfinished() == []
    Shelf(folder).set_aside(path, "the reader refused it")
    assert path.exists()
    assert "newer" in only_warning(folder)


@pytest.mark.parametrize("content", [b"\xff\xfe\xfd", b'{"event": "sta', b"[]\n", b'{"a":' + b"[" * 9999], ids=range(4))
def test_a_damaged_recording_is_set_aside_and_logged(folder, content):
    shelve(folder, content)
    assert Shelf(folder).recent() == []
    (aside,), (log,) = folder.recordings.iterdir(), folder.logs.iterdir()
    assert aside.read_bytes() == content
    assert aside.name in only_warning(folder)
    assert "line 1" in log.read_text("utf-8")
