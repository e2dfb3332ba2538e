"""From the title to her first call, a picture says what a Little one is to press."""

import pytest

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import KEYBOARD, Nav
from gloobz.grab.cards import POTS, SHAPES
from gloobz.grab.table.calls import draw_call_buttons
from gloobz.screens.cue import picture_of
from gloobz.screens.lobby.lesson import LessonOffer
from gloobz.screens.lobby.places import TABLE


@pytest.fixture
def drawn(game, monkeypatch):
    """The name of each drawing that is asked for."""
    drawn, usual = [], Canvas.sprite

    def sprite(canvas, name, *arguments, **options):
        drawn.append(name)
        usual(canvas, name, *arguments, **options)

    monkeypatch.setattr(Canvas, "sprite", sprite)
    return drawn


def test_a_button_is_known_by_its_figurine_and_enter_by_its_arrow(game):
    seat, menu = game.app.input.device("keys2"), game.app.input.device(KEYBOARD)
    assert picture_of(seat.nav_glyph(Nav.OK, seated=True), seat) == "gloobz/mega"
    assert picture_of(menu.nav_glyph(Nav.OK), seat) == "ui/enter"
    assert not picture_of(menu.nav_glyph(Nav.PAUSE), seat)


def test_pictures_lead_from_the_title_to_her_lesson(game, drawn):
    game.run(100)
    assert "ui/enter" in drawn
    game.press("return", "q", "u")
    game.run(500)
    pieces = [one.shown for one in game.scene._scenery.pieces(game.scene.clock)]
    for art in ("gloobz/mega", *(f"ui/arrow-{way}" for way in ("up", "down", "left", "right"))):
        assert sum(art in shown for shown in pieces) == 2, art
    game.press("w", "f", "f", "semicolon")
    game.until(lambda: isinstance(game.scene, LessonOffer))
    drawn.clear()
    game.texts()
    assert "gloobz/mega" in drawn


def test_the_calls_show_the_figurines_whose_buttons_make_them(game, drawn):
    draw_call_buttons(game.app.loop.canvas, TABLE, game.app.input.device("keys1").control_glyphs(), (0, 0, 0), None)
    assert drawn == [f"gloobz/{name}" for name in ("more", *SHAPES, "less", *POTS)]
