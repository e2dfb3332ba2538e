import pygame
import pytest
from msgspec.structs import replace

from gloobz.engine import art
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from popmonsters.cards import cards_of
from popmonsters.effects import VERBS
from popmonsters.table import portraits, verbs
from popmonsters.table.faces import FULL, Face, draw_card
from popmonsters.table.reader import draw_reading, of_card
from tests.popmonsters.builders import biter, booster, buddy, effect

RED, BLUE = (250, 0, 0), (0, 0, 250)
READER = Box(0, 0, 344, 624)


def face_of(entry, **fields):
    return Face.printed(*cards_of([replace(entry, **fields)]))


def blank():
    pygame.font.init()
    canvas = Canvas(pygame.Surface((1280, 720)), lambda: None)
    canvas.letterings = []
    return canvas


def test_every_verb_has_an_icon_and_a_label():
    assert set(verbs.LABELS) == set(VERBS)
    assert all(art.exists(f"verbs/{verb}") for verb in VERBS)


@pytest.mark.parametrize(
    ("entry", "label"),
    [
        (biter(2, effect("rally")), "Attacks"),
        (buddy(2), "Defends"),
        (buddy(2, effect("steal")), "or Steal 1"),
        (buddy(2, effect("poison", 3), both=True), "+ Poison 3"),
        (booster(effect("weaken"), effect("redirect")), "Pass on"),
    ],
)
def test_a_card_says_what_it_does(entry, label):
    assert face_of(entry).label == label


@pytest.mark.parametrize("name", ["photo.jpg", "photo.png"])
def test_a_cards_own_picture_is_drawn_whole(tmp_path, name):
    photo = pygame.Surface((300, 400))
    photo.fill(RED)
    photo.fill(BLUE, (0, 200, 300, 200))
    pygame.image.save(photo, tmp_path / name)
    canvas = blank()
    face_of(buddy(1), image=str(tmp_path / name)).draw_portrait(canvas, Box(0, 0, 300, 300))
    for at, color in (((100, 30), RED), ((100, 170), BLUE), ((20, 100), (0, 0, 0))):
        assert canvas.surface.get_at(at)[:3] == pytest.approx(color, abs=10)


def test_an_svg_is_drawn(tmp_path):
    path = tmp_path / "own.svg"
    path.write_text('<svg width="40" height="20"><rect width="40" height="20" fill="#0000FA"/></svg>')
    picture = portraits.own_picture(face_of(buddy(1), image=str(path)).card)
    assert picture.get_at(picture.get_rect().center)[:3] == BLUE
    assert picture.width == 2 * picture.height


@pytest.mark.parametrize("name", ["cut.png", "words.jpg", "words.svg", "gone.png"])
def test_a_picture_that_cannot_be_read_gives_way_to_a_drawing(tmp_path, name):
    pygame.image.save(pygame.Surface((60, 60)), cut := tmp_path / "cut.png")
    cut.write_bytes(cut.read_bytes()[:50])
    for words in ("words.jpg", "words.svg"):
        (tmp_path / words).write_text("not a picture")
    drawn = []
    for image in (str(tmp_path / name), ""):
        draw_card(canvas := blank(), face_of(buddy(1), image=image), Box(10, 10, *FULL))
        drawn.append(pygame.image.tobytes(canvas.surface, "RGB"))
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize("flavour", ["Crack it if you dare.", "On and on " * 12])
def test_flavour_stands_apart_and_never_crowds_out_the_rules(flavour):
    face = face_of(buddy(2, effect("steal", 2), effect("dare", 2), effect("recover", 2)), text=flavour)
    draw_reading(canvas := blank(), reading := of_card(face), READER)
    by_start = {text.text[:5]: text for text in canvas.letterings}
    rules, rest = by_start["Bite "], by_start[flavour[:5]]
    assert rules.text == reading.text
    assert rules.rect.bottom <= rest.rect.top
    assert not any(text.clipped for text in canvas.letterings)
