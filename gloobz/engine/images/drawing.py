"""A user's SVG, drawn by resvg at the size at which it is shown."""

import io
import re
from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from gloobz.engine.images.image import Crop, Image, Size, with_alpha
from gloobz.engine.images.renderer import RENDERER, CantDraw
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import decode_text, legible

MOST_BYTES = 4 * 1024 * 1024
LONGEST_SIDE = 100_000
PROOF_SIDES = (128, 512)

_PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "em": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_NUMBER = r"[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?"
_LONGEST_NUMBERS = 200


@dataclass(frozen=True, eq=False, repr=False)
class Drawing(Image):
    """`proof` is a small PNG of it, drawn as it was read. It stands in if a larger one passes a limit."""

    proof: bytes = b""

    def stretched(self, size: Size) -> pygame.Surface:
        return self.part((0, 0, self.width, self.height), size)

    def part(self, crop: Crop, size: Size) -> pygame.Surface:
        try:
            return _surface(RENDERER.draw(framed(self.data, crop, size)))
        except CantDraw:
            return self.rough_part(crop, size)

    def rough_part(self, crop: Crop, size: Size) -> pygame.Surface:
        proof = _surface(self.proof)
        across, down = proof.width / self.width, proof.height / self.height
        part = pygame.Rect(crop[0] * across, crop[1] * down, max(1, crop[2] * across), max(1, crop[3] * down))
        return pygame.transform.smoothscale(proof.subsurface(part.clamp(proof.get_rect())), size)


def read_drawing(path: Path, data: bytes) -> Drawing:
    # The launch reads only the game's own drawings, which need no checking.
    from gloobz.engine.images.plain_svg import PlainSvg, start_tag

    # Text is never drawn, so its encoding makes no difference.
    if not decode_text(data[:1024], path, strict=False).lstrip().startswith("<"):
        raise BadInput(f"{path}: not a PNG, JPEG or SVG picture; export it as one")
    if len(data) > MOST_BYTES:
        raise BadInput(f"{path}: larger than the limit of {MOST_BYTES // 1024} KiB for an SVG; export it as a PNG")
    svg = PlainSvg(legible(decode_text(data, path, strict=False)), path)
    width, height = _size(svg.root, path)
    # It is drawn inside a frame, where a clip at its own edges would leave seams between tiles.
    place = {"x": "0", "y": "0", "width": str(width), "height": str(height), "overflow": "visible"}
    cover = _background(svg.root)
    background = f"{start_tag('path', cover)}</path>" if cover else ""
    markup = f"{background}{start_tag('svg', svg.root | place)}{svg.inside}</svg>"
    drawing = Drawing(path, width, height, markup.encode())
    side = min(max(PROOF_SIDES[0], round(width), round(height)), PROOF_SIDES[1])
    try:
        proof = RENDERER.draw(framed(drawing.data, (0, 0, width, height), drawing.size_within((side, side))))
    except CantDraw as error:
        raise BadInput(f"{path}: {error}; export it as a PNG") from None
    return replace(drawing, proof=proof)


def framed(markup: bytes, crop: Crop, size: Size) -> bytes:
    """A whole SVG that shows this part of some shapes, stretched to this size."""
    view = " ".join(f"{number:f}" for number in crop)
    frame = f'width="{size[0]}" height="{size[1]}" viewBox="{view}" preserveAspectRatio="none"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>'.encode() + markup + b"</svg>"


def _surface(png: bytes) -> pygame.Surface:
    return with_alpha(pygame.image.load(io.BytesIO(png)))


def _background(root: dict[str, str]) -> dict[str, str]:
    """A path that stands for it. Only the outermost element can have one, and that is now the frame."""
    found = re.search(r"(?<![\w-])background(?:-color)?:([^;]+)", root.get("style", ""))
    if not found:
        return {}
    return {"d": f"M0 0H{LONGEST_SIDE}V{LONGEST_SIDE}H0Z", "style": f"stroke:none;fill:{found[1].lower()}"}


def _size(root: dict[str, str], path: Path) -> tuple[float, float]:
    box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", "")[:_LONGEST_NUMBERS])]
    if box and (len(box) != 4 or not all(0 < side < 1e9 for side in box[2:])):
        raise BadInput(f"{path}: viewBox must be four numbers, with a width and a height above 0")
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    if box:
        width = width or (height * box[2] / box[3] if height else box[2])
        height = height or width * box[3] / box[2]
    if not width or not height:
        raise BadInput(f"{path}: has no size; give it a width and a height in pixels")
    if not 1 <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        raise BadInput(f"{path}: {width:g} by {height:g} pixels; the limit is 1 to {LONGEST_SIDE} a side")
    return width, height


def _length(text: str) -> float:
    """In pixels; 0 if it is left to the viewBox."""
    found = re.fullmatch(rf"({_NUMBER}) ?([a-z]*)", text[:_LONGEST_NUMBERS].strip().lower())
    return float(found[1]) * _PIXELS_PER_UNIT.get(found[2], 0) if found else 0
