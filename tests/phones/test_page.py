"""The page in real Chromium, against a server with no game behind it."""

import json
import time
from urllib.parse import urlsplit

import pytest

from gloobz.engine.input.events import Control, Press
from gloobz.engine.loop import real_time
from gloobz.phones.pages import Button, Face, Hand, Joining, Key, Keys, Roll, Tile, Who
from gloobz.session.characters import characters
from tests.phones.rig import Rig
from tools.phones.browser import SIZES, Handset, trial_url
from tools.phones.wifi import Wifi

KEYS = Keys(keys=tuple(Key(control, control.title(), f"gloobz/{control}") for control in Control), step="1", timed=True)
JOINING = Joining(
    faces=tuple(Face(face.id, face.name, face.art(), taken=False) for face in characters().values()),
    character="bip",
    buttons=(Button("ready", "Ready", "ui/tick"),),
)
MARKUP = "<img src=x onerror=boom()>"


class Visit:
    """A phone that has opened the page, through a link that the test can cut."""

    def __init__(self, browser):
        self.rig = Rig(real_time)
        self.wifi = Wifi(self.rig.port)
        self.handset = Handset(browser)
        self.page = self.handset.page
        self.url = trial_url(self.rig.hub.url, self.wifi.port)

    def open(self, page):
        self.rig.page = page
        self.page.goto(self.url)
        self.see(f"[data-page={page.__struct_config__.tag}]")

    def see(self, selector, count=1):
        self.rig.until(lambda: self.page.locator(selector).count() == count)

    def presses(self, count):
        def made():
            return [event for event in self.rig.events if isinstance(event, Press)]

        self.rig.until(lambda: len(made()) >= count)
        return made()


@pytest.fixture
def visit(browser):
    visit = Visit(browser)
    yield visit
    visit.handset.close()
    visit.wifi.close()
    visit.rig.close()
    assert visit.handset.errors == []


def test_the_first_load_is_small_and_all_from_the_game_and_the_player_is_remembered(visit):
    visit.wifi.heard, asked = bytearray(), []
    visit.page.on("request", lambda request: asked.append(urlsplit(request.url).netloc))
    visit.open(JOINING)
    visit.page.fill("input", "Zoë")
    visit.handset.tap("[data-character=momo]")
    (phone,) = visit.rig.hub.devices.values()
    visit.rig.until(lambda: (phone.name, phone.character) == ("Zoë", "momo"))
    visit.rig.show(KEYS)
    visit.see("[data-control]", 7)
    visit.rig.until(lambda: visit.page.evaluate("() => [...document.images].every((image) => image.naturalWidth)"))
    assert 50_000 < len(visit.wifi.heard) < 500_000
    assert set(asked) == {urlsplit(visit.url).netloc}
    assert not visit.page.evaluate("() => isSecureContext")

    phone.name = phone.character = ""
    visit.page.reload()
    visit.rig.until(lambda: (phone.name, phone.character) == ("Zoë", "momo"))
    assert list(visit.rig.hub.devices.values()) == [phone]


def test_seven_labelled_buttons_fill_the_screen_and_take_two_fingers_at_once(visit):
    visit.open(KEYS)
    for width, height in SIZES:
        visit.page.set_viewport_size({"width": width, "height": height})
        boxes = [visit.page.get_by_role("button", name=key.label).bounding_box() for key in KEYS.keys]
        assert sum(box["width"] * box["height"] for box in boxes) > 0.65 * width * height
        assert all(box["x"] + box["width"] < width and box["y"] + box["height"] < height for box in boxes)
    visit.handset.touch(*(visit.handset.centre(f"[data-control={name}]") for name in ("red", "round")))
    assert {press.control for press in visit.presses(2)} == {Control.RED, Control.ROUND}
    visit.see("[data-lit]", 2)
    visit.handset.touch()
    visit.see("[data-lit]", 0)
    # A screen reader clicks with no finger.
    visit.page.evaluate("() => document.querySelector('[data-control=mega]').click()")
    assert [press.control for press in visit.presses(3)[2:]] == [Control.MEGA]


