"""The help that a seat has, or the handicap, worn where everyone can see it."""

from collections.abc import Sequence
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.events import SeatHelp
from gloobz.grab.family import Family
from gloobz.grab.variants import LONGEST_RACE_MS
from gloobz.grab.view import View
from gloobz.language import _, decimal
from gloobz.rules.game import FAMILY, Setup
from gloobz.rules.seats import CHILD
from gloobz.session.party import Person
from gloobz.session.teams import team_letter

ICON = 38
LITTLE_ART = "lobby/little"


class Badge(NamedTuple):
    art: str
    label: str = ""


def opening_badges(players: Sequence[Person], options: Setup) -> list[list[Badge]]:
    """For the lobby: the help that each seat would start a match with."""
    if FAMILY not in options.variants or not players:
        return [[] for _player in players]
    little = [seat for seat, player in enumerate(players) if player.little or player.kind == CHILD]
    family = Family([player.form for player in players], little, LONGEST_RACE_MS)
    return [_family_badges(given) for given in family.help([0] * len(players))]


def _family_badges(given: SeatHelp) -> list[Badge]:
    badges = []
    if given.little or given.window:
        badges.append(Badge(LITTLE_ART if given.little else "ui/heart"))
    if given.stride > 1:
        badges.append(Badge("gloobz/boot", f"×{decimal(given.stride)}"))
    return badges


def badges_of(view: View, seat: int) -> tuple[Badge, ...]:
    badges = _family_badges(view.help[seat]) if view.help else []
    if view.teams:
        badges.insert(0, Badge("ui/people", team_letter(view.teams, seat)))
    if delay := view.handicaps.delays[seat]:
        badges.append(Badge("ui/snail", _("{seconds} s").format(seconds=decimal(delay / 1000))))
    if seat in view.handicaps.forgiven:
        badges.append(Badge("ui/shield"))
    return tuple(badges)


def draw_badges(canvas: Canvas, box: Box, badges: tuple[Badge, ...]) -> None:
    """On one pill at the right of the box. If it is too short for their labels, they are narrowed."""
    labels = [canvas.text_width(badge.label, theme.SMALL) if badge.label else 0 for badge in badges]
    fixed = (ICON + 4) * len(badges) + 20
    squeeze = min(1, (box.w - fixed) / max(sum(labels), 1))
    width = fixed + sum(labels) * squeeze
    canvas.panel(Box(box.right - width, box.y, width, box.h), theme.NIGHT, theme.GOLD, radius=box.h / 2, thickness=3)
    x = box.right - width + 10
    for badge, label in zip(badges, labels, strict=True):
        canvas.sprite(badge.art, Box.around((x + ICON / 2, box.center[1]), ICON - 4))
        place = Box(x + ICON, box.y + 4, label * squeeze, box.h - 8)
        canvas.text(badge.label, place, theme.SMALL, theme.GOLD, condense=True)
        x = place.right + 4
