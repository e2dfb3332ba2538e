"""What a board is fed: it must follow the rules exactly, and hold no secret."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gloobz.rules.chance import Chance
from gloobz.rules.events import Pause, Reseat, Resume, Start, Turn
from gloobz.rules.seats import Level
from popmonsters.bots import decide
from popmonsters.effects import VERBS, Verb
from popmonsters.events import (
    Aim,
    Cast,
    Change,
    Deal,
    Discard,
    Fight,
    HiddenTake,
    Knockout,
    Played,
    Reveal,
    Take,
    Use,
    Wake,
)
from popmonsters.game import GAME
from tests.popmonsters.builders import Scenario, biter, booster, buddy, effect, made_up_sets, shipped, start_of, zzz

STARTS = st.builds(start_of, made_up_sets(), st.integers(2, 4), st.integers(0, 9999))


def random_actions(match):
    while not match.over:
        yield decide(match.view(match.active), Level.RANDOM, match.start.seed)


def check_shows(event, view):
    monsters = {monster.card: monster for monster in view.monsters}
    match event:
        case Turn():
            assert (view.active, view.defence, view.played) == (event.seat, 0, ())
        case Reveal():
            assert event.id not in view.deck
            assert event.id in (view.special, *monsters)
        case Wake():
            assert all(monsters[card].awake for card in event.ids)
        case Played():
            assert view.uses[event.id] is event.use
            assert event.id not in view.hand
        case Change():
            assert (monsters[event.id].bite, monsters[event.id].awake) == (event.bite, event.awake)
        case Take():
            assert event.id in view.known[event.seat]
        case Discard():
            assert view.discard[-len(event.ids) :] == event.ids
            assert not {*event.ids} & {*view.hand, *view.played, *monsters, view.special}
        case Fight():
            assert (view.attack, view.defence) == (event.attack, event.defence)
        case Knockout():
            assert event.seat not in view.standing


@settings(max_examples=40)
@given(STARTS)
def test_each_view_shows_its_event_and_the_last_is_the_match(start):
    match = GAME.match(start)
    heard = {seat: match.history(seat) for seat in (None, 0, 1)}
    for action in random_actions(match):
        events = match.apply(action)
        for seat, history in heard.items():
            updates = match.updates(events, seat)
            assert updates[-1][1] == match.view(seat)
            for event, view in updates:
                check_shows(event, view)
                history.append(event)
    assert all(match.history(seat) == history for seat, history in heard.items())


def test_a_verb_that_logs_nothing_shows_with_its_cast(monkeypatch):
    def drain(state, source, amount, target):
        state.defence += state.monster(target).bite
        state.monsters = tuple(type(m)(m.card, 0, m.awake) if m.card == target else m for m in state.monsters)

    monkeypatch.setitem(VERBS, "drain", Verb(drain, Aim.MONSTER, str, VERBS["scare"].targets, ""))
    monster, leech, guard = biter(2), booster(effect("drain")), buddy(1)
    match = Scenario([monster, zzz(1)], [leech, guard], [])
    match.flip()
    updates = match.updates(match.confirm(match.cast(leech, monster), match.bite(guard)), None)
    shown = [(type(event), view.attack, view.defence, view.hand_sizes[0]) for event, view in updates[1:5]]
    assert shown == [(Played, 2, 0, 1), (Cast, 0, 2, 1), (Played, 0, 3, 0), (Fight, 0, 3, 0)]
    assert list(updates[4][1].uses.values()) == [Use.EFFECT, Use.BITE]


@pytest.mark.parametrize("seat", [2, None])
def test_changing_the_hidden_cards_changes_no_update(seat):
    told, stolen = [], set()
    for seed in range(6):
        thief, loot, chance = booster(effect("steal", 2)), [*map(buddy, range(2, 6))], Chance(seed, "test")
        match = Scenario([zzz(1), zzz(2), biter(1), biter(2)], [thief, buddy(1)], loot, [buddy(9)])
        state = match.state
        pool = chance.shuffled([state.hands[0][1], *state.hands[1]])
        state.hands = ((match.id(thief), pool[0]), tuple(sorted(pool[1:])), state.hands[2])
        state.deck, state.chance = (*chance.shuffled(state.deck[:-1]), state.deck[-1]), chance
        updates = match.updates(match.flip(), seat) + match.updates(match.confirm(match.cast(thief, 1)), seat)
        told.append((updates, match.history(seat)))
        stolen.add(state.hands[0])
    assert len(stolen) > 1
    assert all(each == told[0] for each in told)
    assert told[0][1].count(HiddenTake(0, 1)) == 2
    assert all(sum(isinstance(event, Take) for event in match.history(party)) == 2 for party in (0, 1))


def test_the_start_and_the_deal_never_pass_and_shared_events_do():
    match = shipped("easy", "easy")
    assert match.updates(match.events, 0) == [(Turn(0), match.view(0))]
    for action in (Pause(), Resume(), Reseat(1, "bot:hard")):
        assert match.updates(match.apply(action), None) == [(action, match.view(None))]
    assert not any(isinstance(event, Start | Deal) for event in match.history(0))


def test_the_showdown_turns_every_hand_up():
    match = Scenario([zzz(1)], [buddy(1)], [buddy(2)])
    assert [view.known for _event, view in match.updates(match.flip(), None)] == [((), ()), ((1,), (2,))]


def test_with_open_hands_every_view_knows_every_hand():
    match = shipped("random", "random", "random", variants=("open-hands",))
    for action in random_actions(match):
        match.apply(action)
        assert match.view(None).known == match.view(1).known == match.state.hands
    assert any(isinstance(event, Take) and event.giver is not None for event in match.events)
    assert match.history(None) == match.events[2:]
