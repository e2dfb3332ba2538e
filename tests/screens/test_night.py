"""Game nights through the screens, on pads and keys."""

import json
import subprocess
import sys
from collections import Counter
from contextlib import closing

import pytest

from gloobz.cli import night as command
from gloobz.cli.main import main
from gloobz.engine.toasts import CORNER, Toast
from gloobz.rules.form import Form
from gloobz.screens.night import open_night
from gloobz.screens.night.ceremony import CeremonyScreen
from gloobz.screens.night.guests import GuestsScreen
from gloobz.screens.night.interval import IntervalScreen
from gloobz.screens.title import TitleScreen
from gloobz.session.party import Person
from gloobz.ui.reseat import ReseatScreen
from tests.end_to_end.desktop import ROOT
from tests.screens.lobby_steps import plug
from tests.screens.night_steps import SIZE, Room, begin, gather, pick
from tools.driver import Driver
from tools.tour.night import play_by_bots, settle


def labels(game):
    return [row.label for row in game.scene.rows()]


def test_eight_guests_on_four_pads_with_a_late_arrival_and_a_kill_find_their_champion(home):
    killed = subprocess.run([sys.executable, "-m", "tests.screens.night_steps"], cwd=ROOT, capture_output=True)
    assert killed.returncode
    assert not killed.stderr, killed.stderr.decode()
    left = json.loads(killed.stdout.splitlines()[-1])
    game = Driver(SIZE)
    with closing(game.app):
        room = Room(game, left["hands"])
        pick(game, "Continue", room.pads[0])
        table = game.app.scenes.scenes[1]
        assert list(table.host.match.scores) == left["scores"]
        while isinstance(game.scene, ReseatScreen):
            room.pad_of(next(text for text in game.texts() if text.split()[0] in room.hands).split()[0]).tap(game, "x")
        pick(game, "Resume", room.pads[0])
        matches = [room.play()]
        night = game.scene.evening.night
        while isinstance(game.scene, IntervalScreen):
            room.hand_over()
            matches.append(room.play())

        names = [guest.person.name for guest in night.guests]
        *heats, _final = night.outcomes
        assert (len(set(names)), len(heats)) == (9, len(matches))
        assert {heat.lineup.game for heat in heats} == {"gloobz", "monsters"}
        assert Counter(guest for heat in heats for guest in heat.lineup.guests) == dict.fromkeys(range(9), 2)
        points = Counter()
        for heat in heats:
            for guest, place in zip(heat.lineup.guests, heat.places, strict=True):
                lead = sum((other > place) - (other < place) for other in heat.places)
                points[names[guest]] += 6 + 6 * lead / (len(heat.places) - 1)
        for race in (outcome for outcome in night.outcomes if outcome.lineup.game == "gloobz"):
            assert names[race.lineup.guests[race.places.index(1)]] == max(names[guest] for guest in race.lineup.guests)
        finalists = matches[-1].start.names
        assert [points[name] for name in finalists] == sorted(points.values(), reverse=True)[:4]
        champion = max(finalists)
        assert game.scene.heading() == f"{champion} wins the cup!"

        awarded = set()
        for label in ("Tonight's awards", "More awards", "End the night"):
            settle(game)
            awarded |= set(game.texts()) if label != "Tonight's awards" else set()
            pick(game, label, room.pads[0])
        assert awarded >= set(names)
        assert [(win.name, win.seats) for win in game.app.records.latest_wins("night", 9)] == [(champion, 9)]
        assert "Continue" not in labels(game)
    recordings = list(home.rglob("*.jsonl"))
    assert len(recordings) == len(night.outcomes)
    assert all(main(["replay", str(path), "--check"]) == 0 for path in recordings)


def test_the_title_keeps_to_seven_choices_and_continues_a_night(game):
    assert len(labels(game)) == 7
    assert "How to play" in labels(game)
    play_by_bots(begin(game, 3))
    game.app.back_to_title()
    assert len(labels(game)) == 7
    assert "Go on with your game night, at match 2." in game.texts()
    game.press("return")
    assert game.scene.heading().startswith("Match 2 of")
    game.app.back_to_title()
    pick(game, "Options and more")
    assert "How to play" in labels(game)


def test_the_command_opens_the_guest_list(game, monkeypatch):
    monkeypatch.setattr(command, "run_window", lambda _args, first: first(game.app) or 0)
    assert main(["night"]) == 0
    assert isinstance(game.scene, GuestsScreen)


def test_one_guest_is_too_few(game):
    assert not begin(game, 1).night.rounds
    assert "A game night needs two guests." in game.texts()


def test_seventeen_guests_are_too_many(game):
    night = gather(game, 17).night
    game.run(300)
    assert "A game night takes 16 guests at most." in game.texts()
    assert len({guest.person.name for guest in night.guests}) == len(night.guests) == 16


def test_keys_and_a_pad_are_each_ready_by_their_own_press(game):
    (pad,) = plug(game, "xbox")
    open_night(game.app)
    game.press("q", "u")
    pad.tap(game, "x", "start")
    game.press("q", "u")
    game.run(1000)
    assert isinstance(game.scene, IntervalScreen)
    pad.tap(game, "x")
    game.run(1000)
    assert {player.name: player.device for player in game.scene.players} == {
        "Bip": "keys1",
        "Zuzu": "keys2",
        "Momo": pad.device,
    }


