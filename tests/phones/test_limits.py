"""A client that sends too much, too little or nonsense loses its own link and nothing else."""

import json
import socket
from contextlib import ExitStack, suppress
from urllib.parse import quote

import pytest
from websockets.exceptions import ConnectionClosed

from gloobz.engine.input.events import Control, DeviceChange, Heartbeat, Nav, Press
from gloobz.phones import limits
from gloobz.phones.addresses import LOOPBACK
from gloobz.phones.gate import Gate
from gloobz.phones.limits import Allowance
from gloobz.phones.pages import Button, Keys, Notice
from gloobz.phones.phone import AWAY_AFTER_MS
from tests.phones.rig import PATIENCE_SECONDS


def raw(rig):
    return socket.create_connection((LOOPBACK, rig.port), PATIENCE_SECONDS)


def dropped(connection):
    try:
        return connection.recv(1) == b""
    except ConnectionError:
        return True


def still_plays(rig, client):
    client.send("steer", nav="ok")
    return rig.settle(client)[-1].nav is Nav.OK


def test_an_allowance_comes_back_with_time_up_to_its_most():
    allowance = Allowance(10, 2)
    assert [allowance.spend(6, 0), allowance.spend(6, 0), allowance.spend(6, 1000)] == [True, False, True]
    assert allowance.left(60_000) == 10


@pytest.mark.parametrize(
    "text",
    [
        *("", "{", "{}", "[1]", "[" * 2000, b"\xff", '[{"type":"seat","seat":1}]', '[{"type":"steer","nav":"f11"}]'),
        *(f'[{{"type":"tick","at":{at}}}]' for at in ("NaN", "Infinity", "1e999", "-1", '"1"', "null", "9" * 400)),
        '[{"type":"introduce","name":"\\ud800","character":""}]',
        json.dumps([{"type": "hello", "secret": "0" * 32}]),
        "[" + " " * limits.LONGEST_MESSAGE + "]",
    ],
    ids=lambda text: repr(text[:40]),
)
def test_a_bad_message_drops_its_sender_alone(rig, text):
    good, bad = rig.dial(), rig.dial()
    bad.socket.send(text)
    rig.until(lambda: bad.closed)
    assert all(isinstance(event, DeviceChange) for event in rig.events)
    assert still_plays(rig, good)


def test_a_long_plain_request_is_refused(rig):
    assert rig.get("/poll/one", X_Gloobz=quote("[" + " " * limits.LONGEST_MESSAGE + "]")).status == 431


@pytest.mark.parametrize("padding", [0, 1900])
def test_a_flood_is_cut_off_at_the_rate_of_messages_or_of_bytes(rig, padding):
    good, flooder = rig.dial(), rig.dial()
    message = json.dumps([{"type": "steer", "nav": "up"}]) + " " * padding
    with suppress(ConnectionClosed):
        for _message in range(1000):
            flooder.socket.send(message)
    rig.until(lambda: flooder.closed)
    most = min(limits.PRESS_RATE[0], limits.BYTE_RATE[0] / len(message))
    assert sum(isinstance(event, Press) for event in rig.events) <= most
    assert still_plays(rig, good)


def test_connections_past_the_limit_are_dropped_and_silent_ones_hold_nobody_up(rig):
    good = rig.dial()
    with ExitStack() as stack:
        silent = [stack.enter_context(raw(rig)) for _each in range(limits.MOST_FROM_ONE_ADDRESS)]
        silent[-1].sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        assert dropped(silent[-1])
        assert still_plays(rig, good)


@pytest.mark.parametrize(("name", "rate"), [("CONNECTION_RATE", (2, 1)), ("ADDRESS_BYTE_RATE", (100, 100))])
def test_an_address_that_asks_too_much_must_wait_to_connect_again(rig, monkeypatch, name, rate):
    monkeypatch.setattr(limits, name, rate)
    assert rig.get("/").status == rig.get("/").status == 200
    with pytest.raises(ConnectionError):
        rig.get("/")
    rig.pass_time(1000)
    assert rig.get("/").status == 200


