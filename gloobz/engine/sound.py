"""Effects, the announcer and the music. With no audio device every call works and is silent."""

import contextlib
import os
import threading
import tomllib
from collections.abc import Iterator
from pathlib import Path

import pygame
from pygame._sdl2.audio import get_audio_device_names

from gloobz.paths import ASSETS

FOLDER = ASSETS / "sound"
RATE = 44_100
BUFFER = 512  # samples: under 12 ms from a grab to the device
CHANNELS = 16  # the first is the announcer's
DUCKED = 0.45  # the music's share of its volume under the voice
FADE_STEP = 0.06  # of the music's volume, every FADE_SECONDS
FADE_SECONDS = 0.012
HEAD_START_SECONDS = 0.15  # for the first frame, before the files are decoded

_LISTED = tomllib.loads((FOLDER / "sounds.toml").read_text(encoding="utf-8"))
EFFECTS: tuple[str, ...] = tuple(_LISTED["effects"])
TUNES: tuple[str, ...] = tuple(_LISTED["music"])
LINES: dict[str, str] = _LISTED["voice"]


def clip_path(kind: str, name: str) -> Path:
    """The shipped file of one of the "effects", "voice" or "music"."""
    return FOLDER / kind / f"{name}.ogg"


class Sound:
    """The game's one mixer. A background thread reads the files and fades the music."""

    _latest: "Sound | None" = None

    def __init__(self) -> None:
        # SDL has one mixer, and it must not close under another Sound's thread.
        if Sound._latest:
            Sound._latest.close()
        Sound._latest = self
        self._volumes = {"music": 1.0, "effects": 1.0, "voice": 1.0}
        # While true, only the music sounds.
        self.hushed = False
        self._muted = False
        self._resting = False
        self._tune: str | None = None
        self._clips: dict[tuple[str, str], pygame.mixer.Sound] = {}
        self._changed = threading.Event()
        self._closed = threading.Event()
        self._open = self._lost = False
        self._start()

    @property
    def device(self) -> str | None:
        """The output in use, or None when there is none."""
        if not self._open:
            return None
        outputs = ", ".join(get_audio_device_names(False)) or "default output"
        return f"{pygame.mixer.get_driver()}: {outputs} ({RATE} Hz, {BUFFER}-sample buffer)"

    @property
    def muted(self) -> bool:
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._apply_volumes()

    def set_volumes(self, music: float, effects: float, voice: float) -> None:
        """Set each volume, from 0 to 1; what is already sounding follows."""
        self._volumes = {"music": music, "effects": effects, "voice": voice}
        self._apply_volumes()

    def play(self, name: str) -> None:
        """Start an effect now. One that isn't loaded yet, just after launch, is skipped."""
        if name not in EFFECTS:
            raise KeyError(name)
        if clip := self._clips.get(("effects", name)):
            clip.set_volume(self._volume("effects"))
            # Not find_channel(force=True): that could take the announcer's channel.
            clip.play()

    def say(self, line: str) -> None:
        """Speak one of LINES, cutting off the line before: a call must never come late."""
        if line not in LINES:
            raise KeyError(line)
        if clip := self._clips.get(("voice", line)):
            clip.set_volume(self._volume("voice"))
            pygame.mixer.Channel(0).play(clip)
            self._changed.set()

    def music(self, name: str) -> None:
        """Fade to a looping tune, unless it is playing. A user's own table gets the menu's."""
        self._tune = name if name in TUNES else "menu"
        self._changed.set()

    def rest(self, resting: bool) -> None:
        """Stop the music while the window is minimised; it starts afresh on return."""
        self._resting = resting
        self._changed.set()

    def lose_output(self) -> None:
        """The output has gone, as when a TV sleeps. SDL never takes up another by itself."""
        self._lost = True

    def recover(self) -> None:
        """Open an output in place of a lost one, if there is any. It takes a moment."""
        # With none there, the mixer stays open: only then does SDL tell of the next to come.
        if self._lost and (not self._open or get_audio_device_names(False)):
            self.close()
            self._start()

    def close(self) -> None:
        """Release the device; later calls are silent."""
        self._lost = False
        if self._open:
            self._open = False
            self._closed.set()
            self._changed.set()
            self._thread.join()
            self._clips.clear()
            pygame.mixer.quit()

    def _start(self) -> None:
        self._closed.clear()
        self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
        self._open = _open_mixer()
        self._lost = not self._open
        if self._open:
            self._thread.start()
            pygame.register_quit(self.close)

    def _volume(self, kind: str) -> float:
        silent = self._muted or (self.hushed and kind != "music")
        return 0.0 if silent else min(max(self._volumes[kind], 0.0), 1.0)

    def _apply_volumes(self) -> None:
        for (kind, _name), clip in self._clips.copy().items():
            clip.set_volume(self._volume(kind))
        self._changed.set()

    def _run(self) -> None:
        self._closed.wait(HEAD_START_SECONDS)
        for kind, names in (("effects", EFFECTS), ("voice", LINES)):
            for name in names:
                # A damaged file costs its own sound, not the game.
                with contextlib.suppress(pygame.error, OSError):
                    if self._open:
                        self._clips[kind, name] = pygame.mixer.Sound(clip_path(kind, name))
        self._conduct()

    def _conduct(self) -> None:
        """Move the music towards what was last asked for, and sleep once it is there."""
        music = pygame.mixer.music
        playing: str | None = None
        level = 0.0
        while self._open:
            self._changed.clear()
            tune = None if self._resting else self._tune
            if tune != playing and level == 0:
                # Never music.pause() or unpause(): they wait for the mixer's lock while holding the GIL,
                # and deadlock with the callback of an effect that ends at that moment.
                music.stop()
                playing = tune
                if tune:
                    with contextlib.suppress(pygame.error, OSError):
                        music.set_volume(0)
                        music.load(clip_path("music", tune))
                        music.play(loops=-1)
            speaking = pygame.mixer.Channel(0).get_busy() and self._volume("voice") > 0
            target = 0.0 if not tune or tune != playing else DUCKED if speaking else 1.0
            level = min(max(target, level - FADE_STEP), level + FADE_STEP)
            music.set_volume(level * self._volume("music"))
            settled = level == target and tune == playing and not speaking
            if self._open:
                self._changed.wait(None if settled else FADE_SECONDS)


def _open_mixer() -> bool:
    pygame.mixer.quit()  # pygame.init() may have opened it with its own buffer
    try:
        with _quiet_stderr():
            pygame.mixer.init(RATE, -16, 2, BUFFER, allowedchanges=0)
    except pygame.error:
        return False
    pygame.mixer.set_num_channels(CHANNELS)
    pygame.mixer.set_reserved(1)
    return True


@contextlib.contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA complains straight to file descriptor 2, past `sys.stderr`."""
    with contextlib.ExitStack() as undo:
        with contextlib.suppress(OSError):  # a windowed build has no standard error
            saved = os.dup(2)
            undo.callback(os.close, saved)
            undo.callback(os.dup2, saved, 2)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), 2)
        yield
