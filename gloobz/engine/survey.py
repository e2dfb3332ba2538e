"""What SDL finds on this computer, in words, without opening a window."""

from collections.abc import Iterator, Sequence

import pygame

from gloobz.engine import sdl
from gloobz.engine.input.keyboard import Bindings, key_label
from gloobz.engine.input.pads import Pads
from gloobz.engine.loop import real_time
from gloobz.engine.sound import Sound
from gloobz.engine.window import start_video


def survey(keys: Bindings, mappings: Sequence[str]) -> Iterator[str]:
    reach = "" if sdl.library() else " (not reachable directly: keys are labelled as on a US keyboard)"
    yield f"SDL: {'.'.join(map(str, pygame.get_sdl_version()))}, with pygame-ce {pygame.version.ver}{reach}"
    try:
        driver = start_video()
        yield f"Display: {_screens(driver) if driver else 'none found; only commands with no window work'}"
        yield f"Audio: {_audio() or 'none found; the game is silent'}"
        yield from _pads(mappings)
        yield "Keyboard seats:"
        for device, codes in keys.items():
            # SDL knows the layout only once it has a display.
            yield f"  {device}: {' '.join(map(key_label, codes.values()) if driver else codes.values())}"
    finally:
        pygame.quit()


def _screens(driver: str) -> str:
    return ", ".join((driver, *(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())))


def _audio() -> str | None:
    sound = Sound()
    device = sound.device
    sound.close()
    return device


def _pads(mappings: Sequence[str]) -> list[str]:
    try:
        pads = Pads(real_time)
    except pygame.error as error:
        return [f"Pads: can't be read: {error}"]
    pads.set_mappings(mappings)
    lines = [f"Pads: {len(pads.joysticks) or 'none found'}"]
    for device, joystick in pads.joysticks.items():
        pad = pads.plugged.get(device)
        state = f"{pad.family} layout" if pad else "unknown; press one of its buttons in a menu to set it up"
        lines.append(f"  {joystick.name} ({joystick.guid}): {state}")
        if pad and pad.roles.advice:
            lines.append(f"    {pad.roles.advice}")
    pads.close()
    return lines
