"""The lobby by keyboard and mouse."""

import random
from dataclasses import replace

import pygame
import pytest

from gloobz.engine.scenes import Scene
from gloobz.grab.table import SCREENS
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.lesson import LessonOffer
from gloobz.screens.lobby.places import Part, Place
from gloobz.session.party import Party, Person
from gloobz.storage.settings import SettingsFile
from gloobz.ui.table import Table
from tests.screens.lobby_steps import choose, notice, open_lobby, plug, routes, started, turn
from tools.tour.lobby import click


def test_two_people_see_their_keys_and_how_to_start(game):
    game.press("return")
    assert {*"QWEASDFUIOJKL", "Press to join!"} <= set(game.texts())
    assert {place.part for place in game.scene.lobby.buttons} == {Part.START, Part.PHONES}
    game.app.settings.tutorials_offered.append("gloobz")
    game.press("d", "j")
    assert {"Start the match", "Enter", "First to 36 · Playroom"} <= set(game.texts())
    game.press("return")
    start = started(game)
    assert (start.seats, start.target, start.delays, start.forgiven) == (("keys1", "keys2"), 36, (), ())


def test_a_pressed_control_lights_up_for_a_moment(game):
    seats = open_lobby(game)
    game.press("e")
    keys = game.scene.lobby.layout.panels[0].keys
    corner = game.app.loop.canvas.to_pixel(keys.at(0.53, 0.4))

    def color():
        game.texts()
        return game.app.loop.canvas.surface.get_at(corner)[:3]

    game.run(600)
    assert color() != seats.players[0].rgb
    game.press("e")
    assert color() == seats.players[0].rgb


@pytest.mark.parametrize("sweep", ["qweasdf", "qawsedf", "fdsaewq", "qqqq"])
def test_trying_the_controls_changes_nothing(game, sweep):
    seats = open_lobby(game)
    game.press("u", "f", *sweep)
    assert [player.kind for player in seats.players] == ["keys2", "keys1"]
    assert isinstance(game.scene, LobbyScreen)
    assert [(player.color, player.name, player.little) for player in seats.players] == [
        (0, "Zuzu", False),
        (1, "Momo", False),
    ]
    assert seats.options.variants == ()


@pytest.mark.parametrize("keys", [("return", "return"), ("f", "f", "f")])
def test_a_lone_player_gets_a_bot(game, keys):
    open_lobby(game)
    game.press(*keys)
    assert started(game).seats == ("keys1", "bot:match")


@pytest.mark.parametrize("key", ["kp_5", "q", "escape"])
def test_a_newcomer_or_a_second_thought_stops_the_countdown(game, key):
    open_lobby(game)
    game.press("f", "u", "f", "semicolon")
    game.run(900, 100)
    assert "Starting in 2" in game.texts()
    game.press(key)
    game.run(4000, 100)
    assert isinstance(game.scene, LobbyScreen)


@pytest.mark.parametrize("who", ["keyboard", "keys1", "mouse"])
def test_one_device_alone_sets_up_a_match(game, who):
    def press(*place):
        click(game, *place) if who == "mouse" else choose(game, who, *place)

    open_lobby(game)
    game.press("f") if who == "keys1" else press(Part.START)
    for _ in range(3):
        press(Part.BOT)
    for place in [(Part.LEVEL, 2), (Part.PICK, 2, "bot:hard"), (Part.LEAVE, 1), (Part.COLOR, 0)]:
        press(*place)
    for place in [(Part.FACE, 0), (Part.PICK, 0, "wubi"), (Part.PRESET, None, "family"), (Part.START,)]:
        press(*place)
    start = started(game)
    assert (start.seats, start.variants) == (("keys1", "bot:hard", "bot:normal"), ("family",))
    assert (start.colors, start.names[0], start.characters[0]) == ((1, 2, 3), "Wubi", "wubi")


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
def test_every_button_stays_within_reach_whatever_is_pressed(game, name):
    seats = open_lobby(game, name)
    lobby, chance = game.scene.lobby, random.Random(4)
    game.press("q")
    pressed = {Part.FACE, Part.COLOR, Part.LEAVE, Part.LITTLE, Part.SHARE, Part.LEVEL, Part.PICK, Part.JOIN, Part.BOT}
    for _ in range(25):
        places = [place for place in lobby.buttons if place.part in pressed] or [Place(Part.START)]
        part = chance.choice([place.part for place in places] + [Part.JOIN, Part.BOT] * 4)
        lobby.press("keyboard", chance.choice([place for place in places if place.part is part] or places))
        lobby.refresh()
        for field in ("name", "color", "character"):
            assert len({getattr(player, field) for player in seats.players}) == len(seats.players)
        assert routes(lobby, "keyboard").keys() == lobby.buttons.keys()
        for device in seats.devices:
            others = {slot for slot, p in enumerate(seats.slots) if p and p.human and p.device != device}
            open_to_it = {p for p in lobby.buttons if p.slot not in others and p.part is not Part.JOIN}
            assert routes(lobby, device).keys() == open_to_it


