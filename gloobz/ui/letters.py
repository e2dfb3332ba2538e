"""A name being spelt on a grid of letters. It fits a whole screen or one seat's panel."""

from collections.abc import Callable
from enum import Enum
from functools import partial
from itertools import pairwise

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Nav
from gloobz.engine.sound import Sound
from gloobz.engine.theme import Color
from gloobz.rules.seats import LONGEST_NAME

PAGES = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ-'.!1234567890", "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØŒÙÚÛÜÝŸŠŽŁÐÞ&?+_#")
COLUMNS = 10
# The field is the top row; the letters and then the tools follow.
FIELD = 0


class Tool(Enum):
    CASE = "Aa"
    PAGE = "ÀÉ"
    SPACE = "space"
    ERASE = "ui/arrow-left"
    DONE = "ui/tick"


class Letters:
    def __init__(self, box: Box, sound: Sound, finish: Callable[[], None], columns: int = COLUMNS) -> None:
        self.box = box
        self.text = ""
        self.row, self.column = FIELD, 0
        self._sound = sound
        self._finish = finish
        self._columns, self._rows = columns, len(PAGES[0]) // columns + 2
        self._page = 0
        self._other_case = False

    def write(self, text: str) -> None:
        longer = (self.text + "".join(letter if letter.isprintable() else " " for letter in text)).lstrip()
        self._sound.play("type" if len(longer) <= LONGEST_NAME else "error")
        self.text, self._other_case = longer[:LONGEST_NAME], False

    def erase(self) -> None:
        self._sound.play("back")
        self.text = self.text[:-1]

    def steer(self, nav: Nav) -> None:
        """Move, or press the chosen key. Pressing the field finishes."""
        if nav in (Nav.UP, Nav.DOWN):
            self._sound.play("move")
            self.row = (self.row + (1 if nav is Nav.DOWN else -1)) % self._rows
        elif nav in (Nav.LEFT, Nav.RIGHT):
            self._sound.play("move")
            step = self._columns // len(self._keys()[self.row])
            self.column = (self.column + (step if nav is Nav.RIGHT else -step)) % self._columns
        else:
            self._press(self.key)

    @property
    def key(self) -> str | Tool:
        keys = self._keys()[self.row]
        return keys[self.column * len(keys) // self._columns]

    @property
    def at_left_edge(self) -> bool:
        return self.key == self._keys()[self.row][0]

    def point(self, at: Point) -> bool:
        """Choose whatever is at this point, if anything is."""
        for row in range(self._rows):
            boxes = self.boxes(row)
            for index, box in enumerate(boxes):
                if box.holds(at):
                    self.row, self.column = row, index * self._columns // len(boxes)
                    return True
        return False

    def boxes(self, row: int) -> list[Box]:
        gap = self.box.h / self._rows / 11
        return self.box.rows(self._rows, gap)[row].columns(len(self._keys()[row]), gap)

    def draw(self, canvas: Canvas, prompt: str, cursor: Color | None) -> None:
        """`prompt` fills an empty field."""
        field = self.boxes(FIELD)[0]
        size = theme.LARGE if field.h > 2 * theme.LARGE else theme.BODY
        border = cursor if cursor and self.row == FIELD else theme.EDGE
        canvas.panel(field, theme.NIGHT, border, radius=field.h / 4)
        if self.text:
            canvas.text(self.text + "_", field.inset(field.h, 4), size, shorten=True)
        else:
            canvas.text(prompt, field.inset(field.h, 4), size * 0.8, theme.MUTED)
        for row, keys in enumerate(self._keys()[1:], 1):
            for key, box in zip(keys, self.boxes(row), strict=True):
                fill = cursor if row == self.row and key == self.key else None
                canvas.sticker(("letter", key, fill), box, partial(_paint_key, key, fill, size))

    def _keys(self) -> list[list[str | Tool]]:
        capital = (self.text[-1:] in ("", " ", "-")) != self._other_case
        page = PAGES[self._page] if capital else PAGES[self._page].lower()
        letters: list[list[str | Tool]] = [
            list(page[at : at + self._columns]) for at in range(0, len(page), self._columns)
        ]
        return [[Tool.DONE], *letters, list(Tool)]

    def _press(self, key: str | Tool) -> None:
        if isinstance(key, str):
            self.write(key)
        elif key is Tool.SPACE:
            self.write(" ")
        elif key is Tool.ERASE:
            self.erase()
        elif key is Tool.DONE:
            self._finish()
        else:
            self._sound.play("select")
            self._other_case ^= key is Tool.CASE
            self._page = (self._page + (key is Tool.PAGE)) % len(PAGES)


def _paint_key(key: str | Tool, fill: Color | None, size: float, sheet: Canvas, box: Box) -> None:
    ink = theme.INK if fill else theme.WHITE
    sheet.panel(box, fill or (theme.KEY if isinstance(key, str) else theme.EDGE), radius=box.h / 5)
    if key is Tool.SPACE:
        corners = ((0.3, 0.45), (0.3, 0.62), (0.7, 0.62), (0.7, 0.45))
        for start, end in pairwise(corners):
            sheet.stroke([box.at(*start), box.at(*end)], box.h / 12, ink)
    elif key in (Tool.ERASE, Tool.DONE) and isinstance(key, Tool):
        sheet.sprite(key.value, Box.around(box.center, box.h * 0.7))
    else:
        sheet.text(key if isinstance(key, str) else key.value, box.inset(2), size, ink)