def test_a_socket_that_goes_silent_is_closed(rig, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 0.05)
    client = rig.dial()
    rig.until(lambda: client.closed)
    assert not client.bye


def test_a_phone_that_reads_nothing_is_dropped_and_never_waited_for(rig, monkeypatch):
    monkeypatch.setattr(limits, "SILENT_SECONDS", 600)
    hello = json.dumps([{"type": "hello", "secret": "0" * 32, "key": rig.hub.door.key}]).encode()
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13"
    with raw(rig) as deaf:
        deaf.sendall(f"GET /socket HTTP/1.1\r\nHost: {LOOPBACK}\r\n{upgrade}\r\n".encode())
        deaf.sendall(b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n")
        assert b" 101 " in deaf.recv(1000)
        deaf.sendall(bytes([0x81, 0x80 + len(hello), 0, 0, 0, 0]) + hello)
        rig.until(lambda: rig.hub.devices)
        for number in range(40):
            rig.show(Notice(text=str(number % 10) * 1_000_000))
        rig.show(Notice(text="Still here"))
        assert rig.dial().page["text"] == "Still here"
        read = 0
        with suppress(ConnectionError):
            while data := deaf.recv(1 << 20):
                read += len(data)
        assert read < 20_000_000


def test_a_phone_is_away_only_after_a_long_silence_and_is_back_at_once(rig):
    client = rig.dial()
    (phone,) = rig.hub.devices.values()
    client.close()
    rig.pass_time(AWAY_AFTER_MS - 100)
    assert (phone.connected, phone.bars) == (True, 0)
    rig.pass_time(100)
    assert not phone.connected
    assert rig.dial(**client.hello).page["title"] == "A menu"
    assert rig.events == [DeviceChange(phone.id, plugged) for plugged in (True, False, True)]


def test_a_phone_may_doze_until_it_is_needed(rig):
    rig.dial()
    (phone,) = rig.hub.devices.values()
    rig.show(Notice(idle=True))
    rig.pass_time(60_000)
    assert phone.connected
    rig.show(Notice())
    assert not phone.connected


def test_only_what_the_page_offers_now_can_be_pressed(rig):
    client = rig.dial()
    rig.show(Notice(step="2", buttons=(Button("go", "Go"), Button("", "Undo"))))
    for do, step in (("go", "1"), ("undo", "2"), ("", "2"), ("go", "2")):
        client.send("choose", do=do, step=step)
    client.send("touch", control="red", at=rig.time, step="2")
    client.send("steer", nav="pause")
    client.send("introduce", name="Ann", character="bip")
    assert [event.code for event in rig.settle(client)] == ["choice:go"]


def test_a_touch_from_another_round_or_from_the_future_is_refused(rig):
    client = rig.dial()
    rig.show(Keys(step="2", timed=True))
    assert [type(event) for event in rig.settle(client)] == [Heartbeat]
    client.send("touch", control="red", at=rig.time, step="1")
    client.send("touch", control="blue", at=rig.time + 500, step="2")
    client.send("touch", control="round", at=rig.time - 20, step="2", seat=3, device="keys1")
    (phone,) = rig.hub.devices
    assert rig.settle(client)[:-1] == [Press(phone, "round", rig.time - 20, Control.ROUND)]


def test_an_address_that_keeps_overrunning_is_let_in_once_a_second():
    now = 0
    gate = Gate(lambda: now)

    def overrun():
        connection = object()
        assert gate.may_connect("127.0.0.1") and gate.enter(connection, "127.0.0.1")
        assert not gate.may_read(connection, limits.Allowance(*limits.BYTE_RATE), limits.BYTE_RATE[0] + 1)
        gate.leave(connection)

    for _time in range(3):
        overrun()
    assert not gate.may_connect("127.0.0.1") and gate.may_connect("127.0.0.2")
    now += 1000
    overrun()
    assert not gate.may_connect("127.0.0.1")
