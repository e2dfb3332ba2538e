"""All the phones, as a source of devices. It runs on the game's thread, and never waits."""

from collections.abc import Callable
from itertools import count

from gloobz.engine.input.events import DeviceChange, InputEvent, Press
from gloobz.phones.addresses import EVERYWHERE, LOOPBACK, Listen, own_addresses
from gloobz.phones.door import Door
from gloobz.phones.limits import MOST_PHONES
from gloobz.phones.links import Arrival, Link
from gloobz.phones.pages import Page
from gloobz.phones.phone import Phone
from gloobz.phones.protocol import Bye, Choose, Hello, Reason
from gloobz.phones.server import Server

REFRESH_MS = 30
# Numbers are never used twice, so a seat can't pass to a stranger when phones are turned off and on.
_NUMBERS = count(1)


class Hub:
    """Listens from when it is made until it is closed. `page_for` says what a phone should show now."""

    def __init__(self, listen: Listen, clock: Callable[[], float], page_for: Callable[[Phone], Page]) -> None:
        self.door = Door()
        self.devices: dict[str, Phone] = {}
        self._clock = clock
        self._page_for = page_for
        self._server = Server(listen, self.door, clock)
        self._by_link: dict[Link, Phone] = {}
        self._waiting: list[InputEvent] = []
        self._refresh_due = self._taken_at = clock()
        self._stale: list[Phone] = []
        self.hosts: list[str] = []
        self.find_hosts()

    @property
    def address(self) -> str:
        """What to type."""
        return f"{self.hosts[0]}:{self._server.port}"

    @property
    def url(self) -> str:
        """What the QR code holds. A browser never sends a fragment, so the key stays out of any log."""
        return f"http://{self.address}/#{self.door.key}"

    def find_hosts(self) -> None:
        """Look again at this machine's addresses, since it may have joined a network."""
        everywhere = self._server.host == EVERYWHERE
        found = [address.ip for address in own_addresses()] if everywhere else [self._server.host]
        if set(found) != set(self.hosts) or not found:
            self.hosts = found or [LOOPBACK]

    def next_host(self) -> None:
        self.hosts.append(self.hosts.pop(0))

    def remove(self, phone: Phone) -> None:
        """Turn a phone out. The key changes too, or it could come straight back."""
        self.door.change_key()
        phone.send(Bye(Reason.REMOVED))
        self._forget(phone)

    def close(self) -> None:
        self._server.close()

    def take(self) -> list[InputEvent]:
        now = self._clock()
        for _waiting in range(len(self._server.inbox)):
            self._hear(self._server.inbox.popleft())
        if now >= self._refresh_due and not self._stale:
            self._refresh_due = now + REFRESH_MS
            self._stale = list(reversed(self.devices.values()))
        # Where presses are timed, one page a pass, so that keys and pads never wait for them all.
        prompt = 0 < now - self._taken_at < REFRESH_MS / MOST_PHONES
        while self._stale:
            self._refresh(phone := self._stale.pop(), now)
            if prompt and phone.page.timed:
                break
        self._taken_at = now
        events, self._waiting = self._waiting, []
        if any(isinstance(event, Press | DeviceChange) for event in events):
            self._refresh_due = now
        return events

    def _refresh(self, phone: Phone, now: float) -> None:
        """A choice is checked against a page that has just been made, and so against the game as it stands."""
        if phone.id in self.devices:
            phone.show(self._page_for(phone))
            self._set_connected(phone, phone.check_link(now))
            if choice := phone.take_choice(now):
                self._waiting.append(choice)

    def _hear(self, arrival: Arrival) -> None:
        if isinstance(arrival.message, Hello):
            self._welcome(arrival.link, arrival.message)
        if isinstance(arrival.message, Hello | Choose):
            self._refresh_due = self._taken_at
        phone = self._by_link.get(arrival.link)
        if phone and (event := phone.hear(arrival.message, arrival.at)):
            self._waiting.append(event)

    def _welcome(self, link: Link, hello: Hello) -> None:
        # The door is asked again, since the phone may have been removed while this waited.
        if not self.door.opens_to(hello):
            self._server.send(link, Bye(Reason.REMOVED))
            return
        phone = next((phone for phone in self.devices.values() if phone.secret == hello.secret), None)
        phone = phone or self._new_phone(hello.secret)
        if phone is None:
            self._server.send(link, Bye(Reason.FULL))
            return
        if phone.link:
            phone.send(Bye(Reason.AGAIN if hello.tab == phone.tab else Reason.ELSEWHERE))
            del self._by_link[phone.link]
        phone.link, phone.tab = link, hello.tab
        self._by_link[link] = phone
        self._set_connected(phone, True)

    def _new_phone(self, secret: str) -> Phone | None:
        if len(self.devices) >= MOST_PHONES:
            longest_gone = min(self.devices.values(), key=lambda phone: phone.heard_at)
            if longest_gone.connected:
                return None
            self._forget(longest_gone)
        phone = Phone(next(_NUMBERS), secret, self._server.send)
        self.devices[phone.id] = phone
        self.door.known.add(secret)
        return phone

    def _forget(self, phone: Phone) -> None:
        self._set_connected(phone, False)
        self.door.known.discard(phone.secret)
        del self.devices[phone.id]
        if phone.link:
            del self._by_link[phone.link]
        phone.link = None

    def _set_connected(self, phone: Phone, connected: bool) -> None:
        if connected != phone.connected:
            phone.connected = connected
            self._waiting.append(DeviceChange(phone.id, connected))
