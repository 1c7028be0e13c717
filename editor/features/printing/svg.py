"""SVG from a painter, made small.

Qt writes every peak anew with all its settings. Here a shape that comes again is only referred to,
and the fonts keep only the letters that are used.
"""

import base64
import io
import logging
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element, SubElement, fromstring

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgGenerator

from dampfross.editor import PRODUCT
from dampfross.editor.drawing.fonts import font_file, install_fonts
from dampfross.editor.drawing.lettering import LETTER_SPACING, SPACED_WEIGHT, Face
from dampfross.editor.features.printing.options import Size

_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_USUAL = {
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "stroke": "none",
    "stroke-dashoffset": "0",
    "vector-effect": "none",
    "font-weight": "400",
    "font-style": "normal",
}
_FACES = {"Regular": "", "Bold": "font-weight:700;", "Italic": "font-style:italic;"}
_PAIR = re.compile(r"([-\d.e+]+),([-\d.e+]+)")

# It remarks on Lato's date.
logging.getLogger("fontTools").setLevel(logging.ERROR)


class SvgDrawing:
    def __init__(self, size: Size, title: str) -> None:
        self._size = size
        self.root = Element(
            "svg",
            {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"},
            width=f"{size.width:.2f}mm",
            height=f"{size.height:.2f}mm",
            viewBox=f"0 0 {size.width:.2f} {size.height:.2f}",
        )
        SubElement(self.root, "title").text = xml_safe(title)
        SubElement(self.root, "desc").text = PRODUCT
        self._defs = SubElement(self.root, "defs")
        self._shapes: dict[tuple[tuple[str, str], ...], str] = {}
        self._letters: dict[str, set[str]] = defaultdict(set)
        self._layers = 0

    def add(self, draw: Callable[[QPainter], None], *, ground: bool = False) -> Element:
        """A group with what this draws, on a painter that is set to millimetres."""
        buffer, generator = QBuffer(), QSvgGenerator()
        generator.setOutputDevice(buffer)
        # Its size is whole dots, here of a hundredth of a millimetre.
        generator.setResolution(2540)
        generator.setSize(QSize(*(round(100 * it) for it in self._size)))
        generator.setViewBox(QRectF(0, 0, *self._size))
        with QPainter(generator) as painter:
            if ground:
                painter.fillRect(generator.viewBoxF(), Qt.GlobalColor.white)
            draw(painter)
        text = xml_safe(bytes(buffer.data().data()).decode("utf-8", "replace"))
        self._layers += 1
        group, drawn = SubElement(self.root, "g"), fromstring(text.replace(' xmlns="', ' ns="', 1))
        for gradient in drawn.iterfind("defs/*"):
            gradient.set("id", f"{gradient.get('id')}-{self._layers}")
            self._defs.append(gradient)
        for part in drawn.iterfind("g"):
            group.extend(self._flattened(part, {}))
        return group

    def finished(self) -> Element:
        family = install_fonts()
        fonts = "".join(
            f'@font-face{{font-family:"{family}";{kind}'
            f"src:url(data:font/ttf;base64,{_subset(name, self._letters[name])})}}\n"
            for name, kind in _FACES.items()
        )
        SubElement(
            self._defs, "style", type="text/css"
        ).text = f"{fonts}text{{font-variant-ligatures:none}}"
        return self.root

    def _flattened(self, element: Element, around: dict[str, str]) -> Iterator[Element]:
        settings = around | element.attrib
        if element.tag == "g":
            for part in element:
                yield from self._flattened(part, settings)
            return
        settings = {
            key: f"{value[:-1]}-{self._layers})" if value.startswith("url(#") else value
            for key, value in settings.items()
            if _USUAL.get(key) != value
            and not (key.startswith("stroke") and settings["stroke"] == "none")
            and (element.tag == "text" or not key.startswith("font"))
        }
        if element.tag == "text":
            yield self._text(element.text or "", settings)
        elif element.tag == "path" and "url(" not in settings["fill"] + settings.get("stroke", ""):
            yield self._use(settings)
        else:
            yield Element(element.tag, settings)

    def _text(self, words: str, settings: dict[str, str]) -> Element:
        """Qt omits the letter spacing."""
        is_italic = settings.get("font-style") == "italic"
        if is_italic or settings.get("font-weight") == str(SPACED_WEIGHT):
            settings["letter-spacing"] = (
                f"{LETTER_SPACING[Face.ITALIC if is_italic else Face.SPACED]:g}"
            )
        if "font-weight" in settings:
            settings["font-weight"] = "700"
        self._letters[
            "Italic" if is_italic else "Bold" if "font-weight" in settings else "Regular"
        ].update(words)
        for key in _SPACE, "fill-rule":
            settings.pop(key, None)
        text = Element("text", settings | {"xml:space": "preserve"})
        text.text = words
        return text

    def _use(self, settings: dict[str, str]) -> Element:
        """Shapes are the same if they differ only in where they are."""
        first = _PAIR.search(settings["d"])
        x, y = map(float, first.groups()) if first else (0, 0)
        a, b, c, d, e, f = map(
            float, settings.get("transform", "matrix(1,0,0,1,0,0)")[7:-1].split(",")
        )
        path = _PAIR.sub(
            lambda it: f"{_short(float(it[1]) - x)},{_short(float(it[2]) - y)}", settings["d"]
        )
        settings |= {"d": path.strip(), "transform": f"matrix({a:g},{b:g},{c:g},{d:g},0,0)"}
        key = tuple(settings.items())
        if key not in self._shapes:
            self._shapes[key] = f"s{len(self._shapes):x}"
            SubElement(self._defs, "path", settings, id=self._shapes[key])
        place = {"x": _short(a * x + c * y + e), "y": _short(b * x + d * y + f)}
        return Element("use", {"xlink:href": f"#{self._shapes[key]}"} | place)


def xml_safe(text: str) -> str:
    return _NOT_IN_XML.sub("\ufffd", text)


def _short(value: float) -> str:
    return f"{round(value, 3) + 0:g}"


def _subset(face: str, letters: set[str]) -> str:
    font = TTFont(io.BytesIO(font_file(face)), recalcTimestamp=False, lazy=True)
    subsetter = Subsetter(Options(hinting=False, layout_features=["kern", "mark"], name_IDs=["*"]))
    subsetter.populate(text="".join(letters))
    subsetter.subset(font)
    font.save(file := io.BytesIO())
    return base64.b64encode(file.getvalue()).decode()
