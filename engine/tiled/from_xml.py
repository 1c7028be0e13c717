"""From the text of a .tmx, .tsx or .tx file to its parts."""

import re
from xml.parsers import expat

from dampfross.engine.checks import ProblemError
from dampfross.engine.files.disk import refusal
from dampfross.engine.files.yaml.limits import MAX_DEPTH, too_deep
from dampfross.engine.messages import Message
from dampfross.engine.tiled.parts import Allowance, Part, too_much

LAYERS = {
    "layer": "tilelayer",
    "objectgroup": "objectgroup",
    "imagelayer": "imagelayer",
    "group": "group",
}
LISTS = {
    "tileset": "tilesets",
    "tile": "tiles",
    "object": "objects",
    "chunk": "chunks",
    "property": "properties",
}
# Blanks, and the line with which Tiled's first versions pointed to a DTD.
_PREAMBLE = re.compile(r'(\s*+<\?xml[^>]*+>)?\s*+(<!DOCTYPE \w++ SYSTEM "[^"]*+">)?')


def parse_xml(text: str, file: str | None, allowance: Allowance) -> Part:
    # Counting is much quicker than reading.
    allowance.tags -= text.count("<")
    allowance.values -= text.count("=") - text.count("<tile gid=")
    if min(allowance.tags, allowance.values) < 0:
        raise refusal(too_much(), file, 1)
    preamble = _PREAMBLE.match(text)
    assert preamble
    return _Reader(file, allowance).read("\n" * preamble[0].count("\n") + text[preamble.end() :])


class _Reader:
    def __init__(self, file: str | None, allowance: Allowance) -> None:
        self._file, self._allowance = file, allowance
        self._open: list[tuple[str, Part, list[str]]] = []
        """The elements that are not yet closed, each with its text so far."""
        self._gids: list[str] = []
        self._is_in_cell = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = lambda text: self._open[-1][2].append(text)

    def read(self, text: str) -> Part:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as fault:
            line = min(fault.lineno, text.rstrip().count("\n") + 1)
            raise refusal(_explain(fault), self._file, line) from None
        return self._root

    def _refusal(self, message: Message) -> ProblemError:
        return refusal(message, self._file, self._parser.CurrentLineNumber)

    def _refuse_doctype(self, *_: object) -> None:
        raise self._refusal(
            Message(
                "syntax",
                "A DOCTYPE, which can declare entities, is not allowed. Tiled needs none: "
                "delete it.",
            )
        )

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._is_in_cell:
            raise self._refusal(Message("syntax", "A tile in a layer cannot hold anything."))
        if tag == "tile" and self._open and self._open[-1][0] in ("data", "chunk"):
            # There may be one for each hex, which is too many to make parts of.
            self._gids.append(attributes.get("gid", "0"))
            self._is_in_cell = True
            return
        self._allowance.parts -= 1
        if self._allowance.parts < 0:
            raise self._refusal(too_much())
        if len(self._open) >= MAX_DEPTH:
            raise self._refusal(too_deep())
        # Without their own lists, parts could not take in the elements inside them.
        part = Part((key, it) for key, it in attributes.items() if key not in _GATHERED)
        line = self._parser.CurrentLineNumber
        part.file, part.line_of = self._file, lambda _: line
        self._open.append((tag, part, []))

    def _end(self, _tag: str) -> None:
        if self._is_in_cell:
            self._is_in_cell = False
            return
        tag, part, texts = self._open.pop()
        text = "".join(texts)
        if tag in ("data", "chunk"):
            part["data"], self._gids = ",".join(self._gids) or text, []
        elif tag == "property":
            part.setdefault("value", text)
        elif tag == "text":
            part["text"] = text
        if self._open:
            _take_in(self._open[-1][1], tag, part)
        else:
            self._root = part
            part["type"] = tag


_GATHERED = {"layers", *LISTS.values()}


def _take_in(holder: Part, tag: str, part: Part) -> None:
    if tag in LAYERS:
        part["type"] = LAYERS[tag]
        holder.setdefault("layers", []).append(part)
    elif tag in LISTS:
        holder.setdefault(LISTS[tag], []).append(part)
    elif tag == "properties":
        holder[tag] = part.get(tag, [])
    elif tag == "data":
        keys = ("data", "chunks", "encoding", "compression")
        holder.update({key: part[key] for key in keys if key in part})
        of_layer, of_data = holder.line_of(""), part.line_of("")
        holder.line_of = lambda key: of_data if key in keys else of_layer
    elif tag == "image":
        holder.update(
            image=part.get("source"), imagewidth=part.get("width"), imageheight=part.get("height")
        )
    elif tag in ("polyline", "polygon"):
        holder[tag] = part.get("points", "")
    elif tag in ("point", "ellipse"):
        holder[tag] = True
    elif tag in ("text", "tileoffset"):
        holder[tag] = part


def _explain(fault: expat.ExpatError) -> Message:
    reason, errors = expat.ErrorString(fault.code), expat.errors
    if reason in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN):
        return cut_off()
    if reason == errors.XML_ERROR_DUPLICATE_ATTRIBUTE:
        return Message("syntax", "An attribute is given twice here. Keep only one.")
    if reason in (errors.XML_ERROR_UNDEFINED_ENTITY, errors.XML_ERROR_INVALID_TOKEN):
        return Message(
            "syntax",
            "A character here is not allowed in XML. Check the quotes, and in text write "
            "“&amp;” for “&” and “&lt;” for “<”.",
        )
    return Message("syntax", "This cannot be read as XML ({detail}).", detail=reason)


def cut_off() -> Message:
    return Message("syntax", "The file ends too early. It may have been cut off in copying.")