def test_a_press_counts_from_the_stamp_of_its_touch(visit):
    visit.open(KEYS)
    points = [visit.handset.centre(f"[data-control={name}]") for name in ("red", "blue")]
    sent = []
    visit.page.on("websocket", lambda socket: socket.on("framesent", sent.append))
    visit.page.reload()
    visit.see("[data-control]", 7)

    def gap():
        now = time.time()
        for point, age in zip(points, (0.1, 0.125), strict=True):
            visit.handset.touch(point, seconds=now - age)
            visit.handset.touch()
        stamps = [message["at"] for frame in sent for message in json.loads(frame) if message["type"] == "touch"]
        return stamps[-1] - stamps[-2] if len(stamps) > 1 else 0

    # On a busy machine a touch may be so late that the page distrusts its stamp.
    visit.rig.until(lambda: gap() == pytest.approx(-25, abs=2))


def test_a_typed_code_lets_the_page_in_and_a_reload_needs_no_code(visit):
    visit.page.goto(visit.url.partition("#")[0])
    visit.page.fill("[name=code]", "12")
    visit.handset.tap("form button")
    visit.see("text=That is not the code")
    code = visit.rig.hub.door.code
    visit.page.fill("[name=code]", f"{code[:3]} {code[3:]}")
    visit.handset.tap("form button")
    visit.see("text=A menu")
    visit.page.reload()
    visit.see("text=A menu")
    visit.rig.hub.remove(*visit.rig.hub.devices.values())
    visit.see("text=This phone was removed")


@pytest.mark.parametrize("blocks_sockets", [False, True], ids=["socket", "plain requests"])
def test_after_a_dead_link_the_page_comes_back_as_the_same_phone(visit, blocks_sockets):
    visit.wifi.blocks_sockets = blocks_sockets
    visit.open(visit.rig.page)
    visit.wifi.dead = True
    visit.see("text=Reconnecting")
    visit.rig.show(KEYS)
    visit.wifi.dead = False
    visit.see("[data-control]", 7)
    visit.see("text=Reconnecting", 0)
    visit.rig.until(lambda: visit.handset.tap("[data-control=mega]") and visit.presses(0))
    assert len(visit.rig.hub.devices) == 1
    assert {press.device for press in visit.presses(1)} == set(visit.rig.hub.devices)


def test_a_page_that_wakes_trusts_its_old_socket_no_more(visit):
    visit.open(KEYS)
    (phone,) = visit.rig.hub.devices.values()
    closed = """() => {
        const close = WebSocket.prototype.close;
        let count = 0;
        WebSocket.prototype.close = function () { count += 1; close.call(this); };
        document.dispatchEvent(new Event("visibilitychange"));
        return count;
    }"""
    link = phone.link
    visit.rig.until(lambda: visit.page.evaluate(closed))
    visit.rig.until(lambda: phone.link is not link)
    assert list(visit.rig.hub.devices.values()) == [phone]


def test_names_stay_text(visit):
    tile = Tile(name=MARKUP, label=MARKUP, art="monsters/lullaby", text=MARKUP)
    visit.open(Hand(who=Who(MARKUP), title=MARKUP, note=MARKUP, cards=(tile,), answers=(tile,)))
    assert visit.page.get_by_text(MARKUP, exact=True).count() == 7
    assert visit.page.locator("img[src=x]").count() == 0


def test_sixteen_standings_follow_the_own_row_but_stay_where_a_finger_leaves_them(visit):
    people = tuple(Who(f"{MARKUP}{number}", score=20 - number) for number in range(16))
    visit.page.set_viewport_size({"width": 360, "height": 640})
    visit.open(Roll(people, own=0))
    visit.see("[data-more]")
    visit.rig.show(Roll(people, own=15))
    visit.see("[data-more]", 0)
    assert visit.page.inner_text("[aria-current]").split("\n") == ["16", f"{MARKUP}15", "5"]
    assert visit.page.locator("[aria-current]").bounding_box()["y"] < 600
    visit.handset.centre("li")
    visit.rig.show(Roll(people, own=15, title="Later"))
    visit.see("text=Later")
    assert visit.page.locator("[aria-current]").bounding_box()["y"] > 640
