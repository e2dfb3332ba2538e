"""The records keep whatever words a game passes, and know none themselves."""

import re

import pytest

from gloobz.games import GAMES
from gloobz.grab.cards import Figurine
from gloobz.grab.practice import KINDS
from gloobz.grab.solo.modes import MODES
from tests.storage.support import ROOT

WORDS = {*KINDS, *MODES, *Figurine, *(game.name for game in GAMES)}
WORDS |= {name for game in GAMES for choice in game.choices for name in choice.options if name}
# The records keep rounds of play.
WORDS.remove(Figurine.ROUND)
# These are plain English too, or the program's name, so they count only as a whole string.
AS_STRINGS = "|".join(WORDS)
ANYWHERE = "mega|banish|daily|figurine|monster|practi[cs]e|survival|time.attack"
GAME_WORD = re.compile(rf"""(?<!path\()["']({AS_STRINGS})["']|(?i:{ANYWHERE})""")
# It lists the controls, which are keys of the settings file.
FILES = sorted(path for path in (ROOT / "gloobz" / "storage").glob("*.py") if path.name != "options.py")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_no_word_of_a_game_stands_in_storage(path):
    assert [found[0] for found in GAME_WORD.finditer(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("line", ['KINDS = ("more", "less")', "mode = 'survival'", "# A Daily counts once."])
def test_such_a_word_would_be_found(line):
    assert GAME_WORD.search(line)
