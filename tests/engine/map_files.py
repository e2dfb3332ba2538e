"""Small Tiled maps for the tests. A map is 16 by 9 cells of 120, so its units are the stage's."""

import base64
import io
import struct
import subprocess
import zlib
from pathlib import Path

import pygame
import pytest

REAL = Path(__file__).parents[1] / "fixtures" / "real"
RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GRID = 'width="16" height="9" tilewidth="120" tileheight="120"'
CELLS = 16 * 9

# Tile 1 has a colour in each corner and tile 2 is white. Tile 3 is like tile 1, as an SVG in a collection.
SHEET = """<tileset firstgid="1" name="sheet" tilewidth="120" tileheight="120" tilecount="2" columns="2">
<image source="sheet.png" width="240" height="120"/></tileset>"""
PROPS = """<tileset firstgid="3" name="props" tilewidth="120" tileheight="120" tilecount="1" columns="0">
<tile id="0"><image source="corners.svg" width="120" height="120"/></tile></tileset>"""
CORNERS = {(0, 0): RED, (60, 0): GREEN, (0, 60): BLUE, (60, 60): WHITE}


def svg(body, root='width="120" height="120"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {root}>{body}</svg>'


def write_pictures(folder):
    sheet = pygame.Surface((240, 120))
    sheet.fill(WHITE)
    for corner, color in CORNERS.items():
        sheet.fill(color, (corner, (60, 60)))
    pygame.image.save(sheet, folder / "sheet.png")
    squares = (
        f'<rect x="{x}" y="{y}" width="60" height="60" fill="#{bytes(color).hex()}"/>'
        for (x, y), color in CORNERS.items()
    )
    (folder / "corners.svg").write_text(svg("".join(squares)), encoding="utf-8")


def document(body="", root=GRID, tilesets=SHEET + PROPS):
    return f"""<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" backgroundcolor="#000000" {root}>
{tilesets}
{body}
</map>
"""


def write_map(folder, body="", name="table.tmx", **parts):
    if not (folder / "sheet.png").exists():
        write_pictures(folder)
    (folder / name).write_text(document(body, **parts), encoding="utf-8")
    return folder / name


def layer(*gids, attributes="", inside="", data=None):
    """A tile layer that starts with these tiles."""
    data = data or f'<data encoding="csv">{",".join(map(str, padded(gids)))}</data>'
    return f'<layer name="Floor" width="16" height="9" {attributes}>{inside}{data}</layer>'


def padded(gids):
    return [*gids] + [0] * (CELLS - len(gids))


def packed(gids, compression="", compress=zlib.compress):
    raw = struct.pack(f"<{len(gids)}L", *gids)
    text = base64.b64encode(compress(raw) if compression else raw).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


def objects(*items, attributes=""):
    return f"<objectgroup {attributes}>{''.join(f'<object {item}/>' for item in items)}</objectgroup>"


def properties(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def run_tiled(monkeypatch, folder, *command):
    """Run one of Tiled's programs with no window, and with its settings in a scratch folder."""
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(folder))
    subprocess.run([str(part) for part in command], check=True, capture_output=True, timeout=60)


def near(*wanted):
    return [pytest.approx(color, abs=16) for color in wanted]


def photo(orientation=1, order=">"):
    """A JPEG twice as wide as high, with a colour in each corner."""
    surface, file = pygame.Surface((120, 60)), io.BytesIO()
    for (x, y), color in CORNERS.items():
        surface.fill(color, (x, y // 2, 60, 30))
    pygame.image.save(surface, file, "photo.jpg")
    tags = struct.pack(f"{order}HIHHHIHxxI", 42, 8, 1, 0x0112, 3, 1, orientation, 0)
    exif = b"Exif\0\0" + (b"MM" if order == ">" else b"II") + tags
    return b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + file.getvalue()[2:]
