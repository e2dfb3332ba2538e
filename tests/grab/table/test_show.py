"""The show around the races: the check, the arc, the instant replay, family play's signs and the results."""

from itertools import pairwise

import pygame
import pytest

from gloobz.engine.collage import draw_pieces
from gloobz.engine.geometry import Box
from gloobz.engine.maps.reader import read_map
from gloobz.engine.sound import LINES
from gloobz.grab.cards import POTS, SHAPES, Call, Card, Figurine, read_card
from gloobz.grab.events import Checked, Verdict
from gloobz.grab.game import GAME
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.table.announcer import Announcer
from gloobz.grab.table.card_face import scatter
from gloobz.grab.table.check import Judged, Taker, labels, mistake, telling_pictures
from gloobz.grab.table.judging import shown_gain
from gloobz.grab.table.story import News, Story, Topic, best_turn
from gloobz.grab.table.twists import crosses
from gloobz.grab.twists import TWISTS
from gloobz.grab.view import Phase
from gloobz.paths import ASSETS
from gloobz.rules.chance import Chance
from gloobz.rules.game import Award
from gloobz.screens.podium import spread
from gloobz.screens.replays.scene import ReplayScene
from gloobz.screens.results import ResultsScreen
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.board import spot
from tests.grab.tables import CARD_22, play_round, table

CLEAN = ((0, "square", 500), (0, "red", 800))


@pytest.fixture
def heard(game, monkeypatch):
    """Every effect, line and tune, in order."""
    heard = []
    for kind in ("play", "say", "music"):
        monkeypatch.setattr(game.app.sound, kind, heard.append)
    return heard


def sit(game, *cards, seats=("keys1", "keys2"), **options):
    return game.sit(GAME, table(*cards, seats=seats, **options))


def reveal(scene):
    host = scene.host
    for action in (BeginTurn(), MakeCall(host.match.active, Call.MORE), TurnCard()):
        host.act(action)


def check(scene, *presses):
    """Play a round through the table's host, in no time."""
    reveal(scene)
    for seat, figurine, ms in presses:
        scene.host.act(Press(seat, Figurine(figurine), ms))
    scene.host.act(Advance())


@pytest.mark.parametrize(
    ("call", "shows", "figurine", "words"),
    [
        ("more", CARD_22, "blue", "Not the most"),
        ("more", CARD_22, "triangle", "Not on the card"),
        ("less", CARD_22, "mega", "Not on the card"),
        ("less", CARD_22, "blue", "Not missing"),
        ("less", CARD_22 + ", yellow triangle", "red", "Not the fewest"),
        ("more", "mega, red round", "red", "Only Megagloobz"),
    ],
)
def test_a_mistake_is_told_truly(call, shows, figurine, words):
    assert mistake(Figurine(figurine), Call(call), read_card(shows)) == words


def test_the_pictures_that_gave_no_answer_fade_unless_all_answers_are_missing():
    card = read_card(CARD_22)
    assert telling_pictures(card, [Figurine.SQUARE, Figurine.RED]) == {"red square"}
    assert telling_pictures(card, [Figurine.TRIANGLE, Figurine.YELLOW]) == set(card.shows)
    assert telling_pictures(read_card("mega, red round"), [Figurine.MEGA]) == {"mega"}


@pytest.mark.parametrize("name", ["playroom", "picnic", "space"])
def test_the_card_is_a_quarter_of_the_screen_wide(name):
    assert read_map(ASSETS / "maps" / f"{name}.tmx").spots["card"].w >= 1920 / 4


@pytest.mark.parametrize("name", ["playroom", "picnic", "beach", "glacier", "space"])
@pytest.mark.parametrize("helpings", [0, 1, 5])
def test_the_card_hides_no_mistake_and_no_second_helping(name, helpings):
    table_map = read_map(ASSETS / "maps" / f"{name}.tmx")
    card, helped = spot(table_map, "card"), (Taker(Person("keys1", "Ada", 0), 1),) * helpings
    for figurine in Figurine:
        judged = Judged(figurine, bool(helped), None, "" if helped else "Not the fewest", helped=helped)
        shown = [pygame.FRect(one.shown[0]) for one in labels(judged, spot(table_map, figurine), card)]
        assert len(shown) == max(helpings, 1)
        assert pygame.FRect(card.inset(8)).collidelist(shown) < 0, figurine


@pytest.mark.parametrize(("points", "shown"), [((), None), ((1, -1), None), ((0,), 0), ((1, 0), 1), ((-1,), -1)])
def test_only_a_forgiven_mistake_shows_as_a_gain_of_nothing(points, shown):
    verdicts = tuple(Verdict(0, figurine, gain) for figurine, gain in zip(SHAPES, points, strict=False))
    assert shown_gain(Checked(scores=(0, 0), wanted=(), verdicts=verdicts), 0) == shown


