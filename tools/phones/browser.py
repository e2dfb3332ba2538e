"""The page in the system's Chromium, touched as a phone is."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from playwright.sync_api import Browser, sync_playwright

from gloobz.phones.addresses import LOOPBACK
from gloobz.phones.door import TRIAL_NAME

CHROMIUM = "chromium"
UPRIGHT = (390, 844)
SIZES = ((360, 640), UPRIGHT, (844, 390))
# No name resolves but the page's own, so nothing can leave this machine.
FLAGS = [
    f"--host-resolver-rules=MAP {TRIAL_NAME} {LOOPBACK}, MAP * ~NOTFOUND",
    *("--no-proxy-server", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]


@contextmanager
def open_browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which(CHROMIUM), args=FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def trial_url(url: str, port: int | None = None) -> str:
    """The QR code's URL under a name that Chromium trusts no more than a phone would, perhaps through a proxy."""
    parts = urlsplit(url)
    return parts._replace(netloc=f"{TRIAL_NAME}:{port or parts.port}").geturl()


class Handset:
    """One phone, with storage of its own."""

    def __init__(self, browser: Browser, size: tuple[int, int] = UPRIGHT) -> None:
        width, height = size
        self.context = browser.new_context(viewport={"width": width, "height": height}, has_touch=True, is_mobile=True)
        self.page = self.context.new_page()
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self._devtools = self.context.new_cdp_session(self.page)

    def centre(self, selector: str) -> dict[str, float] | None:
        """Of the first such element, scrolled into view. It doesn't wait for one."""
        script = """selector => {
            const element = document.querySelector(selector);
            element?.scrollIntoView({block: "nearest"});
            const box = element?.getBoundingClientRect();
            return box ? {x: box.x + box.width / 2, y: box.y + box.height / 2} : null;
        }"""
        centre: dict[str, float] | None = self.page.evaluate(script, selector)
        return centre

    def touch(self, *points: dict[str, float], seconds: float | None = None) -> None:
        """Put fingers down, or with none, lift them. `seconds` is the touch's stamp on the wall clock."""
        fingers = [{**point, "id": finger} for finger, point in enumerate(points)]
        event: dict[str, Any] = {"type": "touchStart" if points else "touchEnd", "touchPoints": fingers}
        self._devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": seconds} if seconds else {}))

    def tap(self, selector: str) -> bool:
        """False if there is no such element just now."""
        if point := self.centre(selector):
            self.touch(point)
            self.touch()
        return point is not None

    def close(self) -> None:
        self.context.close()
