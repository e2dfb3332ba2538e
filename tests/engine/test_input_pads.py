"""Real SDL virtual pads, as a scene hears them."""

import math
import random
from types import SimpleNamespace

import pygame
import pytest

from gloobz.engine.input.events import Control, DeviceChange, Nav, Press, Release
from gloobz.engine.input.repeat import FIRST_MS, NEXT_MS
from gloobz.engine.input.stick import SETTLE_MS
from gloobz.engine.scenes import Scene
from tools.virtual_pads import VirtualPad


class Listener(Scene):
    def __init__(self):
        self.events = []

    def handle(self, event):
        self.events.append(event)

    def draw(self, canvas, now):
        pass

    @property
    def presses(self):
        return [event for event in self.events if isinstance(event, Press)]

    @property
    def codes(self):
        return [press.code for press in self.presses]


@pytest.fixture
def heard(game):
    game.app.scenes.push(listener := Listener())
    return listener


def plug(game, family="xbox"):
    pad = VirtualPad(family)
    game.run(1)
    return pad


def move(game, pad, path, ms=4):
    for x, y in path:
        pad.tilt(x, y)
        game.run(ms)


def tilt(degrees, reach=1.0):
    return reach * math.cos(math.radians(degrees)), reach * math.sin(math.radians(degrees))


@pytest.mark.parametrize(
    ("family", "buttons"),
    [
        *((family, "dpleft dpup dpright x y b a") for family in ("xbox", "switch", "generic")),
        ("playstation", "x y b dpleft dpup dpright a"),
    ],
)
def test_default_layouts(game, heard, family, buttons):
    pad = plug(game, family)
    pad.tap(game, *buttons.split())
    assert [press.control for press in heard.presses] == list(Control)
    assert game.app.input.pads.plugged[pad.device].family == family


def test_the_stick_doubles_the_d_pad_outside_its_dead_zone(game, heard):
    pad = plug(game)
    move(game, pad, [(0.5, 0), (0, -0.55), (0, 0), (-1, 0), (0, 0), (0, -1), (0, 0), (1, 0)], ms=50)
    assert [press.control for press in heard.presses] == [Control.SQUARE, Control.TRIANGLE, Control.ROUND]


def test_the_reach_of_the_stick_is_a_setting(game, heard):
    game.app.settings.stick_reach = 30
    game.app.save_settings()
    move(game, plug(game), [(0.25, 0), (0, -0.35), (0, -0.2), (0, -0.35)], ms=100)
    assert heard.codes == ["dpup"]


@pytest.mark.parametrize(
    "path",
    [
        pytest.param([(x, 0) for x in (0.65, 0.5, 0.7, 0.35, 0.9, 0.55, 0.62)], id="wobble"),
        pytest.param([tilt(degrees) for degrees in (40, 50, 44, 46, 30, 60)], id="diagonal"),
        pytest.param([(0.7, 0), (0.7, 0.7), (0.2, 0.9)], id="one axis first"),
        pytest.param([tilt(degrees) for degrees in range(0, 360, 15)], id="round the rim"),
        pytest.param([(x, 0) for x in (1, 0.5, 0, -0.7, -0.2, 0.65, 0.1)], id="spring-back"),
        pytest.param([(1, 0), (-0.8, 0), (0.2, 0)], id="spring-back between two reports"),
        pytest.param([tilt(43), (0, 0), tilt(228, 0.8)], id="diagonal spring-back"),
    ],
)
def test_one_push_is_one_grab(game, heard, path):
    pad = plug(game)
    move(game, pad, [*path, (0, 0)], ms=8)
    game.run(300)
    assert heard.codes == ["dpright"]
    assert heard.events[-1] == Release(pad.device, "dpright")


def test_a_noisy_damped_spring_let_go_at_any_angle_grabs_once(game, heard):
    pad, chance = plug(game), random.Random(1)
    for flick in range(1, 41):
        angle, period = chance.uniform(0, 360), chance.uniform(20, 60)
        # Each swing keeps three quarters of the last.
        swings = [0.75 ** (2 * ms / period) * math.cos(math.tau * ms / period) for ms in range(0, 200, 8)]
        path = [tilt(angle + chance.uniform(-8, 8), reach) for reach in (0.4, 0.8, 1, *swings, 0)]
        move(game, pad, path, ms=8)
        assert len(heard.presses) == flick


@pytest.mark.parametrize("between", [[], [(0, 0)]])
def test_a_real_push_the_other_way_counts_once_it_stays(game, heard, between):
    pad = plug(game)
    move(game, pad, [(1, 0), *between, (-1, 0)])
    game.run(SETTLE_MS, 4)
    assert heard.codes == ["dpright", "dpleft"]


