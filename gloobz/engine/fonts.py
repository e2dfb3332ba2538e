"""One line of text in any script: the display font first, then a font that has the letters."""

import itertools
import math
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import font_fredoka_one
import pygame
import pygame.freetype

from gloobz.engine import scripts
from gloobz.engine.theme import Color
from gloobz.paths import ASSETS

_DISPLAY = str(Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf")
_FALLBACK = str(ASSETS / "fonts" / "fallback.ttf")
# The fallback and shaped scripts are still thin, so they are drawn again this share of their size further on.
_THICKENING = 0.03
# Stands for whatever is not a letter at all.
_UNKNOWN = "\uffff"
# Tried before the system's other fonts, since between them they cover most scripts.
_WIDE_COVERAGE = (
    "notosanscjk",
    "dejavusans",
    "segoeui",
    "yugothic",
    "microsoftyahei",
    "arialunicode",
    "notosans",
)


@lru_cache(maxsize=64)
def _font(path: str, pixels: int, script: str = "", backwards: bool = False) -> pygame.font.Font:
    font = pygame.font.Font(path, pixels)
    # The other fonts are lighter than the display font. SDL's bold would pull a shaped word apart.
    font.bold = path != _DISPLAY and not script
    if script:
        font.set_script(script)
    if backwards:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@lru_cache(maxsize=8)
def _face(path: str) -> pygame.freetype.Font:
    pygame.freetype.init()
    return pygame.freetype.Font(path, 20)


def _has(path: str, letter: str) -> bool:
    try:
        return _face(path).get_metrics(letter) not in ([], [None])
    except (OSError, pygame.error):
        return False


@cache
def _system_fonts() -> list[str]:
    names = sorted(pygame.font.get_fonts(), key=lambda name: ("mono" in name, not name.startswith(_WIDE_COVERAGE)))
    return list(dict.fromkeys(path for name in names if (path := pygame.font.match_font(name))))


@lru_cache(maxsize=4096)
def _font_for(letter: str) -> tuple[str, str]:
    """The file to draw a letter from, which is empty if no font has it, and its script if that is shaped."""
    if letter == _UNKNOWN:
        return "", ""
    if letter.isascii() or _has(_DISPLAY, letter):
        return _DISPLAY, ""
    if _has(_FALLBACK, letter):
        return _FALLBACK, ""
    return next((path for path in _system_fonts() if _has(path, letter)), ""), scripts.script_of(letter)


def _runs(text: str, pixels: int) -> list[tuple[pygame.font.Font | None, str]]:
    """From left to right. Letters that no font has come with none."""
    if text.isascii() and text.isprintable():
        return [(_font(_DISPLAY, pixels), text)]
    runs: list[tuple[pygame.font.Font | None, str]] = []
    for piece, backwards in scripts.as_seen("".join(map(_drawable, text))):
        groups = [
            (_font(path, pixels, script, backwards) if path else None, "".join(clusters))
            for (path, script), clusters in itertools.groupby(_clusters(piece), _font_for_cluster)
        ]
        runs += reversed(groups) if backwards else groups
    return runs


@lru_cache(maxsize=4096)
def _drawable(letter: str) -> str:
    """Controls are blanks. A byte of a file's name that isn't text, or a letter too new to know, shows as missing."""
    if unicodedata.category(letter) in ("Cs", "Cn", "Co"):
        return _UNKNOWN
    if "\ufe00" <= letter <= "\ufe0f":
        return ""  # It only chooses between an emoji's two looks.
    return letter if letter.isprintable() or letter in scripts.JOINERS else " "


def _clusters(text: str) -> list[str]:
    """Each letter with its accents and signs."""
    clusters: list[str] = []
    for letter in unicodedata.normalize("NFC", text):
        if clusters and scripts.clings(letter):
            clusters[-1] += letter
        else:
            clusters.append(letter)
    return clusters


@lru_cache(maxsize=4096)
def _font_for_cluster(cluster: str) -> tuple[str, str]:
    """An accent is placed rightly only by its letter's font, so look for one that has both."""
    letters = [letter for letter in cluster if letter not in scripts.JOINERS] or [" "]
    choices = [_font_for(letter) for letter in letters]
    whole = (choice for choice in choices if choice[0] and all(_has(choice[0], letter) for letter in letters))
    return choices[0] if len(set(choices)) == 1 else next(whole, choices[0])


def _advance(font: pygame.font.Font | None, run: str, pixels: int) -> int:
    return font.size(run)[0] if font else len(_clusters(run)) * _placeholder_width(pixels)


@lru_cache(maxsize=2048)
def width(text: str, pixels: int) -> int:
    return sum(_advance(font, run, pixels) for font, run in _runs(text, pixels))


def render(text: str, pixels: int, color: Color) -> pygame.Surface:
    """A line as high as the display font's, with every run on its baseline."""
    display = _font(_DISPLAY, pixels)
    line = pygame.Surface((width(text, pixels), display.get_height()), pygame.SRCALPHA)
    x = 0
    for font, run in _runs(text, pixels):
        advance = _advance(font, run, pixels)
        if font is None:
            for left in range(x, x + advance, _placeholder_width(pixels)):
                _draw_placeholder(line, (left, display.get_ascent()), pixels, color)
        # SDL refuses to draw a run of no width, such as a lone accent.
        elif advance:
            letters, y = font.render(run, True, color), display.get_ascent() - font.get_ascent()
            thin = font is _font(_FALLBACK, pixels, "", False) or scripts.script_of(run[0])
            reach = math.ceil(pixels * _THICKENING) if thin else 0
            for right, up in itertools.product({0, reach}, repeat=2):
                line.blit(letters, (x + right, y - up))
        x += advance
    return line


def _placeholder_width(pixels: int) -> int:
    return math.ceil(pixels * 0.66)


def _draw_placeholder(line: pygame.Surface, foot: tuple[int, int], pixels: int, color: Color) -> None:
    """An empty box as high as a capital."""
    stroke = max(1, round(pixels * 0.08))
    box = pygame.Rect(0, 0, _placeholder_width(pixels), round(pixels * 0.7)).move_to(bottomleft=foot)
    pygame.draw.rect(line, color, box.inflate(-2 * stroke, 0), stroke, border_radius=stroke)


def forget() -> None:
    """Fonts die with pygame, so none may be kept past its shutdown."""
    _font.cache_clear()
    _face.cache_clear()
