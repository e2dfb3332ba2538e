"""The engine serves any game, so none of a game's words may stand in it, even in a comment."""

import re

import pytest

from gloobz.engine.sound import LINES
from tools.bootstrap import ROOT

# The names of the seven controls are not here: users' settings hold them.
WORDS = r"gloobz|megagloobz|figurines?|pots?|magnifier|banish\w*|monsters?|popmonsters|zombies?|bites?|knockout|poison"
# The program is named after its first game: in imports, in commands, and as the whole of a string.
PROGRAM_NAME = r"""\bgloobz\.\w|'gloobz \w|"[Gg]loobz\""""


def game_words(source):
    text = re.sub(PROGRAM_NAME, " ", source).replace("_", " ")
    return re.findall(rf"\b(?:{WORDS})\b", text, re.IGNORECASE) + [line for line in LINES.values() if line in text]


def test_the_engine_holds_no_games_words():
    sources = {path: path.read_text(encoding="utf-8") for path in (ROOT / "gloobz" / "engine").rglob("*.py")}
    assert sources
    assert {name: words for name, source in sources.items() if (words := game_words(source))} == {}


@pytest.mark.parametrize("source", ['N_("More Gloobz!")', 'N_("Dead heat!")', "MOST_MONSTERS = 3", "# the red pot"])
def test_a_games_word_would_be_found(source):
    assert game_words(source)
