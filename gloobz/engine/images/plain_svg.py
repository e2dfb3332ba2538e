"""Write an SVG anew with only what draws it, so that the renderer meets no link to a file or an address."""

import base64
import html
import re
from pathlib import Path
from urllib.parse import unquote
from xml.parsers import expat

from gloobz.engine.images.bitmap import is_bitmap, read_bitmap
from gloobz.rules.errors import BadInput, quoted

MOST_ELEMENTS = 50_000
DEEPEST_NESTING = 64
MOST_EMBEDDED_PIXELS = 4096 * 4096
# Illustrator names its namespaces by entities. Any but short and plain ones can swell a file without bound.
LONGEST_ENTITY = 200
MOST_ENTITY_USES = 50_000

_IGNORED = ("metadata", "title", "desc", "script")
_NOT_DRAWN = ("foreignObject", "meshgradient", "hatch")
_TEXTS = ("text", "flowRoot")
_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color")
# Figma and Inkscape follow an ordinary colour with one for wide screens or for print.
_SECOND_COLOR = re.compile(r";\s?[a-z-]{1,20}:\s?color\(display-p3[^()]*\)|\bicc-color\([^()]*\)")
_COLOR_NAME = re.compile(rf"\b(?:{'|'.join(_PAINTS)}) *: *(?!currentColor)[A-Za-z]+", re.IGNORECASE)
_HIDDEN = re.compile(r"display: ?none")
_UNSUPPORTED = re.compile(r"@import|non-scaling-stroke")
_OUTSIDE_URL = re.compile(r"""url\((?![\s'"]*(?:#|data:))([^()]*)""")


