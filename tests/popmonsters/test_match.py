import json

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.rules.chance import Chance
from gloobz.rules.errors import BadInput, IllegalAction, Mismatch
from gloobz.rules.game import Setup
from gloobz.rules.recording import Recording, encode, read_recordings
from gloobz.rules.replay import Replay
from gloobz.session.host import play_out
from popmonsters.events import Confirm, Fight, Flip, Knockout, Play, Use
from popmonsters.game import GAME
from popmonsters.sets import shipped_set
from tests.popmonsters.builders import (
    Scenario,
    biter,
    booster,
    buddy,
    effect,
    made_up_sets,
    shipped,
    special,
    start_of,
    steps,
    zzz,
)

SETS = st.just(shipped_set(0).card + shipped_set(1).card) | made_up_sets()
STARTS = st.builds(
    start_of,
    SETS,
    st.integers(2, 4),
    st.integers(0, 9999),
    st.sampled_from(["bot:random", "bot:normal", "bot:easy"]),
)
PLAYS = st.builds(Play, st.integers(-1, 30), st.sampled_from(Use), st.none() | st.integers(-1, 12))
ACTIONS = st.builds(Flip, st.integers(-1, 4)) | st.builds(
    Confirm, st.integers(0, 2), st.lists(PLAYS, max_size=3).map(tuple)
)


def everywhere(state):
    table = [card for monster in state.monsters for card in (monster.card, *monster.attached)]
    special = [] if state.special is None else [state.special]
    return sorted([*state.deck, *state.spare, *sum(state.hands, ()), *state.discard, *state.played, *table, *special])


def finished(*levels, **options):
    match = shipped(*levels, **options)
    play_out(GAME, match)
    return match


@given(STARTS)
def test_no_card_is_lost_or_doubled_and_every_match_ends(start):
    match = GAME.match(start)
    cards, most_actions = everywhere(match.state), 3 * len(match.cards) * len(match.state.deck)
    assert len(set(cards)) == len(cards)
    for taken, _view in enumerate(steps(match)):
        assert taken < most_actions
        assert everywhere(match.state) == cards
        assert all(monster.bite >= 0 for monster in match.state.monsters)
    assert everywhere(match.state) == cards
    assert set(match.winners) <= set(match.state.standing)
    assert len(GAME.summary(match).lines) == len(start.seats)


@given(STARTS, st.lists(ACTIONS, min_size=1, max_size=5))
def test_illegal_actions_change_nothing_not_even_the_luck(start, actions):
    match, undisturbed = GAME.match(start), GAME.match(start)
    for view in steps(match):
        legal = [way for ways in view.preview().options.values() for way in ways]
        # A legal play and then the same card again: refused only after the first has been tried.
        for action in [*actions, *(Confirm(view.active, (way, way)) for way in legal[-3:])]:
            if isinstance(action, Flip) or not action.plays or action.plays[0] in legal:
                action = Confirm(view.active, (*getattr(action, "plays", ()), Play(-1, Use.BITE)))
            with pytest.raises(IllegalAction):
                match.apply(action)
        assert match.view(view.seat) == view
    play_out(GAME, undisturbed)
    assert match.events == undisturbed.events


@given(STARTS)
def test_a_view_knows_only_true_things_and_previews_the_real_fight(start):
    match = GAME.match(start)
    before = None
    for view in steps(match):
        if before:
            old, done = before
            fights = [event for event in match.events[done:] if isinstance(event, Fight)]
            for fight in fights:
                preview = old.preview(match.events[done].plays)
                assert (preview.attack, preview.defence) == (fight.attack, fight.defence)
        before = view, len(match.events)
        for seat in (None, *view.standing):
            seen = match.view(seat)
            for known, hand in zip(seen.known, match.state.hands, strict=True):
                assert set(known) <= set(hand) <= {*known, *seen.unseen}


