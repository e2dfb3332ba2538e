"""Whole matches on phones: what each is sent, what it may do, and what nonsense does to the game."""

import json
import random
import re
from pathlib import Path

import pytest
from msgspec import structs

from gloobz.cli.main import main
from gloobz.engine.input.events import Control
from gloobz.games import find_game
from gloobz.grab.events import Checked, FalseStart, Grabbed
from gloobz.grab.table.solo.scene import SoloOptions, SoloScene
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.session.party import Person
from gloobz.ui.game_screens import screens_of
from popmonsters.events import Confirm
from popmonsters.table.phone_decision import DEAF_MS
from tools.phones.nonsense import nonsense, offers

SEED = 918_273_645


def sit(game, guests, name, seats, **options):
    phones = [guests.arrive() for seat in seats if seat == "phone"]
    game.play(name, Setup(seats=seats, **{"seed": SEED, **options}))
    guests.run()
    return game.scene.host.match, phones


def events(match, kind):
    return [event for event in match.events if isinstance(event, kind)]


def unique_cards(seats):
    """A shipped set in which no two cards share a name, so that a name gives one card away."""
    start = find_game("monsters").prepare(Setup(seats=seats, decks=(Path("uprising"),)))
    singles = [entry for entry in start.cards for _copy in range(entry.count)]
    unnamed = [entry for entry in singles if not any(effect.card for effect in entry.effects)]
    return tuple(structs.replace(entry, name=f"Card{n:03}", count=1) for n, entry in enumerate(unnamed))


def test_no_byte_sent_in_a_duel_holds_the_seed_an_unrevealed_card_or_another_hand(game, guests):
    seats = ("phone", "phone", "phone")
    match, phones = sit(game, guests, "monsters", seats, cards=unique_cards(seats))
    table, chance = game.scene, random.Random(1)
    seen, named = [set(), set(), set()], [set(), set(), set()]
    peeked = set()
    while not match.over:
        state = match.state
        face_up = {*state.discard, *state.played, state.special, *(monster.card for monster in state.monsters)}
        for seat, phone in enumerate(phones):
            seen[seat] |= {*state.hands[seat], *face_up, *match.view(seat).top}
            text = "".join(phone.received)
            phone.received.clear()
            named[seat] |= {int(number) for number in re.findall(r"(?i)card:?(\d+)", text)}
            assert named[seat] <= seen[seat]
            assert str(SEED) not in text
            for tile in phone.page.get("peeked", ()):
                card = next(card for card in state.cards if card.name == tile["name"])
                assert card.kind.upper() in tile["text"] and (tile["number"] or 0) == (card.bite or 0)
                peeked.add(card.name)
        assert table.board.view.hand == ()
        phone = phones[match.active]
        if choices := offers(phone.page):
            phone.choose(chance.choice([*choices, *["go"] * 3 * ("go" in choices)]))
        table.board.skip(table.clock)
        guests.run(300)
    assert all(len(names) > 5 for names in named) and peeked
    assert any(confirm.plays for confirm in events(match, Confirm))


def test_a_phone_drafts_undoes_takes_the_hint_and_is_warned_but_only_on_its_own_turn(game, guests):
    match, (phone, other) = sit(game, guests, "monsters", ("phone", "phone"), seed=1)
    while not (phone.page["attack"] and phone.page["defence"] < phone.page["attack"]):
        while "go" not in offers(phone.page) + offers(other.page):
            game.scene.board.skip(game.scene.clock)
            guests.run()
        if match.active == 1:
            guests.choose(other, "hint")
        if match.active == 1 or not phone.page["attack"]:
            guests.choose((phone, other)[match.active], "go")
    before, hand = len(match.events), [card["name"] for card in phone.page["cards"]]
    assert hand == [match.state.cards[card].name for card in match.state.hands[0]]
    assert not set(hand) & set(game.texts())

    other.send("choose", do="go", step=phone.page["step"])
    guests.choose(phone, "hint")
    assert phone.page["defence"] >= phone.page["attack"]
    while "undo" in offers(phone.page):
        guests.choose(phone, "undo")
    assert not any(card["chosen"] for card in phone.page["cards"])
    assert phone.page["note"].startswith("Tap a card")

    phone.choose("go")
    guests.choose(phone, "go")
    assert (phone.page["title"], offers(phone.page)) == ("Wait! You can still win this fight", ["undo"])
    assert (len(match.events), phone.page["note"]) == (before, "")
    guests.until(lambda: "go" in offers(phone.page), 2 * DEAF_MS)
    guests.choose(phone, "go")
    assert events(match, Confirm)[-1] == Confirm(0, ())


def start_race(guests, match, caller):
    guests.until(lambda: caller.page["kind"] == "calling")
    caller.touch(caller.page["more"]["control"])
    guests.until(lambda: match.phase is Phase.RACING, stride=30)
    guests.until(lambda: match.race.now > 100, stride=30)


