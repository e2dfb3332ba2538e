import pytest

from gloobz.games import find_game
from gloobz.grab.journey.worlds import PREFIX
from gloobz.grab.table.journey.briefing import Briefing
from gloobz.grab.table.journey.ending import LevelEnding
from gloobz.grab.table.journey.map import JourneyMap
from gloobz.grab.view import Phase
from gloobz.rules.events import Reseat
from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from gloobz.storage.home import Home
from gloobz.storage.progress import ProgressFile
from popmonsters.bots import decide
from popmonsters.table.scene import MonstersTable
from popmonsters.table.tutorial import MonstersLesson
from tools.tour.journey import match_of, open_map, play_out
from tools.tour.solo import STRIDE, grab, reach
from tools.virtual_pads import VirtualPad

# With this deal the normal bot wins the first duel.
SEED = 0


@pytest.fixture(autouse=True)
def _unseen(game, monkeypatch):
    """Drawing is the tours' to check, and takes most of the time."""
    monkeypatch.setattr(game.app.loop, "frame", lambda scene, fade=True: scene.presented(game.time))


def stored():
    return ProgressFile(Home()).of("Player 1")


def start(game, level, *joining):
    open_map(game, level, settle_ms=0)
    game.press("return", *joining, "return")
    return match_of(game)


def test_a_level_stores_its_stars_as_it_ends_and_the_walker_goes_on_in_a_hat(game):
    match = start(game, "first-steps")
    while not match.over:
        reach(game, Phase.RACING)
        grab(game, match.deal.wanted)
        reach(game, Phase.BETWEEN)
    assert stored().stars == {"journey/first-steps": 3}
    play_out(game)
    game.press("return")
    assert (game.scene.stop.id, stored().worn) == ("journey/steady-hands", {"hat": "party"})
    game.play("gloobz", Setup(seats=("keys1", "keys2")))
    assert [player.hat for player in game.scene.players] == ["party", ""]


def test_a_locked_level_can_be_looked_at_but_not_played(game):
    world_map = open_map(game, settle_ms=0)
    game.press("up", "right", "return")
    assert (game.scene, world_map.stop.id) == (world_map, "journey/the-rarest")


def test_one_press_restarts_and_a_card_is_dealt_within_half_a_second(game):
    first = start(game, "first-steps")
    reach(game, Phase.RACING)
    game.press("backspace")
    game.run(450)
    assert (match_of(game) is not first, match_of(game).phase) == (True, Phase.WAITING)
    assert stored().misses == {}


def test_the_keys_in_the_example_do_not_leave_the_briefing(game):
    open_map(game, settle_ms=0)
    game.press("return", "q", "w", "e", "up")
    assert isinstance(game.scene, Briefing)
    game.press("f")
    assert len(match_of(game).seats) == 1


def test_someone_stuck_is_offered_an_easier_try(game):
    start(game, "the-big-one")
    labels = []
    for _try in range(2):
        labels.append([row.label for row in play_out(game, right=False).rows()])
        game.press(*["down"] * _try, "return")
    assert labels == [["Try again", "Back to the map"], ["Try again", "Easier try", "Back to the map"]]
    assert match_of(game).aid.easier == 1


def test_a_friend_joins_with_one_press_and_stays_for_the_next_try(game):
    match = start(game, "two-at-once", "i")
    reach(game, Phase.RACING)
    shape, pot = match.deal.wanted
    grab(game, [shape])
    grab(game, [pot], "keys2")
    reach(game, Phase.BETWEEN)
    assert match.result == 2
    game.press("backspace")
    assert [player.device for player in game.scene.players] == ["keys1", "keys2"]


def test_a_bot_stands_in_for_a_friend_whose_pad_goes_and_the_next_try_is_alone(game):
    open_map(game, "sleepy-momo", settle_ms=0)
    game.press("return")
    pad = VirtualPad()
    try:
        game.run(50)
        pad.tap(game, "a")
        game.press("return")
        match = match_of(game)
    finally:
        pad.unplug()
    game.until(lambda: match.paused)
    game.press("return")
    game.run(1100)
    game.press("return")
    game.until(lambda: match.points, stride=STRIDE)
    game.press("backspace")
    assert [player.name for player in game.scene.players] == ["Player 1", "Momo"]


def test_a_pause_waits_for_a_rivals_hand_and_leaving_keeps_a_streaks_stars(game):
    match = start(game, "snail-race")
    reach(game, Phase.RACING)
    game.press("escape")
    assert not match.paused
    game.until(lambda: match.paused, stride=STRIDE)
    assert match.rounds == 1

    match = start(game, "tidy-up")
    while match.result < match.level.stars[0]:
        reach(game, Phase.RACING)
        grab(game, match.deal.wanted)
        reach(game, Phase.BETWEEN)
    game.press("escape", "up", "return")
    assert isinstance(game.scene, JourneyMap)
    assert stored().stars[PREFIX + "tidy-up"] == 1


def test_the_wardrobe_is_kept_and_a_little_one_is_spoken_to(game, monkeypatch):
    open_map(game, "twins", settle_ms=0)
    game.press("tab", "right", "down", "right", "right", "down", "right", "escape")
    assert stored().worn == {"character": "zuzu", "hat": "propeller", "badge": "little"}
    said = []
    monkeypatch.setattr(game.app.sound, "say", said.append)
    game.press("return", "return")
    assert (said, match_of(game).aid.little) == (["lesson-more"], True)


def test_a_duel_offers_its_lesson(game):
    open_map(game, "picnic-crashers", settle_ms=0)
    game.press("return", "down")
    assert isinstance(game.scene, MonstersLesson)
    game.scene.sequel.finish()
    assert isinstance(game.scene, Briefing)


@pytest.mark.parametrize("stand_in", [False, True])
def test_a_duel_is_played_on_its_own_table_and_a_bot_wins_no_stars(game, monkeypatch, stand_in):
    monkeypatch.setattr("gloobz.grab.table.journey.trip.new_seed", lambda: SEED)
    open_map(game, "picnic-crashers", settle_ms=0)
    game.press("return", "return")
    table = game.scene
    assert isinstance(table, MonstersTable)
    host, match = table.host, table.host.match
    if stand_in:
        host.act(Reseat(0, "bot:normal"))
    while not match.over:
        host.act(decide(match.view(match.active), Level.NORMAL, SEED))
    assert find_game("monsters").summary(match).scores[0] >= 3
    assert (PREFIX + "picnic-crashers" in stored().stars) is not stand_in
    table.finish()
    assert isinstance(game.scene, LevelEnding)


def test_a_beaten_boss_is_named(game):
    open_map(game, "sleepy-momo")
    game.press("return", "return")
    assert play_out(game).heading() == "You beat Momo!"
