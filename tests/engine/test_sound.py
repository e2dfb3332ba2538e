import math
import os
import subprocess
import sys
import time
from array import array
from itertools import pairwise
from pathlib import Path

import pygame
import pytest

from gloobz.engine import sound as module
from gloobz.engine.sound import DUCKED, EFFECTS, FOLDER, LINES, RATE, TUNES, Sound, clip_path

FULL_SCALE = 32_768
GRABS = [name for name in EFFECTS if name.startswith("grab-")]
CLIPS = [("effects", name) for name in EFFECTS] + [("voice", name) for name in LINES]
FILES = CLIPS + [("music", name) for name in TUNES]


def until(condition):
    deadline = time.monotonic() + 20
    while not condition():
        assert time.monotonic() < deadline, "the sound thread never got there"
        time.sleep(0.002)


def music_settles_at(volume):
    until(lambda: pygame.mixer.music.get_busy() and abs(pygame.mixer.music.get_volume() - volume) < 0.01)


def loaded():
    sound = Sound()
    sound.music("menu")
    until(pygame.mixer.music.get_busy)  # the music starts once the clips are in
    return sound


@pytest.fixture
def sound():
    sound = loaded()
    yield sound
    sound.close()


@pytest.fixture
def tunes_started(monkeypatch):
    started, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (load(path), started.append(path.stem)))
    return started


def sounding():
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    return [clip for channel in channels if (clip := channel.get_sound())]


def run_python(code):
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", f"import pygame, sys\nfrom gloobz.engine.sound import *\n{code}"]
    root = Path(__file__).parents[2]
    done = subprocess.run(command, env=environment, cwd=root, capture_output=True, text=True, timeout=60)
    return done.returncode, done.stdout.strip(), done.stderr.strip()


def test_an_effect_plays_from_memory_at_the_effects_volume(sound, monkeypatch):
    expected = pygame.mixer.Sound(clip_path("effects", "win")).get_raw()
    monkeypatch.setattr(module, "FOLDER", Path("nowhere"))
    sound.set_volumes(1, 0.5, 0.25)
    sound.play("win")
    assert [(clip.get_raw(), clip.get_volume()) for clip in sounding()] == [(expected, 0.5)]


def test_sound_returns_with_its_output_but_never_in_a_race(game, monkeypatch):
    def announce(kind, capture=0):
        pygame.event.post(pygame.Event(kind, which=0, iscapture=capture))
        game.run(100)

    opened, outputs, open_mixer = [], ["TV"], module._open_mixer
    monkeypatch.setattr(module, "_open_mixer", lambda: opened.append(True) or open_mixer())
    monkeypatch.setattr(module, "get_audio_device_names", lambda capture: outputs)
    announce(pygame.AUDIODEVICEREMOVED, capture=1)
    announce(pygame.AUDIODEVICEADDED)
    outputs.clear()
    announce(pygame.AUDIODEVICEREMOVED)
    outputs.append("TV")
    game.scene.racing = True
    announce(pygame.AUDIODEVICEADDED)
    assert not opened
    game.scene.racing = False
    game.run(2000)
    assert opened == [True]
    until(pygame.mixer.music.get_busy)
    game.app.sound.play("win")
    assert sounding()


def test_a_line_replaces_the_last_and_no_flood_of_effects_stops_it(sound):
    expected = pygame.mixer.Sound(clip_path("voice", "banish")).get_raw()
    sound.say("winner")
    sound.say("banish")
    assert len(sounding()) == 1
    for _ in range(40):
        sound.play("win")
    assert pygame.mixer.Channel(0).get_sound().get_raw() == expected


def test_mute_silences_what_is_sounding_and_keeps_the_volumes(sound):
    sound.set_volumes(0.75, 0.5, 0.25)
    sound.say("banish")
    sound.play("win")
    clips = sounding()
    sound.muted = True
    assert [clip.get_volume() for clip in clips] == [0, 0]
    music_settles_at(0)
    sound.muted = False
    assert [clip.get_volume() for clip in clips] == [0.25, 0.5]
    music_settles_at(0.75)


def test_the_music_ducks_under_the_voice_and_comes_back(sound):
    music_settles_at(1)
    sound.say("banish")
    music_settles_at(DUCKED)
    music_settles_at(1)


def test_a_silenced_voice_leaves_the_music_alone(sound):
    music_settles_at(1)
    sound.set_volumes(1, 1, 0)
    sound.say("dead-heat")
    while pygame.mixer.Channel(0).get_busy():
        assert pygame.mixer.music.get_volume() == 1
        time.sleep(0.01)


def test_a_tune_never_restarts_and_an_unknown_one_is_the_menu(tunes_started, sound):
    for name in ("menu", "my own table"):
        sound.music(name)
        music_settles_at(1)
    sound.music("space")
    until(lambda: "space" in tunes_started)
    sound.music("my own table")
    until(lambda: len(tunes_started) >= 3)
    assert tunes_started == ["menu", "space", "menu"]


def test_the_music_stops_while_resting(sound):
    sound.rest(True)
    until(lambda: not pygame.mixer.music.get_busy())
    sound.rest(False)
    music_settles_at(1)


def test_unknown_names_raise_with_or_without_a_device(sound):
    assert "dummy" in sound.device
    for _ in ("open", "closed"):
        with pytest.raises(KeyError):
            sound.play("more")
        with pytest.raises(KeyError):
            sound.say("flip")
        sound.close()
    assert sound.device is None


