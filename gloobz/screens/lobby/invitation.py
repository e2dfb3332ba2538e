"""The one invitation to join: the whole table while it is empty, and then its last place."""

from collections.abc import Iterator

from gloobz.engine import theme
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.input.keyboard import DEFAULT_KEYS, SEAT_NAV
from gloobz.language import N_, _
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.lobby import look
from gloobz.screens.lobby.places import SEATS, WELCOME, WELCOME_PHONES, Panel
from gloobz.screens.lobby.seats import Seats
from gloobz.session.characters import characters

# Every keyboard has these; a laptop lacks the others.
HANDY_KEYS = KEY_SETS[:2]
# Keys that their labels alone don't find.
WHERE = {"keys3": N_("On the number pad"), "keys4": N_("Above the arrow keys")}
ONLOOKERS = 8


def glyphs_of(seats: Seats, device: str) -> tuple[Glyph, ...]:
    found = seats.app.input.device(device)
    if seats.game.race:
        return found.control_glyphs()
    return tuple(found.nav_glyph(SEAT_NAV[control], seated=True) for control in Control)


def onlookers() -> Iterator[Piece]:
    """Characters who peer over the empty table."""
    places = SEATS.inset(60, 0).columns(ONLOOKERS)
    for index, (character, place) in enumerate(zip(characters().values(), places, strict=False)):
        yield piece(look.picture, Box.around((place.center[0], 282 + 16 * (index % 2)), 220), character.art())


def welcome(seats: Seats) -> Iterator[Piece]:
    yield piece(
        look.words, Box(WELCOME.x, WELCOME.y + 24, WELCOME.w, 96), _("Press to join!"), theme.HEADING, theme.GOLD
    )
    *keyboards, pad = Box(WELCOME.x + 40, WELCOME.y + 146, WELCOME.w - 80, 180).columns(3, 70)
    for keys, box in zip(HANDY_KEYS, keyboards, strict=True):
        yield piece(look.bare_keys, box, glyphs_of(seats, keys))
    yield piece(look.picture, Box.around(pad.center, 230), "ui/pad")
    caption = Box(keyboards[0].x, pad.bottom + 16, keyboards[1].right - keyboards[0].x, 56)
    yield piece(look.words, caption, _("Any of these keys"), theme.BODY)
    yield piece(look.words, pad._replace(y=caption.y, h=caption.h), _("Any button"), theme.BODY)
    yield piece(look.picture, Box.around(WELCOME_PHONES.at(0.5, 0.38), 220), "ui/phone")
    caption = Box.around(WELCOME_PHONES.at(0.5, 0.8), WELCOME_PHONES.w - 40, 100)
    yield piece(look.words, caption, _("Play with your phone"), theme.BODY)


def last_place(seats: Seats, panel: Panel) -> Iterator[Piece]:
    yield piece(look.words, panel.name.inset(0, -4), _("Press to join!"), theme.BODY, theme.GOLD)
    keys = seats.free_keys
    if keys:
        yield piece(look.bare_keys, panel.keys.inset(10, 14), glyphs_of(seats, keys))
    usual = keys in WHERE and seats.app.input.keyboard.bindings[keys] == DEFAULT_KEYS[keys]
    if usual:
        yield piece(look.words, panel.extra.inset(0, -8), _(WHERE[keys]))
        room = panel.main
    elif keys:
        room = panel.extra._replace(h=panel.main.bottom - panel.extra.y)
    else:
        room = panel.picks
    yield piece(look.picture, Box.around(room.center, min(room.h + 20, 200)), "ui/pad")
