"""A game night on the guests' phones."""

from contextlib import closing

from gloobz.engine.theme import SEAT_COLORS
from gloobz.screens.night import open_night
from gloobz.screens.night.guests import GuestsScreen
from gloobz.ui.table import Table
from tests.screens.night_steps import pick
from tools.phones.guests import Guests
from tools.tour.night import play_by_bots, settle


def test_phones_enter_wait_with_the_standings_and_get_their_award(game):
    open_night(game.app)
    evening = game.scene.evening
    with closing(Guests(game)) as guests:
        phones = {name: guests.arrive(name=name) for name in "ABCDEFG"}
        for phone in phones.values():
            guests.choose(phone, "enter")
        twin = guests.arrive(name="a")
        assert twin.page["title"] == "Someone here already has that name."
        pick(game, "Start the night")
        guests.run()
        playing = [seat.guest.person.name for seat in game.scene.seats]
        for name in playing:
            assert phones[name].page["title"] == "You're on!"
            assert phones[name].page["who"]["color"] == list(SEAT_COLORS[playing.index(name)])
            guests.choose(phones[name], "ready")
            assert phones[name].page["title"] == "Ready! Waiting for the others"
        guests.until(lambda: isinstance(game.scene, Table))
        guests.run()
        assert [game.app.phones.devices[player.device].name for player in game.scene.players] == playing
        waiting = next(phone for name, phone in phones.items() if name not in playing)
        assert waiting.page["title"] == "You're on after 1 match."
        names = [person["name"] for person in waiting.page["people"]]
        assert names == [evening.night.guests[standing.guest].person.name for standing in evening.standings]
        assert phones[names[waiting.page["own"]]] is waiting
        assert twin.page["title"] == "You can join after this match."
        evening.night.cut_short()
        while evening.coming:
            play_by_bots(evening)
        evening.show()
        guests.run()
        settle(game)
        pick(game, "Tonight's awards")
        settle(game)
        assert set(waiting.page["title"].split(" · ")) <= set(game.texts())


def test_a_phone_that_has_entered_steers_nothing_until_it_asks_for_the_menus(game):
    open_night(game.app)
    with closing(Guests(game)) as guests:
        phone = guests.arrive()
        pick(game, "Phones")
        code = game.scene
        guests.choose(phone, "enter")
        assert "Bip" in game.texts()
        phone.send("steer", nav="ok")
        guests.run()
        assert game.scene is code
        guests.choose(phone, "steer")
        phone.send("steer", nav="ok")
        guests.run()
        assert isinstance(game.scene, GuestsScreen)
