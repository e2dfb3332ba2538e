"""Family play and its memory, through the real table."""

from unittest.mock import patch

import pytest

from gloobz.grab.cards import Figurine
from gloobz.grab.game import GAME
from gloobz.grab.practice import MATCH
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.title import TitleScreen
from gloobz.session.party import Person
from gloobz.session.party_file import PartyFile
from gloobz.storage.entries import Round
from gloobz.ui.game_screens import screens_of
from tests.grab.tables import CARD_22
from tools.tour.solo import grab


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "deck.toml"
    path.write_text(f'format = 1\n[[card]]\nshows = "{CARD_22}"')
    return (path,)


def test_each_round_of_a_named_person_is_stored_and_their_form_is_remembered(game, deck):
    seats, names = ("keys1", "keys2", "keys3"), ("Zoë", "", "Ann")
    game.play("gloobz", Setup(seats=seats, names=names, variants=("more", "family"), decks=deck, target=2))
    match = game.scene.host.match
    game.until(lambda: match.phase is Phase.RACING, stride=20)
    game.run(600)
    game.press("q", "d", "u")
    game.until(lambda: match.over, stride=200)
    assert not list(game.app.records.rounds("Ann"))
    (stored,) = game.app.records.rounds("Zoë")
    assert (stored["mode"], stored["kind"], stored["correct"]) == (MATCH, "more", True)
    assert 600 <= stored["ms"] <= 700
    game.app.close()
    zoe, _guest, ann = PartyFile(game.app.home).party.players
    assert (zoe.form.rounds, ann.form.rounds) == (1, 0)
    assert zoe.form.haul is not None


def test_match_me_knows_someone_from_solo_play(game):
    for _round in range(8):
        game.app.records.add_round(Round(profile="Zoë", mode="practice", kind="more", correct=True, ms=900))
    game.play("gloobz", Setup(seats=("keys1", "bot:match"), names=("Zoë", "")))
    assert game.scene.host.match.start.forms[0].pace == 900


def test_a_little_one_who_only_follows_the_pointer_finishes_her_lesson(game, monkeypatch):
    said = []
    monkeypatch.setattr(game.app.sound, "say", said.append)
    lesson = screens_of(GAME).tutorial(game.app, Person("keys1", "Mia", 0, little=True), lambda: None)
    game.app.scenes.push(lesson)
    slip = [Figurine.MEGA]
    for _look in range(200):
        game.run(700, 350)
        if isinstance(game.scene, TitleScreen):
            break
        if "lesson-call" in said[-1:]:
            game.press("a")
        elif lesson.board.view.phase is Phase.RACING and slip:
            grab(game, [slip.pop()])
        else:
            grab(game, list(lesson.board.arena.hinted))
    assert isinstance(game.scene, TitleScreen)
    lines = {"buttons", "more", "less", "mega", "banish", "call", "praise", "again", "ready"}
    assert {line.removeprefix("lesson-") for line in said if line.startswith("lesson-")} == lines


def test_the_first_frame_of_a_twisted_card_already_hides_what_it_must(game, deck):
    """Time zero is the frame that shows the card, and that frame comes before the rules turn it."""
    game.play("gloobz", Setup(seats=("keys1", "keys2"), variants=("more", "arcade"), decks=deck, seed=5))
    table, match = game.scene, game.scene.host.match
    # Off screen, a card turns without waiting for a frame.
    table.host.on_screen = False
    while not (match.twist and match.twist.late_ms):
        assert table.host.step()
    table.host.on_screen = True
    table.host.set_clock(game.time)
    drawn = []
    with patch("gloobz.grab.table.twists.draw_card", lambda canvas, box, face: drawn.append((match.phase, len(face)))):
        game.until(lambda: match.phase is Phase.RACING, stride=100)
    assert drawn[0] == (Phase.WAITING, len(match.card.shows) - 1)
