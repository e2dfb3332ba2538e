"""How a twist looks: its sign before the race, and the card that it plays with. It is painted over the usual card."""

import math
from collections.abc import Iterator, Mapping

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box, Point
from gloobz.engine.motion import between, progress
from gloobz.grab.cards import TRAITS, Call, Figurine
from gloobz.grab.table.banner import Banner
from gloobz.grab.table.calls import draw_tab, tab_box
from gloobz.grab.table.card_face import CORNER, Face, Placed, draw_card, draw_picture
from gloobz.grab.twists import Twist
from gloobz.language import _
from gloobz.session.party import Person

# The sign leaves this long before the card turns.
SIGN_CLEARS_MS = 650
HOP_MS = 1000
GLIDE_MS = 700
# With reduced motion the Gloobz don't glide, and change places less often.
CALM_HOP_MS = 1500
WALK_MS = 300
SWEEP_MS = 420
# Of a figurine's width.
CROSS = 0.6
# Fractions of the card's side.
BEAM = 0.5
BEAM_FADE = 0.12
# How much shows of a Gloobz in the dark when the torch is left out, for reduced motion.
GLOOM = 0.3


def twist_banner(twist: Twist, caller: Person | None = None) -> Banner:
    return Banner(_(twist.title), theme.GOLD, caller, art=f"twists/{twist.name}")


def sign(twist: Twist, card: Box) -> Piece:
    """The twist's picture, where the card is about to turn."""
    return piece(_draw_sign, card, twist.name)


def overruled(twist: Twist, face: Face) -> bool:
    """A special card asks for its own figurines, whichever kind the twist has ruled out."""
    return bool(twist.only) and any(one.picture not in TRAITS for one in face)


def crosses(twist: Twist, places: Mapping[Figurine, Box], face: Face) -> Iterator[Piece]:
    """On the figurines that are to be left alone."""
    if not twist.only or overruled(twist, face):
        return
    for figurine, box in places.items():
        if figurine not in (*twist.only, Figurine.MEGA):
            yield piece(_draw_cross, Box.around(box.center, box.w * CROSS), spill=2)


def twisted_card(twist: Twist, card: Box, face: Face, call: Call, age: float, *, calm: bool) -> Iterator[Piece]:
    """`age` counts from time zero, at the table's usual speed."""
    if twist.shown_ms and age >= twist.shown_ms:
        yield piece(_draw_back, card)
    elif twist.dark:
        yield piece(_draw_dark, card, face, None if calm else _torch(face, age))
    elif twist.moving:
        yield piece(_draw_moved, card, face, _drifted(face, age, calm=calm))
    elif twist.late_ms and age < twist.late_ms:
        yield piece(draw_card, card, face[:-1])
    elif twist.late_ms and age < twist.late_ms + WALK_MS and not calm:
        late = face[-1]
        edge = late.diameter / 2 if late.x < 0.5 else 1 - late.diameter / 2
        walked = between((edge, late.y), (late.x, late.y), progress(age - twist.late_ms, WALK_MS))
        yield piece(_draw_moved, card, face, (*((one.x, one.y) for one in face[:-1]), walked))
    yield piece(draw_tab, tab_box(card), call, spill=2)


def rehearse_twist(canvas: Canvas, twist: Twist, card: Box) -> None:
    _draw_sign(canvas, card, twist.name)
    if twist.dark:
        _draw_dark(canvas, card, (), (0.5, 0.5))


def _drifted(face: Face, age: float, *, calm: bool) -> tuple[Point, ...]:
    """Each Gloobz goes on to the next one's place round the card. Across it, they would hide each other."""
    hops, into = divmod(age, CALM_HOP_MS if calm else HOP_MS)
    share = 0 if calm else progress(into, GLIDE_MS)
    route = _round_the_card(face)

    def place(one: Placed, hops: float) -> Point:
        host, radius = route[(route.index(one) + int(hops)) % len(route)], one.diameter / 2
        return min(max(host.x, radius), 1 - radius), min(max(host.y, radius), 1 - radius)

    return tuple(between(place(one, hops), place(one, hops + 1), share) for one in face)


def _round_the_card(face: Face) -> list[Placed]:
    return sorted(face, key=lambda one: math.atan2(one.y - 0.5, one.x - 0.5))


def _torch(face: Face, age: float) -> Point:
    """It goes round the card, from each Gloobz to the next."""
    route = _round_the_card(face)
    steps, into = divmod(age, SWEEP_MS)
    here, there = (route[(int(steps) + ahead) % len(route)] for ahead in (0, 1))
    x, y = between((here.x, here.y), (there.x, there.y), into / SWEEP_MS)
    low, high = BEAM / 2 + 0.02, 1 - BEAM / 2 - 0.02
    return min(max(x, low), high), min(max(y, low), high)


def _draw_sign(canvas: Canvas, box: Box, name: str) -> None:
    canvas.panel(box, theme.GOLD, theme.INK, radius=box.w * CORNER, thickness=7)
    canvas.sprite(f"twists/{name}", Box.around(box.at(0.5, 0.54), box.w * 0.76))


def _draw_cross(canvas: Canvas, box: Box) -> None:
    canvas.sprite("ui/cross", box)


def _draw_back(canvas: Canvas, box: Box) -> None:
    draw_card(canvas, box, ())
    canvas.sprite("gloobz/card-back", box)


def _draw_moved(canvas: Canvas, box: Box, face: Face, places: tuple[Point, ...]) -> None:
    draw_card(canvas, box, ())
    for placed, (x, y) in zip(face, places, strict=True):
        draw_picture(canvas, box.moved((x - placed.x) * box.w, (y - placed.y) * box.h), placed)


def _draw_dark(canvas: Canvas, box: Box, face: Face, torch: Point | None) -> None:
    canvas.panel(box, theme.NIGHT, theme.INK, radius=box.w * CORNER, thickness=7)
    if torch:
        canvas.dot(box.at(*torch), box.w * BEAM, theme.CREAM)
    for placed in face:
        lit = (
            min((BEAM / 2 + BEAM_FADE / 2 - math.dist(torch, (placed.x, placed.y))) / BEAM_FADE, 1) if torch else GLOOM
        )
        if lit > 0:
            draw_picture(canvas, box, placed, lit)