def test_a_clean_check_shows_the_way_on_and_is_over_within_two_seconds(game):
    scene = sit(game)
    check(scene, *CLEAN)
    assert "Next card" in game.texts()
    game.run(1000, 100)
    assert {"+1", "+2", "2"} <= set(game.texts())
    assert not [text for text in game.texts() if text.startswith("Not")]
    game.run(1000, 100)
    assert scene.board.view.phase is Phase.CALLING


def test_the_screen_that_is_patched_is_the_one_that_would_be_drawn_afresh(game):
    seats = ("keys1", "keys2", "keys3", "bot:hard", "bot:random", "bot:hard")
    scene = sit(game, CARD_22, "magnifier, red round", seats=seats, variants=("family", "more"), target=3)
    canvas, board = game.app.loop.canvas, scene.board
    board.arena.draw_moving = lambda canvas, now: None
    while game.scene is scene:
        board.draw(canvas, scene.clock)
        patched = canvas.surface.copy()
        canvas.backdrop(scene.map)
        draw_pieces(canvas, board._pieces(scene.clock))
        # SDL rounds a blend differently at the end of a row.
        alike = pygame.mask.from_threshold(patched, "black", (6, 6, 6), canvas.surface).count()
        assert alike == patched.width * patched.height, scene.clock
        game.run(90, 90)


def test_buttons_stand_by_the_figurines_for_two_kinds_of_device_and_on_the_panels_for_more(game):
    for seats, compact in ((("keys1", "keys2", "bot:easy"), False), (("keys1", "keys2", "keys3"), True)):
        scene = sit(game, seats=seats)
        assert {"Q", "F", "U", ";"} <= set(game.texts())
        assert scene.board.panels[0].compact is compact


def test_the_story_tells_of_leads_ties_streaks_and_match_point():
    def round_to(*scores, by):
        return story.follow(Checked(scores, (Figurine.RED,), (Verdict(by, Figurine.RED, 1),)))

    story = Story(12, [])
    assert round_to(4, 0, by=0) == News(Topic.LEAD, 0)
    assert round_to(4, 4, by=1) == News(Topic.LEVEL, None)
    assert round_to(4, 5, by=1) == News(Topic.LEAD, 1)
    assert (round_to(4, 6, by=1), story.streak(1)) == (News(Topic.STREAK, 1), 3)
    assert (round_to(5, 6, by=0), story.streak(1)) == (None, 0)
    assert round_to(5, 10, by=1) == News(Topic.MATCH_POINT, 1)


@pytest.mark.parametrize("topic", Topic)
def test_the_announcer_never_says_a_line_twice_running(topic):
    announcer = Announcer()
    lines = [announcer.line(topic) for _time in range(7)]
    assert all(line in LINES and line != before for before, line in pairwise(lines))


def test_players_are_introduced_the_leader_is_crowned_and_match_point_changes_the_music(game, heard):
    scene = sit(game, names=("Ada", "Kit"), target=4)
    for name in ("Ada", "Kit"):
        game.run(300, 100)
        assert game.texts().count(name) == 2
        game.run(300, 100)
    check(scene, *CLEAN)
    game.run(1000, 100)
    assert [panel.crowned for panel in scene.board.panels] == [True, False]
    assert {"climax", "match-point-1"} <= set(heard)
    assert "Match point!" in game.texts()


def test_the_winning_grab_is_replayed_and_the_best_moment_can_be_watched_again(game):
    scene = sit(game, names=("Ada", "Kit"), target=4)
    check(scene, *CLEAN, (1, "red", 812))
    check(scene, *CLEAN)
    game.until(lambda: "Ada wins!" in game.texts(), stride=100)
    assert {"The winning grab", "800 ms"} <= set(game.texts())
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=100)
    results = game.scene
    assert results.cheered
    game.run(1100, 100)
    game.press("up", "up", "return")
    assert isinstance(game.scene, ReplayScene)
    game.until(lambda: "Ada beat Kit by 12 ms" in game.texts(), stride=100)
    game.until(lambda: game.scene is results, most_ms=2000, stride=100)


@pytest.mark.parametrize(
    ("count", "behind", "replayed"), [(2, 100, True), (2, 101, False), (4, 50, True), (4, 51, False)]
)
def test_a_fuller_table_needs_a_closer_finish_for_a_replay(count, behind, replayed):
    match = table(count=count)
    play_round(match, *CLEAN, (1, "red", 800 + behind))
    assert (match.rest_ms > 2000) is replayed


