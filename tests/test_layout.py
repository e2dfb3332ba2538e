"""No text on any screen is clipped, overlapping, too small or too faint, in any language."""

from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from gloobz.engine import fonts, theme, typeset
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.maps.reader import read_map
from gloobz.engine.menu import Row
from gloobz.engine.overlay import Overlay
from gloobz.engine.toasts import Toast
from gloobz.engine.widgets import draw_banner
from gloobz.games import GAMES
from gloobz.language import LANGUAGES
from gloobz.paths import ASSETS
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import Part, Place
from gloobz.screens.records.achievements import AchievementsScreen
from gloobz.ui.screen import MenuScreen
from popmonsters.cards import cards_of
from popmonsters.sets import SHIPPED, shipped_set
from popmonsters.table.faces import FULL, Face, draw_card
from popmonsters.table.reader import draw_reading, of_card
from tests import wordings
from tools.driver import Driver
from tools.layout import contrast, faults
from tools.screens import AREAS, SIZES, visit
from tools.tour import LONG_NAMES

# Text is tightest at 720p, where the smallest type rounds up. `tools.screens` checks every other size.
SIZE = SIZES["720p"]
LINE = Box(200, 200, 600, 60)


@pytest.fixture(params=LANGUAGES)
def game(request):
    """The game at 720p, in each language."""
    driver = Driver(SIZE)
    driver.app.settings.language = request.param
    driver.app.save_settings()
    yield driver
    driver.app.close()


def drawn(draw):
    canvas = Canvas(pygame.Surface(SIZE), lambda: None)
    canvas.letterings = []
    draw(canvas)
    assert canvas.letterings
    return canvas.letterings


def cut(draw):
    return [text.text for text in drawn(draw) if text.clipped or text.shortened]


def has_font(letter):
    return fonts._has(fonts._font_for(letter)[0], letter)


def spot(table, name):
    return read_map(ASSETS / "maps" / f"{table}.tmx").spots[name]


def tour_faults(language, large_text):
    found = {}
    for area in AREAS:
        for name, game in visit(area, SIZE, language, large_text):
            found |= dict.fromkeys(faults(game), name)
    return found


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_is_legible_and_has_room_for_its_other_wordings(language, monkeypatch):
    rooms, draw = defaultdict(set), Canvas.text

    def measured(canvas, text, box, *style, **how):
        rooms[text].add((box.w, box.h, how.get("shorten", False)))
        draw(canvas, text, box, *style, **how)

    with monkeypatch.context() as spying:
        spying.setattr(Canvas, "text", measured)
        assert tour_faults(language, large_text=False) == {}

    def places(seen):
        looks = wordings.pattern(wordings.forms(seen)[0])
        return {room for text in rooms if looks.fullmatch(text) for room in rooms[text]}

    assert [seen for seen in wordings.STAND_INS if not places(seen)] == [], "no tour shows these"

    def draw_stand_ins(canvas):
        for seen, others in wordings.STAND_INS.items():
            for width, height, shorten in places(seen):
                for text in wordings.filled(others):
                    canvas.text(text, Box(0, 0, width, height), theme.SMALL, shorten=shorten)

    pygame.font.init()
    assert cut(draw_stand_ins) == []
    fonts.forget()


@pytest.mark.parametrize("language", ["en", "fr"])
def test_every_screen_is_legible_with_larger_text(language):
    assert tour_faults(language, large_text=True) == {}


def test_every_banner_and_notice_is_shown_whole(game):
    def draw(canvas):
        for table, names in (("playroom", wordings.BANNERS), ("parlour", wordings.MONSTER_BANNERS)):
            box = spot(table, "banner")
            for text in wordings.filled(names):
                draw_banner(canvas, text, box)
        for text in wordings.filled(wordings.NOTICES):
            (overlay := Overlay()).tell(text, 0)
            overlay.draw(canvas, 1000)

    assert cut(draw) == []


def test_every_achievement_is_shown_whole(game):
    game.app.scenes.push(screen := AchievementsScreen(game.app))
    toasts = game.app.loop.toasts

    def draw(canvas):
        for index, row in enumerate(screen.rows()):
            screen.menu.index = index
            screen.draw_body(canvas, 0)
            toasts.waiting.appendleft(Toast("ui/clock", row.label, ""))
            toasts.update(50, welcome=True)
            toasts.draw(canvas)

    toasts.waiting.append(Toast("ui/clock", "", ""))
    toasts.update(1000, welcome=True)
    assert cut(draw) == []


def test_every_monsters_card_is_shown_whole(game):
    cards = cards_of(entry for number in range(len(SHIPPED)) for entry in shipped_set(number).card)

    def draw(canvas):
        reader = spot("parlour", "reader")
        for card in cards:
            draw_card(canvas, Face.printed(card), Box(0, 0, *FULL))
            draw_reading(canvas, of_card(Face.printed(card)), reader)

    assert cut(draw) == []
    assert {text.text for text in drawn(draw)} >= {of_card(Face.printed(card)).text for card in cards}


@pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)
def test_the_lobby_has_room_for_every_button_and_option(game, played):
    game.app.scenes.push(LobbyScreen(game.app, played))
    game.press("q")
    lobby = game.scene.lobby
    while lobby.seats.has_room:
        lobby.seats.add_bot()
    lobby.picking[lobby.seats.players[1]] = Part.LEVEL
    lobby.cursors["keyboard"] = Place(Part.LEVEL, 1)
    lobby.refresh()
    game.run(500, 250)
    found = []
    for place in [place for place in lobby.buttons if place.slot in (None, 0, 1)]:
        lobby.cursors.update(dict.fromkeys(lobby.cursors, place))
        found += faults(game)
    for variant in (variant for choice in played.choices for variant in choice.options if variant):
        # The file of cards adds a "+1" to the summary.
        lobby.seats.options = replace(lobby.seats.options, variants=(variant,), decks=(Path("own.toml"),))
        lobby.refresh()
        found += faults(game)
    assert found == []


class Sketch(MenuScreen):
    """A screen that draws what a test gives it."""

    def __init__(self, app, paint, note):
        super().__init__(app)
        self.paint, self.note = paint, note

    def heading(self):
        return "Sketch"

    def rows(self):
        return [Row("One"), Row("Two", note=self.note)]

    def draw_body(self, canvas, now):
        super().draw_body(canvas, now)
        self.paint(canvas)


@pytest.fixture
def kinds_of_fault():
    game = Driver(SIZE)

    def kinds(paint=lambda canvas: None, note=""):
        game.app.back_to_title(then=Sketch(game.app, paint, note))
        return [fault.split()[0].strip(":,") for fault in faults(game)]

    yield kinds
    game.app.close()


def overlapping(canvas):
    canvas.text("Once", LINE.moved(0, 300))
    canvas.text("Once", LINE.moved(30, 310))


def white_on(color):
    def paint(canvas):
        canvas.panel(LINE.moved(0, 300), color)
        canvas.text("Faint", LINE.moved(0, 300))

    return paint


@pytest.mark.parametrize(
    ("paint", "kinds"),
    [
        (lambda canvas: canvas.text("Fine", LINE.moved(0, 300)), []),
        (lambda canvas: canvas.text(LONG_NAMES[0], Box(200, 500, 200, 60), shorten=True), []),
        (lambda canvas: canvas.text("Far too long " * 9, LINE.moved(0, 300)), ["clipped"]),
        (lambda canvas: canvas.text("Off the edge", Box.around((STAGE.w, 600), 400, 60)), ["clipped"]),
        (lambda canvas: draw_banner(canvas, "Far too long " * 9, LINE.moved(0, 300)), ["shortened"]),
        (overlapping, ["overlap"]),
        (white_on(theme.GOLD), ["contrast"]),
        (white_on(theme.WHITE), ["contrast"]),
    ],
)
def test_each_kind_of_fault_is_found(kinds_of_fault, paint, kinds):
    assert kinds_of_fault(paint) == kinds


def test_small_text_is_found(kinds_of_fault, monkeypatch):
    def paint(canvas):
        with monkeypatch.context() as careless:
            careless.setattr(theme, "SMALL", 20)
            canvas.text("Tiny", LINE.moved(0, 300), 26)

    assert kinds_of_fault(paint) == ["size"]


def test_a_fault_is_found_in_the_note_of_a_row_that_is_not_chosen(kinds_of_fault):
    assert kinds_of_fault(note="Far too long " * 40) == ["clipped"]


def test_two_lines_are_of_even_length(kinds_of_fault):
    room = fonts.width("one two three four five", 28), 80
    assert typeset.fit("one two three four five six", room, 28, 28).lines == (
        "one two three",
        "four five six",
    )


def test_contrast_is_that_of_the_guidelines():
    assert contrast((0, 0, 0), theme.WHITE) == pytest.approx(21)
    assert contrast((119, 119, 119), theme.WHITE) < 4.5 < contrast((118, 118, 118), theme.WHITE)


@pytest.mark.parametrize("name", ["Zoë Łaś", "Ζωή Ξένη", "Маша Їжак", "さくら 山田"])
def test_names_are_drawn_with_real_letters_and_shortened_when_long(kinds_of_fault, name):
    if "山" in name and not has_font("山"):
        pytest.skip("this system has no Japanese font")
    # A font that lacked them would draw one and the same box for each.
    letters = set(name) - {" "}
    shapes = {pygame.image.tobytes(fonts.render(letter, 28, theme.WHITE), "RGBA") for letter in letters}
    assert len(shapes) == len(letters)
    assert all(map(has_font, letters))

    (line,) = typeset.fit(name * 3, (200, 40), 34, 28, one_line=True).lines
    assert line.endswith("…")
    assert (name * 3).startswith(line[:-1])
    assert 100 < fonts.width(line, 28) <= 200
