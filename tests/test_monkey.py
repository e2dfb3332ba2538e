import pytest

from gloobz.rules.errors import Mismatch
from gloobz.rules.events import Resume
from gloobz.storage.recorder import Recorder
from gloobz.ui.pause import PauseScreen
from tools.monkey.monkey import Monkey


def test_a_short_run_finds_no_fault(home):
    tally = Monkey(1, home).run(12_000)
    assert set(tally.sent) == {"keys", "text", "mouse", "pad buttons", "sticks", "plugging", "window", "phones"}
    assert len(tally.reached) >= 12
    assert len(tally.left) >= 10
    assert tally.recordings


def test_the_monkey_notices_a_scene_that_cannot_be_left(home, monkeypatch):
    monkeypatch.setattr(PauseScreen, "handle", lambda self, event: None)
    with pytest.raises(AssertionError, match=r"no way back to the title: .*Pause"):
        Monkey(1, home).run(12_000)


def test_the_monkey_notices_a_recording_that_does_not_replay(home, monkeypatch):
    write = Recorder.write
    monkeypatch.setattr(Recorder, "write", lambda self, events: write(self, [*events, Resume()]))
    with pytest.raises(Mismatch):
        Monkey(1, home).run(12_000)
