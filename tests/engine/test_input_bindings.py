import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.engine import sdl, theme
from gloobz.engine.geometry import Box
from gloobz.engine.input.bindings import differences, rebound, resolve
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph, key_glyph
from gloobz.engine.input.keyboard import (
    DEFAULT_KEYS,
    LAPTOP_KEYS,
    MENU_KEYS,
    RESERVED_KEYS,
    SCANCODES,
    key_label,
    key_named,
)
from gloobz.engine.input.pad import BUTTONS
from gloobz.ui.keypad import draw_key
from tools.driver import Driver

XBOX = "030000005e0400008e02000010010000"
CONTROLS = st.sampled_from([control.value for control in Control])
SEATS = st.sampled_from(list(DEFAULT_KEYS))
USUAL = [key for keys in DEFAULT_KEYS.values() for key in keys.values()]


def all_keys(bindings):
    return [key for keys in bindings.values() for key in keys.values()]


@given(st.dictionaries(SEATS, st.dictionaries(CONTROLS, st.sampled_from([*USUAL, "z", "x", "f3", "", "qq"]))))
def test_whatever_is_wished_every_control_gets_its_own_key(wishes):
    found = resolve(wishes, {}, {})
    assert len(set(all_keys(found.keys)) - set(RESERVED_KEYS)) == 28
    reported = {mistake.place for mistake in found.mistakes}
    for device, keys in found.keys.items():
        for control, key in keys.items():
            wanted = wishes.get(device, {}).get(control, DEFAULT_KEYS[device][control])
            assert (key != wanted) == (f"keys.{device}.{control}" in reported)


@given(st.dictionaries(CONTROLS, st.sampled_from([*BUTTONS.values(), "turbo"])))
def test_whatever_is_wished_every_control_gets_its_own_button(wishes):
    assert len(set(resolve({}, {XBOX: wishes}, {}).pads[XBOX].values()) - {"start", "turbo"}) == 7


@given(st.lists(st.tuples(SEATS, st.sampled_from(Control), st.sampled_from([*USUAL, "z", "key_258"]))))
def test_what_is_rebound_reads_back_cleanly(changes):
    bindings = DEFAULT_KEYS
    for device, control, key in changes:
        bindings = rebound(bindings, (device, control), key)
        assert bindings[device][control] == key
    found = resolve(differences(bindings, DEFAULT_KEYS), {}, {})
    assert (found.keys, found.mistakes) == (bindings, [])


def test_a_wish_for_another_seats_key_swaps_with_it():
    found = resolve({"keys2": {"mega": "f"}}, {}, {})
    assert (found.keys["keys2"]["mega"], found.keys["keys1"]["mega"]) == ("f", "semicolon")
    assert [mistake.shared for mistake in found.mistakes] == ["f"]


@pytest.mark.parametrize(
    ("word", "key"),
    [
        *(("Page Up", "pageup"), ("num 7", "kp_7"), ("KP7", "kp_7"), ("Keypad +", "kp_plus")),
        *((";", "semicolon"), ("-", "minus"), ("Enter", "return"), ("numlock", "numlockclear")),
        *(("key_4", "a"), ("key_258", "key_258"), ("key_999", None), ("unknown", None), ("", None)),
    ],
)
def test_keys_as_people_write_them(word, key):
    assert key_named(word) == key


def test_presets_use_no_modifier_and_the_laptop_needs_no_number_pad():
    for preset in (DEFAULT_KEYS, LAPTOP_KEYS):
        assert len(set(all_keys(preset))) == 28
        assert not [key for key in all_keys(preset) if key.endswith(("shift", "ctrl", "alt", "lock"))]
    three = all_keys({seat: LAPTOP_KEYS[seat] for seat in ("keys1", "keys2", "keys3")})
    assert all(len(key) == 1 or key in ("semicolon", "apostrophe") for key in three)
    assert not set(three) & set(MENU_KEYS)


def test_without_the_sdl_library_labels_are_those_of_a_us_keyboard(game, monkeypatch):
    keys = [*USUAL, *all_keys(LAPTOP_KEYS), "leftbracket", "f5", "kp_minus", "1", "key_258"]
    with_sdl = [key_label(key) for key in keys]
    monkeypatch.setattr(sdl, "library", lambda: None)
    assert [key_label(key) for key in keys] == with_sdl
    assert "".join(with_sdl[:21]) == "QWEASDFUIOJKL;789456+"


@pytest.mark.parametrize("size", [(480, 270), (1280, 720), (1920, 1080)])
def test_every_label_fits_the_smallest_key_whole(size):
    game = Driver(size)
    canvas, box = game.app.loop.canvas, Box(0, 0, 80, 84)
    keys = {key_named(name) for name in SCANCODES} | {key_named(f"key_{code}") for code in range(1, 290)}
    glyphs = {key_glyph(key) for key in keys if key} | {Glyph("Retroceso")}
    canvas.letterings = letterings = []
    for glyph in glyphs:
        draw_key(canvas, Control.RED, glyph, box)
    # An ellipsis would make these two look alike.
    pictures = []
    for label in ("Retroceso", "Retrocesa"):
        draw_key(canvas, Control.RED, Glyph(label), box)
        pictures.append(canvas.surface.get_buffer().raw)
    game.app.close()
    assert pictures[0] != pictures[1]
    assert {lettering.text for lettering in letterings} >= {"Home", "Space", "Retroceso"}
    for lettering in letterings:
        assert not lettering.clipped
        assert lettering.rect.w <= box.w * canvas.scale
        assert lettering.size >= theme.SMALL - 0.1
