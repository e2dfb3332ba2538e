"""Turns phones on and off, and gives each one the page of the scene that is on top."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import InputEvent, Press
from gloobz.engine.loop import Loop
from gloobz.language import _

if TYPE_CHECKING:
    from gloobz.phones.addresses import Listen
    from gloobz.phones.hub import Hub
    from gloobz.phones.pages import Page
    from gloobz.phones.phone import Phone
    from gloobz.session.party import Person


class PhoneSide:
    """What a scene shows on phones, and does with their own buttons. A scene offers one as its `phone_side`."""

    def page(self, phone: "Phone") -> "Page | None":
        """None gives the remote, which steers as a pad does."""
        return None

    def choose(self, phone: "Phone", do: str) -> None:
        """The phone has pressed something that its page offered."""

    def dismiss(self, phone: "Phone") -> None:
        """The phone is about to be turned out."""

    def draw(self, canvas: Canvas) -> None:
        """Whatever the TV shows of the phones."""


class Phones:
    """Until `turn_on`, no port is open and none of the server's code is loaded."""

    def __init__(self, loop: Loop, people: Callable[[], Sequence["Person"]]) -> None:
        self.hub: Hub | None = None
        self._loop = loop
        self._people = people
        self._listen: Listen | None = None
        self._announced = ""

    @property
    def devices(self) -> Mapping[str, "Phone"]:
        return self.hub.devices if self.hub else {}

    def turn_on(self, listen: "Listen | None" = None) -> "Hub":
        """An address that is given holds for the rest of this launch. Raises `BadInput` if it can't be had."""
        from gloobz.phones.addresses import usual_listen
        from gloobz.phones.hub import Hub

        if self.hub is None:
            self._listen = listen or self._listen or usual_listen()
            self.hub = Hub(self._listen, self._loop.clock, self._page_for)
            self._loop.input.sources.append(self)
            self._announce(self.hub.url)
        return self.hub

    def turn_off(self) -> None:
        if self.hub:
            self._loop.input.sources.remove(self)
            self.hub.close()
            self.hub = None

    def take(self) -> list[InputEvent]:
        assert self.hub
        events = self.hub.take()
        for event in events:
            if isinstance(event, Press) and (phone := self.devices.get(event.device)) and (do := phone.chose(event)):
                self.side.choose(phone, do)
        self._announce(self.hub.url)
        return events

    @property
    def side(self) -> PhoneSide:
        return getattr(self._loop.scenes.top, "phone_side", None) or PhoneSide()

    def _page_for(self, phone: "Phone") -> "Page":
        from gloobz.phones.pages import Remote, who_is

        if page := self.side.page(phone):
            return page
        heading = getattr(self._loop.scenes.top, "heading", str)()
        title = _("On the TV: {heading}").format(heading=heading) if heading else _("Watch the TV")
        person = next((person for person in self._people() if person.device == phone.id), None)
        return Remote(who=who_is(person), title=title, pauses=True)

    def _announce(self, url: str) -> None:
        """For scripts, and for whoever has no camera. A closed output is no reason to stop the game."""
        if url != self._announced:
            self._announced = url
            with suppress(OSError):
                print(f"Phones: {url}", flush=True)
