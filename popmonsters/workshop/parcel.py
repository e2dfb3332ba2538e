"""A set with its pictures, in memory, on its way to a folder of its own or into an archive."""

import shutil
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from gloobz.rules.errors import BadInput
from gloobz.rules.reading import read_bytes
from gloobz.storage.files import write_atomically
from popmonsters.pictures import naming_mistake
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.folder import file_stem, picture_name, unused

MIB = 1024 * 1024
MOST_PICTURE_BYTES = 16 * MIB
MOST_BYTES = 128 * MIB
MOST_PIXELS = 400_000_000  # A box of 24, photographed at 16 megapixels, passes.

T = TypeVar("T")
# A long job. It yields the share that is done, and stops for good when nobody asks for more.
Steps = Generator[float, None, T]


class Picture(NamedTuple):
    data: bytes
    suffix: str
    # How many were decoded to make it.
    pixels: int


# Checks a picture and makes it fit for a card, or raises `BadInput`. The path only names it.
Prepare = Callable[[Path, bytes], Picture]


@dataclass
class Parcel:
    draft: Draft
    pictures: dict[str, bytes] = field(default_factory=dict)


def gather(draft: Draft, prepare: Prepare, fetch: Callable[[str], bytes] | None = None) -> Steps[Parcel]:
    """A copy of the draft, a picture a step. They are renamed, so no name that it gave is ever written to."""
    parcel = Parcel(Draft(draft.data, draft.path))
    names: dict[str, str] = {}
    pixels = size = 0
    for index, entry in enumerate(draft.entries):
        if not entry.image:
            continue
        if entry.image not in names:
            yield index / len(draft.entries)
            if cause := naming_mistake(entry.image):
                raise BadInput(f"{draft.path}: {cause}")
            data = fetch(entry.image) if fetch else read_bytes(draft.path.parent / entry.image, MOST_PICTURE_BYTES)
            picture = prepare(Path(entry.image), data)
            pixels += picture.pixels
            size += max(len(data), len(picture.data))
            if pixels > MOST_PIXELS or size > MOST_BYTES:
                limits = f"{MOST_PIXELS // 10**6} million pixels and {MOST_BYTES // MIB} MiB"
                raise BadInput(f"{draft.path}: its pictures together pass the limits of {limits}; make them smaller")
            names[entry.image] = picture_name(entry.name, picture.data, picture.suffix)
            parcel.pictures[names[entry.image]] = picture.data
        parcel.draft.put(index, replace(entry, image=names[entry.image]))
    return parcel


def install(parcel: Parcel, cards: Path) -> Path:
    """Write it into a new folder of `cards`, whole or not at all, and return its file. Raises `OSError`."""
    stem = file_stem(parcel.draft.name)
    folder = unused(cards, stem)
    folder.mkdir(parents=True)
    try:
        for name, data in parcel.pictures.items():
            write_atomically(folder / name, data)
        # Last, so that a crash lists no set with pictures missing.
        write_atomically(folder / f"{stem}.toml", parcel.draft.data)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder / f"{stem}.toml"