def test_a_theft_is_secret_from_the_third_seat():
    thief, loot = booster(effect("steal")), buddy(2)
    match = Scenario([zzz(1)] * 3, [thief], [loot], [])
    match.turn(match.cast(thief, 1))
    assert [match.view(seat).known[0] for seat in (1, 2, None)] == [(match.id(loot),), (), ()]


@pytest.mark.parametrize("seed", range(4))
def test_a_followed_card_is_lost_from_sight_in_a_secret_theft_taken_or_not(seed):
    first, second, loot = booster(effect("steal")), booster(effect("steal")), buddy(2)
    match = Scenario([zzz(1)] * 5, [first, buddy(1)], [loot], [second])
    match.state.chance = Chance(seed, "effects")
    match.turn(match.cast(first, 1))
    match.turn()
    match.turn(match.cast(second, 0))
    assert match.view(1).known == ((), (), ())


def test_a_card_that_stays_on_a_monster_is_not_unseen():
    sleeper, card, hidden = zzz(3), booster(effect("poison")), buddy(1)
    match = Scenario([sleeper, zzz(1), zzz(1)], [card, hidden], [])
    match.turn(match.cast(card, sleeper))
    assert match.view(1).unseen == (match.id(hidden),)


def test_a_view_counts_the_bite_that_is_asleep():
    match = Scenario([zzz(2), zzz(3), biter(4), zzz(1)], [], [])
    match.turn()
    match.turn()
    assert match.view(None).asleep == 5
    match.flip()
    assert match.view(None).asleep == 0


def test_an_imagined_position_keeps_all_that_is_on_the_table():
    pest, card = special(), booster(effect("defeat", card="Pest"))
    match = Scenario([pest, zzz(1)], [card], [buddy(1)])
    match.turn(match.cast(card, pest))
    imagined = match.view(1).imagine(Chance(0, "test"))
    assert (imagined.discard, imagined.played) == ((match.id(pest),), (match.id(card),))
    match.confirm()
    match.flip()
    assert match.view(None).imagine(Chance(0, "test")).winners == (1,)


def test_a_preview_shows_the_table_and_the_hands_as_the_plays_would_leave_them():
    sleeper, pest = zzz(1), special()
    snack, cure = booster(effect("feed", 2), effect("give")), booster(effect("defeat", card="Pest"))
    match = Scenario([sleeper, pest, zzz(1)], [snack, buddy(1)], [cure])
    match.flip()
    preview = match.view(0).preview([match.cast(snack, sleeper)])
    assert ([monster.bite for monster in preview.monsters], preview.hand_sizes) == ([3], (0, 2))
    match.confirm()
    match.flip()
    assert match.view(1).preview().special == match.id(pest)
    assert match.view(1).preview([match.cast(cure, pest)]).special is None


def test_a_draft_is_imagined_the_same_each_time():
    view = shipped(*["normal"] * 4).view(0)
    assert view.drafted().deck == view.drafted().deck


def test_a_trial_is_silent_and_uses_its_own_luck():
    state = Scenario([zzz(1)], [buddy(1)], []).state
    state.log, luck = [], Chance(1, "test")
    trial = state.trial(luck)
    trial.throw(trial.pull(0, 1))
    assert trial.chance is luck
    assert (state.log, state.hands, trial.hands) == ([], ((1,), ()), ((), ()))


def test_a_seed_fixes_the_deal_and_the_luck_of_effects_for_good():
    state = GAME.match(start_of([*map(zzz, range(5)), *map(buddy, range(10))], seed=7)).state
    assert (state.deck, state.hands[0], state.pull(0, 5)) == (
        (3, 1, 4, 0, 2),
        (5, 10, 11, 12, 14),
        (11, 14, 10, 12, 5),
    )