def test_a_damaged_or_missing_file_costs_only_its_own_sound(tmp_path, monkeypatch):
    kept = {file: clip_path(*file).read_bytes() for file in [("effects", "win"), ("music", "menu")]}
    monkeypatch.setattr(module, "FOLDER", tmp_path)
    for file, content in (kept | {("effects", "move"): b"OggS and no more"}).items():
        clip_path(*file).parent.mkdir(exist_ok=True)
        clip_path(*file).write_bytes(content)
    sound = loaded()
    sound.play("move")
    sound.say("more")
    sound.play("win")
    assert len(sounding()) == 1
    sound.music("space")
    until(lambda: not pygame.mixer.music.get_busy())
    sound.music("menu")
    music_settles_at(1)
    sound.close()


def test_with_no_device_every_call_is_quiet_and_stderr_still_works():
    code = """
import os
def refuse(*args, **kwargs):
    os.write(2, b"ALSA lib: cannot find card")
    raise pygame.error("no device")
pygame.mixer.init = refuse
sound = Sound()
sound.set_volumes(1, 1, 1); sound.muted = True; sound.music("menu"); sound.rest(True)
sound.play("flip"); sound.say("more")
print(sound.device); sound.close(); print("after", file=sys.stderr)
"""
    assert run_python(code) == (0, "None", "after")


def test_quitting_while_the_clips_load_is_clean():
    assert run_python("Sound(); Sound().music('menu'); pygame.quit(); Sound()") == (0, "", "")


def test_resting_while_effects_end_never_deadlocks():
    code = """
import time
from gloobz.engine import sound as module
module.FADE_STEP = 1
sound = Sound()
sound.music("menu")
while not pygame.mixer.music.get_busy():
    time.sleep(0.01)
blip = pygame.mixer.Sound(buffer=bytes(400))
for turn in range(3000):
    blip.play(); sound.rest(turn % 2 == 0); time.sleep(0.0001)
sound.close()
"""
    assert run_python(code) == (0, "", "")


@pytest.fixture(scope="module")
def decoded():
    """Each shipped file as the mixer hears it: left and right 16-bit samples in turn."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    samples = {file: array("h", pygame.mixer.Sound(clip_path(*file)).get_raw()) for file in FILES}
    pygame.mixer.quit()
    return samples


def seconds(samples):
    return len(samples) / 2 / RATE


def peak(samples):
    return max(max(samples), -min(samples)) / FULL_SCALE


def level(samples):
    """RMS in dB of full scale, from every seventh sample."""
    some = samples[::7]
    return 20 * math.log10(math.hypot(*some) / math.sqrt(len(some)) / FULL_SCALE + 1e-9)


def loudest(samples):
    window = 2 * RATE // 5
    return max(level(samples[first : first + window]) for first in range(0, len(samples) - window, 2_000))


def seam(samples):
    """The kink where a loop joins, over the sharpest other kink within 10 ms."""
    reach = RATE // 100
    around = samples[-2 * reach :] + samples[: 2 * reach]
    kinks = [abs(around[at] - 2 * around[at + 2] + around[at + 4]) for at in range(len(around) - 4)]
    join = 2 * reach - 4
    return max(kinks[join : join + 4]) / max(kinks[:join] + kinks[join + 4 :])


def test_exactly_the_named_files_ship_and_they_are_small():
    shipped = set(FOLDER.rglob("*.ogg"))
    assert shipped == {clip_path(*file) for file in FILES}
    assert sum(path.stat().st_size for path in shipped) < 4_000_000


def test_every_file_has_headroom(decoded):
    assert [file for file in FILES if peak(decoded[file]) > 10 ** (-3 / 20)] == []


def test_six_grabs_at_once_over_any_tune_cannot_clip(decoded):
    together = list(map(sum, zip(*(decoded["effects", name] for name in GRABS), strict=False)))
    assert peak(together) + max(peak(decoded["music", name]) for name in TUNES) < 1


def test_loudness_is_even_and_the_voice_is_on_top(decoded):
    voice = [loudest(decoded["voice", name]) for name in LINES]
    effects = [loudest(decoded["effects", name]) for name in EFFECTS]
    grabs = [loudest(decoded["effects", name]) for name in GRABS]
    music = [level(decoded["music", name]) for name in TUNES]
    # The effects that repeat quickly are 5 dB down on purpose, and noise and hissed words are louder than their RMS.
    for levels, spread in ((voice, 2.5), (grabs, 2), (music, 2), (effects, 9)):
        assert max(levels) - min(levels) < spread
    assert min(voice) > max(effects) + 2
    assert min(grabs) > max(music) + 3


def test_clips_start_and_end_in_silence(decoded):
    assert [clip for clip in CLIPS if peak(decoded[clip][:2] + decoded[clip][-2:]) > 0.01] == []


def test_a_grab_is_loud_within_five_milliseconds(decoded):
    for name in GRABS:
        samples = decoded["effects", name]
        assert peak(samples[: 2 * RATE // 200]) > peak(samples) / 3, name


def test_each_seat_grabs_at_its_own_pitch(decoded):
    def pitch(samples):
        left = samples[RATE // 10 : RATE // 4 : 2]
        return sum(before < 0 <= after for before, after in pairwise(left))

    pitches = sorted(pitch(decoded["effects", name]) for name in GRABS)
    assert all(high / low > 1.12 for low, high in pairwise(pitches))


@pytest.mark.parametrize("call", ["more", "less"])
def test_a_call_is_short(decoded, call):
    assert 0.4 < seconds(decoded["voice", call]) < 0.9


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_loops_without_a_click_or_a_gap(decoded, name):
    samples = decoded["music", name]
    assert 25 <= seconds(samples) <= 50
    assert seam(samples) < 1
    assert min(level(samples[:400]), level(samples[-400:])) > level(samples) - 25


def test_the_seam_check_hears_a_badly_cut_loop(decoded):
    assert seam(decoded["music", "space"][: 2 * RATE]) > 3
