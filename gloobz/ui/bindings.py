"""Put the user's bindings and pad mappings into effect, and say what was wrong with them."""

import os

from gloobz.engine.input.bindings import resolve
from gloobz.engine.input.keyboard import key_label
from gloobz.engine.input.mappings import read_mappings
from gloobz.engine.input.reader import Input
from gloobz.language import N_
from gloobz.storage.home import Home
from gloobz.storage.settings import LONGEST_LABEL, Settings


def load_pad_database(home: Home) -> list[str]:
    """The good lines of the user's gamecontrollerdb.txt."""
    if not os.access(home.pad_mappings, os.F_OK):
        return []
    mappings, mistakes = read_mappings(home.pad_mappings)
    if mistakes:
        home.warn(N_("Not all of gamecontrollerdb.txt could be read. The command “gloobz doctor” says why."))
    return mappings


def apply_bindings(devices: Input, settings: Settings, database: list[str], home: Home) -> None:
    found = resolve(settings.keys, settings.pads, settings.pad_mappings)
    devices.keyboard.bind(found.keys)
    devices.pads.bind(found.pads)
    devices.set_mappings([*database, *found.mappings])
    devices.set_pad_modes(settings.rumble, settings.split_joy_cons)
    for mistake in found.mistakes:
        if not mistake.shared:
            home.warn(
                N_("The control {name} in settings.toml was not understood, so it is not used."),
                name=mistake.place[:LONGEST_LABEL],
            )
        elif mistake.place.startswith("keys"):
            home.warn(
                N_("settings.toml binds the {key} key twice, so one control has moved. See Controls."),
                key=key_label(mistake.shared),
            )
        else:
            home.warn(N_("settings.toml binds a pad's button twice, so one control has moved. See Controls."))
