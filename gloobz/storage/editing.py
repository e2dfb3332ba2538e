"""Change some values of a TOML file and keep everything else that its owner wrote."""

import re
import tomllib
from collections.abc import Mapping, MutableMapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from gloobz.storage.options import Place, leaves

COMMENT = re.compile(r"""^(?:[^"'#\n]|"(?:[^"\\\n]|\\.)*"|'[^'\n]*')*(#.*)""", re.MULTILINE)


def edit(text: str, changes: Mapping[Place, object]) -> str:
    """The text with each place set to its new value, or removed for None."""
    wanted = _change(tomllib.loads(text), changes)
    with suppress(TOMLKitError, ValueError, LookupError, TypeError):
        edited = tomlkit.dumps(_change(tomlkit.parse(text.removesuffix("\n") + "\n"), changes))
        if _content(tomllib.loads(edited)) == _content(wanted):
            return edited
    # tomlkit misplaces what is added among some dotted keys, so lay the file out anew under its comments.
    return "".join(f"{comment}\n" for comment in COMMENT.findall(text)) + tomlkit.dumps(wanted)


def _change(document: Any, changes: Mapping[Place, object]) -> Any:
    for (*outer, last), value in changes.items():
        table = document
        for key in outer:
            if not isinstance(table.get(key), MutableMapping):
                table.pop(key, None)
                table[key] = {}
            table = table[key]
        if value is None:
            table.pop(last, None)
        else:
            table[last] = value
    return document


def _content(data: dict[str, Any]) -> dict[Place, object]:
    # A file may hold `nan`, which equals nothing.
    return {place: repr(value) if isinstance(value, float) else value for place, value in leaves(data)}
