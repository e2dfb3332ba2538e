"""The lobby by keyboard and mouse, and its options."""

import random
from dataclasses import replace

import pygame
import pytest

from gloobz.engine.scenes import Scene
from gloobz.grab.table import SCREENS
from gloobz.rules.game import Setup
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.buttons import Part, Place, panels
from gloobz.screens.lobby.lesson import LessonOffer
from gloobz.session.party import Party, Person
from gloobz.storage.settings import SettingsFile
from gloobz.ui.table import Table
from tests.screens.lobby_steps import choose, open_lobby, plug, routes
from tools.tour.lobby import click

DECK = 'format = 1\nname = "Mine"\n[[card]]\nshows = ["red round"]\n'


def started(game):
    game.until(lambda: isinstance(game.scene, Table), 3000, 100)
    return game.scene.host.match.start


def notice(game):
    game.run(300, 100)
    return " ".join(game.texts())


def turn(game, label, *keys):
    game.scene.menu.index = [row.label for row in game.scene.rows()].index(label)
    game.press(*keys)


def test_two_people_see_their_keys_and_how_to_start(game):
    game.press("return")
    assert {*"QWEASDFUIOJKL", "Press a key to join"} <= set(game.texts())
    game.app.settings.tutorials_offered.append("gloobz")
    game.press("d", "j")
    assert {"Start the match", "Enter", "First to 36 · Playroom"} <= set(game.texts())
    game.press("return")
    start = started(game)
    assert (start.seats, start.target, start.delays, start.forgiven) == (("keys1", "keys2"), 36, (), ())


def test_a_pressed_control_lights_up_for_a_moment(game):
    seats = open_lobby(game)
    game.press("e")
    keys = panels(6)[0].keys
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
    assert [player.kind for player in seats.players] == ["keys1", "keys2"]
    assert isinstance(game.scene, LobbyScreen)
    assert (seats.players[0].color, seats.players[0].delay, seats.players[0].forgiven) == (0, 0, False)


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
    def press(part, slot=None):
        click(game, part, slot) if who == "mouse" else choose(game, who, part, slot)

    open_lobby(game)
    game.press("f") if who == "keys1" else press(Part.JOIN, 0)
    for slot in (1, 2, 5):
        press(Part.BOT, slot)
    for part, slot in [(Part.LEVEL, 2), (Part.LEAVE, 1), (Part.COLOR, 0), (Part.LITTLE, 0), (Part.LITTLE, 0)]:
        press(part, slot)
    for part, slot in [(Part.STARTER, None), (Part.START, None)]:
        press(part, slot)
    start = started(game)
    assert start.seats == ("keys1", "bot:hard", "bot:normal")
    assert (start.colors, start.variants, start.first) == ((1, 2, 5), ("family",), 1)


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
def test_every_button_stays_within_reach_whatever_is_pressed(game, name):
    seats = open_lobby(game, name)
    lobby, chance = game.scene.lobby, random.Random(4)
    for _ in range(20):
        seat_buttons = [place for place in lobby.buttons if place.slot is not None]
        lobby.press("keyboard", chance.choice([place for place in seat_buttons if place.part is not Part.NAME]))
        lobby.refresh()
        for field in ("name", "color"):
            assert len({getattr(player, field) for player in seats.players}) == len(seats.players)
        assert routes(lobby, "keyboard").keys() == lobby.buttons.keys()
        for device in seats.devices:
            others = {slot for slot, p in enumerate(seats.slots) if p and p.human and p.device != device}
            open_to_it = {p for p in lobby.buttons if p.slot not in others and p.part is not Part.JOIN}
            assert routes(lobby, device).keys() == open_to_it


def test_bots_have_six_levels_and_give_way_to_people(game):
    seats = open_lobby(game)
    for slot in range(6):
        click(game, Part.BOT, slot)
    levels = set()
    for _ in range(6):
        click(game, Part.LEVEL, 0)
        levels.add(seats.players[0].kind)
    assert levels == {"bot:easy", "bot:normal", "bot:hard", "bot:random", "bot:child", "bot:match"}
    game.press("q")
    assert [player.human for player in seats.players] == [False] * 5 + [True]


