"""`gloobz doctor`. It only looks: no file is made, moved or changed."""

import argparse
import os
import platform
from pathlib import Path

from gloobz import __version__
from gloobz.cli.check import check_controls
from gloobz.engine.input.bindings import resolve
from gloobz.engine.input.mappings import read_mappings
from gloobz.engine.survey import survey
from gloobz.engine.trial import measure
from gloobz.phones.addresses import own_addresses
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import read_toml
from gloobz.storage.home import Home
from gloobz.storage.options import Settings, read_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--measure",
        action="store_true",
        help="also open a window for a few seconds, and say how close a race this machine can decide",
    )


def run(args: argparse.Namespace) -> int:
    home = Home()
    settings, mistakes = _settings(home.settings)
    database, bad_lines = read_mappings(home.pad_mappings) if _exists(home.pad_mappings) else ([], [])
    found = resolve(settings.keys, settings.pads, settings.pad_mappings)
    print(f"Gloobz: {__version__}, on Python {platform.python_version()}, {platform.platform()}")
    for line in survey(found.keys, [*database, *found.mappings]):
        print(line)
    if args.measure:
        for line in measure(settings.fullscreen):
            print(line)
    print(f"Pad mappings: {len(database)} from {home.pad_mappings.name}, {len(found.mappings)} from settings")
    addresses = [f"{address.ip} ({address.adapter})" for address in own_addresses()]
    print(f"Addresses for phones, the likeliest first: {', '.join(addresses) or 'none'}")
    print(f"User folder: {home.folder} ({_state(home.folder)})")
    for path in (
        home.settings,
        home.pad_mappings,
        home.records,
        home.recordings,
        home.cards,
        home.maps,
        home.logs,
    ):
        print(f"  {path} ({_state(path)})")
    print(f"Problems: {len(mistakes + bad_lines) or 'none'}")
    for mistake in mistakes + bad_lines:
        print(f"  {mistake}")
    return 0


def _settings(path: Path) -> tuple[Settings, list[str]]:
    """What the game would take from the file, and what is wrong with it."""
    settings = Settings()
    try:
        if _exists(path):
            settings = read_settings(read_toml(path)).values
            check_controls(path)
    except BadInput as error:
        return settings, str(error).splitlines()
    return settings, []


def _exists(path: Path) -> bool:
    return os.access(path, os.F_OK)


def _state(path: Path) -> str:
    return "not there yet" if not _exists(path) else "found" if os.access(path, os.W_OK) else "read-only"