def test_taking_back_a_buddy_takes_back_what_doubled_it():
    guard, other, rush = buddy(2), buddy(1), booster(effect("double"))
    match = Scenario([biter(5), zzz(1)], [guard, other, rush], [])
    match.flip()
    view = match.view(0)
    draft = (match.bite(guard), match.cast(rush, guard), match.bite(other))
    assert view.preview().options[match.id(rush)] == []
    assert view.preview(draft).survives
    assert view.take_back(draft, match.id(guard)) == (match.bite(other),)
    assert match.view(0) == view


def test_a_waiting_seat_has_nothing_to_play():
    match = Scenario([biter(5), zzz(1)], [], [buddy(9)])
    match.flip()
    assert match.view(1).preview().options == {2: []}


def test_recordings_have_the_promised_fields():
    promised = {
        "start": {"format", "game", "seed", "seats", "cards"},
        "deal": {"hands"},
        "turn": {"seat"},
        "reveal": {"card", "kind"},
        "play": {"seat", "card", "use"},
        "fight": {"seat", "attack", "defence", "survived"},
        "end": {"winners", "reason"},
    }
    lines = [json.loads(line) for line in encode(finished("easy", "normal").events).splitlines()]
    assert {line["event"] for line in lines} >= set(promised)
    assert all(set(line) >= promised.get(line["event"], set()) for line in lines)


@pytest.mark.parametrize("seed", range(3))
def test_a_recording_replays_wherever_it_stops(tmp_path, seed):
    match = finished("random", "normal", "easy", seed=seed)
    path = tmp_path / "match.jsonl"
    path.write_bytes(encode(match.events))
    (whole,) = read_recordings(path, [GAME])
    for stop in range(1, len(match.events) + 1):
        replayed = Replay(Recording(path, GAME, whole.lines[:stop])).finish().events
        assert len(replayed) >= stop
        assert replayed == match.events[: len(replayed)]


def test_a_doctored_fight_is_caught(tmp_path):
    events = finished("normal", "normal").events
    number = next(n for n, event in enumerate(events) if isinstance(event, Fight))
    events[number] = msgspec.structs.replace(events[number], attack=77)
    with pytest.raises(Mismatch, match="attack"):
        Replay(Recording(tmp_path, GAME, list(enumerate(events, 1)))).finish()


def test_an_event_that_no_action_opens_is_caught(tmp_path):
    events = [*shipped("normal", "normal").events, Knockout(0)]
    with pytest.raises(Mismatch, match="no 'knockout' event here: nothing leads to it"):
        Replay(Recording(tmp_path, GAME, list(enumerate(events, 1)))).finish()


@pytest.mark.parametrize(
    ("seats", "variants", "sets"),
    [(2, (), [0]), (2, ("second-set",), [1]), (2, ("both-sets",), [0, 1]), (3, ("second-set",), [0, 1])],
)
def test_which_sets_are_used(seats, variants, sets):
    start = shipped(*["easy"] * seats, variants=variants).start
    assert start.cards == tuple(entry for number in sets for entry in shipped_set(number).card)


def test_a_match_is_never_assisted():
    assert not shipped("easy", "hard").assisted


def test_a_target_is_refused():
    with pytest.raises(BadInput, match="no target"):
        GAME.prepare(Setup(seats=("keys1", "pad"), target=5))


def test_the_report_counts_knockouts_plays_and_holders():
    guard, idle, loser = buddy(5), buddy(1), buddy(2)
    match = Scenario([biter(1), biter(9), zzz(1)], [guard, idle], [loser])
    match.dealt = match.state.hands
    match.turn(match.bite(guard))
    match.turn()
    report = GAME.report(play_out(GAME, match), 1)
    assert report["knockout_share"] == 1
    shares = {name: (card["played"], card["holder_wins"]) for name, card in report["cards"].items()}
    assert shares == {"Buddy 5": (1, 1), "Buddy 1": (0, 1), "Buddy 2": (0, 0)}
    summary = GAME.summary(match)
    assert summary.lines == ("1 card, 1 Bite", "Knocked out")
    assert [(award.title, award.seat) for award in summary.awards] == [("Giant slayer", 0)]
