"""Names in scripts that run from the right, that are shaped, or that no font has."""

import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.engine import fonts, scripts, theme

MUHAMMAD, ALI, SARAH, COHEN = "محمد", "علي", "שרה", "כהן"


@pytest.fixture(autouse=True)
def open_fonts():
    pygame.font.init()
    yield
    fonts.forget()


def need_font(letter):
    if not fonts._font_for(letter)[0]:
        pytest.skip(f"this system has no font for {letter}")


def ink(text):
    """The line's opacity, column by column, from its first stroke to its last."""
    line = fonts.render(text, 48, theme.WHITE)
    box = line.get_bounding_rect()
    return [bytes(line.get_at((x, y)).a for y in range(line.height)) for x in range(box.left, box.right)]


@pytest.mark.parametrize(
    ("text", "seen"),
    [
        (f"{MUHAMMAD} {ALI}", [ALI, " ", MUHAMMAD]),
        (f"Go, {MUHAMMAD} {ALI}: 12 points", ["Go, ", ALI, " ", MUHAMMAD, ": 12 points"]),
        (f"{SARAH} 12 {COHEN}", [COHEN, " ", "12", " ", SARAH]),
        (f"{SARAH} ({COHEN}) {SARAH}", [SARAH, " ", "(", COHEN, ")", " ", SARAH]),
        (f"{ALI} beats {SARAH}", [ALI, " beats ", SARAH]),
        (f"{ALI}…", ["…", ALI]),
    ],
)
def test_a_name_runs_from_the_right_within_its_sentence(text, seen):
    assert [piece for piece, _backwards in scripts.as_seen(text) if piece] == seen


def test_the_first_word_of_an_arabic_name_is_drawn_on_the_right():
    need_font(ALI[0])
    assert ink(f"{MUHAMMAD} {ALI}")[-20:] == ink(MUHAMMAD)[-20:] != ink(ALI)[-20:]


def test_devanagari_is_shaped():
    need_font("क")
    # The vowel sign i is typed after its consonant and drawn before it, and k with sh is one letter.
    assert ink("कि")[-12:] == ink("क")[-12:]
    assert fonts.width("क्ष", 48) < 0.7 * fonts.width("कष", 48)


@pytest.mark.parametrize("letter", ["猫", "\udce9", "\ue000"])
def test_a_letter_that_no_font_has_shows_as_a_box(monkeypatch, letter):
    monkeypatch.setattr(fonts, "_system_fonts", list)
    monkeypatch.setattr(fonts, "_font_for_cluster", fonts._font_for_cluster.__wrapped__)
    monkeypatch.setattr(fonts, "_font_for", fonts._font_for.__wrapped__)
    box = ink(letter)
    assert sum(box[2]) > 3 * sum(box[len(box) // 2]) > 0
    assert len(ink(letter * 2)) > 2 * len(box)


@given(st.text(st.sampled_from(f"a1 (…\0\u200d\u0301\ufe0f\udce9\u064e\u093f\u094dक{ALI}{SARAH}"), max_size=8))
def test_any_mixture_is_drawn(text):
    assert fonts.render(text, 28, theme.WHITE).width == fonts.width(text, 28)
