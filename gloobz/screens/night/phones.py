"""Phones at a game night: entering, and the standings for whoever is waiting."""

from collections.abc import Callable

from gloobz.language import _, ngettext
from gloobz.phones.pages import Button, Face, Joining, Notice, Page, Remote, Roll, who_is
from gloobz.phones.phone import Phone
from gloobz.screens.night.guest_list import GuestList
from gloobz.session.characters import characters
from gloobz.session.night.awards import Honour
from gloobz.session.night.cup import Standing
from gloobz.session.night.night import GUEST_COUNTS, Guest, Lineup, Night
from gloobz.storage.entries import name_key
from gloobz.ui.phones import PhoneSide


def owner_of(night: Night, phone: Phone) -> Guest | None:
    return next((guest for guest in night.guests if guest.phone == phone.mark), None)


class WaitingSide(PhoneSide):
    """The standings, and when the phone's owner is on."""

    def __init__(self, night: Night, outlook: Callable[[], tuple[list[Lineup], list[Standing]]]) -> None:
        self._night, self._outlook = night, outlook

    def page(self, phone: Phone) -> Page:
        night, (coming, standings) = self._night, self._outlook()
        people = tuple(who_is(night.guests[number].person, points) for number, points in standings)
        if (guest := owner_of(night, phone)) is None:
            return Roll(people, title=_("You can join after this match."), idle=True)
        number = night.guests.index(guest)
        own = next((rank for rank, standing in enumerate(standings) if standing.guest == number), None)
        who = who_is(guest.person, dict(standings).get(number))
        return Roll(people, own, who=who, title=_when(number, coming), idle=True)


def _when(guest: int, coming: list[Lineup]) -> str:
    wait = next((wait for wait, lineup in enumerate(coming) if guest in lineup.guests), None)
    if wait is None:
        return _("You have played all your heats.")
    if wait == 0:
        return _("You're on!")
    if coming[wait].final:
        return _("As things stand, you are in the final.")
    return ngettext("You're on after {count} match.", "You're on after {count} matches.", wait).format(count=wait)


class AwardSide(PhoneSide):
    """A remote, headed by its owner's award."""

    def __init__(self, night: Night, honours: dict[int, Honour]) -> None:
        self._night = night
        self._honours = {night.guests[number]: honour for number, honour in honours.items()}

    def page(self, phone: Phone) -> Page | None:
        guest = owner_of(self._night, phone)
        if guest is None or guest not in self._honours:
            return None
        return Remote(who=who_is(guest.person), title=" · ".join(self._honours[guest]))


class EntrySide(PhoneSide):
    """A phone picks a name and a character, and then gets the page that `entered` gives it."""

    def __init__(self, guests: GuestList, entered: Callable[[Phone], Page | None] = lambda phone: None) -> None:
        self._guests, self._entered = guests, entered
        self._editing: set[str] = set()
        # A remote must be asked for: one stray tap on it would close the code that the others are scanning.
        self._steering: set[str] = set()

    def page(self, phone: Phone) -> Page:
        guests, guest = self._guests, owner_of(self._guests.night, phone)
        who = who_is(guest.person if guest else None)
        if page := self._entered(phone):
            return page
        if guest and phone.id not in self._editing:
            return self._welcome(phone, guest)
        if not guest and guests.full and not self._namesake(phone):
            return Notice(title=_("A game night takes {most} guests at most.").format(most=GUEST_COUNTS[-1]))
        free = guests.free_characters(guest or self._namesake(phone))
        faces = tuple(Face(face.id, face.name, face.art(), face.id not in free) for face in characters().values())
        clash = self._clashes(phone)
        return Joining(
            faces,
            phone.character if phone.character in free else guest.person.character if guest else free[0],
            who=who,
            title=_("Someone here already has that name.") if clash else _("Pick a character"),
            tone="bad" if clash else "plain",
            buttons=(Button("" if clash else "enter", _("I'm ready"), "ui/tick", "good"),),
        )

    def choose(self, phone: Phone, do: str) -> None:
        guests = self._guests
        if do == "steer":
            self._steering.add(phone.id)
        elif do == "edit":
            self._steering.discard(phone.id)
            self._editing.add(phone.id)
        if do != "enter" or self._clashes(phone):
            return
        self._editing.discard(phone.id)
        if guest := owner_of(guests.night, phone) or self._namesake(phone) or guests.add(phone, own_phone=True):
            guest.phone = phone.mark
            if phone.name not in ("", guest.person.name):
                guests.rename(guest, phone.name)
            wished = phone.character in guests.free_characters(guest)
            guests.recast(guest, phone.character if wished else guest.person.character)

    def _welcome(self, phone: Phone, guest: Guest) -> Page:
        who, edit = who_is(guest.person), Button("edit", _("My character"))
        if phone.id in self._steering:
            return Remote(who=who, title=_("Watch the TV"), buttons=(edit,))
        guests = self._guests.night.guests
        people, buttons = tuple(who_is(other.person) for other in guests), (Button("steer", _("Menus")), edit)
        return Roll(people, guests.index(guest), who=who, title=_("You're in! Watch the TV."), buttons=buttons)

    def _namesake(self, phone: Phone) -> Guest | None:
        """The guest of this phone's name, if they have no phone here: theirs has come back as a new one."""
        guests = self._guests
        here = {other.mark for other in guests.app.phones.devices.values() if other.connected}
        named = (guest for guest in guests.night.guests if name_key(guest.person.name) == name_key(phone.name))
        return next((guest for guest in named if guest.phone not in here), None)

    def _clashes(self, phone: Phone) -> bool:
        guest = owner_of(self._guests.night, phone) or self._namesake(phone)
        return self._guests.is_taken(phone.name, guest)
