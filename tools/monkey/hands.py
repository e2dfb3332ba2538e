"""The monkey's devices. Every SDL event that it sends passes here, and is counted."""

import random
from collections import Counter
from collections.abc import Callable
from functools import partial

import pygame

from gloobz.engine.geometry import Point
from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import SCANCODES
from tools.driver import Driver
from tools.monkey.phones import Phones
from tools.virtual_pads import AXES, BUTTONS, MODELS, VirtualPad

FAMILIES = [family for family in MODELS if family != "unknown"]
MOST_PADS = 6
HAT_WAYS = (pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT, pygame.HAT_LEFTUP)
# Some presses are held for this many frames, which is long enough to repeat in a menu.
LONG_HOLD = 15


class Hands:
    """Nothing reaches the game until `frame`."""

    def __init__(self, game: Driver, chance: random.Random, sent: Counter[str]) -> None:
        self.game = game
        self.pads: list[VirtualPad] = []
        self.stranger: VirtualPad | None = None
        self.phones = Phones(game, chance, sent)
        self._chance = chance
        self._sent = sent
        self._frames = 0
        # What is held, as (device, part), with the frame at which to let go of it, and how.
        self._held: dict[tuple[str, object], tuple[int, str, Callable[[], object]]] = {}

    def frame(self, ms: float) -> None:
        self.phones.exchange()
        self.game.run(ms, ms)
        self._frames += 1
        # Changing how Joy-Cons pair starts SDL's pads afresh. Real ones come back, but virtual ones don't.
        for pad in self.every_pad:
            if not pad.attached:
                self.unplug(pad)
        for part, (due, kind, release) in list(self._held.items()):
            if due <= self._frames:
                del self._held[part]
                self._sent[kind] += 1
                release()

    def let_go(self) -> None:
        """Release everything, and let the game see it."""
        self._frames += LONG_HOLD
        self.frame(1)
        self.frame(1)

    def post(self, kind: str, event: int, **fields: object) -> None:
        self._sent[kind] += 1
        pygame.event.post(pygame.Event(event, fields))

    def key(self, name: str, frames: int = 0) -> None:
        """Tap a key, or hold it for some frames."""
        code = SCANCODES[name] if name in SCANCODES else int(name.removeprefix("key_"))
        self.post("keys", pygame.KEYDOWN, scancode=code)
        if frames:
            release = partial(pygame.event.post, pygame.Event(pygame.KEYUP, scancode=code))
            self._hold(("keyboard", code), frames, "keys", release)
        else:
            self.post("keys", pygame.KEYUP, scancode=code)

    def point(self, at: Point, button: int = 0) -> None:
        """Move the mouse to a point of the stage, and perhaps click there."""
        pixel = self.game.app.loop.canvas.to_pixel(at)
        self.post("mouse", pygame.MOUSEMOTION, pos=pixel)
        for event in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP) if button else ():
            self.post("mouse", event, pos=pixel, button=button)

    def button(self, pad: VirtualPad, name: str, frames: int = 1) -> None:
        self._push(pad, name, frames, "pad buttons", partial(pad.down, name), partial(pad.up, name))

    def any_part(self, pad: VirtualPad, frames: int) -> None:
        """Press a button of a pad, or push one of its axes, or its hat if it has one."""
        chance, roll = self._chance, self._chance.random()
        if roll < 0.3:
            axis = chance.choice((0, 1, chance.randrange(AXES)))
            push = partial(pad.axis, axis, chance.choice((-1, 1)) * chance.uniform(0.1, 1))
            self._push(pad, axis, frames, "sticks", push, partial(pad.axis, axis, 0))
        elif roll < 0.5 and pad is self.stranger:
            push = partial(pad.hat, chance.choice(HAT_WAYS))
            self._push(pad, "hat", frames, "sticks", push, partial(pad.hat, pygame.HAT_CENTERED))
        else:
            self.button(pad, chance.choice(BUTTONS), frames)

    def control(self, device: str, control: Control) -> None:
        """Press whatever a seat has bound to this control now."""
        devices = self.game.app.input
        if device in devices.keyboard.bindings:
            self.key(devices.keyboard.bindings[device][control])
        for pad in self.pads:
            if pad.device == device and device in devices.pads.plugged:
                self.button(pad, devices.pads.plugged[device].buttons[control])

    def plug(self, known: bool = True) -> None:
        """Add a pad, unless there are enough."""
        if known and len(self.pads) < MOST_PADS:
            self.pads.append(VirtualPad(self._chance.choice(FAMILIES)))
        elif not known and not self.stranger:
            self.stranger = VirtualPad("unknown")
        else:
            return
        self._sent["plugging"] += 1

    def unplug(self, pad: VirtualPad) -> None:
        """Pull it out, whatever is held on it."""
        self._held = {part: held for part, held in self._held.items() if part[0] != pad.device}
        self.pads = [other for other in self.pads if other is not pad]
        self.stranger = None if pad is self.stranger else self.stranger
        self._sent["plugging"] += 1
        pad.unplug()

    @property
    def every_pad(self) -> list[VirtualPad]:
        return [*self.pads, *filter(None, [self.stranger])]

    def resize(self, size: tuple[int, int]) -> None:
        window = self.game.app.loop.window.native
        # A tiling window manager ignores the smallest size that a window asks for.
        window.minimum_size = 1, 1
        window.size = size
        self._sent["window"] += 1

    def _push(self, pad: VirtualPad, part: object, frames: int, kind: str, *moves: Callable[[], None]) -> None:
        if (pad.device, part) not in self._held:
            push, release = moves
            self._sent[kind] += 1
            push()
            self._hold((pad.device, part), max(1, frames), kind, release)

    def _hold(self, part: tuple[str, object], frames: int, kind: str, release: Callable[[], object]) -> None:
        self._held[part] = self._frames + frames, kind, release
