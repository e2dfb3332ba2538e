"""The language of the game's own text, from the gettext catalogues in the assets."""

import gettext
import os
from collections.abc import Sequence

from gloobz.paths import ASSETS

LANGUAGES = {"en": "English", "fr": "Français", "es": "Español"}

_catalogue = gettext.NullTranslations()
_code = "en"


def set_language(code: str) -> None:
    """Switch all later text to a language; one without a catalogue gives English."""
    global _catalogue, _code
    _catalogue = gettext.translation("gloobz", ASSETS / "locale", [code], fallback=True)
    _code = code


def current_language() -> str:
    return _code


def system_language(preferred: Sequence[str] = ()) -> str:
    """The first of the user's languages that the game has, or else English.

    The desktop's `preferred` ones count when the environment names none, as is usual on Windows and macOS.
    """
    wishes = [os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    codes = next((wish for wish in wishes if wish), ":".join(preferred)).split(":")
    return next((code[:2].lower() for code in codes if code[:2].lower() in LANGUAGES), "en")


def _(message: str) -> str:
    """The message in the current language."""
    return _catalogue.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    """The form of a message that suits `count`, in the current language."""
    return _catalogue.ngettext(singular, plural, count)


def decimal(number: float, style: str = ".1f") -> str:
    """A number in a format of Python's, with the current language's decimal sign."""
    whole, point, fraction = format(number, style).partition(".")
    return _("{whole}.{fraction}").format(whole=whole, fraction=fraction) if point else whole


def N_(message: str) -> str:
    """Mark a message for the catalogue; whoever shows it translates it with `_`."""
    return message
