"""Whose pad or phone is whose."""

from collections.abc import Sequence

from gloobz.engine.input.devices import Device
from gloobz.rules.seats import PAD
from gloobz.session.party import Person
from gloobz.ui.app import App


def without_device(app: App, players: Sequence[Person]) -> list[Person]:
    return [player for player in players if player.human and not app.input.device(player.device).connected]


def spare_devices(app: App, players: Sequence[Person]) -> list[Device]:
    held = {player.device for player in players}
    return [device for device in app.input.handhelds() if device.id not in held]


def give(app: App, person: Person, device: Device) -> None:
    app.party.hand(person, device.kind, device.id, device.mark)


def claim(app: App, players: Sequence[Person], pressed: str) -> bool:
    """A press on a spare device takes the first seat that waits for one like it, or else the first that waits."""
    waiting = without_device(app, players)
    device = next((device for device in spare_devices(app, players) if device.id == pressed), None)
    if device and waiting:
        give(app, next((person for person in waiting if person.mark == device.mark), waiting[0]), device)
    return bool(device and waiting)


def return_devices(app: App, players: Sequence[Person], *, plugged: str = "", fresh: bool = False) -> list[Person]:
    """Give people back their own devices where there is no doubt, and say who got one.

    `plugged` is a device that has just come. In a `fresh` match, whoever never had one takes the next that is free.
    """
    served = []
    for person in without_device(app, players):
        spare = [device for device in spare_devices(app, players) if device.kind == person.kind]
        found = spare[:1] if fresh and not person.mark else _own(app, person, players, spare, plugged)
        if len(found) == 1:
            give(app, person, found[0])
            served.append(person)
    return served


def _own(app: App, person: Person, players: Sequence[Person], spare: list[Device], plugged: str) -> list[Device]:
    """The spare devices that are likely to be this person's, and no other waiting player's."""
    others = {other.handheld for other in app.party.others}
    spare = [device for device in spare if device.id not in others]
    if person.handheld:
        # A pad that was lying there when theirs went is in someone else's hands.
        spare = [device for device in spare if device.id == plugged]
    rivals = [other for other in without_device(app, players) if other is not person]
    alike = [device for device in spare if device.mark == person.mark]
    if any(rival.mark == person.mark for rival in rivals):
        return []
    return alike if alike or rivals or person.kind != PAD else spare
