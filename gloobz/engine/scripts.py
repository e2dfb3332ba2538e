"""What SDL must be told to shape a script, and the order of right-to-left words in a line.

SDL shapes one run in one direction. Every language of the game runs from left to right, so only names run back.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

# ISO 15924 codes, by the first word of a letter's name. Other scripts need no shaping.
_SHAPED = {
    "ARABIC": "Arab",
    "HEBREW": "Hebr",
    "SYRIAC": "Syrc",
    "THAANA": "Thaa",
    "NKO": "Nkoo",
    "ADLAM": "Adlm",
    "DEVANAGARI": "Deva",
    "BENGALI": "Beng",
    "GURMUKHI": "Guru",
    "GUJARATI": "Gujr",
    "ORIYA": "Orya",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "KANNADA": "Knda",
    "MALAYALAM": "Mlym",
    "SINHALA": "Sinh",
    "THAI": "Thai",
    "LAO": "Laoo",
    "TIBETAN": "Tibt",
    "MYANMAR": "Mymr",
    "KHMER": "Khmr",
}
# Non-joiner and joiner: they have no shape, but choose that of their neighbours.
JOINERS = "\u200c\u200d"
_KINDS = {"R": "R", "AL": "R", "L": "L", "EN": "D", "AN": "D", "NSM": "M", "BN": "M"}
# From one right-to-left letter to the last before any other letter. An ellipsis ends a shortened name.
_BACKWARDS = re.compile("R(?:[^L]*R)?M*D*…?")
_WORD_NUMBER_OR_SIGN = re.compile("[RM]+|D+|.")
_MIRRORED = str.maketrans("()[]{}<>«»", ")(][}{><»«")


def script_of(letter: str) -> str:
    return _SHAPED.get(unicodedata.name(letter, "").partition(" ")[0], "")


@lru_cache(maxsize=4096)
def clings(letter: str) -> bool:
    """Whether it is drawn with the letter before it, as an accent or a vowel sign is."""
    return letter in JOINERS or unicodedata.category(letter).startswith("M")


def as_seen(text: str) -> Iterator[tuple[str, bool]]:
    """The line's pieces from left to right, and whether each is a word that is read from the right."""
    kinds = "".join(letter if letter == "…" else _KINDS.get(unicodedata.bidirectional(letter), " ") for letter in text)
    done = 0
    for stretch in _BACKWARDS.finditer(kinds):
        yield text[done : stretch.start()], False
        for piece in reversed(list(_WORD_NUMBER_OR_SIGN.finditer(kinds, *stretch.span()))):
            yield text[slice(*piece.span())].translate(_MIRRORED), piece[0][0] == "R"
        done = stretch.end()
    yield text[done:], False
