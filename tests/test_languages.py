"""The catalogues are complete and current, and all of the game's text comes from them."""

import gettext
import re
from pathlib import Path

import pytest

from gloobz.engine import fonts
from gloobz.games import GAMES
from gloobz.language import LANGUAGES, _, decimal, ngettext, set_language, system_language
from gloobz.rules.game import Setup
from gloobz.screens.options import OptionsScreen
from gloobz.screens.replays import demonstration
from gloobz.session.characters import characters
from gloobz.session.party import LEVEL_NAMES, NAME_IN_A_SENTENCE
from popmonsters.sets import SHIPPED, shipped_set
from tests.wordings import PLACEHOLDER, messages
from tools import tour
from tools.driver import Driver
from tools.screens import AREAS, visit
from tools.translate import TRANSLATED, compiled, po_path, read_catalog, untranslated

STALE = "run `python -m tools.translate`"
each_translation = pytest.mark.parametrize("language", TRANSLATED)


def translations(language):
    """Every form of every message, with the English that it stands for."""
    for message in read_catalog(language):
        if message.pluralizable:
            yield from zip(message.id, message.string, strict=True)
        elif message.id:
            yield message.id, message.string


@each_translation
def test_every_message_is_translated(language):
    catalog = read_catalog(language)
    assert {message.id for message in catalog if message.id} == {message.id for message in messages()}, STALE
    assert untranslated(catalog) == []
    assert not any(message.fuzzy for message in catalog)


@each_translation
def test_the_compiled_catalogue_is_current(language):
    assert po_path(language).with_suffix(".mo").read_bytes() == compiled(read_catalog(language)), STALE


@each_translation
def test_a_catalogue_says_that_a_model_translated_it(language):
    assert "model-translated" in read_catalog(language).last_translator


@each_translation
def test_translations_keep_their_placeholders_and_lines(language):
    for english, text in translations(language):
        names = PLACEHOLDER.findall(english)
        assert sorted(PLACEHOLDER.findall(text)) == sorted(names), text
        assert text.format(**dict.fromkeys(names, "")).count("\n") == english.count("\n"), text


@each_translation
def test_the_display_font_has_every_letter(language):
    text = LANGUAGES[language] + "".join(english + text for english, text in translations(language))
    assert {letter for letter in set(text) if not letter.isspace() and not fonts._has(fonts._DISPLAY, letter)} == set()


def test_french_punctuation_stays_with_its_word():
    loose = [text for _english, text in translations("fr") if re.search("[^\xa0][!?:;»]|«[^\xa0]", text)]
    assert loose == ["Pop Monsters: Rise of the Candy Zombies"]


def test_spanish_questions_and_exclamations_are_opened():
    for _english, text in translations("es"):
        assert (text.count("¿"), text.count("¡")) == (text.count("?"), text.count("!")), text


@pytest.mark.parametrize(
    ("language", "nothing", "number"),
    [("en", "0 points", "1.5"), ("fr", "0 point", "1,5"), ("es", "0 puntos", "1,5")],
)
def test_numbers_follow_the_language(language, nothing, number):
    set_language(language)
    assert ngettext("{count} point", "{count} points", 0).format(count=0).split() == nothing.split()
    assert (decimal(1.5), decimal(2, "g")) == (number, "2")


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_numbered_bot_is_named_in_full_in_a_sentence(language):
    set_language(language)
    assert max(len(f"{_(name)} 2") for name in LEVEL_NAMES.values()) <= NAME_IN_A_SENTENCE


@pytest.mark.parametrize(
    ("environment", "desktop", "language"),
    [
        ({"LANG": "fr_FR.UTF-8"}, ["es"], "fr"),
        ({"LANG": "fr_FR.UTF-8", "LC_ALL": "es_MX"}, [], "es"),
        ({"LANGUAGE": "de:es:en"}, [], "es"),
        ({"LANG": "de_DE.UTF-8"}, [], "en"),
        ({}, ["de", "fr"], "fr"),
    ],
)
def test_the_system_chooses_the_language(monkeypatch, environment, desktop, language):
    speak(monkeypatch, **environment)
    assert system_language(desktop) == language


def speak(monkeypatch, **environment):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))


def test_the_game_opens_in_the_language_of_the_system(monkeypatch):
    speak(monkeypatch, LANG="fr_FR.UTF-8")
    game = Driver()
    try:
        assert "Jouer à Gloobz" in game.texts()
    finally:
        game.app.close()


def test_a_language_chosen_in_the_options_shows_at_once(game):
    game.app.scenes.push(options := OptionsScreen(game.app))
    game.press(*["down"] * [row.label for row in options.rows()].index("Language"), "right", "right")
    assert {"Langue", "Français", "Retour"} <= set(game.texts())
    game.press("right")
    assert {"Idioma", "Español", "Volver"} <= set(game.texts())
    game.press("escape")
    assert "Jugar a Gloobz" in game.texts()


def test_a_language_chosen_in_a_match_reaches_the_table(game):
    game.play("monsters", Setup(seats=("keys1", "bot:easy"), seed=1))
    game.run(2000, 200)
    english = set(game.texts())
    game.press("escape")
    game.app.settings.language = "fr"
    game.app.save_settings()
    game.press("escape")
    assert {"Deck", "Last turns", "Pause"} <= english
    assert {"Pioche", "Derniers tours", "Échap"} <= set(game.texts())


class Marked(gettext.NullTranslations):
    """A language that is English between marks."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, singular, plural, count):
        return f"«{singular}»"


def test_no_words_on_screen_bypass_the_catalogue(monkeypatch):
    monkeypatch.setattr(gettext, "translation", lambda *_args, **_options: Marked())
    words = set()
    for area in AREAS:
        for name, game in visit(area, (480, 270), "fr"):
            # What is wrong with a file is told in English.
            for text in [] if name.endswith("-damaged") else game.texts():
                marks = 1
                while marks:
                    text, marks = re.subn("«[^«»]*[»…]", "", text)
                words.update(re.findall(r"[A-Za-zÀ-ÿ]{3,}(?![\w…])", text))

    # People's names are those that a tour or the title's bot match spells out.
    sources = [*Path(tour.__file__).parent.glob("*.py"), Path(demonstration.__file__)]
    people = re.findall(r'"([A-Z]\w+(?:[ -][A-Z]\w*)*)"', "".join(path.read_text("utf-8") for path in sources))
    cards = [entry for number in range(len(SHIPPED)) for entry in shipped_set(number).card]
    names = [
        *(one.name for one in (*cards, *characters().values())),
        *(game.title for game in GAMES),
        *LANGUAGES.values(),
    ]
    pads = "Virtual PlayStation pad", "Virtual arcade stick"
    assert words - set(re.findall(r"\w+", " ".join((*people, *names, *pads)))) == set()
