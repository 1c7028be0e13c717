"""From the text of a .tmx, .tsx or .tx file to its elements."""

import re
from xml.parsers import expat

from dampfross.engine.checks import ProblemError
from dampfross.engine.files.disk import file_error
from dampfross.engine.files.yaml.limits import MAX_DEPTH, too_deep
from dampfross.engine.messages import Message
from dampfross.engine.tiled.elements import Budget, Element, over_budget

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


def parse_xml(text: str, file: str | None, budget: Budget) -> Element:
    # Counting is much quicker than reading.
    budget.tags -= text.count("<")
    budget.values -= text.count("=") - text.count("<tile gid=")
    if min(budget.tags, budget.values) < 0:
        raise file_error(over_budget(), file, 1)
    preamble = _PREAMBLE.match(text)
    assert preamble
    return _XmlReader(file, budget).read("\n" * preamble[0].count("\n") + text[preamble.end() :])


class _XmlReader:
    def __init__(self, file: str | None, budget: Budget) -> None:
        self._file, self._budget = file, budget
        self._open: list[tuple[str, Element, list[str]]] = []
        """The elements that are not yet closed, each with its text so far."""
        self._gids: list[str] = []
        self._is_in_cell = False
        self._parser = expat.ParserCreate()
        self._parser.buffer_text = True
        self._parser.StartDoctypeDeclHandler = self._refuse_doctype
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = lambda text: self._open[-1][2].append(text)

    def read(self, text: str) -> Element:
        try:
            self._parser.Parse(text, True)
        except expat.ExpatError as fault:
            line = min(fault.lineno, text.rstrip().count("\n") + 1)
            raise file_error(_explain(fault), self._file, line) from None
        return self._root

    def _refusal(self, message: Message) -> ProblemError:
        return file_error(message, self._file, self._parser.CurrentLineNumber)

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
            # There may be one for each hex, which is too many to make elements of.
            self._gids.append(attributes.get("gid", "0"))
            self._is_in_cell = True
            return
        self._budget.elements -= 1
        if self._budget.elements < 0:
            raise self._refusal(over_budget())
        if len(self._open) >= MAX_DEPTH:
            raise self._refusal(too_deep())
        # Without their own lists, elements could not take in the elements inside them.
        element = Element((key, it) for key, it in attributes.items() if key not in _GATHERED)
        line = self._parser.CurrentLineNumber
        element.file, element.line_of = self._file, lambda _: line
        self._open.append((tag, element, []))

    def _end(self, _tag: str) -> None:
        if self._is_in_cell:
            self._is_in_cell = False
            return
        tag, element, texts = self._open.pop()
        text = "".join(texts)
        if tag in ("data", "chunk"):
            element["data"], self._gids = ",".join(self._gids) or text, []
        elif tag == "property":
            element.setdefault("value", text)
        elif tag == "text":
            element["text"] = text
        if self._open:
            _add_child(self._open[-1][1], tag, element)
        else:
            self._root = element
            element["type"] = tag


_GATHERED = {"layers", *LISTS.values()}


def _add_child(parent: Element, tag: str, element: Element) -> None:
    if tag in LAYERS:
        element["type"] = LAYERS[tag]
        parent.setdefault("layers", []).append(element)
    elif tag in LISTS:
        parent.setdefault(LISTS[tag], []).append(element)
    elif tag == "properties":
        parent[tag] = element.get(tag, [])
    elif tag == "data":
        keys = ("data", "chunks", "encoding", "compression")
        parent.update({key: element[key] for key in keys if key in element})
        of_layer, of_data = parent.line_of(""), element.line_of("")
        parent.line_of = lambda key: of_data if key in keys else of_layer
    elif tag == "image":
        parent.update(
            image=element.get("source"),
            imagewidth=element.get("width"),
            imageheight=element.get("height"),
        )
    elif tag in ("polyline", "polygon"):
        parent[tag] = element.get("points", "")
    elif tag in ("point", "ellipse"):
        parent[tag] = True
    elif tag in ("text", "tileoffset"):
        parent[tag] = element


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
