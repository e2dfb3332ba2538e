"""One phone as a device: its messages become presses, and it is sent a page when that changes."""

import hashlib
from collections import deque
from collections.abc import Callable

from gloobz.engine.input.events import Control, Heartbeat, InputEvent, Nav, Press
from gloobz.engine.input.glyphs import Glyph
from gloobz.language import _, current_language
from gloobz.phones.clock import MOST_LAG_MS, PhoneClock
from gloobz.phones.limits import PRESS_RATE, Allowance
from gloobz.phones.links import Link
from gloobz.phones.pages import OK, Calling, Joining, Keys, Page, Remote
from gloobz.phones.protocol import Buzz, Choose, FromPhone, Hello, Introduce, Show, Steer, Tick, ToPhone, Touch
from gloobz.rules.seats import PHONE
from gloobz.storage.entries import stored_name

# A page's own button arrives as a press with no control, whose code is this and the button's `do`.
CHOICE = "choice:"
INTRODUCED = "introduced"
# A reload or a blip is over sooner than this, and the table never hears of it.
AWAY_AFTER_MS = 4000
SILENT_AFTER_MS = 1000
GOOD_LAG_MS = 40
FAIR_LAG_MS = 150
MOST_CHOICES_WAITING = 8

_NAV_ART = {Nav.OK: "ui/tick", Nav.BACK: "ui/cross", Nav.EXTRA: "ui/sparkle", Nav.PAUSE: "ui/pause"}


class Phone:
    kind = PHONE
    private_screen = True
    lag_ms = float(MOST_LAG_MS)

    def __init__(self, number: int, secret: str, send: Callable[[Link, ToPhone], None]) -> None:
        self.id = f"{PHONE}:{number}"
        self.secret = secret
        # This is stored with the party, so it must not give the secret away.
        self.mark = f"{PHONE}-{hashlib.sha256(secret.encode()).hexdigest()[:16]}"
        self.number = number
        self.name = self.character = ""
        self.connected = False
        self.link: Link | None = None
        self.tab = ""
        self.heard_at = 0.0
        self.page = Page()
        self.bars = 3
        self._send = send
        self.clock = PhoneClock()
        self._presses = Allowance(*PRESS_RATE)
        self._shown: Show | None = None
        self._choices: deque[Choose] = deque(maxlen=MOST_CHOICES_WAITING)

    @property
    def label(self) -> str:
        return self.name or _("Phone {number}").format(number=self.number)

    def control_glyphs(self) -> tuple[Glyph, ...]:
        return (Glyph(art="ui/phone"),) * len(Control)

    def nav_glyph(self, nav: Nav, *, seated: bool = False) -> Glyph:
        return Glyph(art=_NAV_ART.get(nav, f"ui/arrow-{nav.name.lower()}"))

    def rumble(self, low: float, high: float, ms: int) -> None:
        self.send(Buzz(ms))

    def send(self, message: ToPhone) -> None:
        if self.link:
            self._send(self.link, message)

    def show(self, page: Page) -> None:
        self.page = page
        self.clock.frozen = isinstance(page, Keys) and page.racing
        show = Show(page, current_language(), self.bars)
        if show != self._shown:
            self._shown = show
            self.send(show)

    def hear(self, message: FromPhone, at: float) -> InputEvent | None:
        self.heard_at = at
        if isinstance(message, Tick):
            stamp = self.clock.tick(message.at, at, message.echo)
            return Heartbeat(self.id, stamp) if self.page.timed else None
        if isinstance(message, Hello):
            self.name, self.character = stored_name(message.name), message.character
            self.clock.restart()
            self._shown, self.bars = None, 3
            return None
        return self._press(message, at) if self._presses.spend(1, at) else None

    def take_choice(self, now: float) -> Press | None:
        """One at a time, since each may change the page that the next is checked against."""
        while self._choices:
            choice = self._choices.popleft()
            if choice.do and choice.step == self.page.step and choice.do in self.page.offers():
                nav = Nav.OK if choice.do == OK else None
                return Press(self.id, OK if nav else CHOICE + choice.do, now, None, nav, nav)
        return None

    def chose(self, press: Press) -> str:
        """The `do` of one of its page's own buttons, if this press is that."""
        return press.code.removeprefix(CHOICE) if press.code.startswith(CHOICE) else ""

    def check_link(self, now: float) -> bool:
        """Rate the link, and say whether the phone counts as here."""
        silence, lag = now - self.heard_at, self.clock.usual_lag
        if silence > SILENT_AFTER_MS:
            self.bars = 0
        else:
            self.bars = 3 if lag <= GOOD_LAG_MS else 2 if lag <= FAIR_LAG_MS else 1
        return silence < AWAY_AFTER_MS or (self.connected and self.page.idle)

    def _press(self, message: Touch | Steer | Choose | Introduce, at: float) -> Press | None:
        if isinstance(message, Touch):
            return self._touch(message, at)
        if isinstance(message, Steer):
            nav = Nav[message.nav.upper()]
            steers = isinstance(self.page, Remote) or (nav is Nav.PAUSE and self.page.pauses)
            return Press(self.id, message.nav, at, None, nav, nav) if steers else None
        if isinstance(message, Choose):
            self._choices.append(message)
        elif isinstance(self.page, Joining):
            self.name, self.character = stored_name(message.name), message.character
            return Press(self.id, CHOICE + INTRODUCED, at)
        return None

    def _touch(self, touch: Touch, at: float) -> Press | None:
        if not isinstance(self.page, Keys | Calling) or touch.step != self.page.step:
            return None
        stamp = self.clock.press(touch.at, at)
        return None if stamp is None else Press(self.id, touch.control.value, stamp, touch.control)
