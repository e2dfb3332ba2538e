"""From the lobby's switch to a seat, and what happens when a phone goes."""

import socket
import subprocess
import sys
from contextlib import closing
from urllib.parse import urlsplit

import pygame
import pytest
import zxingcpp

from gloobz.cli.main import main
from gloobz.games import find_game
from gloobz.phones.addresses import LOOPBACK, Address
from gloobz.phones.phone import AWAY_AFTER_MS
from gloobz.rules.game import Setup
from gloobz.screens.lobby.places import Part
from gloobz.screens.phones import open_phones
from gloobz.ui.invitation import HELP_AFTER_MS
from tests.screens.lobby_steps import turn
from tools.driver import Driver
from tools.tour.lobby import click

LAUNCH = """
import os, sys
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from gloobz.cli.main import main
from gloobz.screens.title import TitleScreen
def shown(scene, stamp):
    print(sorted({"websockets", "asyncio", "segno", "ifaddr"} & set(sys.modules)), flush=True)
    os._exit(0)
TitleScreen.presented = shown
main(["--size", "320x180"])
"""


def open_lobby(game, name="gloobz"):
    game.app.settings.tutorials_offered = ["gloobz", "monsters"]
    game.app.scenes.push(game.app.routes.lobby(find_game(name)))
    game.run(300)


def scene_of(game):
    return type(game.scene).__name__


def launch():
    return subprocess.run([sys.executable, "-c", LAUNCH], capture_output=True, text=True, timeout=120).stdout


def test_one_press_turns_phones_on_and_is_remembered_and_until_then_nothing_is_loaded(game, capsys):
    assert launch() == "[]\n"
    open_lobby(game)
    assert game.app.phones.hub is None
    click(game, Part.PHONES)
    hub = game.app.phones.hub
    assert capsys.readouterr().out == f"Phones: {hub.url}\n"
    assert {hub.address, f"{hub.door.code[:3]} {hub.door.code[3:]}"} <= set(game.texts())
    game.app.close()
    assert launch().startswith(f"Phones: http://{LOOPBACK}:")


def test_turning_phones_off_closes_the_port_and_frees_their_seats(game, guests):
    open_lobby(game)
    open_phones(game.app)
    port = urlsplit(game.app.phones.hub.url).port
    guests.choose(guests.arrive(), "ready")
    turn(game, "Turn phones off", "return")
    assert (game.app.settings.phones, game.app.party.players) == (False, [])
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((LOOPBACK, port))


def test_the_qr_code_scans_from_a_720p_screenshot_and_from_a_sofa():
    with closing((game := Driver((1280, 720))).app):
        open_phones(game.app)
        game.letterings()
        # From three metres, a phone's camera gives a TV about a third of its width.
        for size in ((1280, 720), (426, 240)):
            picture = pygame.transform.smoothscale(game.app.loop.canvas.surface, size)
            pixels = memoryview(pygame.image.tobytes(picture, "RGB")).cast("B", (size[1], size[0], 3))
            assert [code.text for code in zxingcpp.read_barcodes(pixels)] == [game.app.phones.hub.url]


def test_if_nobody_comes_the_screen_helps_and_offers_the_next_address(game):
    open_phones(game.app)
    hub = game.app.phones.hub
    hub.hosts = ["192.168.1.9", "10.0.0.7"]
    assert not any("firewall" in text for text in game.texts())
    game.scene.clock += HELP_AFTER_MS
    assert any("firewall" in text for text in game.texts())
    turn(game, "Try another address", "return")
    assert hub.url.startswith("http://10.0.0.7:")
    assert hub.address in game.texts()


@pytest.mark.parametrize(("name", "page"), [("gloobz", "keys"), ("monsters", "hand")])
def test_a_character_and_ready_seat_a_phone_beside_the_keys(game, guests, name, page):
    open_lobby(game, name)
    game.press("q")
    phone = guests.arrive(name=" Zoë\n")
    phone.send("introduce", name="Zoë", character="wubi")
    guests.run()
    guests.choose(phone, "ready")
    seated = [(person.kind, person.name, person.character) for person in game.app.party.players]
    assert seated[1] == ("phone", "Zoë", "wubi")
    game.press("f")
    guests.until(lambda: phone.page["kind"] == page)
    assert game.scene.host.match.start.seats == ("keys1", "phone")