def test_the_earlier_touch_wins_though_it_arrives_after_a_key(game, guests):
    match, (phone,) = sit(game, guests, "gloobz", ("phone", "keys1"))
    start_race(guests, match, phone)
    wanted, touched = match.race.wanted[0], game.time
    game.run(4)
    game.press(game.app.input.keyboard.bindings["keys1"][Control(wanted)])
    game.run(80, 10)
    phone.send("touch", control=wanted, at=touched, step=phone.page["step"])
    guests.until(lambda: phone.page["who"]["score"])
    assert [(grab.seat, grab.figurine) for grab in events(match, Grabbed)] == [(0, wanted)]
    marks = {key["control"]: key["mark"] for key in phone.page["keys"] if key["mark"]}
    assert (phone.page["title"], marks) == ("Well grabbed!", {wanted: f"+{phone.page['who']['score']}"})


def test_in_family_play_a_second_helping_is_a_good_verdict_with_a_happy_face(game, guests):
    match, (phone,) = sit(game, guests, "gloobz", ("phone", "keys1"), variants=("family",))
    start_race(guests, match, phone)
    wanted = match.race.wanted[0]
    game.press(game.app.input.keyboard.bindings["keys1"][Control(wanted)])
    phone.touch(wanted)
    guests.until(lambda: phone.page["who"]["score"])
    assert [helping.seat for helping in events(match, Checked)[0].helpings] == [0]
    assert [key["control"] for key in phone.page["keys"] if key["tone"] == "good"] == [wanted]
    assert (phone.page["title"], phone.page["icon"]) == ("Well grabbed!", f"{phone.page['who']['art']}-gloating")


def test_a_false_start_that_arrives_after_the_card_is_still_one(game, guests):
    match, (phone,) = sit(game, guests, "gloobz", ("phone", "keys1"))
    guests.until(lambda: phone.page["kind"] == "calling")
    phone.touch("square")
    guests.until(lambda: match.phase is Phase.WAITING, stride=30)
    guests.until(lambda: game.scene.driver.turning, stride=10)
    touched = game.time - 20
    game.run(100, 10)
    phone.send("touch", control="red", at=touched, step=phone.page["step"])
    guests.until(lambda: match.phase is Phase.RACING, stride=30)
    assert ([event.seat for event in events(match, FalseStart)], events(match, Grabbed)) == ([0], [])


def test_no_byte_sent_in_a_race_match_holds_the_seed_or_tells_of_the_card(game, guests):
    match, phones = sit(game, guests, "gloobz", ("phone", "phone"), target=3)
    looks = set()
    while not match.over:
        start_race(guests, match, phones[match.active])
        looks |= {json.dumps(phone.page | {"who": None, "step": None}) for phone in phones}
        rounds = len(events(match, Checked))
        for figurine in match.race.wanted:
            phones[0].touch(figurine)
        guests.until(lambda rounds=rounds: len(events(match, Checked)) > rounds)
    assert (len(looks), match.rounds > 1) == (1, True)
    for phone in phones:
        assert not re.search(f"{SEED}|(red|blue|yellow)[- ](square|round|triangle)", "".join(phone.received))


def test_a_phone_plays_alone(game, guests):
    phone = guests.arrive()
    game.app.scenes.push(SoloScene(game.app, SoloOptions(), *game.app.phones.devices))
    match = game.scene.host.match
    guests.until(lambda: match.phase is Phase.RACING and match.race.now > 200)
    phone.touch(match.race.wanted[0])
    guests.until(lambda: events(match, Grabbed))
    assert phone.page["kind"] == "keys"


@pytest.mark.parametrize(("name", "kinds"), [("gloobz", {"keys", "calling"}), ("monsters", {"remote"})])
def test_a_phone_takes_either_lesson(game, guests, name, kinds):
    phone = guests.arrive()
    learner = Person("phone", "Ann", 0, handheld=next(iter(game.app.phones.devices)))
    game.app.scenes.push(screens_of(find_game(name)).tutorial(game.app, learner, list))
    guests.run()
    assert phone.page["kind"] in kinds


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
def test_nothing_that_phones_send_crashes_the_game_or_spoils_a_recording(game, guests, home, name):
    chance = random.Random(name)
    game.app.settings.tutorials_offered = [name]
    game.app.scenes.push(game.app.routes.lobby(find_game(name)))
    phones = [guests.arrive(), guests.arrive()]
    for turn in range(300):
        if turn == 40:
            game.play(name, Setup(seats=("phone", "phone"), seed=3))
            match = game.scene.host.match
        for seat, phone in enumerate(phones):
            if phone.closed:
                guests.awake.remove(phone)
                phones[seat] = phone = guests.arrive(**phone.hello)
            phone.socket.send(nonsense(chance, phone.page, game.time))
        guests.run(200)
    game.app.close()
    recordings = list(home.rglob("*.jsonl"))
    assert len(match.events) > 25 and recordings
    assert [main(["replay", "--check", str(path)]) for path in recordings] == [0] * len(recordings)