def test_a_push_across_is_not_delayed(game, heard):
    move(game, plug(game), [(1, 0), (0, 0), (0, -1)])
    assert heard.codes == ["dpright", "dpup"]


def test_a_pad_that_reports_its_d_pad_as_the_stick_too_grabs_once(game, heard):
    pad = plug(game)
    pad.down("dpleft")
    move(game, pad, [(-1, 0)])
    assert heard.codes == ["dpleft"]


def test_rescans_survive_plugging_and_unplugging_in_one_pump(game, heard):
    chance, pads, announced = random.Random(4), [], set()
    for _ in range(150):
        for _ in range(chance.randint(2, 4)):
            if len(pads) > chance.randrange(7):
                pads.pop(chance.randrange(len(pads))).unplug()
            else:
                pads.append(VirtualPad(chance.choice(["xbox", "xbox", "playstation"])))
        heard.events.clear()
        game.run(1)
        for pad in pads:
            pad.tap(game, "a")
        for change in heard.events:
            if isinstance(change, DeviceChange):
                assert change.plugged != (change.device in announced)
                announced ^= {change.device}
        assert announced == {pad.device for pad in pads}
        assert [press.device for press in heard.presses] == [pad.device for pad in pads]


@pytest.mark.parametrize(
    ("away", "back"),
    [
        ([pygame.WINDOWFOCUSLOST], pygame.WINDOWFOCUSGAINED),
        ([pygame.WINDOWMINIMIZED], pygame.WINDOWRESTORED),
        ([pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED], pygame.WINDOWFOCUSGAINED),
    ],
)
def test_pads_press_nothing_while_the_window_is_away_but_other_sources_do(game, heard, away, back):
    pad = plug(game)
    for kind in away:
        pygame.event.post(pygame.Event(kind))
    game.run(1)
    arriving = [Press("phone:1", "far", game.time)]
    game.app.input.sources.append(SimpleNamespace(devices={}, take=lambda: [arriving.pop()] if arriving else []))
    pad.tap(game, "a", "start")
    move(game, pad, [(1, 0)], ms=400)
    assert any("Click on this window" in text for text in game.texts()) == (pygame.WINDOWFOCUSLOST in away)
    pygame.event.post(pygame.Event(back))
    game.run(200)
    pad.tap(game, "b")
    assert heard.codes == ["far", "b"]


def test_rumble_reaches_the_pad_unless_it_is_off(game):
    pad, pads = plug(game), game.app.input.pads
    game.run(10)
    pads.rumble(pad.device, 1, 0, 50)
    pads.rumble_on = False
    pads.rumble(pad.device, 0, 1, 50)
    assert pad.rumbles == [(1, 0)]


@pytest.mark.parametrize("held", ["key", "d-pad", "stick"])
def test_a_held_direction_repeats_in_a_menu_but_never_as_a_grab(game, heard, held):
    heard.is_menu, pad = True, plug(game)
    hold, let_go = {
        "key": (lambda: game.post("w", pygame.KEYDOWN), lambda: game.post("w", pygame.KEYUP)),
        "d-pad": (lambda: pad.down("dpup"), lambda: pad.up("dpup")),
        "stick": (lambda: pad.tilt(0, -1), lambda: pad.tilt(0, 0)),
    }[held]
    hold()
    game.run(FIRST_MS + 2.5 * NEXT_MS, 10)
    let_go()
    game.run(1000)
    assert [press.nav for press in heard.presses] == [Nav.UP] * 4
    assert [press.control for press in heard.presses] == [Control.TRIANGLE, None, None, None]


def test_nothing_repeats_at_a_table_even_if_the_system_does(game, heard):
    for _ in range(20):
        game.post("w", pygame.KEYDOWN)
        game.run(50)
    assert heard.codes == ["w"]


@pytest.mark.parametrize("ending", ["unplug", "focus", "scene", "button"])
def test_a_hold_ends_with_whatever_interrupts_it(game, heard, ending):
    heard.is_menu, pad = True, plug(game)
    pad.down("dpdown")
    game.run(100)
    if ending == "unplug":
        pad.unplug()
    elif ending == "focus":
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    elif ending == "button":
        pad.down("a")
    else:
        game.app.scenes.push(heard := Listener())
        heard.is_menu = True
    game.run(1000)
    assert not any(press.repeat for press in heard.presses)


def test_a_hold_stops_at_the_end_of_a_menu(game):
    game.post("down", pygame.KEYDOWN)
    for ms in (1500, NEXT_MS + 10):
        game.run(ms)
        assert game.scene.menu.index == len(game.scene.rows()) - 1
