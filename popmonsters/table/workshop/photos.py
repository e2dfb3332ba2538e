"""The pictures that people give their cards."""

import io
from pathlib import Path

import pygame
from msgspec.structs import replace

from gloobz.engine.images.bitmap import is_bitmap, read_bitmap
from gloobz.engine.images.drawing import read_drawing
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import read_bytes
from gloobz.storage.files import write_atomically
from gloobz.ui.app import App
from popmonsters.cards import Entry
from popmonsters.table.workshop.dialogs import report
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.folder import picture_name
from popmonsters.workshop.parcel import MOST_PICTURE_BYTES, Picture

# More than the largest card shows at 4K.
LONGEST_SIDE = 768
_CAMERA_NOTES = (b"Exif\0\0", b"eXIf", b"<x:xmpmeta")


def prepare(path: Path, data: bytes) -> Picture:
    """A photo comes out upright and small, and without the camera's notes, which say where it was taken."""
    if not is_bitmap(data):
        read_drawing(path, data)
        return Picture(data, ".svg", LONGEST_SIDE**2)
    bitmap = read_bitmap(path, data)
    suffix = ".png" if data.startswith(b"\x89PNG") else ".jpg"
    side = round(max(bitmap.width, bitmap.height))
    if side > LONGEST_SIDE or any(mark in data for mark in _CAMERA_NOTES):
        saved = io.BytesIO()
        pygame.image.save(bitmap.fitted((min(side, LONGEST_SIDE),) * 2), saved, suffix[1:])
        data = saved.getvalue()
    return Picture(data, suffix, round(bitmap.width * bitmap.height))


def with_picture(app: App, draft: Draft, entry: Entry, path: Path) -> Entry:
    """The card with a copy of this picture, put beside its set. If that fails, the card as it was, and a report."""
    try:
        picture = prepare(path, read_bytes(path, MOST_PICTURE_BYTES))
        name = picture_name(entry.name, picture.data, picture.suffix)
        write_atomically(draft.path.parent / name, picture.data)
    except (BadInput, OSError) as error:
        report(app, _("That picture can't be used"), error, path)
        return entry
    app.sound.play("pick")
    return replace(entry, image=name)
