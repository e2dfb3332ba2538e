"""Pads of other makes, and pads with too few buttons."""

import ctypes
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.engine import sdl
from gloobz.engine.input.events import Control, Nav
from gloobz.engine.input.pad import BUTTONS, TRIGGERS
from gloobz.engine.input.roles import SPARES, default_buttons, share_roles
from gloobz.screens.controls.layouts import PadLayout
from tests.engine.test_input_pads import Listener, plug
from tools.driver import Driver

HAT = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"
FACE = "a:b0,b:b1,x:b2,y:b3"
USUAL = default_buttons("generic")


def mapped(game, parts):
    game.app.settings.pad_mappings["pad"] = f"ff0095d9091200000200000000007600,Odd pad,{parts}"
    game.app.save_settings()
    return plug(game, "unknown")


def listen(game):
    game.app.scenes.push(heard := Listener())
    return heard


def hint(name):
    library = sdl.library()
    library.SDL_GetHint.restype = ctypes.c_char_p
    return library.SDL_GetHint(name.encode())


def test_a_pad_with_two_face_buttons_plays_with_its_shoulders(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[1] / "fixtures" / "two-buttons.txt", home / "gamecontrollerdb.txt")
    game = Driver()
    pad, heard = plug(game, "unknown"), listen(game)
    pad.tap(game, 4, 5)
    glyphs = game.app.input.device(pad.device).control_glyphs()
    game.app.close()
    assert [(press.control, press.nav) for press in heard.presses] == [
        (Control.BLUE, None),
        (Control.YELLOW, Nav.EXTRA),
    ]
    assert [glyph.label for glyph in glyphs[3:5]] == ["L", "R"]


def test_a_trigger_stands_in_and_one_pull_is_one_press(game):
    pad, heard = mapped(game, f"{HAT},a:b0,b:b1,y:b3,start:b4,righttrigger:a5"), listen(game)
    for pull in (-1, 0, 0.5, 0.3, 0.6, 1, 0, 1):
        pad.axis(5, pull)
        game.run(5)
    assert [press.control for press in heard.presses] == [Control.BLUE, Control.BLUE]


@pytest.mark.parametrize("start", ["", "start:b0,", "start:b99,"], ids=["none", "shared", "not wired"])
def test_select_pauses_for_a_pad_with_no_working_start(game, start):
    pad, heard = mapped(game, f"{HAT},{FACE},{start}leftshoulder:b4,back:b5"), listen(game)
    pad.tap(game, 4, 5)
    assert [press.nav for press in heard.presses] == [None, Nav.PAUSE]
    assert game.app.input.device(pad.device).nav_glyph(Nav.PAUSE).label == "Sel"


@pytest.mark.parametrize(
    ("parts", "told"),
    [
        (f"{HAT},a:b0,b:b1,start:b2", ["too few buttons"]),
        (f"{HAT},{FACE}", ["Use Esc"]),
        (f"leftx:a0,lefty:a1,{FACE},start:b4", []),
    ],
)
def test_a_pad_that_runs_out_of_spares_is_told_what_to_do_once(game, monkeypatch, parts, told):
    pad, notices = mapped(game, parts), []
    listen(game).is_menu = True
    monkeypatch.setattr(game.app.loop.overlay, "tell", lambda text, now: notices.append(text))
    pad.tap(game, 0, 0)
    assert len(notices) == len(told)
    assert all(words in notice for words, notice in zip(told, notices, strict=True))


@given(st.sets(st.sampled_from([*BUTTONS.values(), *TRIGGERS.values()])))
def test_no_button_does_two_jobs_and_no_spare_is_idle_while_a_control_lacks_one(has):
    roles = share_roles(USUAL, has)
    used = set(roles.buttons.values())
    assert len(used) == len(Control)
    assert all(roles.buttons[control] == button for control, button in USUAL.items() if button in has)
    assert roles.too_few == (len(has & {*USUAL.values(), *SPARES}) < len(Control))
    assert roles.navs.keys() <= has
    assert roles.button_for(Nav.PAUSE) not in used


def test_another_makers_pad_has_its_consoles_layout_and_can_be_given_any_other(game):
    device = plug(game, "licensed").device
    pad = game.app.input.pads.plugged[device]
    assert (pad.family, pad.buttons) == ("playstation", default_buttons("playstation"))
    PadLayout(game.app, device).save({device: USUAL})
    assert pad.buttons == USUAL


def test_what_was_rebound_when_that_pad_counted_as_generic_stays_as_it_was(game):
    device = plug(game, "licensed").device
    pad = game.app.input.pads.plugged[device]
    game.app.settings.pads[pad.guid] = {"square": "y", "yellow": "dpleft"}
    game.app.save_settings()
    assert pad.buttons == USUAL | {Control.SQUARE: "y", Control.YELLOW: "dpleft"}


@pytest.mark.parametrize("on", [True, False])
def test_the_rumble_option_sets_the_mode_of_playstation_pads(game, on):
    game.app.settings.rumble = on
    game.app.save_settings()
    assert {hint(f"SDL_JOYSTICK_HIDAPI_PS{number}_RUMBLE") for number in (4, 5)} == {b"%d" % on}


@pytest.mark.parametrize(("model", "stays"), [("xbox", True), ("joy-cons", False)])
def test_sharing_joy_cons_looks_for_pads_afresh_only_if_some_are_there(game, model, stays):
    pad = plug(game, model)
    game.app.settings.split_joy_cons = True
    game.app.save_settings()
    assert hint("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS") == b"0"
    # A real pad is found again, where a virtual one is gone.
    assert (pad.device in game.app.input.pads.plugged) is stays
