import base64
import struct
import sys

import pytest

from gloobz.engine.images import read_image, renderer
from gloobz.rules.errors import BadInput
from tests.engine.map_files import BLUE, GREEN, REAL, RED, WHITE, near, photo, svg

SQUARE = '<rect width="120" height="120" {}/>'


def read(folder, content, name="picture"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_image(folder / name)


def colors(surface, *shares):
    return [surface.get_at((int(x * surface.width), int(y * surface.height)))[:3] for x, y in shares]


@pytest.mark.parametrize("name", ["long-id", "fractions", "two-classes", "inkscape", "illustrator", "figma"])
def test_ordinary_exports_are_drawn(name):
    surface = read_image(REAL / f"{name}.svg").fitted((300, 200))
    assert surface.size == (200, 200)
    assert colors(surface, (0.02, 0.5), (0.98, 0.5)) == near(RED, BLUE)


@pytest.mark.parametrize(
    "content",
    [
        svg(SQUARE.format('fill="Teal"')),
        svg(SQUARE.format('style="FILL: teal" stroke-width="null"')),
        svg("", 'viewBox="0 0 1 1" style="background-color: teal"'),
        svg('<a href="https://example.org">' + SQUARE.format('fill="teal"') + "</a><script>x</script>"),
        svg(SQUARE.format('fill="teal"')).encode("utf-16"),
        svg("<title>Été</title>" + SQUARE.format('fill="teal"')).encode("cp1252"),
    ],
    ids=["name", "capitals", "background", "link", "utf-16", "cp1252"],
)
def test_other_ways_of_writing_a_teal_square(tmp_path, content):
    assert colors(read(tmp_path, content).fitted((9, 9)), (0.5, 0.5)) == [(0, 128, 128)]


def test_a_view_box_of_another_shape_is_centred_and_not_stretched(tmp_path):
    image = read(tmp_path, svg(SQUARE.format(""), 'width="240" height="120" viewBox="0 0 120 120"'))
    assert image.fitted((240, 240)).get_bounding_rect() == (60, 0, 120, 120)


@pytest.mark.parametrize(
    ("orientation", "corners"),
    [
        (1, [RED, GREEN, BLUE, WHITE]),
        (2, [GREEN, RED, WHITE, BLUE]),
        (3, [WHITE, BLUE, GREEN, RED]),
        (4, [BLUE, WHITE, RED, GREEN]),
        (5, [RED, BLUE, GREEN, WHITE]),
        (6, [BLUE, RED, WHITE, GREEN]),
        (7, [WHITE, GREEN, BLUE, RED]),
        (8, [GREEN, WHITE, RED, BLUE]),
    ],
)
def test_a_photo_is_turned_upright_whatever_its_name(tmp_path, orientation, corners):
    surface = read(tmp_path, photo(orientation, "<>"[orientation % 2]), "photo.png").fitted((100, 100))
    assert surface.size == ((100, 50) if orientation < 5 else (50, 100))
    assert colors(surface, (0.2, 0.2), (0.8, 0.2), (0.2, 0.8), (0.8, 0.8)) == near(*corners)


def with_frame(height, width, channels):
    old = struct.pack(">BHHB", 8, 60, 120, 3)
    return photo().replace(old, struct.pack(">BHHB", 8, height, width, channels))


def embedded(data):
    return svg(f'<image href="data:image/png;base64,{base64.b64encode(data).decode()}"/>')


REFUSED = {
    "not a PNG, JPEG or SVG": b"GIF89a\1\0\1\0",
    "is damaged": photo()[:-40],
    "CMYK": with_frame(60, 120, 4),
    "8000 by 8000 pixels": with_frame(8000, 8000, 3),
    "progressive scans": photo()[:-2] + b"\xff\xda" * 60 + b"\xff\xd9",
    "30000 by 60 pixels": embedded(with_frame(60, 30_000, 3)),
    "holds a picture that is not": embedded(svg('<image href="other.png"/>').encode()),
    "line 2: text: the game can't draw this": svg("\n<text><tspan>Hi</tspan></text>"),
    "foreignObject": svg("<foreignObject/>"),
    "non-scaling-stroke": svg(SQUARE.format('vector-effect="non-scaling-stroke"')),
    "wrongly (Failed to parse fill value: 'var(--a)')": svg(SQUARE.format('style="fill:var(--a)"')),
    "':not' is not supported": svg("<style>rect:not(.a){fill:red}</style>" + SQUARE.format("")),
    "dashing failed": svg('<path d="M0 0H99" style="stroke:red;stroke-dasharray:1e-7"/>'),
    "XML entities": '<!DOCTYPE svg [<!ENTITY a "a"><!ENTITY b "&a;&a;">]>' + svg("&b;"),
    "default attributes": '<!DOCTYPE svg [<!ATTLIST g a CDATA "a">]>' + svg("<g/>"),
    "limit of 50000 elements": svg("<g/>" * 50_000),
    "nested deeper": svg("<g>" * 99 + "</g>" * 99),
    "limit of 4096 KiB": svg(" " * 2**22),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_would_be_misdrawn_is_refused_with_the_cause(tmp_path, cause):
    with pytest.raises(BadInput) as caught:
        read(tmp_path, REFUSED[cause])
    assert str(caught.value).startswith(f"{tmp_path / 'picture'}: ")
    assert cause in str(caught.value)


@pytest.mark.parametrize(
    "content",
    [
        svg('<image href="other.png"/>'),
        svg('<image xmlns:q="http://www.w3.org/1999/xlink" q:href="other.png"/>'),
        svg('<image href="#other.png"/>'),
        svg('<filter id="f"><feImage href="other.png"/></filter>'),
        svg('<filter id="f"><feImage href="#other"/></filter>'),
        svg('<use href="other.svg#a"/>'),
        svg(SQUARE.format('fill="url(other.svg#a)"')),
        svg('<style>@import "other.css";</style>'),
        '<!DOCTYPE svg [<!ENTITY a SYSTEM "other.txt">]>' + svg("&a;"),
    ],
)
def test_a_link_to_another_file_never_reaches_the_renderer(tmp_path, monkeypatch, content):
    monkeypatch.setattr(renderer.RENDERER, "draw", pytest.fail)
    with pytest.raises(BadInput, match=r"outside the file|not in the file|@import|entities"):
        read(tmp_path, content)


def test_a_drawing_that_takes_too_long_is_refused_and_the_next_is_drawn(tmp_path, monkeypatch):
    noise = '<filter id="f"><feTurbulence baseFrequency="0.1" numOctaves="99999"/></filter>'
    with monkeypatch.context() as patch, pytest.raises(BadInput, match=r"within the limits of 0\.2 seconds"):
        patch.setattr(renderer, "MOST_SECONDS", 0.2)
        read(tmp_path, svg(noise + SQUARE.format('filter="url(#f)"')))
    assert colors(read(tmp_path, svg(SQUARE.format('fill="red"'))).fitted((4, 4)), (0, 0)) == [RED]


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS doesn't limit the memory")
def test_a_drawing_that_takes_too_much_memory_is_refused(tmp_path):
    tile = '<pattern id="p" patternUnits="userSpaceOnUse" width="20000" height="20000"><circle r="9"/></pattern>'
    with pytest.raises(BadInput, match="1024 MiB"):
        read(tmp_path, svg(tile + SQUARE.format('fill="url(#p)"')))


def test_a_drawing_that_fails_at_a_larger_size_is_shown_from_its_proof(monkeypatch):
    def fail(_svg):
        raise renderer.CantDraw

    image = read_image(REAL / "two-classes.svg")
    monkeypatch.setattr(renderer.RENDERER, "draw", fail)
    assert colors(image.part((50, 0, 50, 100), (400, 400)), (0.1, 0.5), (0.9, 0.5)) == near(BLUE, BLUE)
