"""A set as one file: a zip of its TOML and its pictures. One from someone else is trusted in nothing."""

import io
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.reading import MOST_BYTES as MOST_TEXT_BYTES
from gloobz.rules.reading import files_in, normalised, read_bytes
from gloobz.storage.files import write_atomically
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.folder import file_stem, unused
from popmonsters.workshop.parcel import MIB, MOST_BYTES, MOST_PICTURE_BYTES, Parcel, Prepare, Steps, gather
from popmonsters.workshop.troubles import checked_entries

MOST_ENTRIES = 500
SUFFIX = ".zip"

_ENTRY_MARK = b"PK\x01\x02"
# The others unpack without a bound on memory.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OverflowError)


def export(parcel: Parcel, folder: Path) -> Path:
    """Write it under a name that nothing in the folder has. Raises `OSError`."""
    stem, packed = file_stem(parcel.draft.name), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr(f"{stem}.toml", parcel.draft.data, zipfile.ZIP_DEFLATED)
        for name, data in parcel.pictures.items():
            archive.writestr(name, data, zipfile.ZIP_DEFLATED if name.endswith(".svg") else zipfile.ZIP_STORED)
    path = unused(folder, stem, SUFFIX)
    write_atomically(path, packed.getvalue())
    return path


def may_be_a_set(path: Path) -> bool:
    return path.name.lower().endswith((SUFFIX, ".toml", ".toml.txt")) or bool(files_in(path))


def unpack(path: Path, prepare: Prepare) -> Steps[Parcel]:
    """Read and check an archive, a set's file, or a folder that holds one. Nothing is written."""
    if inside := files_in(path):
        path /= _only_set([file.name for file in inside], path)
    if not may_be_a_set(path):
        raise BadInput(f"{path}: not a set; drop an exported {SUFFIX} file, or a set's .toml file")
    if path.suffix.lower() != SUFFIX:
        return (yield from gather(_checked(read_bytes(path), path), prepare))
    archive = _Archive(path)
    name = _only_set(list(archive.entries), path)
    draft = _checked(archive.read(name, MOST_TEXT_BYTES), path)
    folder = PurePosixPath(name).parent
    return (yield from gather(draft, prepare, lambda image: archive.read(str(folder / image), MOST_PICTURE_BYTES)))


def _only_set(names: list[str], path: Path) -> str:
    # macOS adds a hidden twin of each file.
    found = [name for name in names if name.lower().endswith(".toml") and not PurePosixPath(name).name.startswith(".")]
    if len(found) != 1:
        raise BadInput(f"{path}: holds {len(found)} .toml files; a set has exactly one")
    return found[0]


def _checked(data: bytes, path: Path) -> Draft:
    draft = Draft(data, path)
    checked_entries(draft)
    return draft


class _Archive:
    def __init__(self, path: Path) -> None:
        self._path = path
        data = read_bytes(path, MOST_BYTES)
        # Counted first, since merely listing a million entries takes seconds.
        if data.count(_ENTRY_MARK) > MOST_ENTRIES:
            raise BadInput(f"{path}: more than the limit of {MOST_ENTRIES} files")
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except _DAMAGE:
            raise self._damaged() from None
        if sum(entry.file_size for entry in self._zip.infolist()) > MOST_BYTES:
            raise BadInput(f"{path}: unpacks to more than the limit of {MOST_BYTES // MIB} MiB")
        self.entries = {_key(_spelling(entry)): entry for entry in self._zip.infolist()}

    def read(self, name: str, most_bytes: int) -> bytes:
        entry = self.entries.get(_key(name))
        if entry is None:
            raise BadInput(f"{self._path}: holds no file {quoted(name)}, which a card names as its picture")
        if entry.file_size > most_bytes:
            raise BadInput(f"{self._path}: {quoted(name)} is larger than the limit of {most_bytes // 1024} KiB")
        if entry.compress_type not in _METHODS or entry.flag_bits & 1:
            raise BadInput(f"{self._path}: has a password or an unusual compression; export the set again")
        try:
            with self._zip.open(entry) as file:
                # No more is unpacked than the entry admits to.
                return file.read(entry.file_size)
        except _DAMAGE:
            raise self._damaged() from None

    def _damaged(self) -> BadInput:
        return BadInput(f"{self._path}: damaged, or not a zip file; export the set again")


def _spelling(entry: zipfile.ZipInfo) -> str:
    """Many programs write a name as UTF-8 without saying so."""
    try:
        return entry.filename.encode("cp437").decode()
    except UnicodeError:
        return entry.filename


def _key(name: str) -> str:
    """The system that it was packed on may take any case, either slash, and accents apart from their letters."""
    return normalised(name).replace("\\", "/").casefold()