@pytest.mark.parametrize("started", [False, True])
def test_the_guest_list_names_the_key_that_brings_in_each_set_of_keys(game, started):
    night = (begin if started else gather)(game, 2).night
    if started:
        game.press("escape")
        pick(game, "Guests")
    for key, label in (("f", "F"), ("semicolon", ";")):
        (hint,) = (hint for hint in game.scene.hints() if hint.label == "Join on the keyboard")
        assert [glyph.label for glyph in hint.glyphs] == [label]
        game.press(key)
    assert [guest.person.kind for guest in night.guests[2:]] == night.key_sets == ["keys1", "keys2"]


def test_whoever_only_makes_up_the_numbers_is_told_so(game):
    evening = begin(game, 3)
    assert "After that:" in game.texts()
    evening.night.cut_short()
    play_by_bots(evening)
    assert "For fun, not for points:" in game.texts()


def test_a_pad_that_goes_between_matches_makes_the_table_smaller(game):
    pads = plug(game, "xbox", "xbox", "xbox")
    begin(game, 5)
    assert len(game.scene.seats) == 3
    pads[0].unplug()
    game.run(50)
    assert {seat.device.id for seat in game.scene.seats} == {pad.device for pad in pads[1:]}


def test_a_match_that_is_left_goes_on_and_one_whose_player_leaves_is_dropped(game):
    evening = begin(game, 3)
    game.press("return")
    key = evening.night.playing.key
    game.press("escape")
    pick(game, "Back to the standings")
    assert "Paused: Gloobz" in game.texts()
    game.press("return")
    assert evening.night.playing.key == key
    pick(game, "Back to the standings")
    leaver = evening.coming[0].guests[0]
    game.press("escape")
    pick(game, "Guests")
    game.press("down", *["right"] * leaver, "return")
    pick(game, "Leave the night")
    game.press("right", "return")
    pick(game, "Leave the night")
    game.run(300)
    assert "A game night needs two guests." in game.texts()
    assert evening.night.playing is None
    assert all(leaver not in lineup.guests for lineup in evening.coming)


def test_a_match_that_ended_just_before_a_kill_counts_once(game):
    evening = begin(game, 2)
    game.press("return")
    host = game.scene.host
    for player in game.scene.players:
        player.away = True
    game.scene.take_seats()
    host.on_screen = False
    for _step in range(5000):
        if not host.match.over:
            host.step()
    game.app.back_to_title()
    assert not evening.night.outcomes
    for _launch in range(2):
        open_night(game.app)
        (outcome,) = game.scene.evening.night.outcomes
        assert outcome.places.index(1) == host.match.winners[0]


def test_a_little_ones_help_follows_them_from_race_to_race(game):
    evening = gather(game, 2)
    pick(game, "Change a guest")
    pick(game, "Little one")
    game.press("escape")
    pick(game, "Start the night")
    little = evening.night.guests[1].person
    play_by_bots(evening)
    open_night(game.app)
    game.press("return")
    start = game.scene.host.match.start
    assert start.little == (start.names.index(little.name),)
    assert "family" in start.variants
    assert start.forms[start.little[0]] == little.form != Form()


def test_a_name_brings_its_character_and_help_and_takes_nothing_from_the_party(game):
    party = game.app.party
    party.others.append(Person("pad", "Ada", 0, "wubi", wins=3, delay=200))
    evening = begin(game, 2)
    guest = evening.night.guests[0]
    evening.guests.rename(guest, "Ada")
    game.press("return")
    evening.guests.rename(guest, "Kit")
    ada = party.find("Ada")
    assert (ada.character, ada.wins, ada.delay) == ("wubi", 3, 200)


def test_good_news_in_the_corner_never_covers_who_won_the_cup(game):
    evening = begin(game, 2)
    for guest, name in zip(evening.night.guests, ("Grandpa Joseph", "Grandma Josephine"), strict=True):
        evening.guests.rename(guest, name)
    evening.night.cut_short()
    while evening.coming:
        play_by_bots(evening)
    evening.show()
    toasts, covered = game.app.loop.toasts, []
    for news in ([], [Toast("ui/clock", "News", "")]):
        toasts.waiting.clear()
        toasts.waiting.extend(news)
        (heading,) = (found for found in game.letterings() if found.text == game.scene.heading())
        covered.append(heading.rect.colliderect(game.app.loop.canvas.to_rect(CORNER)))
    assert covered == [True, False]


def test_mashing_skips_no_page_of_the_ceremony_and_another_night_keeps_the_guests(game):
    evening = begin(game, 3)
    evening.night.cut_short()
    while evening.coming:
        play_by_bots(evening)
    evening.show()
    settle(game)
    game.press(*["return"] * 5)
    assert isinstance(game.scene, CeremonyScreen)
    settle(game)
    pick(game, "Play another night")
    again = game.scene.evening.night
    assert [guest.person for guest in again.guests] == [guest.person for guest in evening.night.guests]
    assert (again.outcomes, again.key == evening.night.key) == ([], False)
    assert main(["stats", "--json"]) == 0


def test_the_ceremony_gives_the_champion_an_achievement(game):
    evening = begin(game, 3)
    evening.night.cut_short()
    while evening.coming:
        play_by_bots(evening)
    people = [evening.night.guests[standing.guest].person for standing in evening.standings]
    for person in people:
        person.guest = False
    evening.show()
    assert ["cup" in game.app.progress.of(person.name).achievements for person in people] == [True, False, False]


def test_giving_up_asks_first(game, home):
    begin(game, 2)
    game.press("escape")
    pick(game, "Give up the night")
    game.press("return")
    assert (home / "night.json").exists()
    game.press("escape")
    for _time in range(2):
        pick(game, "Give up the night")
    assert isinstance(game.scene, TitleScreen)
    assert not (home / "night.json").exists()