def full_of_bots(game, name="gloobz"):
    seats = open_lobby(game, name)
    game.press("q")
    while seats.has_room:
        click(game, Part.BOT)
    return seats


@pytest.mark.parametrize(
    ("name", "levels"), [("gloobz", "match child easy normal hard random"), ("monsters", "easy normal hard random")]
)
def test_bots_have_levels_and_give_way_to_people(game, name, levels):
    seats = full_of_bots(game, name)
    click(game, Part.LEVEL, 1)
    offered = [place.value for place in game.scene.lobby.buttons if place.part is Part.PICK]
    assert offered == [f"bot:{level}" for level in levels.split()]
    game.press("escape", "u")
    assert [player.kind for player in seats.players if player.human] == ["keys1", "keys2"]
    assert len(seats.players) == seats.most


def test_at_a_full_table_colours_are_swapped(game):
    seats = full_of_bots(game)
    click(game, Part.COLOR, 0)
    assert [player.color for player in seats.players] == [1, 0, 2, 3, 4, 5]


def test_the_up_arrow_serves_both_the_menu_and_its_seat(game):
    seats = open_lobby(game)
    game.press("up")
    assert not seats.players
    game.press("home", "up")
    assert game.scene.lobby.ready == {"keys4"}
    game.press("down", "up")
    assert game.scene.lobby.ready == {"keys4"}


def test_a_name_comes_back_with_its_keys(game):
    game.app.records.add_profile("Ada")
    open_lobby(game)
    game.press("j")
    click(game, Part.NAME, 0)
    game.press("return")
    assert "Ada" in game.texts()
    assert SettingsFile(game.app.home).values.seat_names == {"keys2": "Ada"}
    seats = open_lobby(game, party=Party())
    game.press("q", "j")
    assert [player.name for player in seats.players] == ["Zuzu", "Ada"]


def test_whoever_starts_still_does_when_another_leaves(game):
    seats = open_lobby(game)
    game.press("q", "u", "kp_5")
    click(game, Part.OPTIONS)
    turn(game, "Who starts", "right", "escape")
    click(game, Part.LEAVE, 0)
    assert seats.starter.kind == "keys2"


def test_keys_can_be_shared_only_outside_a_race(game):
    seats = open_lobby(game, "monsters")
    game.press("q")
    choose(game, "keys1", Part.SHARE, 0)
    game.press("return")
    assert started(game).seats == ("keys1", "keys1")
    open_lobby(game, "gloobz", seats.party)
    assert Place(Part.SHARE, 0) not in game.scene.lobby.buttons
    assert "keys of their own" in notice(game)
    game.press("return")
    assert started(game).seats == ("keys1", "keys2")


def test_a_party_that_is_too_big_chooses_who_sits_out(game):
    kinds = ("keys1", "keys2", "keys3", "keys4", "bot:easy", "bot:hard")
    open_lobby(game, "monsters", Party([Person(kind, kind, seat) for seat, kind in enumerate(kinds)]))
    game.press("return")
    assert "2 players too many" in game.texts()
    for _ in range(2):
        click(game, Part.LEAVE, 1)
    game.press("return")
    assert started(game).seats == ("keys1", "keys4", "bot:easy", "bot:hard")


class Lesson(Scene):
    def __init__(self, app, player, done):
        self.app, self.player, self.done = app, player, done

    def handle(self, event):
        self.app.scenes.pop()
        self.done()

    def draw(self, canvas, now):
        pass


@pytest.mark.parametrize("answer", ["skip", "learn", "pad"])
def test_the_tutorial_is_offered_once(game, monkeypatch, answer):
    (pad,) = plug(game, "xbox")
    monkeypatch.setattr("gloobz.grab.table.SCREENS", replace(SCREENS, tutorial=Lesson))
    game.press("return", "q", "u", "return")
    assert isinstance(game.scene, LessonOffer)
    if answer == "learn":
        game.post("return", pygame.KEYDOWN)
        game.run(10)
        assert game.scene.player.kind == "keys1"
        game.post("return", pygame.KEYUP)
    else:
        pad.tap(game, "start") if answer == "pad" else game.press("escape")
    assert started(game)
    assert SettingsFile(game.app.home).values.tutorials_offered == ["gloobz"]
    game.app.back_to_title(then=LobbyScreen(game.app, game.app.games[0]))
    game.press("return")
    assert isinstance(game.scene, Table)