def test_losing_to_a_bot_gets_no_confetti(game):
    scene = sit(game, seats=("bot:easy", "keys1"), target=2)
    check(scene, *CLEAN)
    scene.finish()
    assert game.scene.cheered is None


def test_the_best_moment_is_the_closest_finish_or_else_the_last_round():
    match = table()
    play_round(match, *CLEAN)
    play_round(match, *CLEAN)
    assert best_turn(match.events) == 1
    for behind in (40, 9, 60):
        play_round(match, *CLEAN, (1, "red", 800 + behind))
    assert best_turn(match.events) == 3


def test_everyone_who_tried_has_an_award_and_nobody_hoards_them():
    match = table(count=4, target=6)
    for _round in range(3):
        play_round(match, *CLEAN, (1, "red", 820), (2, "red", 950), (3, "blue", 990))
    assert sorted(award.seat for award in spread(GAME.summary(match).awards)) == [0, 1, 2, 3]
    awards = [Award(title, seat, "") for title, seat in zip("abcd", (0, 0, 0, 1), strict=True)]
    assert [award.title for award in spread(awards)] == ["a", "d", "b"]


def test_a_fumble_is_one_mistake_and_its_cost_is_shown_until_the_hand_is_free(game):
    scene = sit(game, names=("Ada", "Kit"))
    check(scene, (1, "blue", 100), (1, "yellow", 110), (1, "round", 120))
    game.run(1000, 100)
    assert [text for text in game.texts() if "wrong" in text or "Not" in text] == ["Too many wrong grabs!"]
    game.until(lambda: scene.board.view.phase is Phase.CALLING, stride=100)
    assert "Kit fumbled, and starts 1.5 s late" in game.texts()
    game.press("u")
    game.until(lambda: scene.board.view.phase is Phase.RACING)
    assert scene.board.panels[1].locked_until - scene.clock == pytest.approx(1500, abs=60)


def test_an_idle_caller_is_nudged_and_then_called_for(game, heard):
    scene = sit(game)
    game.until(lambda: "nudge" in heard, stride=200)
    game.run(300, 100)
    assert "More or less?" in game.texts()
    game.until(lambda: scene.board.view.phase is Phase.WAITING, stride=200)
    game.run(300, 100)
    assert "The table calls" in game.texts()


def test_a_little_one_hears_her_call_gets_a_hint_and_has_the_verdict_to_herself(game, heard):
    scene = sit(game, variants=("family",), little=(0,))
    board = scene.board
    game.until(lambda: board.view.phase is Phase.CALLING, stride=100)
    assert "nudge" in heard
    assert board.panels[0].badges[0].art != board.panels[1].badges[0].art
    game.press("q")
    game.until(lambda: board.view.phase is Phase.RACING)
    made = game.app.loop.canvas.pictures.made
    game.press("u", "l", "j")
    game.until(lambda: board.arena.hinted, stride=100)
    (hinted,) = board.arena.hinted
    game.press({"square": "q", "red": "d"}[hinted])
    assert game.app.loop.canvas.pictures.made == made
    game.until(lambda: board.view.phase is Phase.BETWEEN, stride=100)
    assert [panel.mood for panel in board.panels] == [Mood.GLOATING, Mood.SULKING]
    assert ("right" in heard, "wrong" in heard) == (True, False)


def test_with_reduced_motion_a_check_and_its_replay_hold_still(game):
    game.app.settings.reduced_motion = True
    scene = sit(game)
    check(scene, *CLEAN, (1, "red", 812))
    game.run(500, 100)
    frames = set()
    while scene.board.view.phase is Phase.BETWEEN:
        frames.add(pygame.image.tobytes(game.app.loop.canvas.surface, "RGB"))
        game.run(100, 100)
    # The check, the same with its news, and the replay's one picture.
    count = len(frames)
    assert count == 3


@pytest.mark.parametrize(
    ("name", "shows", "crossed"),
    [
        ("pots", "red round", SHAPES),
        ("shapes", "red round", POTS),
        ("pots", "magnifier", ()),
        ("blink", "red round", ()),
    ],
)
def test_figurines_that_a_twist_rules_out_are_crossed_out(name, shows, crossed):
    twist = next(twist for twist in TWISTS if twist.name == name)
    places = {figurine: Box(200 * index, 0, 100, 100) for index, figurine in enumerate(Figurine)}
    marks = crosses(twist, places, scatter(Card(1, (shows,)), Chance(1, "face")))
    assert [mark.bounds.center for mark in marks] == [places[figurine].center for figurine in crossed]
