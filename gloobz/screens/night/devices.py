"""The pads, key sets and phones of a night, and who hands which to whom."""

from collections.abc import Callable
from typing import NamedTuple

from gloobz.engine.input.devices import Device
from gloobz.rules.seats import KEY_SETS, PAD
from gloobz.session.night.night import GUEST_COUNTS, Guest, Lineup, Night
from gloobz.session.night.schedule import keeps_waits_short
from gloobz.ui.app import App


class Seat(NamedTuple):
    guest: Guest
    # None if a match that has begun now has too few devices.
    device: Device | None
    # Who has the device now, if that is known.
    holder: Guest | None


class Devices:
    def __init__(self, app: App, night: Night) -> None:
        self._app, self._night = app, night
        # By device: who had it last.
        self.holders: dict[str, Guest] = {}

    def phones(self) -> dict[Guest, Device]:
        """Of the guests who are here, those whose own phone is too."""
        connected = {phone.mark: phone for phone in self._app.phones.devices.values() if phone.connected}
        return {guest: connected[guest.phone] for guest in self._here() if guest.phone in connected}

    def shared(self) -> list[Device]:
        """Every pad, and the key sets that guests came in on. More keys make up the numbers for a table of two."""
        reader = self._app.input
        names = [*reader.pads.plugged, *self._night.key_sets]
        lacking = GUEST_COUNTS[0] - len(names) - len(self.phones())
        names += [keys for keys in KEY_SETS if keys not in names][: max(lacking, 0)]
        return [reader.device(name) for name in names]

    def seats(self) -> int:
        """How many can play at once. Phones are lent only if the others would wait too long without them."""
        shared, phones, guests = len(self.shared()), len(self.phones()), len(self._here())
        if GUEST_COUNTS[0] <= shared < guests - phones and keeps_waits_short(shared, guests):
            return shared
        return shared + phones

    def deal(self, lineup: Lineup) -> list[Seat]:
        """Each guest's own phone, or else what they are holding, one of the kind that they had, or any."""
        guests, phones = [self._night.guests[number] for number in lineup.guests], self.phones()
        holders = self.holders | {phone.id: guest for guest, phone in phones.items()}
        spare = [*self.shared(), *phones.values()]
        dealt: dict[Guest, Device] = {}
        claims: tuple[Callable[[Guest, Device], bool], ...] = (
            lambda guest, device: phones.get(guest) is device,
            lambda guest, device: holders.get(device.id) is guest,
            lambda guest, device: device.kind == guest.person.kind and not device.private_screen,
            lambda guest, device: True,
        )
        for claims_it in claims:
            for guest in guests:
                if guest not in dealt and (found := [device for device in spare if claims_it(guest, device)]):
                    dealt[guest] = found[0]
                    spare.remove(found[0])
        return [
            Seat(guest, dealt.get(guest), holders.get(dealt[guest].id) if guest in dealt else None) for guest in guests
        ]

    def _here(self) -> list[Guest]:
        return [guest for guest in self._night.guests if not guest.gone]


def icon_of(kind: str) -> str:
    return "ui/keyboard" if kind in KEY_SETS else "ui/pad" if kind == PAD else "ui/phone"
