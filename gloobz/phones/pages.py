"""What a phone can show. The game fills these in, in its own language, and the page only draws them."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from gloobz.engine.theme import MUTED, Color
from gloobz.language import _
from gloobz.session.characters import character_for
from gloobz.session.party import Person

Tone = Literal["plain", "good", "bad", "ask"]
# A button with this `do` presses OK, as a pad would.
OK = "ok"


class Who(Struct, frozen=True):
    """The phone's own player. Every `art` and `icon` here is a sprite's name."""

    name: str = ""
    art: str = "ui/phone"
    color: Color = MUTED
    score: int | None = None


def who_is(person: Person | None, score: int | None = None) -> Who:
    if person is None:
        return Who()
    return Who(person.name, character_for(person.character, person.color).art(), person.rgb, score)


class Button(Struct, frozen=True):
    """With no `do`, it can't be pressed just now."""

    do: str
    label: str
    icon: str = ""
    tone: Tone = "plain"


class Page(Struct, frozen=True, kw_only=True, tag_field="kind"):
    who: Who = Who()
    title: str = ""
    icon: str = ""
    tone: Tone = "plain"
    # Names the question being asked. An answer to another one is refused.
    step: str = ""
    buttons: tuple[Button, ...] = ()
    # Whether presses are being timed, so that the phone must tick fast.
    timed: bool = False
    # Whether the table can go on for now if the phone has dozed off.
    idle: bool = False
    # Whether it has a button that pauses the game.
    pauses: bool = False

    def offers(self) -> Iterator[str]:
        return (button.do for button in self.buttons)


class Notice(Page, frozen=True, tag="notice"):
    text: str = ""


class Roll(Page, frozen=True, tag="roll"):
    """A list of people, ranked if they have scores. `own` is the place in it of the phone's player."""

    people: tuple[Who, ...] = ()
    own: int | None = None


class Remote(Page, frozen=True, tag="remote"):
    """Arrows and buttons that steer a menu."""


class Face(Struct, frozen=True):
    id: str
    name: str
    art: str
    taken: bool


class Joining(Page, frozen=True, tag="joining"):
    faces: tuple[Face, ...] = ()
    character: str = ""


class Key(Struct, frozen=True):
    """One of the seven buttons. `mark` is what a grab of it earned."""

    control: str
    label: str
    art: str
    tone: Tone = "plain"
    mark: str = ""
    used: bool = True


class Keys(Page, frozen=True, tag="keys"):
    keys: tuple[Key, ...] = ()
    # From the call to the check, when the clocks must not be adjusted.
    racing: bool = False


class Calling(Page, frozen=True, tag="calling"):
    """The two calls, each standing for one of the seven buttons."""

    more: Key
    less: Key


class Tile(Struct, frozen=True, kw_only=True):
    """A card, or something that a card can be aimed at."""

    name: str
    label: str
    art: str
    number: int | None = None
    text: str = ""
    do: str = ""
    chosen: bool = False


class Hand(Page, frozen=True, tag="hand"):
    # What is on the table, and the totals of a fight.
    table: tuple[Tile, ...] = ()
    attack: int | None = None
    defence: int | None = None
    note: str = ""
    cards: tuple[Tile, ...] = ()
    # The answers to an open question about one card.
    answers: tuple[Tile, ...] = ()
    # The top of the deck, as far as this player has seen it.
    peeked: tuple[Tile, ...] = ()

    def offers(self) -> Iterator[str]:
        yield from super().offers()
        yield from (tile.do for tile in (*self.cards, *self.answers))


def words() -> dict[str, str]:
    """The page's own text, some of which it needs before it is let in."""
    return {
        "connecting": _("Looking for the game…"),
        "lost": _("Reconnecting…"),
        "lostAdvice": _("Your seat is kept. Stay on the same Wi-Fi as the game."),
        "code": _("Type the code on the TV"),
        "join": _("Join"),
        "wrong": _("That is not the code. Look at the TV again."),
        "throttled": _("Too many wrong codes. Wait a moment, or scan the TV."),
        "full": _("The game has no room for another phone."),
        "removed": _("This phone was removed from the game."),
        "elsewhere": _("The game is open in another tab."),
        "retry": _("Join from here"),
        "name": _("Your name"),
        "character": _("Your character"),
        "hand": _("Your hand"),
        "peeked": _("Next in the deck"),
        "attack": _("Attack"),
        "defence": _("Defence"),
        "up": _("Up"),
        "down": _("Down"),
        "left": _("Left"),
        "right": _("Right"),
        "ok": _("Choose"),
        "back": _("Back"),
        "extra": _("Other action"),
        "pause": _("Pause"),
        "bars1": _("Poor link"),
        "bars2": _("Fair link"),
        "bars3": _("Good link"),
    }