def test_two_phones_share_neither_a_name_nor_a_character(game, guests):
    open_lobby(game)
    first, second = (guests.arrive(name=name, character="wubi") for name in ("Ann", "ANN"))
    guests.choose(first, "ready")
    assert second.page["title"] == "Someone here already has that name."
    assert [face["id"] for face in second.page["faces"] if face["taken"]] == ["wubi"]
    guests.choose(second, "ready")
    one, other = game.app.party.players
    assert (one.name, one.character) == ("Ann", "wubi")
    assert other.name.casefold() != "ann" and other.character != "wubi"


def test_a_full_table_says_so_and_a_newcomer_leaves_a_dozing_players_seat_alone(game, guests):
    open_lobby(game, "monsters")
    guests.choose(guests.arrive(name="Ann"), "ready")
    guests.awake.clear()
    guests.run(AWAY_AFTER_MS)
    for name in ("Bo", "Cy", "Di"):
        guests.choose(guests.arrive(name=name), "ready")
    assert [person.name for person in game.app.party.players] == ["Ann", "Bo", "Cy", "Di"]
    guests.choose(guests.arrive(name="Ann"), "ready")
    assert guests.arrive().page["title"] == "Every seat is taken."


def test_a_phone_steers_the_menus(game, guests):
    phone = guests.arrive()
    assert phone.page["kind"] == "remote"
    phone.send("steer", nav="ok")
    guests.until(lambda: phone.page["kind"] == "joining")
    guests.choose(phone, "ready")
    guests.choose(phone, "steer")
    phone.send("steer", nav="back")
    guests.run()
    guests.choose(phone, "seat")
    assert phone.page["buttons"][-1]["do"] == "ready"


def test_the_tv_removes_a_phone_with_its_seat(game, guests):
    open_lobby(game)
    open_phones(game.app)
    first, second = guests.arrive(name="Ann"), guests.arrive(name="Bo")
    for phone in (first, second):
        guests.choose(phone, "ready")
    turn(game, "Remove a phone", "return")
    guests.until(lambda: first.bye or first.closed)
    assert [person.name for person in game.app.party.players] == ["Bo"]
    assert guests.arrive(**first.hello).bye == "wrong"


def test_a_phone_seat_waits_for_the_next_phone_and_a_latecomer_only_watches(game, guests):
    game.app.phones.turn_on()
    game.play("gloobz", Setup(seats=("phone", "keys1", "phone"), seed=1))
    first = guests.arrive()
    assert "Player 3 has no phone" in game.texts()
    second = guests.arrive()
    guests.until(lambda: first.page["kind"] == "calling")
    assert (second.page["kind"], second.page["who"]["name"]) == ("keys", "Player 3")
    late = guests.arrive()
    late.send("steer", nav="pause")
    guests.run()
    assert (late.page["title"], scene_of(game)) == ("A match is being played", "GloobzTable")


def test_a_blip_stops_nothing_but_a_phone_that_stays_away_is_a_lost_pad(game, guests):
    phone = guests.arrive()
    game.play("gloobz", Setup(seats=("phone", "keys1"), seed=1))
    guests.awake.clear()
    game.run(AWAY_AFTER_MS - 500, 250)
    phone = guests.arrive(**phone.hello)
    assert scene_of(game) == "GloobzTable"

    guests.awake.clear()
    guests.until(lambda: scene_of(game) == "PhoneWait", stride=250)
    stranger = guests.arrive()
    assert (scene_of(game), stranger.page["buttons"][0]["label"]) == ("PhoneWait", "Play as Player 1")
    phone = guests.arrive(**phone.hello)
    guests.run(600)
    phone.send("steer", nav="ok")
    guests.until(lambda: phone.page["kind"] == "calling")
    assert stranger.page["kind"] == "notice"


@pytest.mark.parametrize("listen", ["everywhere", "taken"])
def test_an_address_that_cannot_be_had_is_one_clear_line(listen, capsys):
    with socket.create_server((LOOPBACK, 0)) as taken:
        address = f"{LOOPBACK}:{taken.getsockname()[1]}" if listen == "taken" else listen
        assert main(["play", "gloobz", "--listen", address, "--size", "320x180"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert address in line


def test_the_doctor_lists_the_addresses(capsys, monkeypatch):
    monkeypatch.setattr("gloobz.cli.doctor.own_addresses", lambda: [Address("192.168.1.9", "wlan0")])
    assert main(["doctor"]) == 0
    assert "Addresses for phones, the likeliest first: 192.168.1.9 (wlan0)\n" in capsys.readouterr().out
