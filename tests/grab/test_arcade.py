from statistics import fmean

import pytest

from gloobz.api import check_recording, new_match
from gloobz.grab.bots import SKILLS, Bot
from gloobz.grab.cards import POTS, Call, Figurine, read_card
from gloobz.grab.deck import standard_deck
from gloobz.grab.events import Checked, Revealed, Twisted
from gloobz.grab.game import GAME
from gloobz.grab.judge import wanted
from gloobz.grab.match import BeginTurn, MakeCall, TurnCard
from gloobz.grab.twists import TWISTS, Arcade, answers
from gloobz.rules.chance import Chance
from gloobz.rules.events import Pause, Resume, Turn
from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from gloobz.session.host import play_out
from tests.grab.tables import CARD_22, finish, only, racing, table

ALL = tuple(Figurine)
BY_NAME = {twist.name: twist for twist in TWISTS}


def twisted(name, card=CARD_22, seed=0):
    """A match in the middle of a More race with this twist."""
    match = racing(table(card, variants=("arcade",), seed=seed))
    while match.twist is not BY_NAME[name]:
        finish(match)
        racing(match)
    return match


def played(*variants):
    match = GAME.new_match(Setup(seats=("bot:normal", "bot:easy"), seed=4, variants=variants, target=60))
    play_out(GAME, match)
    return match.events


def test_every_twist_comes_once_before_any_comes_again_and_follows_its_turn():
    events = played("arcade")
    assert {twist.name for twist in only(Twisted, events)[: len(TWISTS)]} == set(BY_NAME)
    assert all(isinstance(events[at - 1], Turn) for at, event in enumerate(events) if isinstance(event, Twisted))


def test_a_seed_deals_the_same_cards_with_twists_as_without():
    box, arcade = ([card.card for card in only(Revealed, played(*variants))] for variants in ((), ("arcade",)))
    assert box[:15] == arcade[:15]


def test_a_twist_that_needs_both_kinds_stays_out_of_a_game_of_one():
    assert not {"pots", "shapes"} & {twist.name for twist in only(Twisted, played("arcade", "shapes"))}


@pytest.mark.parametrize(("name", "gains"), [("double", [4, -2]), ("pots", [0, -1]), ("blink", [2, -1])])
def test_what_grabs_are_worth(name, gains):
    (check,) = only(Checked, finish(twisted(name), (0, "red", 300), (0, "square", 300), (1, "blue", 300)))
    assert [check.gain(0), check.gain(1)] == gains


def test_a_special_card_overrules_pots_only():
    assert twisted("pots", "mega").race.wanted == (Figurine.MEGA,)
    assert twisted("pots").race.wanted == tuple(set(POTS) & set(wanted(Call.MORE, read_card(CARD_22))))


def test_a_crowd_is_two_cards_and_has_more_time():
    match = twisted("crowd")
    assert (len(match.card.shows), match.race.closes_at) == (6, 8000)


def test_a_latecomer_spoils_an_early_answer_if_it_can():
    match = twisted("latecomer", "red square, blue round")
    assert set(wanted(Call.MORE, read_card("red square, blue round"))) > set(match.race.wanted)


def test_a_flipped_call_is_judged_as_flipped_and_is_as_it_was_called_after_a_redeal():
    matches = [twisted("flip", seed=seed) for seed in range(12)]
    assert {match.call for match in matches} == set(Call)
    match = next(match for match in matches if match.call is Call.LESS)
    assert match.events[-1].flipped
    assert match.race.wanted == wanted(Call.LESS, match.card)
    match.apply(Pause())
    match.apply(Resume())
    assert match.call is Call.MORE


def test_the_card_that_is_cued_is_the_one_that_is_judged():
    match = table(CARD_22, "blue round", variants=("arcade",))
    for _round in range(14):
        match.apply(BeginTurn())
        match.apply(MakeCall(match.active, Call.MORE))
        cued = match.next_card, match.next_call
        match.apply(TurnCard())
        assert cued == (match.card, match.call)
        finish(match)


@pytest.mark.parametrize("twist", [twist for twist in TWISTS if twist.worth == 1], ids=lambda twist: twist.name)
def test_a_twist_makes_a_bot_slower_or_less_accurate(twist):
    def form(twist):
        bot, arcade = Bot(SKILLS[Level.NORMAL], Chance(1, "bot")), Arcade(1, standard_deck(), ALL)
        times, slips = [], []
        for at, printed in enumerate(standard_deck() * 6):
            card, call = arcade.deal(twist, printed, Call.MORE, at) if twist else (printed, Call.MORE)
            plan = bot.plan(call, card, ALL, twist)
            times.append(plan[0][0])
            slips.append(any(figurine not in answers(twist, call, card, ALL) for _ms, figurine in plan))
        return fmean(times), fmean(slips)

    (usual_ms, usual_slips), (ms, slips) = form(None), form(twist)
    assert ms > 1.1 * usual_ms or slips > 1.5 * usual_slips


@pytest.mark.parametrize("variants", ["arcade", "arcade,family", "arcade,less,colors,catch-up"])
def test_an_arcade_match_replays(tmp_path, variants):
    match = new_match("gloobz", ["bot:hard", "bot:child", "bot:random"], seed=2, variants=variants)
    match.record(tmp_path / "match.jsonl")
    assert check_recording(tmp_path / "match.jsonl") == [match.winners]
    assert '{"event": "twist", "name": ' in (tmp_path / "match.jsonl").read_text()
