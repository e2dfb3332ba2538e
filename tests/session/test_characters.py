import re
from itertools import combinations, product

import pygame
import pytest

from gloobz.paths import ASSETS
from gloobz.session.characters import Character, Mood, characters

ART = ASSETS / "art"
SMALL = 48
LOOKS = [character.art(mood) for character, mood in product(characters().values(), Mood)]
PIECES = [f"gloobz/{name}" for name in ("square", "triangle", "round", "mega", "red", "blue", "yellow")]


def silhouette(name, size=SMALL):
    return pygame.mask.from_surface(pygame.image.load_sized_svg(ART / f"{name}.svg", (size, size)))


def likeness(first, second):
    """The share of the two silhouettes' ground that both cover: 1 for the same shape."""
    one, other = silhouette(first), silhouette(second)
    both = one.overlap_area(other, (0, 0))
    return both / (one.count() + other.count() - both)


def test_there_are_sixteen_in_the_order_of_the_file():
    written = re.findall(r'\bid = "(.*?)"', (ASSETS / "characters.toml").read_text(encoding="utf-8"))
    assert list(characters()) == written
    assert len(written) >= 16


def test_names_are_short_and_no_two_are_the_same():
    for character in characters().values():
        assert re.fullmatch("[a-z]+", character.id)
        assert re.fullmatch("[A-Z][a-z]{1,6}", character.name)
    assert len({character.name for character in characters().values()}) == len(characters())


def test_a_look_is_named_after_the_id_and_the_mood():
    assert Character("bip", "Bip").art() == "characters/bip"
    assert Character("bip", "Bip").art(Mood.SULKING) == "characters/bip-sulking"


def test_every_look_is_drawn_and_every_drawing_is_a_look():
    assert {f"characters/{path.stem}" for path in (ART / "characters").glob("*.svg")} == set(LOOKS)


def test_looks_are_light_enough_for_a_phone():
    assert [look for look in LOOKS if (ART / f"{look}.svg").stat().st_size >= 4000] == []


def test_looks_are_square_and_not_cut_off():
    for look in LOOKS:
        shape = silhouette(look, 200)
        assert shape.get_size() == (200, 200), look
        assert all(pygame.Rect(1, 1, 198, 198).contains(part) for part in shape.get_bounding_rects()), look


@pytest.mark.parametrize("character", characters().values(), ids=characters())
def test_each_mood_has_its_own_pose(character):
    for first, second in combinations(Mood, 2):
        assert likeness(character.art(first), character.art(second)) < 0.9, (first, second)


def test_characters_are_told_apart_by_shape_alone():
    for first, second in combinations(characters().values(), 2):
        assert likeness(first.art(), second.art()) < 0.85, (first.name, second.name)


def test_no_character_has_the_shape_of_a_piece_to_grab():
    for character, piece in product(characters().values(), PIECES):
        assert likeness(character.art(), piece) < 0.85, (character.name, piece)


def test_one_shape_in_two_colours_is_not_told_apart():
    assert likeness("gloobz/red-round", "gloobz/blue-round") > 0.95
