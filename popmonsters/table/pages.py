"""The rules of Pop Monsters, pictured with the real cards."""

from collections.abc import Callable

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.devices import Device
from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import SEAT_NAV
from gloobz.engine.widgets import draw_cap
from gloobz.language import N_, _
from gloobz.ui.game_screens import OwnControls, Page
from popmonsters.cards import Kind, cards_of
from popmonsters.sets import shipped_set
from popmonsters.table.faces import Face, draw_card
from popmonsters.table.layout import spread
from popmonsters.table.panels import draw_fight, draw_pile, draw_threat
from popmonsters.table.reader import draw_reading, of_card

SLEEPERS = ("Toffee Ghoul", "Marsh Mummy")
CONTROLS = (
    ((Control.TRIANGLE, Control.BLUE, Control.YELLOW, Control.RED), N_("Move")),
    ((Control.MEGA,), N_("Play a card, or take it back")),
    ((Control.SQUARE,), N_("Undo")),
    ((Control.ROUND,), N_("Fight, or end the turn")),
)


def _face(name: str) -> Face:
    return Face.printed(next(card for card in cards_of(shipped_set(0).card) if card.name == name))


def _row(canvas: Canvas, faces: list[Face], box: Box) -> None:
    for face, place in zip(faces, spread(len(faces), box), strict=True):
        draw_card(canvas, face, place)


def _sleepers(canvas: Canvas, box: Box) -> None:
    faces = [*map(_face, SLEEPERS)]
    draw_pile(canvas, Box.around(box.at(0.17, 0.28), 160, 236), _("Deck"), 10, None)
    canvas.sprite("ui/arrow-right", Box.around(box.at(0.345, 0.28), 64))
    _row(canvas, faces, Box.around(box.at(0.67, 0.28), 400, 240))
    draw_threat(canvas, Box.around(box.at(0.5, 0.74), 344, 240), sum(face.bite for face in faces), 5)


def _fight(canvas: Canvas, box: Box) -> None:
    monsters = [_face(name)._replace(kind=Kind.BITE) for name in (*SLEEPERS, "Lolly Lurker")]
    buddy = _face("Jelly Knight")
    _row(canvas, monsters, Box.around(box.at(0.5, 0.26), 700, 240))
    _row(canvas, [buddy], Box.around(box.at(0.257, 0.73), 200, 240))
    draw_fight(canvas, Box.around(box.at(0.64, 0.73), 344, 240), sum(m.bite for m in monsters), buddy.bite, 0)


def _pair(*names: str) -> Callable[[Canvas, Box], None]:
    def draw(canvas: Canvas, box: Box) -> None:
        for name, half in zip(names, box.inset(24).columns(2), strict=True):
            draw_reading(canvas, of_card(_face(name)), Box.around(half.center, 344, 624))

    return draw


def _winning(canvas: Canvas, box: Box) -> None:
    canvas.sprite("ui/crown", Box.around(box.at(0.5, 0.25), 250))
    _row(
        canvas,
        [*map(_face, ("Mrs. Boobee", "Granny Apple", "Lullaby"))],
        Box.around(box.at(0.5, 0.68), 700, 240),
    )


def _controls(canvas: Canvas, box: Box, device: Device) -> None:
    for (controls, label), row in zip(CONTROLS, box.inset(40, 70).rows(len(CONTROLS), 20), strict=True):
        canvas.panel(row, theme.PANEL)
        for index, control in enumerate(controls):
            x = row.x + 140 + 54 * (index - (len(controls) - 1) / 2)
            draw_cap(canvas, device.nav_glyph(SEAT_NAV[control], seated=True), (x, row.center[1]))
        canvas.text(_(label), Box(row.x + 280, row.y, row.w - 300, row.h), align="left")


PAGES = (
    Page(
        N_("Reveal a Monster"),
        N_(
            "You are dealt Buddies and Boosters, and more are hard to come by. Each turn starts with the top"
            " card of the Monster deck.\n\nA ZZZ Monster is asleep, so you are safe. But it stays on the"
            " table, and the sleepers pile up."
        ),
        _sleepers,
    ),
    Page(
        N_("Survive the Bite"),
        N_(
            "A Bite Monster attacks, and every sleeper joins it. Play Buddies until your defence is at"
            " least their total Bite.\n\nFall short and you are knocked out. Win or lose, the attackers"
            " and your played cards are discarded."
        ),
        _fight,
    ),
    Page(
        N_("Buddies"),
        N_(
            "A Buddy defends with the Bite on its shield. With “or” it may use its effect instead, and"
            " with “+” it does both.\n\nPoison Abe is not discarded at once. He stays on his Monster until it goes."
        ),
        _pair("Poison Abe", "Captain Carrot"),
    ),
    Page(
        N_("Boosters and effects"),
        N_(
            "A Booster has an effect and no Bite. Play as many effects as you like on your turn, attacked"
            " or not. They work in the order played.\n\nFeed a sleeper, and a rival may have to fight it."
        ),
        _pair("Sugar Rush", "Midnight Snack"),
    ),
    Page(
        N_("Specials"),
        N_(
            "A Special hides in the Monster deck. It wakes nobody, but its effect hits whoever reveals"
            " it.\n\nOnly a card that names it can defeat it first. Either way, it is then discarded."
        ),
        _pair("Little Boobee", "Mr. Boobee"),
    ),
    Page(
        N_("Winning"),
        N_(
            "The last player standing wins. If the deck runs out first, the most cards in hand wins, and"
            " then the most Bite in hand.\n\nThe rulebook gives no numbers or effects for the cards, so"
            " these are our own."
        ),
        _winning,
    ),
    Page(
        N_("At the table"),
        N_(
            "Use your own keys, the arrows and Enter, a pad or the mouse. Whatever you point at is shown"
            " large on the right.\n\nNothing is final until you confirm it. If you are stuck, choose Hint."
        ),
        OwnControls(_controls),
    ),
)
