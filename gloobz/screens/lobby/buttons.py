"""Everything in the lobby that can be pressed, where it lies, and the way from one to the next."""

import math
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.theme import Color
from gloobz.language import _, ngettext
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.lobby.match_options import options_summary
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import Person, short
from gloobz.ui.seating import without_device

PANELS = Box(40, 140, 1840, 758)
WIDEST_PANEL = 740
GAP = 14
BAR = Box(40, 910, 1840, 84)
NEW_PARTY = Box(1620, 52, 260, 68)
PHONES = NEW_PARTY._replace(x=40)
READY = theme.TEAL
# A button that lies to one side counts as this many times further off than one straight ahead.
SIDEWAYS_COST = 8
WAYS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}


class Part(Enum):
    COLOR = auto()
    NAME = auto()
    LEAVE = auto()
    LITTLE = auto()
    SHARE = auto()
    LEVEL = auto()
    READY = auto()
    JOIN = auto()
    BOT = auto()
    EXIT = auto()
    NEW_PARTY = auto()
    PHONES = auto()
    STARTER = auto()
    OPTIONS = auto()
    START = auto()


class Place(NamedTuple):
    """A part of the panel in this slot, or of the bar."""

    part: Part
    slot: int | None = None


class Button(NamedTuple):
    """`verb` says what a press will do."""

    place: Place
    box: Box
    label: str
    icon: str
    verb: str
    fill: Color = theme.KEY


class Panel(NamedTuple):
    """The parts of one seat's panel."""

    box: Box

    @property
    def head(self) -> Box:
        return Box(self.box.x + 16, self.box.y + 16, self.box.w - 32, 60)

    @property
    def keys(self) -> Box:
        return Box(self.box.x + 16, self.box.y + 86, self.box.w * 0.57, 212)

    @property
    def side(self) -> Box:
        return self.keys._replace(x=self.keys.right + 10, w=self.box.w - self.keys.w - 42)

    @property
    def foot(self) -> Box:
        return Box(self.box.x + 12, self.box.bottom - 68, self.box.w - 24, 56)


def panels(count: int) -> list[Panel]:
    across = math.ceil(count / 2)
    area = Box.around(PANELS.center, min(PANELS.w, across * (WIDEST_PANEL + GAP)), PANELS.h)
    return [Panel(box) for row in area.rows(2, GAP) for box in row.columns(across, GAP)][:count]


def lay_out(seats: Seats, ready: set[str]) -> dict[Place, Button]:
    buttons = list(_bar(seats))
    invited = seats.invitations()
    for slot, (player, panel) in enumerate(zip(seats.slots, panels(len(seats.slots)), strict=True)):
        if player:
            buttons += [
                *_head(player, slot, panel),
                *_side(seats, player, slot, panel, player.device in ready),
            ]
            continue
        top, bottom = panel.side.inset(0, 30).rows(2, 8)
        if invited[slot] in KEY_SETS:
            join = Button(Place(Part.JOIN, slot), top, _("Join"), "ui/plus", _("Join with these keys"))
            buttons.append(join)
        buttons.append(Button(Place(Part.BOT, slot), bottom, _("Add a bot"), "ui/bot", _("Add a bot")))
    return {button.place: button for button in buttons}


def neighbour(here: Button, nav: Nav, buttons: Sequence[Button]) -> Button:
    """The nearest button in a direction, or this one if there is none."""
    dx, dy = WAYS[nav]

    def gaps(box: Box) -> tuple[float, float]:
        across = max(box.x - here.box.right, here.box.x - box.right)
        down = max(box.y - here.box.bottom, here.box.y - box.bottom)
        return (across, down) if dx else (down, across)

    def ahead(box: Box) -> bool:
        (x, y), (from_x, from_y) = box.center, here.box.center
        return (x - from_x) * dx + (y - from_y) * dy > 0 and gaps(box)[0] >= 0

    def distance(button: Button) -> float:
        along, aside = gaps(button.box)
        # Of two that are level, the one that overlaps more is the nearer.
        return along + (SIDEWAYS_COST * aside if aside > 0 else aside / 100)

    return min((button for button in buttons if ahead(button.box)), key=distance, default=here)


def _head(player: Person, slot: int, panel: Panel) -> Iterator[Button]:
    head = panel.head
    square = head._replace(w=head.h)
    yield Button(Place(Part.COLOR, slot), square, "", f"ui/seat-{player.color}", _("Change colour"))
    if player.human:
        yield Button(Place(Part.NAME, slot), head.inset(head.h + 8, 0), player.name, "ui/pencil", _("Change name"))
    verb = _("Leave this seat") if player.human else _("Remove this bot")
    yield Button(Place(Part.LEAVE, slot), square.moved(head.w - head.h, 0), "", "ui/cross", verb)


def _side(seats: Seats, player: Person, slot: int, panel: Panel, ready: bool) -> Iterator[Button]:
    rows: list[tuple[Part, str, str, str, Color]] = []
    if seats.game.race and player.human:
        fill = theme.PINK if seats.is_little(player) else theme.KEY
        rows.append((Part.LITTLE, _("Little one"), "lobby/little", _("Little one"), fill))
    elif player.kind in KEY_SETS and seats.invitations():
        rows.append((Part.SHARE, _("Share keys"), "ui/people", _("Add a player on these keys"), theme.KEY))
    if not player.human:
        rows.append((Part.LEVEL, _("Level"), "ui/flame", _("Change level"), theme.KEY))
    elif ready:
        rows.append((Part.READY, _("Ready!"), "ui/tick", _("Wait for me"), READY))
    elif not without_device(seats.app, [player]):
        rows.append((Part.READY, _("Ready?"), "", _("I'm ready"), theme.KEY))
    boxes = panel.side.rows(2, 7)
    if len(rows) == 1:
        boxes = [Box.around(panel.side.center, panel.side.w, boxes[0].h)]
    for (part, label, icon, verb, fill), box in zip(rows, boxes, strict=False):
        yield Button(Place(part, slot), box, label, icon, verb, fill)


def _bar(seats: Seats) -> Iterator[Button]:
    yield Button(Place(Part.EXIT), BAR._replace(w=BAR.h), "", "ui/door", _("Back to the title"))
    if seats.party.people:
        yield Button(Place(Part.NEW_PARTY), NEW_PARTY, _("New party"), "ui/sparkle", _("New party"))
    phones = READY if seats.app.phones.hub else theme.KEY
    yield Button(Place(Part.PHONES), PHONES, _("Phones"), "ui/phone", _("Play with your phone"), phones)
    starter = seats.starter
    who = _("{name} starts").format(name=short(starter.name)) if starter else _("The youngest starts")
    label = "\n".join((_("Who is the youngest?"), who)) if starter else who
    yield Button(Place(Part.STARTER), BAR._replace(x=138, w=506), label, "ui/crown", _("Change who starts"))
    label = "\n".join((_("Match options"), options_summary(seats)))
    yield Button(Place(Part.OPTIONS), BAR._replace(x=658, w=604), label, "ui/gear", _("Match options"))
    label = _start_label(seats)
    verb, fill = (_("Start the match"), theme.DANGER) if len(seats.players) > seats.most else (label, theme.PINK)
    yield Button(Place(Part.START), BAR._replace(x=1276, w=604), label, "ui/play", verb, fill)


def _start_label(seats: Seats) -> str:
    if (extra := len(seats.players) - seats.most) > 0:
        return ngettext("{count} player too many", "{count} players too many", extra).format(count=extra)
    if len(seats.players) >= seats.game.seat_counts[0]:
        return _("Start the match")
    return _("Play against a bot") if seats.devices else _("Take a seat")
