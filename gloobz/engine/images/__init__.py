"""Pictures that users bring, as PNG, JPEG or SVG: drawn right, or refused with the cause."""

from pathlib import Path

from gloobz.engine.images.bitmap import Bitmap, is_bitmap, read_bitmap
from gloobz.engine.images.drawing import Drawing, read_drawing
from gloobz.engine.images.image import Image
from gloobz.rules.reading import read_bytes

__all__ = ["Bitmap", "Drawing", "Image", "read_image"]

MOST_BYTES = 16 * 1024 * 1024


def read_image(path: Path) -> Image:
    """A picture of any kind, whatever its name ends in. Once it is read, drawing it can't fail."""
    data = read_bytes(path, MOST_BYTES)
    return read_bitmap(path, data) if is_bitmap(data) else read_drawing(path, data)
