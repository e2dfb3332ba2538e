"""The rules of Gloobz, with pictures that the real judge labels."""

from collections.abc import Callable

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.devices import Device
from gloobz.grab.cards import Call, Kind, read_card
from gloobz.grab.judge import wanted
from gloobz.grab.table.calls import draw_tab, tab_box
from gloobz.grab.table.card_face import draw_card, scatter
from gloobz.grab.table.check import LABEL, draw_proof, figurine_art, proof, telling_pictures
from gloobz.language import N_
from gloobz.rules.chance import Chance
from gloobz.ui.game_screens import OwnControls, Page
from gloobz.ui.keypad import draw_keypad


def _example(call: Call, shows: str) -> Callable[[Canvas, Box], None]:
    def draw(canvas: Canvas, box: Box) -> None:
        card = read_card(shows)
        answers = wanted(call, card)
        face = Box.around(box.at(0.5, 0.37), 410)
        draw_card(canvas, face, scatter(card, Chance(0, shows)), telling_pictures(card, answers))
        draw_tab(canvas, tab_box(face), call if card.kind is Kind.PLAIN else card.kind)
        row = Box(box.x + 16, box.bottom - 210, box.w - 32, 170)
        for figurine, place in zip(answers, row.columns(len(answers)), strict=True):
            canvas.sprite(figurine_art(figurine, "happy"), Box.around(place.center, min(place.w, 150)))
            if (pictures := proof(figurine, card)) is not None:
                draw_proof(canvas, Box.around(place.at(0.5, 1), place.w + 40, LABEL), pictures)

    return draw


def _controls(canvas: Canvas, box: Box, device: Device) -> None:
    draw_keypad(canvas, device.control_glyphs(), Box.around(box.center, 680, 400))


PAGES = (
    Page(
        N_("One button for each figurine"),
        N_(
            "Seven figurines stand round the card: three shapes, three paint pots and Megagloobz. The table"
            " shows your button for each.\n\nOn your turn, press any shape to call More, or any pot to call"
            " Less. Then the card turns, and everyone races."
        ),
        OwnControls(_controls),
    ),
    Page(
        N_("More Gloobz!"),
        N_(
            "Grab the shape that the card shows most often, and the pot of the colour that it shows most"
            " often.\n\nA right figurine wins a point and a wrong one loses a point. What you grab, you keep."
        ),
        _example(Call.MORE, "red square, red square, blue round"),
    ),
    Page(
        N_("Ties"),
        N_("When shapes or colours tie, every one of them is right. Each is worth a point, so keep grabbing."),
        _example(Call.MORE, "blue triangle, blue triangle, yellow triangle, yellow triangle"),
    ),
    Page(
        N_("Less Gloobz!"),
        N_(
            "Grab each shape and colour that is missing from the card.\n\nIf all three shapes or all three"
            " colours are there, grab the rarest instead."
        ),
        _example(Call.LESS, "blue square, blue triangle, yellow square, red triangle"),
    ),
    Page(
        N_("Megagloobz!"),
        N_("If Megagloobz is on the card, forget the call. It alone is right, and it is worth 3 points."),
        _example(Call.MORE, "mega, red round, yellow square, blue square"),
    ),
    Page(
        N_("Banish the Gloobz!"),
        N_("If there is a magnifying glass on the card, grab all you can. Every figurine is worth 1 point."),
        _example(Call.MORE, "magnifier, red triangle, yellow round, blue round"),
    ),
    Page(
        N_("Winning"),
        N_(
            "Reach the target with nobody level, and you win: 36 points with 2 or 3 players, 24 with 4 or 5,"
            " and 18 with 6.\n\nYour hand needs a quarter of a second for each figurine. Press before the"
            " card turns, and it is locked for half a second."
        ),
        lambda canvas, box: canvas.sprite("ui/trophy", Box.around(box.center, 440)),
    ),
)
