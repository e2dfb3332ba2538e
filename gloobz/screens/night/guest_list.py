"""Changes to the guest list. No two guests have one name or one character."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, count

from gloobz.engine.input.devices import Device
from gloobz.language import _
from gloobz.rules.seats import KEY_SETS, PAD, PHONE, SEAT_COLORS, SEATS
from gloobz.screens.night.devices import Devices
from gloobz.session.characters import characters
from gloobz.session.night.night import FAMILY, GUEST_COUNTS, Guest, Night
from gloobz.session.party import Person
from gloobz.storage.entries import name_key
from gloobz.ui.app import App


class GuestList:
    def __init__(self, app: App, night: Night, devices: Devices, changed: Callable[[], None]) -> None:
        self.app, self.night, self._devices, self._changed = app, night, devices, changed

    @property
    def full(self) -> bool:
        return len(self.night.guests) >= GUEST_COUNTS[-1]

    def add(self, device: Device, *, own_phone: bool = False) -> Guest | None:
        """A guest who is called by the first free character, and who is holding this device."""
        night = self.night
        if self.full:
            self._refuse(_("A game night takes {most} guests at most.").format(most=GUEST_COUNTS[-1]))
            return None
        kind = device.kind if device.kind in SEATS else PAD
        guest = Guest(Person(kind, "", len(night.guests) % len(SEAT_COLORS), guest=True))
        self._cast(guest, self.free_characters(guest)[0])
        night.admit(guest)
        if own_phone:
            guest.phone = device.mark
        elif kind != PHONE:
            self._devices.holders[device.id] = guest
        if kind in KEY_SETS and kind not in night.key_sets:
            night.key_sets.append(kind)
        self.app.sound.play("join")
        self._changed()
        return guest

    def free_characters(self, guest: Guest | None) -> list[str]:
        taken = {other.person.character for other in self.night.guests if other is not guest}
        return [character for character in characters() if character not in taken]

    def names_beside(self, guest: Guest | None) -> list[str]:
        return [other.person.name for other in self.night.guests if other is not guest]

    def is_taken(self, name: str, guest: Guest | None) -> bool:
        return name_key(name) in map(name_key, self.names_beside(guest))

    def recast(self, guest: Guest, character: str) -> None:
        if character in self.free_characters(guest):
            self._cast(guest, character)
            self._changed()

    def rename(self, guest: Guest, name: str) -> None:
        """Someone whom the party knows brings their character and their help."""
        # The party goes on knowing whoever had the old name.
        guest.person = person = replace(guest.person, name=name, guest=False, wins=0)
        if (known := self.app.party.find(name)) and not known.bot:
            person.form, person.delay, person.forgiven = known.form, known.delay, known.forgiven
            self.recast(guest, known.character)
            self.set_little(guest, known.little)
        self._changed()

    def set_little(self, guest: Guest, little: bool) -> None:
        guest.person.little = little
        if little and FAMILY not in self.night.variants:
            self.night.variants += (FAMILY,)
        self._changed()

    def toggle_presence(self, guest: Guest) -> None:
        night = self.night
        if guest.gone:
            night.admit(guest)
        elif night.rounds and len(night.present) <= GUEST_COUNTS[0]:
            self._refuse(_("A game night needs two guests."))
        else:
            night.dismiss(guest)
            holders = self._devices.holders
            self._devices.holders = {device: holder for device, holder in holders.items() if holder is not guest}
        self._changed()

    def seat(self, players: Sequence[Person]) -> None:
        """Make these the party's players. Each takes the place of the party's own memory of that name."""
        party = self.app.party
        for color, player in enumerate(players):
            player.color = color
            if (known := party.find(player.name)) and known is not player:
                player.wins = known.wins
                (party.players if known in party.players else party.others).remove(known)
        party.seat(players)

    def _cast(self, guest: Guest, character: str) -> None:
        person, name = guest.person, characters()[character].name
        person.character = character
        if person.guest:
            names = chain([name], (f"{name} {number}" for number in count(2)))
            person.name = next(name for name in names if self._is_free(name, guest))

    def _is_free(self, name: str, guest: Guest) -> bool:
        """The party knows people by name, so a guest must not pass for someone who typed this one."""
        known = self.app.party.find(name)
        return not self.is_taken(name, guest) and (known is None or known.guest)

    def _refuse(self, why: str) -> None:
        self.app.sound.play("error")
        self.app.tell(why)
