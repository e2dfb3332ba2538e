"""PNG and JPEG. A file's header is judged first, since a small file can hold a huge picture."""

import io
import re
import struct
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import pygame

from gloobz.engine.images.image import Image, Size, with_alpha
from gloobz.rules.errors import BadInput

LONGEST_SIDE = 8192
MOST_PIXELS = 52_000_000  # A phone's 50-megapixel photo passes.
MOST_SCANS = 50  # Each is a pass over a whole JPEG. A progressive one has about ten.
MOST_SEGMENTS = 1000
UPRIGHT = 1

_PNG_START = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
_JPEG_START = b"\xff\xd8\xff"
_MARKER = re.compile(rb"\xff+([^\xff])(..)", re.DOTALL)
_FRAMES = {*range(0xC0, 0xD0)} - {0xC4, 0xC8, 0xCC}
_SCAN, _EXIF = 0xDA, 0xE1
_ORIENTATION_TAG = 0x0112
# By EXIF orientation: the degrees to turn anticlockwise, and whether then to mirror.
_TURNS = {
    1: (0, False),
    2: (0, True),
    3: (180, False),
    4: (180, True),
    5: (270, True),
    6: (270, False),
    7: (90, True),
    8: (90, False),
}


@dataclass(frozen=True, eq=False)
class Bitmap(Image):
    """Its width and height are those of the picture once it is upright."""

    orientation: int = UPRIGHT

    @property
    def is_stored_sideways(self) -> bool:
        return _TURNS[self.orientation][0] in (90, 270)

    def decoded(self) -> pygame.Surface:
        degrees, mirrored = _TURNS[self.orientation]
        image = with_alpha(pygame.image.load(io.BytesIO(self.data)))
        if degrees:
            image = pygame.transform.rotate(image, degrees)
        return pygame.transform.flip(image, True, False) if mirrored else image

    def stretched(self, size: Size) -> pygame.Surface:
        return scaled(self.decoded(), size)


def scaled(image: pygame.Surface, size: Size) -> pygame.Surface:
    is_pixel_art = size[0] >= 3 * image.width
    return (pygame.transform.scale if is_pixel_art else pygame.transform.smoothscale)(image, size)


def is_bitmap(data: bytes) -> bool:
    return data.startswith((_PNG_START, _JPEG_START))


def read_bitmap(path: Path, data: bytes) -> Bitmap:
    try:
        width, height, exif = _png_header(data) if data.startswith(_PNG_START) else _jpeg_header(path, data)
        if not 1 <= min(width, height) <= max(width, height) <= LONGEST_SIDE or width * height > MOST_PIXELS:
            limits = f"{LONGEST_SIDE} a side and {MOST_PIXELS // 10**6} million in all"
            raise BadInput(f"{path}: {width} by {height} pixels; the limits are {limits}")
        pygame.image.load(io.BytesIO(data))
    except (struct.error, EOFError, pygame.error):
        raise BadInput(f"{path}: the picture is damaged; export it again") from None
    bitmap = Bitmap(path, width, height, data, _orientation(exif))
    return replace(bitmap, width=height, height=width) if bitmap.is_stored_sideways else bitmap


def _png_header(data: bytes) -> tuple[int, int, bytes]:
    width, height = struct.unpack_from(">II", data, len(_PNG_START))
    return width, height, data.partition(b"IDAT")[0].partition(b"eXIf")[2]


def _jpeg_header(path: Path, data: bytes) -> tuple[int, int, bytes]:
    segments, scans_at = _jpeg_segments(data)
    frame = next((body for kind, body in segments if kind in _FRAMES), b"")
    bits, height, width, channels = struct.unpack_from(">BHHB", frame)
    if bits != 8 or channels not in (1, 3):
        raise BadInput(f"{path}: a JPEG in CMYK or with more than 8 bits; export it again as RGB")
    # SDL fills in the rest of a file that was cut short with grey. A phone may add a film after the end.
    end = data.find(b"\xff\xd9", scans_at)
    if end < 0:
        raise EOFError
    if data.count(b"\xff\xda", scans_at, end) > MOST_SCANS:
        raise BadInput(f"{path}: more than the limit of {MOST_SCANS} progressive scans; export it again")
    exif = next((body for kind, body in segments if kind == _EXIF and body.startswith(b"Exif\0\0")), b"")
    return width, height, exif.removeprefix(b"Exif\0\0")


def _jpeg_segments(data: bytes) -> tuple[list[tuple[int, bytes]], int]:
    """The kind and body of each segment before the pixels, and where those begin."""
    segments: list[tuple[int, bytes]] = []
    at = 2
    while len(segments) < MOST_SEGMENTS and (marker := _MARKER.match(data, at)):
        at = marker.start(2) + int.from_bytes(marker[2])
        if marker[1][0] == _SCAN:
            return segments, at
        segments.append((marker[1][0], data[marker.end() : at]))
    raise EOFError


def _orientation(exif: bytes) -> int:
    """Cameras store a photo as the sensor lay, and note here which way is up."""
    order = "<" if exif.startswith(b"II") else ">"
    with suppress(struct.error):
        (directory,) = struct.unpack_from(f"{order}I", exif, 4)
        (entries,) = struct.unpack_from(f"{order}H", exif, directory)
        for entry in range(entries):
            tag, value = struct.unpack_from(f"{order}H6xH", exif, directory + 2 + 12 * entry)
            if tag == _ORIENTATION_TAG and value in _TURNS:
                return int(value)
    return UPRIGHT