def test_at_a_full_table_colours_are_swapped(game):
    seats = open_lobby(game)
    for slot in range(6):
        click(game, Part.BOT, slot)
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
    click(game, Part.NAME, 1)
    game.press("return")
    assert "Ada" in game.texts()
    assert SettingsFile(game.app.home).values.seat_names == {"keys2": "Ada"}
    seats = open_lobby(game, party=Party())
    game.press("q", "j")
    assert [player.name for player in seats.players] == ["Player 1", "Ada"]


def test_whoever_starts_still_does_when_another_leaves(game):
    seats = open_lobby(game)
    game.press("q", "u", "kp_5")
    click(game, Part.STARTER)
    click(game, Part.LEAVE, 0)
    assert seats.starter.kind == "keys2"


def test_options_reach_the_match_and_the_table_is_remembered(game, home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "mine.TOML").write_text(DECK, encoding="utf-16")
    open_lobby(game)
    game.press("q", "u")
    click(game, Part.OPTIONS)
    turn(game, "Target", "left")
    for label in ("Calls", "Help", "Table", "Cards"):
        turn(game, label, "right")
    game.press("escape")
    assert any("Family" in text for text in game.texts())
    game.press("return")
    start = started(game)
    assert (start.target, start.variants, start.table) == (30, ("more", "family"), "picnic")
    assert [card.shows for card in start.cards] == [("red round",)]
    assert SettingsFile(game.app.home).values.tables == {"gloobz": "picnic"}
    assert open_lobby(game).options.table == "picnic"


def test_the_usual_target_follows_the_company(game):
    open_lobby(game)
    game.press("q", "u", "kp_5", "home")
    assert "First to 24 · Playroom" in game.texts()


def test_broken_cards_get_a_notice_and_the_other_games_are_left_out(game, home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "torn.toml").write_text("[[card", encoding="utf-8")
    (home / "cards" / "mine.toml").write_text(DECK, encoding="utf-8")
    seats = open_lobby(game, "monsters")
    click(game, Part.OPTIONS)
    turn(game, "Cards", "right")
    assert seats.options.decks == ()
    assert "torn.toml can't be used" in notice(game)


def test_options_from_the_command_line_are_kept(game, tmp_path):
    (deck := tmp_path / "far.toml").write_text(DECK, encoding="utf-8")
    game.app.settings.tables["gloobz"] = "picnic"
    asked = Setup(seats=(), target=7, variants=("shapes",), decks=(deck,), table="space")
    seats = open_lobby(game, party=Party(options={"gloobz": asked}, next_seed=5))
    game.press("q", "u")
    click(game, Part.OPTIONS)
    for label in ("Target", "Cards"):
        turn(game, label, "right", "left")
    game.press("escape", "return")
    assert (seats.options, started(game).seed) == (asked, 5)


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


def test_a_bot_that_fills_an_earlier_seat_does_not_take_the_start(game):
    open_lobby(game)
    game.press("j")
    assert "Player 2 starts" in " ".join(game.texts())
    game.press("return")
    start = started(game)
    assert start.seats[start.first] == "keys2"


def test_a_little_one_brings_family_play_and_gets_a_lesson_of_her_own(game, monkeypatch):
    monkeypatch.setattr("gloobz.grab.table.SCREENS", replace(SCREENS, tutorial=Lesson))
    open_lobby(game)
    game.press("u", "q", "w", "f", "s", "f", "semicolon")
    assert isinstance(game.scene, LessonOffer)
    game.post("f", pygame.KEYDOWN)
    game.run(10)
    assert (game.scene.player.kind, game.scene.player.little) == ("keys1", True)
    game.post("f", pygame.KEYUP)
    start = started(game)
    assert (start.variants, [start.seats[seat] for seat in start.little]) == (("family",), ["keys1"])