def test_a_bot_in_an_earlier_seat_does_not_take_the_start(game):
    open_lobby(game)
    game.press("q", "j")
    click(game, Part.LEAVE, 0)
    game.press("return")
    start = started(game)
    assert (start.seats, start.first) == (("bot:match", "keys2"), 1)


@pytest.mark.parametrize(("last", "scene"), [("return", "Tutorial"), ("escape", "GloobzTable")])
def test_four_presses_from_launch_reach_the_lesson_or_the_match(game, last, scene):
    game.press("return", "return", "return")
    assert isinstance(game.scene, LessonOffer)
    game.press(last)
    game.until(lambda: type(game.scene).__name__ == scene, 3000, 100)


def test_going_back_from_the_offer_leaves_nobody_ready(game):
    game.press("return", "return", "return")
    assert game.texts()[-2:] == ["Bksp", "Back"]
    game.press("backspace")
    game.run(3000, 100)
    assert isinstance(game.scene, LobbyScreen)
    assert game.app.settings.tutorials_offered == []


def test_help_is_shown_on_the_seats_only_in_family_play(game):
    def strides():
        return [text for text in game.texts() if text.startswith("×")]

    seats = open_lobby(game)
    game.press("q", "u")
    click(game, Part.LITTLE, 1)
    given = seats.game.new_match(seats.party.setup(seats.game, seats.options, 1)).view(None).help
    assert strides() == [f"×{given[1].stride}"]
    click(game, Part.PRESET)
    assert strides() == []
    click(game, Part.LEAVE, 1)
    game.press("u")
    assert (seats.options.variants, seats.players[1].little) == (("family",), True)


def test_old_handicaps_do_not_follow_anyone_through_the_lobby(game):
    open_lobby(game, party=Party([Person("keys1", "Ann", 0, delay=500), Person("keys2", "Bob", 1, forgiven=True)]))
    game.press("return")
    assert (started(game).delays, started(game).forgiven) == ((), ())


def test_a_person_keeps_their_character_and_a_bot_gives_its_own_up(game):
    seats = open_lobby(game)
    game.press("q", "u")
    click(game, Part.BOT)
    click(game, Part.FACE, 0)
    click(game, Part.PICK, 0, "momo")
    assert "already has that character" in notice(game)
    click(game, Part.PICK, 0, "bip")
    assert [(player.name, player.character) for player in seats.players] == [
        ("Bip", "bip"),
        ("Momo", "momo"),
        ("Zuzu", "zuzu"),
    ]


def test_a_guest_who_has_left_gives_up_the_name_and_keeps_the_wins(game):
    gone = Person("keys2", "Wubi", 1, "wubi", guest=True, wins=2)
    seats = open_lobby(game, party=Party(others=[gone]))
    game.press("q")
    click(game, Part.FACE, 0)
    click(game, Part.PICK, 0, "wubi")
    game.press("u")
    assert [(player.name, player.wins) for player in seats.players] == [("Wubi", 0), ("Zuzu", 2)]


def test_a_character_is_remembered_with_a_name(game):
    seats = open_lobby(game)
    game.press("q")
    seats.rename(seats.players[0], "Ada")
    click(game, Part.FACE, 0)
    click(game, Part.PICK, 0, "zuzu")
    click(game, Part.LEAVE, 0)
    game.press("u")
    assert seats.players[0].name == "Momo"
    seats.rename(seats.players[0], "Ada")
    assert (seats.players[0].name, seats.players[0].character) == ("Ada", "zuzu")


def test_a_guest_whose_match_is_continued_is_still_a_guest(game):
    open_lobby(game)
    game.press("q", "u", "return")
    party = Party()
    party.seat_as_in(started(game))
    assert [(player.name, player.guest) for player in party.players] == [("Zuzu", True), ("Momo", True)]


@pytest.mark.parametrize("keys", [(), ("return", "q")], ids=["title", "lobby"])
def test_a_dropped_file_opens_the_workshop(game, tmp_path, keys):
    game.press(*keys)
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "set.toml")))
    game.run(20)
    assert "workshop" in type(game.scene).__module__


def test_a_little_one_brings_family_play_and_gets_a_lesson_of_her_own(game, monkeypatch):
    monkeypatch.setattr("gloobz.grab.table.SCREENS", replace(SCREENS, tutorial=Lesson))
    open_lobby(game)
    game.press("u", "q", "w", "f", "f", "semicolon")
    assert isinstance(game.scene, LessonOffer)
    game.post("f", pygame.KEYDOWN)
    game.run(10)
    assert (game.scene.player.kind, game.scene.player.little) == ("keys1", True)
    game.post("f", pygame.KEYUP)
    start = started(game)
    assert (start.variants, [start.seats[seat] for seat in start.little]) == (("family",), ["keys1"])
