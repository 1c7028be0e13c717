"""From data in the shape of Tiled's JSON to the text of a .tmx or .tmj file."""

import json
import re
from typing import Any, TypeAlias
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from dampfross.engine.tiled.from_xml import LAYERS, LISTS

Data: TypeAlias = dict[str, Any]

_TAGS = {key: tag for tag, key in (LAYERS | LISTS).items()}
_NOT_ATTRIBUTES = {"data", "image", "imagewidth", "imageheight", "point", "ellipse", "text"}
_POINT = re.compile(r'\{\n\s*("x": \S+)\n\s*("y": \S+)\n\s*\}')


def json_text(map: Data) -> str:
    """A row of tiles, or a point, takes one line."""
    ground, *others = map["layers"]
    text = json.dumps(
        map | {"layers": [ground | {"data": None}, *others]}, ensure_ascii=False, indent=1
    )
    rows = ",\n".join(f"    {it}" for it in _rows(ground))
    return _POINT.sub(r"{\1 \2}", text).replace('"data": null', f'"data": [\n{rows}]') + "\n"


def xml_text(map: Data) -> str:
    root = Element("map")
    _fill(root, map)
    indent(root, " ")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{tostring(root, "unicode")}\n'


def _rows(layer: Data) -> list[str]:
    numbers, width = [str(it) for it in layer["data"]], layer["width"]
    return [",".join(numbers[at : at + width]) for at in range(0, len(numbers), width)]


def _fill(element: Element, data: Data) -> None:
    for key, value in data.items():
        is_in_tag = key == "type" and (element.tag == "map" or element.tag in LAYERS)
        if not (isinstance(value, list) or key in _NOT_ATTRIBUTES or is_in_tag):
            element.set(key, _attribute(element.tag, value))
    if data.get("properties"):
        parent = SubElement(element, "properties")
        for it in data["properties"]:
            _fill(SubElement(parent, "property"), it)
    if "image" in data:
        width, height = str(data["imagewidth"]), str(data["imageheight"])
        SubElement(element, "image", source=data["image"], width=width, height=height)
    if "data" in data:
        SubElement(element, "data", encoding="csv").text = "\n" + ",\n".join(_rows(data)) + "\n"
    if "polyline" in data:
        points = " ".join(f"{it['x']:g},{it['y']:g}" for it in data["polyline"])
        SubElement(element, "polyline", points=points)
    for tag in ("point", "ellipse", "text"):
        if tag in data and element.tag == "object":
            child = SubElement(element, tag)
            if tag == "text":
                child.text = data[tag]["text"]
                _fill(child, data[tag])
    for key in ("tilesets", "tiles", "layers", "objects"):
        for it in data.get(key, ()):
            _fill(SubElement(element, _TAGS[it["type"] if key == "layers" else key]), it)


def _attribute(tag: str, value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower() if tag == "property" else str(int(value))
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)
