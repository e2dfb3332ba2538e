"""Input as scenes get it. Stamps are real time in milliseconds, the same for a whole batch."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path

from gloobz.engine.geometry import Point

# The device of keys that belong to no seat, and of the mouse.
KEYBOARD = "keyboard"
MOUSE = "mouse"


class Control(StrEnum):
    """A seat's seven controls: three above, three below, and one to the side."""

    SQUARE = "square"
    TRIANGLE = "triangle"
    ROUND = "round"
    BLUE = "blue"
    YELLOW = "yellow"
    RED = "red"
    MEGA = "mega"


class Nav(Enum):
    """What a press means in a menu."""

    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    OK = auto()
    BACK = auto()
    EXTRA = auto()
    PAUSE = auto()


@dataclass(frozen=True, slots=True)
class Press:
    """A key or button going down. `device` is `keys1` to `keys4`, `keyboard`, or `pad:` and a number."""

    device: str
    code: str
    stamp: float
    control: Control | None = None
    nav: Nav | None = None
    # Differs from `nav` only for a seat's key that is also a menu key, such as the Up arrow.
    own_nav: Nav | None = None
    # A direction that is still held in a menu. It has no `control`.
    repeat: bool = False


@dataclass(frozen=True, slots=True)
class Release:
    device: str
    code: str


@dataclass(frozen=True, slots=True)
class Pointer:
    """The mouse moved or clicked, at a point on the stage. Its other button and wheel come as presses."""

    at: Point
    stamp: float
    click: bool


@dataclass(frozen=True, slots=True)
class Typed:
    """Text, which arrives only while a scene has turned typing on."""

    text: str


@dataclass(frozen=True, slots=True)
class Dropped:
    """A file or folder dropped on the window. Bytes of its name that aren't text are surrogates, as in `os`."""

    path: Path


@dataclass(frozen=True, slots=True)
class DeviceChange:
    device: str
    plugged: bool


@dataclass(frozen=True, slots=True)
class Heartbeat:
    """From a device whose presses come late: all that it pressed before this stamp has arrived."""

    device: str
    stamp: float


@dataclass(frozen=True, slots=True)
class RawPress:
    """From a pad with no mapping: a source such as `b3` was tapped, or with none, it was plugged in."""

    device: str
    source: str = ""


@dataclass(frozen=True, slots=True)
class TimeJump:
    """Input went unread for this long, or the clock was changed. It comes before that batch's presses."""

    ms: float


class Notice(Enum):
    QUIT = auto()
    FOCUS_LOST = auto()
    RESIZED = auto()
    MINIMISED = auto()
    RESTORED = auto()
    # A pad was pressed while another window had the focus.
    PAD_IGNORED = auto()
    AUDIO_LOST = auto()
    AUDIO_FOUND = auto()


InputEvent = Press | Release | Pointer | Typed | Dropped | DeviceChange | Heartbeat | RawPress | TimeJump | Notice
