"""Text and TOML as people really save them, with errors that name the file, place and cause."""

import codecs
import re
import tomllib
import unicodedata
from itertools import islice
from pathlib import Path
from typing import Any, Literal

from gloobz.rules.errors import BadInput

MOST_BYTES = 512 * 1024
DEEPEST_NESTING = 16
# Keys, values and tables of a TOML file, counted by their punctuation. The largest deck has 17,000.
MOST_PIECES = 20_000
LONGEST_BARE_WORD = 200

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]+|\\[\s\S]|"(?!""))*"{0,5}|"(?:[^"\\\n]+|\\.)*"?'
    r"|'''(?:[^']+|'(?!''))*'{0,5}|'[^'\n]*'?|#.*"
)
_UNTIDY = re.compile(rf"{_STRINGS_AND_COMMENTS.pattern}|[\xa0\u202f\u3000]|^```\w*$", re.MULTILINE)
_PIECE = re.compile(r"[=,.\[{]")
_LONG_WORD = re.compile(rf"\b\w{{{LONGEST_BARE_WORD + 1}}}")
# Unicode sorts a run of accents in quadratic time, so text is normalised a stretch at a time.
_STRETCH = re.compile(r"[\0-\x7f]?[^\0-\x7f]{1,200}")
# Python holds a byte that is not UTF-8 as one of these, which can't be saved or drawn.
STRAY_BYTE = re.compile("[\ud800-\udfff]")
_DEEP_KEY = re.compile(rf"\.(?:[^.=,\n]*\.){{{DEEPEST_NESTING - 1}}}")


def normalised(text: str, form: Literal["NFC", "NFKC"] = "NFC") -> str:
    """Text with its accents joined to their letters, however the keyboard wrote them."""
    return text if text.isascii() else _STRETCH.sub(lambda run: unicodedata.normalize(form, run[0]), text)


def plain_word(word: str) -> str:
    """A keyword without its case, stray spaces, full-width letters or British spelling."""
    return " ".join(normalised(word, "NFKC").split()).casefold().replace("colour", "color")


def split_list(text: str) -> list[str]:
    """The items of a comma-separated list; a stray comma adds none."""
    return [item.strip() for item in text.split(",") if item.strip()]


def legible(text: str) -> str:
    """Text that can be saved and drawn. A stray byte is taken for a letter of Western Windows."""
    return STRAY_BYTE.sub(lambda stray: bytes([ord(stray[0]) & 0xFF]).decode("cp1252", "replace"), text)


def plain_name(name: str) -> str:
    """A file's name as it is shown and remembered, however the system spells it."""
    return normalised(legible(name)).strip()


def file_title(path: Path) -> str:
    return plain_name(path.stem)


def files_in(folder: Path) -> list[Path]:
    """What a folder holds, by name; nothing if it can't be read."""
    try:
        paths = sorted(folder.iterdir(), key=lambda path: (path.name.casefold(), path.name))
    except OSError:
        return []
    # macOS leaves a "._" twin beside each file on a memory stick, and a __MACOSX folder in an archive.
    return [path for path in paths if not path.name.startswith((".", "__MACOSX"))]


def read_bytes(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise BadInput(f"{path}: not a file")
        with path.open("rb") as file:
            data = file.read(most_bytes + 1)
    except OSError as error:
        raise BadInput(f"{path}: can't be read: {error.strerror}") from None
    if len(data) > most_bytes:
        raise BadInput(f"{path}: larger than the limit of {most_bytes // 1024} KiB")
    return data


def encoding_of(head: bytes) -> str:
    """The encoding that a file's first four bytes announce."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if head.startswith(mark):
            return encoding
    if head[:2].count(0) == 1:
        return "utf-16-be" if head[0] == 0 else "utf-16-le"
    return "utf-8-sig"


def read_text(path: Path, most_bytes: int = MOST_BYTES, *, strict: bool = True) -> str:
    return decode_text(read_bytes(path, most_bytes), path, strict=strict)


def decode_text(data: bytes, path: Path, *, strict: bool = True) -> str:
    """Text with plain newlines, whatever its byte order mark and line ends. Unless `strict`, stray bytes stay."""
    try:
        text = data.decode(encoding_of(data), "surrogateescape")
    except UnicodeDecodeError as error:
        raise _not_text(path, data.count(b"\n", 0, error.start) + 1) from None
    text = normalised(text).replace("\r\n", "\n").replace("\r", "\n")
    if strict:
        _refuse_stray_bytes(text, path)
    return text


def _refuse_stray_bytes(text: str, path: Path) -> None:
    if stray := STRAY_BYTE.search(text):
        raise _not_text(path, text.count("\n", 0, stray.start()) + 1)


def _not_text(path: Path, line: int) -> BadInput:
    return BadInput(f"{path}: line {line}: not UTF-8 text; save the file as UTF-8")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(read_text(path, strict=False), path)


def parse_toml(text: str, path: Path) -> dict[str, Any]:
    if text.startswith("{\\rtf"):
        raise BadInput(f"{path}: saved as rich text; save it as plain text")
    text = tidy_toml(text)
    _refuse_stray_bytes(text, path)
    _check_shape(text, path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path}: {_explain(str(error), text)}") from None


def tidy_toml(text: str) -> str:
    """Mend what can mean only one thing: a web page's spaces and code fences, and a comment's encoding."""

    def mend(found: re.Match[str]) -> str:
        piece = found[0]
        if piece.startswith(("'", '"')):
            return piece
        return legible(piece) if piece.startswith("#") else " "

    return text if text.isascii() and "```" not in text else _UNTIDY.sub(mend, text)


def _check_shape(text: str, path: Path) -> None:
    """The parser is slow, recurses on brackets and is quadratic in dotted keys, so look before parsing."""
    bare = _STRINGS_AND_COMMENTS.sub(lambda found: "\n" * found[0].count("\n"), text)

    def refuse(found: re.Match[str] | None, cause: str) -> None:
        if found:
            line = bare.count("\n", 0, found.start()) + 1
            raise BadInput(f"{path}: line {line}: {cause}")

    too_deep = f"nested deeper than the limit of {DEEPEST_NESTING}"
    refuse(_DEEP_KEY.search(bare), too_deep)
    depth = 0
    for bracket in islice(re.finditer(r"[\[\]{}]", bare), 2 * MOST_PIECES):
        depth = depth + 1 if bracket[0] in "[{" else max(0, depth - 1)
        if depth > DEEPEST_NESTING:
            refuse(bracket, too_deep)
    surplus = next(islice(_PIECE.finditer(bare), MOST_PIECES, None), None)
    refuse(surplus, f"more keys and values than the limit of {MOST_PIECES}")
    refuse(_LONG_WORD.search(bare), f"too many digits or letters in a row; the limit is {LONGEST_BARE_WORD}")


def _explain(message: str, text: str) -> str:
    """Reword the parser's message around its line, naming the slips that word processors make."""
    lines = text.split("\n")
    found = re.search(r"at line (\d+)", message)
    number = int(found[1]) if found else len(text.rstrip("\n").split("\n"))
    cause = message.partition(" (at ")[0][:200]
    line = lines[number - 1]
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        is_card = re.match(r"\s*\[+ *card *\]", line, re.IGNORECASE)
        cause = "start every card with [[card]], in double brackets" if is_card else "this key is given twice"
    elif set(line) & set("“”‘’„«»"):
        cause = 'curly quotes; use straight ones, like "this"'
    elif cause == "Invalid value":
        cause = 'not a value; text needs straight quotes, like "this"'
    return f"line {number}: {cause}"
