"""Who gets in, and what is served."""

import gzip
import json
import socket
from urllib.parse import quote

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from gloobz.engine.input.events import DeviceChange, Nav
from gloobz.language import set_language
from gloobz.paths import ASSETS
from gloobz.phones import limits
from gloobz.phones.door import is_own_host
from gloobz.phones.phone import AWAY_AFTER_MS


def wrong_code(rig):
    return f"{(int(rig.hub.door.code) + 1) % 10**6:06}"


def poll(rig, *messages, name="one"):
    return rig.get(f"/poll/{name}", X_Gloobz=quote(json.dumps(messages)))


def test_the_key_and_the_short_code_each_let_a_phone_in(rig):
    scanned, typed = rig.dial(), rig.dial(key=rig.hub.door.code)
    assert scanned.page["title"] == typed.page["title"] == "A menu"
    assert rig.events == [DeviceChange(device, True) for device in rig.hub.devices]
    assert len(rig.events) == 2


@pytest.mark.parametrize("key", ["", "guess", "é" * 6, "A" * 22])
def test_without_either_a_client_gets_a_goodbye_and_nothing_else(rig, key):
    client = rig.dial(key=key)
    client.send("steer", nav="ok")
    rig.until(lambda: client.closed)
    assert client.received == ['[{"type":"bye","reason":"wrong"}]']
    assert (rig.events, rig.hub.devices) == ([], {})


def test_plain_requests_need_the_key_too(rig):
    steer = {"type": "steer", "nav": "ok"}
    hello = {"type": "hello", "secret": "0" * 32}
    assert poll(rig, steer).status == 400
    assert json.loads(poll(rig, hello, steer).body) == [{"type": "bye", "reason": "wrong"}]
    rig.pass_time(0)
    assert rig.events == []

    poll(rig, hello | {"key": rig.hub.door.key})
    rig.until(lambda: b"A menu" in poll(rig).body)
    assert poll(rig, steer, name="another").status == 400
    poll(rig, steer)
    rig.pass_time(0)
    assert [event.nav for event in rig.events[1:]] == [Nav.OK]


def test_wrong_codes_are_throttled_but_the_qr_code_still_works(rig):
    tries = [rig.dial(key=wrong_code(rig)).bye for _try in range(6)]
    assert tries == ["wrong"] * 5 + ["throttled"]
    assert rig.dial(key=rig.hub.door.code).bye == "throttled"
    assert rig.dial().page
    rig.pass_time(5001)
    assert rig.dial(key=rig.hub.door.code).page


def test_a_new_key_keeps_those_who_are_in_and_stops_the_rest(rig):
    old_key, old_code, first = rig.hub.door.key, rig.hub.door.code, rig.dial()
    while rig.hub.door.code == old_code:
        rig.hub.door.change_key()
    assert rig.dial(key=old_key).bye == rig.dial(key=old_code).bye == "wrong"
    assert rig.dial(**first.hello).page
    assert len(rig.hub.devices) == 1


def test_a_removed_phone_is_told_and_cannot_come_back(rig):
    client = rig.dial()
    (phone,) = rig.hub.devices.values()
    rig.hub.remove(phone)
    client.send("steer", nav="ok")
    rig.until(lambda: client.bye or client.closed)
    assert rig.dial(**client.hello).bye == "wrong"
    assert rig.events == [DeviceChange(phone.id, True), DeviceChange(phone.id, False)]


def test_a_second_tab_takes_over_the_same_device(rig):
    first = rig.dial()
    second = rig.dial(**first.hello, tab="another")
    rig.until(lambda: first.bye)
    first.send("steer", nav="back")
    second.send("steer", nav="ok")
    assert first.bye == "elsewhere"
    assert [event.nav for event in rig.settle(second)] == [Nav.OK]

    rig.dial(**second.hello)
    rig.until(lambda: second.bye)
    assert second.bye == "again"


def test_one_phone_too_many_is_refused_until_another_has_gone(rig):
    assert all(rig.dial().page for _phone in range(limits.MOST_PHONES))
    assert rig.dial().bye == "full"
    rig.pass_time(AWAY_AFTER_MS)
    assert rig.dial().page
    assert len(rig.hub.devices) == limits.MOST_PHONES


@pytest.mark.parametrize("path", ["/", "/words.json", "/poll/one", "/socket"])
@pytest.mark.parametrize(
    "headers", [{"Host": "games.example"}, {"Host": ""}, {"Origin": "http://games.example"}, {"Origin": "null"}]
)
def test_another_site_is_refused(rig, path, headers):
    assert rig.get(path, **headers).status == 403


def test_a_socket_opens_only_from_the_page_itself(rig):
    url = f"ws://{rig.hub.address}/socket"
    with connect(url, origin=f"http://{rig.hub.address}", proxy=None) as own:
        assert own.response.status_code == 101
    with pytest.raises(InvalidStatus, match="403"), connect(url, origin="http://127.0.0.1:1", proxy=None):
        pass


@pytest.mark.parametrize(
    ("host", "own"),
    [
        ("192.168.1.9:4646", True),
        ("192.168.1.9", True),
        ("den.lan:4646", True),
        (f"{socket.gethostname().removesuffix('.local')}.local:4646", True),
        ("192.168.1.9.games.example", False),
        ("192.168.1.9:80; script-src *", False),
        ("192.168.1.10", False),
        ("localhost", False),
        ("phone.test", False),
    ],
)
def test_a_host_must_name_this_machine(host, own):
    assert is_own_host(host, "192.168.1.9", "Den.lan") is own


def test_the_page_is_served_and_may_load_nothing_from_elsewhere(rig):
    page = rig.get("/?from=qr", Accept_Encoding="gzip, deflate")
    assert gzip.decompress(page.body) == (ASSETS / "phone" / "index.html").read_bytes()
    assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert rig.get("/art/gloobz/mega.svg").body == (ASSETS / "art/gloobz/mega.svg").read_bytes()
    assert rig.get("/", method="DELETE").status == 405


@pytest.mark.parametrize(
    "path",
    [
        *("/../characters.toml", "/art/../characters.toml", "/art/ui/%2e%2e/%2e%2e/characters.toml"),
        *("/characters.toml", "/cards/gloobz.toml", "/art/", "/art/ui", "/art\\ui\\icon.svg", "/%00", "//main.js"),
    ],
)
def test_no_other_file_is_served(rig, path):
    assert rig.get(path).status == 404


def test_the_words_of_the_page_follow_the_language(rig):
    set_language("fr")
    words = json.loads(rig.get("/words.json").body)
    assert (words["language"], words["back"]) == ("fr", "Retour")
