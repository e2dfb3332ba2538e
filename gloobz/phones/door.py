"""Who gets in: whoever has the QR code's key or the short code, and any phone that has been let in before."""

import secrets
import socket
from ipaddress import ip_address

from gloobz.phones.limits import WRONG_CODE_RATE, Allowance
from gloobz.phones.protocol import Hello, Reason

KEY_BYTES = 16
CODE_DIGITS = 6
# Browsers trust localhost more than they do a phone's link. Under this reserved name they don't.
TRIAL_NAME = "phone.test"


class Door:
    def __init__(self) -> None:
        # The secrets of the phones that are in.
        self.known: set[str] = set()
        self._guesses = Allowance(*WRONG_CODE_RATE)
        self.change_key()

    def change_key(self) -> None:
        self.key = secrets.token_urlsafe(KEY_BYTES)
        self.code = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"

    def opens_to(self, hello: Hello) -> bool:
        return hello.secret in self.known or _same(hello.key, self.key) or _same(hello.key, self.code)

    def refusal(self, hello: Hello, now: float) -> Reason | None:
        if hello.secret in self.known or _same(hello.key, self.key):
            return None
        if len(hello.key) != CODE_DIGITS:
            return Reason.WRONG
        # One count for everybody, since a guesser can change address. The right code waits too, or it would stand out.
        if self._guesses.left(now) < 1:
            return Reason.THROTTLED
        if _same(hello.key, self.code):
            return None
        self._guesses.spend(1, now)
        return Reason.WRONG


def is_own_host(header: str, local_address: str, listen_name: str) -> bool:
    """Whether a `Host` names this machine. Any other name may be a web site's, pointed at us."""
    name, colon, port = header.lower().partition(":")
    if colon and not (port.isascii() and port.isdigit()):
        return False
    machine = socket.gethostname().lower().removesuffix(".local")
    trial = ("localhost", TRIAL_NAME) if ip_address(local_address).is_loopback else ()
    return name in (local_address, listen_name.lower(), f"{machine}.local", *trial)


def _same(given: str, right: str) -> bool:
    return secrets.compare_digest(given.encode(), right.encode())