class PlainSvg:
    """`root` has the attributes of the outer element, and `inside` is all that it holds."""

    def __init__(self, text: str, path: Path) -> None:
        self.root: dict[str, str] = {}
        self._path = path
        self._pieces: list[str] = []
        self._open: list[str] = []
        # The depth of the outermost element that is not displayed, such as a hidden layer.
        self._hidden_from = DEEPEST_NESTING + 1
        self._ignored_depth = self._elements = 0
        self._embedded_pixels = 0.0
        self._entity_uses = text.count("&")
        self._ids: set[str] = set()
        self._filter_links: set[str] = set()
        self._parser = parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.buffer_size = max(len(text), parser.buffer_size)
        parser.AttlistDeclHandler = self._default_attribute
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._text, self._entity
        try:
            # The text is decoded already, and a blank line above the declaration would be an error.
            parser.Parse(re.sub(r"\A(\s*)<\?xml\s[^>]*>", r"\1", text), True)
        except expat.ExpatError as error:
            raise self._refusal(f"broken XML: {expat.ErrorString(error.code)}") from None
        # The renderer takes such a link for a file's name, unless it finds a shape with that id.
        for link in self._filter_links - self._ids:
            raise BadInput(f"{path}: a filter shows {quoted(link)}, which is not in the file")
        self.inside = "".join(self._pieces[1:-1])

    def _refusal(self, cause: str) -> BadInput:
        return BadInput(f"{self._path}: line {self._parser.CurrentLineNumber}: {cause}")

    def _entity(self, _name: str, _is_parameter: bool, value: str | None, *_more: object) -> None:
        is_plain = value is not None and len(value) <= LONGEST_ENTITY and not set(value) & set("&<%")
        if not is_plain or self._entity_uses > MOST_ENTITY_USES:
            raise self._refusal("declares XML entities that are not short, plain text; delete its DOCTYPE")

    def _default_attribute(self, *_declaration: object) -> None:
        raise self._refusal("declares default attributes; delete its DOCTYPE")

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.removeprefix("svg:")
        self._elements += 1
        if self._elements == 1 and tag != "svg":
            raise self._refusal(f"expected <svg> but found {quoted(tag)}")
        if self._elements > MOST_ELEMENTS:
            raise self._refusal(f"more than the limit of {MOST_ELEMENTS} elements; export it as a PNG")
        if len(self._open) + self._ignored_depth == DEEPEST_NESTING:
            raise self._refusal(f"nested deeper than the limit of {DEEPEST_NESTING}")
        # Editors keep their own data under a prefix, or in an element that asks for their extensions.
        if self._ignored_depth or ":" in tag or tag in _IGNORED or attributes.get("requiredExtensions"):
            self._ignored_depth += 1
            return
        if len(self._open) <= self._hidden_from:
            is_hidden = attributes.get("display") == "none" or _HIDDEN.search(attributes.get("style", ""))
            self._hidden_from = len(self._open) if is_hidden else DEEPEST_NESTING + 1
        if len(self._open) >= self._hidden_from and tag in (*_TEXTS, *_NOT_DRAWN, "image"):
            self._ignored_depth = 1
            return
        if tag in _NOT_DRAWN:
            raise self._refusal(f"{tag}: the game can't draw this; export a PNG")
        plain = self._attributes(tag, attributes)
        if not self._open:
            self.root = plain
        self._open.append(tag)
        self._pieces.append(start_tag(tag, plain))

    def _end(self, _tag: str) -> None:
        if self._ignored_depth:
            self._ignored_depth -= 1
        else:
            self._pieces.append(f"</{self._open.pop()}>")

    def _text(self, text: str) -> None:
        if self._ignored_depth or text.isspace():
            return
        # Its font would be missing on some computers.
        if any(tag in self._open for tag in _TEXTS):
            raise self._refusal("text: the game can't draw this; turn the text into paths (outlines)")
        if self._open[-1] == "style":
            self._pieces.append(html.escape(self._style(text)))

    def _attributes(self, tag: str, attributes: dict[str, str]) -> dict[str, str]:
        plain = {}
        for key, value in attributes.items():
            if key.rpartition(":")[2] == "href":
                if tag != "a" and value.strip():
                    plain["href"] = self._link(tag, value.strip())
            elif key in _PAINTS and value.strip():
                plain[key] = self._style(f"{key}:{value}").partition(":")[2].strip()
            elif ":" not in key and key != "xmlns" and not key.startswith("data-") and value.strip():
                plain[key] = self._style(value)
        if tag in ("g", "use", "path", "rect", "circle", "ellipse", "polygon", "image") and "id" in plain:
            self._ids.add(f"#{plain['id']}")
        return plain

    def _style(self, css: str) -> str:
        if found := _UNSUPPORTED.search(css):
            raise self._refusal(f"{found[0]}: the game can't draw this; export a PNG")
        if found := _OUTSIDE_URL.search(css):
            raise self._outside(found[1])
        return _COLOR_NAME.sub(lambda name: name[0].lower(), _SECOND_COLOR.sub("", css))

    def _link(self, tag: str, link: str) -> str:
        if tag in ("image", "feImage") and link.startswith("data:"):
            return self._embedded(link)
        if tag == "image" or not link.startswith("#") or (tag == "feImage" and not re.fullmatch(r"#[\w-]+", link)):
            raise self._outside(link)
        if tag == "feImage":
            self._filter_links.add(link)
        return link

    def _outside(self, link: str) -> BadInput:
        return self._refusal(f"links to {quoted(link)}, outside the file; embed it, or export a PNG")

    def _embedded(self, link: str) -> str:
        try:
            data = base64.b64decode(unquote(link.partition(",")[2]) + "==")
        except ValueError:
            data = b""
        if not is_bitmap(data):
            raise self._refusal("holds a picture that is not a PNG or JPEG; export the whole as a PNG")
        bitmap = read_bitmap(self._path, data)
        self._embedded_pixels += bitmap.width * bitmap.height
        if self._embedded_pixels > MOST_EMBEDDED_PIXELS:
            raise self._refusal(f"the pictures inside it pass the limit of {MOST_EMBEDDED_PIXELS} pixels")
        kind = "png" if data.startswith(b"\x89") else "jpeg"
        return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def start_tag(tag: str, attributes: dict[str, str]) -> str:
    written = "".join(f' {key}="{html.escape(value)}"' for key, value in attributes.items())
    return f"<{tag}{written}>"
